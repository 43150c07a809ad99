package io.mayhap.bench.report;

import static io.mayhap.bench.filters.Contender.GBF;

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
  MEMBERS,
  UNIVERSES,
  /** Runs only when it is named. */
  SCALE;

  /** Measures what the targets need. The rest waits until the section is written. */
  Section measure(Lab lab) throws IOException {
    var out = new Section(toString());
    switch (this) {
      case QUERIES -> new Comparison(lab, out).queries();
      case FUSE -> new QueryGroups(lab, out).fuse();
      case SMALL -> new QueryGroups(lab, out).small();
      case PRESENCE -> new QueryGroups(lab, out).presence();
      case BITS -> new QueryGroups(lab, out).bits();
      case STRINGS -> new QueryGroups(lab, out).strings();
      case GBF -> new QueryGroups(lab, out).gbf();
      case ALLOCATION -> new QueryGroups(lab, out).allocation();
      case RIBBON -> new QueryGroups(lab, out).ribbon();
      case JAVA21 -> new QueryGroups(lab, out).java21();
      case BUILDS -> new BuildGroups(lab, out).builds();
      case MEMORY -> new BuildGroups(lab, out).memory();
      case SCALE -> new BuildGroups(lab, out).scale();
      case READERS -> new FileGroups(lab, out).readers();
      case PROCESSES -> new FileGroups(lab, out).processes();
      case COLD -> new FileGroups(lab, out).cold();
      case SWAPS -> new FileGroups(lab, out).swaps();
      case UPDATES -> new FileGroups(lab, out).updates();
      case HOSTS -> new CollectionGroups(lab, out).hosts();
      case STORES -> new CollectionGroups(lab, out).stores();
      case MEMBERS -> new ValueGroups(lab, out).members();
      case UNIVERSES -> new ValueGroups(lab, out).universes();
    }
    return out;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
