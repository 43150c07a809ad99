package io.mayhap.serve.filters;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;

/** What has happened at one path. The thread that follows the path writes it. */
final class FileHistory {
  static final Duration INTERVAL = Duration.ofMillis(250);

  private final String name;
  private final Path path;
  private final BiConsumer<String, String> onReload;
  private final BiConsumer<String, Exception> onRefusal;
  private final AtomicLong reloads = new AtomicLong();
  private final AtomicLong failedReloads = new AtomicLong();

  /** The date of the file that serves, which a restart of the server does not make newer. */
  private volatile Instant written;

  FileHistory(
      String name,
      Path path,
      BiConsumer<String, String> onReload,
      BiConsumer<String, Exception> onRefusal)
      throws IOException {
    this.name = name;
    this.path = path;
    this.onReload = onReload;
    this.onRefusal = onRefusal;
    this.written = Files.getLastModifiedTime(path).toInstant();
  }

  String name() {
    return name;
  }

  void reloaded(String id) {
    try {
      written = Files.getLastModifiedTime(path).toInstant();
    } catch (IOException goneAgain) {
      // The older date stays, so the file never seems fresher than it is.
    }
    reloads.incrementAndGet();
    onReload.accept(name, id);
  }

  void refused(Exception cause) {
    failedReloads.incrementAndGet();
    onRefusal.accept(name, cause);
  }

  FilterStatus status(String shownName, String id, Extent extent, Tally tally) {
    return status(shownName, id, OptionalLong.of(extent.keys()), extent.bytes(), tally);
  }

  FilterStatus status(String shownName, String id, OptionalLong keys, long bytes, Tally tally) {
    return new FilterStatus(
        shownName,
        id,
        keys,
        bytes,
        Math.max(0, Duration.between(written, Instant.now()).toSeconds()),
        tally.queries(),
        tally.matches(),
        reloads.get(),
        failedReloads.get());
  }
}
