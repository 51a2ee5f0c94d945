"""Other systems' errors find their record inside RisingWave's wrapping, and nowhere else."""

import pytest

from bot.catalog.index import IndexFolder
from bot.catalog.knowledge import load_knowledge
from bot.catalog.library import Library
from bot.diagnose.diagnoser import Diagnoser

SINK = "actor exit with error error=Executor error: Sink error: "
JDBC = SINK + "Remote sink error: INTERNAL: Error when exec "
ROW = SINK + "failed to execute insert statement: INSERT INTO t VALUES ($1), parameters: [None]: "
META = "ERROR risingwave_meta::barrier: failed to complete epoch error="
SQLX = "Execution Error: error returned from database: "

WRAPPED = [
    (ROW + "db error: ERROR: deadlock detected", "postgres-sink-deadlock"),
    (ROW + "db error: ERROR: some trigger said no", "postgres-sink-statement-failed"),
    (
        JDBC + "42501, message Batch entry 0 INSERT INTO t VALUES (1) was aborted: ERROR: "
        "permission denied for table t  Call getNextException to see other errors in the batch.",
        "postgres-connector-permission-denied",
    ),
    (
        "Executor error: Connector error: Postgres error: db error: ERROR: "
        "permission denied for table t",
        "postgres-connector-permission-denied",
    ),
    (
        JDBC + "23000, message Cannot add or update a child row: a foreign key constraint fails",
        "sink-foreign-key-violated",
    ),
    (
        SINK + "Redis error: OOM: command not allowed when used memory > 'maxmemory'.",
        "redis-sink-out-of-memory",
    ),
    (
        SINK + 'Redis error: Pipeline failure: [(Index 0, error: "NOAUTH": '
        "Authentication required.)]",
        "redis-sink-login-refused",
    ),
    (META + SQLX + "sorry, too many clients already", "meta-store-too-many-connections"),
    (
        META + "Hummock error: failed to access meta store: " + SQLX + "deadlock detected",
        "meta-store-lock-conflict",
    ),
    (
        META + SQLX + "1290 (HY000): The MySQL server is running with the --read-only option",
        "meta-store-read-only",
    ),
    (
        "Hummock error: ObjectStore failed with IO error: s3 error: service error: unhandled error "
        '(SlowDown): Error { code: "SlowDown", message: "Please reduce your request rate." }',
        "object-store-throttled",
    ),
    ("ExecuteError: connector error: failed to construct request", "aws-request-not-built"),
    ("ExecuteError: connector error: failed to construct request: NoRegion", "s3-region-missing"),
]

OF_OTHER_PROGRAMS = [
    "2026-03-14 03:02:11 UTC [812] risingwave_user@orders ERROR:  permission denied for table t",
    "FATAL:  sorry, too many clients already",
    'db error: ERROR: duplicate key value violates unique constraint "orders_pkey"',
    "error returned from database: 1040 (08004): Too many connections",
    "OOM: command not allowed when used memory > 'maxmemory'.",
    "ERROR:  requested WAL segment 000000010000000000000001 has already been removed",
    "java.sql.BatchUpdateException: Batch entry 0 INSERT INTO t VALUES (1) was aborted: ERROR: "
    'new row for relation "t" violates check constraint "t_check"',
]


@pytest.fixture(scope="module")
def diagnoser(tmp_path_factory):
    return Diagnoser(Library(load_knowledge(), IndexFolder(tmp_path_factory.mktemp("i")), "v3.0.3"))


@pytest.mark.parametrize(("paste", "record_id"), WRAPPED)
def test_a_wrapped_error_finds_its_record(diagnoser, paste, record_id):
    best = diagnoser.diagnose(paste).findings[0]
    assert (best.record.id, best.confident) == (record_id, True)


@pytest.mark.parametrize("paste", OF_OTHER_PROGRAMS)
def test_another_programs_error_gets_no_unasked_reply(diagnoser, paste):
    assert not any(finding.confident for finding in diagnoser.diagnose(paste).findings)
