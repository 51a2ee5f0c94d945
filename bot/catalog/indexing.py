"""Building the source index of one ref."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Callable
from pathlib import PurePosixPath

from bot.catalog import template
from bot.catalog.extract import java, rust
from bot.catalog.extract.syntax import Found
from bot.catalog.git import Repository, SourceError
from bot.catalog.index import Site, SourceIndex
from bot.catalog.record import MIN_CONSTANT_CHARS
from bot.text import decode, shorten

LINES_BEFORE = 3
LINES_AFTER = 2
CONDITION_LINES = 2
MAX_EXCERPT_LINES = 11
EXCERPT_WIDTH = 140
MAX_TEMPLATE_CHARS = 1000

_SOURCE = re.compile(r"(?:src/.*\.rs|java/.*\.java)")
_TEST_OR_TOOL = re.compile(
    r"/(?:(?:\w+[_-])*(?:tests?|bench|benches|benchmark|failpoints)|examples|risedevtool"
    r"|test_\w+|mock\w*)(?:/|\.rs$)|-(?:test|benchmark)/|/build\.rs$"
)


def build_index(
    repository: Repository,
    ref: str,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> tuple[SourceIndex, list[str]]:
    """The index, and the files that it leaves out because the repository lacks them."""
    ref = repository.newest_patch(ref)
    commit = repository.resolve(ref)
    files = {path: blob for path, blob in repository.files(commit).items() if is_product_code(path)}
    sites: dict[str, list[tuple[str, Site]]] = {}
    for_tests: tuple[str, ...] = ()
    missing = []
    for done, (path, source) in enumerate(zip(files, repository.read(files.values()), strict=True)):
        on_progress(done, len(files))
        if source is None:
            missing.append(path)
            continue
        found, test_paths = messages_in(path, source)
        for_tests += test_paths
        lines = decode(source).split("\n")
        sites[path] = [(message.template, _site(path, message, lines)) for message in found]

    messages = defaultdict(list)
    spelling: dict[str, str] = {}
    for path, found_sites in sites.items():
        if not path.startswith(for_tests):
            for text, site in found_sites:
                messages[spelling.setdefault(template.key(text), text)].append(site)
    if not messages:
        raise SourceError(f"found no error messages at {ref}; is this RisingWave's repository?")
    return SourceIndex(ref, commit, frozenset(files), dict(messages)), missing


def is_product_code(path: str) -> bool:
    return bool(_SOURCE.fullmatch(path)) and not _TEST_OR_TOOL.search(path)


def messages_in(path: str, source: bytes) -> tuple[list[Found], tuple[str, ...]]:
    """A file's messages, and how the paths start that it declares for tests only."""
    found, modules = rust.extract(source) if path.endswith(".rs") else (java.extract(source), [])
    messages = [f._replace(template=text) for f in found if (text := _usable_template(f.template))]
    return messages, tuple(_module_path(path, m) + end for m in modules for end in (".rs", "/"))


def _module_path(declared_in: str, module: str) -> str:
    file = PurePosixPath(declared_in)
    folder = file.parent if file.stem in ("mod", "lib", "main") else file.with_suffix("")
    return str(folder / module)


def _usable_template(text: str) -> str | None:
    text = template.without_hint(text).strip()
    letters = sum(map(str.isalpha, "".join(template.split(text)[0])))
    if letters < MIN_CONSTANT_CHARS or " " not in text or len(text) > MAX_TEMPLATE_CHARS:
        return None
    return text


def _site(path: str, found: Found, lines: list[str]) -> Site:
    return Site(path, found.line, found.kind, found.function, _excerpt(found, lines))


def _excerpt(found: Found, lines: list[str]) -> str:
    """The numbered lines around a message, after the condition that leads to it."""
    last = min(found.line + LINES_AFTER, len(lines))
    first = max(1, min(found.condition_line, found.line - LINES_BEFORE))
    numbers = list(range(first, last + 1))
    if len(numbers) > MAX_EXCERPT_LINES:
        numbers = [*numbers[:CONDITION_LINES], 0, *numbers[-(LINES_BEFORE + 1 + LINES_AFTER) :]]
    code = textwrap.dedent("\n".join(lines[n - 1].rstrip() if n else "" for n in numbers))
    width = len(str(last))
    return "\n".join(
        f"{n:{width}}{'>' if n == found.line else ' '} {shorten(line, EXCERPT_WIDTH)}".rstrip()
        if n
        else "…"
        for n, line in zip(numbers, code.split("\n"), strict=True)
    )
