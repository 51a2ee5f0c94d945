"""Which message takes the headline, and where it links."""

from itertools import product

import pytest

from bot.catalog.index import IndexFolder
from bot.catalog.library import Library
from bot.diagnose.diagnoser import Diagnoser
from bot.diagnose.model import Diagnosis
from bot.present import sites, wording
from bot.reading import entries
from bot.reading.files import Text
from tests.fake_source import LEDGER, SPOOL, STATE, STATE_V2

SEALED = "ledger shard 4 is sealed and cannot be rotated"
UPLOAD = "failed to upload the rotated ledger segment"
FINISHED = "Executor error: invalid backfill state: backfill_finished"
UNWRAP = "called `Option::unwrap()` on a `None` value"


def first(diagnoser, text, release=None):
    return diagnoser.diagnose(text, release).findings[0]


def chain(*causes):
    listed = "".join(f"\n  {number}: {cause}" for number, cause in enumerate(causes, 1))
    heading = "Caused by these errors (recent errors listed first):"
    return f"ERROR:  Failed to run the query\n\n{heading}{listed}"


def entry(message, second=0, level="ERROR", module="risingwave_meta::ledger"):
    return f"2026-03-14T03:02:{second:02}Z {level} {module}: {message}\n"


@pytest.mark.parametrize("flatten", [str, lambda text: " ".join(text.split())])
def test_the_innermost_cause_is_the_headline(diagnoser, flatten):
    finding = first(diagnoser, flatten(chain(UPLOAD, "Ledger error", SEALED)))
    assert wording.headline(finding) == SEALED
    assert finding.chain == (
        "Failed to run the query",
        UPLOAD,
        "Ledger error",
    )


def test_an_unknown_third_partys_words_are_shown_with_the_message_around_them(diagnoser):
    finding = first(diagnoser, chain(UPLOAD, "dispatch failure", "the moon is in the way"))
    assert wording.headline(finding) == UPLOAD
    assert finding.detail == "the moon is in the way"


def test_a_known_third_party_cause_links_to_where_it_was_passed_on(diagnoser):
    finding = first(diagnoser, chain(UPLOAD, "Connection refused (os error 111)"))
    assert finding.entry.third_party
    assert finding.confident
    assert finding.location.path == LEDGER


@pytest.mark.parametrize(
    "text",
    [
        f"{chain(UPLOAD)}\nHINT: {SEALED}",
        f"{chain(UPLOAD)}\nLINE 1: SELECT '{SEALED}'\n       ^",
        entry(f"{UPLOAD}\n\nBacktrace:\n   0: ledger::rotate\n      at ./src/a.rs:1:2"),
        entry(
            UPLOAD, module=f"handle_query{{sql=SELECT a::int,\n'{SEALED}'}}: pgwire::pg_protocol"
        ),
    ],
)
def test_hints_sql_and_frames_never_take_the_headline(diagnoser, text):
    assert [wording.headline(f) for f in diagnoser.diagnose(text).findings] == [UPLOAD]


@pytest.mark.parametrize(
    "text",
    [
        f"thread 'rw-main' (7) panicked at {SPOOL}:99:5:\nspool drained twice within epoch 8",
        f"thread 'main' panicked at 'spool drained twice within epoch 8', /build/{SPOOL}:99:5",
        "panicked at src/storage/src/old_name.rs:99:5:\\nspool drained twice within epoch 8",
    ],
)
def test_a_panic_is_matched_by_its_message_and_linked_at_our_line(diagnoser, text):
    finding = first(diagnoser, text)
    assert (finding.location.path, finding.location.line) == (SPOOL, 2)
    assert finding.values == ("8",)


def test_a_bare_panic_is_known_by_its_file_and_has_a_line_only_in_a_named_release(diagnoser):
    text = f"thread 'rw-main' panicked at {SPOOL}:99:5:\n{UNWRAP}"
    finding = first(diagnoser, text)
    assert finding.confident
    assert finding.detail == UNWRAP
    assert finding.location.url.endswith(SPOOL)
    assert first(diagnoser, f"on v2.5.3:\n{text}").location.url.endswith(f"{SPOOL}#L99")


@pytest.mark.parametrize(
    "header",
    [
        "thread 'main' panicked at src/storage/src/write_batch.rs:9:5:",
        "thread 'timely:work-0' panicked at src/meta/src/ledger/rotate.rs:9:5:",
        "thread 'main' panicked at /build/otherdb/src/meta/src/ledger/rotate.rs:9:5:",
    ],
)
def test_other_systems_panics_get_silence(diagnoser, header):
    assert not diagnoser.diagnose(f"{header}\n{UNWRAP}").confident


