"""The error is found inside whatever surrounds it."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.catalog import template

ERROR = "batch refresh job 42 has no snapshot backfill info"
TEMPLATE = "batch refresh job {} has no snapshot backfill info"
LOG = "2026-03-14T03:02:11.902671Z ERROR risingwave_meta::barrier::worker: recovery failed error="
JSON_LOG = json.dumps(
    {
        "timestamp": "2026-03-14T03:02:11Z",
        "level": "ERROR",
        "fields": {"message": "recovery failed", "error": ERROR},
        "target": "risingwave_meta::barrier::worker",
        "spans": [{"sql": "SELECT 'ledger has no room for another segment file'"}],
    }
)


def headline(diagnoser, text):
    findings = diagnoser.diagnose(text).findings
    return template.unnamed(findings[0].entry.template) if findings else None


@pytest.mark.parametrize(
    "text",
    [
        ERROR,
        f"anyone seen {ERROR} before? prod is down",
        f"<@U012AB> look:\n```{ERROR}```\nthanks",
        f"“{ERROR}”",
        f"&gt; {ERROR.replace(' ', chr(0xA0))}",
        ERROR.upper(),
        f"look: _{ERROR}_",
        LOG + ERROR,
        f"meta-0  | \x1b[31m{LOG}\x1b[0m{ERROR}\r\n",
        f"2026-03-14T03:02:12Z stdout F {LOG}{ERROR}",
        JSON_LOG,
        JSON_LOG[:-60],
        json.dumps({"log": JSON_LOG + "\n", "stream": "stdout"}),
        f"ERROR:  Failed to run the query\n\nCaused by:\n  {ERROR}\nHINT: {'x ' * 9}",
        "batch refresh job 42 has no\n  snapshot backfill info",
        f"info | {json.dumps({'recovery': {'error': f'Internal error: {ERROR}'}})}",
    ],
)
def test_surroundings(diagnoser, text):
    diagnosis = diagnoser.diagnose(text)
    [finding] = diagnosis.findings
    assert diagnosis.confident
    assert template.unnamed(finding.entry.template) == TEMPLATE
    assert finding.named_values == {"job_id": "42"}
    assert not finding.near


def test_chat_after_a_value_is_not_part_of_it(diagnoser):
    text = "Catalog error: table not found: orders. Any idea why?"
    assert diagnoser.diagnose(text).findings[0].values == (
        "table",
        "orders",
    )


def test_a_near_match_keeps_its_values(diagnoser):
    [finding] = diagnoser.diagnose(ERROR.replace("backfill", "backfil")).findings
    assert (finding.near, finding.values) == (True, ("42",))


def test_slacks_auto_links_are_undone(diagnoser):
    [finding] = diagnoser.diagnose(
        "pigeon loft ‘<http://a.com|a.com>’ has no perches left"
    ).findings
    assert finding.values == ("a.com",)


def test_values_next_to_each_other_are_told_apart(diagnoser):
    text = 'Permission denied: permission denied for schema "sales": "USAGE"'
    assert diagnoser.diagnose(text).findings[0].values == (
        "schema",
        "sales",
        "USAGE",
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Executor error: invalid backfil state: backfill_finshed", "backfill_finished"),
        ("Executor error: invalid backfill state: row_cuont", "state: row_count"),
        ("Executor error: invalid backfill state: backfill_fini", "backfill_finished"),
        ("Ledger error: ledger shard 4 is sealed and cannot be rot", "is sealed"),
        ("Ledger error: the ledger has no room for another new segment file", "has no room"),
        ("Executor error: invalid backfill state row_count", "state: row_count"),
    ],
)
def test_near_matches(diagnoser, text, expected):
    [finding] = diagnoser.diagnose(text).findings
    assert expected in finding.entry.template
    assert finding.near
    assert finding.confident


@pytest.mark.parametrize("column", ["row_count", "cdc_offset", "cdc_offset_low", "cdc_offset_high"])
def test_look_alikes_are_not_confused(diagnoser, column):
    message = f"invalid backfill state: {column}"
    assert headline(diagnoser, f"Executor error: {message}") == message


@pytest.mark.parametrize(
    "text",
    [
        "Executor error: invalid backfill state: some_other_column",
        "Executor error: invalid backfill state:",
        "QueryError: sink cannot pass validation: who knows",
        "Ledger error: ledger has room for another segment file",
        "ERROR:  Failed to run the query\nCaused by:\n  Executor error: Sink error: who knows",
    ],
)
def test_no_guess_is_made_between_messages_or_from_wrappers(diagnoser, text):
    assert headline(diagnoser, text) is None


@pytest.mark.parametrize(
    "text",
    [
        "the backfill state looks invalid to me, checking the row count now",
        "RisingWave says the cluster is recovering, give it a minute",
        "hummock version checkpoint size looks normal to me",
        "Last_IO_Error: 'Could not find first log file name in binary log index file'",
        'Binder Error: column "a" must appear in the GROUP BY clause or be part of an aggregate',
        "dial tcp 10.0.0.1:443: Connection refused (os error 111)",
        'ERROR:  column "a" must appear in the GROUP BY clause or be used in an aggregate function',
        f"2026-03-14T03:02:11Z  INFO risingwave_meta::audit: user asked about {ERROR}",
    ],
)
def test_silence(diagnoser, text):
    assert not diagnoser.diagnose(text).confident


def test_secrets_are_masked_wherever_the_paste_is_quoted(diagnoser):
    text = (
        f"{LOG}failed to upload the rotated ledger segment: cannot reach s3://id:hunter2@host\n"
        f"{LOG}pigeon loft 'password=hunter2' has no perches left"
    )
    shown = json.dumps(diagnoser.diagnose(text).to_json())
    assert "cannot reach s3" in shown
    assert "hunter2" not in shown


FRAGMENTS = st.sampled_from(
    [
        *(
            ERROR,
            LOG,
            JSON_LOG,
            "Caused by:",
            "\n",
            "  1: ",
            "'",
            '"',
            "\\",
            "\\n",
            "```",
            "İ",
            ": ",
        ),
        *("thread 'x' panicked at ", "src/storage/src/hummock/spool.rs:3:1:", "HINT: ", "error="),
        *("ledger shard ", " is sealed and", "password=", " not found", "9999-99-99T00:00:00Z "),
    ]
)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(FRAGMENTS | st.text(max_size=5), max_size=14).map("".join))
def test_any_text_gets_a_diagnosis(diagnoser, text):
    diagnosis = diagnoser.diagnose(text).to_json()
    assert diagnosis["confident"] == any(finding["confident"] for finding in diagnosis["findings"])
