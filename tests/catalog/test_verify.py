from collections import Counter

import pytest

from bot.catalog.git import Repository, SourceError, open_repository
from bot.catalog.knowledge import Knowledge, load_families
from bot.catalog.record import Area, Record
from bot.catalog.signals import load_signals
from bot.catalog.verify.verifier import verify
from bot.settings import Settings
from tests.catalog.tiny_source import FILES, READER, TABLES, VALIDATOR, record_fields
from tests.repository import ScratchRepository

ABSENT_COMMIT = "1" * 40
FAMILIES = load_families()


@pytest.fixture
def source(tmp_path):
    return ScratchRepository(tmp_path / "source")


@pytest.fixture
def commit(source):
    return source.commit(FILES, "v1.0.0")


@pytest.fixture
def check(source, commit, tmp_path):
    def check(*records, release="v1.0.0", newer=None, location=source.directory):
        settings = Settings(
            _env_file=None,
            RWBOT_RW_VERSION=release,
            RWBOT_DATA_DIR=tmp_path / "data",
            RWBOT_KNOWLEDGE_DIR=tmp_path,
        )
        knowledge = Knowledge(
            {each["id"]: Record(**each) for each in records}, FAMILIES, [], load_signals()
        )
        with open_repository(str(location)) as repository:
            return verify(knowledge, repository, settings, newer)

    return check


def said(remarks):
    return "\n".join(remark.text for remark in remarks)


def running(commit, command, **fields):
    step = {"risk": "read-only", "text": "Run it.", "command": command}
    return record_fields(commit, solutions=[step], **fields)


@pytest.mark.parametrize(
    ("template", "pin"),
    [
        ('widget {id} has no "spindle" left', {"release": "v1.0.0"}),
        ("has no spindle", {}),
        ("The gearbox is jammed: turn it {} times. Then wait.", {"line": 3}),
        ("Sprocket '{name}' is not in the publication", {"path": VALIDATOR, "line": 4}),
    ],
)
def test_a_template_is_confirmed_however_the_code_spells_it(check, commit, template, pin):
    report = check(record_fields(commit, template, pin=pin))
    assert (report.faults, report.unchecked, report.confirmed_pins) == ([], [], {"widget": 1})


@pytest.mark.parametrize(
    ("template", "pin", "fault"),
    [
        ("widget {} has no spindle left", {"line": 1}, "starts at line 2"),
        ("widget {} has no spindle left", {"line": 3}, "starts at line 2"),
        ("widget {} has no spindles left", {}, "is not in the file"),
        ("widget {} has left", {}, "is not in the file"),
        ("widget {} has no spindle left", {"line": 11}, "the file ends at line 10"),
        ("widget {} has no spindle left", {"path": "src/gone.rs"}, "no such file"),
    ],
)
def test_a_wrong_pin_is_a_fault(check, commit, template, pin, fault):
    assert fault in said(check(record_fields(commit, template, pin=pin)).faults)


def test_an_imported_pin_may_be_on_the_call_above_the_text(check, commit):
    record = record_fields(commit, "Sprocket {} is not in", pin={"path": VALIDATOR, "line": 3})
    assert check(record).faults
    assert not check(record | {"provenance": {"origin": "imported"}}).faults


def test_a_third_party_site_needs_only_to_exist(check, commit):
    record = record_fields(commit, "Broker: out of cheese")
    record["messages"][0]["third_party"] = "librdkafka"
    assert not check(record).faults
    record["messages"][0]["sites"][0]["line"] = 99
    assert check(record).faults


def test_a_release_must_be_the_pinned_commit(check, source, commit):
    source.commit({}, "v1.1.0")
    assert "v1.1.0 is commit" in said(
        check(record_fields(commit, pin={"release": "v1.1.0"})).faults
    )
    elsewhere = check(record_fields(ABSENT_COMMIT, pin={"release": "v1.1.0"}))
    assert not elsewhere.faults
    assert "v1.1.0 is commit" in said(elsewhere.unchecked)
    untagged = check(record_fields(commit, pin={"release": "v9.0.0"}))
    assert not untagged.faults
    assert "lacks the tag v9.0.0" in said(untagged.unchecked)


