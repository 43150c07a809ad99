package io.mayhap.cli.input;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The compressed forms and archives that a list may come in, known by their first bytes. */
enum Packing {
  GZIP,
  ZSTD,
  XZ,
  BZIP2,
  ZIP,
  TAR;

  private static final int TAR_MAGIC_OFFSET = 257;

  /** The packing of a stream that starts so, one byte to a character; null if it has none. */
  static @Nullable Packing of(String start) {
    if (start.startsWith("\037\213")) {
      return GZIP;
    }
    // The second is a skippable frame, which pzstd writes first.
    if (start.startsWith("(\265/\375") || start.startsWith("P*M\030")) {
      return ZSTD;
    }
    if (start.startsWith("\3757zXZ\0")) {
      return XZ;
    }
    // "BZh" alone could begin a word, so the first block's mark, or the end's, must follow.
    if (start.startsWith("BZh")
        && (start.startsWith("1AY&SY", 4) || start.startsWith("\027rE8P\220", 4))) {
      return BZIP2;
    }
    if (start.startsWith("PK\3\4") || start.startsWith("PK\5\6")) {
      return ZIP;
    }
    if (start.startsWith("ustar\0", TAR_MAGIC_OFFSET)
        || start.startsWith("ustar  \0", TAR_MAGIC_OFFSET)) {
      return TAR;
    }
    return null;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
