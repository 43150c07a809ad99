package io.mayhap.internal.open;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.internal.container.FileSection;
import io.mayhap.internal.container.LazyVerifier;
import io.mayhap.internal.family.Kernel;
import io.mayhap.internal.query.Driver;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Verifies what each query reads. Once queries have verified nearly all of the family's sections,
 * it verifies the rest, and from then on asks as an ordinary filter does.
 */
final class LazyDriver implements Driver {
  private static final int CHUNK_BYTES = 4096;
  private static final int LEAST_QUERIES_A_LOOK = 256;

  /** So the query that verifies the rest reads at most this share of the filter. */
  private static final int MOST_LEFT_SHARE = 16;

  private final ParsedFilter filter;
  private final Kernel kernel;
  private final long chunks;

  /** Threads race on both. A lost count only delays a look, and the driver has final fields. */
  private long queriesToLook;

  private @Nullable Driver fast;

  LazyDriver(ParsedFilter filter) {
    this.filter = filter;
    this.kernel = filter.kernel();
    this.chunks = filter.description().sections().payloadBytes() / CHUNK_BYTES;
    this.queriesToLook = Math.max(LEAST_QUERIES_A_LOOK, chunks);
  }

  @Override
  public boolean mayContain(long key) {
    Driver ready = fast;
    return ready != null ? ready.mayContain(key) : verifyAndAsk(key);
  }

  @Override
  public void mayContain(long[] keys, int count, boolean[] answers) {
    Driver ready = fast;
    if (ready != null) {
      ready.mayContain(keys, count, answers);
      return;
    }
    for (int i = 0; i < count; i++) {
      answers[i] = mayContain(keys[i]);
    }
  }

  @Override
  public boolean mayContainAny(long[] keys, int count) {
    Driver ready = fast;
    return ready != null
        ? ready.mayContainAny(keys, count)
        : Driver.super.mayContainAny(keys, count);
  }

  boolean isFast() {
    return fast != null;
  }

  private boolean verifyAndAsk(long key) {
    if (--queriesToLook <= 0) {
      queriesToLook = Math.max(LEAST_QUERIES_A_LOOK, chunks);
      look();
    }
    try {
      filter.layout().require(key);
      return kernel.search(key);
    } catch (DamagedFilterException e) {
      throw MappingFaults.unchecked(e);
    }
  }

  private void look() {
    LazyVerifier verifier = filter.container().verifier();
    List<FileSection> sections = filter.description().sections().payload();
    long left = sections.stream().mapToLong(verifier::unverified).sum();
    if (left > chunks / MOST_LEFT_SHARE + sections.size()) {
      return;
    }
    try {
      fast =
          MappingFaults.guard(
              filter.file().name(),
              () -> {
                for (FileSection section : sections) {
                  verifier.require(section.offset(), section.length());
                }
                filter.layout().validate();
                return filter.driver();
              });
    } catch (DamagedFilterException e) {
      // Only the queries that need the damaged bytes must throw, and they still will.
      queriesToLook = Long.MAX_VALUE;
    }
  }
}
