"""What to do about a message. Mentions, DMs, commands and shortcuts all come through `route`."""

from bot.conversation import intents
from bot.conversation.analysis import Analysis
from bot.conversation.decisions import Decision, Explain, Say, ShowOutput, ShowReport, ShowStatus
from bot.conversation.dumps import is_about_the_dump
from bot.conversation.message import Message, Wish
from bot.conversation.questions import is_a_question, offer_playbooks, route_question
from bot.conversation.thread import Thread
from bot.conversation.unasked import route_unasked
from bot.diagnose.search import MAX_KEYWORDS
from bot.present import lists


def route(message: Message, seen: Analysis, thread: Thread, has_cluster: bool = False) -> Decision:
    diagnosis = seen.answer.diagnosis
    if not message.asked:
        return route_unasked(message, seen.answer, thread)
    if seen.answer.is_about_output:
        return ShowOutput(seen.answer)
    if has_cluster and _asks_for_status(message):
        return ShowStatus()
    if seen.report and is_about_the_dump(message, seen):
        return ShowReport(seen.report)
    if message.wish is Wish.LOOK_UP and message.text.lower() in ("", "help"):
        return Say(
            lists.help_card(diagnosis.release, "Give `/rw-error` an error, a symptom or keywords.")
        )
    if (
        not (diagnosis.confident or seen.answer.is_from_picture)
        and is_a_question(message)
        and (asked := route_question(message, seen, thread))
    ):
        return asked
    if seen.answer.playbooks:
        return offer_playbooks(seen.answer, seen.answer.suggestions)
    if diagnosis.findings:
        return Explain(seen.answer)
    if seen.refusals:
        return Say(lists.unreadable_card(seen.refusals))
    return Say(lists.unknown_card(seen.answer, is_keywords(message)))


def is_keywords(message: Message) -> bool:
    return message.wish is Wish.LOOK_UP and len(message.text.split()) <= MAX_KEYWORDS


def _asks_for_status(message: Message) -> bool:
    is_typed = message.wish in (None, Wish.LOOK_UP) and not message.files_to_read
    return is_typed and intents.asks_for_status(message.text)
