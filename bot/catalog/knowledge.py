"""Loading the written knowledge: records and playbooks, a team's too, families and signals."""

import hashlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from bot.catalog.files import BUILT_IN, read_yaml, write_atomically
from bot.catalog.playbook import SHARED_CHECKS, Playbook, PlaybookExtension, parse_playbook
from bot.catalog.record import Extension, Record, Reference, Relation, Slug, Strict, Text
from bot.catalog.signals import Signals, load_signals
from bot.catalog.team_playbooks import is_playbook_file, join_playbooks

MAX_RECORD_BYTES = 1_000_000

T = TypeVar("T")

_RECORDS = TypeAdapter(list[Record])
_PLAYBOOKS = TypeAdapter(list[Playbook])
_SEEN_FROM_THE_OTHER_END = {
    Relation.CAUSES: Relation.FOLLOWS_FROM,
    Relation.FOLLOWS_FROM: Relation.CAUSES,
}


class Family(Strict):
    id: Slug
    title: Text
    background: Text
    advice: Text
    cues: list[Text]


class BadRecord(Exception):
    pass


@dataclass(frozen=True)
class Knowledge:
    records: dict[str, Record]
    families: dict[str, Family]
    wrappers: list[str]
    signals: Signals
    team_ids: frozenset[str] = frozenset()
    # One line for each file that was skipped.
    problems: tuple[str, ...] = ()
    # What the team added to built-in records, such as its runbooks, by record.
    team_links: dict[str, list[Reference]] = field(default_factory=dict)
    playbooks: dict[str, Playbook] = field(default_factory=dict)

    def playbook_under(self, identity: str) -> Playbook | None:
        return next((p for p in self.playbooks.values() if p.identity == identity), None)

    @cached_property
    def links(self) -> dict[str, dict[str, Relation]]:
        """`links[a][b]` is what a is to b, whichever of the two records says so."""
        links: dict[str, dict[str, Relation]] = {id: {} for id in self.records}
        stated = [
            (record.id, related)
            for record in self.records.values()
            for related in record.related
            if related.id in links and related.id != record.id
        ]
        for id, related in stated:
            links[id][related.id] = related.relation
        for id, related in stated:
            reverse = _SEEN_FROM_THE_OTHER_END.get(related.relation, related.relation)
            links[related.id].setdefault(id, reverse)
        return links


def load_knowledge(team_dir: Path | None = None, cache_dir: Path | None = None) -> Knowledge:
    families = load_families()
    problems: list[str] = []
    records = _built_in_records(families, problems, cache_dir)
    playbooks = _built_in_playbooks(problems, cache_dir)
    team: list[Record] = []
    extensions: dict[Path, Extension] = {}
    team_playbooks: dict[Path, Playbook | PlaybookExtension] = {}
    if team_dir and not team_dir.is_dir():
        problems.append(f"RWBOT_KNOWLEDGE_DIR: {team_dir} is not a folder")
    elif team_dir:
        files = record_files(team_dir)
        playbook_files = [file for file in files if is_playbook_file(file, team_dir)]
        team = _read_all(
            (f for f in files if f not in playbook_files), families, problems, extensions
        )
        team_playbooks = _read_playbooks(playbook_files, problems)
    by_id = {record.id: record for record in records + team}
    links: dict[str, list[Reference]] = {}
    for file, extension in extensions.items():
        if extension.extends in by_id:
            by_id[extension.extends] = extension.applied_to(by_id[extension.extends])
            links.setdefault(extension.extends, []).extend(extension.references)
        else:
            problems.append(f"{file}: extends: there is no record {extension.extends}")
    joined = join_playbooks(playbooks, team_playbooks, by_id, problems)
    return Knowledge(
        by_id,
        families,
        read_yaml(BUILT_IN / "wrappers.yaml"),
        load_signals(),
        frozenset(record.id for record in team),
        tuple(problems),
        links,
        joined,
    )


def load_families() -> dict[str, Family]:
    return {entry["id"]: Family(**entry) for entry in read_yaml(BUILT_IN / "families.yaml")}


