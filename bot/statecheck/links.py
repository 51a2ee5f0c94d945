"""Pinned links to RisingWave's checks."""

from bot.releases import Release
from bot.statecheck.release import NULL_OFFSET_COMMIT, NULL_OFFSET_NAME, Rules
from bot.statecheck.report import SourceLink
from bot.statecheck.sites import COMMITS, EXECUTORS, SITES

_BLOBS = "https://github.com/risingwavelabs/risingwave/blob"
_NULL_OFFSET_FILE = "backfill/cdc/state.rs"
# That commit is in no tag, and only this function of it was read.
_NULL_OFFSET_LINES = {
    "cdc.row_count": 74,
    "cdc.backfill_finished": 78,
    "cdc.cdc_offset.decode": 82,
    "cdc.cdc_offset.null": 86,
    "cdc.cdc_offset": 91,
}


def link_to(site: str, rules: Rules) -> SourceLink:
    if rules.allows_null_offset and site in _NULL_OFFSET_LINES:
        line = _NULL_OFFSET_LINES[site]
        return _link(_NULL_OFFSET_FILE, line, NULL_OFFSET_COMMIT, NULL_OFFSET_NAME)
    file, lines = SITES[site]
    version = max(rules.version, min(lines))
    line = lines[max(since for since in lines if since <= version)]
    return _link(file, line, COMMITS[version], Release.tag(version))


def _link(file: str, line: int, commit: str, release: str) -> SourceLink:
    path = EXECUTORS + file
    label = f"{'/'.join(file.split('/')[-2:])}:{line} at {release}"
    return SourceLink(label, f"{_BLOBS}/{commit}/{path}#L{line}", path, line, release)
