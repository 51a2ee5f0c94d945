"""Putting imported records in the team's folder, without disturbing what is there."""

import itertools
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import yaml

from bot.catalog import template
from bot.catalog.files import write_atomically
from bot.catalog.importing.convert import to_record
from bot.catalog.importing.json_page import read_json_page
from bot.catalog.importing.page import BadPage, Page
from bot.catalog.importing.text_page import read_text_page
from bot.catalog.knowledge import (
    MAX_RECORD_BYTES,
    BadRecord,
    load_knowledge,
    read_record,
    record_files,
)
from bot.catalog.record import Record
from bot.errors import UserError
from bot.reading.files import only_text


@dataclass(frozen=True)
class Imported:
    record: Record
    file: Path
    replaced: str | None
    # The built-in record that still answers for its message.
    yields_to: str | None


@dataclass(frozen=True)
class Skipped:
    reason: str


class Importer:
    def __init__(self, folder: Path, *, replace: bool, cache_dir: Path | None = None) -> None:
        self._folder = folder
        self._replace = replace
        built_in = load_knowledge(cache_dir=cache_dir)
        self._families = built_in.families
        self._records = dict(built_in.records)
        self._team_files: dict[str, Path] = {}
        for file in record_files(folder):
            with suppress(BadRecord):
                record = read_record(file, self._families)
                if (
                    isinstance(record, Record)
                    and self._team_files.setdefault(record.id, file) == file
                ):
                    self._records[record.id] = record

    def add(self, file: Path) -> Imported | Skipped:
        """Raises BadPage if the file cannot be made into a record."""
        try:
            record = to_record(_read_page(file), file.name, self._records.values(), self._families)
            return self._store(record)
        except RecursionError:
            raise BadPage("nested too deeply") from None
        except ValueError as error:
            raise BadPage(str(error).partition("\n")[0]) from None

    def _store(self, record: Record) -> Imported | Skipped:
        rival = self._with_message_of(record)
        yields_to = None if self._replace or rival in self._team_files else rival
        if yields_to:
            record, rival = record.model_copy(update={"yields": True}), None
        clash = self._clash(record, rival)
        if clash and not self._replace:
            return Skipped(clash)
        if rival in self._team_files:
            # History and fix notes hang on the id, so the replacement inherits it.
            record = record.model_copy(update={"id": rival})
        replaced = record.id if record.id in self._records else rival
        destination = self._destination(record.id)
        content = _as_yaml(record)
        if len(content) > MAX_RECORD_BYTES:
            raise BadPage(f"its record would be larger than {MAX_RECORD_BYTES:,} bytes")
        try:
            write_atomically(destination, content)
        except OSError as error:
            raise BadPage(f"cannot write {destination}: {error.strerror}") from None
        self._records[record.id], self._team_files[record.id] = record, destination
        return Imported(record, destination, replaced, yields_to)

    def _with_message_of(self, record: Record) -> str | None:
        """The record that answers for this message now: a team's, if there is one."""
        key = template.key(record.messages[0].template)
        ids = [
            other.id
            for other in self._records.values()
            if any(template.key(message.template) == key for message in other.messages)
        ]
        return max(ids, key=lambda id: id in self._team_files, default=None)

    def _clash(self, record: Record, rival: str | None) -> str | None:
        if rival:
            return f"{self._describe(rival)} has the same message"
        if record.id in self._records:
            return f"{self._describe(record.id)} has the same id"
        if (destination := self._destination(record.id)).exists():
            return f"{destination} exists, and is not a valid record"
        return None

    def _describe(self, id: str) -> str:
        return f"the {'team' if id in self._team_files else 'built-in'} record {id}"

    def _destination(self, id: str) -> Path:
        if id in self._team_files:
            return self._team_files[id]
        # A file's name need not be its record's id, so another record may hold this one's.
        names = itertools.chain([id], (f"{id}-{number}" for number in itertools.count(2)))
        files = (self._folder / f"{name}.yaml" for name in names)
        return next(file for file in files if file not in self._team_files.values())


def _read_page(file: Path) -> Page:
    try:
        with file.open("rb") as stream:
            text = only_text(stream, MAX_RECORD_BYTES, errors="strict")
    except OSError as error:
        raise BadPage(error.strerror or "cannot be read") from None
    except UnicodeError:
        raise BadPage("not UTF-8 text; save it as UTF-8") from None
    except UserError as error:
        raise BadPage(str(error)) from None
    if not text.strip():
        raise BadPage("is empty")
    is_json = text.lstrip().startswith(("{", "[")) or file.suffix.lower() == ".json"
    return read_json_page(text) if is_json else read_text_page(text)


class _Dumper(yaml.SafeDumper):
    """Writes text of several lines as a block, for people to edit."""

    def represent_text(self, text: str) -> yaml.ScalarNode:
        # YAML takes these for line breaks, and keeps them only between double quotes.
        fragile = any(character in text for character in "\x85\u2028\u2029")
        style = '"' if fragile else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)


def _as_yaml(record: Record) -> bytes:
    fields = record.model_dump(mode="json", exclude_defaults=True)
    fields["provenance"] = record.provenance.model_dump(mode="json")
    return yaml.dump(
        fields, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100
    ).encode()
