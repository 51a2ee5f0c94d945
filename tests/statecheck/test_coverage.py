"""The check must not clear what it has not seen."""

import json

import pytest

from bot.reading.tables.page import LONGEST_ROW
from bot.statecheck import check
from tests.statecheck import printers as p

TABLE = "__internal_j_1_streamcdcscan_2"
SPLITS = [(n, True, 5, p.MYSQL, p.MYSQL) for n in range(1, 201)]


def vnodes(*span):
    return [(n, n, True, 1) for n in range(*span)]


def first_screen(text):
    return "".join(text.splitlines(keepends=True)[:40])


ALIGNED = first_screen(p.aligned(p.ARRANGEMENT, vnodes(256)))
SCREENS = {
    "aligned": ALIGNED,
    "tuples only": ALIGNED.split("\n", 2)[2],
    "expanded": first_screen(p.expanded(p.ARRANGEMENT, vnodes(256))),
    "splits": first_screen(p.aligned(p.PARALLEL, SPLITS)),
}


@pytest.mark.parametrize("name", SCREENS)
@pytest.mark.parametrize("after", ["dev=> ", "me@host:~$ ", "is this ok?", ":", "--More--(15%)"])
def test_a_pagers_first_screen(name, after):
    assert check(SCREENS[name] + after, "v3.0.3").verdict == "unreadable"


@pytest.mark.parametrize("after", ["\nis this ok?", "\ndev=> ", "```\nis this ok?", "(END)"])
def test_only_the_row_count_ends_an_aligned_table(after):
    assert "row count" in check(ALIGNED + after, "v3.0.3").cause


@pytest.mark.parametrize("after", [":q", "^C", "dump.csv lines 1-40/257 15%", "-- MOST: dump.csv"])
def test_a_pagers_line_after_rows_that_have_no_count(after):
    text = first_screen(p.separated(p.ARRANGEMENT, vnodes(256))) + after
    assert "cut short" in check(text, "v3.0.3").cause


def test_unaligned_rows_before_a_prompt():
    text = first_screen(p.unaligned(p.ARRANGEMENT, vnodes(256))) + "dev=> "
    assert "row count" in check(text, "v3.0.3").cause


@pytest.mark.parametrize("text", [f"{ALIGNED}\n", f"\\pset footer off\n{ALIGNED}\ndev=> "])
def test_the_footer_may_be_off(text):
    assert check(text, "v3.0.3").headline.endswith("38 of the expected 256 vnodes checked")


NO_OFFSET = p.aligned(p.PARALLEL[:3], [(1007, False, 900)])
OFFSET = json.dumps(p.MYSQL)
LEFT_OUT = {
    "offset, with the query": f"SELECT {', '.join(p.PARALLEL[:3])} FROM {TABLE};\n{NO_OFFSET}",
    "offset": NO_OFFSET,
    "offsets, in JSON": p.json_lines(p.PARALLEL[:3], [row[:3] for row in SPLITS]),
    "offsets, with no header": "1|t|500\n2|f|0\n",
    "high offset": p.separated(p.PARALLEL[:4], [row[:4] for row in SPLITS]),
    "high offset, with no header": f"1|t|5|{OFFSET}\n2|t|5|{OFFSET}\n",
    "by EXCEPT": f"SELECT * EXCEPT (id, cdc_offset) FROM {TABLE};\n{NO_OFFSET}",
    "count, with a key in its place": "SELECT vnode, backfill_finished, id FROM t;\n0|t|7\n",
    "epoch": p.aligned(("vnode", "row_count", "is_epoch_finished"), [(0, 1, True)]),
    "NULL hidden": "SELECT vnode, id, backfill_finished, coalesce(row_count, 0) AS row_count\n"
    "FROM t;\n" + p.aligned(p.ARRANGEMENT, vnodes(256)),
    "every row": f"SELECT * FROM {TABLE} WHERE row_count < 0;\n" + p.aligned(p.CDC, []),
}


