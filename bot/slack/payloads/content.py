"""All the text of a Slack message: typed, or in attachments, blocks and tables."""

import csv
import io
from collections.abc import Iterator

from bot.slack.blocks import Json
from bot.text import encodable, from_slack

MAX_CHARS = 200_000


def text_of(message: Json) -> str:
    typed = from_slack(message.get("text") or "")
    # A person's blocks repeat their text, but a bot's text may be only a title for its blocks.
    has_twin = bool(typed.strip()) and not message.get("bot_id")
    parts = [
        typed,
        *(
            _block(block)
            for block in message.get("blocks") or []
            if not (has_twin and block.get("type") == "rich_text")
        ),
        *(
            part
            for attachment in filter(_is_said, message.get("attachments") or [])
            for part in _attachment(attachment)
        ),
    ]
    # An email to a channel is an HTML file, whose text Slack gives beside it.
    parts += [file.get("plain_text") or "" for file in _attached_files(message)]
    distinct = {" ".join(part.replace("```", " ").split()): part for part in parts if part.strip()}
    return encodable("\n".join(distinct.values())[:MAX_CHARS])


def files_of(message: Json) -> list[Json]:
    """Its own, and those of the messages that it forwards or links to."""
    return [file for file in _attached_files(message) if not file.get("plain_text")]


def _attached_files(message: Json) -> list[Json]:
    holders = [message, *filter(_is_said, message.get("attachments") or [])]
    return [file for holder in holders for file in holder.get("files") or []]


def _is_said(attachment: Json) -> bool:
    """A web page's preview is not something that the sender said. A Slack message is."""
    is_preview = attachment.get("from_url") or attachment.get("original_url")
    return bool(attachment.get("is_share") or attachment.get("is_msg_unfurl") or not is_preview)


def _attachment(attachment: Json) -> Iterator[str]:
    fields = [
        f"{f.get('title') or ''}: {f.get('value') or ''}" for f in attachment.get("fields") or []
    ]
    blocks = list(attachment.get("blocks") or [])
    for quoted in attachment.get("message_blocks") or []:
        blocks += (quoted.get("message") or {}).get("blocks") or []
    body = attachment.get("text") or ("" if fields or blocks else attachment.get("fallback"))
    for text in (attachment.get("pretext"), attachment.get("title"), body, *fields):
        yield from_slack(text or "")
    yield from map(_block, blocks)


def _block(block: Json) -> str:
    match block.get("type"):
        case "table":
            table = io.StringIO()
            rows = (
                [_inline(cell or {}).strip("\n") for cell in row] for row in block.get("rows") or []
            )
            csv.writer(table, delimiter="\t", lineterminator="\n").writerows(rows)
            return table.getvalue()
        case "rich_text":
            return _inline(block)
        case "markdown":
            return str(block.get("text") or "")
        case "carousel":
            return "\n".join(map(_block, block.get("elements") or []))
        case "section" | "header" | "context" | "alert" | "card":
            texts = [
                *map(block.get, ("title", "subtitle", "text", "body", "subtext")),
                *(block.get("fields") or []),
                *(block.get("elements") or []),
            ]
            return "\n".join(from_slack(text["text"]) for text in texts if text and "text" in text)
    return ""


def _inline(element: Json) -> str:
    kind = element.get("type") or ""
    if kind.startswith("rich_text"):
        inner = "".join(map(_inline, element.get("elements") or []))
        return inner if kind in ("rich_text", "rich_text_list") else inner + "\n"
    if kind == "emoji":
        # `file.rs:100:5` is not meant as an emoji.
        return f":{element.get('name')}:"
    return str(element.get("text") or element.get("url") or element.get("value") or "")
