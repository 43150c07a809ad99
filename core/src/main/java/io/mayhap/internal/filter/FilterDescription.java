package io.mayhap.internal.filter;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import io.mayhap.format.NewerFormatException;
import io.mayhap.internal.container.FilterHeader;
import io.mayhap.internal.container.FrontMatter;
import io.mayhap.internal.family.Scheme;
import io.mayhap.internal.keys.KeyRules;
import io.mayhap.options.Family;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** All that is known of a filter without the bytes of its sections. */
public record FilterDescription(
    FilterHeader header,
    Family family,
    KeyRules rules,
    Map<String, String> labels,
    FilterSections sections) {
  /** Resolves a header's codes. One that is not known is refused as newer. */
  public static FilterDescription of(FrontMatter front) throws FilterFormatException {
    Family family = family(front);
    KeyRules rules = KeyRules.read(front);
    Scheme.BitRange bits = Schemes.of(family).bits();
    front.checkRange("fingerprint bits", front.filter().bits(), bits.min(), bits.max());
    FilterSections sections = FilterSections.of(front, rules);
    FilterHeader header = front.filter();
    if (header.universe().isPresent()) {
      front.checkRange(
          "keys of the universe",
          header.universe().getAsLong(),
          header.keys(),
          FilterHeader.MAX_KEYS);
      if (rules.hasShapes() || rules.digest() != null || !sections.codes().isEmpty()) {
        throw new DamagedFilterException(
            front.source(),
            "section universe",
            "none with hosts, passwords or shared members",
            "one");
      }
    }
    return new FilterDescription(header, family, rules, front.labels(), sections);
  }

  private static Family family(FrontMatter front) throws NewerFormatException {
    int code = front.filter().family();
    List<Integer> known = new ArrayList<>();
    for (Family family : Family.values()) {
      int own = Schemes.of(family).code();
      if (front.file().version().admitsFamily(own)) {
        if (own == code) {
          return family;
        }
        known.add(own);
      }
    }
    throw new NewerFormatException(front.source(), "family", "one of " + known, code);
  }
}
