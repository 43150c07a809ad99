package io.mayhap.bench.filters;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import io.mayhap.Filter;
import io.mayhap.FilterFile;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Fills the JIT's profiles as a real server does, before the filter that is timed is opened. */
final class BusyJvm {
  private static final int KEYS = 10_000;
  private static final int ROUNDS = 4;
  private static final int SEGMENT_BYTES = 1 << 20;

  /** Deeper than the JIT inlines. */
  private static final int CALL_DEPTH = 20;

  private static final List<Mayhap> KINDS =
      List.of(
          Mayhap.DEFAULT,
          new Mayhap(Family.SLIDE, 7),
          new Mayhap(Family.SLIDE, 32),
          new Mayhap(Family.LINE, 8),
          new Mayhap(Family.LINE, 10),
          new Mayhap(Family.GBF, 8),
          new Mayhap(Family.RIBBON64, 7),
          new Mayhap(Family.RIBBON128, 7));

  private BusyJvm() {}

  static Subject<FilterFile> thenOpen(Path file) throws IOException {
    try (Arena confined = Arena.ofConfined();
        Arena shared = Arena.ofShared()) {
      useSegments(
          List.of(
              confined.allocate(SEGMENT_BYTES),
              shared.allocate(SEGMENT_BYTES),
              MemorySegment.ofArray(new byte[SEGMENT_BYTES])));
      useFilters(confined);
    }
    return Mayhap.subject(FilterFile.open(file));
  }

  private static void useSegments(List<MemorySegment> segments) {
    for (long at = 0; at < SEGMENT_BYTES - Long.BYTES; at++) {
      for (MemorySegment segment : segments) {
        long sum =
            segment.get(JAVA_BYTE, at)
                + segment.get(JAVA_INT_UNALIGNED, at)
                + segment.get(JAVA_LONG_UNALIGNED, at);
        segment.set(JAVA_BYTE, at, (byte) (sum + 1));
      }
    }
  }

  /** Every family and three key types: mapped, lazily, as copies, reloading, and in lent memory. */
  private static void useFilters(Arena confined) throws IOException {
    List<Filter> others = new ArrayList<>();
    for (Mayhap kind : KINDS) {
      for (KeyType keyType : List.of(KeyType.U64, KeyType.TEXT, KeyType.BYTES)) {
        others.add(FilterFile.open(kind.file(keyType, KEYS)));
      }
      Path numbers = kind.file(KeyType.U64, KEYS);
      MemorySegment onHeap = MemorySegment.ofArray(Files.readAllBytes(numbers));
      others.add(FilterFile.openLazily(numbers));
      others.add(FilterFile.load(numbers));
      others.add(Mayhap.follow(numbers));
      others.add(FilterFile.wrap(onHeap));
      others.add(FilterFile.wrap(confined.allocate(onHeap.byteSize()).copyFrom(onHeap)));
    }
    // The filters take turns, so that no method is compiled before it has met them all.
    for (int i = 0; i < ROUNDS * KEYS; i++) {
      long key = Keys.member(i % (2 * KEYS));
      String text = Keys.text(key);
      for (Filter other : others) {
        if (!ask(other, key, text, i % 2 * CALL_DEPTH) && i < KEYS) {
          throw new IllegalStateException("a member is missing from " + other.info());
        }
      }
    }
    others.forEach(Filter::close);
  }

  private static boolean ask(Filter filter, long key, String text, int depth) {
    if (depth > 0) {
      return ask(filter, key, text, depth - 1);
    }
    return filter.info().keyType() == KeyType.U64
        ? filter.mayContain(key)
        : filter.mayContain(text);
  }
}
