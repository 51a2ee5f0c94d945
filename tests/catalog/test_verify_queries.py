from dataclasses import replace

import psycopg
import pytest

from bot.catalog.git import open_repository
from bot.catalog.knowledge import load_knowledge
from bot.catalog.record import Record
from bot.catalog.verify.queries import check_queries, queries_of
from bot.catalog.verify.report import Report
from bot.catalog.verify.source import Source
from bot.errors import UserError
from tests.catalog.tiny_source import record_fields
from tests.repository import ScratchRepository

FOLDER = "src/frontend/src/catalog/system_catalog/rw_catalog"
JOBS, LOFTS = f"{FOLDER}/rw_jobs.rs", f"{FOLDER}/rw_lofts.rs"
VIEW = """#[system_catalog(view, "rw_catalog.rw_lofts", "SELECT ARRAY[f(1)] FROM elsewhere()")]
#[derive(Fields)]
struct RwLoft { loft_id: HummockLoftId, info: JsonbVal, at: Option<Timestamptz> }
"""
FUNCTIONS = {
    "src/frontend/src/expr/function_impl/mood.rs": '#[function("rw_mood(int4) -> varchar")]\n',
    "src/frontend/src/expr/table_function.rs": """pub fn new_internal_perches() -> Self {
    Self { return_type: vec![("perch".to_owned(), DataType::Int32)], function_type: Perches }
}""",
}


def jobs(id_column):
    return f"""#[derive(Fields)]
#[primary_key({id_column}, r#type)]
struct RwJob {{
    #[primary_key]
    {id_column}: JobId,
    // old_name: String,
    r#type: String,
    table_ids: Vec<i32>,
}}

#[system_catalog(table, "rw_catalog.rw_jobs")]
async fn read(reader: &Reader) -> Result<Vec<self::RwJob>> {{ todo!() }}
"""


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    source = ScratchRepository(tmp_path_factory.mktemp("queries") / "source")
    source.commit({JOBS: jobs("too_old")}, "v2.2.0")
    source.commit({JOBS: jobs("job")}, "v2.3.0")
    source.commit({JOBS: jobs("unreleased")}, "v2.4.0-rc.1")
    source.commit({JOBS: jobs("id")}, "v2.4.0")
    source.commit({LOFTS: VIEW, **FUNCTIONS}, "v2.4.1")
    source.commit({LOFTS: None}, "v2.10.0")
    return source


def run(source, url, sql, since=None, before=None):
    report = Report()
    with open_repository(str(source.directory)) as repository:
        check_queries([("owner", sql, since, before)], Source(repository), url, report)
    return report


@pytest.mark.parametrize(
    ("sql", "since", "before"),
    [
        ("SELECT type FROM rw_catalog.rw_jobs WHERE <table_id> = ANY(table_ids);", None, None),
        ("-- it's ours; really\nSELECT 1 FROM rw_jobs WHERE type LIKE '%;<name>%'", None, None),
        ("SET x = 1; SELECT id FROM rw_jobs WHERE id IN (<ids>)", "v2.4.0", None),
        ("SELECT job FROM rw_jobs", None, "v2.4.0"),
        ("SELECT info->'a' FROM rw_lofts WHERE at > '<time>'", "v2.4.1", "v2.10.0"),
        ("SELECT rw_mood(perch) FROM internal_perches()", "v2.4.1", None),
    ],
)
def test_queries_that_work_where_they_are_offered(source, postgres_url, sql, since, before):
    report = run(source, postgres_url, sql, since, before)
    assert (report.faults, report.unchecked, report.confirmed_queries) == ([], [], 1)
    assert report.query_releases == ["v2.3.0", "v2.4.0", "v2.4.1", "v2.10.0"]


