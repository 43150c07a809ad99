package io.mayhap.internal.store;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.container.Roster;
import io.mayhap.internal.entries.LongList;
import io.mayhap.internal.family.Scan;
import io.mayhap.internal.filter.FilterDescription;
import io.mayhap.internal.filter.Schemes;
import io.mayhap.internal.keys.ByteOrderMark;
import io.mayhap.internal.keys.KeyCodec;
import io.mayhap.internal.keys.KeyForm;
import io.mayhap.internal.keys.KeyRules;
import io.mayhap.internal.keys.Probes;
import io.mayhap.internal.keys.Shapes;
import io.mayhap.internal.keys.SingleKeyCodec;
import io.mayhap.internal.open.Evaluator;
import io.mayhap.internal.open.MappingFaults;
import io.mayhap.internal.open.ParsedFilter;
import io.mayhap.internal.open.ParsedStore;
import io.mayhap.internal.open.SharedPart;
import io.mayhap.options.Family;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Asks every part of a store about one key. A member that its family's scan takes costs a few words
 * of heap, and one of a shared part costs none. Any other is kept open and asked by itself.
 */
public final class AllMembers {
  /** The names of so many members of shared parts are kept, and of more none. */
  private static final int MOST_KEPT_NAMES = 1 << 16;

  private final ParsedStore store;
  private final List<Scan> scans = new ArrayList<>();
  private final List<Single> singles = new ArrayList<>();
  private final List<Shared> shared = new ArrayList<>();

  /** Null if there are no members. */
  private final @Nullable KeyCodec codec;

  /** The shapes of probe that any member wants. */
  private final Shapes wanted;

  /** The store's only part, if that is shared. A query of one key then needs no buffer. */
  private final @Nullable Shared only;

  /** Those that have passed a key, since reading one from the file misses the cache three times. */
  private final @Nullable String[] names;

  /** The answer for each seat of the only part. Threads that race store equal ones. */
  private final @Nullable List<String>[] answers;

  private record Single(int number, Evaluator filter) {}

  private record Shared(int number, SharedPart part, boolean isFull) {}

  @SuppressWarnings({"unchecked", "rawtypes"}) // No array of a generic type can be made.
  private AllMembers(
      ParsedStore store, @Nullable KeyRules rules, boolean isLazy, IntFunction<SharedPart> opener)
      throws FilterFormatException {
    this.store = store;
    this.codec = rules == null ? null : KeyCodec.of(rules, Shapes.NONE);
    Map<Family, Optional<Scan>> byFamily = new EnumMap<>(Family.class);
    for (int number = 0; number < store.parts(); number++) {
      ParsedFilter part = store.part(number);
      if (part.seats() > 1) {
        shared.add(new Shared(number, opener.apply(number), store.index().isFull(number)));
        continue;
      } else if (isLazy) {
        part.verify();
      }
      add(part, store.index().firstMember(number), byFamily);
    }
    byFamily.values().forEach(scan -> scan.ifPresent(scans::add));
    Shapes all = Shapes.NONE;
    for (Single single : singles) {
      all = all.union(single.filter.wanted());
    }
    for (Shared part : shared) {
      all = all.union(part.part.whole.wanted());
    }
    this.wanted = all;
    this.only = store.parts() == 1 && !shared.isEmpty() ? shared.getFirst() : null;
    this.names = new String[store.size() - store.parts() < MOST_KEPT_NAMES ? store.size() : 0];
    int seats = only == null ? 0 : only.part.seats();
    this.answers = new List[seats <= MOST_KEPT_NAMES ? seats : 0];
  }

  /**
   * Opens every part.
   *
   * @param rules those that all members share, or null if there are none
   * @param isLazy whether the store has yet to be verified
   * @param opener gives the shared part of a number
   */
  public static AllMembers of(
      ParsedStore store, @Nullable KeyRules rules, boolean isLazy, IntFunction<SharedPart> opener) {
    return store.read(() -> new AllMembers(store, rules, isLazy, opener));
  }

  /** One filter whose every answer is that of all the members together, if there is one. */
  public @Nullable Evaluator asOne() {
    if (only == null || !only.isFull) {
      return null;
    }
    FilterDescription part = only.part.whole.parsed.description();
    boolean mayHaveAllowRules = part.rules().hasShapes() && part.sections().tableBytes() > 0;
    return mayHaveAllowRules ? null : only.part.whole;
  }

  /** The members that may hold a query. It is encoded once for them all. */
  public <T> List<String> which(KeyForm<T> form, T query, long offset, long length) {
    SingleKeyCodec direct = codec == null ? null : codec.direct();
    if (only != null && direct != null) {
      long bits = direct.bits(form, query, offset, length);
      if (only.part.whole.isSettledBy(bits)) {
        return which(only, bits);
      }
    }
    return namesOf(ask(form, query, offset, length, false));
  }