@pytest.mark.parametrize(
    "text",
    [
        entry(FINISHED, module="risingwave_stream::executor::backfill::cdc::state_v2"),
        entry(f"{FINISHED}\n   3: risingwave_stream::load\n      at ./{STATE_V2}:4:9"),
        entry("restored", 0, "INFO", "risingwave_stream::executor::backfill::cdc::state_v2")
        + entry(FINISHED),
    ],
)
def test_the_paste_chooses_among_sites(diagnoser, text):
    assert [location.path for location in first(diagnoser, text).locations] == [STATE_V2, STATE]


def test_links_follow_the_release_that_is_named_if_it_is_indexed(diagnoser, source):
    ours, named = first(diagnoser, SEALED), first(diagnoser, f"RisingWave 2.5.3 says: {SEALED}")
    assert (ours.location.commit, ours.location.line) == (source.commits["v3.0.3"], 4)
    assert (named.location.commit, named.location.line) == (source.commits["v2.5.3"], 5)
    assert first(diagnoser, SEALED, "v2.5.3").location == named.location
    assert ours.identity == named.identity

    diagnosis = diagnoser.diagnose(f"RisingWave 2.4.0 says: {SEALED}")
    assert diagnosis.findings[0].location == ours.location
    assert sites.release_remark(diagnosis.findings[0], diagnosis) == "v2.4.0 is not indexed"


def test_a_message_of_another_release_says_so(diagnoser):
    finding = first(diagnoser, "ledger quorum witness went missing during handover")
    assert finding.location.release == "v2.5.3"
    assert sites.release_remark(finding, Diagnosis()) == "this message is not in v3.0.3"


def test_records_answer_without_any_index(source, tmp_path):
    finding = first(Diagnoser(Library(source.knowledge, IndexFolder(tmp_path), "v3.0.3")), FINISHED)
    assert finding.confident
    assert finding.location.url.endswith(f"6469eb736d691e8e9b8a419a57edd6429ca77417/{STATE}#L78")


def test_repeats_are_counted_across_chunks_but_a_telling_number_keeps_errors_apart(diagnoser):
    exited = "Executor error: risingwave_compute: the node exited with code {}"
    lines = [entry(exited.format(code), n) for n, code in enumerate([137, 132, 137, 137, 5])]
    panic = [f"thread 'rw-main' panicked at {SPOOL}:9:5:\n", "spool drained twice within epoch 8\n"]
    chunks = ["".join(lines[:3]), "".join([*lines[3:], panic[0]]), panic[1]]
    killed, illegal, drained = sorted(
        diagnoser.diagnose_logs([Text(chunks)], []).findings, key=lambda f: f.first_seen
    )
    assert (killed.record.id, killed.count, killed.last_seen.second) == ("process-oom-killed", 3, 3)
    assert (illegal.record.id, illegal.count) == ("illegal-instruction", 1)
    assert drained.values == ("8",)


def test_an_unknown_error_beside_a_known_one_is_quoted(diagnoser):
    diagnosis = diagnoser.diagnose(entry("the moon is in the way", 1) + entry(SEALED, 2))
    assert (diagnosis.unrecognised, diagnosis.first_unknown.innermost) == (
        1,
        "the moon is in the way",
    )


def test_a_log_whose_values_never_repeat_is_still_counted_right(diagnoser, monkeypatch):
    monkeypatch.setattr(entries, "MAX_EXACT_SHAPES", 3)
    names = ["".join(letters) for letters in product("klmnp", repeat=2)]
    log = "".join(entry(SEALED.replace("4", name)) + entry(f"{UPLOAD}: {name}") for name in names)
    log += entry("invalid backfil state: row_count")
    findings = diagnoser.diagnose(log).findings
    assert sum(finding.count for finding in findings if "ledger" in finding.entry.template) == 50
    assert [finding.entry.template for finding in findings if finding.near] == [
        "invalid backfill state: row_count"
    ]


def test_a_wrapper_that_names_an_outside_system_stands_in_for_its_unknown_error(diagnoser):
    finding = first(diagnoser, chain("Sink error", "Pigeon error", "the bird flew off"))
    assert wording.headline(finding) == "Pigeon error: the bird flew off"
    assert finding.family.id == "external-system"
    assert wording.headline(first(diagnoser, chain("Pigeon error", SEALED))) == SEALED


@pytest.mark.parametrize("text", [f"/risingwave/{SPOOL}:9:5\n{UNWRAP}", f"'{UNWRAP}', {SPOOL}:9:5"])
def test_a_panic_whose_header_was_cut_off(diagnoser, text):
    assert first(diagnoser, text).location.path == SPOOL
