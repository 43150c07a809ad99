package io.mayhap;

import static io.mayhap.internal.container.LittleEndian.U64;
import static io.mayhap.internal.container.LittleEndian.U8;
import static io.mayhap.testing.Filters.bytes;
import static io.mayhap.testing.Filters.locate;
import static io.mayhap.testing.Filters.u64;
import static io.mayhap.testing.Filters.withHashes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.mayhap.internal.container.FileHeader;
import io.mayhap.options.Family;
import io.mayhap.testing.Child;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A processor that predicts a key's rare path may read the id before the entry that leads there.
 */
@Tag("slow")
@Tag("alone")
class LoadOrderTest {
  /**
   * Slide needs other keys, or its marks would share a cache line with what its rare path reads.
   */
  @ParameterizedTest
  @CsvSource({"SLIDE, marks, 60000, -9000000000000000000", "LINE, directory, 0, -1"})
  void aNewEntryNeverGivesAnAnswerUnderTheOldId(
      String family, String entries, int otherKeys, long hash) throws Exception {
    assumeTrue(Runtime.getRuntime().availableProcessors() > 1);
    try (Child child = Child.start(Race.class, family, entries, otherKeys, hash)) {
      List<String> lines = child.finish().lines().toList();
      assertThat(lines).hasSize(2).startsWith("0 false negatives");
      int raced = Integer.parseInt(lines.getLast());
      assumeTrue(
          raced >= Race.FEWEST_RACED, "the threads ran together in only " + raced + " rounds");
    }
  }

  /**
   * Each round changes the id and then sends a member's bucket down the rare path, under a loop of
   * queries. A round raced if that loop advanced in the microseconds before the change, and was
   * then stopped by it.
   */
  static final class Race {
    private static final int ROUNDS = 500_000;
    private static final int CROWDED_KEYS = 500;

    /** A race counts only if a pass ends in the few microseconds before the round's change. */
    private static final int QUERIES_A_PASS = 100;

    /** Far more than the scheduler could fake by switching threads within that moment. */
    private static final int FEWEST_RACED = 20_000;

    /** On a busy machine the threads seldom run together, so the rounds are cut short. */
    private static final Duration USUAL = Duration.ofSeconds(10);

    /** If too few have raced by then, they go on for this long. */
    private static final Duration LONGEST = Duration.ofMinutes(2);

    private static final AtomicInteger begun = new AtomicInteger();
    private static final AtomicInteger ended = new AtomicInteger();
    private static final AtomicInteger missed = new AtomicInteger();
    private static final AtomicInteger passes = new AtomicInteger();

    private Race() {}

    public static void main(String[] arguments) throws IOException {
      Family family = Family.valueOf(arguments[0]);
      SplittableRandom random = new SplittableRandom(1);
      long[] crowd = withHashes(family, random.longs(CROWDED_KEYS, 0, 1L << 50).toArray());
      long member = withHashes(family, new long[] {Long.parseLong(arguments[3])})[0];
      LongStream others =
          LongStream.concat(random.longs(Integer.parseInt(arguments[2])), LongStream.of(member));
      byte[] file = bytes(u64(family), LongStream.concat(LongStream.of(crowd), others).toArray());
      long[] probes =
          random
              .ints(1 << 16, 0, 5)
              .mapToLong(i -> i == 0 ? member : crowd[random.nextInt(CROWDED_KEYS)])
              .toArray();
      MemorySegment memory = Arena.global().allocate(file.length, 4096);
      memory.copyFrom(MemorySegment.ofArray(file));
      FilterFile filter = FilterFile.wrap(memory);
      long at = entryOf(member, filter, memory, locate(file, arguments[1]).end());
      Thread.ofPlatform().daemon().start(() -> read(filter, probes));
      byte entry = memory.get(U8, at);
      long id = memory.get(U64, FileHeader.ID_OFFSET);
      long start = System.nanoTime();
      int raced = 0;
      for (int round = 1; goesOn(round, raced, System.nanoTime() - start); round++) {
        begun.set(round);
        int passesBefore = passes.get();
        // These take the entry's cache line from the reader, so that its load is slow.
        for (int i = random.nextInt(200, 500); i > 0; i--) {
          memory.set(U8, at, entry);
          VarHandle.fullFence();
        }
        raced += passes.get() == passesBefore ? 0 : 1;
        setId(memory, ~id);
        VarHandle.fullFence();
        memory.set(U8, at, (byte) 0xff);
        await(ended, round);
        memory.set(U8, at, entry);
        setId(memory, id);
      }
      System.out.println(missed + " false negatives");
      System.out.println(raced);
    }

    /** The last entry whose change, under the old id, really loses the member. */
    private static long entryOf(long member, FilterFile filter, MemorySegment file, long end) {
      for (long at = end - 1; ; at--) {
        byte entry = file.get(U8, at);
        file.set(U8, at, (byte) 0xff);
        boolean lost = !filter.mayContain(member);
        file.set(U8, at, entry);
        if (lost) {
          return at;
        }
      }
    }

    private static void setId(MemorySegment file, long id) {
      file.set(U64, FileHeader.ID_OFFSET, id);
      file.set(U64, FileHeader.ID_OFFSET + Long.BYTES, id);
    }

    private static boolean goesOn(int round, int raced, long nanos) {
      return raced < FEWEST_RACED
          ? nanos < LONGEST.toNanos()
          : round <= ROUNDS && nanos < USUAL.toNanos();
    }

    private static void read(FilterFile filter, long[] probes) {
      for (int round = 1, from = 0; ; round++) {
        await(begun, round);
        try {
          while (findsAll(filter, probes, from)) {
            from += QUERIES_A_PASS + 1;
            passes.lazySet(passes.getPlain() + 1);
          }
          missed.incrementAndGet();
        } catch (UncheckedIOException ignored) {
          // The right end of a round.
        }
        ended.set(round);
      }
    }

    private static boolean findsAll(FilterFile filter, long[] probes, int from) {
      for (int i = 0; i < QUERIES_A_PASS; i++) {
        if (!filter.mayContain(probes[(from + i) & (probes.length - 1)])) {
          return false;
        }
      }
      return true;
    }

    private static void await(AtomicInteger counter, int round) {
      while (counter.get() != round) {
        Thread.onSpinWait();
      }
    }
  }
}
