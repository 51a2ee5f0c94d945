import json
from pathlib import Path

import pytest

from bot.statecheck import MAX_DUMP_BYTES, check
from tests.statecheck import printers as p

ROWS = [(0, "a", True, 1200), (1, "b", False, None), (2, None, True, 0)]
HEALTHY = [(0, "a", True, 12), (1, "b", False, 7), (2, None, True, 0)]
CDC_ROW = ("12", 5, False, 10, p.MYSQL)
OFFSET = json.dumps(p.MYSQL)
CSV = "vnode,id,backfill_finished,row_count\n"
PSQL_MODES = (Path(__file__).parent / "psql_modes.txt").read_text("utf-8").split("#### ")[1:]


@pytest.mark.parametrize("sample", PSQL_MODES, ids=lambda sample: sample.partition("\n")[0])
def test_real_psql_output(sample: str) -> None:
    report = check(sample.partition("\n")[2], "v3.0.3")
    assert report.table == "cdc", report.cause
    assert [(failure.row, failure.column) for failure in report.failures] == [(2, "row_count")]


SECOND_ROW_FAILS = {
    "DBeaver text": (
        "vnode|id|backfill_finished|row_count|\n-----+--+-----------------+---------+\n"
        "    0|a |true             |    1,200|\n    1|b |false            |   [NULL]|\n"
    ),
    "DBeaver Markdown": (
        "|vnode|id|backfill_finished|row_count|\n|-----|--|-----------------|---------|\n"
        "|0|a&#124;b|true|1200|\n|1|b|false||\n"
    ),
    "DBeaver CSV": '"vnode","id","backfill_finished","row_count"\n0,a,true,"1,200"\n1,b,false,\n',
    "DBeaver JSON": '{\n"SELECT * FROM t": ' + p.json_array(p.ARRANGEMENT, ROWS) + "}",
    "DataGrip text": (
        "+-----+--+-----------------+---------+\n|vnode|id|backfill_finished|row_count|\n"
        "+-----+--+-----------------+---------+\n|0    |a |true             |1200     |\n"
        "|1    |b |false            |null     |\n+-----+--+-----------------+---------+\n"
    ),
    "DataGrip row numbers": "#," + CSV + "1,0,a,true,12\n2,1,b,false,<null>\n",
    "DataGrip without header": "0,a,true,12\n1,b,false,\n",
    "Excel title and empty rows": "sep=,\nState,,,\n\n" + CSV + "0,a,WAHR,12\n,,,\n1,b,FALSCH,\n",
    "columns reordered": "id,row_count,backfill_finished,vnode\na b,1,t,0\nc d,,f,1\n",
    "numbers quoted": p.json_lines(p.ARRANGEMENT, [("0", 1, True, "5"), ("1", 1, True, None)]),
    "chat before a scan's row": p.risectl(p.ARRANGEMENT, ROWS).replace("Rows:\n", "we got "),
    "bars without a rule": "|vnode|backfill_finished|row_count|\n|0|t|1|\n|1|t||\n",
    "after its query": f"SELECT {CSV}FROM t;\n" + p.aligned(p.ARRANGEMENT, ROWS),
    "after chat on truncation": "it was truncated today\n" + p.aligned(p.ARRANGEMENT, ROWS),
    "hidden column": CSV.replace("\n", ",_rw_timestamp\n") + "0,a,t,1,x\n1,b,f,,x\n",
    "COPY with a quote in a key": '0\t"a\tt\t1\n1\tb"\tf\t\\N\n',
    "own NULL marker": "\\pset null '~'\n" + p.aligned(p.ARRANGEMENT, ROWS, null="~"),
    "command on the header's line": "check " + p.aligned(p.ARRANGEMENT, ROWS),
    "chat on the header's line": "please look: " + p.separated(p.ARRANGEMENT, ROWS),
    "chat above a border": "look at this\n" + p.aligned(p.ARRANGEMENT, ROWS, framed=True),
    "chat below": p.separated(p.ARRANGEMENT, ROWS) + "thanks, all\n\n1,024 rows are stuck",
    "fence with a language": f"hi\n```json\n{p.json_array(p.ARRANGEMENT, ROWS)}\n```\nthanks",
    "block quote": "".join(f"> {s}\n" for s in p.aligned(p.ARRANGEMENT, ROWS).splitlines()),
    "indented": "".join(f"    {s}\n" for s in p.aligned(p.ARRANGEMENT, ROWS).splitlines()),
    "spacing lost": "\n".join(
        " ".join(line.split()) for line in p.aligned(p.ARRANGEMENT, ROWS).splitlines()
    ),
    "no-break spaces": p.aligned(p.ARRANGEMENT, ROWS).replace(" ", "\xa0"),
    "after a list of tables": (
        p.aligned(["Name"], [["__internal_a_1_localityproviderprogress_2"], ["__internal_b_1_x_3"]])
        + p.aligned(p.ARRANGEMENT, ROWS)
    ),
    "two dumps": p.aligned(p.ARRANGEMENT, ROWS[:1]) + p.aligned(p.ARRANGEMENT, ROWS[1:]),
    "key named like the count": p.json_lines(
        ("vnode", "row_count", "backfill_finished", "row_count_0"),
        [(0, None, True, 1), (1, 5, True, None)],
    ),
}


