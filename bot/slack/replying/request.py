"""One message that may need a reply, with the steps that replies are made of."""

from dataclasses import dataclass

from bot.answer import Answer
from bot.diagnose.model import Finding
from bot.diagnose.repeats import Variant
from bot.slack.cards import report
from bot.slack.cards.blocks import Card
from bot.slack.reading import intents
from bot.slack.reading.message import Message
from bot.slack.replying import analysis, recall
from bot.slack.replying import thread as threads
from bot.slack.replying.analysis import Analysis
from bot.slack.replying.thread import Thread
from bot.slack.services import Services
from bot.statecheck import StateReport
from bot.store.model import Place, Reply


@dataclass
class Draft:
    card: Card
    # The errors to remember. The first is the card's headline.
    findings: tuple[Finding, ...] = ()
    variant: Variant | None = None

    @property
    def identity(self) -> str | None:
        return self.findings[0].identity if self.findings else None


@dataclass
class Repeat:
    """Nothing new: the message is only counted on a card that is already there."""

    card: Reply
    findings: tuple[Finding, ...]
    variant: Variant


class Resolved:
    """The message says that its failure is over. If it did not before an edit, its card stays."""


@dataclass
class Request:
    services: Services
    message: Message
    place: Place
    # Until then, a download that fails is left for a later attempt.
    last_try: bool
    # The release that someone named in this thread.
    release: str | None = None

    @property
    def rules_release(self) -> str:
        named = intents.release_in(self.message.text)
        return named or self.release or self.services.settings.rw_version

    async def adopt_release(self, release: str) -> None:
        self.release = release
        replies, message = self.services.store.replies, self.message
        await replies.set_release_of_thread(message.channel, message.thread_ts, release)

    async def explain(self) -> Analysis:
        message = self.message
        return await analysis.explain(
            self.services,
            message.text,
            message.files if message.asked else message.files_to_read,
            asked=message.asked,
            release=self.release,
            last_try=self.last_try,
        )

    async def check(self, dump: Message) -> StateReport:
        return await analysis.check(
            self.services, dump.text, dump.dump_files, self.rules_release, last_try=self.last_try
        )

    async def read_thread(self) -> Thread:
        return await threads.read(self.services, self.message, self.place, self.release)

    async def error_card(self, answer: Answer, thread: Thread) -> Card:
        return await recall.card_for(
            self.services, answer, self.place, self.message.thread_ts, earlier=thread.errors
        )

    async def report_card(self, checked: StateReport) -> Card:
        shown = checked if self.message.is_dm else checked.without_keys()
        return await self.services.compute(
            lambda: report.report_card(shown, self.services.diagnoser, self.message.thread_ts)
        )
