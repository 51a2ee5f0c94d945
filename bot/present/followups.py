"""Answers to questions about an error."""

from collections.abc import Sequence
from dataclasses import replace

from bot.answer import Answer
from bot.catalog.shared_steps import LIST_DEPENDANTS
from bot.diagnose.model import Finding
from bot.evidence.upgrade import Change, Upgrade, is_operators_own
from bot.present import details, lists, sites, upgrade, wording
from bot.present import memory as remembered
from bot.present.buttons import Action, Button, ErrorRef
from bot.present.error import general_advice, heading
from bot.present.evidence import evidence_sections
from bot.present.memory import Memory
from bot.present.sections import Card, Section, aside, bullets, buttons, card, code, paragraph
from bot.present.steps import solutions_for, steps_for
from bot.text import counted

MAX_CHANGES = 6

_QUESTIONS = {
    "Why": Action.ASK_WHY,
    "What to do": Action.ASK_STEPS,
    "Source": Action.ASK_SOURCE,
    "Summary": Action.ASK_SUMMARY,
}


def why_card(answer: Answer, memory: Memory) -> Card:
    record = answer.finding.record
    if record is None:
        return source_card(answer, "I have no written answer, so I can only show the code.")
    return _card(
        answer,
        *details.explanation(answer.finding),
        details.situations(record),
        details.known_bugs(record),
        remembered.seen_before(memory),
    )


def steps_card(answer: Answer, memory: Memory) -> Card:
    finding = answer.finding
    steps = steps_for(finding, answer.diagnosis.release)
    if not (steps and finding.record):
        rest = [paragraph("I have no written steps for this one."), general_advice(finding)]
    else:
        rest = [*steps, *details.example_fix(finding.record)]
    return _card(answer, *remembered.notes(memory.notes), *rest, *remembered.older_notes(memory))


def next_step_card(answer: Answer, tried: int, related: list[tuple[Finding, str]]) -> Card:
    steps = steps_for(answer.finding, answer.diagnosis.release)
    if tried < len(steps):
        # The list of dependants means nothing without the drop that it is for.
        is_precaution = (
            solutions_for(answer.finding, answer.diagnosis.release)[tried] is LIST_DEPENDANTS
        )
        step = replace(steps[tried], title=f"Next, step {tried + 1} of {len(steps)}")
        return _card(answer, step, steps[tried + 1] if is_precaution else None)
    return _card(
        answer,
        paragraph("That was my last step." if steps else "I have no written steps for this one."),
        paragraph("It may be one of these instead:") if related else None,
        *(lists.choice(other, how, answer.diagnosis.release) for other, how in related[:3]),
        wording.escalation("To escalate", sites.tracker_link(answer.finding).url),
    )


def loss_card(answer: Answer) -> Card:
    solutions = solutions_for(answer.finding, answer.diagnosis.release)
    losses = [
        f"Step {n} loses this: {step.loses}" for n, step in enumerate(solutions, 1) if step.loses
    ]
    if losses:
        said = "The other steps lose nothing. " if len(losses) < len(solutions) else ""
    else:
        said = "None of my steps for it loses data. " if solutions else "I have no steps for it. "
    unknown = "Whether the failure itself has lost any, I cannot tell from the error."
    return _card(answer, bullets("What the steps lose", losses), paragraph(said + unknown))


def known_bug_card(answer: Answer, has_history: bool) -> Card:
    finding, release = answer.finding, answer.diagnosis.release
    fix = answer.evidence_of(Upgrade)
    if is_operators_own(finding):
        said = "This comes from a setting, a credential or the network, so no release will mend it."
    elif has_history:
        said = f"I found no change after {release} that looks like its fix."
    else:
        said = f"I have no release history for {release}, so I cannot say. `rwbot index` reads it."
    return _card(
        answer,
        None if fix else paragraph(said),
        *evidence_sections(answer),
        upgrade.assumption(answer),
        details.known_bugs(finding.record) if finding.record else None,
        aside(sites.tracker_link(finding)),
        None if fix and fix.certain else buttons(upgrade.report_button(finding, release)),
    )


def regression_card(answer: Answer, old: str, new: str, changes: Sequence[Change] | None) -> Card:
    location = answer.finding.location
    where = (
        f"`{location.function}`" if location and location.function else "the code that raises it"
    )
    if changes is None:
        said = f"My release history does not reach from {old} to {new}, so I cannot say."
    elif not changes:
        said = f"I found no change to {where} from {old} to {new}. The cause may lie elsewhere."
    else:
        more = len(changes[MAX_CHANGES:])
        said = f"{counted(len(changes), 'change')} touched {where} from {old} to {new}."
        said += f" These {MAX_CHANGES} are the likeliest." * bool(more)
    return _card(
        answer,
        paragraph(said),
        upgrade.listed("Changes", (changes or ())[:MAX_CHANGES]),
        *evidence_sections(answer),
        buttons(upgrade.report_button(answer.finding, new)),
    )


def release_card(answer: Answer, lead: str) -> Card:
    source = sites.source_line(answer.finding, answer.diagnosis)
    return _card(answer, paragraph(lead), *evidence_sections(answer), source)


def source_card(answer: Answer, lead: str = "") -> Card:
    location = answer.finding.location
    if location is None:
        lead = f"{lead} This message is not RisingWave's own, and I know no site for it.".strip()
    excerpt = location.excerpt if location else ""
    return _card(
        answer, paragraph(lead), code(excerpt), sites.source_line(answer.finding, answer.diagnosis)
    )


def menu_card(finding: Finding, release: str) -> Card:
    said = "I can't answer that one. I can tell you these:"
    ref = ErrorRef.to(finding, release).quoting(finding)
    choices = (Button(label, action, ref) for label, action in _QUESTIONS.items())
    return card("unanswered", said, paragraph(said), buttons(*choices))


def _card(answer: Answer, *body: Section | None) -> Card:
    return card("follow-up", answer.finding.entry.title, heading(answer.finding), *body)
