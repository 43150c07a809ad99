package io.mayhap.internal.store;

import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.family.Scan;
import io.mayhap.internal.filter.FilterDescription;
import io.mayhap.internal.filter.Schemes;
import io.mayhap.internal.keys.PreparedQuery;
import io.mayhap.internal.keys.SpelledKey;
import io.mayhap.internal.open.OpenFilter;
import io.mayhap.internal.open.ParsedFilter;
import io.mayhap.internal.open.ParsedStore;
import io.mayhap.options.Family;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Asks every member of a verified store about one key. A member that its family's scan takes costs
 * a few words of heap. Any other is kept open and asked by itself.
 */
public final class AllMembers {
  private final ParsedStore store;
  private final List<Scan> scans = new ArrayList<>();
  private final List<Single> singles = new ArrayList<>();

  private record Single(int number, OpenFilter filter) {}

  private AllMembers(ParsedStore store) throws FilterFormatException {
    this.store = store;
    Map<Family, Optional<Scan>> byFamily = new EnumMap<>(Family.class);
    for (int number = 0; number < store.size(); number++) {
      ParsedFilter member = store.member(number);
      FilterDescription description = member.description();
      boolean isPlain =
          description.sections().tableBytes() == 0 && !description.rules().hasShapes();
      if (isPlain && description.header().keys() == 0) {
        continue;
      }
      Optional<Scan> scan =
          byFamily.computeIfAbsent(
              description.family(), family -> Schemes.of(family).newScan(store.container()));
      if (!(isPlain && scan.isPresent() && scan.get().add(member.layout(), number))) {
        singles.add(new Single(number, OpenFilter.of(member, false)));
      }
    }
    byFamily.values().forEach(scan -> scan.ifPresent(scans::add));
  }

  public static AllMembers of(ParsedStore store) {
    return store.read(() -> new AllMembers(store));
  }

  /** The numbers of the members that may hold a query, whose rules the caller has checked. */
  public BitSet ask(PreparedQuery query) {
    return store.read(
        () -> {
          BitSet passing = new BitSet();
          for (Scan scan : scans) {
            for (SpelledKey key : query.keys()) {
              scan.ask(key.key(), passing::set);
            }
          }
          for (Single single : singles) {
            if (single.filter.holds(query.keys())) {
              passing.set(single.number);
            }
          }
          return passing;
        });
  }
}
