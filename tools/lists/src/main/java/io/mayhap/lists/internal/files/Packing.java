package io.mayhap.lists.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The compressed forms and archives that a list may come in, known by their first bytes. */
enum Packing {
  GZIP("\037\213"),
  /** The second is a skippable frame, which pzstd writes first. */
  ZSTD("(\265/\375", "P*M\030"),
  XZ("\3757zXZ\0"),
  BZIP2,
  ZIP("PK\3\4", "PK\5\6"),
  TAR,
  /** 7z, RAR, lz4, lzip, compress and a split zip, whose bytes must not be taken for keys. */
  OTHER("7z\274\257", "Rar!\032", "\4\"M\030", "LZIP\1", "\037\235", "PK\7\b");

  private static final int TAR_MAGIC_OFFSET = 257;
  private static final int BZIP2_MAGIC_BYTES = 10;

  @SuppressWarnings("ImmutableEnumChecker") // List.of cannot be changed.
  private final List<String> signatures;

  Packing(String... signatures) {
    this.signatures = List.of(signatures);
  }

  /** The packing of a stream that starts so, one byte to a character; null if it has none. */
  static @Nullable Packing of(String start) {
    for (Packing packing : values()) {
      for (String signature : packing.signatures) {
        if (start.startsWith(signature)) {
          return packing;
        }
      }
    }
    if (start.startsWith("BZh") && isBzip2(start)) {
      return BZIP2;
    }
    boolean isTar =
        start.startsWith("ustar\0", TAR_MAGIC_OFFSET)
            || start.startsWith("ustar  \0", TAR_MAGIC_OFFSET);
    return isTar ? TAR : null;
  }

  /**
   * Its signature is printable, and so could be a password. But a checksum follows it, and then a
   * byte below 7, which text does not have.
   */
  private static boolean isBzip2(String start) {
    if (!start.startsWith("1AY&SY", 4)) {
      return start.startsWith("\027rE8P\220", 4);
    }
    String rest = new String(start.substring(BZIP2_MAGIC_BYTES).getBytes(ISO_8859_1), UTF_8);
    return rest.chars().limit(5).anyMatch(c -> c < '\t' || c == '\uFFFD');
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