@pytest.mark.parametrize("name", LEFT_OUT)
def test_what_a_query_leaves_out(name):
    report = check(LEFT_OUT[name], "v3.0.3")
    assert report.verdict == "unreadable"
    assert "leaves out" in report.cause or "left out" in report.cause


@pytest.mark.parametrize("name", p.PRINTERS)
def test_the_headline_counts_missing_vnodes(name):
    capped = check(p.PRINTERS[name](p.ARRANGEMENT, vnodes(200)), "v3.0.3")
    assert capped.headline.endswith("200 of the expected 256 vnodes checked")
    assert capped.progress == ("Among the 200 vnodes shown, 200 finished; 200 rows read.",)
    whole = check(p.PRINTERS[name](p.ARRANGEMENT, vnodes(256)), "v3.0.3")
    assert whole.headline.endswith("would accept this arrangement backfill state")
    assert whole.progress == ("256 of 256 vnodes finished; 256 rows read.",)


LIMITED = f"dev=> SELECT * FROM {TABLE}\ndev-> ORDER BY split_id, row_count LIMIT 200;\n"
ENDINGS = [
    (p.json_array(p.PARALLEL, SPLITS), "200 splits checked, and there may be more"),
    (LIMITED + p.aligned(p.PARALLEL, SPLITS), "200 splits checked, and there may be more"),
    (p.aligned(p.PARALLEL, SPLITS), "this parallel CDC backfill state"),
    (p.separated(p.ARRANGEMENT, vnodes(500)), "500 vnodes checked, and there may be more"),
    (p.aligned(p.ARRANGEMENT, vnodes(500)), "this arrangement backfill state"),
    (p.aligned(p.ARRANGEMENT, vnodes(24, 1024)), "1,000 of the expected 1,024 vnodes checked"),
    (
        p.aligned(p.ARRANGEMENT, vnodes(200)) + p.aligned(p.ARRANGEMENT, vnodes(200, 256)),
        "this arrangement backfill state",
    ),
    (
        p.aligned(p.ARRANGEMENT, vnodes(200)) + p.aligned(p.ARRANGEMENT, vnodes(256)),
        "456 of the expected 512 vnodes checked",
    ),
]


@pytest.mark.parametrize(("text", "ending"), ENDINGS, ids=range(len(ENDINGS)))
def test_the_headline_says_if_there_may_be_more(text, ending):
    assert check(text, "v3.0.3").headline.endswith(ending)


MANY = [*vnodes(11_999), (11_999, 1, True, None)]
ARRAY = json.dumps([dict(zip(p.ARRANGEMENT, row, strict=True)) for row in MANY])
LONG_JSON = {
    "one line": ARRAY,
    "indented": p.json_array(p.ARRANGEMENT, MANY),
    "under a key": '{\n"SELECT * FROM t": ' + p.json_array(p.ARRANGEMENT, MANY) + "}",
    "in a frame": p.aligned(["jsonb_agg"], [[ARRAY]], framed=True),
    "json_agg": p.aligned(["json_agg"], [[ARRAY.replace("}, ", "}, \n ")]]),
    "expanded": f"-[ RECORD 1 ]{'-' * len(ARRAY)}\njsonb_agg | {ARRAY}\n",
    "CSV": p.separated(["jsonb_agg"], [[ARRAY]]),
}


@pytest.mark.parametrize("name", LONG_JSON)
def test_an_array_longer_than_any_row_is_read_to_its_end(name):
    text = LONG_JSON[name]
    assert len(text) > LONGEST_ROW
    assert [failure.row for failure in check(text, "v3.0.3").failures] == [12_000]
    assert check(text[: text.rindex("},") + 1], "v3.0.3").verdict == "unreadable"


@pytest.mark.parametrize("name", p.PRINTERS)
def test_a_row_that_is_too_long(name):
    text = p.PRINTERS[name](p.ARRANGEMENT, [(0, ("k" * 999 + "\n") * 700, True, 1)])
    assert check(text, "v3.0.3").verdict == "unreadable"
