package io.mayhap.lists.results;

/** What a filter says of one line or row. */
public enum Answer {
  /** Its key may be in the filter. */
  MAYBE,
  /** Its key is certainly absent, or it is a row with no key. */
  NO,
  /** It cannot be a key of the filter, or cannot be read for certain. */
  ERROR,
  /** It is a table's header, which is not asked about. */
  HEADER
}
