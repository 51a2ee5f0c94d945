"""The history's SQLite file."""

from enum import StrEnum
from pathlib import Path

from bot.catalog.entry import message_identity

# A history can always be built again, so one of another format is ignored, not migrated.
FORMAT = 1

# A branch as it is today. Its bare name stands for the commit at which it was indexed, if it was.
BRANCH = "refs/heads/"
MAIN = f"{BRANCH}main"


class Edit(StrEnum):
    """What a commit did, and what the key of such a row is."""

    FILE = "file"  # A path.
    FUNCTION = "function"  # A bare name. The row's `detail` is `path Type::name`.
    NEAR_MESSAGE = "near"  # The digest of a message beside which code changed.
    # The digest of one that it neither moved nor reworded. `detail` is set if it added others.
    REMOVED_MESSAGE = "removed"
    REWORDED_MESSAGE = "reworded"  # A digest. The row's `detail` is the new wording's.
    ADDED_MESSAGE = "added"
    ADDED_NAME = "name"  # Such as `setting:timezone`.


# A `mask` is a set of releases in hexadecimal: bit n stands for the release whose `bit` is n.
TABLES = """
CREATE TABLE build (time REAL, index_versions TEXT);
CREATE TABLE releases (
    name TEXT PRIMARY KEY, bit INTEGER UNIQUE, sha TEXT, line TEXT, is_read INTEGER DEFAULT 0
);
CREATE TABLE commits (id INTEGER PRIMARY KEY, sha TEXT UNIQUE, files INTEGER);
CREATE TABLE edits (
    kind TEXT, key TEXT, commit_id INTEGER, detail TEXT, PRIMARY KEY (kind, key, commit_id, detail)
) WITHOUT ROWID;
CREATE TABLE changes (
    commit_id INTEGER PRIMARY KEY, pr INTEGER, title TEXT, time INTEGER, mask TEXT
);
CREATE INDEX changes_by_pr ON changes (pr);
CREATE TABLE title_words (
    word TEXT, commit_id INTEGER, PRIMARY KEY (word, commit_id)
) WITHOUT ROWID;
CREATE TABLE rarity (word TEXT PRIMARY KEY, weight REAL) WITHOUT ROWID;
CREATE TABLE messages (
    digest TEXT PRIMARY KEY, anchor TEXT, template TEXT, mask TEXT,
    release TEXT, path TEXT, line INTEGER, kind TEXT, function TEXT
) WITHOUT ROWID;
CREATE INDEX messages_by_anchor ON messages (anchor);
CREATE TABLE files (key TEXT PRIMARY KEY, mask TEXT) WITHOUT ROWID;
CREATE TABLE names (key TEXT PRIMARY KEY, mask TEXT) WITHOUT ROWID;
CREATE TABLE outlines (sha TEXT, folder TEXT, packed BLOB, PRIMARY KEY (sha, folder));
"""


def history_file(data_dir: Path) -> Path:
    return data_dir / "history" / f"format-{FORMAT}.sqlite"


def digest(message: str) -> str:
    return digest_of_identity(message_identity(message))


def digest_of_identity(identity: str) -> str:
    return identity.partition(":")[2][:12]
