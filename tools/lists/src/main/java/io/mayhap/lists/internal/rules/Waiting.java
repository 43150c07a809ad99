package io.mayhap.lists.internal.rules;

/** The kinds of rule that are kept, one to a line, until all inputs have been read. */
enum Waiting {
  /** As they were written, each on the line that it had. */
  ADBLOCK_RULES,
  /** The twins that they cancel. */
  BAD_FILTERS,
  // The rest are entries of the library.
  IMPORTANT_BLOCKS,
  LOCAL_DATA,
  ALLOWED,
  IMPORTANTLY_ALLOWED,
  TRANSPARENT
}
