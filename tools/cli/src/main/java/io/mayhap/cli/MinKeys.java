package io.mayhap.cli;

import io.mayhap.FilterInfo;
import io.mayhap.FilterStore;
import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.shrinking.KeyCount;
import io.mayhap.lists.results.ListSummary;
import io.mayhap.lists.results.Skipped;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * The rule against shrinking: the fewest keys that must match after a build, an update or a pack.
 *
 * @param given the value of --min-keys, which replaces the rule
 * @param before the keys that match now, or 0 if they are too few to guard
 */
record MinKeys(@Nullable Long given, long before) {
  static final String HELP =
      "Fail if fewer distinct keys would match. Default: 1, or a tenth of a file of 1,000 or more that it replaces.";

  /** For the keys that are left after exceptions and removals. */
  static MinKeys ofMatching(@Nullable Long given, @Nullable FilterInfo old) {
    return new MinKeys(given, count(old).guarded().matching());
  }

  /** For a list's keys before its exceptions, since the old file cannot say how many those took. */
  static MinKeys ofListed(@Nullable Long given, @Nullable FilterInfo old) {
    return new MinKeys(given, count(old).guarded().listed());
  }

  /** The same for all the filters of a store that is replaced. */
  static MinKeys ofStore(@Nullable Long given, Path store, boolean lessExceptions)
      throws IOException {
    KeyCount all = KeyCount.NONE;
    try (FilterStore old = FilterStore.openLazily(store)) {
      for (FilterInfo each : old.filters()) {
        all = all.plus(count(each));
      }
    } catch (UncheckedIOException damaged) {
      // What could be read is guarded.
    }
    return new MinKeys(given, lessExceptions ? all.guarded().matching() : all.guarded().listed());
  }

  /** For the store that pack replaces, if there is one. What cannot be read is not guarded. */
  static MinKeys ofMembers(@Nullable Long given, Path store) throws IOException {
    long keys = 0;
    if (Files.isRegularFile(store)) {
      try (FilterStore old = FilterStore.openLazily(store)) {
        keys = total(old.names().stream().mapToDouble(sharesIn(old)));
      } catch (FilterFormatException | UncheckedIOException unreadable) {
        // A damaged store must be replaceable.
      }
    }
    return new MinKeys(given, new KeyCount(keys, keys).guarded().matching());
  }

  /** A member's keys. A shared filter does not count them by member, so each has an equal share. */
  static double shareOf(FilterInfo member) {
    return (double) count(member).matching() / member.sharedBy();
  }

  /** The members of one build may be millions, and need not be opened. */
  static ToDoubleFunction<String> sharesIn(FilterStore store) {
    if (store.filters().size() != 1) {
      return name -> shareOf(store.member(name).info());
    }
    double share = shareOf(store.filters().getFirst());
    return name -> share;
  }

  static long total(DoubleStream shares) {
    double keys = shares.sum();
    return keys > 0 ? Math.max(1, Math.round(keys)) : 0;
  }

  private static KeyCount count(@Nullable FilterInfo old) {
    return old == null
        ? KeyCount.NONE
        : KeyCount.of(old.keyType(), old.keys(), old.addedKeys(), old.exceptedKeys());
  }

  /** A universe that was cut short would let many of its keys pass, so it may not shrink either. */
  static void checkUniverse(
      @Nullable Long given, @Nullable FilterInfo old, long listed, Path output) throws IOException {
    long others = old == null ? 0 : old.universe().orElse(old.keys()) - old.keys();
    var rule = new MinKeys(null, new KeyCount(others, others).guarded().listed());
    // The number that was given counts the members, so it says only whether a list may be empty.
    if (listed < (given == null ? rule.fewest() : Math.min(given, 1))) {
      throw rule.refusal(
          output,
          "the --universe has " + Words.count(listed, "key"),
          "download it again, or if it is whole",
          Math.min(listed, 1));
    }
  }

  MinKeys atMost(long keys) {
    return new MinKeys(given, Math.min(before, keys));
  }

  long fewest() {
    return given != null ? given : KeyCount.fewestAfter(before);
  }

  /** For a whole list, of which so many keys were found to be left. */
  IOException refusal(Path output, long found, ListSummary list, boolean hasExceptions) {
    if (list.keys() == 0 && list.allowRules() > 0) {
      return refusal(
          output,
          "the list has only allow rules, which block nothing; give it beside a list that blocks, or to --except");
    } else if (list.keys() == 0 && list.skipped().containsKey(Skipped.NO_WHOLE_HOST)) {
      return refusal(output, "no rule of the list blocks a whole host; give a list of hosts");
    }
    String has = "the list has " + Words.count(found, "distinct key");
    return hasExceptions && list.keys() > found
        ? refusal(
            output, has + " beside those of --except", "check both, or if they are right", found)
        : refusal(output, has, "download it again, or if it is whole", found);
  }

  /** For removals, which leave so many keys. */
  IOException refusal(Path output, long found) {
    String left = "the update would leave " + Words.count(found, "key");
    return refusal(output, left, "check the list of --remove, or if it is right", found);
  }

  void checkPacked(Path output, long keys) throws IOException {
    if (keys < fewest()) {
      String left = "its members would have " + Words.count(keys, "key");
      throw refusal(output, left, "check the inputs and any --drop, or if they are right", keys);
    }
  }

  private IOException refusal(Path output, String problem, String advice, long found) {
    if (given != null) {
      return refusal(
          output, problem + ", fewer than the " + Words.number(given) + " required by --min-keys");
    }
    String why =
        before == 0
            ? ""
            : ", under a tenth of the " + Words.number(before) + " that it would replace";
    return refusal(output, problem + why + "; " + advice + ", use --min-keys " + found);
  }

  private static IOException refusal(Path output, String why) {
    return new IOException(output + " was not written: " + why);
  }
}
