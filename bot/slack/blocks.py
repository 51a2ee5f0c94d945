"""Block Kit's pieces, within Slack's limits.

Text from a paste goes only into `plain_text` and `run`, where Slack parses nothing. Our own
prose and records' go through `escape` into `mrkdwn`, which never links a bare name or URL.
"""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from bot.text import shorten

Json = dict[str, Any]

MAX_TEXT = 2900
MAX_BUTTON_VALUE = 2000
MAX_BLOCKS = 45
MAX_VIEW_BLOCKS = 95
MAX_VIEW_CHARS = 40_000
# Slack's own limit is undocumented, and has been met from 11,300.
MAX_MESSAGE_CHARS = 9500
MAX_FALLBACK = 3900

_LOOKS_LIVE = re.compile(r"<(?=[!@#]|[a-z]+:)|@(?=(?:here|channel|everyone)\b)")
_CUT_MARKUP = re.compile(r"(?:&\w*|<[^>]*)$")
_LINK = re.compile(r"<(https?://[^|>]+)\|[^>]*>")


@dataclass(frozen=True)
class Post:
    # For metrics.
    kind: str
    # For notifications. It holds nothing from a paste.
    text: str
    blocks: list[Json]

    def plain(self) -> str:
        """The card without its blocks, for when Slack refuses them."""
        texts = (block["text"] for block in self.blocks if block["type"] == "section")
        lines = (t["text"] if t["type"] == "mrkdwn" else escape(t["text"]) for t in texts)
        links = _LINK.finditer(json.dumps([b for b in self.blocks if b["type"] == "context"]))
        return _clipped("\n".join([self.text, *lines, *(link[0] for link in links)]), MAX_FALLBACK)


def post(kind: str, text: str, blocks: Iterable[Json | None]) -> Post:
    fitted = _fitted(blocks, MAX_BLOCKS, MAX_MESSAGE_CHARS)
    return Post(kind, _clipped(escape(inert(text)), 300), fitted)


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def inert(text: str) -> str:
    """Invisibly breaks what is shaped like a ping or a link, should it be parsed after all."""
    return _LOOKS_LIVE.sub("\\g<0>\u2060", text).replace("\0", "")


def link(url: str, label: str) -> str:
    return f"<{escape(url)}|{escape(label).replace('|', '¦')}>"


def date(seconds: float, form: str, fallback: str) -> str:
    """A time that each reader sees in their own zone."""
    return f"<!date^{int(seconds)}^{form}|{fallback}>"


def fenced(text: str) -> str:
    return f"```{escape(text).replace('```', '` ` `')}```"


def mrkdwn(text: str) -> Json:
    return {"type": "mrkdwn", "text": _clipped(text, MAX_TEXT), "verbatim": True}


def plain_text(text: str, limit: int = MAX_TEXT) -> Json:
    return {"type": "plain_text", "text": shorten(inert(text), limit), "emoji": False}


def section(text: str, accessory: Json | None = None) -> Json:
    block = {"type": "section", "text": mrkdwn(text)}
    return block | {"accessory": accessory} if accessory else block


def small(text: str, block_id: str | None = None) -> Json:
    block = {"type": "context", "elements": [mrkdwn(text)]}
    return block | {"block_id": block_id} if block_id else block


def button(label: str, action: str, value: str, **extra: Any) -> Json:
    return {
        "type": "button",
        "text": plain_text(label, 75),
        "action_id": action,
        "value": value,
    } | extra


def modal(title: str, blocks: Iterable[Json | None], **extra: Any) -> Json:
    present = _fitted(blocks, MAX_VIEW_BLOCKS, MAX_VIEW_CHARS)
    close = plain_text("Cancel" if "submit" in extra else "Close")
    return {
        "type": "modal",
        "title": plain_text(title, 24),
        "close": close,
        "blocks": present,
    } | extra


def field(block_id: str, label: str, element: Json, hint: str = "", optional: bool = False) -> Json:
    block = {
        "type": "input",
        "block_id": block_id,
        "label": plain_text(label),
        "element": element | {"action_id": block_id},
        "optional": optional,
    }
    return block | {"hint": plain_text(hint)} if hint else block


def _fitted(blocks: Iterable[Json | None], max_blocks: int, max_chars: int) -> list[Json]:
    """If need be, the longest blocks give way to a word that says so."""
    kept = [block for block in blocks if block]
    whole = len(kept)
    while len(kept) > max_blocks or len(json.dumps(kept, ensure_ascii=False)) > max_chars:
        spare = [b for b in kept[1:] if b["type"] != "actions" and "block_id" not in b]
        if not spare:
            break
        # The last of a list goes before a step does.
        listed = [block for block in spare if "accessory" in block]
        kept.remove(
            listed[-1]
            if listed[1:]
            else max(reversed(spare), key=lambda block: len(json.dumps(block)))
        )
    if len(kept) < whole:
        kept.insert(len(kept) - (kept[-1]["type"] == "actions"), small("Shortened to fit Slack."))
    return kept


def run(text: str, bold: bool = False) -> Json:
    run = {"type": "text", "text": shorten(inert(text), MAX_TEXT)}
    return run | {"style": {"bold": True}} if bold else run


def rich(kind: str, elements: list[Json]) -> Json:
    return {"type": "rich_text", "elements": [{"type": f"rich_text_{kind}", "elements": elements}]}


def _clipped(escaped: str, limit: int) -> str:
    return escaped if len(escaped) <= limit else _CUT_MARKUP.sub("", escaped[: limit - 1]) + "…"
