package io.mayhap.serve.filters;

import io.mayhap.ReloadStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** A path that is followed. */
abstract sealed class ServedFile extends Askable permits ServedFilter, ServedStore {
  static final Duration INTERVAL = Duration.ofMillis(250);

  /** The fields that INFO has for each name in this file. */
  abstract List<String> status(String name);

  abstract void close();

  /** A name may have a colon, and so is a value. It never has a comma or an equals sign. */
  static String line(String name, Askable asked, Extent extent, ReloadStatus file) {
    return String.join(
        ",",
        "name=" + name,
        "id=" + file.id() + (extent.keys() == Extent.UNCOUNTED ? "" : ",keys=" + extent.keys()),
        "bytes=" + extent.bytes(),
        "damaged=" + (file.isDamaged() ? 1 : 0),
        "age_seconds=" + Math.max(0, Duration.between(file.modified(), Instant.now()).toSeconds()),
        "queries=" + asked.queries,
        "matches=" + asked.matches,
        "reloads=" + file.reloads(),
        "failed_reloads=" + file.refusals());
  }
}
