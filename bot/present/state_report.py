"""The result of a state check. It shows all that the report holds, key values too."""

from collections.abc import Iterator, Mapping

from bot.present.buttons import Action, Button, ErrorRef
from bot.present.sections import (
    Card,
    Heading,
    Link,
    Pasted,
    Section,
    Strong,
    aside,
    bullets,
    card,
    code,
    paragraph,
)
from bot.statecheck import Problem, StateReport

_MARKS = {"ok": "✅", "invalid": "❌", "unreadable": "❔"}


def report_card(
    report: StateReport, errors: Mapping[str, ErrorRef] | None = None, limit: int | None = None
) -> Card:
    """`errors` leads from a problem's `explain_text` to its card."""
    shown = report.problems[:limit]
    more = len(report.problems) - len(shown)
    return card(
        "check",
        report.headline,
        Heading(f"{_MARKS[report.verdict]} {report.headline}"),
        paragraph(Pasted(report.cause or "")),
        code(report.excerpt),
        *(section for problem in shown for section in _problem(problem, errors or {})),
        aside(f"… and {more} more kinds of fault; `rwbot check` lists them all.") if more else None,
        bullets("Progress", tuple(map(Pasted, (*report.progress, *report.positions)))),
        bullets("Warnings", tuple(map(Pasted, report.warnings))),
        bullets("What to do", report.advice),
        code(report.sql),
        aside(Pasted(" ".join(report.notes))),
    )


def check_prompt(release: str) -> Card:
    said = "I found no dump here. Paste or attach one with `check`, or give it to me privately."
    form = Button("Check a state row", Action.CHECK_STATE, ErrorRef(identity="", release=release))
    return card("help", said, paragraph(said, button=form))


def _problem(problem: Problem, errors: Mapping[str, ErrorRef]) -> Iterator[Section | None]:
    count = f" ({problem.count:,} rows)" if problem.count > 1 else ""
    ref = errors.get(problem.explain_text or "")
    yield paragraph(
        Strong(problem.rows.capitalize()),
        f"{count}, column `{problem.column}`\nFound {problem.found}; expected {problem.expected}.",
        f"\n{problem.outcome} ",
        Link(problem.link.url, problem.link.label),
        button=Button("Explain", Action.OPEN_ERROR, ref) if ref else None,
    )
    yield code(problem.found_value)
    if problem.explain_text and not errors:
        yield code(f"rwbot explain '{problem.explain_text}'")
