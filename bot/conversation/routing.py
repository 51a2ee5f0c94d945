"""What to do about a message. Mentions, DMs, commands and shortcuts all come through `route`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.answer import Answer
from bot.conversation import intents
from bot.conversation.analysis import Analysis
from bot.conversation.intents import Intent
from bot.conversation.message import Message, Wish
from bot.conversation.thread import MAX_ERRORS_PER_MESSAGE, PostedCard, Thread
from bot.diagnose.model import Finding, Standing
from bot.diagnose.own_words import looks_like_error
from bot.diagnose.repeats import Variant, card_to_count_on
from bot.diagnose.search import MAX_KEYWORDS
from bot.evidence.state_row import RowCheck
from bot.present import lists, playbook
from bot.present.buttons import PlaybookRef
from bot.present.sections import Card, notice
from bot.statecheck import MAX_DUMP_BYTES, StateReport
from bot.store.model import Reply

MAX_DUMPS_TRIED = 5
DUMP_START_CHARS = 4000
# `what do I do` asks about something above, and a longer question about itself.
MAX_FOLLOW_UP_WORDS = 4

_NAMED_LIKE_A_LOG = re.compile(r"log|await|diagnos|\.(?:gz|zst|zip|tgz)$", re.IGNORECASE)
_WELCOME = "You're welcome. “This fixed it” on the card saves the fix for the next person."


@dataclass(frozen=True)
class Silence:
    rule: str
    # The message says that its failure is over. If it did not before an edit, its card stays.
    keeps_card: bool = False


@dataclass(frozen=True)
class CountRepeat:
    card: Reply


@dataclass(frozen=True)
class Explain:
    answer: Answer


@dataclass(frozen=True)
class ShowOutput:
    answer: Answer


@dataclass(frozen=True)
class ShowPlaybook:
    ref: PlaybookRef


@dataclass(frozen=True)
class Summarise:
    pass


@dataclass(frozen=True)
class ShowStatus:
    pass


@dataclass(frozen=True)
class ShowReport:
    report: StateReport


@dataclass(frozen=True)
class CheckEarlier:
    # The latest first.
    messages: list[Message]


@dataclass(frozen=True)
class FollowUp:
    finding: Finding
    # None for the error's own card.
    intent: Intent | None
    steps_tried: int = 0


@dataclass(frozen=True)
class ListChanges:
    finding: Finding
    old: str
    new: str


@dataclass(frozen=True)
class NameRelease:
    finding: Finding | None


@dataclass(frozen=True)
class Say:
    card: Card


Decision = (
    Silence
    | CountRepeat
    | Explain
    | ShowOutput
    | ShowPlaybook
    | Summarise
    | ShowStatus
    | ShowReport
    | CheckEarlier
    | FollowUp
    | ListChanges
    | NameRelease
    | Say
)


def route(message: Message, seen: Analysis, thread: Thread, has_cluster: bool = False) -> Decision:
    diagnosis = seen.answer.diagnosis
    if not message.asked:
        return _unasked(message, seen.answer, thread)
    if seen.answer.is_about_output:
        return ShowOutput(seen.answer)
    if has_cluster and _asks_for_status(message):
        return ShowStatus()
    if seen.report and _is_about_the_dump(message, seen):
        return ShowReport(seen.report)
    if message.wish is Wish.LOOK_UP and message.text.lower() in ("", "help"):
        return Say(
            lists.help_card(diagnosis.release, "Give `/rw-error` an error, a symptom or keywords.")
        )
    if (
        not (diagnosis.confident or seen.answer.is_from_picture)
        and _is_a_question(message)
        and (asked := _question(message, seen, thread))
    ):
        return asked
    if seen.answer.playbooks:
        return _playbooks(seen.answer, seen.answer.suggestions)
    if diagnosis.findings:
        return Explain(seen.answer)
    if seen.refusals:
        return Say(lists.unreadable_card(seen.refusals))
    return Say(lists.unknown_card(seen.answer, is_keywords(message)))


def _playbooks(answer: Answer, errors: Sequence[Finding]) -> Decision:
    """`errors` may be what is meant instead."""
    ref = PlaybookRef(release=answer.diagnosis.release, playbook=answer.playbooks[0].id)
    if answer.playbooks[1:] or errors:
        return Say(playbook.choice_card("Which is closest?", answer.playbooks, ref, errors))
    return ShowPlaybook(ref)


def speaks_unasked(message: Message, answer: Answer) -> bool:
    """A person who quotes an alert is talking about it, and is not the alert."""
    return answer.shows_trouble or (answer.is_alert and message.from_bot)


def playbook_variant(message: Message, answer: Answer) -> Variant:
    """An alert is told from another by its words, and diagnostic output by what it blames."""
    variant = Variant.of_alert(message.text * message.from_bot)
    lead = answer.output and answer.output.lead
    return variant._replace(place=Variant.of_alert(f"in {lead.culprit}").place) if lead else variant


def variant_of(message: Message, finding: Finding) -> Variant:
    """A person's words around a paste differ each time, but an alert's say where it is from."""
    return Variant.of(finding, message.text if message.from_bot else "")


def is_keywords(message: Message) -> bool:
    return message.wish is Wish.LOOK_UP and len(message.text.split()) <= MAX_KEYWORDS


# Whether to check a message as a dump, and whether the check is then the answer.


def asks_for_check(message: Message) -> bool:
    if message.wish or not message.asked:
        return message.wish is Wish.CHECK
    has_content = may_be_a_dump(message) or "\n" in message.text.strip()
    return has_content and intents.asks_for_check(message.text)


def may_be_a_dump(message: Message) -> bool:
    return (
        message.asked and not message.wish and bool(message.files or intents.has_rows(message.text))
    )


def is_surely_a_dump(message: Message, report: StateReport) -> bool:
    """People also say "check" of a log, whose errors matter more than a state row in it."""
    if message.wish is Wish.CHECK:
        return True
    if report.verdict != "unreadable":
        return report.format != "log line"
    files = message.files_to_read
    return any(f.size > MAX_DUMP_BYTES and not _NAMED_LIKE_A_LOG.search(f.name) for f in files)


def _is_about_the_dump(message: Message, seen: Analysis) -> bool:
    assert seen.report
    diagnosis = seen.answer.diagnosis
    is_sure = is_surely_a_dump(message, seen.report)
    if diagnosis.findings or diagnosis.unrecognised:
        return is_sure and (asks_for_check(message) or seen.report.verdict != "unreadable")
    start = seen.answer.head[: len(message.text) + DUMP_START_CHARS]
    return (
        seen.report.verdict != "unreadable"
        or asks_for_check(message)
        or intents.looks_like_dump(start)
    )


# Speaking unasked.


def _unasked(message: Message, answer: Answer, thread: Thread) -> Decision:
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


# Questions.


def _asks_for_status(message: Message) -> bool:
    is_typed = message.wish in (None, Wish.LOOK_UP) and not message.files_to_read
    return is_typed and intents.asks_for_status(message.text)


def _is_a_question(message: Message) -> bool:
    """True for someone's own words, as against a paste."""
    return not (message.wish or message.files_to_read or intents.looks_pasted(message.text))


