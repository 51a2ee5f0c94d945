"""Cards that list errors, and help."""

from collections.abc import Sequence

from bot.answer import Answer
from bot.diagnose.model import Finding
from bot.present import wording
from bot.present.buttons import Action, Button, PlaybookRef, open_button
from bot.present.memory import FixNote
from bot.present.sections import (
    Card,
    Pasted,
    Section,
    Strong,
    aside,
    buttons,
    card,
    notice,
    paragraph,
    quote,
)

MAX_RELATED = 10

_HELP = (
    "Paste a RisingWave error or upload a log, and I explain it. With no error, mention me and say "
    "what is wrong. `/rw-error` does either privately, and `/rw-check` checks a dump of backfill "
    "state rows. `/rw-status` asks the cluster, if I was given one.\n"
    "In a thread, mention me with `why`, `what do I do`, `that didn't work`, `will we lose data`, "
    "`is this a known bug`, `source`, `related`, `check`, `summary` or `we run v2.5.3`."
)


def help_card(release: str, lead: str = "", kind: str = "help") -> Card:
    said = paragraph(f"{lead} {_HELP}".strip())
    return card(kind, "How to use rwbot", said, buttons(_playbooks_button(release)))


def no_playbook_card(release: str) -> Card:
    said = "I don't know this one. Paste the error if there is one, or pick the nearest symptom."
    return card("unanswered", said, paragraph(said), buttons(_playbooks_button(release)))


def _playbooks_button(release: str) -> Button:
    return Button("List the playbooks", Action.LIST_PLAYBOOKS, PlaybookRef(release=release))


def unknown_card(answer: Answer, is_keywords: bool = False) -> Card:
    diagnosis, said = answer.diagnosis, "I don't know this one."
    unknown, release = diagnosis.first_unknown, diagnosis.release
    choices = [choice(finding, "", release) for finding in answer.suggestions]
    if choices and is_keywords and not unknown:
        return card("search", "Matching errors", paragraph("These errors match:"), *choices)
    unindexed = (
        f"{release} is not indexed, so I may not know all its messages: `rwbot index {release}`."
    )
    return card(
        "unknown",
        said,
        paragraph(said),
        quote(unknown.innermost) if unknown else None,
        aside(Pasted(f"Reported under: {' › '.join(unknown.chain)}"))
        if unknown and unknown.chain
        else None,
        paragraph("These are the nearest I have:") if choices else None,
        *choices,
        None if diagnosis.is_indexed else aside(unindexed),
        aside("That was read from a picture, so its text may do better.")
        if answer.is_from_picture
        else None,
        aside(Pasted(" ".join(diagnosis.unread))),
        None if unknown else buttons(_playbooks_button(release)),
    )


def unreadable_card(refusals: Sequence[str]) -> Card:
    return card("unreadable", "I could not read the file.", paragraph(Pasted("\n".join(refusals))))


def related_card(
    finding: Finding, related: list[tuple[Finding, str]], release: str, in_thread: bool = True
) -> Card:
    title = finding.entry.title
    if not related:
        return notice("related", f"I know of no errors related to “{title}”.")
    choices = [choice(other, how, release, in_thread) for other, how in related[:MAX_RELATED]]
    return card("related", f"Related to {title}", paragraph(title, label="Related to"), *choices)


def withdrawn_card(candidates: list[Finding], release: str, in_thread: bool) -> Card:
    said = "Thanks. I withdrew the card and noted the wrong match."
    choices = (choice(finding, "", release, in_thread) for finding in candidates)
    return card(
        "withdrawn", said, paragraph(said, " Is it one of these?" * bool(candidates)), *choices
    )


def with_notes(listed: Card, notes: list[tuple[str, Button, FixNote]]) -> Card:
    """A look-up's result, after the fix notes that have its keywords."""
    if not notes:
        return listed
    found = (
        paragraph(
            Pasted(f"{title}\n{note.author}, {wording.day(note.written_at)}: {note.text}"),
            button=button,
        )
        for title, button, note in notes
    )
    rest = listed.sections if listed.kind in ("search", "playbooks") else ()
    return card(
        "search", "Matching fix notes", paragraph(Strong("Your team's fix notes")), *found, *rest
    )


def choice(finding: Finding, how: str, release: str, in_thread: bool = False) -> Section | None:
    remark = how or wording.context(finding)
    said = Pasted(wording.headline(finding, 120) + (f" ({remark})" if remark else ""))
    return paragraph(said, button=open_button(finding, release, in_thread=in_thread))
