package io.mayhap.cli;

import io.mayhap.FilterInfo;
import io.mayhap.FilterStore;
import io.mayhap.internal.roles.Role;
import io.mayhap.lists.results.ListSummary;
import io.mayhap.lists.results.Skipped;
import io.mayhap.options.KeyType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a command says when it has written a file. It tells all that was chosen or skipped unasked.
 */
final class ClosingLine {
  /** Fewer exceptions take too little room to be worth any advice. */
  private static final long FEWEST_KEYS_OF_A_UNIVERSE = 10_000;

  private ClosingLine() {}

  /** {@code info} is of the filter, or of the one that the members of {@code store} share. */
  static String ofBuild(
      Path output,
      FilterInfo info,
      @Nullable FilterStore store,
      ListSummary list,
      List<ListSummary> excepts,
      List<ListSummary> universe,
      KeyChoice keys) {
    List<String> counts = new ArrayList<>();
    if (store != null) {
      counts.add(Words.count(store.info().members(), "member"));
    }
    // One range is several keys, and a key may be in several members, so neither is a duplicate.
    if (info.keyType() == KeyType.HOST) {
      counts.add(Words.count(info.keys(), "key") + " from " + Words.count(list.keys(), "rule"));
    } else if (store != null) {
      counts.add(
          Words.count(info.keys(), "key") + " from " + Words.number(list.keys()) + " listed");
    } else {
      counts.add(Words.count(info.keys(), "key"));
      counts.add(Words.count(list.keys() + list.otherSpellings() - info.keys(), "duplicate"));
    }
    counts.addAll(besideKeys(List.of(list), Role.BUILD));
    long bytes = store == null ? info.fileBytes() : store.info().fileBytes();
    counts.add(Words.size(bytes));
    if (info.keys() > 0) {
      counts.add(Words.decimal(8.0 * bytes / info.keys(), 2) + " bits a key");
    }
    return line(
        output,
        String.join(", ", counts),
        store == null ? Inspection.promise(info) : Words.rate(store.falsePositiveRate()),
        universe.isEmpty() ? "" : String.join(", ", gave("--universe", universe, Role.BUILD)),
        excepts.isEmpty() ? "" : exceptions(info, excepts),
        store == null && suitsUniverse(info, excepts)
            ? "if those are all the other keys that can be asked, --universe in place of --except is as exact, smaller, and stores none of them"
            : "",
        keyType(info, keys),
        leftBehind(info, keys, !excepts.isEmpty()));
  }

  static String ofPack(Path output, FilterStore store, PackPlan plan) {
    List<String> counts = new ArrayList<>(List.of(Words.count(store.info().members(), "member")));
    if (plan.hiddenFiles() > 0) {
      counts.add(skipped(Skipped.HIDDEN_FILE, plan.hiddenFiles()));
    }
    if (plan.otherFiles() > 0) {
      counts.add(Words.count(plan.otherFiles(), "other file") + " skipped");
    }
    counts.add(Words.size(store.info().fileBytes()));
    return line(
        output,
        String.join(", ", counts),
        Stores.mismatch(store)
            .orElseGet(() -> "if all are asked, " + Words.rate(store.falsePositiveRate())));
  }

  static String line(Path output, String... clauses) {
    return output + ": " + String.join("; ", Stream.of(clauses).filter(c -> !c.isEmpty()).toList());
  }

  static List<String> besideKeys(List<ListSummary> lists, Role role) {
    return Stream.concat(otherEntries(lists, role).stream(), allSkipped(lists).stream()).toList();
  }

  private static List<String> otherEntries(List<ListSummary> lists, Role role) {
    long otherSpellings = lists.stream().mapToLong(ListSummary::otherSpellings).sum();
    long allowRules = lists.stream().mapToLong(ListSummary::allowRules).sum();
    List<String> counts = new ArrayList<>();
    if (otherSpellings > 0) {
      String fate =
          switch (role) {
            case BUILD, ADD, ADD_BESIDE_ALLOW_RULES, COMPARE -> " added";
            case EXCEPT -> " not excepted";
            case REMOVE -> " not removed";
          };
      counts.add(Words.count(otherSpellings, "second spelling") + fate);
    }
    if (allowRules > 0) {
      counts.add(
          Words.count(allowRules, "allow rule") + (role == Role.REMOVE ? " taken back" : ""));
    }
    return counts;
  }