  /** The same for exact probes, whose rules the caller has checked. */
  public List<String> which(Probes query) {
    return namesOf(ask(query, false));
  }

  /** The same for an integer, or null if it must be asked as probes. */
  public @Nullable List<String> whichQuickly(long key) {
    if (only == null) {
      return null;
    }
    only.part.whole.codec.checkTakesLongs();
    return which(only, key);
  }

  public <T> boolean anyHolds(KeyForm<T> form, T query, long offset, long length) {
    return ask(form, query, offset, length, true).size() > 0;
  }

  public boolean anyHolds(Probes query) {
    return ask(query, true).size() > 0;
  }

  private void add(ParsedFilter member, int number, Map<Family, Optional<Scan>> byFamily)
      throws FilterFormatException {
    FilterDescription description = member.description();
    boolean isPlain = description.sections().tableBytes() == 0 && !description.rules().hasShapes();
    if (isPlain && description.header().keys() == 0) {
      return;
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

  /** For a key that meets no override. Most are absent, or have one member that is known. */
  private List<String> which(Shared part, long key) {
    if (!part.part.whole.passes(key)) {
      return List.of();
    }
    long code = part.part.code(key);
    List<String> known = code >= 0 && code < answers.length ? answers[(int) code] : null;
    return known != null ? known : follow(part, key, code);
  }

  private List<String> follow(Shared part, long key, long code) {
    LongList found = new LongList(8);
    var unused = store.read(() -> part.part.anySeat(key, code, collect(part, found, false)));
    List<String> answer = namesOf(found);
    if (code >= 0 && code < answers.length) {
      answers[(int) code] = answer;
    }
    return answer;
  }

  /** The members' numbers, in any order. If any will do, only whether there is one counts. */
  private <T> LongList ask(KeyForm<T> form, T query, long offset, long length, boolean anyWillDo) {
    if (codec == null) {
      return store.read(() -> new LongList(0));
    }
    try (Probes probes = Probes.borrow(wanted)) {
      codec.probe(form, query, offset, length, probes);
      boolean isSettled = probes.unmarked() == null;
      for (int i = 0; isSettled && i < singles.size(); i++) {
        isSettled = singles.get(i).filter.isSettledBy(probes);
      }
      for (int i = 0; isSettled && i < shared.size(); i++) {
        isSettled = shared.get(i).part.whole.isSettledBy(probes);
      }
      if (isSettled) {
        return passing(probes, true, anyWillDo);
      }
    }
    return ask(codec.exactly(form, query, offset, length), anyWillDo);
  }

  private LongList ask(Probes query, boolean anyWillDo) {
    Probes unmarked = query.unmarked();
    LongList passing = passing(query, false, anyWillDo && unmarked == null);
    if (unmarked != null) {
      // Only a single member has an evaluator to refuse a "no" that the mark alone causes.
      LongList both = passing(unmarked, false, false);
      Arrays.stream(passing.array(), 0, passing.size()).forEach(both::add);
      if (both.sortDistinct() > passing.sortDistinct()) {
        throw ByteOrderMark.refusal();
      }
    }
    return passing;
  }

  private LongList passing(Probes query, boolean isSettled, boolean anyWillDo) {
    return store.read(
        () -> {
          LongList found = new LongList(4);
          for (Scan scan : scans) {
            for (int i = 0; i < query.count(); i++) {
              scan.ask(query.bits()[i], found::add);
            }
          }
          for (Single single : singles) {
            if (isSettled ? single.filter.anyPasses(query) : single.filter.holds(query)) {
              found.add(single.number);
            }
          }
          for (Shared part : shared) {
            Evaluator whole = part.part.whole;
            if (!(anyWillDo && part.isFull && (isSettled || whole.isSettledBy(query)))) {
              var unused = part.part.anySeat(query, collect(part, found, anyWillDo));
            } else if (whole.anyPasses(query)) {
              // Every code leads to a seat, and every seat to a member, so none need be read.
              found.add(0);
            }
          }
          return found;
        });
  }

  private IntPredicate collect(Shared part, LongList found, boolean anyWillDo) {
    return seat -> {
      try {
        int member = store.index().memberAt(part.number, seat);
        if (member != Roster.VACANT) {
          found.add(member);
        }
        return anyWillDo && member != Roster.VACANT;
      } catch (DamagedFilterException e) {
        throw MappingFaults.unchecked(e);
      }
    };
  }

  private List<String> namesOf(LongList numbers) {
    String[] found = new String[numbers.sortDistinct()];
    Arrays.setAll(found, i -> name((int) numbers.array()[i]));
    return List.of(found);
  }

  /** Threads that race store equal strings. */
  private String name(int number) {
    String name = number < names.length ? names[number] : null;
    if (name == null) {
      name = store.read(() -> store.index().name(number));
      if (number < names.length) {
        names[number] = name;
      }
    }
    return name;
  }
}
