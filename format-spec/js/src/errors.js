// The names are written out, since a minifier renames classes.

export class MayhapError extends Error {
  name = "MayhapError";
}

export class FilterFormatError extends MayhapError {
  name = "FilterFormatError";
}

export class NotAFilterError extends FilterFormatError {
  name = "NotAFilterError";
}

export class DamagedFilterError extends FilterFormatError {
  name = "DamagedFilterError";
}

export class NewerFormatError extends FilterFormatError {
  name = "NewerFormatError";
}

export class BadKeyError extends MayhapError {
  name = "BadKeyError";
}

export class UnsupportedKeyError extends BadKeyError {
  name = "UnsupportedKeyError";
}

export class UnknownMemberError extends MayhapError {
  name = "UnknownMemberError";
}

export class MixedKeyRulesError extends MayhapError {
  name = "MixedKeyRulesError";
}

export class OutOfMemoryError extends MayhapError {
  name = "OutOfMemoryError";
}

export class ClosedError extends MayhapError {
  name = "ClosedError";
}
