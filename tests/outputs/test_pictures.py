import io

import pytest
from PIL import Image

from bot.errors import UserError
from bot.reading import pictures
from bot.reading.files import only_text, texts_in
from tests.outputs.samples import screenshot

pytestmark = pytest.mark.skipif(not pictures.can_read(), reason="Tesseract is not installed")

ERROR = "ERROR: Failed to run the query\nCaused by:\n  1: the materialized view was not found"


def read(picture):
    (text,) = texts_in(io.BytesIO(picture), [])
    assert text.is_picture
    return "".join(text.chunks).rstrip()


def png(image):
    image.save(picture := io.BytesIO(), "PNG")
    return picture.getvalue()


@pytest.mark.parametrize(
    "theme",
    [("#1e1e1e", "#d4d4d4", "PNG"), ("white", "black", "JPEG"), ("black", "#cd0000", "PNG")],
)
def test_dark_and_light_themes_are_read_with_their_indentation(theme):
    assert read(screenshot(ERROR, *theme)) == ERROR


def test_a_transparent_background_is_not_taken_for_ink():
    ink = Image.open(io.BytesIO(screenshot(ERROR, "black", "white"))).convert("L")
    window = Image.new("RGBA", (ink.width + 60, ink.height + 60))
    window.paste(Image.open(io.BytesIO(screenshot(ERROR, "white", "black"))), (30, 30))
    assert read(png(window)) == ERROR


@pytest.mark.parametrize("columns", [38, 41, 42])
def test_lines_that_the_terminal_cut_are_joined(columns):
    line = "the connection to the upstream database was refused because the password has expired"
    assert read(screenshot(f"{line}\nHINT: renew it", columns=columns)) == f"{line}\nHINT: renew it"


def test_the_room_around_a_dot_is_not_taken_for_a_space():
    line = "caught javax.management.InstanceNotFoundException: debezium.mysql:type=metrics,server=a"
    assert read(screenshot(f"{line} in the log", "white", "black", "JPEG")) == f"{line} in the log"


def test_a_tables_rows_are_not_taken_for_a_wrapped_line():
    rows = ["frontend     Running     today", "compute      Pending     today"]
    assert read(screenshot("\n".join(rows), columns=30)).split("\n") == [
        " ".join(row.split()) for row in rows
    ]


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        (png(Image.new("1", (5000, 4000))), "million pixels"),
        (screenshot(ERROR)[:900], "damaged"),
        (b"\xff\xd8\xff" + bytes(50), "damaged"),
        (screenshot(ERROR) + bytes(pictures.MAX_BYTES), "over 20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_says_why(picture, cause):
    with pytest.raises(UserError, match=cause):
        read(picture)


@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [("MAX_SECONDS", 0.001, "took over"), ("MAX_MEMORY_BYTES", 2**20, "failed")],
)
def test_tesseract_is_bounded(monkeypatch, limit, value, cause):
    monkeypatch.setattr(pictures, limit, value)
    with pytest.raises(UserError, match=cause):
        read(screenshot(ERROR))


def test_a_state_dump_is_never_read_from_a_picture():
    with pytest.raises(UserError, match="misread digit"):
        only_text(io.BytesIO(screenshot(ERROR)), 10**6)
