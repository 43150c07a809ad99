package io.mayhap.internal.keys;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.util.VersionInfo;
import java.util.function.IntPredicate;

/** Makes {@link Unicode16Data#TABLE} from ICU 76, which implements Unicode 16.0. */
final class UnicodeTable {
  private static final String HEADING =
      """
      # Properties of Unicode 16.0, derived from the Unicode Character Database.
      # Copyright 1991-2024 Unicode, Inc., under the Unicode License v3: https://www.unicode.org/license.txt
      # This table is part of format version 1 and never changes. Numbers are hexadecimal.
      #   unassigned FIRST LAST   general category Cn
      #   changes FIRST LAST      NFC_Quick_Check is No or Maybe
      #   cased FIRST LAST        the NFC of the folding of the NFD differs from the character
      #   class FIRST LAST N      the combining class of the first character of the NFD
      #   fold CODE TO...         full case folding, without the Turkic rules
      #   recent FIRST LAST       assigned after Unicode 15.0, which is what Java 21 knows
      #   pair CODE FIRST SECOND  the canonical decomposition of a recent character
      """;

  private UnicodeTable() {}

  static String normalise(String text, boolean fold) {
    String decomposed = Normalizer2.getNFDInstance().normalize(text);
    return Normalizer2.getNFCInstance()
        .normalize(fold ? UCharacter.foldCase(decomposed, true) : decomposed);
  }

  static String render() {
    StringBuilder out = new StringBuilder(HEADING);
    ranges(out, "unassigned", c -> UCharacter.getType(c) == UCharacter.UNASSIGNED);
    ranges(out, "changes", c -> UCharacter.getIntPropertyValue(c, UProperty.NFC_QUICK_CHECK) != 1);
    ranges(
        out, "cased", c -> !normalise(Character.toString(c), true).equals(Character.toString(c)));
    for (int c = 0; c <= Character.MAX_CODE_POINT; ) {
      int first = c;
      while (c <= Character.MAX_CODE_POINT && leadClass(c) == leadClass(first)) {
        c++;
      }
      if (leadClass(first) != 0) {
        out.append("class %X %X %X\n".formatted(first, c - 1, leadClass(first)));
      }
    }
    for (int c = 0; c <= Character.MAX_CODE_POINT; c++) {
      String folded = UCharacter.foldCase(Character.toString(c), true);
      if (!folded.equals(Character.toString(c))) {
        out.append("fold %X".formatted(c));
        folded.codePoints().forEach(to -> out.append(" %X".formatted(to)));
        out.append('\n');
      }
    }
    ranges(out, "recent", UnicodeTable::isRecent);
    for (int c = 0; c <= Character.MAX_CODE_POINT; c++) {
      String pair = isRecent(c) ? Normalizer2.getNFCInstance().getRawDecomposition(c) : null;
      if (pair != null) {
        out.append("pair %X".formatted(c));
        pair.codePoints().forEach(part -> out.append(" %X".formatted(part)));
        out.append('\n');
      }
    }
    return out.toString();
  }

  static boolean isRecent(int c) {
    return UCharacter.getAge(c).compareTo(VersionInfo.UNICODE_15_0) > 0;
  }

  private static int leadClass(int c) {
    return UCharacter.getIntPropertyValue(c, UProperty.LEAD_CANONICAL_COMBINING_CLASS);
  }

  private static void ranges(StringBuilder out, String name, IntPredicate has) {
    for (int c = 0; c <= Character.MAX_CODE_POINT; c++) {
      int first = c;
      while (c <= Character.MAX_CODE_POINT && has.test(c)) {
        c++;
      }
      if (c > first) {
        out.append("%s %X %X\n".formatted(name, first, c - 1));
      }
    }
  }
}
