import pytest

from bot.catalog.index import IndexFolder
from bot.catalog.library import Library
from bot.releases import Release, newest_first

COMMIT = "6469eb736d691e8e9b8a419a57edd6429ca77417"
KNOWN = ["main", "v2.10.0", "v2.5.0-rc.1", "v2.5.0", "v2.9.1", "v2.9.10", "release-2.9", COMMIT]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("2.9", "v2.9.10"),
        (" V2.9 ", "v2.9.10"),
        ("2.9.1", "v2.9.1"),
        ("v2.5", "v2.5.0"),
        ("2.5.0-rc.1", "v2.5.0-rc.1"),
        ("release-2.9", "release-2.9"),
        ("main", "main"),
        ("6469EB736D", COMMIT),
        ("6469", None),
        ("v2.1", None),
        ("v2.9.2", None),
    ],
)
def test_what_a_name_stands_for(text, meant):
    assert Release.parse(text).among(KNOWN) == meant


@pytest.mark.parametrize("text", ["", "--upload-pack=x", "two words", "x" * 200])
def test_what_names_no_release(text):
    with pytest.raises(ValueError, match="such as v3"):
        Release.parse(text)


def test_order():
    assert newest_first(KNOWN)[:-1] == [
        *("v2.10.0", "release-2.9", "v2.9.10", "v2.9.1", "v2.5.0", "v2.5.0-rc.1", "main")
    ]
    assert Release("v2.9.10").is_before("v2.9")
    assert Release("v2.10.0").is_before("main")
    assert not Release("main").is_before("v2.10.0")


def test_a_line_is_answered_from_its_newest_indexed_patch(source):
    library = Library(source.knowledge, IndexFolder(source.data), "v3.0")
    assert library.catalog().release == "v3.0.3"
    assert library.catalog("v2.5").release == "v2.5.3"
