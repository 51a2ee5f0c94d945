import gzip
import json
from pathlib import Path

import pytest

from tests.catalog.tiny_source import record_fields

pytestmark = pytest.mark.usefixtures("indexed")

SEALED = "ledger shard 4 is sealed and cannot be rotated"
INCIDENT = Path(__file__).parents[2] / "examples" / "incident.log"


def test_the_sample_incident(rwbot):
    done = rwbot("explain", "--file", INCIDENT)
    assert done.status == 0
    assert done.out.startswith("🔴 invalid backfill state: backfill_finished")
    for part in ("Meaning", "⚠ Destructive", "`backfill_finished` is", "https://github.com/"):
        assert part in done.out


def test_text_a_file_and_standard_input_agree(rwbot, tmp_path, source):
    (tmp_path / "log.gz").write_bytes(gzip.compress(f"{SEALED}\r\n".encode()))
    answers = [
        rwbot("explain", "--json", SEALED).out,
        rwbot("explain", "--json", "--file", "log.gz").out,
        rwbot("explain", "--json", stdin=SEALED.encode()).out,
    ]
    assert len(set(answers)) == 1
    [finding] = json.loads(answers[0])["findings"]
    assert finding["message"] == "ledger shard {} is sealed and cannot be rotated"
    assert finding["record"] is None
    assert finding["source"]["url"].endswith(
        f"/blob/{source.commits['v3.0.3']}/src/meta/src/ledger/rotate.rs#L4"
    )


def test_another_release(rwbot):
    assert "rotate.rs:5 at v2.5.3" in rwbot("explain", "--rw-version", "2.5.3", SEALED).out


def test_nothing_found(rwbot):
    done = rwbot("explain", "ledger", "sealed")
    assert done.status == 1
    assert "is sealed and cannot be rotated" in done.out


@pytest.mark.parametrize(
    "arguments",
    [[], [" "], ["--file", "missing.log"], ["x", "--batch"], ["x", "--rw-version", "--x"]],
)
def test_bad_input(rwbot, arguments):
    done = rwbot("explain", *arguments)
    assert (done.status, done.out) == (2, "")
    assert done.err


def test_a_batch_answers_every_line_even_a_bad_one(rwbot):
    lines = [json.dumps({"text": SEALED}), "{nonsense", '{"text": "hi \\ud800"}', '{"text": 1}']
    done = rwbot("explain", "--batch", stdin="\n".join(lines).encode())
    answers = [json.loads(line) for line in done.out.splitlines()]
    assert done.status == 0
    assert [answer["confident"] for answer in answers] == [True, False, False, False]
    assert ["error" in answer for answer in answers] == [False, True, False, True]


def test_a_paste_cannot_steer_the_terminal(rwbot):
    out = rwbot("explain", SEALED.replace("4", "\x1b]0;title\x07\u202e")).out
    assert "title" in out
    assert not set("\x1b\x07\u202e") & set(out)


def test_team_records_override_and_a_broken_one_is_skipped(rwbot, tmp_path, monkeypatch):
    docs = (Path(__file__).parents[2] / "docs" / "records.md").read_text()
    example = docs.split("```yaml\n")[1].split("```")[0]
    folder = tmp_path / "team"
    folder.mkdir()
    (folder / "slot.yaml").write_text(example)
    (folder / "broken.yml").write_text(example.replace("risk: read-only", "risk: none"))
    monkeypatch.setenv("RWBOT_KNOWLEDGE_DIR", str(folder))

    done = rwbot("explain", 'Connector error: replication slot "rw" is active for PID 77')
    assert "From your team's records" in done.out
    assert "WHERE pid = 77;" in done.out
    assert "broken.yml: solutions.0.risk" in done.err


def test_a_teams_own_short_message_is_answered_unasked(rwbot, tmp_path, monkeypatch):
    fields = record_fields("0" * 40, "nightly export {name} died")
    (tmp_path / "export.yaml").write_text(json.dumps(fields))
    monkeypatch.setenv("RWBOT_KNOWLEDGE_DIR", str(tmp_path))
    assert json.loads(rwbot("explain", "--json", "nightly export eu died").out)["confident"]
