package io.mayhap.internal.open;

import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.container.StoreIndex;
import io.mayhap.internal.filter.FilterDescription;
import io.mayhap.internal.keys.KeyRules;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the descriptions of all a store's parts add up to. One pass over them fills it. */
public final class StoreSummary {
  private final Map<KeyRules, String> firstMembers = new LinkedHashMap<>();
  private int parts;
  private double logOfMiss;

  /** The rules of the members before the odd one, and its own. */
  private @Nullable KeyRules shared;

  private @Nullable KeyRules odd;

  StoreSummary() {}

  void add(FilterDescription member, StoreIndex index) throws FilterFormatException {
    KeyRules rules = member.rules();
    logOfMiss += Math.log1p(-member.header().rate());
    if (!firstMembers.containsKey(rules)) {
      firstMembers.put(rules, index.name(index.firstMember(parts)));
    }
    if (shared == null || shared.agreeWith(rules)) {
      shared = shared == null ? rules : shared.narrowedBy(rules);
    } else if (odd == null) {
      odd = rules;
    }
    parts++;
  }

  /** Each of the members' key rules, in order, with the first member that has them. */
  public Map<KeyRules, String> firstMembers() {
    return Collections.unmodifiableMap(firstMembers);
  }

  /** The first member whose rules disagree with those before it. */
  public Optional<String> oddMember() {
    return Optional.ofNullable(odd).map(firstMembers::get);
  }

  /** The share of absent keys that pass any member. */
  public double rate() {
    return 0 - Math.expm1(logOfMiss);
  }

  /** The rules that all members share, or null if there are no members. Throws if they differ. */
  public @Nullable KeyRules sharedRules() {
    if (odd != null) {
      throw new IllegalStateException(
          "the members cannot be asked together: '%s' has %s, and those before it have %s"
              .formatted(firstMembers.get(odd), odd, shared));
    }
    return shared;
  }
}
