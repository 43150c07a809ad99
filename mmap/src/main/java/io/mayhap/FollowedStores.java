package io.mayhap;

import io.mayhap.internal.keys.KeyRules;
import io.mayhap.internal.open.FileBytes;
import io.mayhap.internal.open.ParsedStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The stores at one path. Members may come and go, but one that stays must take the same keys. Once
 * the members have been asked together, every later store's must take those keys too.
 */
final class FollowedStores implements PathFollower.Kind<FilterStore> {
  private static final String ASKED_WHOLE =
      "; the store has been asked as a whole, so restart the program to take this file";

  private final boolean copies;
  private @Nullable FilterStore serving;
  private @Nullable KeyRules askedBy;

  /**
   * The serving store's rules, together and by member. They are kept, since its file may be
   * overwritten.
   */
  private @Nullable KeyRules shared;

  private Map<String, KeyRules> byName = Map.of();

  FollowedStores(boolean copies) {
    this.copies = copies;
  }

  @Override
  public FilterStore open(Path path) throws IOException {
    return copies ? FilterStore.load(path) : FilterStore.open(path);
  }

  @Override
  public Optional<String> misfit(FilterStore store) {
    if (serving != null && serving.wasAskedWhole() && shared != null) {
      askedBy = askedBy == null ? shared : askedBy.narrowedBy(shared);
    }
    for (var member : rulesOf(store).entrySet()) {
      KeyRules expected = askedBy == null ? byName.get(member.getKey()) : askedBy;
      if (expected != null && !expected.agreeWith(member.getValue())) {
        return Optional.of(
            "expected %s, found %s in member '%s'%s"
                .formatted(
                    expected,
                    member.getValue(),
                    member.getKey(),
                    askedBy == null ? "" : ASKED_WHOLE));
      }
    }
    return Optional.empty();
  }

  @Override
  public void accept(FilterStore store) {
    byName = rulesOf(store);
    shared = store.summary().rules();
    serving = store;
  }

  @Override
  public FileBytes bytes(FilterStore store) {
    return store.parsed().file();
  }

  /** Members with equal rules share one object, since there may be millions. */
  private static Map<String, KeyRules> rulesOf(FilterStore store) {
    ParsedStore parsed = store.parsed();
    return parsed.read(
        () -> {
          Map<KeyRules, KeyRules> distinct = new HashMap<>();
          Map<String, KeyRules> rules = new HashMap<>();
          for (int number = 0; number < parsed.size(); number++) {
            KeyRules own = KeyRules.read(parsed.index().member(number).front());
            rules.put(parsed.index().name(number), distinct.computeIfAbsent(own, same -> same));
          }
          return rules;
        });
  }
}
