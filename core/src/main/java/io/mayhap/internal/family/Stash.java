package io.mayhap.internal.family;

import static io.mayhap.internal.container.LittleEndian.U64;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.internal.container.Container;
import io.mayhap.internal.container.FileSection;
import java.lang.foreign.MemorySegment;

/** The sorted routing hashes of the keys that a solver could not place. */
public record Stash(long offset, long count) {
  public static final String NAME = "stash";

  public static Stash of(Container container, FileSection section) throws DamagedFilterException {
    return new Stash(section.offset(), container.count(section, Long.BYTES));
  }

  boolean holds(MemorySegment file, long hash) {
    return indexOf(file, hash) >= 0;
  }

  /** A hash's place among the entries, or -1. */
  public long indexOf(MemorySegment file, long hash) {
    long low = 0;
    long high = count;
    while (low < high) {
      long middle = (low + high) >>> 1;
      int order = Long.compareUnsigned(entry(file, middle), hash);
      if (order == 0) {
        return middle;
      } else if (order < 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return -1;
  }

  long[] hashes(MemorySegment file) {
    long[] hashes = new long[(int) count];
    for (int i = 0; i < hashes.length; i++) {
      hashes[i] = entry(file, i);
    }
    return hashes;
  }

  /** Verifies the entries that {@link #holds} visits. */
  public void require(Container container, long hash) throws DamagedFilterException {
    long low = 0;
    long high = count;
    while (low < high) {
      long middle = (low + high) >>> 1;
      container.verifier().require(offset + middle * Long.BYTES, Long.BYTES);
      if (Long.compareUnsigned(entry(container.bytes(), middle), hash) < 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
  }

  public void validate(Container container) throws DamagedFilterException {
    for (long i = 1; i < count; i++) {
      long before = entry(container.bytes(), i - 1);
      if (Long.compareUnsigned(before, entry(container.bytes(), i)) >= 0) {
        throw container.damaged(
            "entry " + i + " of section stash",
            "more than " + Long.toUnsignedString(before),
            Long.toUnsignedString(entry(container.bytes(), i)));
      }
    }
  }

  private long entry(MemorySegment file, long index) {
    return file.get(U64, offset + index * Long.BYTES);
  }
}
