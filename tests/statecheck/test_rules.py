import pytest

from bot.statecheck import StateReport, UnknownRelease, check, check_logged_rows
from tests.statecheck import printers as p

NEXT = "6469eb736d"
LOCALITY_QUERY = "dev=> SELECT * FROM __internal_j_4_localityproviderprogress_9;\n"
SECRET = "ann@example.com"


def judge(columns: tuple[str, ...], *rows: tuple[object, ...], at: str = "v3.0.3") -> StateReport:
    return check(p.aligned(columns, rows), at)


@pytest.mark.parametrize(
    ("release", "state", "error"),
    [
        ("v3.0.3", (None, None, None), "cdc_offset"),
        ("v3.0.3", (None, None, p.MYSQL), "row_count"),
        ("v3.0.3", (None, 1, p.MYSQL), "backfill_finished"),
        ("v3.0.3", (True, 2**63, p.MYSQL), "row_count"),
        ("v3.0.3", (True, 1, "bin.1:4"), "cdc_offset"),
        (NEXT, (None, None, None), "row_count"),
        (NEXT, (None, 1, None), "backfill_finished"),
        (NEXT, (False, 1, None), "unfinished row has null cdc_offset"),
        (NEXT, (True, 1, "bin.1:4"), "cdc_offset"),
    ],
)
def test_cdc_checks_run_in_order(release: str, state: tuple[object, ...], error: str) -> None:
    (problem,) = judge(p.CDC, ("7", 1, *state), at=release).problems
    assert problem.error == problem.explain_text == f"invalid backfill state: {error}"


@pytest.mark.parametrize(
    ("offset", "release", "decodes"),
    [
        ({"MySql": {"filename": "f", "position": 2**64 - 1, "extra": 1}}, "v3.0.3", True),
        ({"MySql": {"filename": "f", "position": 2**64}}, "v3.0.3", False),
        ({"MySql": {"filename": "f", "position": 4.0}}, "v3.0.3", False),
        ({"MySql": {"filename": "f", "position": True}}, "v3.0.3", False),
        ({"MySql": ["f", 4]}, "v3.0.3", True),
        ({"MySql": ["f", 4, 5]}, "v3.0.3", False),
        ({"Postgres": [-1, 4]}, "v3.0.3", True),
        ({"Postgres": [1, 4, None]}, "v3.0.3", True),
        ({"Postgres": [1, 4, None]}, "v2.5.3", False),
        ({"Postgres": {"txid": 1, "lsn": 4, "lsn_proc": "x"}}, "v2.5.3", True),
        ({"Postgres": {"txid": 1, "lsn": 4, "lsn_proc": "x"}}, "v2.6.0", False),
        ({"SqlServer": {"change_lsn": "a", "commit_lsn": None}}, "v3.0.3", False),
        (p.MYSQL | p.POSTGRES, "v3.0.3", False),
        ({"mysql": p.MYSQL["MySql"]}, "v3.0.3", False),
        ('"MySql"', "v3.0.3", False),
        ("null", "v3.0.3", True),
    ],
)
def test_offset_shapes(offset: object, release: str, decodes: bool) -> None:
    report = judge(p.CDC, ("7", 1, False, 1, offset), at=release)
    assert report.verdict == ("ok" if decodes else "invalid")
    assert all(problem.panics and problem.error is None for problem in report.problems)


@pytest.mark.parametrize(
    ("progress", "accepted_by"),
    [
        ('"Finished"', ["v2.0.7"]),
        ({"Backfilling": None}, ["v2.0.7"]),
        ({"state": {"Finished": None}, "num_consumed_rows": 1}, ["v2.1.0"]),
        (["Finished", 1, None], ["v2.1.0"]),
        (["Finished", 1], []),
        ({"state": "Backfilling", "num_consumed_rows": 1}, []),
        ({"state": {"SourceCachingUp": None}, "num_consumed_rows": 1}, []),
        ({"state": "Finished"}, []),
        ("null", []),
        (None, []),
    ],
)
def test_source_progress_shapes(progress: object, accepted_by: list[str]) -> None:
    for release in ("v2.0.7", "v2.1.0"):
        verdict = judge(p.SOURCE, ("0", progress), at=release).verdict
        assert verdict == ("ok" if release in accepted_by else "invalid")


@pytest.mark.parametrize(
    ("columns", "row", "column"),
    [
        (p.PARALLEL, (1, None, None, None, None), "backfill_finished"),
        (p.PARALLEL, (1, True, 1, "x", {}), "cdc_offset_low"),
        (p.PARALLEL, (1, True, 1, None, {}), "cdc_offset_high"),
        (p.ARRANGEMENT, (0, 1, None, None), "row_count"),
        (p.SNAPSHOT, (0, None, None, None, 1), "epoch"),
        (p.SNAPSHOT, (0, None, 1, "yes", 1), "is_epoch_finished"),
    ],
)
def test_first_failure(columns: tuple[str, ...], row: tuple[object, ...], column: str) -> None:
    assert [failure.column for failure in judge(columns, row).failures] == [column]


def test_locality_tolerates_null_but_not_a_wrong_type() -> None:
    rows = [(0, 1, None, None), (1, 1, "done", "many")]
    report = check(LOCALITY_QUERY + p.aligned(p.ARRANGEMENT, rows), "v3.0.3")
    assert [(failure.row, failure.column) for failure in report.failures] == [
        (2, "backfill_finished")
    ]
    assert report.warnings == ("Row 1: a NULL flag or count is read as false or 0.",)


