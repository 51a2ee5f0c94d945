"""Await-tree dumps, read a line at a time: risectl's, the dashboard's and meta's JSON."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any, NamedTuple

import ijson

from bot.reading.exports.documents import JSON_FAULTS, SAMPLE_CHARS, parsed, split_lines
from bot.reading.lines import level_of
from bot.reading.outputs.ddl import job_name

# RisingWave marks a span with `!!!` from this age on, unless it is meant to last.
SLOW_SECONDS = 10
# Real trees have a few dozen spans, or one for each of a merge's inputs.
MAX_SPANS = 20_000

_SIGNS = re.compile(
    r"""
      Epoch[ ](?:\d++|<initial>)(?:[ ]\[(?:!!![ ])?[\d.]++\w++\]|\\?",)  # Epoch 83 [!!! 12.0s]
    | ---[ ](?:Actor[ ]Traces|Stack[ ]Trace[ ]Errors)[ ]---
    | Await-Tree[ ]Dump[ ]of[ ]
    """,
    re.VERBOSE,
)
_RESPONSE = re.compile(r'\{\s*+"(?:actorTraces|actor_traces)"\s*+:')
_HEADING = re.compile(
    r"""
      ---[ ](?P<section>[A-Z][\w ]{1,40})[ ]---                   # --- RPC Traces ---
    | (?:>>[ ]|\[)(?P<actor>Actor)[ ]\d++\]?$                     # >> Actor 7, or [Actor 7]
    | \[(?P<entry>RPC|Compaction|BarrierWorkerState|Barrier|JVM)[ ]
    | Await-Tree[ ]Dump[ ]of[ ]
    """,
    re.VERBOSE,
)
_ROOT = re.compile(r"Actor (\d{1,10}): [`']?([^`']{0,1000})")
_AGE = re.compile(r"(!!! )?(\d{1,12}(?:\.\d++)?)(s|ms|µs|μs|us|ns)\](?: *+<== current)?")
_UNITS = {"s": 1, "ms": 1e-3, "µs": 1e-6, "μs": 1e-6, "us": 1e-6, "ns": 1e-9}
_REMAINING = re.compile(r"Remaining actors: \[([\d, ]*+)")
_HEADINGS_IN_JSON = {
    "actortraces": "[Actor {}]",
    "inflightbarriertraces": "[Barrier {}]",
    "barrierworkerstate": "[BarrierWorkerState (Worker {})]",
    "nodeerrors": "--- Stack Trace Errors ---\n>> Worker {}",
}


@dataclass(slots=True)
class Span:
    name: str
    seconds: float
    is_slow: bool
    children: list["Span"]


class Tree(NamedTuple):
    # 0 if the paste starts below the root.
    actor: int
    job: str
    # What the root awaits: an `Epoch`. Detached spans are left out, since nothing awaits them.
    spans: list[Span]


class Upload(NamedTuple):
    """A checkpoint that every actor has passed, and that storage is slow to write out."""

    seconds: float


class Remaining(NamedTuple):
    """The actors that a worker's oldest barrier has yet to pass."""

    actors: list[int]


class Gap(NamedTuple):
    """A part of the dump that is missing. With no worker, it is one that could not be read."""

    worker: str = ""


Part = Tree | Upload | Remaining | Gap


def is_dump(head: str) -> bool:
    sample = head[:SAMPLE_CHARS]
    has_a_word = "Epoch " in sample or "Trace" in sample or "Await-Tree" in sample
    return has_a_word and bool(_SIGNS.search(sample))


def dump_lines(head: str, rest: Iterable[str]) -> Iterator[str]:
    if start := _RESPONSE.search(head, 0, SAMPLE_CHARS):
        document = chain([head[start.start() :]], rest)
        return chain(split_lines([head[: start.start()]]), _lines_of_response(document))
    return split_lines(chain([head], rest))


def read_dump(lines: Iterable[str]) -> Iterator[Part | str]:
    """The dump's parts, and any line that is no part of it."""
    tree: _TextTree | None = None
    # Where in the dump we are. It is empty among the actors, and outside the dump.
    section = ""
    wants_remaining = True
    for line in lines:
        if tree and tree.take(line):
            continue
        if tree:
            yield tree.tree
            tree = None
        text = line.strip().strip("`")
        if heading := _HEADING.match(text):
            section = heading["section"] or heading["entry"] or ""
            section, wants_remaining = "" if section == "Actor Traces" else section, True
        elif section and not (line.startswith("```") or level_of(line[:200])):
            wants_remaining |= "--- Partial Group" in text or text.startswith(">> Worker")
            if wants_remaining and (remaining := _REMAINING.search(text)):
                wants_remaining = False
                yield Remaining(list(map(int, re.findall(r"\d{1,10}", remaining[1]))))
            elif section == "Stack Trace Errors" and text.startswith(">> Worker "):
                yield Gap(text.split()[2][:10])
            elif text.startswith("sync_epoch") and (span := _span_in(text)) and span.is_slow:
                yield Upload(span.seconds)
        elif text.startswith('{"current":'):
            yield _json_tree(text)
        elif not (tree := _TextTree.starting_at(line)):
            section = ""
            # A span whose tree was cut off is dropped, since a root's tail is DDL.
            if text and not _span_in(text):
                yield line
    if tree:
        yield tree.tree


class _TextTree:
    def __init__(self, actor: int, job: str, indent: int, is_in_definition: bool) -> None:
        self.tree = Tree(actor, job, [])
        self._root_indent = indent
        self._open = [(-1, self.tree.spans)]
        self._is_in_definition = is_in_definition
        self._is_detached = False
        self._room = MAX_SPANS

    @classmethod
    def starting_at(cls, line: str) -> "_TextTree | None":
        line = line.replace("```", "")
        text = line.lstrip()
        indent, span = len(line) - len(text), _span_in(text)
        if (root := _ROOT.match(text)) and (span or "`" in root[0]):
            job = job_name(root[2].partition(" [")[0])
            return cls(int(root[1]), job, indent, is_in_definition=span is None)
        if span and text.startswith("Epoch "):
            tree = cls(0, "", indent, is_in_definition=False)
            tree.take(line)
            return tree
        return None

    def take(self, line: str) -> bool:
        """False if the tree ended above this line."""
        text = line.lstrip()
        span = _span_in(text)
        if self._is_in_definition:
            # A string in the job's DDL may have line breaks. The root's age comes after it.
            self._is_in_definition = span is None
            if not text.startswith("Epoch "):
                return not _HEADING.match(text)
        if span is None:
            self._is_detached = text.startswith("[Detached ")
            return self._is_detached
        if text.startswith("Actor "):
            return False
        self._room -= 1
        if not self._is_detached and self._room > 0:
            indent = len(line) - len(text)
            # Where a paste lost its indentation, each span is taken to be inside the one above.
            while indent > self._root_indent and self._open[-1][0] >= indent:
                self._open.pop()
            self._open[-1][1].append(span)
            self._open.append((indent, span.children))
        return True


def _span_in(text: str) -> Span | None:
    name, _, tail = text.rpartition(" [")
    age = _AGE.fullmatch(tail.rstrip("` \t\r")) if name else None
    return Span(name, float(age[2]) * _UNITS[age[3]], bool(age[1]), []) if age else None


def _json_tree(line: str) -> Tree | Gap:
    try:
        root = _json_span(json.loads(line)["tree"])
    except (ValueError, KeyError, TypeError, ArithmeticError, RecursionError):
        return Gap()
    named = _ROOT.match(root.name)
    return Tree(int(named[1]), job_name(named[2]), root.children) if named else Gap()


def _json_span(node: dict[str, Any]) -> Span:
    span, seconds = node["span"], int(node["elapsed_ns"]) / 1e9
    is_slow = seconds >= SLOW_SECONDS and not span["is_long_running"]
    return Span(str(span["name"]), seconds, is_slow, list(map(_json_span, node["children"])))


def _lines_of_response(chunks: Iterable[str]) -> Iterator[str]:
    """`/api/monitor/await_tree/` gives each entry as a string in one JSON document."""
    depth = 0
    try:
        for path, event, value in parsed(chunks, ijson.parse_coro):
            field, _, key = path.partition(".")
            heading = _HEADINGS_IN_JSON.get(field.replace("_", "").lower())
            if event == "string" and heading:
                yield from islice(f"{heading.format(key)}\n{value}".split("\n"), 2 * MAX_SPANS)
            depth += (event == "start_map") - (event == "end_map")
            if not depth:
                return
    except JSON_FAULTS:
        # What broke off reads as one tree that is damaged.
        yield from ("[Actor 0]", '{"current":')
