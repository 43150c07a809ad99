package io.mayhap.vectors;

import static io.mayhap.vectors.kit.GoldenRecipe.counting;
import static io.mayhap.vectors.kit.GoldenRecipe.u64;
import static io.mayhap.vectors.plain.Spec.CHUNK_BYTES;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SPARSE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.google.gson.JsonObject;
import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import io.mayhap.FilterFile;
import io.mayhap.FilterStore;
import io.mayhap.FilterUpdate;
import io.mayhap.format.DamagedFilterException;
import io.mayhap.options.Family;
import io.mayhap.vectors.kit.Forgery;
import io.mayhap.vectors.kit.Json;
import io.mayhap.vectors.kit.Kit;
import io.mayhap.vectors.plain.PlainContainer;
import io.mayhap.vectors.plain.PlainContainer.Span;
import io.mayhap.vectors.plain.Spec;
import io.mayhap.vectors.plain.Spec.Field;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No number in a file makes a reader allocate much. */
class HugeClaimsTest {
  private static final int MAX_BYTES = 4 << 20;
  private static final long TERABYTES = 8L << 40;
  private static final long BUCKETS = TERABYTES / 64 - 4;
  private static final long WINDOWS = TERABYTES / 64 - 1;
  private static final int MAX_MEMBERS = 1 << 24;

  @TempDir Path folder;

  @Test
  void noMalformedFileCostsMuchMemory() throws IOException {
    for (JsonObject entry : Kit.malformedEntries()) {
      Path path = Path.of(entry.get("file").getAsString());
      List<ThrowingCallable> attempts =
          entry.has("open")
              ? List.of(
                  () -> FilterStore.open(path).close(), () -> FilterStore.openLazily(path).close())
              : List.of(
                  () -> FilterFile.open(path).close(),
                  () -> askLazily(path, entry),
                  () -> Opener.LOAD_STREAM.open(path).close());
      for (ThrowingCallable attempt : attempts) {
        assertThat(heapBytes(attempt)).as("%s", path).isLessThan(MAX_BYTES);
      }
    }
  }

