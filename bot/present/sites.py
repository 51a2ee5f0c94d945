"""Where an error is raised, in words and links."""

from bot import releases
from bot.catalog import template
from bot.diagnose.model import Diagnosis, Finding
from bot.present.sections import Aside, Line, Link, Span

MAX_OTHER_SITES = 2
MAX_SITES = 12


def source_line(finding: Finding, diagnosis: Diagnosis) -> Aside | None:
    location, record = finding.location, finding.record
    if location is None:
        reference = record.references[0] if record and record.references else None
        return Aside((Link(reference.url, reference.title),), True) if reference else None
    line: list[Span] = [
        f"{_verb(finding)} ",
        Link(location.url, f"{location.label} at {location.release}"),
    ]
    if remark := release_remark(finding, diagnosis):
        line.append(f" ({remark})")
    others = () if finding.entry.third_party else finding.locations[1:]
    for number, other in enumerate(others[:MAX_OTHER_SITES]):
        line += [", " if number else " · also in ", Link(other.url, other.label)]
    if more := len(others[MAX_OTHER_SITES:]):
        line.append(f" and {more} more")
    return Aside(tuple(line), is_essential=True)


def all_sites(finding: Finding) -> list[Line]:
    """A function is named only for the site that it surely was."""
    return [
        (Link(site.url, f"{site.label} at {site.release}"),)
        + ((f", in `{site.function}`",) if site.function and finding.is_site_certain else ())
        for site in finding.locations[:MAX_SITES]
    ]


def release_remark(finding: Finding, diagnosis: Diagnosis) -> str:
    """Why a link is not at the release that was asked about, or has no line."""
    location = finding.location
    if location is None:
        return ""
    if not diagnosis.is_indexed and location.release != diagnosis.release:
        return f"{diagnosis.release} is not indexed"
    if finding.absent_from_release:
        return f"this message is not in {finding.release}"
    return "no line, as the paste's release is unknown" if location.line is None else ""


def tracker_link(finding: Finding) -> Link:
    """A search for the message's longest constant piece, so that no value leaves the team."""
    entry = finding.entry
    phrase = entry.panic_file or max(template.split(entry.template)[0], key=len)
    url = releases.tracker_search_url(" ".join(phrase.split()[:12]).strip(" :,`'(["))
    return Link(url, "Search RisingWave's tracker")


def _verb(finding: Finding) -> str:
    if finding.entry.third_party:
        return (
            "RisingWave reports it at"
            if finding.is_site_certain
            else "RisingWave reports such errors at"
        )
    if finding.is_site_certain or len(finding.locations) == 1:
        return "Raised at"
    return f"Raised at one of {len(finding.locations)} places, such as"
