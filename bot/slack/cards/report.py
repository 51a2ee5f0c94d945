"""The result of a state check."""

import base64
import json
import zlib
from collections.abc import Iterator
from dataclasses import replace

from bot.diagnose.diagnoser import Diagnoser
from bot.slack.cards import blocks
from bot.slack.cards.actions import Action, ErrorRef
from bot.slack.cards.blocks import Card, Json, escape
from bot.statecheck import Problem, StateReport

MAX_PROBLEMS = 4

_MARKS = {"ok": "✅", "invalid": "❌", "unreadable": "❔"}


def report_card(report: StateReport, diagnoser: Diagnoser, thread_ts: str | None) -> Card:
    """Shows whatever the report holds, so give it `without_keys()` for a channel."""
    return _card(report, diagnoser, thread_ts, MAX_PROBLEMS)


def private_report_card(report: StateReport, diagnoser: Diagnoser, thread_ts: str | None) -> Card:
    """With key values, and a Share button that carries the same report without them."""
    card = report_card(report, diagnoser, thread_ts)
    if report.verdict == "unreadable":
        return card
    value = _packed_to_fit(report.without_keys(), diagnoser, thread_ts)
    share = blocks.button("Share", Action.SHARE_REPORT, value, style="primary")
    remark = blocks.small("Only you see this. Sharing leaves out key values.")
    return blocks.card(card.kind, report.headline, [*card.blocks, remark, blocks.buttons([share])])


def unpack_shared(value: str, shared_by: str) -> tuple[Card, str | None]:
    text, shared, thread_ts = json.loads(zlib.decompress(base64.b64decode(value)))
    card = blocks.card("check", "", [*shared, blocks.quiet(f"Shared by {shared_by}")])
    return replace(card, text=text), thread_ts


def check_prompt(thread_ts: str | None, release: str) -> Card:
    said = "I found no dump here. Paste or attach one with `check`, or give it to me privately."
    value = ErrorRef(identity="", release=release, thread_ts=thread_ts).pack()
    form = blocks.button("Check a state row", Action.CHECK_STATE, value)
    return blocks.card("help", said, [blocks.section(said, form)])


def _packed_to_fit(report: StateReport, diagnoser: Diagnoser, thread_ts: str | None) -> str:
    """A button holds little, so the least needed parts go until the rest fits."""
    brief = replace(report, advice=report.advice[:1])
    bare = replace(report, advice=(), notes=report.notes[:1], warnings=report.warnings[:2])
    for version, problems in ((report, MAX_PROBLEMS), (brief, MAX_PROBLEMS), (bare, 2), (bare, 0)):
        card = _card(version, diagnoser, thread_ts, problems)
        content = json.dumps([card.text, card.blocks, thread_ts], separators=(",", ":"))
        packed = base64.b64encode(zlib.compress(content.encode(), 9)).decode()
        if len(packed) <= blocks.MAX_BUTTON_VALUE:
            break
    return packed


def _card(report: StateReport, diagnoser: Diagnoser, thread_ts: str | None, limit: int) -> Card:
    shown = [
        block
        for problem in report.problems[:limit]
        for block in _problem(problem, _way_to_card(problem, report, diagnoser, thread_ts))
    ]
    if more := len(report.problems[limit:]):
        shown.append(
            blocks.small(f"… and {more} more kinds of fault; `rwbot check` lists them all.")
        )
    return blocks.card(
        "check",
        report.headline,
        [
            blocks.section(f"{_MARKS[report.verdict]} *{escape(report.headline)}*"),
            blocks.literal(report.cause) if report.cause else None,
            blocks.code(report.excerpt or ""),
            *shown,
            _lines("Progress", (*report.progress, *report.positions)),
            _lines("Warnings", report.warnings),
            blocks.titled("What to do", report.advice),
            blocks.code(report.sql or ""),
            blocks.quiet(" ".join(report.notes)),
        ],
    )


def _lines(label: str, lines: tuple[str, ...]) -> Json | None:
    return blocks.literal("".join(f"\n{line}" for line in lines), label=label) if lines else None


def _problem(problem: Problem, explain: Json | None) -> Iterator[Json | None]:
    count = f" ({problem.count:,} rows)" if problem.count > 1 else ""
    lines = [
        f"*{problem.rows.capitalize()}*{count}, column `{escape(problem.column)}`",
        f"Found {escape(problem.found)}; expected {escape(problem.expected)}.",
        f"{escape(problem.outcome)} {blocks.link(problem.link.url, problem.link.label)}",
    ]
    yield blocks.section("\n".join(lines), explain)
    yield blocks.code(problem.found_value or "")


def _way_to_card(
    problem: Problem, report: StateReport, diagnoser: Diagnoser, thread_ts: str | None
) -> Json | None:
    findings = diagnoser.diagnose(problem.explain_text or "", report.release).findings
    if not findings:
        return None
    sites = sorted(findings[0].locations, key=lambda location: location.path != problem.link.path)
    finding = replace(findings[0], locations=tuple(sites), is_site_certain=True)
    return blocks.button("Explain", Action.OPEN_ERROR, ErrorRef.to(finding, thread_ts).pack())
