"""What to do about somebody's own words, given their thread."""

from collections.abc import Sequence

from bot.answer import Answer
from bot.conversation import intents
from bot.conversation.analysis import Analysis
from bot.conversation.decisions import (
    CheckEarlier,
    Decision,
    FollowUp,
    ListChanges,
    NameRelease,
    Say,
    ShowOutput,
    ShowPlaybook,
    Summarise,
)
from bot.conversation.intents import Intent
from bot.conversation.message import Message
from bot.conversation.thread import Thread
from bot.diagnose.model import Finding
from bot.diagnose.own_words import looks_like_error
from bot.present import lists, playbook
from bot.present.buttons import PlaybookRef
from bot.present.sections import Card, notice

MAX_DUMPS_TRIED = 5
# `what do I do` asks about something above, and a longer question about itself.
MAX_FOLLOW_UP_WORDS = 4
_WELCOME = "You're welcome. “This fixed it” on the card saves the fix for the next person."


def offer_playbooks(answer: Answer, errors: Sequence[Finding]) -> Decision:
    """`errors` may be what is meant instead."""
    ref = PlaybookRef(release=answer.diagnosis.release, playbook=answer.playbooks[0].id)
    if answer.playbooks[1:] or errors:
        return Say(playbook.choice_card("Which is closest?", answer.playbooks, ref, errors))
    return ShowPlaybook(ref)


def is_a_question(message: Message) -> bool:
    """True for someone's own words, as against a paste."""
    return not (message.wish or message.files_to_read or intents.looks_pasted(message.text))


def route_question(message: Message, seen: Analysis, thread: Thread) -> Decision | None:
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
        return offer_playbooks(seen.answer, [subject.finding] if subject and intent else [])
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
