"""A record's known bugs, compared with the team's release. This needs no history."""

from dataclasses import replace

from bot.catalog.history.reader import History
from bot.catalog.history.words import words_of
from bot.diagnose.model import Finding
from bot.evidence.upgrade_clues import MANY_WORDS, Clues, is_bug
from bot.evidence.upgrade_model import Change, Evidence, Upgrade
from bot.evidence.upgrade_team import Team
from bot.releases import Release, issue_url

# Issues and pull requests share their numbers, and a developer often opens both at once.
OPENED_TOGETHER = 3


def known_bug(
    finding: Finding, release: Release, team: Team | None, clues: list[Clues]
) -> Upgrade | None:
    bugs = finding.record.known_bugs if finding.record else []
    fixed = [(Release(bug.fixed_in), bug.issue) for bug in bugs if bug.fixed_in]
    # Of an error with many causes, such as a registry that does not answer, a bug is only one.
    has_one_cause = is_bug(finding) or finding.family.id == "unsupported-operation"
    found = []
    for fixed_in, issue in sorted(fixed, key=lambda bug: bug[0].number or ()):
        fix = _fix_of(issue, fixed_in, finding, clues, team.history) if team else None
        if team and fix:
            change = team.change(fix.commit, Evidence.KNOWN_BUG)
            has_it = not team.can_get(fix.commit)
        elif release.number:
            title, is_own_line = f"Known bug #{issue}", fixed_in.line == release.line
            change = Change(
                Evidence.KNOWN_BUG, None, title, issue_url(issue), (fixed_in,), is_own_line
            )
            has_it = not release.is_before(fixed_in)
        else:
            continue  # Nothing says whether a branch or a commit has it.
        certain = has_one_cause or bool(fix and fix.removed_message)
        upgrade = Upgrade(release, Evidence.KNOWN_BUG, certain, (change,), issue)
        if not has_it:
            return upgrade
        found.append(replace(upgrade, certain=False, changes=(), already_fixed_in=fixed_in))
    return found[-1] if found else None


def _fix_of(
    issue: int, release: Release, finding: Finding, clues: list[Clues], history: History
) -> Clues | None:
    """A record names the issue and the release. The pull request is one that was new in that."""
    if release not in history.releases[1:] or finding.record is None:
        return None
    previous = history.releases[history.releases.index(release) - 1]
    now, before = history.point(release), history.point(previous)
    assert now and before
    likely = [c for c in clues if c.removed_message or c.function or c.wording >= MANY_WORDS]
    likely.sort(key=lambda clue: -clue.score)
    topic = words_of(" ".join([finding.record.id, *finding.record.tags]))
    together = map(
        Clues, history.commits(history.ids_of(range(issue, issue + OPENED_TOGETHER + 1)))
    )
    likely += [clue for clue in together if clue.is_fix and topic & words_of(clue.commit.title)]
    new = (c for c in likely if now.has(c.commit.mask) and not before.has(c.commit.mask))
    return next(new, None)
