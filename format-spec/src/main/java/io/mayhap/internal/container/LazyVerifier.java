package io.mayhap.internal.container;

import static io.mayhap.internal.container.Checksums.CHUNK_BYTES;

import io.mayhap.format.DamagedFilterException;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** Verifies each chunk the first time that it is needed. Safe for any number of threads. */
public final class LazyVerifier {
  private static final int PAGE_CHUNKS = 1 << 15;

  private final ChunkChecker checker;

  /** A bit for each chunk. Pages are made on first use, as a sparse file can claim terabytes. */
  private final AtomicReferenceArray<@Nullable AtomicLongArray> verified;

  private volatile boolean isAllVerified;

  LazyVerifier(ChunkChecker checker) {
    this.checker = checker;
    this.verified =
        new AtomicReferenceArray<>(Math.toIntExact(Math.ceilDiv(checker.chunks(), PAGE_CHUNKS)));
  }

  /** Verifies a range that lies within a section. */
  public void require(long offset, long length) throws DamagedFilterException {
    if (isAllVerified || length == 0) {
      return;
    }
    for (long chunk = offset / CHUNK_BYTES; chunk * CHUNK_BYTES < offset + length; chunk++) {
      AtomicLongArray page = page((int) (chunk / PAGE_CHUNKS));
      int word = (int) (chunk % PAGE_CHUNKS) / Long.SIZE;
      long bit = 1L << chunk;
      if ((page.get(word) & bit) == 0) {
        checker.checkOne(chunk);
        page.accumulateAndGet(word, bit, (old, added) -> old | added);
      }
    }
  }

  /** How many of a section's chunks have not been verified yet. */
  public long unverified(FileSection section) {
    long count = 0;
    for (long chunk = section.offset() / CHUNK_BYTES;
        !isAllVerified && chunk * CHUNK_BYTES < section.end();
        chunk++) {
      AtomicLongArray page = verified.get((int) (chunk / PAGE_CHUNKS));
      count +=
          page == null ? 1 : (~page.get((int) (chunk % PAGE_CHUNKS) / Long.SIZE) >>> chunk) & 1;
    }
    return count;
  }

  void trustAll() {
    isAllVerified = true;
  }

  /** If two threads race, one page is lost, and its chunk is merely verified again. */
  private AtomicLongArray page(int index) {
    AtomicLongArray page = verified.get(index);
    if (page == null) {
      page =
          new AtomicLongArray(
              (int) Math.ceilDiv(Math.min(PAGE_CHUNKS, checker.chunks()), Long.SIZE));
      verified.set(index, page);
    }
    return page;
  }
}
