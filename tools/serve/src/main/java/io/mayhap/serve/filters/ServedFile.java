package io.mayhap.serve.filters;

import io.mayhap.ReloadStatus;
import java.nio.file.FileSystemException;
import java.time.Duration;
import java.util.List;

/** A path that is followed. */
abstract sealed class ServedFile extends Askable permits ServedFilter, ServedStore {
  static final Duration INTERVAL = Duration.ofMillis(250);

  /** The fields that INFO has for each name in this file. */
  abstract List<String> status(String name);

  abstract void close();

  /** A name may have a colon, and so is a value. It never has a comma. */
  static String line(String name, Askable asked, Extent extent, ReloadStatus file) {
    return String.join(
        ",",
        "name=" + name.replace("=", "%3D"),
        "id=" + file.id() + (extent.keys() == Extent.UNCOUNTED ? "" : ",keys=" + extent.keys()),
        "bytes=" + extent.bytes(),
        "damaged=" + (file.isDamaged() ? 1 : 0),
        "age_seconds=" + file.age().toSeconds(),
        "queries=" + asked.queries,
        "matches=" + asked.matches,
        "reloads=" + file.reloads(),
        "failed_reloads=" + file.refusals());
  }

  /** The file's own line, which also has what its members' lines need not repeat. */
  String ownLine(String name, Extent extent, ReloadStatus file) {
    var line = new StringBuilder(line(name, this, extent, file));
    file.signature()
        .ifPresent(
            signature -> {
              line.append(",signer=").append(signature.signer());
              line.append(",trusted=").append(file.isTrusted() ? 1 : 0);
              signature.expires().ifPresent(time -> line.append(",expires=").append(time));
              line.append(",expired=").append(file.isExpired() ? 1 : 0);
            });
    // Clients split a line at its commas and equals signs.
    file.lastRefusal()
        .map(cause -> cause instanceof FileSystemException ? cause.toString() : cause.getMessage())
        .ifPresent(
            why ->
                line.append(",last_refusal=").append(why.replaceAll("(?U)[,=\\s\\p{Cc}]+", " ")));
    return line.toString();
  }
}
