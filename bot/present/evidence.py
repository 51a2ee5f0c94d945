"""Each kind of evidence, as sections of an error's card."""

from collections.abc import Iterator

from bot.answer import Answer
from bot.evidence.cluster.names import Names
from bot.evidence.lifetime import Lifetime
from bot.evidence.outputs import Output
from bot.evidence.providers import Missing
from bot.evidence.state_row import RowCheck
from bot.evidence.upgrade import Upgrade
from bot.present import output, upgrade
from bot.present.cluster import names_section
from bot.present.sections import Link, Section, Span, aside, paragraph


def evidence_sections(answer: Answer) -> Iterator[Section | None]:
    for item in answer.evidence:
        match item:
            case RowCheck():
                yield _row_check(item)
            case Output():
                yield from output.findings(item)
                yield output.way_on(answer)
            case Upgrade():
                yield from upgrade.upgrade_sections(item, answer.diagnosis)
            case Lifetime():
                yield aside(f"It exists in {_span(item)}, and not in {answer.finding.release}.")
            case Names():
                yield names_section(item)
            case Missing():
                yield aside(f"I could not {item.task}.")


def _row_check(check: RowCheck) -> Section | None:
    report = check.report
    said = [f"{report.headline}.", report.cause or ""]
    said += [f"`{p.column}` is {p.found}; expected {p.expected}." for p in report.problems[:3]]
    if report.verdict == "ok":
        said.append("So the row that failed is probably another actor's.")
    line: list[Span] = [" ".join(filter(None, said))]
    for problem in report.problems[:1]:
        line += [" ", Link(problem.link.url, problem.link.label)]
    return paragraph(*line, label="The logged state row")


def _span(lifetime: Lifetime) -> str:
    if lifetime.first is None:
        return f"releases up to {lifetime.last}"
    return " to ".join(dict.fromkeys([lifetime.first, lifetime.last]))