@pytest.mark.parametrize("name", SECOND_ROW_FAILS)
def test_other_tools_and_surroundings(name: str) -> None:
    report = check(SECOND_ROW_FAILS[name], "v3.0.3")
    assert report.table == "arrangement", report.cause
    assert [(problem.rows, problem.found) for problem in report.problems] == [("row 2", "NULL")]


def catalog(table: str, columns: tuple[str, ...]) -> str:
    names = "".join(f'            name: "{name}",\n' for name in (*columns, "_rw_timestamp"))
    return f'TableCatalog {{\n    name: "{table}",\n    columns: [\n{names}    ],\n}}\n'


ODD_KEYS = (
    r'Some(Utf8("a\"])\u{7f}\0")), Some(Decimal(Normalized(19.90))), Some(Bytea([1, 255])), '
    "Some(Interval(Interval { months: 0, days: 1, usecs: 0 })), Some(Date(Date(2026-03-01)))"
)
ACCEPTED = {
    "every type of key": (p.log(p.CDC, [CDC_ROW]).replace("Some(Int64(5))", ODD_KEYS), "cdc"),
    "log with a container's name": (
        "compute-0 | started\ncompute-0 | " + p.json_log(p.CDC, [CDC_ROW]),
        "cdc",
    ),
    "among other JSON logs": (
        p.json_log(p.CDC, [CDC_ROW]) + '{"fields": {"message": "x", "split_id": "12"}}',
        "cdc",
    ),
    "log escaped twice": (json.dumps({"log": p.json_log(p.CDC, [CDC_ROW])}), "cdc"),
    "row amid chat": (f"we saw {p.owned_row(p.CDC, CDC_ROW)} today", "cdc"),
    "jsonb exported as a string": (p.json_array(p.CDC, [(*CDC_ROW[:4], OFFSET)]), "cdc"),
    "risectl with its catalog": (
        catalog("__internal_j_1_localityproviderprogress_2", p.ARRANGEMENT)
        + p.risectl(p.ARRANGEMENT, ROWS),
        "locality",
    ),
    "risectl snapshot": (p.risectl(p.SNAPSHOT, [(0, p.EPOCH, 3, False, 9)]), "snapshot"),
    "two numbers as the key": ("0|31|4|f|9\n1|32|5|t|9\n", "arrangement"),
    "three-column splits": ("SELECT * FROM t;\n1|t|500\n2|f|0\n", "cdc-parallel"),
    "named partitions": ('s-1,"{""state"": ""Finished"", ""num_consumed_rows"": 1}"', "source"),
    "no rows": (p.aligned(p.SOURCE, []), "source"),
    "one CDC row without a footer": (p.aligned(p.CDC, [CDC_ROW]).replace("(1 row)\n", ""), "cdc"),
    "all vnodes without a footer": (
        p.aligned(p.ARRANGEMENT, [(n, 1, True, 1) for n in range(256)]).replace("(256 rows)\n", ""),
        "arrangement",
    ),
}


@pytest.mark.parametrize("name", ACCEPTED)
def test_healthy_dumps(name: str) -> None:
    text, kind = ACCEPTED[name]
    report = check(text, "v3.0.3")
    assert (report.verdict, report.table) == ("ok", kind), report.cause


