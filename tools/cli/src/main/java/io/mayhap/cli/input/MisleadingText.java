package io.mayhap.cli.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Text keys that no one would ever ask for as they stand. Like {@link Lookalike}, it only refuses.
 */
final class MisleadingText {
  /** A no-break space anywhere, or at either end any space or mark that takes up no room. */
  private static final Pattern UNSEEN =
      Pattern.compile(
          "[\\xA0\\u2007\\u202F]|^%1$s|%1$s\\z"
              .formatted("[\\u2000-\\u200B\\u200E\\u200F\\u202A-\\u202E\\u2060\\u3000\\uFEFF]"));

  private static final Pattern ROUNDED = Pattern.compile("-?\\d([.,]\\d+)?[eE]\\+\\d\\d");

  private MisleadingText() {}

  /** Whether any key of the batch could mislead. It spares most lists a look at each key. */
  static boolean isPossibleIn(Batch batch) {
    return batch.kind() == Batch.Kind.ROWS || !Bytes.isAscii(batch.bytes);
  }

  /** What is wrong with the key, or null. */
  static @Nullable String faultOf(byte[] bytes, int start, int end, boolean inTable) {
    if (inTable && end - start > 4 && bytes[end - 3] == '+') {
      return roundingOf(new String(bytes, start, end - start, UTF_8));
    }
    if (!hasSuspectByte(bytes, start, end)) {
      return null;
    }
    String key = new String(bytes, start, end - start, UTF_8);
    Matcher unseen = UNSEEN.matcher(key);
    if (unseen.find()) {
      char found = key.charAt(unseen.start());
      return "this key holds U+%04X %s, so it would not be found as it looks; take that out"
          .formatted((int) found, Character.getName(found));
    }
    return null;
  }

  static @Nullable String roundingOf(String key) {
    return ROUNDED.matcher(key).matches()
        ? key + " is a key that a spreadsheet has rounded; export the column again, as text"
        : null;
  }

  /** The first bytes of those characters in UTF-8. */
  private static boolean hasSuspectByte(byte[] bytes, int start, int end) {
    for (int at = start; at < end; at++) {
      byte b = bytes[at];
      if (b == (byte) 0xC2 || b == (byte) 0xE2 || b == (byte) 0xE3 || b == (byte) 0xEF) {
        return true;
      }
    }
    return false;
  }
}
