package io.mayhap.lists.results;

/** Every reason for which a part of a list gives no key, apart from being blank. */
public enum Skipped {
  /** A comment among digests or integers, or in a table. */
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
  DOWNLOAD_RECORD
}
