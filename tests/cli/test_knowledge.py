import pytest
import yaml
from typer.testing import CliRunner

from bot.cli.knowledge import knowledge
from bot.errors import UserError
from tests.catalog.pages import json_page
from tests.catalog.tiny_source import FILES, READER, record_fields
from tests.repository import ScratchRepository


@pytest.fixture(scope="module")
def data_dir(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(autouse=True)
def team(tmp_path, data_dir, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("RWBOT_DATA_DIR", str(data_dir))
    monkeypatch.setenv("RWBOT_KNOWLEDGE_DIR", str(tmp_path / "team"))
    # The tiny repository has neither this release nor their pins, so built-in records go unchecked.
    monkeypatch.setenv("RWBOT_RW_VERSION", "v3.0.3")
    (tmp_path / "team").mkdir()
    return tmp_path / "team"


def run(*arguments):
    result = CliRunner().invoke(knowledge, list(map(str, arguments)), catch_exceptions=False)
    return result.exit_code, result.output


def test_import_goes_on_after_a_bad_file(tmp_path, team):
    (tmp_path / "bad.json").write_text("{")
    (tmp_path / "good.json").write_text(json_page())
    status, output = run("import", "bad.json", "absent.txt", "good.json", "good.json")
    assert status == 1
    assert "bad.json: line 1: not valid JSON" in output
    assert "absent.txt: No such file" in output
    assert "good.json: skipped: the team record widget-has-no-spindle has the same" in output
    assert "1 imported, 1 skipped, 2 bad" in output
    assert run("import", "good.json")[0] == 0
    assert "in place of widget-has-no-spindle" in run("import", "good.json", "--replace")[1]
    assert [file.name for file in team.iterdir()] == ["widget-has-no-spindle.yaml"]


def test_import_needs_a_folder(monkeypatch):
    monkeypatch.delenv("RWBOT_KNOWLEDGE_DIR")
    with pytest.raises(UserError, match="RWBOT_KNOWLEDGE_DIR"):
        run("import", "page.json")


def test_verify_fails_on_a_teams_faults_but_not_on_what_is_unchecked_or_gone(tmp_path, team):
    source = ScratchRepository(tmp_path / "source")
    commit = source.commit(FILES, "v90.0.0")
    source.commit({READER: None}, "v91.0.0")
    (team / "widget.yaml").write_text(yaml.dump(record_fields(commit)))
    status, output = run("verify", "--source", source.directory, "91.0.0")
    assert status == 0, output[output.index("Coverage by area") :]
    assert "the repository lacks commit" in output
    assert 'widget: "widget {id} has no spindle left"' in output.partition("Gone from v91.0.0")[2]
    assert "Coverage by area" in output and "the repository lacks v3.0.3" in output

    (team / "widget.yaml").write_text(yaml.dump(record_fields(commit, pin={"line": 1})))
    (team / "broken.yaml").write_text("id: [")
    status, output = run("verify", "--source", source.directory)
    assert status == 1
    faults = output.partition("Faults (2)")[2]
    assert "broken.yaml" in faults and "starts at line 2" in faults


def test_verify_tries_the_bots_own_queries(tmp_path, postgres_url):
    actors = """#[derive(Fields)]
        struct RwActor { actor_id: i32, renamed: i32 }
        #[system_catalog(table, "rw_catalog.rw_actors")]
        fn read() -> Result<Vec<RwActor>> { todo!() }"""
    source = ScratchRepository(tmp_path / "source")
    source.commit({"src/frontend/src/catalog/system_catalog/rw_actors.rs": actors}, "v91.0.0")
    status, output = run("verify", "--source", source.directory, "--postgres", postgres_url)
    assert status == 1
    assert "own query of rw_actors" in output
