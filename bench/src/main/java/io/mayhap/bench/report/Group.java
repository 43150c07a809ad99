package io.mayhap.bench.report;

import java.io.IOException;
import java.util.Locale;

/** A set of measurements that can be run alone. Both sides of every ratio are in one group. */
enum Group {
  QUERIES,
  FUSE,
  SMALL,
  PRESENCE,
  BITS,
  STRINGS,
  GBF,
  BUILDS,
  MEMORY,
  READERS,
  ALLOCATION,
  PROCESSES,
  COLD,
  SWAPS,
  RIBBON,
  JAVA21,
  UPDATES,
  HOSTS,
  STORES,
  /** Runs only when it is named. */
  SCALE;

  Section measure(Lab lab) throws IOException {
    var out = new Section(toString());
    switch (this) {
      case QUERIES -> PeerTables.queries(lab, out);
      case FUSE -> FuseTables.ratios(lab, out);
      case SMALL -> SmallSetTables.sizes(lab, out);
      case PRESENCE -> WorkloadTables.presence(lab, out);
      case BITS -> WorkloadTables.bits(lab, out);
      case STRINGS -> WorkloadTables.strings(lab, out);
      case GBF -> PeerTables.gbf(lab, out);
      case BUILDS -> BuildTables.builds(lab, out);
      case MEMORY -> BuildTables.memory(lab, out);
      case READERS -> FileTables.readers(lab, out);
      case ALLOCATION -> WorkloadTables.allocation(lab, out);
      case PROCESSES -> FileTables.processes(lab, out);
      case COLD -> FileTables.cold(lab, out);
      case SWAPS -> FileTables.swaps(lab, out);
      case RIBBON -> WorkloadTables.ribbon(lab, out);
      case JAVA21 -> Java21Tables.queries(lab, out);
      case UPDATES -> UpdateTables.updates(lab, out);
      case HOSTS -> HostTables.hosts(lab, out);
      case STORES -> StoreTables.stores(lab, out);
      case SCALE -> BuildTables.scale(lab, out);
    }
    return out;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
