package io.mayhap.internal.store;

import io.mayhap.internal.filter.FilterDescription;
import io.mayhap.internal.keys.KeyRules;
import io.mayhap.internal.open.ParsedStore;
import org.jspecify.annotations.Nullable;

/**
 * What the descriptions of all a store's members add up to.
 *
 * @param rules those of the members before the odd one; null if there are none
 * @param oddMember the first whose rules disagree with those before it, or null
 * @param rate the share of absent keys that pass any member
 */
public record StoreSummary(@Nullable KeyRules rules, @Nullable OddMember oddMember, double rate) {
  /** A member that keeps the others from being asked together. */
  public record OddMember(String name, KeyRules rules) {}

  public static StoreSummary of(ParsedStore store) {
    return store.read(
        () -> {
          KeyRules rules = null;
          OddMember odd = null;
          double logOfMiss = 0;
          for (int number = 0; number < store.size(); number++) {
            FilterDescription member = FilterDescription.of(store.index().member(number).front());
            logOfMiss += Math.log1p(-member.header().rate());
            if (rules == null || rules.agreeWith(member.rules())) {
              rules = rules == null ? member.rules() : rules.narrowedBy(member.rules());
            } else if (odd == null) {
              odd = new OddMember(store.index().name(number), member.rules());
            }
          }
          return new StoreSummary(rules, odd, 0 - Math.expm1(logOfMiss));
        });
  }

  /** The rules that all members share, or null if there are no members. Throws if they differ. */
  public @Nullable KeyRules sharedRules() {
    if (oddMember != null) {
      throw new IllegalStateException(
          "the members cannot be asked together: '%s' has %s, and those before it have %s"
              .formatted(oddMember.name, oddMember.rules, rules));
    }
    return rules;
  }
}