TABLE = p.aligned(p.ARRANGEMENT, HEALTHY)
RECORDS = p.expanded(p.ARRANGEMENT, HEALTHY)
UNREADABLE = {
    "empty": ("```\n```", "empty"),
    "footer disagrees": (TABLE.replace("(3 rows)", "(256 rows)"), "counts 256"),
    "footer missing": (TABLE.replace("(3 rows)\n", ""), "row count"),
    "rows elided": (CSV + "0,a,t,1\n...\n255,b,t,1\n", "left out"),
    "rows elided in words": (CSV + "0,a,t,1\n[254 more rows]\n", "left out"),
    "rows interrupted": (CSV + "0,a,t,1\nand then\n1,b,t,\n", "stand apart"),
    "damaged last row": (CSV + "0,a,t,1\nand then\nx y,b,t,\n", "stand apart"),
    "total row": (p.separated(p.CDC, [CDC_ROW, ("Total", "", "", 10, "")]), "first column"),
    "chat before a bare row": ("look 5,a,t,\n0,b,t,1\n", "header"),
    "first record cut": ("row_count|\n\nvnode|1\nbackfill_finished|t\nrow_count|5\n", "apart"),
    "pager prompt": (CSV + "0,a,t,1\n--More--", "cut short"),
    "pager chopped": (" vnode | id >\n-------+---->\n     0 | a  >\n(1 row)", "pager"),
    "terminal folded": ("\n".join(s[:30] + "\n" + s[30:] for s in TABLE.splitlines()), ""),
    "record missing": (RECORDS.replace("RECORD 3", "RECORD 9"), "Record 3 is missing"),
    "record cut": (RECORDS[: RECORDS.rindex("row_count")], "Record 3 is cut"),
    "split cut to three columns": (p.expanded(p.PARALLEL[:3], [(1, True, 5)]).rstrip(), "cut"),
    "short CSV row": (CSV + "0,a,t,1\n1,b", "fewer cells"),
    "long CSV row": (CSV + "0,a,b,t,1\n", "more cells"),
    "header only": (CSV, "no rows"),
    "column left out": ("split_id,id,backfill_finished,cdc_offset\n1,2,t,{}\n", "no row_count"),
    "offset cut": (f"12\t5\tf\t10\t{OFFSET[:-9]}", "cut short"),
    "curly quotes": (f"12\t5\tf\t10\t{OFFSET}".replace('"', "“"), "changed in copying"),
    "start of a CDC row": ("1007|5|f|10", "no header"),
    "rounded epoch": (p.separated(p.SNAPSHOT, [(0, "1.12E+16", 1, True, None)]), "spreadsheet"),
    "ambiguous count": (CSV + "0,a,t,1.200\n", "thousands"),
    "vnode is not a number": (CSV + "x,a,t,1\n", "first column"),
    "user's table": ("id,name,active,age\n0,ann,t,30\n1,bo,f,41\n", "header"),
    "buffered rows": ("SELECT * FROM __internal_j_1_localityproviderstate_2;\n0|a|t|1\n", "name"),
    "two kinds": (TABLE + p.aligned(p.CDC, [CDC_ROW]), "one at a time"),
    "JSON field missing": (p.json_lines(p.ARRANGEMENT, HEALTHY) + '{"vnode": 3}', "JSON row 4"),
    "JSON nested too deeply": ('{"vnode": ' + "[" * 50_000, "malformed"),
    "second log line cut": (p.log(p.CDC, [CDC_ROW] * 2)[:-30], "cut short"),
    "risectl cut": (p.risectl(p.ARRANGEMENT, HEALTHY) + "Owned", "cut short"),
    "catalog only": (catalog("__internal_j_1_streamscan_2", p.ARRANGEMENT), "before its rows"),
    "too large": ("é" * (MAX_DUMP_BYTES // 2 + 1), "20 MB"),
}


@pytest.mark.parametrize("name", UNREADABLE)
def test_unreadable_dumps_say_why(name: str) -> None:
    text, cause = UNREADABLE[name]
    report = check(text, "v3.0.3")
    assert (report.verdict, report.table) == ("unreadable", None)
    assert cause in (report.cause or "")
    assert "SELECT * FROM" in (report.sql or "")
