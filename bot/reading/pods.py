"""Telling apart the pods whose lines share one text."""

import re
from collections import defaultdict

from bot.reading.lines import TIMESTAMP, names_a_node, pod_in

_POD = r"[a-z\d][\w.]*+(?:-[\w.]++)++"
_PREFIX = re.compile(
    rf"""
      \[(?:pod/)?(?P<kubectl>{_POD})(?:/[\w.-]++)?\][ ]           # [pod/compute-0/compute]
    | (?P<compose>{_POD}|[a-z]\w*+)[ ]++\|(?:[ ]|$)               # compute-node-0  |
    | (?:[a-z][\w.-]*+[ ])??(?P<stern>(?=[a-z]){_POD})[ ][a-z][\w.-]*+[ ]  # compute-0 compute
    """,
    re.VERBOSE,
)
_OUTPUT = re.compile(rf'{TIMESTAMP}|\{{"|thread \'')
# What `tail` and `head` put above each file.
_HEADING = re.compile(r"==> (.{1,200}) <==$")
_SAMPLE = 40


class PodSplitter:
    """Keeps what it learnt of a text's prefixes and headings from one chunk to the next."""

    def __init__(self, pod: str) -> None:
        self._pod = pod
        self._has_headings = False
        self._prefixes: dict[str, str] = {}

    def split(self, lines: list[str]) -> dict[str, list[int]] | str:
        """Takes the prefixes off, and gives each pod's line numbers, or else the only pod."""
        sample = lines[:: len(lines) // _SAMPLE + 1]
        self._has_headings |= any(line.startswith("==> ") for line in lines[:_SAMPLE])
        if not (self._has_headings or any(map(self._prefix_of, sample))):
            return self._pod
        numbers = defaultdict(list)
        for number, line in enumerate(lines):
            if prefix := self._prefix_of(line):
                lines[number] = line[len(prefix) :]
                numbers[self._prefixes[prefix]].append(number)
            elif heading := _HEADING.match(line):
                self._pod = pod_in(heading[1])
            else:
                numbers[self._pod].append(number)
        return numbers

    def _prefix_of(self, line: str) -> str:
        found = _PREFIX.match(line)
        if found is None:
            return ""
        if found[0] not in self._prefixes:
            pod = found[found.lastgroup or 0]
            # `compute-0 keeps crashing` is chat, and `info | {"sinkFail"...` is a table's row.
            is_output = bool(_OUTPUT.match(line, found.end()))
            is_pod = (
                is_output if found["stern"] else names_a_node(pod) or (is_output and "-" in pod)
            )
            if not is_pod:
                return ""
            self._prefixes[found[0]] = pod
        return found[0]
