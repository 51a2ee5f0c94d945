import gzip
import io
import tarfile
import zipfile

import pytest

from bot.errors import UserError
from bot.reading import files
from bot.reading.files import TooLarge, only_text, texts_in, zstd

PNG = b"\x89PNG\r\n\x1a\n" + bytes(50)


def zipped(members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return packed.getvalue()


def tarred(members):
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w") as archive:
        for name, content in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()


ARCHIVES = [zipped, tarred, lambda m: gzip.compress(tarred(m)), lambda m: zstd.compress(tarred(m))]


def read(data, unread=None, **options):
    texts = texts_in(io.BytesIO(data), [] if unread is None else unread, **options)
    return {text.name: "".join(text.chunks) for text in texts}


@pytest.mark.parametrize("pack", [bytes, gzip.compress, zstd.compress])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_pieces_end_at_line_ends_and_lose_nothing(pack, encoding, monkeypatch):
    monkeypatch.setattr(files, "CHUNK_BYTES", 1001)
    text = "naïve line of a log\n" * 800
    pieces = [p for t in texts_in(io.BytesIO(pack(text.encode(encoding))), []) for p in t.chunks]
    assert len(pieces) > 1
    assert all(piece.endswith("\n") for piece in pieces)
    assert "".join(pieces) == text


@pytest.mark.parametrize("pack", ARCHIVES)
def test_an_archives_logs_are_read_and_the_rest_is_named(pack, tmp_path):
    members = {
        "../../escape.log": b"one\n",
        "logs/meta-0.log.gz": gzip.compress(b"two\n"),
        "__MACOSX/._meta-0.log": b"\0\5",
        "graph.png": PNG,
    }
    unread = []
    assert read(pack(members), unread) == {
        "../../escape.log": "one\n",
        "logs/meta-0.log.gz": "two\n",
    }
    assert unread == ["I did not read graph.png: it is a picture."]
    assert list(tmp_path.parent.parent.rglob("escape.log")) == []


@pytest.mark.parametrize("pack", ARCHIVES)
def test_the_limit_counts_all_unpacked_bytes_and_refuses_before_any_text(pack):
    half = b"x" * 50_000
    if pack is not tarred:
        assert len(read(pack({"a": half, "b": half}), limit=100_000)) == 2
    with pytest.raises(TooLarge):
        next(
            texts_in(
                io.BytesIO(pack({"a": half, "b": gzip.compress(half + b"x")})),
                [],
                100_000 - 40_000 * (pack is tarred),
            )
        )


def test_what_is_passed_over_counts_towards_the_limit_too():
    with pytest.raises(TooLarge):
        read(gzip.compress(tarred({"a.png": PNG + bytes(600_000)})), limit=100_000)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (gzip.compress(b"x" * 999)[:-9], "cut short"),
        (zstd.compress(bytes(range(256)) * 99)[:-9], "cut short"),
        (zipped({"a": b"x" * 999})[:-9], "cut short"),
        (gzip.compress(tarred({"a": b"x"}))[:-5], "cut short"),
        (zipped({str(n): b"" for n in range(1001)}), "more than 1,000 files"),
        (b"%PDF-1.7", "it is a PDF"),
        (b"\xfd7zXZ\0", "xz"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_says_why(data, cause):
    with pytest.raises(UserError, match=cause):
        read(data)


def test_members_that_cannot_be_unpacked_safely_are_named():
    unread = []
    assert read(zipped({"a.log": b"x"}, zipfile.ZIP_BZIP2), unread) == {}
    assert unread == ["I did not read a.log: it is packed by an unusual method."]


def test_one_document_is_one_file():
    assert only_text(io.BytesIO(zipped({"a.csv": b"x"})), 1000) == "x"
    with pytest.raises(UserError, match="2 files"):
        only_text(io.BytesIO(zipped({"a.csv": b"x", "b.csv": b"y"})), 1000)
