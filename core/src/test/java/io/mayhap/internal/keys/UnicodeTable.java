package io.mayhap.internal.keys;

import static java.util.stream.Collectors.joining;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.util.VersionInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;

/** Makes {@link Unicode16Data#TABLE} from ICU 76, which implements Unicode 16.0. */
public final class UnicodeTable {
  private static final String HEADING =
      """
      # Properties of Unicode 16.0, derived from the Unicode Character Database.
      # Copyright 1991-2024 Unicode, Inc., under the Unicode License v3:
      # https://www.unicode.org/license.txt
      # This table is part of format version 1 and never changes. Numbers are hexadecimal.
      #   unassigned  general category Cn
      #   changes     NFC_Quick_Check is No or Maybe
      #   cased       the NFC of the folding of the NFD differs from the character
      #   class       CODES:N, the combining class of the first character of the NFD
      #   fold        CODE:TO:TO... for full case folding, without the Turkic rules
      #   recent      assigned after Unicode 15.0, which is what Java 21 knows
      #   pair        CODE:FIRST:SECOND, the canonical decomposition of a recent character
      """;
  private static final int LINE_LENGTH = 92;

  private UnicodeTable() {}

  static String normalise(String text, boolean fold) {
    String decomposed = Normalizer2.getNFDInstance().normalize(text);
    return Normalizer2.getNFCInstance()
        .normalize(fold ? UCharacter.foldCase(decomposed, true) : decomposed);
  }

  static String render() {
    return HEADING
        + set("unassigned", c -> UCharacter.getType(c) == UCharacter.UNASSIGNED)
        + set("changes", c -> UCharacter.getIntPropertyValue(c, UProperty.NFC_QUICK_CHECK) != 1)
        + set("cased", c -> !normalise(Character.toString(c), true).equals(Character.toString(c)))
        + ranges("class", c -> leadClass(c) == 0 ? null : ":%X".formatted(leadClass(c)))
        + mappings("fold", c -> UCharacter.foldCase(Character.toString(c), true))
        + set("recent", UnicodeTable::isRecent)
        + mappings(
            "pair", c -> isRecent(c) ? Normalizer2.getNFCInstance().getRawDecomposition(c) : null);
  }

  static boolean isRecent(int c) {
    return UCharacter.getAge(c).compareTo(VersionInfo.UNICODE_15_0) > 0;
  }

  private static int leadClass(int c) {
    return UCharacter.getIntPropertyValue(c, UProperty.LEAD_CANONICAL_COMBINING_CLASS);
  }

  private static String set(String property, IntPredicate has) {
    return ranges(property, c -> has.test(c) ? "" : null);
  }

  /** Lists each run of characters that have the same suffix, other than null. */
  private static String ranges(String property, IntFunction<String> suffixOf) {
    List<String> items = new ArrayList<>();
    for (int c = 0; c <= Character.MAX_CODE_POINT; c++) {
      String suffix = suffixOf.apply(c);
      if (suffix != null) {
        int first = c;
        while (c < Character.MAX_CODE_POINT && suffix.equals(suffixOf.apply(c + 1))) {
          c++;
        }
        items.add((first == c ? "%X".formatted(c) : "%X-%X".formatted(first, c)) + suffix);
      }
    }
    return lines(property, items);
  }

  private static String mappings(String property, IntFunction<String> mapping) {
    List<String> items = new ArrayList<>();
    for (int c = 0; c <= Character.MAX_CODE_POINT; c++) {
      String from = Character.toString(c);
      String to = mapping.apply(c);
      if (to != null && !to.equals(from)) {
        items.add((from + to).codePoints().mapToObj("%X"::formatted).collect(joining(":")));
      }
    }
    return lines(property, items);
  }

  public static String lines(String property, List<String> items) {
    StringBuilder out = new StringBuilder(property);
    int lineStart = 0;
    for (String item : items) {
      if (out.length() - lineStart + 1 + item.length() > LINE_LENGTH) {
        lineStart = out.append('\n').length();
        out.append(property);
      }
      out.append(' ').append(item);
    }
    return out.append('\n').toString();
  }
}
