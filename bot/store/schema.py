"""The tables. `docs/stored-data.md` says what each holds; a change needs a new migration."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()

# SQLite numbers rows by itself only if the key's type is spelt INTEGER.
_ID = BigInteger().with_variant(Integer, "sqlite")

jobs = Table(
    "jobs",
    metadata,
    Column("id", _ID, primary_key=True),
    Column("key", Text, nullable=False),
    Column("lane", Text, nullable=False),
    Column("payload", Text),
    Column("created_at", Double, nullable=False),
    # Null once the job is done. The row stays for a while, so that a redelivery is recognised.
    Column("due_at", Double),
    Column("attempts", Integer, nullable=False),
    Column("unsure", Boolean, nullable=False),
    Column("owner", Text),
    # The lane again, while the job runs. Being unique, it lets one job at a time into a lane.
    Column("running_lane", Text),
    UniqueConstraint("key", name="jobs_key"),
    UniqueConstraint("running_lane", name="jobs_running_lane"),
    Index("jobs_due", "due_at"),
    Index("jobs_lane", "lane", "due_at"),
)

replies = Table(
    "replies",
    metadata,
    Column("channel", Text, primary_key=True),
    Column("message_ts", Text, primary_key=True),
    Column("thread_ts", Text, nullable=False),
    Column("reply_ts", Text, nullable=False),
    Column("identity", Text),
    Column("to_alert", Boolean, nullable=False),
    Column("withdrawn", Boolean, nullable=False),
    Column("posted_at", Double, nullable=False),
    Column("repeated_at", Double, nullable=False),
    Index("replies_thread", "channel", "thread_ts"),
    Index("replies_error", "channel", "identity", "repeated_at"),
    Index("replies_age", "repeated_at"),
)

sightings = Table(
    "sightings",
    metadata,
    Column("id", _ID, primary_key=True),
    Column("identity", Text, nullable=False),
    Column("template", Text, nullable=False),
    Column("release", Text, nullable=False),
    Column("ids", Text, nullable=False),
    Column("channel", Text, nullable=False),
    Column("public", Boolean, nullable=False),
    Column("thread_ts", Text, nullable=False),
    Column("message_ts", Text, nullable=False),
    # The card that stands for this sighting, if its error was the message's headline.
    Column("reply_ts", Text),
    Column("seen_at", Double, nullable=False),
    Column("variant", Text),
    UniqueConstraint("channel", "message_ts", "identity", name="sightings_message"),
    Index("sightings_thread", "channel", "thread_ts", "message_ts"),
    Index("sightings_latest", "identity", "channel", "public", "seen_at"),
    # PostgreSQL would walk a sorted one to find an error's latest, past all newer sightings.
    Index("sightings_age", "seen_at", postgresql_using="brin"),
)

# Running counts of `sightings`, so that a card costs the same however many there are.
tallies = Table(
    "tallies",
    metadata,
    Column("identity", Text, primary_key=True),
    Column("channel", Text, primary_key=True),
    Column("public", Boolean, primary_key=True),
    Column("template", Text, nullable=False),
    Column("total", BigInteger, nullable=False),
    Column("last_seen", Double, nullable=False),
)

threads = Table(
    "threads",
    metadata,
    Column("channel", Text, primary_key=True),
    Column("thread_ts", Text, primary_key=True),
    Column("release", Text, nullable=False),
    Column("named_at", Double, nullable=False),
)

notes = Table(
    "notes",
    metadata,
    Column("id", _ID, primary_key=True),
    Column("identity", Text, nullable=False),
    Column("channel", Text, nullable=False),
    Column("public", Boolean, nullable=False),
    Column("author", Text, nullable=False),
    Column("author_name", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("written_at", Double, nullable=False),
    Index("notes_error", "identity"),
    # Old cards keep a note's id in their Edit button, so it must never pass to another note.
    sqlite_autoincrement=True,
)

unanswered = Table(
    "unanswered",
    metadata,
    Column("channel", Text, primary_key=True),
    Column("message_ts", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("public", Boolean, nullable=False),
    Column("asked_at", Double, nullable=False),
)

wrong_matches = Table(
    "wrong_matches",
    metadata,
    Column("channel", Text, primary_key=True),
    Column("reply_ts", Text, primary_key=True),
    Column("identity", Text, nullable=False),
    Column("template", Text, nullable=False),
    Column("public", Boolean, nullable=False),
    Column("thread_ts", Text),
    Column("reported_at", Double, nullable=False),
)
