import pytest

from bot.catalog.index import IndexFolder
from tests.fake_source import FILES, JAVA, LEDGER, SPOOL
from tests.repository import ScratchRepository


@pytest.fixture
def indexes(tmp_path):
    return IndexFolder(tmp_path / "data")


@pytest.mark.parametrize("kind", ["work tree", "bare", "url"])
def test_sources(rwbot, source, indexes, tmp_path, kind):
    ScratchRepository(tmp_path / "scratch").git(
        "clone", "-q", "--bare", source.folder, "../bare.git"
    )
    where = {"work tree": source.folder, "bare": "bare.git", "url": source.folder.as_uri()}[kind]
    assert rwbot("index", "--source", where, "2.5.3", "v3.0.3").status == 0
    assert {
        release: indexes.load(release).commit for release in indexes.versions()
    } == source.commits
    [site] = indexes.load("v3.0.3").messages["pigeon loft '{}' has no perches left"]
    assert (site.path, site.line, site.function) == (JAVA, 4, "PigeonValidator.validate")


def test_test_code_and_missing_blobs_are_left_out(rwbot, indexes, tmp_path):
    only_in_tests = 'fn f() { bail!("seen only in tests"); }'
    files = FILES | {
        "src/meta/src/lib.rs": "#[cfg(test)]\nmod helpers;",
        "src/meta/src/helpers.rs": only_in_tests,
        "src/meta/tests/it.rs": only_in_tests,
    }
    repository = ScratchRepository(tmp_path / "source")
    repository.commit(files, "v3.0.3")
    repository.lose_blob(SPOOL)

    done = rwbot("index", "--source", "source")
    assert done.status == 0
    assert SPOOL in done.err
    assert "seen only in tests" not in indexes.load("v3.0.3").messages


def test_an_excerpt_shows_a_distant_condition(rwbot, indexes, tmp_path):
    steps = "        step();\n" * 30
    code = f'fn f() {{\n    if calm {{\n{steps}    }} else {{\n        bail!("too stormy");\n}}}}'
    ScratchRepository(tmp_path / "source").commit({LEDGER: code}, "v3.0.3")
    rwbot("index", "--source", "source")
    [site] = indexes.load("v3.0.3").messages["too stormy"]
    assert "if calm" in site.excerpt
    assert '34>         bail!("too stormy");' in site.excerpt


def test_a_failure_names_its_cause_and_keeps_the_old_index(rwbot, source, indexed, indexes):
    before = indexes.versions()
    for arguments, cause in (
        (["--source", source.folder, "v9.9.9"], "v9.9.9"),
        (["--source", "nowhere"], "nowhere"),
        (["--source", "http://me:hunter2@127.0.0.1:1/rw.git"], "127.0.0.1"),
    ):
        done = rwbot("index", *arguments)
        assert done.status == 2
        assert cause in done.err
        assert "hunter2" not in done.err
    assert indexes.versions() == before


def test_a_line_is_indexed_as_its_newest_patch(rwbot, source, indexes):
    assert rwbot("index", "--source", source.folder, "2.5").out.startswith("v2.5.3 (")
    assert list(indexes.versions()) == ["v2.5.3"]


def test_the_history_is_read_too_and_its_failure_is_only_a_warning(rwbot, source, tmp_path):
    history = tmp_path / "data/history"
    assert rwbot("index", "--source", source.folder, "--only", "messages", "v2.5").status == 0
    assert not history.exists()

    history.touch()
    done = rwbot("index", "--source", source.folder)
    assert (done.status, "history is not up to date" in done.err) == (0, True)
    assert rwbot("index", "--source", source.folder, "--only", "history").status == 2

    history.unlink()
    assert "History since v2.5: " in rwbot("index", "--source", source.folder).out
