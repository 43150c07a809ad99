"""Owns what the C library has opened."""

from __future__ import annotations

import ctypes
import os
import threading
from typing import NoReturn, TypeVar, Union

from ._errors import ClosedError
from ._native import c_string, call, library

Path = Union[str, bytes, "os.PathLike[str]", "os.PathLike[bytes]"]
Self = TypeVar("Self", bound="OpenFile")


class Handle:
    """One version of a filter or store, which is closed when the last reference to it goes.

    A call holds a reference to its arguments, so nothing is unmapped under a query, and queries
    need no lock.
    """

    def __init__(self, prefix: str, pointer: int, wrapped: bytes | None = None) -> None:
        self.prefix = prefix
        self.wrapped = wrapped
        self.members: dict[str, Handle] = {}
        self.names: tuple[str, ...] | None = None
        # Looked up now, since the module may be gone when the interpreter exits.
        self._close = getattr(library, f"{prefix}_close")
        self._as_parameter_ = ctypes.c_void_p(pointer)

    def __del__(self) -> None:
        if hasattr(self, "_as_parameter_"):
            self._close(self._as_parameter_)

    @classmethod
    def of_path(cls, prefix: str, opening: str, path: Path) -> Handle:
        encoded = os.fsencode(path)
        if b"\0" in encoded:
            raise ValueError("the path has a NUL character")
        return cls(prefix, call(getattr(library, f"{prefix}_{opening}"), encoded))

    @classmethod
    def of_bytes(cls, prefix: str, data: bytes | bytearray | memoryview) -> Handle:
        # Only bytes are sure to stay as they were verified.
        fixed = data if type(data) is bytes else memoryview(data).tobytes()
        return cls(prefix, call(getattr(library, f"{prefix}_wrap"), fixed, len(fixed)), fixed)

    def successor(self) -> Handle | None:
        fresh = ctypes.c_void_p()
        call(getattr(library, f"{self.prefix}_open_if_changed"), self, fresh)
        return Handle(self.prefix, fresh.value) if fresh.value else None

    def label(self, name: str) -> str | None:
        value = getattr(library, f"{self.prefix}_get_label")(self, c_string(name))
        return None if value is None else str(value, "utf-8")


class OpenFile:
    """What a filter's file and a store have in common."""

    def __init__(self, handle: Handle) -> None:
        self._handle: Handle | None = handle
        # It may be taken twice by one thread, as when a signal's handler reopens or closes.
        self._changing = threading.RLock()

    def _current(self) -> Handle:
        handle = self._handle
        if handle is None:
            raise ClosedError("the file is closed")
        return handle

    @property
    def closed(self) -> bool:
        return self._handle is None

    def reopen(self) -> bool:
        """Moves to the file that is now at the path, and tells whether that was another.

        Other threads go on asking meanwhile. If the new file is missing or refused, this raises,
        and the old one still answers.
        """
        old = self._current()
        fresh = old.successor()
        if fresh is None:
            return False
        with self._changing:
            if self._handle is old:
                self._handle = fresh
                return True
        # Another thread closed it or moved it meanwhile, perhaps to an older file than this one.
        return self.reopen()

    def close(self) -> None:
        """Releases the file once the queries under way have ended. It may be repeated."""
        with self._changing:
            self._handle = None

    def __enter__(self: Self) -> Self:
        self._current()
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError("an open file cannot be pickled or copied: open its path again")
