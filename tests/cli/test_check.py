import json
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from bot.cli.check import check
from bot.statecheck import MAX_DUMP_BYTES
from tests.statecheck import printers as p

HEADER = "split_id|id|backfill_finished|row_count|cdc_offset\n"
NULL_OFFSET = HEADER + "7|1|t|10|\n(1 row)\n"


@pytest.fixture(autouse=True)
def default_release(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("RWBOT_RW_VERSION", "v3.0.3")


def run(*arguments: str, stdin: str = "") -> tuple[int, str]:
    app = typer.Typer()
    app.command()(check)
    result = CliRunner().invoke(app, list(arguments), input=stdin, catch_exceptions=False)
    return result.exit_code, result.output


def test_invalid_dump_from_a_file(tmp_path: Path) -> None:
    dump = tmp_path / "dump.txt"
    dump.write_text(NULL_OFFSET, encoding="utf-8-sig")
    status, output = run(str(dump), "--json")
    report = json.loads(output)
    assert (status, report["verdict"], report["table"]) == (1, "invalid", "cdc")
    assert report["failures"] == [
        {"row": 1, "column": "cdc_offset", "error": "invalid backfill state: cdc_offset"}
    ]


def test_text_report_links_to_the_check_and_the_card() -> None:
    _, output = run(stdin=NULL_OFFSET)
    assert "cdc/state.rs#L76" in output
    assert "rwbot explain 'invalid backfill state: cdc_offset'" in output


def test_release_comes_from_the_option_or_the_settings(monkeypatch: pytest.MonkeyPatch) -> None:
    assert run("--rw-version", "6469eb736d", stdin=NULL_OFFSET)[0] == 0
    monkeypatch.setenv("RWBOT_RW_VERSION", "v3.1.0")
    assert run(stdin=NULL_OFFSET)[0] == 0


def test_refusals_are_json_too(tmp_path: Path) -> None:
    large = tmp_path / "large.csv"
    with large.open("wb") as stream:
        stream.truncate(MAX_DUMP_BYTES + 1)
    for arguments, cause in [
        ([str(large)], "20 MB"),
        ([str(tmp_path / "absent")], "Cannot read"),
        ([str(tmp_path)], "Cannot read"),
        (["--rw-version", "v1.10.2"], "No state rules"),
        ([], "empty"),
    ]:
        status, output = run(*arguments, "--json")
        report = json.loads(output)
        assert (status, report["verdict"]) == (2, "unreadable")
        assert cause in report["cause"]


def test_values_are_printed_as_plain_text() -> None:
    _, output = run(stdin=HEADER + "7|1|t|10|a[bold]b\x1b[2J\n")
    assert "a[bold]b" in output
    assert "\x1b" not in output


@pytest.mark.parametrize("bad_row", [None, 0, 150, 399])
def test_explain_agrees_on_a_log_with_many_rows(rwbot, tmp_path, bad_row):
    rows = [(n, True, None if n == bad_row else 5, None, None) for n in range(400)]
    log = tmp_path / "compute.log"
    failure = "2026-10-02T01:02:04Z ERROR actor exit: invalid backfill state: row_count\n"
    log.write_text(p.log(p.PARALLEL, rows) + failure)
    checked = json.loads(rwbot("check", log, "--json").out)
    explained = json.loads(rwbot("explain", "--file", log, "--json").out)["row_check"]
    assert checked["verdict"] == ("ok" if bad_row is None else "invalid")
    for field in ("verdict", "headline", "rows_read", "failures"):
        assert explained[field] == checked[field]
