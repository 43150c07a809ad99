package io.mayhap.internal.keys;

import java.text.Normalizer;
import java.text.Normalizer.Form;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * Normalising and case folding as of Unicode 16.0, whatever Unicode the JDK knows.
 *
 * <p>Unicode never changes how an assigned character normalises, so the JDK does that work. But it
 * sees only the stretches between characters that 16.0 leaves unassigned, which stay as they are. A
 * stretch with a character that Java 21 does not know goes to {@link RecentNormalizer}.
 */
final class Unicode16 {
  /**
   * Putting marks in order takes time that is quadratic in their number. Real text has under 30.
   */
  static final int MAX_MARKS = 1000;

  private static final int HEX = 16;
  private static final int FIRST_TWO_PLANES = 0x20000;

  private static final BitSet UNASSIGNED = new BitSet();
  private static final BitSet MAY_CHANGE = new BitSet();
  private static final BitSet MAY_CHANGE_FOLDED = new BitSet();
  private static final byte[] COMBINING_CLASSES = new byte[FIRST_TWO_PLANES];
  private static final Map<Integer, String> FOLDINGS = new HashMap<>();
  private static final RecentNormalizer RECENT = new RecentNormalizer(Unicode16::combiningClass);

  static {
    for (String line : Unicode16Data.TABLE.split("\n", 0)) {
      if (!line.startsWith("#")) {
        String[] fields = line.split(" ", 0);
        for (int i = 1; i < fields.length; i++) {
          record(fields[0], fields[i]);
        }
      }
    }
    MAY_CHANGE_FOLDED.or(MAY_CHANGE);
  }

  private Unicode16() {}

  /** False if the character stays as it is in any text whose marks are in order. */
  static boolean mayChange(int codePoint, boolean fold) {
    return (fold ? MAY_CHANGE_FOLDED : MAY_CHANGE).get(codePoint);
  }

  static int combiningClass(int codePoint) {
    return codePoint < FIRST_TWO_PLANES ? Byte.toUnsignedInt(COMBINING_CLASSES[codePoint]) : 0;
  }

  /** NFC, or with {@code fold}, the NFC of the full case folding of the NFD. */
  static String normalise(String text, boolean fold) {
    StringBuilder normal = new StringBuilder(text.length());
    int stretch = 0;
    int marks = 0;
    boolean hasRecent = false;
    for (int at = 0; at < text.length(); ) {
      int codePoint = text.codePointAt(at);
      marks = combiningClass(codePoint) == 0 ? 0 : marks + 1;
      if (marks > MAX_MARKS) {
        throw new IllegalArgumentException(
            "the key has more than " + MAX_MARKS + " combining marks in a row");
      }
      int next = at + Character.charCount(codePoint);
      hasRecent |= RECENT.isRecent(codePoint);
      if (UNASSIGNED.get(codePoint)) {
        normal.append(normaliseAssigned(text.substring(stretch, at), fold, hasRecent));
        normal.appendCodePoint(codePoint);
        stretch = next;
        hasRecent = false;
      }
      at = next;
    }
    return normal.append(normaliseAssigned(text.substring(stretch), fold, hasRecent)).toString();
  }

  private static String normaliseAssigned(String text, boolean fold, boolean hasRecent) {
    if (hasRecent) {
      return RECENT.nfc(fold ? fold(RECENT.nfd(text)) : text);
    }
    return Normalizer.normalize(fold ? fold(Normalizer.normalize(text, Form.NFD)) : text, Form.NFC);
  }

  private static String fold(String text) {
    StringBuilder folded = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); ) {
      int codePoint = text.codePointAt(at);
      String folding = FOLDINGS.get(codePoint);
      if (folding == null) {
        folded.appendCodePoint(codePoint);
      } else {
        folded.append(folding);
      }
      at += Character.charCount(codePoint);
    }
    return folded.toString();
  }

  /** An item is a character or a range of them, and then any values, each after a colon. */
  private static void record(String property, String item) {
    String[] parts = item.split(":", 0);
    String[] range = parts[0].split("-", 0);
    int first = Integer.parseInt(range[0], HEX);
    int end = Integer.parseInt(range[range.length - 1], HEX) + 1;
    int[] values = new int[parts.length - 1];
    for (int i = 0; i < values.length; i++) {
      values[i] = Integer.parseInt(parts[i + 1], HEX);
    }
    switch (property) {
      case "unassigned" -> UNASSIGNED.set(first, end);
      case "changes" -> MAY_CHANGE.set(first, end);
      case "cased" -> MAY_CHANGE_FOLDED.set(first, end);
      case "class" -> Arrays.fill(COMBINING_CLASSES, first, end, (byte) values[0]);
      case "fold" -> FOLDINGS.put(first, new String(values, 0, values.length));
      case "recent" -> RECENT.addCharacters(first, end);
      case "pair" -> RECENT.addComposite(first, values[0], values[1]);
      default -> throw new AssertionError(property);
    }
  }
}