  private static void askLazily(Path path, JsonObject entry) throws IOException {
    try (FilterFile filter = FilterFile.openLazily(path)) {
      if (entry.has("query")) {
        Json.query(entry.getAsJsonObject("query")).ask(filter);
      }
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {4100L << 18, 4100L << 31})
  void aShortStreamThatClaimsMuchTakesLittleMemoryOnOrOffTheHeap(long stated) {
    byte[] file = Forgery.patch(counting(u64(Family.LINE), 3), Field.LENGTH, stated);
    long[] atLastRead = {Long.MAX_VALUE};
    InputStream watched =
        new FilterInputStream(new ByteArrayInputStream(file)) {
          @Override
          public int read(byte[] into, int offset, int length) throws IOException {
            atLastRead[0] = processBytes();
            return super.read(into, offset, length);
          }
        };
    long before = processBytes();
    assertThatThrownBy(() -> FilterFile.load(watched))
        .isInstanceOf(DamagedFilterException.class)
        .hasMessageContaining("cut off");
    assertThat(atLastRead[0]).isLessThan(before + stated / 2);
    assertThat(heapBytes(() -> FilterFile.load(new ByteArrayInputStream(file))))
        .isLessThan(MAX_BYTES);
  }

  @Test
  void aLongStreamIsRefusedSoonAfterTheStatedLength() {
    byte[] bytes = Arrays.copyOf(counting(u64(Family.LINE), 3), 4 * MAX_BYTES);
    ByteArrayInputStream in = new ByteArrayInputStream(bytes);
    assertThatThrownBy(() -> FilterFile.load(in))
        .isInstanceOf(DamagedFilterException.class)
        .hasMessageContaining("appended");
    assertThat(bytes.length - in.available()).as("bytes read").isLessThan(MAX_BYTES);
  }

  @ParameterizedTest
  @EnumSource
  @EnabledOnOs(OS.LINUX)
  void aSparseFileOfTerabytesIsRefusedAtOnceWithLittleMemory(Family family) throws IOException {
    Path path = sparse(counting(u64(family).withBits(8), 3));
    assertThatThrownBy(() -> FilterFile.open(path))
        .isInstanceOf(DamagedFilterException.class)
        .hasMessageContaining("checksum of bytes 4096 to 8191");
    assertThatThrownBy(() -> FilterFile.load(path)).isInstanceOf(DamagedFilterException.class);
    try (InputStream in = Files.newInputStream(path)) {
      assertThatThrownBy(() -> FilterFile.load(in)).hasMessageContaining("a stream may have 8 GiB");
    }
    try (FilterFile lazy = FilterFile.openLazily(path)) {
      assertThat(lazy.info().fileBytes()).isGreaterThan(TERABYTES);
      assertThatThrownBy(() -> lazy.mayContain(1))
          .isInstanceOf(UncheckedIOException.class)
          .hasCauseInstanceOf(DamagedFilterException.class)
          .hasMessageContainingAll(
              "checksum of bytes",
              switch (family) {
                case LINE -> "section directory";
                case SLIDE -> "section marks";
                default -> "section bases";
              });
    }
    assertThat(heapBytes(() -> FilterFile.open(path))).isLessThan(MAX_BYTES);
    assertThat(heapBytes(() -> FilterFile.openLazily(path).close())).isLessThan(MAX_BYTES);
  }

  /** The key apple passes and so is looked for in excepted, and date in added. */
  @ParameterizedTest
  @CsvSource({"added, date", "excepted, apple"})
  @EnabledOnOs(OS.LINUX)
  void overridesOfTerabytesTakeLittleMemory(String section, String key) throws IOException {
    byte[] small = Kit.golden("overrides-text");
    long huge = 3 * (TERABYTES / 8);
    Map<String, Long> lengths = Map.of(section, huge, "spellings", huge);
    Path path = sparse(small, span -> lengths.getOrDefault(span.name(), (long) span.length()));
    assertThatThrownBy(() -> FilterFile.open(path)).isInstanceOf(DamagedFilterException.class);
    assertThatThrownBy(() -> FilterUpdate.of(path)).isInstanceOf(DamagedFilterException.class);
    try (FilterFile lazy = FilterFile.openLazily(path)) {
      assertThat(lazy.info().tableBytes()).isGreaterThan(huge);
      assertThatThrownBy(() -> lazy.mayContain(key))
          .hasCauseInstanceOf(DamagedFilterException.class);
    }
    assertThat(heapBytes(() -> FilterFile.open(path))).isLessThan(MAX_BYTES);
    assertThat(heapBytes(() -> FilterFile.openLazily(path).close())).isLessThan(MAX_BYTES);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aSparseStoreOfTheMostMembersTakesLittleMemory() throws IOException {
    Path path = sparseStore(MAX_MEMBERS);
    assertThatThrownBy(() -> FilterStore.open(path)).isInstanceOf(DamagedFilterException.class);
    assertThatThrownBy(() -> FilterStore.load(path)).isInstanceOf(DamagedFilterException.class);
    try (FilterStore lazy = FilterStore.openLazily(path)) {
      assertThat(lazy.info().members()).isEqualTo(MAX_MEMBERS);
      assertThatThrownBy(() -> lazy.member("only"))
          .hasCauseInstanceOf(DamagedFilterException.class);
    }
    assertThat(heapBytes(() -> FilterStore.open(path))).isLessThan(MAX_BYTES);
    assertThat(heapBytes(() -> FilterStore.openLazily(path).close())).isLessThan(MAX_BYTES);
  }

  @ParameterizedTest
  @ValueSource(longs = {MAX_MEMBERS + 1, (1L << 32) + 1})
  @EnabledOnOs(OS.LINUX)
  void aStoreOfMoreMembersIsRefusedEvenLazily(long members) throws IOException {
    Path path = sparseStore(members);
    assertThatThrownBy(() -> FilterStore.openLazily(path))
        .isInstanceOf(DamagedFilterException.class)
        .hasMessageNotContaining("checksum");
  }

  private Path sparseStore(long members) throws IOException {
    Map<String, Long> lengths = Map.of("labels", 0L, "index", 8 * members, "members", TERABYTES);
    return sparse(Kit.golden("store-one"), span -> lengths.get(span.name()));
  }

  private Path sparse(byte[] small) throws IOException {
    List<Span> sections = new PlainContainer(small).sections();
    byte[] claiming = small.clone();
    Arrays.fill(claiming, Spec.entry(sections.size() - 1), Spec.body(small), (byte) 0);
    switch (sections.get(1).name()) {
      case "plane0" -> Field.UNITS.set(claiming, BUCKETS);
      case "first" -> Field.UNITS.set(claiming, WINDOWS);
      default -> {}
    }
    return sparse(Forgery.seal(claiming), section -> hugeLength(sections, section));
  }

  /** A file whose first chunk is sound and gives its sections these lengths. The rest is a hole. */
  private Path sparse(byte[] small, ToLongFunction<Span> lengths) throws IOException {
    List<Span> sections = new PlainContainer(small).sections();
    int count = sections.size() - 1;
    byte[] first = Arrays.copyOf(Arrays.copyOf(small, Spec.body(small)), CHUNK_BYTES);
    long end = Spec.entry(count);
    long body = 0;
    for (int i = 0; i < count; i++) {
      long length = lengths.applyAsLong(sections.get(i));
      Spec.put(first, Spec.entry(i) + 2, 6, length);
      end = Spec.start(end, length) + length;
      body = Math.max(body, Spec.bodyNeeded(sections.get(i).name(), end));
    }
    long fileBytes = body + 4 * Math.ceilDiv(body, CHUNK_BYTES);
    Field.LENGTH.set(first, fileBytes);
    byte[] checksum = new byte[4];
    long mask = Spec.checksumMask(Field.ID.in(first), 0);
    Spec.put(checksum, 0, 4, Spec.crc(first, 0, CHUNK_BYTES) ^ mask);
    Path path = folder.resolve("sparse.mayhap");
    try (FileChannel channel = FileChannel.open(path, CREATE_NEW, WRITE, SPARSE)) {
      channel.write(ByteBuffer.wrap(first), 0);
      channel.write(ByteBuffer.wrap(checksum), body);
      channel.write(ByteBuffer.allocate(1), fileBytes - 1);
    }
    return path;
  }

  private static long hugeLength(List<Span> sections, Span section) {
    boolean isGbf = sections.get(1).name().equals("blocks");
    boolean isSlide = sections.get(1).name().equals("first");
    return switch (section.name()) {
      case "plane0", "blocks", "solution", "first" -> TERABYTES;
      case "seeds" -> isGbf ? TERABYTES / 64 : Long.BYTES;
      case "directory" -> BUCKETS;
      case "marks" -> Math.ceilDiv(WINDOWS, 4);
      case "bases" -> Long.BYTES * (1 + (isSlide ? Math.ceilDiv(WINDOWS, 1024) : 1));
      default -> section.length();
    };
  }

  /** What the second of two attempts allocates, as the first may load classes. */
  private static long heapBytes(ThrowingCallable attempt) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long bytes = 0;
    for (int i = 0; i < 2; i++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      Throwable thrown = catchThrowable(attempt);
      bytes = threads.getCurrentThreadAllocatedBytes() - before;
      assertThat(thrown == null || thrown instanceof IOException).as("%s", thrown).isTrue();
    }
    return bytes;
  }

  /** No pool of the JVM counts what an arena allocates, but the process's size does. */
  private static long processBytes() {
    return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class)
        .getCommittedVirtualMemorySize();
  }
}
