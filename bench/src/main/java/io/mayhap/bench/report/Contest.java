package io.mayhap.bench.report;

import static io.mayhap.bench.filters.Contender.BINARY_FUSE;
import static io.mayhap.bench.filters.Contender.BLOCKED_BLOOM;
import static io.mayhap.bench.filters.Contender.DATASKETCHES;
import static io.mayhap.bench.filters.Contender.GOV4;
import static io.mayhap.bench.filters.Contender.GUAVA;
import static io.mayhap.bench.filters.Contender.MAPPED_XOR;
import static io.mayhap.bench.filters.Contender.PARQUET;
import static io.mayhap.bench.filters.Contender.XOR;
import static io.mayhap.bench.filters.Contender.XOR_FUSE;

import io.mayhap.FilterOptions;
import io.mayhap.bench.filters.Contender;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Which peers beat the default family at one cost, such as time or space. A lead counts even if it
 * is within the error.
 */
record Contest(String title, List<Contender> peers, Function<Contender, Figure> cost) {
  /** The library says which families there are, and which leads them. */
  static final Contender DEFAULT = Contender.valueOf(FilterOptions.of(KeyType.U64).family().name());

  static final List<Contender> FAMILIES =
      Stream.concat(
              Stream.of(DEFAULT),
              Stream.of(Family.values()).map(family -> Contender.valueOf(family.name())))
          .distinct()
          .toList();
  static final List<Contender> PEERS =
      List.of(
          BINARY_FUSE,
          XOR_FUSE,
          XOR,
          MAPPED_XOR,
          GOV4,
          BLOCKED_BLOOM,
          PARQUET,
          DATASKETCHES,
          GUAVA);
  static final List<Contender> ALL = Stream.concat(FAMILIES.stream(), PEERS.stream()).toList();

  /** Adds a table in which a winner is "faster" or "smaller". */
  static void table(Passage out, String heading, String better, String cost, List<Contest> rows) {
    String caption =
        "The peers that are %1$s than %2$s, each with its %3$s as a share of %2$s's:"
            .formatted(better, DEFAULT.title(), cost);
    out.table(caption, rows)
        .words(heading, Contest::title)
        .words("peers measured", contest -> contest.peers.size())
        .words(better + " peers", Contest::shares);
  }

  String shares() {
    List<String> shares =
        winners().map(peer -> "%s %.0f%%".formatted(peer.title(), 100 * share(peer))).toList();
    return shares.isEmpty() ? "none" : String.join(", ", shares);
  }

  /** Returns a clause such as "Xor8 and Guava are faster". */
  String clause(String better) {
    List<String> names = winners().map(Contender::title).toList();
    return (names.isEmpty() ? "none" : and(names)) + (names.size() > 1 ? " are " : " is ") + better;
  }

  static String and(List<String> words) {
    String others = String.join(", ", words.subList(0, words.size() - 1));
    return (others.isEmpty() ? "" : others + " and ") + words.getLast();
  }

  /** The best comes first. */
  private Stream<Contender> winners() {
    return peers.stream()
        .filter(peer -> share(peer) < 1)
        .sorted(Comparator.comparingDouble(this::share));
  }

  private double share(Contender peer) {
    return cost.apply(peer).over(cost.apply(DEFAULT)).value();
  }
}