def test_what_the_repository_lacks_is_unchecked(check, source, commit):
    report = check(running(ABSENT_COMMIT, "SET added_since = 1;"))
    assert not report.faults
    assert "lacks commit 1111111111" in said(report.unchecked)
    assert "added_since" in said(report.unchecked)
    source.lose_blob(READER)
    report = check(running(commit, "WITH (widget.url = 'x')"), newer="v1.0.0")
    assert not report.faults and not report.gone
    assert "lacks the file" in said(report.unchecked)


def test_a_url_is_asked_for_each_commit_once(check, source, commit, monkeypatch):
    source.commit({}, "v1.1.0")
    asked, resolve = Counter(), Repository.resolve
    monkeypatch.setattr(
        Repository, "resolve", lambda self, ref: asked.update([ref]) or resolve(self, ref)
    )
    pinned = [commit, commit, ABSENT_COMMIT, ABSENT_COMMIT]
    records = [record_fields(each, id=f"r{number}") for number, each in enumerate(pinned)]
    report = check(*records, release="v1.1.0", location=source.directory.as_uri())
    assert (report.confirmed_pins.total(), len(report.unchecked)) == (2, 2)
    assert asked[commit] == asked[ABSENT_COMMIT] == 1


def test_an_unreadable_url_does_not_pass(check, commit, tmp_path):
    with pytest.raises(SourceError):
        check(record_fields(commit), location=(tmp_path / "nothing").as_uri())


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("SELECT * FROM rw_parallel_units;", "system table rw_parallel_units"),
        ("select 1 from rw_actors join rw_catalog.rw_nodes on true", "system table rw_nodes"),
        ("SELECT * FROM rw_only_in_tests;", "system table rw_only_in_tests"),
        ("SELECT * FROM rw_implicit_flush;", "system table rw_implicit_flush"),
        ("SELECT rw_invented();", "name rw_invented"),
        ("SET no_such_setting = 1;", "setting no_such_setting"),
        ("SET no_such_setting", "setting no_such_setting"),
        ("FLUSH; set NO_SUCH_SETTING to 1", "setting no_such_setting"),
        ("SET worker_id = 1;", "setting worker_id"),
        ("SHOW no_such_setting;", "setting no_such_setting"),
        ("ALTER SYSTEM SET barrier_gap_ms TO 5;", "setting barrier_gap_ms"),
        ("ALTER TABLE t SET CONFIG (streaming.chunk_count = 1);", "setting streaming.chunk_count"),
        ("ALTER SOURCE s SET made_up_limit TO 5;", "name made_up_limit"),
        ("CREATE SOURCE s WITH (widget.url = 'a)', widget.uri = 'b')", "option widget.uri"),
        ("FORMAT PLAIN ENCODE JSON (chunk_size = 1)", "connector option chunk_size"),
        ("widget.uri = 'b'", "name widget.uri"),
        ("[streaming]\nchunk_count = 1", "name chunk_count"),
        ("RW_INVENTED=1 risingwave", "name RW_INVENTED"),
    ],
)
def test_an_invented_name_is_caught_in_commands_fixes_and_prose(check, commit, code, fault):
    for record in (
        running(commit, code),
        record_fields(commit, example_fix={"after": code}),
        record_fields(commit, prevention=[f"Use `{code}`."]),
    ):
        (found,) = check(record).faults
        assert f"{fault} is not in v1.0.0" in found.text


@pytest.mark.parametrize("name", ["rw_parallel_units", "no_such_setting", "widget.uri"])
def test_an_invented_name_is_caught_alone_in_backticks(check, commit, name):
    assert name in said(check(record_fields(commit, meaning=f"See `{name}`.")).faults)


