"""One incident, as each tool exports it, gets one diagnosis."""

import csv
import io
import json
from datetime import UTC, datetime, timedelta

import pytest

from bot.reading.exports import plain_logs
from bot.reading.files import Text
from tests.fake_source import SPOOL

CLOSED = "exchange channel from local upstream actor 7 closed unexpectedly"
CRASH = datetime(2026, 3, 14, 3, 2, 11, tzinfo=UTC)


def logged(time, pod, message):
    return time, pod, f"{time:%Y-%m-%dT%H:%M:%S.%f}Z ERROR risingwave_stream::task: {message}"


ROWS = [
    logged(
        CRASH - timedelta(days=1), "rw-meta-0", "ledger shard 4 is sealed and cannot be rotated"
    ),
    (CRASH, "rw-compute-0", f"thread 'rw-streaming' panicked at {SPOOL}:2:5:"),
    (CRASH, "rw-compute-0", "spool drained twice within epoch 8"),
    logged(CRASH + timedelta(seconds=1), "rw-compute-1", f'actor exit with error error="{CLOSED}"'),
    logged(CRASH + timedelta(seconds=9), "rw-compute-1", f'actor exit with error error="{CLOSED}"'),
]


def ns(time):
    return str(int(time.timestamp()) * 10**9)


def ms(time):
    return int(time.timestamp()) * 1000


