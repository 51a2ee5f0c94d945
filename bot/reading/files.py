"""The texts in a file, which may be packed. Nothing is ever written out."""

import gzip
import io
import sys
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath
from typing import IO, Any, NamedTuple

import webencodings

from bot.errors import UserError
from bot.reading import pictures
from bot.secrets import mask
from bot.text import shorten

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

MAX_LOG_BYTES = 100 * 2**20
CHUNK_BYTES = 2**20
MAX_MEMBERS = 1000
# A rotated log in a bundle, such as `logs.tar.gz/0.log.gz`, is three deep.
MAX_DEPTH = 4

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_COMPRESSED: dict[bytes, Callable[[Any], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"\x28\xb5\x2f\xfd": zstd.open,
}
_NOT_READ = {
    **dict.fromkeys(pictures.MAGIC, "a picture"),
    b"GIF89a": "a GIF",
    b"%PDF-": "a PDF",
    b"\x7fELF": "a program",
    b"BZh91AY": "packed with bzip2",
    b"\xfd7zXZ": "packed with xz",
    b"7z\xbc\xaf": "packed with 7-Zip",
    b"Rar!\x1a": "packed with RAR",
    _ZIP[0]: "a zip inside an archive",
}
_DAMAGE = (
    gzip.BadGzipFile,
    EOFError,
    zlib.error,
    zstd.ZstdError,
    tarfile.TarError,
    zipfile.BadZipFile,
    NotImplementedError,
)


class Text(NamedTuple):
    # Pieces that end at line ends, but for lines longer than a piece.
    chunks: Iterable[str]
    # Its path in an archive, or the pod that it is the log of.
    name: str = ""
    # Then its words are only made out if its chunks are read, which may raise a `UserError`.
    is_picture: bool = False


class TooLarge(UserError):
    def __init__(self, limit: int) -> None:
        size = f"{limit // 2**20} MB" if limit >= 2**20 else f"{limit:,} bytes"
        super().__init__(f"it is over the limit of {size}, counted unpacked")


def texts_in(
    file: IO[bytes],
    unread: list[str],
    limit: int = MAX_LOG_BYTES,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
    errors: str = "replace",
) -> Iterator[Text]:
    """Each text must be read before the next. Any refusal comes before the first.

    A member that is passed over adds a sentence to `unread`.
    """
    size = file.seek(0, io.SEEK_END)
    if size > limit:
        raise TooLarge(limit)
    if is_picture(file):
        pictures.check(file)
        yield Text(map(pictures.text_in, [file]), is_picture=True)
        return
    if is_packed(file):
        # A dry run, which keeps nothing, finds damage and the unpacked size.
        try:
            for _, stream in _Unpacker(limit, []).members(file):
                while stream.read(CHUNK_BYTES):
                    pass
        except _DAMAGE:
            raise UserError("its packed data is damaged or cut short") from None

    def pieces(stream: IO[bytes]) -> Iterator[bytes]:
        for piece in iter(partial(stream.read, CHUNK_BYTES), b""):
            yield piece
            on_progress(file.tell(), size)

    for name, stream in _Unpacker(limit, unread).members(file):
        decoded, _ = webencodings.iter_decode(pieces(stream), webencodings.UTF8, errors)
        yield Text(_cut_at_line_ends(decoded), name)


def only_text(file: IO[bytes], limit: int, errors: str = "replace") -> str:
    """For what is one document, such as a dump."""
    if is_picture(file):
        raise UserError("it is a picture, and one misread digit would change the verdict")
    unread: list[str] = []
    texts = ["".join(text.chunks) for text in texts_in(file, unread, limit, errors=errors)]
    if len(texts) + len(unread) != 1:
        raise UserError(f"it holds {len(texts) + len(unread)} files, and I take one at a time")
    if unread:
        raise UserError(unread[0].rstrip("."))
    return texts[0]


def is_picture(file: IO[bytes]) -> bool:
    file.seek(0)
    return file.read(4).startswith(pictures.MAGIC)


def is_packed(file: IO[bytes]) -> bool:
    file.seek(0)
    start = file.read(512)
    file.seek(0)
    return start.startswith((*_ZIP, *_COMPRESSED)) or _is_tar(start)


@dataclass
class _Allowance:
    limit: int
    left: int


class _Metered(io.RawIOBase):
    """Reads against an allowance that all of a file's members share."""

    def __init__(self, stream: IO[bytes], allowance: _Allowance) -> None:
        self._stream, self._allowance = stream, allowance

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._stream.read(len(buffer))
        self._allowance.left -= len(data)
        if self._allowance.left < 0:
            raise TooLarge(self._allowance.limit)
        buffer[: len(data)] = data
        return len(data)


class _Unpacker:
    def __init__(self, limit: int, unread: list[str]) -> None:
        self._text = _Allowance(limit, limit)
        # Archives' headers and the layers between are bounded too, or they could hide a bomb.
        self._layers = _Allowance(limit, (MAX_DEPTH + 1) * limit)
        self._unread = unread
        self._members = 0

    def members(self, file: IO[bytes]) -> Iterator[tuple[str, IO[bytes]]]:
        file.seek(0)
        start = file.read(8)
        if not (is_packed(file) or start.startswith(tuple(_NOT_READ))):
            return iter([("", file)])
        return self._in_zip(file) if start.startswith(_ZIP) else self._in_stream(file, "", 0)

    def _in_zip(self, file: IO[bytes]) -> Iterator[tuple[str, IO[bytes]]]:
        archive = zipfile.ZipFile(file)
        for member in archive.infolist():
            if not self._is_wanted(member.filename, is_file=not member.is_dir()):
                continue
            if member.flag_bits & 1:
                self._pass_over(member.filename, "encrypted")
            # Python unpacks zip's other methods with no bound on memory.
            elif member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                self._pass_over(member.filename, "packed by an unusual method")
            else:
                yield from self._in_stream(archive.open(member), member.filename, 1)

    def _in_stream(self, raw: IO[bytes], name: str, depth: int) -> Iterator[tuple[str, IO[bytes]]]:
        stream = io.BufferedReader(_Metered(raw, self._layers))
        start = stream.peek(512)
        unpack = next((how for magic, how in _COMPRESSED.items() if start.startswith(magic)), None)
        if depth > MAX_DEPTH:
            self._pass_over(name, "packed too many times")
        elif unpack:
            yield from self._in_stream(unpack(stream), name, depth + 1)
        elif _is_tar(start):
            with tarfile.open(fileobj=stream, mode="r|") as archive:
                for member in archive:
                    if self._is_wanted(member.name, member.isfile()):
                        content = archive.extractfile(member)
                        assert content
                        yield from self._in_stream(content, member.name, depth + 1)
            # A checksum that fails, or a cut, shows only at the very end.
            while stream.read(CHUNK_BYTES):
                pass
        elif kind := next((k for magic, k in _NOT_READ.items() if start.startswith(magic)), None):
            self._pass_over(name, kind)
        else:
            yield name, io.BufferedReader(_Metered(stream, self._text))

    def _is_wanted(self, name: str, is_file: bool) -> bool:
        self._members += 1
        if self._members > MAX_MEMBERS:
            raise UserError(f"it holds more than {MAX_MEMBERS:,} files")
        # macOS adds `._compute.log` and `.DS_Store` to what it packs.
        return is_file and not PurePosixPath(name).name.startswith(("._", ".DS_Store"))

    def _pass_over(self, name: str, kind: str) -> None:
        if not name:
            raise UserError(f"it is {kind}; I read text, plain or in gzip, zstd, zip or tar")
        self._unread.append(f"I did not read {shorten(mask(name), 80)}: it is {kind}.")


def _is_tar(start: bytes) -> bool:
    return start[257:263] in (b"ustar\0", b"ustar ") and b"\0" in start[:257]


def _cut_at_line_ends(pieces: Iterable[str]) -> Iterator[str]:
    held = ""
    for piece in pieces:
        if len(held) >= CHUNK_BYTES // 8:
            end = piece.find("\n") + 1
            yield held + piece[:end]
            held = piece[end:]
        else:
            held += piece
    if held:
        yield held
