"""One filter."""

from __future__ import annotations

import abc
import array
import ctypes
import dataclasses
import itertools
import operator
import sys
from collections.abc import Iterable

from ._handle import Handle, OpenFile, Path
from ._keys import Key, encode
from ._native import AS_ADDRESS, AS_BYTES, AS_RAW_DIGEST, AS_U64, AS_WRITTEN, Error, call, library

_PREFIX = "mayhap"
_BATCH_KEYS = 4096
_QUERIES = {
    AS_WRITTEN: library.mayhap_may_contain,
    AS_BYTES: library.mayhap_may_contain_bytes,
    AS_RAW_DIGEST: library.mayhap_may_contain_raw_digest,
    AS_ADDRESS: library.mayhap_may_contain_address,
}


@dataclasses.dataclass(frozen=True)
class FilterInfo:
    """What a filter says of itself. A member has its store's `id` and `file_bytes`."""

    id: int
    keys: int
    added_keys: int
    excepted_keys: int
    false_positive_rate: float
    family: str
    bits: int
    seed: int
    key_type: str
    ignore_case: bool
    digest: str | None
    key_bytes: int
    subdomains: bool
    file_bytes: int
    universe_keys: int = 0


class Filter(abc.ABC):
    """A filter's file, or a member of a store. Any number of threads may ask it."""

    @abc.abstractmethod
    def _current(self) -> Handle:
        ...

    def __contains__(self, key: Key) -> bool:
        """False if the key is certainly absent. What cannot be a key of this filter raises."""
        form, data = encode(key)
        if form == AS_U64:
            number = int.from_bytes(data, sys.byteorder)
            return bool(call(library.mayhap_may_contain_u64, self._current(), number))
        return bool(call(_QUERIES[form], self._current(), data, len(data)))

    def may_contain_each(self, keys: Iterable[Key]) -> list[bool]:
        """The answer for each key, all from one version of the file. It is faster than a loop."""
        if isinstance(keys, (str, bytes, bytearray, memoryview)):
            raise TypeError(f"this takes many keys, and a {type(keys).__name__} is one")
        handle = self._current()
        answers: list[bool] = []
        for form, run in itertools.groupby(map(encode, keys), operator.itemgetter(0)):
            while batch := [data for _, data in itertools.islice(run, _BATCH_KEYS)]:
                answers += _ask_each(handle, form, batch, len(answers))
        return answers

    @property
    def info(self) -> FilterInfo:
        handle = self._current()  # It keeps the facts in memory while they are read.
        facts = library.mayhap_get_info(handle).contents
        values = {
            field.name: getattr(facts, field.name) for field in dataclasses.fields(FilterInfo)
        }
        for name in "family", "key_type", "digest":
            values[name] = values[name] and values[name].decode()
        return FilterInfo(**values)

    def label(self, name: str) -> str | None:
        return self._current().label(name)


def _ask_each(handle: Handle, form: int, keys: list[bytes], first_index: int) -> list[bool]:
    lengths = array.array("L", map(len, keys))  # On Linux, that is a size_t.
    answers = ctypes.create_string_buffer(len(keys))
    error = Error()
    done = library.mayhap_may_contain_each(
        handle, form, b"".join(keys), lengths.buffer_info()[0], len(keys), answers, error
    )
    if error.status:
        raise error.exception(f"at index {first_index + done}: ")
    return list(map(bool, answers.raw))


class FilterFile(OpenFile, Filter):
    """A filter that was opened by `open`, `load` or `from_bytes`."""


def open(path: Path, *, lazily: bool = False) -> FilterFile:
    """Maps a filter and verifies all of it, or if `lazily`, each part when it is first needed."""
    return FilterFile(Handle.of_path(_PREFIX, "open_lazily" if lazily else "open", path))


def load(path: Path) -> FilterFile:
    """Reads a filter into a private copy, which nothing that happens to the file can touch."""
    return FilterFile(Handle.of_path(_PREFIX, "load", path))


def from_bytes(data: bytes | bytearray | memoryview) -> FilterFile:
    """Verifies a filter that is already in memory."""
    return FilterFile(Handle.of_bytes(_PREFIX, data))