def separated(header, rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([header, *rows])
    return text.getvalue()


def json_lines(rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def aligned(header, rows):
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    first, *others = (" " + " | ".join(map(str.ljust, row, widths)) for row in [header, *rows])
    rule = "+".join("-" * (width + 2) for width in widths)
    return "\n".join([first, rule, *others, f"({len(rows)} rows)"])


def expanded(header, rows):
    return "".join(
        f"-[ RECORD {number} ]---\n"
        + "".join(f"{n:10} | {v}\n" for n, v in zip(header, row, strict=True))
        for number, row in enumerate(rows, 3)
    )


def loki(rows):
    streams = [
        {"stream": {"pod": pod}, "values": [[ns(t), line] for t, own, line in rows if own == pod]}
        for pod in dict.fromkeys(row[1] for row in rows)
    ]
    return json.dumps({"status": "success", "data": {"result": streams, "stats": {}}})


def google(rows):
    return [
        {"textPayload": line, "severity": "ERROR", "timestamp": t.isoformat()}
        | {"resource": {"labels": {"pod_name": pod}}}
        for t, pod, line in rows
    ]


def fluent_bit(pod, line):
    return json.dumps({"log": line, "kubernetes": {"pod_name": pod}})


EXPORTS = {
    "Loki": loki,
    "logcli": lambda rows: json_lines(
        {"labels": {"pod": p}, "line": line, "timestamp": t.isoformat()} for t, p, line in rows
    ),
    "Grafana JSON": lambda rows: json.dumps(
        [{"line": line, "timestamp": ns(t), "fields": {"pod": p}} for t, p, line in rows], indent=2
    ),
    "Grafana CSV, in the viewer's zone": lambda rows: separated(
        ["Time", "Line", "pod"],
        [[f"{t + timedelta(hours=2):%Y-%m-%d %H:%M:%S}", line, p] for t, p, line in rows],
    ),
    "CloudWatch": lambda rows: json.dumps(
        {"events": [{"logStreamName": p, "timestamp": ms(t), "message": m} for t, p, m in rows]}
    ),
    "CloudWatch Insights": lambda rows: json.dumps(
        {
            "results": [
                [
                    {"field": "@timestamp", "value": f"{t:%Y-%m-%d %H:%M:%S}.000"},
                    {"field": "@message", "value": fluent_bit(p, line)},
                ]
                for t, p, line in rows
            ]
        }
    ),
    "Datadog": lambda rows: json.dumps(
        {
            "data": [
                {
                    "attributes": {
                        "timestamp": t.isoformat(),
                        "message": m,
                        "tags": [f"pod_name:{p}"],
                    }
                }
                for t, p, m in rows
            ]
        }
    ),
    "Datadog CSV, under a title": lambda rows: (
        "Logs, 14 March\n\n"
        + separated(
            ["Date", "Service", "Content"], [[t.isoformat(), p, m] for t, p, m in rows], ";"
        )
    ),
    "Google JSON": lambda rows: json.dumps(google(rows)),
    "Google JSON Lines": lambda rows: json_lines(google(rows)),
    "a code block amid chat": lambda rows: f"look:\n```{loki(rows)}```\nany idea?",
    "psql": lambda rows: (
        "logs=> SELECT * FROM logs;\n"
        + aligned(["ts", "pod", "body"], [[str(t), p, line] for t, p, line in rows])
    ),
}
PREFIXED = {
    "kubectl": "[pod/{pod}/main] {line}",
    "stern": "{pod} main {line}",
    "stern, all namespaces": "streaming {pod} main {line}",
    "compose": "{pod}   | {line}",
    "tail": "==> logs/{pod}.log <==\n{line}",
}


def assert_is_the_incident(diagnosis):
    crash, closed, old = diagnosis.findings
    assert (crash.values, crash.pods, crash.standing) == (("8",), ("rw-compute-0",), "live")
    assert abs(crash.first_seen.replace(tzinfo=UTC) - CRASH) <= timedelta(seconds=1)
    assert (closed.count, closed.pods) == (2, ("rw-compute-1",))
    assert old.standing == "ended"
    assert diagnosis.unread == ()


@pytest.mark.parametrize("order", [list, lambda rows: rows[::-1]], ids=["oldest", "newest"])
@pytest.mark.parametrize("export", EXPORTS)
def test_exports(diagnoser, export, order):
    assert_is_the_incident(diagnoser.diagnose(EXPORTS[export](order(ROWS))))


@pytest.mark.parametrize("form", PREFIXED)
def test_prefixes(diagnoser, form):
    lines = (PREFIXED[form].format(pod=pod, line=line) for _, pod, line in ROWS)
    assert_is_the_incident(diagnoser.diagnose("\n".join(lines)))


def test_grafanas_text_download_is_turned_round(diagnoser):
    lines = (f"{time:%Y-%m-%d %H:%M:%S}.000\t{line}" for time, _, line in ROWS[::-1])
    assert diagnoser.diagnose("Line limit: 9\n\n" + "\n".join(lines)).findings[0].values == ("8",)


def test_a_document_may_be_cut_anywhere_between_chunks(diagnoser):
    text = EXPORTS["Google JSON"](ROWS * 50)
    chunks = [text[start : start + 997] for start in range(0, len(text), 997)]
    diagnosis = diagnoser.diagnose_logs(plain_logs([Text(chunks)], []), [])
    assert [finding.count for finding in diagnosis.findings] == [50, 100, 50]


def test_a_parsed_json_log_keeps_its_level_and_error(diagnoser):
    payload = {"level": "ERROR", "target": "risingwave_stream::executor::sink"}
    payload["fields"] = {"message": "retrying", "error": "Pigeon error: no bird", "sink_id": "4"}
    rows = [{"jsonPayload": payload, "timestamp": CRASH.isoformat()}]
    [finding] = diagnoser.diagnose(json.dumps(rows)).findings
    assert (finding.values, finding.subject.id, finding.confident) == (("no bird",), "4", True)


EVENTS = [
    ["2026-03-14 03:02:20.100+00:00", "DATABASE_RECOVERY_SUCCESS", {"recovery": {}}],
    [
        "2026-03-14 03:02:11.000+00:00",
        "WORKER_NODE_PANIC",
        {
            "workerNodePanic": {
                "hostAddr": {"host": "rw-compute-0.rw-compute"},
                "panicInfo": f"panicked at {SPOOL}:2:5:\nspool drained twice within epoch 8",
            }
        },
    ],
    [
        "2026-03-14 03:01:00.000+00:00",
        "CREATE_STREAM_JOB_FAIL",
        {
            "createStreamJobFail": {
                "definition": "SELECT 'ledger has no room for another segment file' || a",
                "error": "ledger shard 4 is sealed and cannot be rotated",
                "name": "daily",
            }
        },
    ],
]


@pytest.mark.parametrize("printed", [aligned, expanded, separated])
def test_rows_of_the_event_log(diagnoser, printed):
    rows = [[time, kind, json.dumps(info)] for time, kind, info in EVENTS]
    crash, refusal = diagnoser.diagnose(printed(["timestamp", "event_type", "info"], rows)).findings
    assert (crash.is_panic, crash.pods, crash.standing) == (True, ("rw-compute-0",), "live")
    assert (refusal.standing, refusal.subject.name) == ("refused", "daily")


def test_whatever_is_left_unread_is_said(diagnoser):
    cut = diagnoser.diagnose(EXPORTS["Google JSON"](ROWS)[:-40])
    assert cut.findings[0].values == ("8",)
    assert cut.unread == ("The JSON breaks off after 4 lines; I read no further.",)
    odd = diagnoser.diagnose(json.dumps([*google(ROWS), {"protoPayload": 1}]))
    assert odd.unread == ("I found no log line in 1 row of the export.",)
    assert "two ends of 1 line" in diagnoser.diagnose(ROWS[0][2] + " x" * 9000).unread[0]


def test_a_loki_stream_that_is_cut_short_is_read_as_far_as_it_goes(diagnoser):
    cut = diagnoser.diagnose(loki(ROWS[3:])[:-60])
    assert cut.findings[0].count == 1
    assert "breaks off after 1 line" in cut.unread[0]


@pytest.mark.parametrize("width", [60, 80, 97])
def test_lines_folded_by_a_terminal(diagnoser, width):
    lines = (
        line[at : at + width].rstrip() for *_, line in ROWS for at in range(0, len(line), width)
    )
    crash, closed, old = diagnoser.diagnose("\n".join(lines)).findings
    assert (crash.values, closed.count, old.values) == (("8",), 2, ("4",))
    assert not (closed.near or old.near)
