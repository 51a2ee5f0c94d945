"""Gathering a thread: from the store, and for a question also from Slack."""

from collections import defaultdict
from dataclasses import dataclass, replace

from bot.answer import Answer
from bot.conversation import intents
from bot.conversation.analysis import Analyst, Downloads
from bot.conversation.chat import Chat
from bot.conversation.message import Message
from bot.conversation.sightings import sightings_of
from bot.conversation.thread import MAX_ERRORS_PER_MESSAGE, PostedCard, Thread, ThreadError
from bot.diagnose.model import Finding
from bot.diagnose.repeats import Variant
from bot.store import Store
from bot.store.model import ChannelVisibility

MAX_FILES_READ = 3

ByMessage = dict[str, list[ThreadError]]


@dataclass(frozen=True)
class ThreadReader:
    chat: Chat
    store: Store
    analyst: Analyst
    # The new message, and the release named in its thread.
    message: Message
    release: str | None

    async def for_a_paste(self, aliases: dict[str, set[str]]) -> Thread:
        """From the store alone. `aliases` has those of each error or playbook in the paste."""
        stored, reply_of = await self._stored()
        cards = {identity: await self._cards_for(others) for identity, others in aliases.items()}
        return Thread(self.release, _in_order(stored), has_card=bool(reply_of), cards=cards)

    async def for_a_question(self, visibility: ChannelVisibility) -> Thread:
        """Slack has the values, and whatever was said before the bot came."""
        message = self.message
        if not message.in_thread:
            return Thread(self.release)
        stored, reply_of = await self._stored()
        posted = [
            m
            for m in await self.chat.thread(message.channel, message.thread_ts)
            if m.ts < message.ts
        ]
        said, own = [m for m in posted if not m.is_own], {m.ts: m for m in posted if m.is_own}
        for ts, errors in stored.items():
            # A card's buttons keep what it quoted, so its log need not be read again.
            quoted = {f.identity: f for f in self._errors_on(own.get(reply_of.get(ts, "")))}
            stored[ts] = [
                replace(e, finding=quoted.get(e.finding.identity, e.finding).but(ids=e.finding.ids))
                for e in errors
            ]
        # A message that the bot has not yet answered, just above, may be what is asked about.
        above = posted[-1].ts if posted and not posted[-1].is_own else ""
        sure, unsure, output = await self._diagnose(
            [m for m in said if not (m.files_to_read and m.ts in stored)], above
        )
        unseen = [
            sighting
            for ts in sure.keys() - stored.keys()
            for sighting in sightings_of([e.finding for e in sure[ts]], ts, message.thread_ts)
        ]
        await self.store.replies.record_unanswered(visibility, unseen)
        # Someone who asks under a doubtful paste means that paste.
        pasted = {
            m.ts: unsure[m.ts] for m in said if m.ts in unsure and intents.looks_pasted(m.text)
        }
        # A card that was shared or opened stands for no message of the thread.
        cards = {
            ts: [ThreadError(ts, finding) for finding in self._errors_on(post)[:1]]
            for ts, post in own.items()
            if post.is_error_card and ts not in reply_of.values()
        }
        known = pasted | stored | sure
        identities = {error.finding.identity for errors in known.values() for error in errors}
        opened = {
            ts: [
                replace(e, finding=e.finding.but(count=0))
                if e.finding.identity in identities
                else e
                for e in errors
            ]
            for ts, errors in cards.items()
        }
        return Thread(
            self.release,
            _in_order((known | opened) or unsure),
            said,
            self._errors_on(next((m for m in reversed(own.values()) if m.errors[1:]), None)),
            has_card=bool(reply_of or cards),
            playbooks=list(
                {m.playbook.playbook: m.playbook for m in own.values() if m.playbook}.values()
            ),
            output=output,
        )

    async def _stored(self) -> tuple[ByMessage, dict[str, str]]:
        """The errors of each earlier message, and the card that each is on."""
        message = self.message
        errors: ByMessage = defaultdict(list)
        reply_of: dict[str, str] = {}
        seen = (
            await self.store.sightings.in_thread(message.channel, message.thread_ts)
            if message.in_thread
            else []
        )
        for sighting in seen:
            ts = sighting.message_ts
            finding = self.analyst.diagnoser.look_up(
                sighting.identity, self.release or sighting.release
            )
            if finding and ts < message.ts:
                errors[ts].append(ThreadError(ts, finding.but(ids=sighting.ids), not errors[ts]))
                reply_of |= {ts: sighting.reply_ts} if sighting.reply_ts else {}
        return dict(errors), reply_of

    async def _cards_for(self, aliases: set[str]) -> list[PostedCard]:
        message, channel, store = self.message, self.message.channel, self.store
        if message.from_bot and not message.in_thread:
            replies = await store.replies.cards_for_alert(channel, aliases)
        elif message.in_thread:
            replies = await store.replies.cards_in_thread(channel, message.thread_ts, aliases)
        else:
            replies = []
        return [
            PostedCard(
                reply,
                set(
                    map(
                        Variant.unpack,
                        await store.sightings.variants_on(channel, reply.thread_ts, reply.reply_ts),
                    )
                ),
                {
                    seen.identity
                    for seen in await store.sightings.of_message(channel, reply.message_ts)
                },
            )
            for reply in replies
            if reply.message_ts != message.ts
        ]

    def _errors_on(self, post: Message | None) -> list[Finding]:
        refs = post.errors if post else ()
        return list(
            filter(None, (ref.resolve(self.analyst.diagnoser, self.release) for ref in refs))
        )

    async def _diagnose(
        self, messages: list[Message], above: str
    ) -> tuple[ByMessage, ByMessage, Answer | None]:
        """The confident diagnoses, the others, and any diagnostic output in the message `above`."""
        output = None
        sure: ByMessage = {}
        unsure: ByMessage = {}
        with_files = [m.ts for m in messages if m.files_to_read][-MAX_FILES_READ:]
        for message in messages:
            files = message.files_to_read if message.ts in with_files else []
            # Pictures are slow to read, and a thread may be full of graphs.
            files = message.readable_files if message.ts == above else files
            async with Downloads(self.chat) as downloads:
                seen = await self.analyst.explain(message.text, files, downloads, self.release)
            if message.ts == above and seen.answer.is_about_output:
                output = seen.answer
            diagnosis = seen.answer.diagnosis
            findings = diagnosis.findings[:MAX_ERRORS_PER_MESSAGE]
            if findings and not await self._was_withdrawn(message):
                errors = [ThreadError(message.ts, f, f is findings[0]) for f in findings]
                (sure if diagnosis.confident else unsure)[message.ts] = errors
        return sure, unsure, output

    async def _was_withdrawn(self, message: Message) -> bool:
        reply = await self.store.replies.to_message(message.channel, message.ts)
        return reply is not None and reply.withdrawn


def _in_order(errors: ByMessage) -> list[ThreadError]:
    return [error for ts in sorted(errors) for error in errors[ts]]
