"""A tiny repository laid out like RisingWave's, with two releases. Its code is our own."""

from tests.repository import ScratchRepository

STATE = "src/stream/src/executor/backfill/cdc/state.rs"
STATE_V2 = "src/stream/src/executor/backfill/cdc/state_v2.rs"
LEDGER = "src/meta/src/ledger/rotate.rs"
SPOOL = "src/storage/src/hummock/spool.rs"
JAVA = "java/connector-node/svc/src/main/java/com/risingwave/connector/PigeonValidator.java"

_STATE = """\
fn load(flag: Option<bool>) -> Result<bool> {
    flag.ok_or_else(|| anyhow!("invalid backfill state: backfill_finished"))
}
"""
_LEDGER = """\
impl Ledger {
    fn rotate(&self, shard: u32) -> Result<()> {
        if self.is_sealed(shard) {
            bail!("ledger shard {} is sealed and cannot be rotated", shard);
        }
        ensure!(self.has_room(), "ledger has no room for another segment file");
        self.upload().context("failed to upload the rotated ledger segment")
    }
}

#[derive(Error)]
enum LedgerError {
    #[error("Ledger error: {0}")]
    Wrapped(String),
}
"""
_SPOOL = """\
fn drain(depth: usize) {
    assert!(depth > 0, "spool drained twice within epoch {}", depth);
    let first = entries.first().unwrap();
    let spool = open().expect("cannot open the spool");
    bail!("tally {} is overdrawn: by {}", a, b);
}
"""
_JAVA = """\
class PigeonValidator {
    void validate(String loft) {
        if (loft.isEmpty()) {
            throw new IllegalArgumentException("pigeon loft '" + loft + "' has no perches left");
        }
    }
}
"""
_OLD_ONLY = 'fn legacy() { bail!("ledger quorum witness went missing during handover"); }\n'

_SINK_ERRORS = 'enum E { #[error("Pigeon error: {0}")] Pigeon(String) }\n'

_ODDS_AND_ENDS = """\
fn audit() {
    bail!("tally {} is overdrawn", tally);
    bail!("please check that the ledger is not full");
    bail!("the ledger archive mirror rejected the first checkpoint of this shard");
    bail!("failed to serialize ledger {}", id);
    bail!("failed to deserialize ledger {}", id);
    bail!("all quiet");
    warn!("ledger compaction took its time today");
}
"""

_TWIN = 'fn f() { bail!("the ledger archive mirror rejected the final checkpoint of this shard"); }'

FILES = {
    "src/meta/src/ledger/audit.rs": _ODDS_AND_ENDS,
    "src/connector/src/source/loft.rs": 'fn open() { bail!("loft is bolted"); }\n',
    "src/storage/src/lib.rs": _TWIN,
    "src/connector/src/sink/mod.rs": _SINK_ERRORS,
    STATE: _STATE,
    STATE_V2: "\n\n" + _STATE,
    LEDGER: _LEDGER,
    SPOOL: _SPOOL,
    JAVA: _JAVA,
}
RELEASES = {"v2.5.3": FILES | {LEDGER: _OLD_ONLY + _LEDGER}, "v3.0.3": FILES}


def make_repository(folder):
    """Returns each release's commit."""
    repository = ScratchRepository(folder)
    return {release: repository.commit(files, release) for release, files in RELEASES.items()}