def test_null_from_a_client_other_than_psql_is_sql_null() -> None:
    for text in (p.markdown(p.CDC, [("7", 1, False, 1, None)]), "7\t1\tfalse\t1\tnull"):
        report = check(text, "v3.0.3")
        assert report.verdict == "invalid"
        assert any("look alike" in note for note in report.notes)


def test_repeats_make_one_short_problem() -> None:
    report = judge(p.ARRANGEMENT, *[(n, 1, True, None if n % 4 else 1) for n in range(256)])
    (problem,) = report.problems
    assert problem.rows == "rows 2-4, 6-8, 10-12, 14-16, 18-20, 22-24 and 174 more"
    assert problem.count == len(report.failures) == 192


@pytest.mark.parametrize(
    ("release", "label"),
    [
        ("2.5.3", "cdc/state.rs:83 at v2.5.3"),
        ("v2.5.9", "cdc/state.rs:83 at v2.5.3"),
        ("v3.0.3", "cdc/state.rs:84 at v3.0.3"),
        ("v3.1.0", "cdc/state.rs:78 at 6469eb736d"),
    ],
)
def test_links_follow_the_release(release: str, label: str) -> None:
    report = judge(p.CDC, ("7", 1, None, 1, p.MYSQL), at=release)
    link = report.problems[0].link
    assert link.label == label
    assert len(link.url.split("/")[6]) == 40
    assert link.url.endswith(f"{link.path}#L{link.line}")
    assert any("assumed" in note for note in report.notes) == (release[1:] not in label)


@pytest.mark.parametrize("release", ["", "not yet", "v1.10.2", "release-1.10"])
def test_unknown_release(release: str) -> None:
    with pytest.raises(UnknownRelease, match="such as v3"):
        check("", release)


@pytest.mark.parametrize(
    ("given", "named", "assumed"),
    [
        ("3.0", "v3.0.3", None),
        ("v2.5", "v2.5.3", None),
        ("664F3E91", "v2.5.3", None),
        ("release-3.0", "release-3.0", "v3.0.3"),
        ("release-2.4-hotfix", "release-2.4-hotfix", "v2.4.4"),
        ("deadbeef00", "deadbeef00", "v3.0.3"),
        ("someone/fix", "someone/fix", "v3.0.3"),
        ("main", "main", "commit 6469eb736d"),
        ("v3.1", "v3.1", "commit 6469eb736d"),
    ],
)
def test_lines_branches_and_commits(given, named, assumed):
    report = judge(p.CDC, ("7", 1, True, 1, None), at=given)
    assert report.release == named
    assert (report.verdict == "ok") == (assumed == "commit 6469eb736d")
    said = [note.partition(" are assumed")[0] for note in report.notes if "assumed" in note]
    assert said == ([f"The rules of {assumed}"] if assumed else [])


def test_says_when_another_release_would_differ() -> None:
    row = ("7", 1, True, 1, None)
    assert any(NEXT in note and "accept" in note for note in judge(p.CDC, row).notes)
    assert any("v3.0.3 would refuse" in note for note in judge(p.CDC, row, at=NEXT).notes)


def test_progress_and_warnings() -> None:
    report = judge(p.ARRANGEMENT, (0, "a", True, 1500), (3, "b", False, -1))
    assert report.progress == ("Among the 2 vnodes shown, 1 finished; 1,499 rows read.",)
    assert report.positions == ("Vnode 3: at key id = b",)
    assert len(report.warnings) == 2
    assert any("hides column types" in note for note in report.notes)


@pytest.mark.parametrize(
    "text",
    [
        p.aligned(p.CDC, [("7", SECRET, False, 1, p.MYSQL)]),
        p.aligned(p.CDC, [("7", 1, SECRET, 1, p.MYSQL)]),
        p.aligned(p.CDC, [("7", 1, True, 1, {SECRET: 1})]),
        p.log(p.CDC, [("7", SECRET, False, 1, p.MYSQL)])[:-9],
        p.separated(p.ARRANGEMENT, [(0, SECRET)]),
    ],
)
def test_keys_stay_out_of_shared_reports_and_logs(text: str) -> None:
    report = check(text, "v3.0.3")
    assert SECRET in str(report.to_json())
    assert SECRET not in str(report.without_keys().to_json()) + repr(report)


def test_logged_rows_in_an_error_paste() -> None:
    error = "ERROR actor exit: invalid backfill state: row_count\n1 | other, text\n"
    assert check_logged_rows(error, "v3.0.3") is None
    lines = p.log(p.PARALLEL, [(1, False, 0, None, None)])
    lines += p.log(p.CDC, [("7", 1, True, "10", p.MYSQL)])
    report = check_logged_rows(lines + error, "v3.0.3")
    assert report is not None
    assert (report.table, report.problems[0].rows) == ("cdc", "row 2")
    assert report.problems[0].found == "a value of type varchar"


def test_a_locality_panic_is_worded_for_a_borrowed_value():
    query = "SELECT * FROM __internal_mv_3_localityproviderprogress_9;\n"
    report = check(query + "vnode,id,backfill_finished,row_count\n0,5,t,many\n", "v3.0.3")
    assert "ScalarRefImpl::Utf8 to concrete type Int64" in report.problems[0].explain_text
