"""Plain text out of bytes and out of Slack's markup."""

import re
from collections.abc import Iterable

import webencodings

_SLACK_LINK = re.compile(r"<((?:[a-z][a-z\d+.-]{0,30}://|mailto:|tel:)[^\s<>|]*)(?:\|([^<>\n]*))?>")
_SLACK_MENTION = re.compile(r"<(?:[@#][A-Z][A-Z0-9]+|![a-z][\w^]*)(?:\|[^<>\n]*)?>")


def decode(data: bytes) -> str:
    text: str = webencodings.decode(data, webencodings.UTF8)[0]
    return text


def encodable(text: str) -> str:
    """JSON, and a sender that cuts an emoji in two, can leave half of a character."""
    return text.encode(errors="replace").decode()


def from_slack(text: str) -> str:
    """What was typed, given what Slack made of it: mentions go, links and entities are undone."""
    if "<" in text:
        text = _SLACK_LINK.sub(lambda link: link[2] or link[1], _SLACK_MENTION.sub("", text))
    if "&" in text:
        text = text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
    return text


def first_few(items: Iterable[str], limit: int = 5) -> str:
    every = list(items)
    more = [f"and {len(every) - limit:,} more"] if len(every) > limit else []
    return ", ".join(every[:limit] + more)


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
