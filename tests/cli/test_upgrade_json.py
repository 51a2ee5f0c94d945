import json

from tests.history_source import make_story


def test_explain_names_the_later_release_once_the_history_is_read(rwbot, tmp_path):
    make_story(tmp_path / "story")

    def upgrade():
        error = "ERROR: function cbrt(integer) does not exist"
        return json.loads(rwbot("explain", "--json", "--rw-version", "v1.0.0", error).out)[
            "upgrade"
        ]

    rwbot("index", "--source", "story", "--only", "messages", "v1.0.0")
    assert upgrade() is None
    rwbot("index", "--source", "story", "--only", "history")
    assert [(c["pr"], c["release"]) for c in upgrade()["changes"]] == [(103, "v1.1.0")]
