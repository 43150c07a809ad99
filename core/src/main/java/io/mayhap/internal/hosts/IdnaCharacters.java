package io.mayhap.internal.hosts;

import java.text.Normalizer;
import java.text.Normalizer.Form;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * What UTS 46 says of each character, whatever Unicode the JDK knows. The table decides which are
 * legal, and leaves to the JDK only those mappings that every Java from 21 on has alike.
 */
final class IdnaCharacters {
  private static final int HEX = 16;

  private static final BitSet KEPT = new BitSet();
  private static final BitSet IGNORED = new BitSet();
  private static final BitSet LOWERED = new BitSet();
  private static final BitSet TOO_NEW = new BitSet();
  private static final BitSet MARKS = new BitSet();
  private static final BitSet VIRAMAS = new BitSet();
  private static final BitSet TRANSPARENT = new BitSet();
  private static final BitSet JOIN_NEXT = new BitSet();
  private static final BitSet JOIN_PREVIOUS = new BitSet();
  private static final Map<Integer, String> MAPPED = new HashMap<>();

  static {
    for (String line : IdnaData.TABLE.split("\n", 0)) {
      if (!line.startsWith("#")) {
        String[] fields = line.split(" ", 0);
        for (int i = 1; i < fields.length; i++) {
          record(fields[0], fields[i]);
        }
      }
    }
  }

  private IdnaCharacters() {}

  /** What stands for the character in a name, which may be nothing. */
  static String map(int codePoint) {
    if (KEPT.get(codePoint)) {
      return Character.toString(codePoint);
    }
    if (LOWERED.get(codePoint)) {
      return lower(codePoint);
    }
    String mapped = IGNORED.get(codePoint) ? "" : MAPPED.get(codePoint);
    if (mapped == null) {
      String cause =
          TOO_NEW.get(codePoint)
              ? "is too new to convert: give the name in its xn-- form"
              : "no domain name may have";
      throw new IllegalArgumentException(
          "the name has U+%04X, which %s".formatted(codePoint, cause));
    }
    return mapped;
  }

  static boolean isMark(int codePoint) {
    return MARKS.get(codePoint);
  }

  static boolean isVirama(int codePoint) {
    return VIRAMAS.get(codePoint);
  }

  static boolean isTransparent(int codePoint) {
    return TRANSPARENT.get(codePoint);
  }

  static boolean joinsNext(int codePoint) {
    return JOIN_NEXT.get(codePoint);
  }

  static boolean joinsPrevious(int codePoint) {
    return JOIN_PREVIOUS.get(codePoint);
  }

  private static String lower(int codePoint) {
    StringBuilder lowered = new StringBuilder();
    Normalizer.normalize(Character.toString(codePoint), Form.NFKC)
        .codePoints()
        .forEach(part -> lowered.appendCodePoint(Character.toLowerCase(part)));
    return lowered.toString();
  }

  private static void record(String property, String item) {
    int[] numbers = parse(item);
    if (property.equals("mapped")) {
      MAPPED.put(numbers[0], new String(numbers, 1, numbers.length - 1));
    } else {
      set(property).set(numbers[0], numbers[numbers.length - 1] + 1);
    }
  }

  private static int[] parse(String item) {
    String[] digits = item.split(item.contains("-") ? "-" : ":", 0);
    int[] numbers = new int[digits.length];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = Integer.parseInt(digits[i], HEX);
    }
    return numbers;
  }

  private static BitSet set(String property) {
    return switch (property) {
      case "kept" -> KEPT;
      case "ignored" -> IGNORED;
      case "lowered" -> LOWERED;
      case "new" -> TOO_NEW;
      case "mark" -> MARKS;
      case "virama" -> VIRAMAS;
      case "transparent" -> TRANSPARENT;
      case "next" -> JOIN_NEXT;
      case "previous" -> JOIN_PREVIOUS;
      default -> throw new AssertionError(property);
    };
  }
}
