"""Whether a later release fixes an error. `docs/upgrades.md` gives the rules in words."""

import math
from dataclasses import replace

from bot.catalog.history.reader import History
from bot.diagnose.model import Finding
from bot.evidence import upgrade_clues, upgrade_names
from bot.evidence.upgrade_clues import MANY_WORDS, SOME_WORDS, Clues
from bot.evidence.upgrade_known_bugs import known_bug
from bot.evidence.upgrade_model import Change, Evidence, Upgrade
from bot.evidence.upgrade_team import Team
from bot.releases import Release

__all__ = ["Change", "Evidence", "Upgrade", "changes_between", "is_operators_own", "upgrade_for"]

MAX_CHANGES = 3
# Below this is a refactoring, or a change to fifty files, that touched the function in passing.
MIN_SCORE = 1.5
TITLE_ALONE_WORDS = 3

# No release mends a wrong password, a host that is down or a name that is taken.
_OPERATORS_OWN = {"authentication", "permission", "license", "connectivity", "conflict"}
# Most often the operator's doing, but now and then a check that was too strict.
_REFUSALS = {"invalid-statement", "configuration", "not-found", "bad-data"}


def is_operators_own(finding: Finding) -> bool:
    return finding.family.id in _OPERATORS_OWN and not finding.is_panic


def upgrade_for(
    finding: Finding, release: str, history: History | None, paste: str = ""
) -> Upgrade | None:
    """`paste` is the text that it was found in. Nothing of it is in the result."""
    if is_operators_own(finding):
        return None
    upgrade = _strongest(finding, release, history, paste)
    # A damaged text may have been another message.
    return replace(upgrade, certain=False) if upgrade and finding.near else upgrade


def _strongest(
    finding: Finding, release: str, history: History | None, paste: str
) -> Upgrade | None:
    team = Team.at(release, history)
    if team is None:
        return known_bug(finding, Release(release), None, [])
    paste = upgrade_clues.context(finding, paste)
    clues = upgrade_clues.gather(finding, paste, team.point, team.history)
    known = known_bug(finding, team.release, team, clues)
    if known and known.certain:
        return known
    missing = upgrade_names.missing_names(upgrade_clues.error_text(finding))
    if missing and not finding.is_panic:
        found = _added_name(missing, paste, team)
    else:
        found = _changed_code(finding, team, clues)
    # Beside a known bug, only what is certain is worth a line.
    return found if found and (found.certain or not known) else known


def changes_between(
    finding: Finding, old: str, new: str, history: History | None, paste: str = ""
) -> tuple[Change, ...] | None:
    """The changes to where it is raised that `new` has and `old` lacks, the likeliest first.

    None if the history does not cover both releases.
    """
    team = Team.at(old, history)
    if team is None or (after := team.history.point(new)) is None:
        return None
    before, history = team.point, team.history
    paste = upgrade_clues.context(finding, paste)
    clues = upgrade_clues.gather(finding, paste, history.point(finding.release), history)
    between = [c for c in clues if after.has(c.commit.mask) and not before.has(c.commit.mask)]
    return tuple(
        team.change(clue.commit, _evidence(clue))
        for clue in sorted(between, key=lambda clue: (-clue.score, clue.commit.time))
        if clue.function or clue.added_message or (clue.same_file and clue.wording >= SOME_WORDS)
    )


def _added_name(missing: upgrade_names.Missing, paste: str, team: Team) -> Upgrade | None:
    """A name that no release has is a typo, and gets nothing."""
    added = upgrade_names.added_later(missing, paste, team.point, team.history)
    added = [each for each in added if team.can_get(each.commit)]
    if not added:
        about = upgrade_names.changes_naming(missing, paste, team.history)
        clues = [clue for clue in map(Clues, about) if not clue.is_upkeep]
        return _possible(clues, team, Evidence.WORDS)
    # With several options, the one that came last decides which release will do.
    name, commit, is_unambiguous = max(added, key=lambda each: each.commit.time)
    # A refactoring may only have changed how a name is spelled out in the code.
    certain = is_unambiguous and (not Clues(commit).is_upkeep or name in commit.title.lower())
    change = team.change(commit, Evidence.NAME_ADDED)
    upgrade = Upgrade(team.release, Evidence.NAME_ADDED, certain, (change,))
    return replace(upgrade, name_kind=missing.kind, name=name)


def _changed_code(finding: Finding, team: Team, clues: list[Clues]) -> Upgrade | None:
    is_bug = upgrade_clues.is_bug(finding)
    is_promised = "not yet implemented" in " ".join(finding.chain).lower()
    is_refusal = finding.family.id in _REFUSALS and not (is_bug or is_promised)
    is_about_data = finding.family.id == "bad-data"

    def is_likely(clue: Clues) -> bool:
        if clue.removed_message:
            return not (clue.is_upkeep and is_refusal)
        if is_bug and clue.function:
            return clue.score >= MIN_SCORE
        # The rest is weak, and over many releases something would always match by chance.
        if clue.is_upkeep or team.lines_away(clue.commit) > (1 if is_refusal else 2):
            return False
        if clue.near_message:
            return bool(clue.words) or not is_refusal
        if is_refusal and not is_about_data:
            return False
        if (clue.function or clue.same_file) and not is_refusal:
            return clue.wording >= (SOME_WORDS if is_bug or clue.function else MANY_WORDS)
        if is_bug:
            return clue.is_fix and clue.wording >= MANY_WORDS
        # A library's error, such as Avro's, is raised in no function of RisingWave's.
        return len(clue.words) >= TITLE_ALONE_WORDS and team.lines_away(clue.commit) <= 1

    likely = _ranked([clue for clue in clues if is_likely(clue)], team)
    upgrade = _possible(likely, team)
    # A feature that rewrites the code drops its assertions too, with or without their cause.
    if upgrade and likely[0].is_focused_removal and (likely[0].is_fix or not is_bug):
        # An earlier change may have mended this case, and left the message for others.
        away = [team.lines_away(clue.commit) for clue in likely]
        if away[0] == min(away):
            return replace(upgrade, certain=True, changes=upgrade.changes[:1])
    return upgrade


def _ranked(clues: list[Clues], team: Team) -> list[Clues]:
    """The code around an error keeps changing, so the later a change, the less it says."""

    def rank(clue: Clues) -> tuple[float, int]:
        return 2 * math.log2(1 + team.lines_away(clue.commit)) - clue.score, clue.commit.time

    return sorted((clue for clue in clues if team.can_get(clue.commit)), key=rank)


def _possible(clues: list[Clues], team: Team, evidence: Evidence | None = None) -> Upgrade | None:
    best = _ranked(clues, team)[:MAX_CHANGES]
    changes = tuple(team.change(clue.commit, evidence or _evidence(clue)) for clue in best)
    return Upgrade(team.release, changes[0].evidence, False, changes) if changes else None


def _evidence(clue: Clues) -> Evidence:
    if clue.removed_message:
        return Evidence.MESSAGE_REMOVED
    if clue.function or clue.added_message:
        return Evidence.FUNCTION_CHANGED
    return Evidence.FILE_AND_WORDS if clue.same_file else Evidence.WORDS
