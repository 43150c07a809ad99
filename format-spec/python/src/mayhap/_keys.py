"""Turns Python's values into the C library's keys. None is cut, wrapped or guessed at."""

from __future__ import annotations

import operator
import sys
from ipaddress import IPv4Address, IPv4Interface, IPv6Address, IPv6Interface
from typing import SupportsIndex, Union
from uuid import UUID

from ._errors import BadKeyError
from ._native import AS_ADDRESS, AS_BYTES, AS_RAW_DIGEST, AS_U64, AS_WRITTEN

Key = Union[str, bytes, bytearray, memoryview, SupportsIndex, UUID, IPv4Address, IPv6Address]


def encode(key: Key) -> tuple[int, bytes]:
    """Returns a mayhap_form, and the key's bytes in that form."""
    if isinstance(key, str):
        try:
            return AS_WRITTEN, str.encode(key)
        except UnicodeEncodeError:
            pass  # That exception holds the key, which may be a password, so it is not chained.
        raise BadKeyError("the string has a lone surrogate, so it has no UTF-8")
    if isinstance(key, (bytes, bytearray, memoryview)):
        return AS_BYTES, bytes(key)
    if hasattr(key, "__index__") and not isinstance(key, bool):
        number = operator.index(key)
        if not -(2**63) <= number < 2**64:
            raise BadKeyError("the key does not fit in 64 bits")
        return AS_U64, number.to_bytes(8, sys.byteorder, signed=number < 0)
    if isinstance(key, UUID):
        return AS_RAW_DIGEST, key.bytes
    if isinstance(key, (IPv4Address, IPv6Address)):
        if isinstance(key, (IPv4Interface, IPv6Interface)) or getattr(key, "scope_id", None):
            raise BadKeyError("the address has a prefix length or a zone")
        return AS_ADDRESS, key.packed
    raise TypeError(
        f"a key is a str, bytes, an int, a UUID or an IP address, not {type(key).__name__}"
    )
