"""Matching one entry against one release's catalogue."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from bot.catalog.catalog import Catalog
from bot.catalog.entry import Entry, Location, panic_entry
from bot.catalog.signals import Mark
from bot.diagnose import causes, cleaning, confidence, quoting, sites, subjects
from bot.diagnose.body import Body, read_body
from bot.diagnose.chains import Chain, find_chains
from bot.diagnose.confidence import Evidence
from bot.diagnose.exact import SPECIFIC_WEIGHT, ExactMatcher, Match
from bot.diagnose.model import Finding, Unknown
from bot.diagnose.near import WORD, NearMatcher
from bot.diagnose.roles import ROLE, Logged, Role, Scope
from bot.diagnose.rules import Reason
from bot.diagnose.search import KeywordSearch
from bot.reading.entries import LogEntry
from bot.reading.lines import level_of

_BY_FILE = Reason("panic-file", "The panic's message is not known, so its file stands for it.")


class Observation(NamedTuple):
    """One error in one entry."""

    error: Finding | Unknown
    role: Role
    scope: Scope
    body: Body
    evidence: Evidence = Evidence.WEAK
    # By the question that each answers.
    why: tuple[tuple[str, Reason], ...] = ()


class EventMatcher:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self._signals = catalog.knowledge.signals
        self._exact = ExactMatcher(catalog.entries)

    @cached_property
    def near(self) -> NearMatcher:
        return NearMatcher(self.catalog.entries)

    @cached_property
    def keywords(self) -> KeywordSearch:
        return KeywordSearch(self.catalog.entries)

    @cached_property
    def vocabulary(self) -> frozenset[bytes]:
        """The words of all messages, but for those that a hex id leaves behind, such as `be`."""
        text = " ".join(entry.template for entry in self.catalog.entries).lower()
        return frozenset(w.encode() for w in set(WORD.findall(text)) if w.strip("abcdef"))

    def observe(
        self, entry: LogEntry, secrets: frozenset[str], trust_lines: bool, exact_only: bool
    ) -> list[Observation]:
        """`trust_lines` says that the paste is known to come from this catalogue's release."""
        text = cleaning.clean(entry.text)
        level = level_of(text.partition("\n")[0])
        text = cleaning.without_prefixes(text, has_header=level is not None)
        if cleaning.has_split_word(text):
            text = cleaning.with_words_joined(text, self.vocabulary)
        found = []
        for number, piece in enumerate(cleaning.in_pieces(text) if text else ()):
            body = read_body(piece, None if number else level, entry.previous, secrets)
            found += self._observe(body, trust_lines, exact_only)
        return found

    def finding(self, entry: Entry, locations: list[Location] | None = None) -> Finding:
        """An error as the catalogue has it, with nothing from a paste."""
        catalog, record = self.catalog, entry.record
        locations = catalog.locations(entry) if locations is None else locations
        in_release = any(location.release == catalog.release for location in locations)
        return Finding(
            entry,
            catalog.family(entry, locations[0] if locations else None),
            catalog.release,
            tuple(locations),
            is_site_certain=len(locations) == 1 and not entry.third_party,
            absent_from_release=bool(catalog.index and locations)
            and not (in_release or entry.third_party),
            is_symptom=record.symptom
            if record
            else Mark.CONSEQUENCE in self._signals.marks_in(entry.template),
            is_panic=entry.panic_file is not None,
        )

    def _observe(self, body: Body, trust_lines: bool, exact_only: bool) -> list[Observation]:
        near = None if exact_only else lambda: self.near
        chains = find_chains(body, self._signals, self._exact, near)
        if body.panic:
            return [self._panic(chains, trust_lines)]
        # Repeats of a line are counted, but only the first is quoted.
        first: dict[object, Observation] = {}
        found = []
        for chain in chains:
            if chain.root:
                cause = causes.cause_of(chain)
                key = chain.root.entry.identity, causes.key_of(cause)
                if key not in first:
                    first[key] = self._known(chain, trust_lines, cause, key[1])
                found.append(first[key])
        if found:
            return found
        has_signs = self._signals.risingwave.search
        wrapped = (c for c in chains if c.matches and has_signs(body.text, c.start, c.end))
        unknown = next(wrapped, chains[0] if body.level == "ERROR" else None)
        return [self._observation(quoting.unknown(unknown), unknown)] if unknown else []

    def _known(
        self, chain: Chain, trust_lines: bool, cause: str = "", key: str = ""
    ) -> Observation:
        root = chain.root
        assert root
        locations, is_certain = sites.choose(self.catalog, chain, trust_lines)
        bare = self.finding(root.entry, locations)
        written = (match.entry for match in reversed(chain.outer) if match.entry.record)
        is_explained_here = bool(key) and Mark.CONSEQUENCE not in self._signals.marks_in(cause)
        finding = bare.but(
            is_site_certain=is_certain,
            near=root.near,
            values=tuple(quoting.values(chain)),
            chain=tuple(quoting.outer_messages(chain)),
            written_outer=None if bare.record else next(written, None),
            former_identities=_former_identities(chain),
            detail=quoting.detail(chain),
            cause_key="" if bare.is_symptom and not is_explained_here else key,
            is_symptom=bare.is_symptom and not is_explained_here,
            is_panic=bool(chain.body.panic) or "Panicked when" in chain.body.text,
            ids=subjects.ids_in(chain.body.raw),
            subject=subjects.subject_of(chain.body),
        )
        claim = confidence.Claim(chain, root, self._signals)
        return self._observation(finding, chain, chain.why, confidence.OF_MESSAGE.decide(claim))

    def _panic(self, chains: list[Chain], trust_lines: bool) -> Observation:
        """By its message, else by its file."""
        body = chains[0].body
        assert body.panic
        file = self.catalog.file_named(body.panic.path or "")
        for chain in chains[:2]:
            if chain.root and _explains_panic_in(file, chain.root):
                return self._known(chain, trust_lines)
        path = file or self.catalog.moved_file(body.panic.path or "")
        if path is None:
            return self._observation(quoting.unknown(chains[0]), chains[0])
        finding = self.finding(panic_entry(path))
        line = body.panic.line if trust_lines and file else None
        finding = finding.but(
            locations=(replace(finding.locations[0], line=line),),
            detail=quoting.first_line(chains[0]),
            ids=subjects.ids_in(body.raw),
        )
        evidence = confidence.OF_PANIC_FILE.decide(confidence.PanicFile(body, file, self._signals))
        return self._observation(finding, chains[0], _BY_FILE, evidence)

    def _observation(
        self,
        error: Finding | Unknown,
        chain: Chain,
        root: Reason | None = None,
        evidence: tuple[Evidence, Reason] | None = None,
    ) -> Observation:
        body = chain.body
        # A log entry is one event, but a plain text may hold several.
        words = body.text if body.level else body.text[chain.start : chain.end]
        finding = error if isinstance(error, Finding) else None
        logged = Logged(finding, body, self._signals.marks_in(f"{body.module}: {words}"))
        role, why_role = ROLE.decide(logged)
        if not (root and evidence):
            return Observation(error, role, logged.scope(self._signals), body)
        why = ("root", root), ("role", why_role), ("evidence", evidence[1])
        return Observation(error, role, logged.scope(self._signals), body, evidence[0], why)


def _explains_panic_in(file: str | None, root: Match) -> bool:
    entry = root.entry
    if file in entry.paths or entry.record:
        return True
    if file is None:
        # RisingWave imitates this one of Rust's in a few places, but Rust raises it everywhere.
        return not entry.template.startswith("index out of bounds")
    # An error from elsewhere may be unwrapped here, but another file's panic would name that file.
    is_an_error = any(site.kind != "panic" for site in entry.sites)
    return is_an_error and root.weight >= SPECIFIC_WEIGHT and not root.near


def _former_identities(chain: Chain) -> frozenset[str]:
    """`Postgres error: {}` stood for a deadlock until the deadlock got a record."""
    outer = (match.entry for match in chain.outer)
    catch_alls = (
        entry
        for entry in outer
        if entry.is_last_resort or entry.is_generic or (entry.record and entry.record.symptom)
    )
    return frozenset(entry.identity for entry in catch_alls)
