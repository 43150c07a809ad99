package io.mayhap.spark.query;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.mayhap.Membership;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The files that this process has mapped, each kept while tasks use it and for a while after. */
final class LocalCopies {
  static final Duration IDLE_LIFE = Duration.ofMinutes(10);

  /** Long enough for a query that began on the old file to reach its next task. */
  static final Duration REPLACED_IDLE_LIFE = Duration.ofSeconds(30);

  private static final int SWEEP_SECONDS = 10;

  static final LocalCopies SHARED = new LocalCopies(System::nanoTime);

  static {
    ThreadFactory daemons = Thread.ofPlatform().daemon().name("mayhap-sweeper").factory();
    var unused =
        Executors.newSingleThreadScheduledExecutor(daemons)
            .scheduleWithFixedDelay(SHARED::sweep, SWEEP_SECONDS, SWEEP_SECONDS, SECONDS);
  }

  private final LongSupplier nanos;
  private final Map<PinnedFile, Entry> entries = new HashMap<>();

  LocalCopies(LongSupplier nanos) {
    this.nanos = nanos;
  }

  /** All the members of a store share one copy. */
  Loan borrow(PinnedFile file, @Nullable String member, String query) throws IOException {
    return borrow(file, member, query, IDLE_LIFE);
  }

  /** For a filter that will not be needed again once this query's tasks have ended. */
  Loan borrowBriefly(PinnedFile file, String query) throws IOException {
    return borrow(file, null, query, REPLACED_IDLE_LIFE);
  }

  /** Fetching happens outside this object's lock, so a large file delays only its own users. */
  private Loan borrow(PinnedFile file, @Nullable String member, String query, Duration idleLife)
      throws IOException {
    Entry entry = enter(file);
    try {
      Membership lent = entry.copy.open(file, member, query);
      markOthersReplaced(file, idleLife);
      return new Loan(lent, () -> leave(entry));
    } catch (IOException | RuntimeException | Error e) {
      leave(entry);
      throw e;
    }
  }

  synchronized void sweep() {
    long now = nanos.getAsLong();
    for (var remaining = entries.values().iterator(); remaining.hasNext(); ) {
      Entry entry = remaining.next();
      if (entry.users == 0 && now - entry.lastUsed >= entry.idleLife.toNanos()) {
        remaining.remove();
        entry.copy.close();
      }
    }
  }

  private synchronized Entry enter(PinnedFile file) {
    Entry entry = entries.computeIfAbsent(file, unused -> new Entry());
    entry.users++;
    return entry;
  }

  private synchronized void leave(Entry entry) {
    entry.users--;
    entry.lastUsed = nanos.getAsLong();
  }

  private synchronized void markOthersReplaced(PinnedFile used, Duration idleLife) {
    entries.forEach(
        (file, entry) -> {
          if (file.path().equals(used.path())) {
            entry.idleLife = file.equals(used) ? idleLife : REPLACED_IDLE_LIFE;
          }
        });
  }

  private static final class Entry {
    final LocalCopy copy = new LocalCopy();
    Duration idleLife = IDLE_LIFE;
    int users;
    long lastUsed;
  }
}
