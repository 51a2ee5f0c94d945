"""All that the bot can decide to do about a message."""

from dataclasses import dataclass

from bot.answer import Answer
from bot.conversation.intents import Intent
from bot.conversation.message import Message
from bot.diagnose.model import Finding
from bot.present.buttons import PlaybookRef
from bot.present.sections import Card
from bot.statecheck import StateReport
from bot.store.model import Reply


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
