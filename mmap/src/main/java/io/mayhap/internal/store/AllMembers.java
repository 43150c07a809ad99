package io.mayhap.internal.store;

import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.family.Scan;
import io.mayhap.internal.filter.FilterDescription;
import io.mayhap.internal.filter.Schemes;
import io.mayhap.internal.keys.ByteOrderMark;
import io.mayhap.internal.keys.KeyCodec;
import io.mayhap.internal.keys.KeyForm;
import io.mayhap.internal.keys.KeyRules;
import io.mayhap.internal.keys.Probes;
import io.mayhap.internal.keys.Shapes;
import io.mayhap.internal.open.Evaluator;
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
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Asks every member of a verified store about one key. A member that its family's scan takes costs
 * a few words of heap. Any other is kept open and asked by itself.
 */
public final class AllMembers {
  private final ParsedStore store;
  private final List<Scan> scans = new ArrayList<>();
  private final List<Single> singles = new ArrayList<>();

  /** Null if there are no members. */
  private final @Nullable KeyCodec codec;

  /** The shapes of probe that any member wants. */
  private final Shapes wanted;

  /**
   * Those that have passed a key, since reading a name from the file misses the cache three times.
   */
  private final @Nullable String[] names;

  private record Single(int number, Evaluator filter) {}

  private AllMembers(ParsedStore store, @Nullable KeyRules rules) throws FilterFormatException {
    this.store = store;
    this.names = new String[store.size()];
    this.codec = rules == null ? null : KeyCodec.of(rules, Shapes.NONE);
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
          !isPlain
              ? Optional.empty()
              : byFamily.computeIfAbsent(
                  description.family(), family -> Schemes.of(family).newScan(store.container()));
      if (!(scan.isPresent() && scan.get().add(member.layout(), number))) {
        singles.add(new Single(number, Evaluator.of(member, false)));
      }
    }
    byFamily.values().forEach(scan -> scan.ifPresent(scans::add));
    this.wanted =
        singles.stream().map(single -> single.filter.wanted()).reduce(Shapes.NONE, Shapes::union);
  }

  /** The rules are those that all members share, or null if there are none. */
  public static AllMembers of(ParsedStore store, @Nullable KeyRules rules) {
    return store.read(() -> new AllMembers(store, rules));
  }

  /** The numbers of the members that may hold a query. It is encoded once for them all. */
  public <T> BitSet ask(KeyForm<T> form, T query, long offset, long length) {
    if (codec == null) {
      return store.read(BitSet::new);
    }
    try (Probes probes = Probes.borrow(wanted)) {
      codec.probe(form, query, offset, length, probes);
      boolean isSettled = probes.unmarked() == null;
      for (int i = 0; isSettled && i < singles.size(); i++) {
        isSettled = singles.get(i).filter.isSettledBy(probes);
      }
      if (isSettled) {
        return passing(probes, Evaluator::anyPasses);
      }
    }
    return ask(codec.exactly(form, query, offset, length));
  }

  /** The same for exact probes, whose rules the caller has checked. */
  public BitSet ask(Probes query) {
    BitSet passing = passing(query, Evaluator::holds);
    Probes unmarked = query.unmarked();
    if (unmarked != null) {
      // A scan's members have no evaluator to refuse a "no" that the mark alone causes.
      BitSet hidden = passing(unmarked, Evaluator::holds);
      hidden.andNot(passing);
      if (!hidden.isEmpty()) {
        throw ByteOrderMark.refusal();
      }
    }
    return passing;
  }

  private BitSet passing(Probes query, BiPredicate<Evaluator, Probes> holds) {
    return store.read(
        () -> {
          BitSet passing = new BitSet();
          for (Scan scan : scans) {
            for (int i = 0; i < query.count(); i++) {
              scan.ask(query.bits()[i], passing::set);
            }
          }
          for (Single single : singles) {
            if (holds.test(single.filter, query)) {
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
