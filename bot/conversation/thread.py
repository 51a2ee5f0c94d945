"""What came before a message in its thread, and which error a question is about."""

from dataclasses import dataclass, field

from bot.answer import Answer
from bot.catalog import template
from bot.conversation import intents
from bot.conversation.message import Message
from bot.diagnose.model import Finding
from bot.diagnose.repeats import Variant
from bot.diagnose.search import keywords_of
from bot.present.buttons import PlaybookRef
from bot.store.model import Reply

MAX_ERRORS_PER_MESSAGE = 8


@dataclass(frozen=True)
class ThreadError:
    message_ts: str
    finding: Finding
    # False for the lesser errors of a log.
    is_headline: bool = True


@dataclass(frozen=True)
class PostedCard:
    """A card that a new message may be a repeat of."""

    reply: Reply
    variants: set[Variant]
    # Of all the errors that it lists.
    identities: set[str]


@dataclass(frozen=True)
class Thread:
    # The release that someone named in it.
    release: str | None = None
    errors: list[ThreadError] = field(default_factory=list)
    # What people and other bots said. Empty unless the thread was read from Slack.
    messages: list[Message] = field(default_factory=list)
    # The errors of the latest list that the bot posted.
    listed: list[Finding] = field(default_factory=list)
    has_card: bool = False
    # For each error of the new message, the cards that stand for it here, the latest first.
    cards: dict[str, list[PostedCard]] = field(default_factory=dict)
    # Each playbook as far as its readers have come, the latest last.
    playbooks: list[PlaybookRef] = field(default_factory=list)
    # Diagnostic output in the message just above, which got no card.
    output: Answer | None = None

    def subject(self, question: str = "") -> ThreadError | None:
        """The error that a question names, or else the last that is not a mere consequence."""
        headlines = [error for error in self.errors if error.is_headline]
        causes = [error for error in headlines if not error.finding.is_symptom]
        return self.error_named_in(question) or next(reversed(causes or headlines), None)

    def error_named_in(self, question: str) -> ThreadError | None:
        asked = intents.subject_words(question)
        named = {
            error.finding.identity: error
            for error in self.errors
            if asked & set(keywords_of(template.unnamed(error.finding.entry.template)))
        }
        return named.popitem()[1] if len(named) == 1 else None

    def numbered(self, position: int) -> Finding | None:
        """`the second one`: of the latest list, or else of the thread's errors."""
        distinct = {error.finding.identity: error.finding for error in self.errors}
        findings = self.listed or list(distinct.values())
        return findings[position] if -len(findings) <= position < len(findings) else None

    def steps_tried(self, subject: ThreadError, question: str) -> int:
        """Each `that didn't work` is one more step tried, unless it says which."""
        tried = 0
        for text in [
            *(m.text for m in self.messages if m.asked and m.ts > subject.message_ts),
            question,
        ]:
            if intents.intent_of(text) is intents.Intent.NEXT:
                tried = intents.step_number(text) or tried + 1
        return tried
