"""Query Mayhap's filter files and stores. False is a certain "no", and True means "maybe".

    with mayhap.open("breached.mayhap") as f:
        if "hunter2" in f: ...
"""

from ._errors import (
    BadKeyError,
    ClosedError,
    DamagedFilterError,
    FilterFormatError,
    MayhapError,
    MixedKeyRulesError,
    NewerFormatError,
    NotAFilterError,
    OverwrittenError,
    UnknownMemberError,
    UnsupportedKeyError,
)
from ._filter import Filter, FilterFile, FilterInfo, from_bytes, load, open
from ._keys import Key
from ._store import FilterStore, StoreInfo, load_store, open_store, store_from_bytes

__all__ = [
    "BadKeyError",
    "ClosedError",
    "DamagedFilterError",
    "Filter",
    "FilterFile",
    "FilterFormatError",
    "FilterInfo",
    "FilterStore",
    "Key",
    "MayhapError",
    "MixedKeyRulesError",
    "NewerFormatError",
    "NotAFilterError",
    "OverwrittenError",
    "StoreInfo",
    "UnknownMemberError",
    "UnsupportedKeyError",
    "from_bytes",
    "load",
    "load_store",
    "open",
    "open_store",
    "store_from_bytes",
]
