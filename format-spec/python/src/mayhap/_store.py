"""Many named filters in one file."""

from __future__ import annotations

import ctypes
import dataclasses
import re

from ._errors import UnknownMemberError
from ._filter import Filter
from ._handle import Handle, OpenFile, Path
from ._keys import Key, encode
from ._native import NAME_BYTES, c_string, call, library

_PREFIX = "mayhap_store"


@dataclasses.dataclass(frozen=True)
class StoreInfo:
    id: int
    members: int
    file_bytes: int


class FilterStore(OpenFile):
    """A store that was opened by `open_store`, `load_store` or `store_from_bytes`."""

    @property
    def info(self) -> StoreInfo:
        handle = self._current()  # It keeps the facts in memory while they are read.
        facts = library.mayhap_store_get_info(handle).contents
        return StoreInfo(facts.id, facts.members, facts.file_bytes)

    def label(self, name: str) -> str | None:
        return self._current().label(name)

    @property
    def names(self) -> tuple[str, ...]:
        """The members' names, in the order of their UTF-8."""
        return _names(self._current())

    def member(self, name: str) -> Filter:
        """A filter that follows the store when that is reopened, and is closed with it."""
        _member(self._current(), name)
        return _Member(self, name)

    def which(self, key: Key) -> list[str]:
        """The names of the members that may hold the key."""
        form, data = encode(key)
        handle = self._current()
        count = _count(handle)
        holders = ctypes.create_string_buffer(count)
        found = call(library.mayhap_store_which, handle, form, data, len(data), holders, count)
        # A store may have a million members, so only the holders' names are read.
        return [_name(handle, m.start()) for m in re.finditer(b"\1", holders.raw)] if found else []

    def __contains__(self, key: Key) -> bool:
        """False if the key is certainly absent from every member. For a name, look in `names`."""
        form, data = encode(key)
        return bool(
            call(library.mayhap_store_which, self._current(), form, data, len(data), None, 0)
        )


class _Member(Filter):
    def __init__(self, store: FilterStore, name: str) -> None:
        self._store = store
        self._name = name

    def _current(self) -> Handle:
        return _member(self._store._current(), self._name)


def _count(store: Handle) -> int:
    return int(library.mayhap_store_get_info(store).contents.members)


def _name(store: Handle, index: int) -> str:
    name = ctypes.create_string_buffer(NAME_BYTES)
    call(library.mayhap_store_name, store, index, name)
    return name.value.decode()


def _names(store: Handle) -> tuple[str, ...]:
    if store.names is None:
        store.names = tuple(_name(store, index) for index in range(_count(store)))
    return store.names


def _member(store: Handle, name: str) -> Handle:
    if name not in store.members:
        encoded = c_string(name)
        if encoded is None:
            raise UnknownMemberError(f"no member is named {name!r}")
        pointer = call(library.mayhap_store_member, store, encoded)
        store.members[name] = Handle("mayhap", pointer, store.wrapped)
    return store.members[name]


def open_store(path: Path, *, lazily: bool = False) -> FilterStore:
    """Maps a store and verifies all of it, or if `lazily`, each part when it is first needed."""
    return FilterStore(Handle.of_path(_PREFIX, "open_lazily" if lazily else "open", path))


def load_store(path: Path) -> FilterStore:
    """Reads a store into a private copy, which nothing that happens to the file can touch."""
    return FilterStore(Handle.of_path(_PREFIX, "load", path))


def store_from_bytes(data: bytes | bytearray | memoryview) -> FilterStore:
    """Verifies a store that is already in memory."""
    return FilterStore(Handle.of_bytes(_PREFIX, data))