@pytest.mark.parametrize(
    ("sql", "since", "ending"),
    [
        ("SELECT id FROM rw_jobs", None, '"id" does not exist); it works with `since: v2.4.0`'),
        ("SELECT job FROM rw_jobs", None, "with `before: v2.4.0`"),
        ("SELECT 1 FROM rw_lofts", "v2.4.0", "with `since: v2.4.1` and `before: v2.10.0`"),
        ("SELECT 1 FROM rw_jobs; SELECT rw_mood(1)", None, "with `since: v2.4.1`"),
        ("SELECT old_name FROM rw_jobs", None, "on no release"),
        ("SELECT 1 FROM rw_jobs WHERE type = <id>", None, "on no release"),
        ("SELECT j.type FROM rw_jobs", None, "on no release"),
    ],
)
def test_a_fault_names_the_right_range(source, postgres_url, sql, since, ending):
    [fault] = run(source, postgres_url, sql, since).faults
    assert fault.record == "owner"
    assert fault.text.endswith(ending)


@pytest.mark.parametrize("table", ["<table>", "orders"])
def test_a_users_table_cannot_be_checked(source, postgres_url, table):
    report = run(source, postgres_url, f"SELECT 1 FROM rw_jobs JOIN {table} ON true")
    assert (len(report.faults), len(report.unchecked)) == (0, 1)


def test_nothing_is_run_or_kept(source, postgres_url):
    # A sequence is not rolled back, so it shows what ran.
    bump = "nextval('public.runs')"
    with psycopg.connect(postgres_url, autocommit=True) as connection:
        connection.execute("CREATE SEQUENCE runs")
        for sql in (
            f"SELECT {bump}, count(*) FROM rw_jobs",
            f"SELECT 1 FROM rw_jobs; COMMIT; SELECT {bump}",
            f"SELECT count(*), $$'$$ FROM rw_jobs; COMMIT; SELECT {bump}, $$'$$",
        ):
            run(source, postgres_url, sql)
        found = connection.execute("SELECT is_called, to_regnamespace('rw_catalog') FROM runs")
        assert found.fetchone() == (False, None)


def test_a_server_that_says_it_is_risingwave_is_refused(source, postgres_url):
    with psycopg.connect(postgres_url, autocommit=True) as connection:
        connection.execute("CREATE FUNCTION version() RETURNS text RETURN '13-RisingWave-3.0.3'")
    with pytest.raises(UserError, match="not RisingWave"):
        run(source, f"{postgres_url}?options=-csearch_path%3Dpublic,pg_catalog", "SELECT rw_x()")


def test_a_release_with_missing_files_is_unchecked(postgres_url, tmp_path):
    source = ScratchRepository(tmp_path / "source")
    source.commit({JOBS: jobs("id"), LOFTS: VIEW}, "v2.3.0")
    source.lose_blob(LOFTS)
    report = run(source, postgres_url, "SELECT 1 FROM rw_lofts")
    assert not report.faults
    assert "lacks files of v2.3.0" in report.unchecked[0].text


def test_without_a_server_they_are_unchecked(source):
    [remark] = run(source, None, "SELECT nothing FROM rw_jobs").unchecked
    assert "--postgres" in remark.text
    assert not run(source, None, "SELECT * FROM pg_replication_slots").unchecked


@pytest.mark.parametrize("url", ["postgres://me:hunter2@[bad", "postgres://me:hunter2@/db?host={}"])
def test_a_bad_url_is_not_echoed(source, tmp_path, url):
    with pytest.raises(UserError, match="--postgres") as raised:
        run(source, url.format(tmp_path), "SELECT 1 FROM rw_jobs")
    assert "hunter2" not in str(raised.value)


def test_only_steps_for_risingwave_are_tried():
    steps = [
        {"risk": "read-only", "text": "Look.", "command": str(place), "runs_on": place}
        for place in (None, "RisingWave", "the upstream PostgreSQL", "shell")
    ]
    record = Record(**record_fields("1" * 40, solutions=steps))
    knowledge = replace(load_knowledge(), records={record.id: record}, playbooks={})
    assert [query.sql for query in queries_of(knowledge)] == ["None", "RisingWave"]
