"""An entry's own words, apart from log headers, spans, hints, echoed SQL and backtraces."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

from bot import secrets
from bot.diagnose.cleaning import unescape

MAX_CAUSES = 20

_TARGET = re.compile(
    r"(?<![^ :])((?:risingwave\w*+|pgwire|rw_event_logs|log::export)(?:::\w++)*+|librdkafka): "
)
_OTHER_TARGET = re.compile(r"(?:[A-Z]{4} {1,30}(?:rw-[\w-]++ )?|\}: )([a-z_\d]++(?:::\w++)++): ")
_JSON_FIELD = re.compile(r'"(message|msg|error|err|target)" ?: ?"((?:[^"\\]|\\.)*+)')

_RUST_FILE = r"((?<![\w./-])[\w./-]{1,300}\.rs):(\d{1,6})(?::\d+)?"
_PANIC = re.compile(rf"panicked at {_RUST_FILE}:?|\A\s*{_RUST_FILE}:?[ \t]*\n")
_OLD_PANIC = re.compile(rf"panicked at '(?:(.*?)', {_RUST_FILE})?", re.DOTALL)
_OLD_PANIC_WITHOUT_HEADER = re.compile(rf"\A'(.{{1,500}}?)', {_RUST_FILE}", re.DOTALL)
_THREAD = re.compile(r"thread '([^'\n]{1,80})'")

_FRAME = re.compile(
    r"\d+: +(?:0x[0-9a-f]+ |<|[\w$]++(?:::[\w<{]|$)(?!.*: ))|at \S+(?:[:(]\S*\d|\(\w)|- \w+::"
    r"|\S+\.rs:\d[\d:]*$|(?:stack )?backtrace\b.{0,40}:$|\.\.\.|File \".*\", line \d",
    re.IGNORECASE,
)
_ECHO = re.compile(
    r"LINE \d+:|\^\.?$|\w+[=-][>#] |-+(?: \| -+)*$|note: run with|(?:left|right): "
    r"|(?i:select|create|insert|alter|drop|update|delete|with|set) .*;$"
)
# Each branch opens with a letter, which lets the search skip ahead.
_ADVICE = re.compile(
    r"H(?<!\wH)INT:|H(?<!.H)int:|h(?<!.h)int:|No tracking issue yet|Tracking issue: "
    r"|This is a bug\. We|S(?<!.S)ee also:|\(SQLSTATE \w+\)|b(?<!\wb)acktrace(?:=| of `)"
)
_CAUSED_BY = re.compile(r"Caused by(?: these errors? \(recent errors listed first\))?:")
_ITALICS = re.compile(r"(?<!\S)_([A-Za-z]+ .{1,300}?[^\s_])_(?!\S)")
_NUMBERED = re.compile(r"\d{1,2}: ")


@dataclass(frozen=True)
class Panic:
    path: str | None
    line: int | None
    thread: str | None


@dataclass
class Body:
    """`text` is for showing; `folded`, without case, quotes or line ends, is for matching."""

    text: str
    # The whole entry, with all that is left out of `text`.
    raw: str = ""
    # "ERROR" or "WARN" for a log entry.
    level: str | None = None
    # The log line above it.
    previous: str = ""
    # What the rest of the paste shows to be secret.
    known_secrets: frozenset[str] = frozenset()
    # Where in `text` a line starts that does not continue the chain of causes before it.
    breaks: list[int] = field(default_factory=list)
    # True if it lists causes, one to a line.
    has_causes: bool = False
    module: str = ""
    frames: list[str] = field(default_factory=list)
    panic: Panic | None = None

    @cached_property
    def folded(self) -> str:
        # The dotted capital I is the one letter that lower-casing makes longer.
        return "".join(self._between_quotes).replace("\n", " ").replace("İ", "i").lower()

    def start_of(self, folded_start: int) -> int:
        return folded_start + bisect_right(self._quotes, folded_start)

    def end_of(self, folded_end: int) -> int:
        return folded_end + bisect_left(self._quotes, folded_end)

    def folded_position(self, position: int) -> int:
        return position - bisect_left(self._quote_positions, position)

    def line_end(self, position: int) -> int:
        end = self.text.find("\n", position)
        return len(self.text) if end < 0 else end

    def quote(self, start: int, end: int) -> str:
        """Part of the text, fit to show. Secrets are found in the whole, where their names are."""
        return secrets.hide_lengths(self._masked[start:end]).replace("\n", " ").strip()

    @cached_property
    def _masked(self) -> str:
        return secrets.mask_keeping_length(self.text, self.known_secrets)

    @cached_property
    def _between_quotes(self) -> list[str]:
        return self.text.replace("'", '"').replace("`", '"').split('"')

    @cached_property
    def _quote_positions(self) -> list[int]:
        return [position + n for n, position in enumerate(self._quotes)]

    @cached_property
    def _quotes(self) -> list[int]:
        """Where in `folded` each quote was taken out."""
        return list(accumulate(map(len, self._between_quotes[:-1])))


def read_body(entry: str, level: str | None, previous: str, known_secrets: frozenset[str]) -> Body:
    text, module = _without_header(entry) if level else (entry, "")
    text, panic = _without_panic_header(unescape(text))

    body = Body(
        "",
        entry,
        level and ("ERROR" if level in ("ERROR", "FATAL") else "WARN"),
        previous,
        known_secrets,
        module=module,
        panic=panic,
    )
    parts: list[str] = []
    size, margin, continues, in_advice = 0, 0, True, False
    for raw in _CAUSED_BY.sub("\n\0\n", _one_cause_to_a_line(text)).split("\n"):
        line = " ".join(raw.split())
        if line[:1] == "_" or " _" in line:
            line = _ITALICS.sub(r"\1", line)
        if line == "\0":
            continues, in_advice, body.has_causes = True, False, True
        elif _FRAME.match(line) and not (continues and line[-1].isalpha() and "::" not in line):
            body.frames.append(line)
        elif line and not _ECHO.match(line):
            if number := _NUMBERED.match(line):
                line, continues, in_advice = line[number.end() :], True, False
                body.has_causes = True
                # In a list, "Sink error: ..." has lost its colon.
                if parts and not parts[-1].endswith(":"):
                    parts[-1] += ":"
                    size += 1
            was_advice, in_advice = in_advice, False
            if advice := _ADVICE.search(line):
                line, in_advice = line[: advice.start()].rstrip(), advice[0].lower() == "hint:"
            # A hint's second line reads as a sentence; an error's has a wrapper or is indented.
            if not line or (was_advice and ": " not in line):
                continue
            indent = len(raw) - len(raw.lstrip())
            if not (continues or indent > margin or line.startswith("error=")):
                body.breaks.append(size)
                margin = indent
            elif not parts:
                margin = indent
            parts.append(line)
            size += len(line) + 1
            continues = line.endswith(":")
    body.text = "\n".join(parts)
    return body


def _one_cause_to_a_line(text: str) -> str:
    """Drivers and chat clients join a list of causes into one line."""
    position = text.find("listed first): 1: ")
    for number in range(2, MAX_CAUSES):
        if position < 0 or (position := text.find(f" {number}: ", position)) < 0:
            break
        text = f"{text[:position]}\n{text[position + 1 :]}"
    return text


def module_of(entry: str) -> str:
    return _without_header(entry)[1]


def _without_header(entry: str) -> tuple[str, str]:
    """A log entry's message with its fields, and the module that wrote it."""
    first, newline, rest = entry.partition("\n")
    fields: dict[str, str] = {}
    if '"level' in first or '"severity' in first:
        for name, value in _JSON_FIELD.findall(first.partition('"span')[0] + first[-200:]):
            fields.setdefault(name, value)
    if said := [fields[name] for name in ("message", "msg", "error", "err") if name in fields]:
        return " error=".join(said) + newline + rest, fields.get("target", "")
    # Spans, which may quote SQL over several lines, come before the module.
    targets = [_TARGET.search(entry if "sql=" in first else first), _OTHER_TARGET.search(first)]
    target = min(filter(None, targets), key=lambda found: found.end(), default=None)
    return (entry[target.end() :], target[1]) if target else (entry, "")


def _without_panic_header(text: str) -> tuple[str, Panic | None]:
    if "panicked at" not in text and ".rs:" not in text:
        return text, None
    named = _THREAD.search(text)
    thread = named[1] if named else None
    if old := _OLD_PANIC.search(text) or _OLD_PANIC_WITHOUT_HEADER.match(text):
        message = text[old.end() :] if old[1] is None else old[1] + text[old.end() :]
        return message, Panic(old[2], int(old[3]) if old[3] else None, thread)
    if (new := _PANIC.search(text)) and (new[1] or not _FRAME.match(text[new.end() :].lstrip())):
        return text[new.end() :], Panic(new[1] or new[3], int(new[2] or new[4]), thread)
    return text, None
