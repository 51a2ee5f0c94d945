"""A small RisingWave with two release lines, a backport and changes that are not yet released."""

from tests.repository import ScratchRepository

LEDGER = "src/meta/src/ledger.rs"
SPOOL = "src/stream/src/spool.rs"
OLD_FILE = "src/stream/src/abacus.rs"
FUNCTIONS = "src/frontend/src/binder/expr/function.rs"
CATALOG = "src/frontend/src/catalog/system_catalog/pg_catalog"
SETTINGS = "src/common/src/session_config/mod.rs"
OPTIONS = "src/connector/src/source/pigeon.rs"

_LEDGER = """\
impl Ledger {
    fn seal(&self) {
        self.flush();
        assert!(self.is_balanced(), "the ledger is out of balance");
    }

    fn reopen(&self) {
        let page = self.pages.last().unwrap();
        page.open();
    }

    fn audit(&self) {
        self.count();
    }
}
"""
_SPOOL = """\
fn wind() {
    bail!("cannot wind a spool of tangled thread");
}

fn cut() {
    bail!("cannot cut the spool while it turns");
}

fn dye() {
    bail!("cannot dye a spool in two colours");
}

fn sign_in() {
    bail!("wrong password for the spool room");
}
"""
_FUNCTIONS = """\
fn bind() {
    let functions = [
        ("pow", raw_call(Pow)),
    ];
    bail!("function {} does not exist", name);
    bail!("table or source not found: {}", name);
    bail!("Invalid column: {}", name);
    bail!("unrecognized configuration parameter {}", name);
    bail!("Unknown fields in the WITH clause: {}", name);
}
"""
_DYE = 'fn dye() {\n    bail!("cannot dye a spool in two colours");\n}\n'


class Story(ScratchRepository):
    def merge(self, subject, *edits):
        """Each edit is a path, a text in that file, and what takes its place."""
        files = {}
        for path, old, new in edits:
            file = self.directory / path
            text = files.get(path) or (file.read_text() if file.exists() else "")
            assert old in text
            files[path] = None if new is None else text.replace(old, new, 1)
        return self.commit(files, subject=subject)

    def release(self, tag):
        line = f"release-{tag[1:].rpartition('.')[0]}"
        self.git("checkout", "--quiet", *(["-b"] if tag.endswith(".0") else []), line)
        self.commit({}, tag)
        self.git("checkout", "--quiet", "main")

    def backport(self, line, subject, *edits):
        self.git("checkout", "--quiet", f"release-{line}")
        self.merge(subject, *edits)
        self.git("checkout", "--quiet", "main")


def make_story(folder):
    story = Story(folder)
    story.git("checkout", "--quiet", "-B", "main")
    story.commit({"Cargo.toml": '[workspace.package]\nversion = "1.0.0-alpha"\n'})
    story.commit(
        {
            LEDGER: _LEDGER,
            SPOOL: _SPOOL,
            FUNCTIONS: _FUNCTIONS,
            OLD_FILE: 'fn slide() {\n    bail!("cannot slide {} beads along the abacus", n);\n}\n',
            f"{CATALOG}/pg_class.rs": "struct PgClass {\n    oid: i32,\n}\n",
            SETTINGS: "pub struct SessionConfig {\n    timezone: String,\n}\n",
        }
    )
    story.release("v1.0.0")

    balance = LEDGER, "self.flush();", "self.flush_all();"
    story.merge("fix(meta): flush every page (#101)", balance)
    story.merge("fix(meta): count twice (#102)", (LEDGER, "self.count();", "self.count(2);"))
    story.merge("feat: add cbrt (#103)", (FUNCTIONS, "    ];", '        ("cbrt", raw(C)),\n    ];'))
    story.merge(
        "feat: more of the catalog (#104)",
        (f"{CATALOG}/pg_range.rs", "", '#[system_catalog(view, "pg_catalog.pg_range")]\n'),
        (f"{CATALOG}/pg_class.rs", "}", "    relispartition: bool,\n    owner: i32,\n}"),
    )
    story.merge("feat: a setting (#105)", (SETTINGS, "}", "    lock_timeout: i32,\n}"))
    story.merge("feat: an option (#106)", (OPTIONS, "", '#[serde(rename = "pigeon.loft")]\n'))
    story.merge(
        "feat: untangle first (#107)",
        (SPOOL, 'bail!("cannot wind a spool of tangled thread");', "untangle();"),
    )
    story.merge("feat: say it better (#108)", (SPOOL, "while it turns", "while it still turns"))
    story.merge("feat: a dye works (#109)", (SPOOL, _DYE, ""), ("src/stream/src/dye.rs", "", _DYE))
    story.merge("fix: no locks (#110)", (SPOOL, 'bail!("wrong password for the spool room");', ""))
    story.merge("refactor: drop the abacus (#111)", (OLD_FILE, "", None))
    story.merge("feat: add erf (#112)", (FUNCTIONS, "    ];", '        ("erf", raw(E)),\n    ];'))
    story.merge(
        'Revert "feat: add erf (#112)" (#113)', (FUNCTIONS, '        ("erf", raw(E)),\n', "")
    )
    story.release("v1.0.1")
    story.release("v1.1.0")
    story.backport("1.0", "cherry-pick fix(meta): flush (#101) to release-1.0 (#120)", balance)
    story.release("v1.0.2")
    story.merge("fix(meta): allow no pages (#130)", (LEDGER, ".unwrap()", ".unwrap_or(&BLANK)"))
    return story