  private static List<String> allSkipped(List<ListSummary> lists) {
    Map<Skipped, Long> skipped = new EnumMap<>(Skipped.class);
    for (ListSummary list : lists) {
      list.skipped().forEach((reason, count) -> skipped.merge(reason, count, Long::sum));
    }
    return skipped.entrySet().stream().map(e -> skipped(e.getKey(), e.getValue())).toList();
  }

  private static String skipped(Skipped reason, long count) {
    return switch (reason) {
      case COMMENT -> Words.count(count, "comment") + " skipped";
      case TABLE_FRAME -> Words.count(count, "header or title line") + " skipped";
      case KEYLESS_ROW -> Words.count(count, "row") + " with no key";
      case PADDING -> Words.count(count, "padding line") + " skipped";
      case TOO_RARE -> Words.number(count) + " below the least count";
      case HIDDEN_FILE -> Words.count(count, "hidden file") + " skipped";
      case DOWNLOAD_RECORD -> Words.count(count, "file") + " with no digests skipped";
      case NO_WHOLE_HOST -> Words.count(count, "rule") + " for no whole host skipped";
      case CANCELLED_RULE -> Words.count(count, "cancelled rule") + " skipped";
      case IMPOSSIBLE_NAME -> Words.count(count, "impossible name") + " skipped";
      case TARGET_ADDRESS -> Words.count(count, "target") + " of a hosts file skipped";
      case PATTERN -> Words.count(count, "pattern") + " skipped";
      case UNREADABLE_RULE -> Words.count(count, "unreadable rule") + " skipped";
    };
  }

  static String exceptions(FilterInfo info, List<ListSummary> lists) {
    List<String> counts = gave("--except", lists, Role.EXCEPT);
    counts.add("and the file keeps " + Words.count(info.exceptedKeys(), "exception"));
    return String.join(", ", counts);
  }

  private static boolean suitsUniverse(FilterInfo info, List<ListSummary> excepts) {
    long given = excepts.stream().mapToLong(ListSummary::keys).sum();
    return given >= Math.max(FEWEST_KEYS_OF_A_UNIVERSE, info.keys())
        && info.universe().isEmpty()
        && info.keyType() != KeyType.HOST
        && info.digest().isEmpty();
  }

  private static List<String> gave(String option, List<ListSummary> lists, Role role) {
    long given = lists.stream().mapToLong(ListSummary::keys).sum();
    List<String> counts = new ArrayList<>();
    // In "--except a b", b is an input, and the number of lists shows that.
    counts.add(
        option
            + " gave "
            + Words.count(given, "key")
            + " from "
            + Words.count(lists.size(), "list"));
    counts.addAll(besideKeys(lists, role));
    return counts;
  }

  private static String keyType(FilterInfo info, KeyChoice keys) {
    String type = Inspection.keyType(info, keys.options(info.keyType()).subdomains());
    if (keys.isKept()) {
      return "the key type stays " + type;
    }
    String why =
        keys.settled() != null
            ? ""
            : switch (info.keyType()) {
              case HOST -> ", since the list has names, addresses or rules for them";
              case HEX -> ", since the list has digests or UUIDs";
              case TEXT, BYTES, U64 -> "";
            };
    return "the key type is " + type + why;
  }

  /** What the replaced file had, or may have had, that a build does not carry over. */
  private static String leftBehind(FilterInfo info, KeyChoice keys, boolean hasExceptLists) {
    FilterInfo old = keys.old();
    if (old == null) {
      return keys.isOldUnreadable()
          ? "the old file could not be read, so none of its options were kept"
          : "";
    }
    List<String> lost = new ArrayList<>();
    if (old.universe().isPresent() && info.universe().isEmpty()) {
      lost.add("exactness within a --universe");
    }
    if (old.addedKeys() > 0) {
      lost.add(Words.count(old.addedKeys(), "added key"));
    }
    // Allow rules are exceptions too, and the inputs give those again.
    long fewerExceptions = old.exceptedKeys() - info.exceptedKeys();
    if (fewerExceptions > 0 && !hasExceptLists) {
      lost.add(Words.count(fewerExceptions, "exception"));
    }
    return lost.isEmpty()
        ? ""
        : "not carried over from the old file: " + String.join(" and ", lost);
  }
}
