package io.mayhap.lists.internal.form;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Characters that copying and pasting leave in a key, and that its reader cannot see. */
public final class Invisible {
  /** Apart, so that a list that has none never compiles them. */
  private static final class Patterns {
    static final String MARK =
        "[\\p{Cf}\\u034F\\u115F\\u1160\\u3164\\uFFA0&&[^\\x{E0020}-\\x{E007F}]]";
    static final Pattern AT_AN_END = Pattern.compile("[\\p{Z}\\p{Cc}" + MARK + "]");

    /**
     * Joiners and tags shape the letters and emoji beside them. The last is a terminal's colour.
     */
    static final Pattern ANYWHERE =
        Pattern.compile("[" + MARK + "&&[^\\u200C\\u200D]]|\\e\\[[0-9;]*+[mK]");

    static final Pattern LIKE_A_SPACE = Pattern.compile("[\\p{Zs}&&[^\\u3000]]");
  }

  private Invisible() {}

  /** The key as it looks, or null if that is how it is written. */
  public static @Nullable Written without(Written key) {
    if (!mayBeIn(key)) {
      return null;
    }
    String text = key.text();
    String shown = Patterns.ANYWHERE.matcher(text).replaceAll("");
    int from = 0;
    int to = shown.length();
    while (from < to && isUnseenAtAnEnd(shown, from)) {
      from++;
    }
    while (from < to && isUnseenAtAnEnd(shown, to - 1)) {
      to--;
    }
    shown = Patterns.LIKE_A_SPACE.matcher(shown.substring(from, to)).replaceAll(" ");
    return shown.equals(text) ? null : Written.of(shown);
  }

  private static boolean isUnseenAtAnEnd(String text, int at) {
    return Patterns.AT_AN_END.matcher(text.substring(at, at + 1)).matches();
  }

  /** By the first two bytes of their UTF-8, which spares nearly all keys a decoding. */
  static boolean mayBeIn(Written key) {
    for (int at = key.start; !key.isPlain && at < key.end; at++) {
      int lead = Byte.toUnsignedInt(key.bytes[at]);
      if (lead < ' ' || lead == 0x7f) {
        return true;
      }
      if (lead >= 0xc2 && at + 1 < key.end) {
        switch ((lead << Byte.SIZE) | Byte.toUnsignedInt(key.bytes[at + 1])) {
          case 0xcd8f, 0xd89c, 0xe185, 0xe1a0, 0xe280, 0xe281, 0xe380, 0xe385, 0xefbb, 0xefbe -> {
            return true;
          }
          default -> {
            if (lead == 0xc2) {
              return true;
            }
          }
        }
      }
    }
    return false;
  }
}
