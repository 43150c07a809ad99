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
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Asks every member of a verified store about one key. A member that its family's scan takes costs
 * a few words of heap. Any other is kept open and asked by itself.
 */
public final class AllMembers {
  private final ParsedStore store;
  private final List<Scan> scans = new ArrayList<>();
  private final List<Single> singles = new ArrayList<>();

  /**
   * Those that have passed a key, since reading a name from the file misses the cache three times.
   */
  private final @Nullable String[] names;

  private record Single(int number, OpenFilter filter) {}

  private AllMembers(ParsedStore store) throws FilterFormatException {
    this.store = store;
    this.names = new String[store.size()];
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

  /** The names of some members, in order. Threads that race store equal strings. */
  public List<String> namesOf(BitSet numbers) {
    List<String> found = new ArrayList<>(numbers.cardinality());
    for (int number = numbers.nextSetBit(0); number >= 0; number = numbers.nextSetBit(number + 1)) {
      found.add(name(number));
    }
    return Collections.unmodifiableList(found);
  }

  private String name(int number) {
    String name = names[number];
    if (name == null) {
      name = store.read(() -> store.index().name(number));
      names[number] = name;
    }
    return name;
  }
}
