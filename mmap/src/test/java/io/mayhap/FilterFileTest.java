package io.mayhap;

import static io.mayhap.testing.Filters.assertFindsAll;
import static io.mayhap.testing.Filters.bytes;
import static io.mayhap.testing.Filters.random;
import static io.mayhap.testing.Filters.u64;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.NotAFilterException;
import io.mayhap.options.Digest;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FilterFileTest {
  private static final FilterOptions TEXT = FilterOptions.of(KeyType.TEXT).withBits(32);
  private static final long[] KEYS = random(1_200_000, 1);
  private static final byte[] FILE = bytes(u64(Family.LINE), KEYS);

  @TempDir Path folder;

  @Test
  void aFileRemembersHowItsKeysWerePrepared() throws IOException {
    Path path = folder.resolve("f");
    FilterOptions options = TEXT.withIgnoreCase(true).withSeed(-5).withLabel("źródło", "a=b\n");
    FilterInfo written;
    try (FilterBuilder builder = FilterBuilder.to(path, options)) {
      builder.addAll(List.of("Müller", " Straße\r", "MÜLLER"));
      written = builder.finish();
    }
    try (FilterFile filter = FilterFile.open(path)) {
      assertThat(filter.info()).isEqualTo(written);
      assertThat(filter.info())
          .returns(2L, FilterInfo::keys)
          .returns(-5L, FilterInfo::seed)
          .returns(Files.size(path), FilterInfo::fileBytes)
          .returns(Map.of("źródło", "a=b\n"), FilterInfo::labels);
      boolean[] answers = new boolean[3];
      filter.mayContain(new String[] {"mu\u0308ller", "STRASSE", "Muller"}, answers);
      assertThat(answers).containsExactly(true, true, false);
      assertThat(filter.mayContain(MemorySegment.ofArray("strasse".getBytes(UTF_8)))).isTrue();
    }
  }

  @Test
  void theIdChangesWithAnythingInTheFile() {
    assertThat(
            List.of(
                TEXT,
                TEXT.withSeed(1),
                TEXT.withIgnoreCase(true),
                TEXT.withLabel("a", ""),
                TEXT.withBits(31),
                TEXT.withFamily(Family.RIBBON128),
                FilterOptions.of(KeyType.BYTES).withBits(32)))
        .flatExtracting(options -> List.of(idOf(options, "a"), idOf(options, "b")))
        .doesNotHaveDuplicates();
  }

  private static String idOf(FilterOptions options, String key) {
    try (FilterFile filter = FilterFile.build(options, builder -> builder.add(key))) {
      return filter.info().id();
    }
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "U64")
  void aUuidIsItsUsualStringAndALongIsRefused(KeyType type) {
    UUID uuid = new UUID(0x0123456789abcdefL, -2);
    try (FilterFile filter =
        FilterFile.build(FilterOptions.of(type).withBits(32), b -> b.add(uuid))) {
      assertThat(filter.mayContain(uuid.toString())).isTrue();
      assertThat(filter.mayContain(uuid)).isTrue();
      assertThat(filter.mayContain(new UUID(1, 2))).isFalse();
      assertThatIllegalArgumentException().isThrownBy(() -> filter.mayContain(1));
      assertThatIllegalArgumentException()
          .isThrownBy(() -> filter.mayContain(new long[1], new boolean[1]));
    }
  }

  @Test
  void aDigestFileAnswersForPasswordsButIsBuiltFromDigestsOnly() {
    String digest = "F3BBBD66A63D4BF1747940578EC3D0103530E21D";
    FilterOptions options = FilterOptions.of(KeyType.HEX).withDigest(Digest.SHA1).withBits(32);
    try (FilterFile filter =
        FilterFile.build(
            options,
            builder -> {
              assertThatIllegalArgumentException().isThrownBy(() -> builder.add("hunter3"));
              builder.add(digest);
            })) {
      boolean[] answers = new boolean[3];
      filter.mayContain(new String[] {"hunter2", digest, "hunter3"}, answers);
      assertThat(answers).containsExactly(true, true, false);
      assertThat(filter.mayContain("hunter2".getBytes(UTF_8))).isTrue();
      assertThat(filter.mayContain(MemorySegment.ofArray("hunter2".getBytes(UTF_8)))).isTrue();
    }
  }

  @Test
  void aStreamIsCopiedAndMustEndWithTheFilter() throws IOException {
    try (FilterFile filter = FilterFile.load(new ByteArrayInputStream(FILE))) {
      assertFindsAll(filter, KEYS);
    }
    for (int length : new int[] {5, 100, FILE.length - 1, FILE.length + 1}) {
      assertThatThrownBy(
              () -> FilterFile.load(new ByteArrayInputStream(Arrays.copyOf(FILE, length))))
          .isInstanceOf(DamagedFilterException.class)
          .hasMessageContaining(length > FILE.length ? "appended" : "cut off");
    }
  }

  @Test
  void aFileInAZipIsLoadedSinceItCannotBeMapped() throws IOException {
    try (FileSystem zip =
        FileSystems.newFileSystem(folder.resolve("a.zip"), Map.of("create", "true"))) {
      Path path = Files.write(zip.getPath("f"), FILE);
      assertThatIOException()
          .isThrownBy(() -> FilterFile.open(path))
          .withMessageContaining("FilterFile.load");
      try (FilterFile filter = FilterFile.load(path)) {
        assertFindsAll(filter, KEYS);
      }
    }
  }

  @Test
  void aFilterTravelsAtAnyOffsetInsideABuffer() throws IOException {
    for (ByteBuffer message :
        List.of(ByteBuffer.allocate(FILE.length + 9), ByteBuffer.allocateDirect(FILE.length + 9))) {
      FilterFile.wrap(ByteBuffer.wrap(FILE)).writeTo(message.position(3));
      message.flip().position(3);
      assertFindsAll(FilterFile.wrap(message), KEYS);
      assertThat(message.position()).isEqualTo(3);
    }
  }

  @Test
  void whatIsNoFilterIsToldFromOneThatIsDamaged() throws IOException {
    for (Path path :
        List.of(
            folder,
            Files.createFile(folder.resolve("empty")),
            Files.writeString(folder.resolve("list"), "one\ntwo\n"))) {
      assertThatThrownBy(() -> FilterFile.open(path))
          .isInstanceOf(NotAFilterException.class)
          .hasMessageContaining(path.toString());
      assertThatThrownBy(() -> FilterFile.load(path)).isInstanceOf(NotAFilterException.class);
    }
  }

  @Test
  void aBuilderTakesNothingAfterItsEnd() throws IOException {
    FilterBuilder builder = FilterBuilder.to(OutputStream.nullOutputStream(), u64(Family.LINE));
    builder.add(1);
    builder.finish();
    assertThatIllegalStateException().isThrownBy(() -> builder.add(2));
    assertThatIllegalStateException().isThrownBy(() -> builder.addAll(new long[] {2}));
    assertThatIllegalStateException().isThrownBy(builder::finish);
    builder.close();
  }

  @Test
  void anInterruptEndsABuild() throws IOException {
    try (FilterBuilder builder =
        FilterBuilder.to(OutputStream.nullOutputStream(), u64(Family.LINE).withThreads(1))) {
      builder.addAll(KEYS);
      Thread.currentThread().interrupt();
      assertThatThrownBy(builder::finish).isInstanceOf(InterruptedIOException.class);
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @Test
  void optionsThatCannotApplyAreRefused() {
    FilterOptions u64 = u64(Family.LINE);
    for (Runnable change :
        List.<Runnable>of(
            () -> u64.withIgnoreCase(true),
            () -> u64.withDigest(Digest.MD5),
            () -> u64.withBits(33),
            () -> u64.withFalsePositiveRate(Double.NaN),
            () -> u64.withThreads(0),
            () -> u64.withMemory(1 << 20),
            () -> u64.withLabel("", "x"),
            () -> u64.withLabel("a", "\0"),
            () -> u64.withLabel("a", "\ud800"),
            () -> u64.withLabel("a", "x".repeat(1 << 16)))) {
      assertThatIllegalArgumentException().isThrownBy(change::run);
    }
  }
}
