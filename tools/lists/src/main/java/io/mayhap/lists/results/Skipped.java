package io.mayhap.lists.results;

/** Every reason for which a part of a list gives no key, apart from being blank. */
public enum Skipped {
  /** A comment among digests, integers or hosts, or in a table. */
  COMMENT,
  /** A table's title, header, rule or count of rows. */
  TABLE_FRAME,
  /** A row whose key cell is empty or null. */
  KEYLESS_ROW,
  /** A line of a range file whose count is 0. The service adds those to hide a reply's size. */
  PADDING,
  /** A digest whose count is below the minimum. */
  TOO_RARE,
  /** A hidden file or folder inside a folder or archive. */
  HIDDEN_FILE,
  /** A file with no digests that lies among range files, such as a downloader's log. */
  DOWNLOAD_RECORD,
  /** A rule that is known to block no whole host, such as a path or one for scripts only. */
  NO_WHOLE_HOST,
  /** A rule that another cancels, as {@code $badfilter} and {@code $important} do. */
  CANCELLED_RULE,
  /** A name that no query can have, such as one with an empty label. */
  IMPOSSIBLE_NAME,
  /** A real address, unlike {@code 0.0.0.0}, to which a line of a hosts file sends its names. */
  TARGET_ADDRESS,
  /** A rule that blocks hosts by a pattern. It is an error unless a partial list is accepted. */
  PATTERN,
  /** A block list's line or name that cannot be read. It is an error in the same way. */
  UNREADABLE_RULE
}
