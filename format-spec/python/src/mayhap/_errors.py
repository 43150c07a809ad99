"""The exceptions. A failed system call raises OSError, and a key of no known type TypeError."""


class MayhapError(Exception):
    """The base of this package's exceptions."""


class FilterFormatError(MayhapError):
    """The file cannot be answered from."""


class NotAFilterError(FilterFormatError):
    """The file is something else, such as a store where a filter was wanted, or the reverse."""


class DamagedFilterError(FilterFormatError):
    """The file is cut off or altered, or breaks a rule of the format."""


class NewerFormatError(FilterFormatError):
    """The file needs a later release."""


class OverwrittenError(FilterFormatError):
    """The file was overwritten in place after it was opened."""


class BadKeyError(MayhapError, ValueError):
    """The query cannot be a key of the filter."""


class UnsupportedKeyError(BadKeyError):
    """The query may be a key, but the C library cannot prepare it."""


class UnknownMemberError(MayhapError, LookupError):
    """The store has no member of that name."""


class MixedKeyRulesError(MayhapError):
    """The store's members take different keys, so they cannot be asked together."""


class ClosedError(MayhapError, ValueError):
    """The filter or store was closed."""
