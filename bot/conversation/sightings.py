"""What is remembered of a message, by which a repeat is told from news."""

from collections.abc import Sequence
from dataclasses import replace

from bot.answer import Answer
from bot.conversation.message import Message
from bot.conversation.thread import MAX_ERRORS_PER_MESSAGE
from bot.diagnose.model import Finding
from bot.diagnose.repeats import Variant
from bot.store.model import Sighting


def playbook_variant(message: Message, answer: Answer) -> Variant:
    """An alert is told from another by its words, and diagnostic output by what it blames."""
    variant = Variant.of_alert(message.text * message.from_bot)
    lead = answer.output and answer.output.lead
    return variant._replace(place=Variant.of_alert(f"in {lead.culprit}").place) if lead else variant


def variant_of(message: Message, finding: Finding) -> Variant:
    """A person's words around a paste differ each time, but an alert's say where it is from."""
    return Variant.of(finding, message.text if message.from_bot else "")


def sightings_in(message: Message, answer: Answer) -> list[Sighting]:
    if (playbook := answer.playbook) and (answer.playbooks or answer.is_about_output):
        release = answer.diagnosis.release
        seen = Sighting(
            playbook.identity, playbook.title, release, (), message.thread_ts, message.ts
        )
        return [replace(seen, variant=playbook_variant(message, answer).pack())]
    first, *others = sightings_of(answer.diagnosis.findings, message.ts, message.thread_ts)
    return [replace(first, variant=variant_of(message, answer.finding).pack()), *others]


def sightings_of(findings: Sequence[Finding], message_ts: str, thread_ts: str) -> list[Sighting]:
    return [
        Sighting(f.identity, f.entry.title, f.release, f.ids, thread_ts, message_ts)
        for f in findings[:MAX_ERRORS_PER_MESSAGE]
    ]
