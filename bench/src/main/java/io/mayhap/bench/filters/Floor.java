package io.mayhap.bench.filters;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import io.mayhap.internal.container.Mixer;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;

/** Not a filter, but the least that one can do: the mixer and one load from a mapped file. */
final class Floor {
  private static final int STAGE = 128;

  private final MemorySegment bytes;

  private Floor(MemorySegment bytes) {
    this.bytes = bytes;
  }

  static Subject<Floor> over(Path file) throws IOException {
    MemorySegment bytes = Cache.map(file);
    return new Subject<>(new Floor(bytes), Floor::test, Floor::test, bytes.byteSize());
  }

  private boolean test(long key) {
    return bytes.get(JAVA_BYTE, offset(key)) < 0;
  }

  /** Finds a stage's offsets first, so that the second loop is all loads and its misses overlap. */
  private void test(long[] keys, boolean[] answers) {
    long[] offsets = new long[STAGE];
    for (int from = 0; from < keys.length; from += STAGE) {
      int count = Math.min(STAGE, keys.length - from);
      for (int i = 0; i < count; i++) {
        offsets[i] = offset(keys[from + i]);
      }
      for (int i = 0; i < count; i++) {
        answers[from + i] = bytes.get(JAVA_BYTE, offsets[i]) < 0;
      }
    }
  }

  private long offset(long key) {
    return Math.unsignedMultiplyHigh(Mixer.scatter(key), bytes.byteSize());
  }
}
