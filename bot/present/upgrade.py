"""Whether a later release fixes it, in words as sure as the evidence."""

from collections.abc import Iterator, Sequence

from bot.answer import Answer
from bot.catalog import template
from bot.diagnose.model import Diagnosis, Finding
from bot.evidence.upgrade import Change, Evidence, Upgrade
from bot.evidence.upgrade_clues import is_bug
from bot.present.buttons import Action, Button
from bot.present.sections import (
    Line,
    Link,
    Section,
    Span,
    aside,
    bullets,
    paragraph,
)
from bot.releases import issue_url, new_issue_url
from bot.text import shorten

MAX_TITLE_CHARS = 90


def upgrade_sections(upgrade: Upgrade, diagnosis: Diagnosis) -> Iterator[Section | None]:
    yours = f"You run {upgrade.release}."
    if diagnosis.is_release_assumed:
        yours = f"I assumed that you run {upgrade.release}."
    if upgrade.already_fixed_in and upgrade.issue:
        yield paragraph(
            Link(issue_url(upgrade.issue), f"Known bug #{upgrade.issue}"),
            f" had this error, and was fixed in {upgrade.already_fixed_in}. {yours} That has the "
            "fix, so yours has another cause.",
            label="Upgrade",
        )
    elif upgrade.certain:
        yield paragraph(*_certain(upgrade), f". {yours}", label="Upgrade")
    else:
        yield paragraph(f"It may be fixed already, but I cannot be sure. {yours}", label="Upgrade")
        yield listed("Possibly by", upgrade.changes)


def listed(title: str, changes: Sequence[Change]) -> Section | None:
    return bullets(title, map(_possible, changes))


def assumption(answer: Answer) -> Section | None:
    """With no fix to show: an older release might have had one."""
    diagnosis = answer.diagnosis
    if answer.evidence_of(Upgrade) or not (diagnosis.is_release_assumed and is_bug(answer.finding)):
        return None
    return aside(f"I assumed {diagnosis.release}. Name your release, and I look for a later fix.")


def report_button(finding: Finding, release: str) -> Button | None:
    """Made of the catalogue's words alone, so that nothing of the team's leaves in the link."""
    location, entry = finding.location, finding.entry
    if location is None or entry.from_team or not is_bug(finding):
        return None
    site = location.url if finding.is_site_certain else f"Perhaps {location.url}"
    message = shorten(template.filled(entry.template), 300)
    body = {
        "Describe the bug": "",
        "Error message/log": f"```text\n{message}\n```\n{site}",
        "To Reproduce": "",
        "The version of RisingWave": release,
    }
    text = "\n\n".join(f"### {heading}\n\n{said}" for heading, said in body.items())
    url = new_issue_url(shorten(entry.title, 80), text)
    return Button("Report upstream", Action.FOLLOW_LINK, "", url=url)


def _certain(upgrade: Upgrade) -> Line:
    change = upgrade.changes[0]
    lead = "Fixed"
    if upgrade.evidence is Evidence.NAME_ADDED:
        lead = f"`{upgrade.name}` was added"
    elif upgrade.evidence is Evidence.MESSAGE_REMOVED:
        lead = "This error was removed"
    where = f"in {_releases(change)}" if change.release else "on main, in no release yet,"
    return f"{lead} {where} {'by' if change.pr else 'as'} ", _link(change), *_title(change)


def _possible(change: Change) -> Line:
    where = f"in {_releases(change)}" if change.release else "merged, but in no release yet"
    return _link(change), *_title(change), f", {where}"


def _link(change: Change) -> Link:
    if change.pr:
        return Link(change.url, f"#{change.pr}")
    return Link(change.url, shorten(change.title, MAX_TITLE_CHARS))


def _title(change: Change) -> list[Span]:
    # A stray backtick would turn the rest of the line into code.
    return [f" “{shorten(change.title.replace('`', ''), MAX_TITLE_CHARS)}”"] if change.pr else []


def _releases(change: Change) -> str:
    return f"{change.release}" + " (a patch of your line)" * change.is_own_line
