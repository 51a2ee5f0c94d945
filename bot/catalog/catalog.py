"""Everything known for one release: the records joined with that release's index."""

import re
from functools import cached_property

from bot.catalog import template
from bot.catalog.entry import (
    PANIC_PREFIX,
    RECORD_PREFIX,
    Entry,
    Location,
    component_of,
    message_identity,
    panic_entry,
)
from bot.catalog.index import SourceIndex
from bot.catalog.knowledge import Family, Knowledge
from bot.catalog.record import Record

_NAMES_ONLY_A_COMPONENT = re.compile(r"(?:\w+ )?\w*error(?::? \{\})?")
_REFUSALS = ("Feature is not yet implemented", "Not supported")
_SQL_FRONT_END = re.compile(r"src/(?:sqlparser|frontend/src/(?:binder|planner|handler|expr))/")


class Catalog:
    def __init__(self, release: str, knowledge: Knowledge, index: SourceIndex | None) -> None:
        self.release = release
        self.knowledge = knowledge
        self.index = index
        self._by_key: dict[str, Entry] = {}
        for text, sites in index.messages.items() if index else ():
            key = template.key(text)
            entry = self._by_key[key] = Entry(text, sites)
            entry.is_wrapper = bool(_NAMES_ONLY_A_COMPONENT.fullmatch(key))
            entry.is_last_resort = entry.is_wrapper and any(
                site.path.startswith("src/connector/") for site in sites
            )
        for text in knowledge.wrappers:
            entry = self._by_key.setdefault(template.key(text), Entry(text))
            entry.is_wrapper, entry.is_last_resort = True, text.startswith(_REFUSALS)

        def precedence(record: Record) -> int:
            return -1 if record.yields else record.id in knowledge.team_ids

        # The last record with a message takes it.
        for record in sorted(knowledge.records.values(), key=precedence):
            for message in record.messages:
                key = template.key(message.template)
                known = self._by_key.get(key)
                sites = known.sites if known else []
                from_team = record.id in knowledge.team_ids
                entry = self._by_key[key] = Entry(
                    message.template, sites, record, message, from_team
                )
                entry.team_links = knowledge.team_links.get(record.id, [])
        self.entries = list(self._by_key.values())
        self._extend_records_to_fuller_wordings()

    def _extend_records_to_fuller_wordings(self) -> None:
        """A record may quote part of a long message, or a pattern that its file spells out."""
        unwritten: dict[str, list[tuple[str, Entry]]] = {}
        for key, entry in self._by_key.items():
            for site in () if entry.record or entry.is_wrapper else entry.sites:
                unwritten.setdefault(site.path, []).append((key, entry))
        for key, written in self._by_key.items():
            if written.message is None or written.third_party:
                continue
            is_part = not written.sites
            for path in dict.fromkeys(pin.path for pin in written.message.sites):
                for other_key, other in unwritten.get(path, ()):
                    if is_part and key in other_key:
                        written.sites = written.sites + other.sites
                        other.share_record_of(written)
                    elif _spells_out(other_key, key):
                        other.share_record_of(written)

    def find(self, identity: str) -> Entry | None:
        if identity.startswith(PANIC_PREFIX):
            return panic_entry(identity.removeprefix(PANIC_PREFIX))
        return self._by_identity.get(identity)

    def of_record(self, id: str) -> Entry | None:
        return self.find(RECORD_PREFIX + id)

    def locations(self, entry: Entry) -> list[Location]:
        """Where an error is raised: in this release if it is known there, else where pinned."""
        if self.index and entry.panic_file in self.index.paths:
            return [
                Location(entry.panic_file or "", None, self.index.commit, self.release, "panic")
            ]
        if self.index and entry.sites:
            return [
                Location(
                    site.path,
                    site.line,
                    self.index.commit,
                    self.release,
                    site.kind,
                    site.function,
                    site.excerpt,
                )
                for site in entry.sites
            ]
        pins = entry.message.sites if entry.message else []
        pins = [pin for pin in pins if pin.release == self.release] or pins
        return [
            Location(pin.path, pin.line, pin.commit, pin.release or pin.commit[:10])
            for pin in pins
            if pin.commit == pins[0].commit
        ]

    def family(self, entry: Entry, location: Location | None) -> Family:
        """A record's family, or the one that a bare message's words and site suggest."""
        families = self.knowledge.families
        if entry.record:
            return families[entry.record.family]
        if entry.panic_file or (location and location.kind == "panic"):
            return families["broken-invariant"]
        if entry.is_last_resort and not entry.template.startswith(_REFUSALS):
            return families["external-system"]
        words = " " + " ".join(re.findall(r"\w+", template.key(entry.template))) + " "
        for family in families.values():
            if any(f" {cue} " in words for cue in family.cues):
                return family
        if location and _SQL_FRONT_END.match(location.path):
            return families["invalid-statement"]
        return families["unclassified"]

    def in_file(self, path: str) -> list[Entry]:
        return self._by_path.get(path, [])

    def file_named(self, reported: str) -> str | None:
        """This release's file for a path from some build's panic, following simple moves."""
        if self.index is None:
            return None
        for start in re.finditer(r"(?<![\w-])src/", reported):
            path = reported[start.start() :]
            for candidate in (path, path.removesuffix(".rs") + "/mod.rs"):
                if candidate in self.index.paths:
                    return candidate
        return None

    def moved_file(self, reported: str) -> str | None:
        """The only file of that name in that component, for a path that is no longer there."""
        path = re.search(r"(?<![\w-])src/[\w/]+/src/.*", reported)
        if self.index is None or path is None:
            return None
        name, component = path[0].rpartition("/")[2], component_of(path[0])
        namesakes = [
            known for known in self._by_file_name.get(name, ()) if component_of(known) == component
        ]
        return namesakes[0] if len(namesakes) == 1 else None

    @cached_property
    def _by_identity(self) -> dict[str, Entry]:
        found = {message_identity(entry.template): entry for entry in self.entries}
        for record in self.knowledge.records.values():
            wordings = [self._by_key[template.key(message.template)] for message in record.messages]
            found[RECORD_PREFIX + record.id] = next((e for e in wordings if e.sites), wordings[0])
        return found

    @cached_property
    def _by_file_name(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for path in self.index.paths if self.index else ():
            found.setdefault(path.rpartition("/")[2], []).append(path)
        return found

    @cached_property
    def _by_path(self) -> dict[str, list[Entry]]:
        found: dict[str, list[Entry]] = {}
        for entry in self.entries:
            for path in entry.paths:
                found.setdefault(path, []).append(entry)
        return found


def _spells_out(fuller: str, pattern: str) -> bool:
    opening, placeholder, closing = pattern.partition("{}")
    if not (placeholder and opening and fuller.startswith(opening)):
        return False
    return fuller.endswith(closing) if closing.strip("{}") else fuller.startswith(pattern)
