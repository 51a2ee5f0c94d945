"""A list that keeps its items compressed. As plain objects, a table takes 30 times its text."""

import io
import pickle
import zlib
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, TypeVar, overload

BATCH_BYTES = 16_384

T = TypeVar("T")


class Packed(Sequence[T]):
    """Quick to read in order or nearly so. An item must not change once it is added."""

    def __init__(self, items: Iterable[T] = ()) -> None:
        self._batches: list[bytes] = []
        self._starts = [0]
        self._length = 0
        self._recent: dict[int, list[T]] = {}
        self._begin_batch()
        for item in items:
            self.append(item)
        self._end_batch()

    def append(self, item: T) -> None:
        self._pickler.dump(item)
        self._length += 1
        if self._open.tell() >= BATCH_BYTES:
            self._end_batch()

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[T]:
        self._end_batch()
        for number in range(len(self._batches)):
            yield from self._unpack(number)

    @overload
    def __getitem__(self, at: int) -> T: ...
    @overload
    def __getitem__(self, at: slice) -> list[T]: ...
    def __getitem__(self, at: int | slice) -> T | list[T]:
        if isinstance(at, slice):
            return [self[each] for each in range(*at.indices(self._length))]
        if not 0 <= at < self._starts[-1]:
            at = range(self._length)[at]
            self._end_batch()
        number = bisect_right(self._starts, at) - 1
        if number not in self._recent:
            # Two are kept, since readers look a line ahead and back.
            self._recent = dict(islice(reversed(self._recent.items()), 1))
            self._recent[number] = list(self._unpack(number))
        return self._recent[number][at - self._starts[number]]

    def __eq__(self, other: Any) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def _begin_batch(self) -> None:
        self._open = io.BytesIO()
        self._pickler = pickle.Pickler(self._open, pickle.HIGHEST_PROTOCOL)

    def _end_batch(self) -> None:
        if self._length > self._starts[-1]:
            self._batches.append(zlib.compress(self._open.getvalue(), 1))
            self._starts.append(self._length)
            self._begin_batch()

    def _unpack(self, number: int) -> Iterator[T]:
        # Only what `append` pickled is ever loaded, never bytes from outside.
        load = pickle.Unpickler(io.BytesIO(zlib.decompress(self._batches[number]))).load
        return (load() for _ in range(self._starts[number], self._starts[number + 1]))
