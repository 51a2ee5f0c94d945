"""A few files laid out like RisingWave's, for records to be verified against."""

READER = "src/connector/src/source/reader.rs"
VALIDATOR = "java/connector-node/src/main/java/Validator.java"
TABLES = "src/frontend/src/catalog/system_catalog/rw_catalog/rw_actors.rs"
FILES = {
    READER: r"""fn read() {
    bail!("widget {} has no \"spindle\" left", id);
    bail!("the gearbox is jammed: \
           turn it {turns:?} times.\nThen wait");
    // bail!("the flywheel is loose");
}
struct Options {
    #[serde(rename = "widget.url")]
    url: String,
}
""",
    VALIDATOR: """class Validator {
    void check() {
        throw new RuntimeException(
            "Sprocket '" + name + "' is not in "
                + "the publication");
    }
}
""",
    TABLES: """// Took the place of rw_parallel_units.
#[system_catalog(table, "rw_catalog.rw_actors")]
fn read() { worker_id }

#[cfg(test)]
mod tests {
    const OLD: &str = "rw_catalog.rw_only_in_tests";
}
""",
    "src/common/src/session_config/mod.rs": """struct SessionConfig {
    #[parameter(default = false, alias = "rw_implicit_flush")]
    implicit_flush: bool,
}
""",
    "src/common/src/config/batch.rs": 'fn redact_sql_option_keywords() { ["password"] }\n',
    "src/common/src/system_param/mod.rs": '{ barrier_interval_ms, u32, "The interval." },\n',
    "src/common/src/config/mod.rs": """pub struct Config {
    pub streaming: Streaming,
    pub chunk_size: usize,
}
""",
}


def record_fields(commit, template="widget {id} has no spindle left", *, pin=None, **fields):
    site = {"path": READER, "line": 2, "commit": commit} | (pin or {})
    return {
        "id": "widget",
        "area": "source",
        "severity": "error",
        "family": "not-found",
        "messages": [{"template": template, "sites": [site]}],
        "meaning": "The widget ran out.",
        "trigger": "Reading.",
        "solutions": [{"risk": "read-only", "text": "Look."}],
        "provenance": {"origin": "team-written"},
    } | fields
