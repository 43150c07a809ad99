package io.mayhap.internal.hosts;

import static io.mayhap.internal.keys.UnicodeTable.lines;
import static java.util.stream.Collectors.joining;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UCharacter.JoiningType;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.UnicodeSet;
import java.util.ArrayList;
import java.util.List;

/** Makes {@link IdnaData#TABLE} from ICU 76, which implements Unicode 16.0. */
final class IdnaTable {
  private static final String HEADING =
      """
      # UTS 46 for Unicode 16.0, derived from its mapping table and the Unicode Character Database.
      # Copyright 1991-2024 Unicode, Inc., under the Unicode License v3:
      # https://www.unicode.org/license.txt
      # Numbers are hexadecimal. A character that is in none of the first four is refused.
      #   kept         stays as it is
      #   ignored      is dropped
      #   lowered      becomes its NFKC, with each character of that in lower case
      #   mapped       CODE:TO:TO... for any other change
      #   new          legal, but Java 21 does not know how it is normalised
      #   mark         general category M
      #   virama       combining class 9
      #   transparent  joining type T
      #   next         joining type L or D
      #   previous     joining type R or D
      """;
  private static final Normalizer2 MAPPING =
      Normalizer2.getInstance(null, "uts46", Normalizer2.Mode.COMPOSE);
  private static final UnicodeSet RECENT = new UnicodeSet("[[:^Cn:]-[:age=15.0:]]").freeze();

  private IdnaTable() {}

  /** Whether it is legal, but is or becomes a character that Java 21 could normalise wrongly. */
  static boolean isTooNew(int codePoint) {
    return MAPPING
        .normalize(Character.toString(codePoint))
        .codePoints()
        .anyMatch(c -> RECENT.contains(c) && !Normalizer2.getNFCInstance().isInert(c));
  }

  static String render() {
    UnicodeSet kept = new UnicodeSet();
    UnicodeSet ignored = new UnicodeSet();
    UnicodeSet lowered = new UnicodeSet();
    UnicodeSet tooNew = new UnicodeSet();
    List<String> mapped = new ArrayList<>();
    for (String from : new UnicodeSet("[^[:Cn:][:Co:][:Cs:]]")) {
      String to = MAPPING.normalize(from);
      if (to.equals("\ufffd")) {
        continue;
      }
      if (isTooNew(from.codePointAt(0))) {
        tooNew.add(from);
      } else if (to.equals(from)) {
        kept.add(from);
      } else if (to.isEmpty()) {
        ignored.add(from);
      } else if (RECENT.containsNone(from + to) && to.equals(lower(from))) {
        lowered.add(from);
      } else {
        mapped.add((from + to).codePoints().mapToObj("%X"::formatted).collect(joining(":")));
      }
    }
    return HEADING
        + lines("kept", ranges(kept))
        + lines("ignored", ranges(ignored))
        + lines("lowered", ranges(lowered))
        + lines("mapped", mapped)
        + lines("new", ranges(tooNew))
        + lines("mark", ranges(new UnicodeSet("[:M:]")))
        + lines("virama", ranges(new UnicodeSet("[:ccc=9:]")))
        + lines("transparent", ranges(ofType(JoiningType.TRANSPARENT)))
        + lines("next", ranges(dualOr(JoiningType.LEFT_JOINING)))
        + lines("previous", ranges(dualOr(JoiningType.RIGHT_JOINING)));
  }

  private static String lower(String character) {
    int[] parts = Normalizer2.getNFKCInstance().normalize(character).codePoints().toArray();
    StringBuilder lowered = new StringBuilder();
    for (int part : parts) {
      lowered.appendCodePoint(UCharacter.toLowerCase(part));
    }
    return lowered.toString();
  }

  private static UnicodeSet dualOr(int type) {
    return ofType(JoiningType.DUAL_JOINING).addAll(ofType(type));
  }

  private static UnicodeSet ofType(int type) {
    return new UnicodeSet().applyIntPropertyValue(UProperty.JOINING_TYPE, type);
  }

  private static List<String> ranges(UnicodeSet set) {
    List<String> ranges = new ArrayList<>();
    for (UnicodeSet.EntryRange range : set.ranges()) {
      ranges.add(
          range.codepoint == range.codepointEnd
              ? "%X".formatted(range.codepoint)
              : "%X-%X".formatted(range.codepoint, range.codepointEnd));
    }
    return ranges;
  }
}