def _question(message: Message, seen: Analysis, thread: Thread) -> Decision | None:
    """None if the words are better taken as an error."""
    text, findings = message.text, seen.answer.diagnosis.findings
    intent, subject = intents.intent_of(text), thread.subject(text)
    release = seen.answer.diagnosis.release
    if subject and (upgrade := intents.upgrade_in(text)):
        return ListChanges(subject.finding, *upgrade)
    is_open = intent in (None, Intent.WHY, Intent.STEPS, Intent.CHECK)
    if thread.output and is_open and not (findings or seen.answer.route.stands_alone):
        return ShowOutput(thread.output)
    if seen.answer.playbooks and not (subject or thread.playbooks):
        return None
    if _brings_up_a_symptom(seen.answer, intent) and not thread.error_named_in(text):
        # `why is the sink behind?` may be about the error above, or about something new.
        return _playbooks(seen.answer, [subject.finding] if subject and intent else [])
    if intent is None and intents.release_in(text):
        return NameRelease(subject.finding if subject else None)
    if intent is Intent.HELP:
        return Say(lists.help_card(release))
    if intent is Intent.SUMMARY and (thread.errors or thread.playbooks):
        return Summarise()
    if intent is Intent.THANKS:
        return Say(notice("help", _WELCOME))
    if intent is Intent.CHECK and not seen.refusals:
        dumps = [m for m in thread.messages if m.files_to_read or intents.has_rows(m.text)]
        return CheckEarlier(dumps[::-1][:MAX_DUMPS_TRIED])
    position = intents.position_in(text)
    if position is not None and intent is not Intent.NEXT and (picked := thread.numbered(position)):
        return FollowUp(picked, intent, 1)
    is_asking = subject and (intent is not None or "?" in text)
    if findings and (not is_asking or _quotes_a_new_error(findings[0], text, thread)):
        return None
    if intent in (None, Intent.WHY, Intent.STEPS) and _follows_an_unknown_paste(thread):
        return Say(notice("unknown", "I don't know the error in the message above."))
    if seen.refusals and not (subject and intent):
        return None
    if subject is None and thread.playbooks and intent:
        return ShowPlaybook(thread.playbooks[-1])
    if subject is None:
        return (
            None if seen.answer.suggestions else Say(_nothing_to_ask_about(text, intent, release))
        )
    # Under a paste that got no card, any vague question asks for that card.
    if intent in (None, Intent.WHY) and not thread.has_card:
        return FollowUp(subject.finding, None)
    return FollowUp(subject.finding, intent or Intent.OTHER, thread.steps_tried(subject, text))


def _brings_up_a_symptom(answer: Answer, intent: Intent | None) -> bool:
    is_open = intent in (None, Intent.WHY, Intent.STEPS)
    return bool(answer.playbooks) and answer.route.stands_alone and is_open


def _nothing_to_ask_about(text: str, intent: Intent | None, release: str) -> Card:
    if not text.strip():
        return lists.help_card(release)
    if intent and len(text.split()) <= MAX_FOLLOW_UP_WORDS:
        return lists.help_card(release, "I see no error here that I know.", "unanswered")
    return lists.no_playbook_card(release)


def _quotes_a_new_error(finding: Finding, question: str, thread: Thread) -> bool:
    """As against a question that just happens to use an error's words."""
    is_new = all(error.finding.identity != finding.identity for error in thread.errors)
    is_output = not finding.near and (any(finding.values) or finding.entry.third_party is not None)
    return is_new and ("`" in question or is_output)


def _follows_an_unknown_paste(thread: Thread) -> bool:
    if not thread.messages:
        return False
    above = thread.messages[-1]
    is_known = any(error.message_ts == above.ts for error in thread.errors)
    return not is_known and looks_like_error(above.text)
