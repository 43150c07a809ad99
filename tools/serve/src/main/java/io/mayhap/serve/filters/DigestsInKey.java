package io.mayhap.serve.filters;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.mayhap.options.Digest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the digests that stand in a longer key, such as DIGEST:17 from the filter's own list. */
final class DigestsInKey {
  /** Each is one more query, and a key is never cut into slices. */
  private static final int MOST = 16;

  /** The first digits of a digest, which a range file has in its name and not in its lines. */
  private static final int RANGE_DIGITS = 5;

  private static final int UUID_BYTES = 16;
  private static final Pattern COUNT = Pattern.compile(":\\d+\\s*");
  private static final Pattern UUID =
      Pattern.compile("\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  private DigestsInKey() {}

  /** Gives each in hex. Throws IllegalArgumentException if they cannot all be asked about. */
  static List<String> find(byte[] key, Digest digest) {
    int digits = 2 * digest.length();
    if (key.length <= digits - RANGE_DIGITS) {
      return List.of();
    }
    List<String> found = new ArrayList<>();
    for (int from = 0, to; from < key.length; from = to + 1) {
      to = from;
      while (to < key.length && HexFormat.isHexDigit(key[to])) {
        to++;
      }
      if (to - from == digits && digits < key.length) {
        found.add(text(key, from, to));
      } else if (from == 0
          && to == digits - RANGE_DIGITS
          && COUNT.matcher(text(key, to, key.length)).matches()) {
        throw new IllegalArgumentException(
            "the key is a line of a range file; put the five digits of the file's name before it");
      }
    }
    if (digest.length() == UUID_BYTES && key.length > digits) {
      UUID.matcher(text(key, 0, key.length)).results().forEach(uuid -> found.add(uuid.group()));
    }
    if (found.size() > MOST) {
      throw new IllegalArgumentException("the key holds over " + MOST + " digests");
    }
    return found;
  }

  private static String text(byte[] key, int from, int to) {
    return new String(key, from, to - from, ISO_8859_1);
  }
}
