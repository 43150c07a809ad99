package io.mayhap.bench.report;

import static io.mayhap.bench.filters.Contender.BINARY_FUSE;
import static io.mayhap.bench.filters.Contender.BLOCKED_BLOOM;
import static io.mayhap.bench.filters.Contender.DATASKETCHES;
import static io.mayhap.bench.filters.Contender.GOV4;
import static io.mayhap.bench.filters.Contender.GUAVA;
import static io.mayhap.bench.filters.Contender.PARQUET;
import static io.mayhap.bench.filters.Contender.XOR;
import static io.mayhap.bench.filters.Contender.XOR_FUSE;

import io.mayhap.FilterOptions;
import io.mayhap.bench.filters.Contender;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.util.List;
import java.util.stream.Stream;

/** The filters that the manual compares. The library says which are ours, and which leads them. */
final class Lineup {
  static final Contender DEFAULT = contender(FilterOptions.of(KeyType.U64).family());

  /** Every family, with the default first. */
  static final List<Contender> FAMILIES =
      Stream.concat(Stream.of(DEFAULT), Stream.of(Family.values()).map(Lineup::contender))
          .distinct()
          .toList();

  static final List<Contender> PEERS =
      List.of(BINARY_FUSE, XOR_FUSE, XOR, GOV4, BLOCKED_BLOOM, PARQUET, DATASKETCHES, GUAVA);

  static final List<Contender> ALL = Stream.concat(FAMILIES.stream(), PEERS.stream()).toList();

  private Lineup() {}

  private static Contender contender(Family family) {
    return Contender.valueOf(family.name());
  }
}
