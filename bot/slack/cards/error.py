"""The error card: one screen, the answer first, the rest behind buttons."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime

from bot.answer import Answer, is_about_state, row_check_words
from bot.catalog.record import Record, Risk
from bot.diagnose import wording
from bot.diagnose.model import Diagnosis, Finding
from bot.slack.cards import blocks
from bot.slack.cards.actions import Action, ErrorRef
from bot.slack.cards.blocks import Card, Json, escape
from bot.store.model import Note
from bot.text import counted, shorten

MAX_LISTED_ERRORS = 8
MAX_STEPS = 6
MAX_OTHER_SITES = 2
MAX_PROSE = 900
SOURCE_BLOCK = "source"
REPEATS_BLOCK = "repeats"


@dataclass(frozen=True)
class Earlier:
    """An earlier error in the same thread."""

    title: str
    url: str | None
    connections: list[str]


@dataclass(frozen=True)
class Recalled:
    """What the bot remembers of an error, as far as this channel may see."""

    notes: list[Note] = field(default_factory=list)
    # Written for its message alone, with no cause.
    older_notes: list[Note] = field(default_factory=list)
    times_seen: int = 0
    # True if the count is of its message with any cause.
    is_any_cause: bool = False
    last_seen_at: float = 0
    last_seen_url: str | None = None
    earlier: Earlier | None = None


def error_card(
    answer: Answer,
    recalled: Recalled,
    *,
    related_count: int,
    thread_ts: str | None,
    private: bool = False,
    shared_by: str = "",
) -> Card:
    diagnosis = answer.diagnosis
    finding = diagnosis.findings[0]
    is_summary = len(diagnosis.findings) > 1
    return blocks.card(
        "summary" if is_summary else "record" if finding.record else "source",
        wording.title(finding.entry),
        [
            *(_summary(diagnosis) if is_summary else ()),
            blocks.literal(wording.headline(finding), bold=True),
            blocks.quiet(_context(diagnosis, is_summary)),
            blocks.literal(detail, quoted=True) if (detail := wording.detail(finding)) else None,
            *_earlier(recalled.earlier),
            *note_blocks(recalled.notes),
            *(_meaning(finding.record) if finding.record else _unwritten(finding)),
            _row_check(answer),
            *step_blocks(finding, MAX_STEPS),
            source_line(finding, diagnosis),
            blocks.quiet(wording.unrecognised(diagnosis)),
            *note_blocks(
                recalled.older_notes, "A note on this message, whose cause may differ, by"
            ),
            seen_before(recalled),
            blocks.quiet(" ".join(diagnosis.unread)),
            blocks.quiet(shared_by and f"Shared by {shared_by}"),
            _buttons(diagnosis, related_count, thread_ts, private),
        ],
    )


def with_repeats(message: Json, count: int, last: float, variants: int) -> Card:
    """A posted card with its running count brought up to date."""
    kept = [block for block in message.get("blocks", []) if block.get("block_id") != REPEATS_BLOCK]
    if count > 1:
        when = blocks.date(last, "{time}", f"{datetime.fromtimestamp(last, UTC):%H:%M} UTC")
        spread = f", for {variants:,} different names or places" if variants > 1 else ""
        line = blocks.small(f"Seen *{count:,} times* here{spread}, last at {when}", REPEATS_BLOCK)
        kept.insert(len(kept) - bool(kept and kept[-1]["type"] == "actions"), line)
    return Card("repeat", message.get("text", ""), kept)


def step_blocks(finding: Finding, limit: int | None = None) -> Iterator[Json]:
    steps = wording.steps(finding)
    for number, step in enumerate(steps[:limit], 1):
        label = wording.RISK_LABELS[step.risk]
        mark = "*" if step.risk is Risk.DESTRUCTIVE else "_"
        text = f"*{number}.* " + (f"{mark}{label}:{mark} " if label else "")
        text += escape(shorten(step.text, MAX_PROSE) if limit else step.text)
        if step.loses:
            text += f" *Lost:* {escape(shorten(step.loses, MAX_PROSE))}"
        # Half a command is worse than none.
        if step.command and len(text) + len(blocks.fenced(step.command)) < blocks.MAX_TEXT - 20:
            text += "\n" + blocks.fenced(step.command)
        yield blocks.section(("*Solutions*\n" if number == 1 else "") + text)
    if limit and len(steps) > limit:
        yield blocks.small(f"Details has {counted(len(steps) - limit, 'more step')}.")


def source_line(finding: Finding, diagnosis: Diagnosis | None = None) -> Json | None:
    location, record = finding.location, finding.record
    if location is None:
        references = record.references[:1] if record else []
        links = [blocks.link(reference.url, reference.title) for reference in references]
        return blocks.small(links[0], SOURCE_BLOCK) if links else None
    where = blocks.link(location.url, f"{location.label} at {location.release}")
    text = f"{wording.site_verb(finding)} {where}"
    if remark := wording.release_remark(finding, diagnosis):
        text += f" ({escape(remark)})"
    if others := finding.locations[1:]:
        shown = ", ".join(blocks.link(other.url, other.label) for other in others[:MAX_OTHER_SITES])
        more = len(others) - MAX_OTHER_SITES
        text += f" · also in {shown}" + (f" and {more} more" if more > 0 else "")
    return blocks.small(text, SOURCE_BLOCK)


def _summary(diagnosis: Diagnosis) -> Iterator[Json | None]:
    findings = diagnosis.findings
    yield blocks.section(f"*{len(findings)} distinct errors*, the one that matters now first")
    for number, finding in enumerate(findings[:MAX_LISTED_ERRORS], 1):
        yield blocks.literal(wording.headline(finding, 90), label=f"{number}.")
        yield blocks.quiet(wording.occurrences(finding))
    if unlisted := len(findings[MAX_LISTED_ERRORS:]):
        yield blocks.small(f"… and {unlisted} more; `rwbot explain --file` lists them all.")
    yield blocks.divider()


def _context(diagnosis: Diagnosis, is_summary: bool) -> str:
    finding = diagnosis.findings[0]
    repeats = (
        wording.occurrences(finding)
        if (finding.count > 1 or finding.over_for) and not is_summary
        else ""
    )
    facts = filter(None, [wording.context(finding), wording.captured(finding), repeats])
    return "\n".join(filter(None, [" · ".join(facts), *wording.cautions(diagnosis)]))


def _earlier(earlier: Earlier | None) -> Iterator[Json]:
    if earlier:
        name = blocks.link(earlier.url, earlier.title) if earlier.url else escape(earlier.title)
        how = "; ".join(earlier.connections) or "I know of no link between them"
        yield blocks.section(
            f"*Earlier in this thread*  {name}\n{escape(how[0].upper() + how[1:])}."
        )


def note_blocks(notes: list[Note], lead: str = "What fixed it for") -> Iterator[Json]:
    for note in notes:
        day = f"{datetime.fromtimestamp(note.written_at, UTC):%Y-%m-%d}"
        text = f"{lead} {note.author_name} on {day}:\n{note.text}"
        edit = blocks.button("Edit", Action.EDIT_NOTE, str(note.id))
        yield {"type": "section", "text": blocks.plain_text(text), "accessory": edit}


def _meaning(record: Record) -> Iterator[Json]:
    yield blocks.section(f"*Meaning*  {escape(shorten(record.meaning, MAX_PROSE))}")
    yield blocks.section(f"*Trigger*  {escape(shorten(record.trigger, MAX_PROSE))}")


def _unwritten(finding: Finding) -> Iterator[Json | None]:
    function = finding.location.function if finding.location else ""
    excerpt = finding.excerpt
    said = "I have no written answer for this one."
    if excerpt:
        said += " This is the code that raises it" + (f", in `{function}`:" if function else ":")
    yield blocks.section(escape(said))
    yield blocks.code(excerpt)
    if (outer := finding.written_outer) and outer.record:
        about = f"“{wording.title(outer)}”: {shorten(outer.record.meaning, MAX_PROSE)}"
        yield blocks.section(f"*Around it*  {escape(about)}")
    family = finding.family
    search = blocks.link(wording.tracker_url(finding.entry), "Search RisingWave's tracker")
    yield blocks.section(
        f"*General advice* ({family.title.lower()})  {escape(family.advice)}\n{search}"
    )


def _row_check(answer: Answer) -> Json | None:
    if answer.row_check is None:
        return None
    links = [blocks.link(p.link.url, p.link.label) for p in answer.row_check.problems[:1]]
    said = [escape(row_check_words(answer)), *links]
    return blocks.section("*The logged state row*  " + " ".join(said))


def seen_before(recalled: Recalled) -> Json | None:
    if not recalled.times_seen:
        return None
    day = f"{datetime.fromtimestamp(recalled.last_seen_at, UTC):%Y-%m-%d}"
    latest = blocks.link(recalled.last_seen_url, day) if recalled.last_seen_url else day
    lead = (
        "This message, with any cause, was seen before" if recalled.is_any_cause else "Seen before"
    )
    return blocks.small(f"{lead}: {counted(recalled.times_seen, 'time')}, last on {latest}")


def _buttons(
    diagnosis: Diagnosis, related: int, thread_ts: str | None, private: bool
) -> Json | None:
    finding = diagnosis.findings[0]
    ref = ErrorRef.to(finding, thread_ts)
    value = ref.pack()
    confirm = {
        "title": blocks.plain_text("Withdraw this card?"),
        "text": blocks.plain_text("It is removed, and listed as a wrong match to be mended."),
        "confirm": blocks.plain_text("Withdraw"),
        "deny": blocks.plain_text("Keep"),
    }
    share = ref.with_quotes(diagnosis.findings[:MAX_LISTED_ERRORS]).pack()
    return blocks.buttons(
        [
            blocks.button("Share", Action.SHARE_ERROR, share, style="primary") if private else None,
            blocks.button("Details", Action.DETAILS, value),
            blocks.button(f"Related ({related})", Action.RELATED, value) if related else None,
            blocks.button("Check a state row", Action.CHECK_STATE, value)
            if is_about_state(finding)
            else None,
            blocks.button("This fixed it", Action.ADD_NOTE, value),
            blocks.button("Wrong match", Action.WRONG_MATCH, value, confirm=confirm),
        ]
    )
