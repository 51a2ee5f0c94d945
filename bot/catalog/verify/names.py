"""Does each system table, setting and connector option that a record names exist?"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from pathlib import Path

from bot.catalog.files import BUILT_IN
from bot.catalog.record import Record
from bot.catalog.verify.mentions import Mention, mentions
from bot.catalog.verify.report import Remark, Report
from bot.catalog.verify.source import Snapshot, Source
from bot.catalog.verify.vocabulary import read_vocabulary
from bot.errors import UserError
from bot.releases import newest_first
from bot.text import decode

OUTSIDE_NAMES_FILE = "outside-names.txt"


class OutsideNames:
    """Names that are declared not to be RisingWave's. Nothing in a name itself can tell."""

    def __init__(self, team_dir: Path | None) -> None:
        files = [folder / OUTSIDE_NAMES_FILE for folder in (BUILT_IN, team_dir) if folder]
        try:
            text = "\n".join(decode(file.read_bytes()) for file in files if file.is_file())
        except OSError as error:
            raise UserError(f"cannot read {error.filename}: {error.strerror}") from None
        lines = text.lower().splitlines()
        self._names = {name for line in lines for name in line.partition("#")[0].split()}
        self._prefixes = tuple(name[:-1] for name in self._names if name.endswith("*"))

    def covers(self, name: str, record_id: str) -> bool:
        spellings = (name.lower(), f"{record_id}:{name.lower()}")
        return any(each in self._names or each.startswith(self._prefixes) for each in spellings)


class NameChecker:
    def __init__(self, source: Source, release: Snapshot | None, outside: OutsideNames) -> None:
        self._source = source
        self._release = release
        self._outside = outside
        self._vocabulary = cache(read_vocabulary)

    def check(self, records: Iterable[Record], report: Report) -> None:
        for record in records:
            for mention in self._claims(record):
                self._check(record, mention, report)

    def list_gone(self, records: Iterable[Record], newer: Snapshot, report: Report) -> None:
        vocabulary = self._vocabulary(newer)
        report.gone += [
            Remark(record.id, f"the {mention.kind} {mention.name}")
            for record in records
            for mention in self._claims(record)
            if self._has(self._release, mention)
            and not vocabulary.has(mention)
            and mention.kind not in vocabulary.incomplete
        ]

    def _claims(self, record: Record) -> list[Mention]:
        return [each for each in mentions(record) if not self._outside.covers(each.name, record.id)]

    def _has(self, snapshot: Snapshot | None, mention: Mention) -> bool:
        return snapshot is not None and self._vocabulary(snapshot).has(mention)

    def _releases_of_steps(self, record: Record) -> Iterator[Snapshot | None]:
        """A step for other releases may name what only they have."""
        for step in record.solutions:
            if step.before:
                tags = (tag for tag in newest_first(self._source.tags()) if tag.is_final)
                last = next((tag for tag in tags if tag.is_before(step.before)), None)
                yield self._source.find(last) if last else None
            elif step.since:
                yield self._source.find(step.since)

    def _check(self, record: Record, mention: Mention, report: Report) -> None:
        if self._has(self._release, mention):
            report.confirmed_names += 1
            return
        what = f"the {mention.kind} {mention.name}"
        commits = dict.fromkeys(pin.commit for message in record.messages for pin in message.sites)
        pinned = [self._source.find(commit) for commit in commits]
        others = chain(pinned, self._releases_of_steps(record))
        if holder := next((each for each in others if self._has(each, mention)), None):
            report.confirmed_names += 1
            if self._release and holder:
                report.other_releases.append(Remark(record.id, f"{what} is in {holder.name}"))
            return
        searched = [each for each in dict.fromkeys([self._release, *pinned]) if each]
        incomplete = any(mention.kind in self._vocabulary(each).incomplete for each in searched)
        if not searched or None in pinned or incomplete:
            report.unchecked.append(Remark(record.id, f"{what} may be in source that is missing"))
        else:
            where = " or ".join(each.name for each in searched)
            report.faults.append(
                Remark(record.id, f"{what} is not in {where}, nor in {OUTSIDE_NAMES_FILE}")
            )
