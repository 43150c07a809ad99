package io.mayhap.format.container;

import static io.mayhap.format.container.Checksums.CHUNK_BYTES;

import io.mayhap.format.DamagedFilterException;
import java.util.concurrent.atomic.AtomicLongArray;

/** Verifies each chunk the first time that it is needed. Safe for any number of threads. */
public final class LazyVerifier {
  private final ChunkChecker checker;
  private final AtomicLongArray verified;

  LazyVerifier(ChunkChecker checker) {
    this.checker = checker;
    this.verified = new AtomicLongArray(Math.toIntExact(Math.ceilDiv(checker.chunks(), Long.SIZE)));
  }

  /** Verifies a range that lies within a section. */
  public void require(long offset, long length) throws DamagedFilterException {
    for (long chunk = offset / CHUNK_BYTES; chunk * CHUNK_BYTES < offset + length; chunk++) {
      int word = (int) (chunk / Long.SIZE);
      long bit = 1L << chunk;
      if ((verified.get(word) & bit) == 0) {
        checker.checkOne(chunk);
        verified.accumulateAndGet(word, bit, (old, added) -> old | added);
      }
    }
  }
}
