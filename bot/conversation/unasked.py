"""Whether to speak unasked, or only to count a repeat."""

from dataclasses import replace

from bot.answer import Answer
from bot.conversation.decisions import (
    CountRepeat,
    Decision,
    Explain,
    ShowOutput,
    ShowPlaybook,
    Silence,
)
from bot.conversation.message import Message
from bot.conversation.sightings import playbook_variant, variant_of
from bot.conversation.thread import MAX_ERRORS_PER_MESSAGE, PostedCard, Thread
from bot.diagnose.model import Finding, Standing
from bot.diagnose.repeats import Variant, card_to_count_on
from bot.evidence.state_row import RowCheck
from bot.present.buttons import PlaybookRef


def speaks_unasked(message: Message, answer: Answer) -> bool:
    """A person who quotes an alert is talking about it, and is not the alert."""
    return answer.shows_trouble or (answer.is_alert and message.from_bot)


def route_unasked(message: Message, answer: Answer, thread: Thread) -> Decision:
    diagnosis = answer.diagnosis
    if not speaks_unasked(message, answer):
        return Silence(diagnosis.why[-1][1].rule, keeps_card=diagnosis.is_resolved)
    if answer.is_about_output:
        identity = answer.playbook.identity if answer.playbook else ""
        card = _card_for(identity, playbook_variant(message, answer), thread)
        return CountRepeat(card.reply) if card else ShowOutput(answer)
    if answer.is_alert:
        first = answer.playbooks[0]
        card = _card_for(first.identity, playbook_variant(message, answer), thread)
        ref = PlaybookRef(release=diagnosis.release, playbook=first.id)
        return CountRepeat(card.reply) if card else ShowPlaybook(ref)
    card = _card_for(answer.finding.identity, variant_of(message, answer.finding), thread)
    if card is None:
        return Explain(answer)
    known = card.identities | {error.finding.identity for error in thread.errors}
    news = tuple(
        finding
        for finding in diagnosis.findings[1:MAX_ERRORS_PER_MESSAGE]
        if is_pressing(finding)
        and finding.identity not in known
        and not thread.cards.get(finding.identity)
    )
    if news:
        return Explain(replace(answer, diagnosis=replace(diagnosis, findings=news, doubt=None)))
    # A person who adds the state row is doing what the first card asked.
    adds_a_row = answer.evidence_of(RowCheck) and not (message.from_bot or card.reply.withdrawn)
    return Explain(answer) if adds_a_row else CountRepeat(card.reply)


def is_pressing(finding: Finding) -> bool:
    return not finding.is_symptom and finding.standing in (
        None,
        Standing.LIVE,
        Standing.ACCOMPANYING,
    )


def _card_for(identity: str, variant: Variant, thread: Thread) -> PostedCard | None:
    """The card that already stands for this error with these names."""
    cards = thread.cards.get(identity, [])
    if withdrawn := next((card for card in cards if card.reply.withdrawn), None):
        return withdrawn
    number = card_to_count_on(variant, (card.variants for card in cards))
    return None if number is None else cards[number]


def aliases_in(answer: Answer) -> dict[str, set[str]]:
    """Of all that may get a card unasked."""
    if answer.is_alert or answer.is_about_output:
        return {book.identity: {book.identity} for book in [answer.playbook] if book}
    first, *others = answer.diagnosis.findings[:MAX_ERRORS_PER_MESSAGE]
    return {f.identity: f.aliases for f in (first, *filter(is_pressing, others))}
