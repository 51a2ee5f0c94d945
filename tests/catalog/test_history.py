import pytest

from bot.catalog.catalog import Catalog
from bot.catalog.git import SourceError, open_repository
from bot.catalog.history import build, outline, scope
from bot.catalog.history.build import update_history
from bot.catalog.history.elsewhere import find_elsewhere, releases_with
from bot.catalog.history.reader import current_history
from bot.catalog.history.schema import history_file
from bot.catalog.index import IndexFolder
from bot.catalog.indexing import build_index
from bot.diagnose.matcher import EventMatcher
from bot.reading.entries import LogEntry
from tests.git_server import serve_git
from tests.history_source import LEDGER, OLD_FILE, SPOOL, make_story


@pytest.fixture
def story(tmp_path):
    return make_story(tmp_path / "story")


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def read(story, data):
    """Indexes the refs, updates the history, and gives the releases of each pull request."""

    def read(*refs, source=str(story.directory)):
        with open_repository(source) as repository:
            for ref in refs:
                IndexFolder(data).save(build_index(repository, ref)[0])
        update_history(source, data)
        history = current_history(data)
        return {c.pr: history.releases_in(c.mask) for c in history.commits(range(100)) if c.pr}

    return read


def test_backports_and_reverts(story, read):
    story.backport("1.0", "chore: cherry-pick #103 #105 to release-1.0 (#121)")
    story.backport("1.0", "feat: more of the catalog on release-1.0 (#122)")
    story.backport("1.0", "fix: a slip in #106, on this branch only (#123)")
    story.release("v1.0.3")
    story.backport("1.0", 'Revert "fix(meta): flush every page (#101)" (#124)')
    story.release("v1.0.4")
    found = read("v1.0.0")
    assert found[101] == ["v1.0.2", "v1.0.3", "v1.1.0"]
    assert found[103] == found[104] == found[105] == ["v1.0.3", "v1.0.4", "v1.1.0"]
    assert (found[106], found[123]) == (["v1.1.0"], ["v1.0.3", "v1.0.4"])
    assert found[112] == found[130] == []
    assert not {120, 121, 122} & found.keys()


def test_only_what_is_new_is_read_and_an_older_index_extends_it(story, read, monkeypatch):
    assert list(read("v1.1.0")) == [130]
    assert read("v1.0.0")[102] == ["v1.1.0"]
    seen, edits_of = [], build.edits_of
    monkeypatch.setattr(build, "edits_of", lambda *a: seen.append(a[1].message) or edits_of(*a))
    story.release("v1.2.0")
    assert read()[130] == ["v1.2.0"]
    assert seen == ["v1.2.0\n"]


def test_an_indexed_commit_is_placed_by_its_manifest(story, read, data):
    commit = story.git("rev-parse", ":/add cbrt")
    read(commit)
    history = current_history(data)
    has = {c.pr: history.point(commit[:10]).has(c.mask) for c in history.commits(range(100))}
    assert (has[103], has[104]) == (True, False)


def test_an_indexed_branch_stays_where_it_was_indexed(story, read, data):
    read("main")
    story.merge("fix: later (#131)", (LEDGER, "page.open()", "page.turn()"))
    read()
    history = current_history(data)
    has = {c.pr: history.point("main").has(c.mask) for c in history.commits(range(100))}
    assert (has[130], has[131]) == (True, False)


def test_a_url_gives_the_same_and_is_asked_only_for_what_is_needed(story, read, data, monkeypatch):
    monkeypatch.setattr(scope, "BRANCH_DEPTH", 3)
    story.git("branch", "someones-work", story.git("commit-tree", "-m", "Work", "HEAD^{tree}"))
    with serve_git(story.directory) as server:
        assert read("v1.1.0", source=server.url) == {130: []}
        with open_repository(str(next(data.glob("history/*.git")))) as clone:
            for unneeded in (":/add cbrt", "v1.0.2", "someones-work"):
                assert story.git("rev-parse", unneeded) not in clone.objects
        assert update_history(server.url, data).fetched_bytes == 0

        story.merge("fix: later (#131)", (LEDGER, "page.open()", "page.turn()"))
        story.release("v1.2.0")
        assert read(source=server.url) == {130: ["v1.2.0"], 131: ["v1.2.0"]}
        assert read("v1.0.0", source=server.url) == read()


def test_a_failed_update_leaves_the_history_as_it_was(story, read, data, monkeypatch):
    read("v1.0.0")
    before = history_file(data).read_bytes()
    story.release("v1.2.0")
    with pytest.raises(SourceError):
        update_history("http://127.0.0.1:1/rw.git", data)

    def full_disk(*arguments):
        raise OSError("No space left on device")

    monkeypatch.setattr(build, "_replace_changes", full_disk)
    with pytest.raises(SourceError, match="No space"):
        read()
    assert history_file(data).read_bytes() == before


def test_a_damaged_history_is_ignored_and_built_again(read, data):
    expected = read("v1.0.0")
    history_file(data).write_bytes(b"not a database" * 100)
    assert current_history(data) is None
    assert read() == expected


def test_a_missing_blob_is_passed_over(story, read):
    story.lose_blob(SPOOL)
    assert read("v1.0.0")[107] == ["v1.1.0"]


def test_what_only_other_releases_have_is_recognised(read, data, source):
    read("v1.0.0")
    history, old = current_history(data), ("v1.0.0", "v1.0.1", "v1.0.2")
    text = "ERROR: cannot slide 7 beads along the abacus"
    found = find_elsewhere(text, "v1.1.0", history)
    assert found.releases == releases_with(found.message, history) == old
    matcher = EventMatcher(Catalog(found.index.release, source.knowledge, found.index))
    [seen] = matcher.observe(LogEntry(text), frozenset(), False, True)
    assert (seen.error.location.path, seen.error.location.release) == (OLD_FILE, "v1.0.2")

    panic = find_elsewhere(
        f"thread 'a' panicked at /build/{OLD_FILE}:2:1:\nboom", "v1.1.0", history
    )
    assert (panic.panic_file, panic.releases) == (OLD_FILE, old)
    assert find_elsewhere(text, "v1.0.1", history) is None
    assert find_elsewhere("the abacus cannot slide", "v1.1.0", history) is None


def test_functions_are_found_by_their_layout():
    rust = """\
trait Run {
    fn run(&self);
}
impl<S: Store<K>> Run for Join<S>
where
    S: Fn() -> u8,
{
    pub(crate) async fn run(
        &self,
    ) -> [u8; 2] {
        fn inner() {
        }
    }
}
fn empty() {}
fn free() {
}
"""
    assert outline.functions("a.rs", rust) == [("Join::run", 8, 13), ("free", 16, 17)]
    java = "public class Loft {\n    private int n = f();\n    public void feed() {\n    }\n}\n"
    assert outline.functions("Loft.java", java) == [("Loft.feed", 3, 4)]