def record_files(folder: Path) -> list[Path]:
    """Hidden folders are passed over: `.git`, and the second copy in a Kubernetes volume."""
    depth = len(folder.parts)
    return sorted(
        (
            file
            for file in folder.rglob("*.[yY]*[lL]")
            if file.suffix.lower() in (".yaml", ".yml")
            and not any(part.startswith(".") for part in file.parts[depth:])
        ),
        key=str,
    )


def read_record(file: Path, families: dict[str, Family]) -> Record | Extension:
    record = _read_file(file, _parse_record)
    if isinstance(record, Record) and record.family not in families:
        raise BadRecord(f"{file}: family: must be one of {', '.join(families)}")
    return record


def _parse_record(content: Any) -> Record | Extension:
    is_extension = isinstance(content, dict) and "extends" in content
    return Extension.model_validate(content) if is_extension else Record.model_validate(content)


def _read_file(file: Path, parse: Callable[[Any], T]) -> T:
    try:
        if file.stat().st_size > MAX_RECORD_BYTES:
            raise BadRecord(f"{file}: larger than {MAX_RECORD_BYTES:,} bytes")
        return parse(read_yaml(file))
    except ValidationError as error:
        raise BadRecord(f"{file}: {describe_faults(error)}") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise BadRecord(f"{file}: line {line}: not valid YAML: {error.problem}") from None
    except yaml.reader.ReaderError:
        raise BadRecord(f"{file}: not UTF-8 text") from None
    except (OSError, ValueError) as error:
        raise BadRecord(f"{file}: {error}") from None


def describe_faults(error: ValidationError) -> str:
    return "; ".join(
        f"{'.'.join(map(str, fault['loc'])) or 'the file'}: "
        + fault["msg"].removeprefix("Value error, ")
        for fault in error.errors()[:5]
    )


def _read_all(
    files: Iterable[Path],
    families: dict[str, Family],
    problems: list[str],
    extensions: dict[Path, Extension],
) -> list[Record]:
    records: dict[str, tuple[Path, Record]] = {}
    for file in files:
        try:
            record = read_record(file, families)
        except BadRecord as error:
            problems.append(str(error))
            continue
        if isinstance(record, Extension):
            extensions[file] = record
            continue
        first, _ = records.setdefault(record.id, (file, record))
        if first != file:
            problems.append(f"{file}: id: {record.id} is already taken by {first}")
    return [record for _, record in records.values()]


def _built_in_records(
    families: dict[str, Family], problems: list[str], cache_dir: Path | None
) -> list[Record]:
    files = record_files(BUILT_IN / "records")
    cache = cache_dir and cache_dir / "records.cache"
    return _cached(
        cache, files, _RECORDS, lambda: _read_all(files, families, problems, {}), problems
    )


def _read_playbooks(
    files: list[Path], problems: list[str]
) -> dict[Path, Playbook | PlaybookExtension]:
    found = {}
    for file in files:
        try:
            found[file] = _read_file(file, parse_playbook)
        except BadRecord as error:
            problems.append(str(error))
    return found


def _built_in_playbooks(problems: list[str], cache_dir: Path | None) -> list[Playbook]:
    def read() -> list[Playbook]:
        return [p for p in _read_playbooks(files, problems).values() if isinstance(p, Playbook)]

    files = record_files(BUILT_IN / "playbooks")
    cache = cache_dir and cache_dir / "playbooks.cache"
    return _cached(cache, [*files, SHARED_CHECKS], _PLAYBOOKS, read, problems)


def _cached(
    cache: Path | None,
    files: list[Path],
    schema: TypeAdapter[T],
    read: Callable[[], T],
    problems: list[str],
) -> T:
    """Parsing hundreds of YAML files is most of a command's start-up, so they are kept as JSON."""
    if cache is None:
        return read()
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest().encode()
    with suppress(OSError, ValidationError):
        cached_digest, _, content = cache.read_bytes().partition(b"\n")
        if cached_digest == digest:
            return schema.validate_json(content)
    parsed = read()
    if not problems:
        with suppress(OSError):
            write_atomically(cache, digest + b"\n" + schema.dump_json(parsed))
    return parsed
