"""Choosing among the places that raise the same message."""

import re
from itertools import takewhile
from operator import eq

from bot.catalog.catalog import Catalog
from bot.catalog.entry import Entry, Location
from bot.diagnose.body import module_of
from bot.diagnose.chains import Chain

MAX_FRAMES = 60
# A panic reports the line where its macro opens, and the index the line of the message.
MAX_MACRO_LINES = 3


def choose(catalog: Catalog, chain: Chain, trust_lines: bool) -> tuple[list[Location], bool]:
    """The root's sites, the likeliest first, and whether the paste shows that it is the one."""
    assert chain.root
    entry = chain.root.entry
    wrapping = _wrapping_entry(catalog, chain) if entry.third_party else None
    locations = catalog.locations(wrapping or entry)
    # A record's pin for a third party's message is only an example of where it is passed on.
    is_example = bool(entry.third_party) and wrapping is None
    if len(locations) < 2:
        return locations, not is_example
    clues = _clues(locations, chain, trust_lines)
    ranked = sorted(locations, key=clues.__getitem__, reverse=True)
    return ranked, not is_example and clues[ranked[0]][0] > clues[ranked[1]][0]


def _wrapping_entry(catalog: Catalog, chain: Chain) -> Entry | None:
    """Where this release passed on a third party's error, as far as the paste shows."""
    assert chain.root
    outer = [match.entry for match in reversed(chain.outer) if match.entry.sites]
    specific = [entry for entry in outer if not entry.is_wrapper]
    pinned = catalog.locations(chain.root.entry)
    if not specific and any(location.release == catalog.release for location in pinned):
        return None
    return next(iter(specific or outer), None)


def _clues(
    locations: list[Location], chain: Chain, trust_lines: bool
) -> dict[Location, tuple[tuple[bool, ...], tuple[int, ...]]]:
    """For each site, what proves it, and then what only hints at it."""
    body = chain.body
    panic_path = (body.panic and body.panic.path) or ""
    panic_line = (body.panic and body.panic.line) or 0
    frames = "\n".join(body.frames[:MAX_FRAMES])
    earlier_module = module_of(body.previous)
    neighbours = [match.entry.paths for match in reversed(chain.outer) if match.entry.paths]

    def clues(location: Location) -> tuple[tuple[bool, ...], tuple[int, ...]]:
        path = location.path
        function = re.split(r"::|\.", location.function)[-1]
        in_frames = frames.find(path.rpartition("/")[2] if path.endswith(".java") else path)
        distance = abs(panic_line - (location.line or 0)) if panic_path.endswith(path) else 0
        proof = (
            panic_path.endswith(path),
            panic_path.endswith(path) and trust_lines and distance <= MAX_MACRO_LINES,
            _is_module(body.module, path),
            in_frames >= 0 and bool(function) and function in frames,
            in_frames >= 0,
        )
        return proof, (
            -distance,
            -in_frames,
            _is_module(earlier_module, path),
            (location.kind == "panic") == bool(body.panic),
            *(max(_shared_folders(path, other) for other in paths) for paths in neighbours),
            _shared_words(body.module, path),
        )

    return {location: clues(location) for location in locations}


def _is_module(module: str, path: str) -> bool:
    crate, _, inner = module.partition("::")
    file = "/src/" + inner.replace("::", "/")
    in_crate = crate.removeprefix("risingwave_").partition("_")[0] in path
    return bool(inner) and in_crate and path.endswith((f"{file}.rs", f"{file}/mod.rs"))


def _shared_folders(path: str, other: str) -> int:
    return sum(takewhile(bool, map(eq, path.split("/"), other.split("/"))))


def _shared_words(module: str, path: str) -> int:
    return len(set(re.findall("[a-z]+", module)) & set(re.findall("[a-z]+", path)))
