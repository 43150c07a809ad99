package io.mayhap.internal.build;

import static io.mayhap.internal.container.LittleEndian.U64;
import static io.mayhap.testing.Filters.assertFindsAll;
import static io.mayhap.testing.Filters.section;
import static io.mayhap.testing.Filters.withHashes;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SPARSE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.FilterFile;
import io.mayhap.internal.container.ContainerWriter;
import io.mayhap.internal.container.FileSection;
import io.mayhap.internal.container.FilterHeader;
import io.mayhap.internal.container.SectionSpool;
import io.mayhap.internal.family.Part;
import io.mayhap.internal.family.Plan;
import io.mayhap.internal.filter.Schemes;
import io.mayhap.internal.keys.KeyRules;
import io.mayhap.internal.keys.Shapes;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A sparse file of over four billion keys, of which only the last range is real. */
class LargeOffsetsTest {
  /** Each is a whole number of ranges. */
  private static final long SHARDED_KEYS = 15_360L * 800 * 368;

  private static final long LINE_KEYS = 483L * 128 * 73_000;
  private static final long SLIDE_KEYS = 6336L * 1024 * 700;

  private static final byte[] ZEROS = new byte[1 << 18];

  @ParameterizedTest
  @EnumSource
  void keysPastFourGibibytesAreFound(Family family, @TempDir Path folder) throws IOException {
    Recipe recipe =
        new Recipe(
            family,
            new KeyRules(KeyType.U64, false, null, 0),
            Shapes.NONE,
            null,
            null,
            0,
            Map.of());
    long keys =
        switch (family) {
          case LINE -> LINE_KEYS;
          case SLIDE -> SLIDE_KEYS;
          default -> SHARDED_KEYS;
        };
    Plan plan = recipe.plan(keys, 8);
    long span = Long.divideUnsigned(-1, plan.ranges());
    long[] hashes =
        new SplittableRandom(1).longs(keys / plan.ranges(), -span, 0).sorted().toArray();
    Part last = plan.solve(plan.ranges() - 1, hashes, hashes.length);
    SequencedMap<String, SectionSpool> sections = new LinkedHashMap<>();
    sections.put(FileSection.LABELS, new AfterZeros(0));
    for (int i = 0; i < plan.columns().size(); i++) {
      byte[] piece = last.pieces().get(i);
      boolean isUneven = family == Family.LINE || plan.columns().get(i).name().equals("first");
      long before = isUneven ? unevenBytesBefore(plan, i) : (plan.ranges() - 1) * piece.length;
      sections.put(plan.columns().get(i).name(), section(plan, i, before, piece));
    }
    FilterHeader header =
        new FilterHeader(
            keys, 0, 0.5, Schemes.of(family).code(), 8, plan.units(), recipe.keyRules().toFields());
    Path path = folder.resolve("large.mayhap");
    try (FileChannel channel = FileChannel.open(path, CREATE_NEW, WRITE, SPARSE)) {
      ContainerWriter.write(1, header, sections, new AfterZeros(0), skippingZeros(channel));
    }
    try (FilterFile filter = FilterFile.openLazily(path)) {
      assertThat(filter.info().fileBytes()).isGreaterThan((1L << 32) + (1 << 28));
      assertThat(filter.info().keys()).isGreaterThan(1L << 32);
      assertFindsAll(filter, withHashes(family, hashes));
      long[] absent = withHashes(family, Arrays.stream(hashes).map(hash -> hash ^ 1).toArray());
      assertThat(Arrays.stream(absent).filter(filter::mayContain).count())
          .isLessThan(absent.length / 50);
    }
  }

  /** The first group has more blocks than those in the middle. */
  private static long unevenBytesBefore(Plan plan, int column) {
    return plan.stashed(0).pieces().get(column).length
        + (plan.ranges() - 2) * plan.stashed(1).pieces().get(column).length;
  }

  private static SectionSpool section(Plan plan, int column, long before, byte[] piece)
      throws IOException {
    boolean isTotals = plan.columns().get(column).runningTotal();
    boolean isStash = column == plan.columns().size() - 1;
    SectionSpool spool = new AfterZeros(isTotals || isStash ? 0 : before);
    if (isTotals) {
      long blocks = MemorySegment.ofArray(piece).get(U64, 0);
      spool.append(
          Part.words(LongStream.rangeClosed(0, plan.ranges()).map(i -> i * blocks).toArray()));
    } else {
      spool.append(piece);
    }
    return spool;
  }

  private static OutputStream skippingZeros(FileChannel channel) {
    return new OutputStream() {
      private long position;

      @Override
      public void write(int b) {
        throw new UnsupportedOperationException();
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        if (!Arrays.equals(bytes, offset, offset + length, ZEROS, 0, length)) {
          channel.write(ByteBuffer.wrap(bytes, offset, length), position);
        }
        position += length;
      }
    };
  }

  private record AfterZeros(long zeros, List<byte[]> pieces) implements SectionSpool {
    AfterZeros(long zeros) {
      this(zeros, new ArrayList<>());
    }

    @Override
    public void append(byte[] bytes) {
      pieces.add(bytes);
    }

    @Override
    public long size() {
      return zeros + pieces.stream().mapToLong(piece -> piece.length).sum();
    }

    @Override
    public void drainTo(OutputStream out) throws IOException {
      for (long left = zeros; left > 0; left -= ZEROS.length) {
        out.write(ZEROS, 0, (int) Math.min(left, ZEROS.length));
      }
      for (byte[] piece : pieces) {
        out.write(piece);
      }
    }
  }
}
