"""The parts of a paste that a finding quotes: values, the chain, and the last words."""

import re

from bot import secrets
from bot.catalog import template
from bot.diagnose import causes
from bot.diagnose.chains import Chain
from bot.diagnose.exact import Match
from bot.diagnose.model import Unknown
from bot.text import shorten

MAX_VALUE_CHARS = 100
MAX_LINK_CHARS = 70
MAX_DETAIL_CHARS = 300
MIN_NEWS_CHARS = 30

_LOG_FIELD = re.compile(r" (?!err(?:or)?=)[a-z_.]{2,30}=")
_NUMBER = re.compile(r" ?\d+(?=[,.:;)\"]? |[.\"]?$)")
_NAME_BEFORE_CHAT = re.compile(r" ?[\w.]+?(?=[.?!] +[A-Z]|[*~?]+(?: |$))")
_LEADING_VALUE = re.compile(r"[^\n:=]{0,60}\Z")
_ERROR_FIELD = re.compile(r"\berr(?:or)?=")
_CHAIN_GOES_ON = re.compile(r"[\"'`.]*[:\n]")
_NAMES_A_SECRET = re.compile(r"(?:password|passphrase|token|api.key|private.key)\W*$", re.I)
# A state row holds the customer's keys.
_STATE_ROW = re.compile(r"OwnedRow\(.*")


def values(chain: Chain) -> list[str]:
    root, body = chain.root, chain.body
    assert root
    pieces, names = template.split(root.entry.template)
    found = [""] * len(names)
    if root.near:
        for slot, (start, end) in root.near_values.items():
            found[slot] = _value(chain, pieces[slot], start, end).strip(" :,.()[]")
        return [_tidy(value.strip(template.QUOTES + " "), MAX_VALUE_CHARS) for value in found]
    if root.slots[0] > 0:
        floor = max([chain.start, *(m.end for m in chain.outer if m.end <= root.start)])
        leading = _LEADING_VALUE.search(body.text, max(floor, root.start - 60), root.start)
        found[root.slots[0] - 1] = body.quote(leading.start() if leading else floor, root.start)
    ends = [start for start, _ in root.spans[1:]] + [_end_of_last_value(chain, root)]
    for slot, (_, start), end in zip(root.slots, root.spans, ends, strict=True):
        if slot < len(found):
            found[slot] = _value(chain, pieces[slot], start, end)
    # Matching ignores quotes, so the values of `{kind} "{name}"` have come as one.
    for slot in range(1, len(found)):
        if slot not in root.slots and pieces[slot] and not found[slot]:
            found[slot - 1], _, found[slot] = found[slot - 1].partition(pieces[slot])
    return [_tidy(value.strip(template.QUOTES + " :"), MAX_VALUE_CHARS) for value in found]


def outer_messages(chain: Chain) -> list[str]:
    links = (_tidy(_own_words(chain, match), MAX_LINK_CHARS) for match in chain.outer)
    return list(dict.fromkeys(links))


def first_line(chain: Chain) -> str:
    return _tidy(chain.body.quote(chain.start, chain.body.line_end(chain.start)), MAX_DETAIL_CHARS)


def unknown(chain: Chain) -> Unknown:
    outer, said = [], first_line(chain)
    if chain.matches and not chain.body.panic:
        start = max(match.spans[0][1] for match in chain.matches)
        outer, said = outer_messages(chain), _last_words(chain, start)
    return Unknown(outer, said, causes.key_of(said))


def detail(chain: Chain) -> str:
    """What the paste says after the root's own words, which is often a third party's message."""
    root, body = chain.root, chain.body
    assert root
    if root.entry.third_party:
        start = max([chain.start, *(m.end for m in chain.outer if m.end <= root.start)])
        a_word_back = body.text.rfind(" ", 0, max(0, root.start - MAX_DETAIL_CHARS // 3))
        start = max(start, body.text.rfind("\n", 0, root.start), a_word_back)
        said = body.quote(start, body.line_end(root.end)).lstrip(": ")
        adds_little = len(said) < root.end - root.start + MIN_NEWS_CHARS
        return "" if adds_little else _tidy(said, MAX_DETAIL_CHARS)
    pieces, names = template.split(root.entry.template)
    start = root.end
    if names and not root.near and root.slots[-1] < len(names):
        if _NAMES_A_SECRET.search(pieces[root.slots[-1]]):
            return ""
        end = _end_of_last_value(chain, root)
        start = start if end - start > MAX_VALUE_CHARS else end
    ends_in_a_value = bool(names) and not pieces[-1].strip(template.QUOTES)
    rest = body.text[start : chain.end]
    if field := _ERROR_FIELD.search(rest):
        start += field.end()
    elif not (start == root.end and ends_in_a_value):
        goes_on = _CHAIN_GOES_ON.match(rest)
        if not goes_on or (goes_on[0].endswith("\n") and not body.has_causes):
            return ""
    return _last_words(chain, start)


def _last_words(chain: Chain, start: int) -> str:
    body, end = chain.body, chain.end
    if body.has_causes:
        start = max(start, body.text.rfind("\n", start, end - 1))
    said = body.quote(start, end).lstrip(":.\"'` ").removeprefix("error=")
    return _tidy(said, MAX_DETAIL_CHARS)


def _value(chain: Chain, piece_before: str, start: int, end: int) -> str:
    is_secret = _NAMES_A_SECRET.search(piece_before) and "expect" not in piece_before
    return secrets.MASK if is_secret else chain.body.quote(start, end)


def _end_of_last_value(chain: Chain, root: Match) -> int:
    text = chain.body.text
    start = root.end + (text[root.end : root.end + 1] == "\n")
    end = chain.body.line_end(start)
    if (first := text[start:end].lstrip()[:1]) and first in template.QUOTES:
        opening = text.index(first, start)
        if template.split(root.entry.template)[0][root.slots[-1]].endswith(first):
            closing = text.find(first, opening + 1, end)
            return closing + 1 if closing > 0 else end
    # A number ends where it ends, whatever chat or punctuation follows.
    if number := _NUMBER.match(text, start, end):
        return number.end()
    if name := _NAME_BEFORE_CHAT.match(text, start, end):
        return name.end()
    field = _LOG_FIELD.search(text, start, end) or _ERROR_FIELD.search(text, start, end)
    return field.start() if field else end


def _own_words(chain: Chain, match: Match) -> str:
    """An outer message without long values, which may be SQL."""
    end = match.end if match.end - match.start <= MAX_LINK_CHARS else match.spans[0][1]
    if "{}: {}" in template.unnamed(match.entry.template):
        end = match.spans[0][1]
    return chain.body.quote(match.start, end).rstrip(": ")


def _tidy(text: str, limit: int) -> str:
    return shorten(_STATE_ROW.sub("OwnedRow(…)", text), limit)