def test_real_names_and_an_examples_own_pass(check, commit):
    record = running(
        commit,
        "SET rw_implicit_flush = true; ALTER SYSTEM SET barrier_interval_ms TO 5; SHOW JOBS;\n"
        "SET TIME ZONE 'UTC'; SET GLOBAL binlog_format = 'ROW'; UPDATE t SET unit_price = 1;\n"
        "WITH recent AS (SELECT 1 FROM rw_catalog.rw_actors WHERE job_name = 'rw_mine') SELECT 1;\n"
        "CREATE SOURCE order_lines WITH (widget.url = 'a, b_c = d');",
        example="slot rw_cdc_17 of shop.orders",
        meaning="`order_lines`, `shop.orders`, `rw_cdc_17`, `streaming.chunk_size`, `pg_locks`.",
        example_fix={"before": "SET misspelt_name = 1;", "after": "SHOW implicit_flush;"},
    )
    report = check(record)
    assert (report.faults, report.confirmed_names) == ([], 6)
    assert [remark.record for remark in report.unchecked] == ["catalog queries"]


def test_a_paste_does_not_excuse_a_command(check, commit):
    assert check(running(commit, "SET no_such_setting = 1;", example="no_such_setting")).faults


def test_a_team_declares_outside_names(check, commit, tmp_path):
    (tmp_path / "outside-names.txt").write_text("acme_* # ours\nwidget:old_name\n")
    record = record_fields(commit, meaning="`acme_orders` and `old_name`.")
    assert [fault.record for fault in check(record, record | {"id": "other"}).faults] == ["other"]


def test_a_name_may_be_at_the_pin_or_in_the_release(check, source, commit):
    source.commit({TABLES: '#[system_catalog(view, "rw_catalog.rw_jobs")]'}, "v2.0.0")
    report = check(running(commit, "SELECT * FROM rw_actors JOIN rw_jobs"), release="v2.0.0")
    assert not report.faults
    assert said(report.other_releases).startswith("the system table rw_actors is in")


def test_a_newer_ref_lists_what_has_gone_but_not_what_has_moved(check, source, commit):
    moved = {"src/stream/src/widget.rs": FILES[READER].replace('bail!("widget', '// ("widget')}
    source.commit({READER: None, TABLES: None} | moved, "v2.0.0")
    jammed = record_fields(commit, "the gearbox is jammed", pin={"line": 3}, id="jammed")
    report = check(running(commit, "SELECT * FROM rw_actors"), jammed, newer="v2.0.0")
    assert {remark.record for remark in report.gone} == {"widget"}
    assert said(report.gone) == '"widget {id} has no spindle left"\nthe system table rw_actors'
    assert not report.faults


def test_coverage_counts_records_and_the_sources_messages(check, commit):
    coverage = check(record_fields(commit)).coverage[Area.SOURCE]
    assert (coverage.records, coverage.confirmed_pins) == (1, 1)
    assert (coverage.written_messages, coverage.messages) == (1, 2)


def test_secret_options_that_are_not_masked(check, source):
    lists = {
        "src/connector/src/sink/loft.rs": """impl EnforceSecret for Loft {
    const ENFORCE_SECRET_PROPERTIES: Set<&'static str> = phf_set! {
        "loft.password", // "loft.retired"
        "loft.knock",
    };
}
def_remote_sink! { { Coop, CoopSink, "coop", [ "coop.whistle" ] } }
""",
        "src/common/src/config/batch.rs": """pub fn redact_sql_option_keywords() -> Vec<String> {
    ["token", "handshake"].into_iter().map(str::to_string).collect()
}""",
    }
    source.commit(lists, "v2.0.0")
    report = check(release="v2.0.0")
    assert report.masked_options == {"loft.password", "token"}
    missed = [fault.text.partition(" in ")[2].split()[0] for fault in report.faults]
    assert missed == ["coop.whistle", "handshake", "loft.knock"]


def test_a_step_for_older_releases_may_name_what_they_had(check, source):
    newer = source.commit({TABLES: None}, "v2.0.0")
    record = running(newer, "SELECT 1 FROM rw_actors;")
    assert "rw_actors is not in v2.0.0" in said(check(record, release="v2.0.0").faults)
    record["solutions"][0]["before"] = "v2.0.0"
    assert check(record, release="v2.0.0").faults == []
