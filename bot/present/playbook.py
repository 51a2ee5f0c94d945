"""A playbook: one card that moves on, or for a terminal the whole path."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from bot.catalog.playbook import Check, Outcome, Playbook
from bot.catalog.record import Solution
from bot.diagnose.model import Facts, Finding
from bot.diagnose.walk import Pick, Walk
from bot.evidence.cluster.answering import Answered
from bot.present import lists, wording
from bot.present import memory as remembered
from bot.present.buttons import Action, Button, PlaybookRef, open_button
from bot.present.cluster import answered_section
from bot.present.memory import Memory
from bot.present.sections import (
    Card,
    Heading,
    Link,
    Section,
    Step,
    Strong,
    aside,
    buttons,
    card,
    joined,
    paragraph,
)
from bot.present.steps import applicable, numbered

PLAYBOOK_CHANGED = "That card is too old: its playbook has changed. Ask me again for a new one."

WITHDRAW = "Withdraw this card? You can then pick another playbook."


@dataclass(frozen=True)
class Progress:
    """A walk, with all that its card shows."""

    ref: PlaybookRef
    walk: Walk
    # The error that the path ends in.
    error: Finding | None = None
    memory: Memory = field(default_factory=Memory)
    # What the cluster said, if it was asked.
    answered: Answered | None = None


def playbook_card(progress: Progress, is_private: bool) -> Card:
    walk, ref = progress.walk, progress.ref
    return card(
        "playbook",
        walk.start.title,
        _heading(walk.start),
        aside(trail(walk) or walk.start.summary),
        answered_section(progress.answered) if progress.answered else None,
        *remembered.notes(progress.memory.notes),
        *_findings(progress),
        *(_question(walk.check, ref) if walk.check else _ending(progress)),
        _references(walk.playbook),
        remembered.seen_before(progress.memory),
        buttons(
            Button("Share", Action.SHARE_PLAYBOOK, ref, is_primary=True) if is_private else None,
            Button("Back", Action.MOVE_PLAYBOOK, ref.with_picks(ref.picks[:-1]))
            if ref.picks
            else Button("Wrong playbook", Action.WRONG_PLAYBOOK, ref, question=WITHDRAW),
            Button("This fixed it", Action.NOTE_PLAYBOOK, ref),
        ),
    )


def trail(walk: Walk) -> str:
    return "\n".join(f"✓ {turn.check.question} {turn.outcome.label}" for turn in walk.turns)


def head_start(walk: Walk) -> Section | None:
    """For a terminal, where the whole path follows."""
    if not walk.turns:
        return None
    checks, last = walk.start.checks, walk.turns[-1]
    said = (
        f"The output answers check {checks.index(last.check) + 1}" if last.check in checks else ""
    )
    return aside(said and f"{said} with “{last.outcome.label}”, so go on from there.")


def whole_path(playbook: Playbook, ref: PlaybookRef) -> list[Section | None]:
    sections: list[Section | None] = [_heading(playbook), aside(playbook.summary)]
    for number, check in enumerate(playbook.checks, 1):
        sections += [paragraph(check.question, label=f"Check {number}"), *_steps(check.steps, ref)]
        for outcome in check.outcomes:
            said = f"{outcome.meaning} {_way_on(outcome, playbook)}".strip()
            sections += [paragraph(f"If “{outcome.label}”: {said}"), *_steps(outcome.steps, ref)]
    return [*sections, _references(playbook)]


def way_on_from(walk: Walk) -> Section | None:
    """For a terminal, where the open question has no buttons."""
    if walk.check is None:
        return None
    number = walk.playbook.checks.index(walk.check) + 1
    return aside(f"That is check {number} of `rwbot explain {walk.playbook.id}`, which goes on.")


def start_button(playbook: Playbook, ref: PlaybookRef) -> Button:
    """`ref` gives what it keeps, such as the release."""
    return Button("Start", Action.OPEN_PLAYBOOK, ref.model_copy(update={"playbook": playbook.id}))


def choice_card(
    said: str, playbooks: Iterable[Playbook], ref: PlaybookRef, errors: Sequence[Finding] = ()
) -> Card:
    return card(
        "playbooks",
        said,
        paragraph(said),
        *(paragraph(f"🧭 {p.title}", button=start_button(p, ref)) for p in playbooks),
        *(lists.choice(finding, "", ref.release) for finding in errors),
    )


def _heading(playbook: Playbook) -> Heading:
    return Heading(f"🧭 {playbook.title}")


def _findings(progress: Progress) -> Iterator[Section | None]:
    """What the last press means. Steps that it leaves behind are one press of Back away."""
    walk = progress.walk
    turns = walk.since_last_pick(progress.answered.moves if progress.answered else 0)
    yield paragraph(" ".join(turn.outcome.meaning for turn in turns))
    steps = [step for turn in turns for step in turn.outcome.steps]
    yield from _steps(steps, progress.ref, "What to do")
    if turns and walk.check and walk.playbook is not turns[0].playbook:
        yield aside(f"Going on with “{walk.playbook.title}”.")


def _question(check: Check, ref: PlaybookRef) -> Iterator[Section | None]:
    yield paragraph(Strong(check.question))
    yield from _steps(check.steps, ref)
    yield buttons(
        *(
            Button(
                o.label, Action.MOVE_PLAYBOOK, ref.with_picks([*ref.picks, Pick(check.id, o.id)])
            )
            for o in check.outcomes
        )
    )


def _ending(progress: Progress) -> Iterator[Section | None]:
    if (error := progress.error) and error.record:
        said = f"{wording.headline(error, 120)}\n{error.record.meaning}"
        button = open_button(error, progress.ref.release)
        yield paragraph(said, label="If an error shows up", button=button)
    else:
        yield wording.escalation("If that does not settle it")


def _steps(steps: Sequence[Solution], ref: PlaybookRef, title: str = "") -> list[Step]:
    return numbered(applicable(steps, Facts(), ref.release), Facts(), ref.names, title)


def _way_on(outcome: Outcome, playbook: Playbook) -> str:
    link = outcome.leads_to
    if link is None:
        return ""
    if link.check:
        return f"Go to check {[check.id for check in playbook.checks].index(link.check) + 1}."
    if link.record:
        return f"Go on with `rwbot explain {link.record}`."
    return f"Go on with `rwbot explain {link.playbook}`."


def _references(playbook: Playbook) -> Section | None:
    links = joined((Link(link.url, link.title) for link in playbook.references), " · ")
    return aside("Read more: ", *links) if links else None
