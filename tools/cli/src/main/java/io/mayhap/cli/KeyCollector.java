package io.mayhap.cli;

import io.mayhap.cli.input.Batch;
import io.mayhap.cli.input.KeyFinder;
import io.mayhap.cli.input.KeyForm;
import io.mayhap.internal.Build;
import io.mayhap.keys.KeyEncoder;
import java.io.IOException;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** Adds the keys of batches to a build, from any thread, and counts what it leaves out. */
final class KeyCollector {
  private static final int KEYS_AT_ONCE = 2048;

  private final Build build;
  private final KeyForm form;
  private final boolean careful;
  private final @Nullable Long minCount;
  private final LongAdder added = new LongAdder();
  private final LongAdder tooRare = new LongAdder();
  private final LongAdder keylessRows = new LongAdder();

  /** With {@code careful}, text that is not what it looks like is refused. */
  KeyCollector(Build build, KeyForm form, boolean careful, @Nullable Long minCount) {
    this.careful = careful;
    this.build = build;
    this.form = form;
    this.minCount = minCount;
  }

  /** Returns how many keys the batch gave. */
  int collect(Batch batch) throws IOException {
    KeyEncoder encoder = build.encoder();
    var finder = new KeyFinder(batch, form);
    boolean mayMislead = careful && finder.mayMislead();
    long[] keys = new long[KEYS_AT_ONCE];
    int waiting = 0;
    int total = 0;
    while (batch.next()) {
      if (!finder.find()) {
        keylessRows.add(batch.kind() == Batch.Kind.ROWS ? 1 : 0);
        continue;
      }
      // A line that is too rare is encoded all the same, since a spoilt one must be an error.
      keys[waiting] = finder.encode(encoder);
      if (mayMislead) {
        finder.refuseMisleadingText();
      }
      if (minCount != null && finder.count() < minCount) {
        tooRare.increment();
      } else if (++waiting == keys.length) {
        build.addEncoded(keys, 0, waiting);
        total += waiting;
        waiting = 0;
      }
    }
    build.addEncoded(keys, 0, waiting);
    total += waiting;
    added.add(total);
    return total;
  }

  long added() {
    return added.sum();
  }

  long tooRare() {
    return tooRare.sum();
  }

  long keylessRows() {
    return keylessRows.sum();
  }
}
