"""mayhap.h, declared for ctypes."""

from __future__ import annotations

import ctypes
import errno
import importlib.util
import os
from ctypes import POINTER, c_bool, c_char_p, c_int, c_size_t, c_uint32, c_uint64, c_void_p
from typing import Any

from . import _errors

NAME_BYTES = 256
AS_WRITTEN, AS_BYTES, AS_U64, AS_RAW_DIGEST, AS_HEX_DIGEST, AS_ADDRESS = range(6)

_SYSTEM = 4
_EXCEPTIONS: dict[int, type[_errors.MayhapError]] = {
    1: _errors.NotAFilterError,
    2: _errors.DamagedFilterError,
    3: _errors.NewerFormatError,
    5: _errors.BadKeyError,
    7: _errors.OverwrittenError,
    9: _errors.UnsupportedKeyError,
    10: _errors.UnknownMemberError,
    11: _errors.MixedKeyRulesError,
}
_ADVICE = {"use mayhap_store_open": "use mayhap.open_store", "use mayhap_open": "use mayhap.open"}


class Error(ctypes.Structure):
    _fields_ = [("status", c_int), ("message", ctypes.c_char * 508)]

    def exception(self, place: str = "") -> Exception:
        """Must be called before any other call of the library, which would replace errno."""
        message = place + os.fsdecode(self.message)
        if self.status == _SYSTEM:
            number = ctypes.get_errno()
            return MemoryError(message) if number == errno.ENOMEM else OSError(number, message)
        for in_c, in_python in _ADVICE.items():
            message = message.replace(in_c, in_python)
        return _EXCEPTIONS.get(self.status, _errors.MayhapError)(message)


class Info(ctypes.Structure):
    _fields_ = [
        ("id", c_uint64),
        ("keys", c_uint64),
        ("seed", c_uint64),
        ("file_bytes", c_uint64),
        ("false_positive_rate", ctypes.c_double),
        ("family", c_char_p),
        ("key_type", c_char_p),
        ("digest", c_char_p),
        ("bits", c_uint32),
        ("key_bytes", c_uint32),
        ("ignore_case", c_bool),
        ("subdomains", c_bool),
        ("added_keys", c_uint64),
        ("excepted_keys", c_uint64),
        ("universe_keys", c_uint64),
    ]


class StoreInfo(ctypes.Structure):
    _fields_ = [("id", c_uint64), ("file_bytes", c_uint64), ("members", c_size_t)]


def _load() -> ctypes.CDLL:
    spec = importlib.util.find_spec("mayhap._libmayhap")
    if spec is None:
        raise ImportError("mayhap lacks its C library: install the package with pip")
    return ctypes.CDLL(spec.origin, use_errno=True)


library = _load()


def _declare(name: str, result: Any, *parameters: Any) -> None:
    function = getattr(library, name)
    function.restype = result
    function.argtypes = parameters


_ERROR = POINTER(Error)
for _prefix, _info in ("mayhap", Info), ("mayhap_store", StoreInfo):
    for _opening in "open", "open_lazily", "load":
        _declare(f"{_prefix}_{_opening}", c_void_p, c_char_p, _ERROR)
    _declare(f"{_prefix}_wrap", c_void_p, c_char_p, c_size_t, _ERROR)
    _declare(f"{_prefix}_open_if_changed", c_int, c_void_p, POINTER(c_void_p), _ERROR)
    _declare(f"{_prefix}_close", None, c_void_p)
    _declare(f"{_prefix}_get_info", POINTER(_info), c_void_p)
    _declare(f"{_prefix}_get_label", c_char_p, c_void_p, c_char_p)
for _suffix in "", "_bytes", "_raw_digest", "_address":
    _declare(f"mayhap_may_contain{_suffix}", c_int, c_void_p, c_char_p, c_size_t, _ERROR)
_declare("mayhap_may_contain_u64", c_int, c_void_p, c_uint64, _ERROR)
_declare(
    "mayhap_may_contain_each",
    c_size_t,
    c_void_p,
    c_int,
    c_char_p,
    c_void_p,
    c_size_t,
    c_char_p,
    _ERROR,
)
_declare("mayhap_store_name", c_bool, c_void_p, c_size_t, c_char_p, _ERROR)
_declare("mayhap_store_member", c_void_p, c_void_p, c_char_p, _ERROR)
_declare(
    "mayhap_store_which", c_int, c_void_p, c_int, c_char_p, c_size_t, c_char_p, c_size_t, _ERROR
)


def call(function: Any, *arguments: object) -> Any:
    """Calls a function whose last parameter is a mayhap_error, and raises what that reports."""
    error = Error()
    result = function(*arguments, error)
    if error.status:
        raise error.exception()
    return result


def c_string(name: str) -> bytes | None:
    """None if C would see another name, which no label or member can have."""
    try:
        encoded = str.encode(name)
    except UnicodeEncodeError:
        return None
    return None if b"\0" in encoded else encoded
