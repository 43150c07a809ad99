package io.mayhap;

import static io.mayhap.testing.Filters.assertFindsAll;
import static io.mayhap.testing.Filters.bytes;
import static io.mayhap.testing.Filters.random;
import static io.mayhap.testing.Filters.u64;
import static io.mayhap.testing.Filters.wrap;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.assertj.core.api.Assertions.assertThatRuntimeException;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.options.Digest;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.BufferOverflowException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import net.openhft.chronicle.bytes.Bytes;
import net.openhft.chronicle.bytes.BytesStore;
import net.openhft.chronicle.bytes.MappedBytes;
import org.agrona.AsciiSequenceView;
import org.agrona.ExpandableArrayBuffer;
import org.agrona.ExpandableDirectByteBuffer;
import org.agrona.IoUtil;
import org.agrona.MutableDirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Agrona's buffers and Chronicle's bytes. */
class ForeignBuffersTest {
  private static final int ROOM = 1 << 19;
  private static final int CHUNK = 1 << 16;
  private static final long[] NUMBERS = random(200_000, 1);
  private static final byte[] FILE = bytes(u64(Family.LINE), NUMBERS);

  /** Of every length that XXH3 treats in its own way; some need stripping or normalising. */
  private static final List<byte[]> KEYS =
      IntStream.range(0, 300)
          .mapToObj(i -> List.of("", " K", "\u00e9", "e\u0301").get(i % 4) + "k".repeat(i / 4 * 4))
          .map(key -> key.getBytes(UTF_8))
          .toList();

  @TempDir Path folder;

  private MutableDirectBuffer agrona(String kind) {
    ByteBuffer direct = ByteBuffer.allocateDirect(ROOM + 5);
    return switch (kind) {
      case "array" -> new UnsafeBuffer(new byte[ROOM]);
      case "sliced array" -> new UnsafeBuffer(new byte[ROOM + 5], 5, ROOM);
      case "sliced heap" -> new UnsafeBuffer(ByteBuffer.allocate(ROOM + 5).slice(5, ROOM));
      case "sliced direct" -> new UnsafeBuffer(direct, 5, ROOM);
      case "mapped" -> new UnsafeBuffer(IoUtil.mapNewFile(folder.resolve("m").toFile(), ROOM));
      case "growing array" -> new ExpandableArrayBuffer(8);
      default -> new ExpandableDirectByteBuffer(8);
    };
  }

  private Bytes<?> chronicle(String kind) throws IOException {
    return switch (kind) {
      case "heap" -> Bytes.allocateElasticOnHeap(8);
      case "direct" -> Bytes.allocateElasticDirect(8);
      case "buffer" -> Bytes.elasticByteBuffer(8);
      case "sliced" -> Bytes.wrapForWrite(ByteBuffer.allocateDirect(ROOM + 5).slice(5, ROOM));
      case "mapped" -> MappedBytes.mappedBytes(folder.resolve("m").toFile(), CHUNK);
      default -> MappedBytes.mappedBytes(folder.resolve("m").toFile(), CHUNK, 0);
    };
  }

  /** Every other key is added, so that the answers differ. */
  private static FilterFile halfOf(FilterOptions options) {
    return FilterFile.build(options, b -> evenKeys().forEach(i -> b.add(KEYS.get(i))));
  }

  private static IntStream evenKeys() {
    return IntStream.range(0, KEYS.size()).filter(i -> i / 4 % 2 == 0);
  }

  private static List<FilterOptions> keyRules() {
    FilterOptions text = FilterOptions.of(KeyType.TEXT);
    return List.of(text, text.withIgnoreCase(true), FilterOptions.of(KeyType.BYTES));
  }

  private static void assertActsAsArrays(
      FilterFile filter, FilterOptions options, IntPredicate ask, Consumer<FilterBuilder> add) {
    for (int i = 0; i < KEYS.size(); i++) {
      assertThat(ask.test(i)).as("key %s", i).isEqualTo(filter.mayContain(KEYS.get(i)));
    }
    try (FilterFile built = FilterFile.build(options, add)) {
      assertThat(built.info()).isEqualTo(filter.info());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "array",
        "sliced array",
        "sliced heap",
        "sliced direct",
        "mapped",
        "growing array",
        "growing direct"
      })
  void agronaBuffersCarryKeysAndFilters(String kind) throws IOException {
    MutableDirectBuffer buffer = agrona(kind);
    IntStream.range(0, KEYS.size()).forEach(i -> buffer.putBytes(i * 301, KEYS.get(i)));
    for (FilterOptions options : keyRules()) {
      try (FilterFile filter = halfOf(options)) {
        assertActsAsArrays(
            filter,
            options,
            i -> AgronaBuffers.mayContain(filter, buffer, i * 301, KEYS.get(i).length),
            b ->
                evenKeys().forEach(i -> AgronaBuffers.add(b, buffer, i * 301, KEYS.get(i).length)));
        assertThatIndexOutOfBoundsException()
            .isThrownBy(() -> AgronaBuffers.mayContain(filter, buffer, buffer.capacity(), 1));
      }
    }
    assertThat(AgronaBuffers.write(wrap(FILE), buffer, 3)).isEqualTo(FILE.length);
    try (FilterFile copy = AgronaBuffers.load(buffer, 3, FILE.length)) {
      buffer.setMemory(5000, 100, (byte) 0);
      assertFindsAll(copy, NUMBERS);
    }
    assertThatExceptionOfType(DamagedFilterException.class)
        .isThrownBy(() -> AgronaBuffers.load(buffer, 3, FILE.length));
  }

  @ParameterizedTest
  @ValueSource(strings = {"heap", "direct", "buffer", "sliced", "mapped", "mapped without overlap"})
  void chronicleBytesCarryKeysAndFiltersAsTheyGrow(String kind) throws IOException {
    Bytes<?> bytes = chronicle(kind);
    int[] offsets = new int[KEYS.size()];
    // One key lies across the border of two mapped chunks.
    bytes.write(new byte[CHUNK - 20_003]);
    for (int i = 0; i < offsets.length; i++) {
      offsets[i] = (int) bytes.writePosition();
      bytes.write(KEYS.get(i));
    }
    for (FilterOptions options : keyRules()) {
      try (FilterFile filter = halfOf(options)) {
        assertActsAsArrays(
            filter,
            options,
            i -> ChronicleBytes.mayContain(filter, bytes, offsets[i], KEYS.get(i).length),
            b ->
                evenKeys()
                    .forEach(i -> ChronicleBytes.add(b, bytes, offsets[i], KEYS.get(i).length)));
        assertThatIndexOutOfBoundsException()
            .isThrownBy(() -> ChronicleBytes.mayContain(filter, bytes, bytes.readLimit(), 1));
      }
    }
    long start = bytes.writePosition();
    assertThat(ChronicleBytes.write(wrap(FILE), bytes)).isEqualTo(bytes.writePosition() - start);
    assertThatExceptionOfType(DamagedFilterException.class)
        .isThrownBy(() -> ChronicleBytes.load(bytes, start, FILE.length - 1));
    try (FilterFile copy = ChronicleBytes.load(bytes, start, FILE.length);
        FilterFile words = halfOf(keyRules().getFirst())) {
      assertThat(bytes.readPosition()).isZero();
      bytes.releaseLast();
      assertFindsAll(copy, NUMBERS);
      assertThatIllegalStateException()
          .isThrownBy(() -> ChronicleBytes.mayContain(words, bytes, 0, 1));
      assertThatIllegalStateException()
          .isThrownBy(() -> ChronicleBytes.load(bytes, start, FILE.length));
    }
  }

  @Test
  void aReloadingFilterIsAskedLikeAnyOther() throws IOException {
    Path path = folder.resolve("f");
    byte[] key = "key".getBytes(UTF_8);
    try (FilterBuilder builder =
        FilterBuilder.to(path, FilterOptions.of(KeyType.TEXT).withBits(32))) {
      builder.add(key);
      builder.finish();
    }
    try (Filter filter = ReloadingFilter.follow(path, unused -> {})) {
      assertThat(AgronaBuffers.mayContain(filter, new UnsafeBuffer(key), 0, 3)).isTrue();
      assertThat(ChronicleBytes.mayContain(filter, BytesStore.wrap(key), 0, 3)).isTrue();
      assertThat(ChronicleBytes.mayContain(filter, BytesStore.wrap(key), 0, 2)).isFalse();
    }
  }

  @Test
  void nothingIsWrittenWhereThereIsTooLittleRoom() throws IOException {
    FilterFile filter = wrap(FILE);
    byte[] small = new byte[FILE.length - 1];
    assertThatIndexOutOfBoundsException()
        .isThrownBy(() -> AgronaBuffers.write(filter, new UnsafeBuffer(small), 0));
    assertThatIndexOutOfBoundsException().isThrownBy(() -> filter.writeTo(ByteBuffer.wrap(small)));
    assertThatExceptionOfType(BufferOverflowException.class)
        .isThrownBy(() -> ChronicleBytes.write(filter, Bytes.wrapForWrite(small)));
    assertThat(small).containsOnly(0);
  }

  @ParameterizedTest
  @EnumSource(names = {"TEXT", "BYTES"})
  void bytesThatPassForACharSequenceAreRefusedUnlessTheyAreAscii(KeyType type) {
    byte[] utf8 = "Stra\u00dfe".getBytes(UTF_8);
    FilterOptions options = FilterOptions.of(type);
    List<CharSequence> views =
        List.of(
            Bytes.wrapForRead(utf8),
            BytesStore.wrap(utf8),
            new AsciiSequenceView(new UnsafeBuffer(utf8), 0, utf8.length));
    try (FilterFile filter = FilterFile.build(options, builder -> builder.add(utf8))) {
      for (CharSequence view : views) {
        List<ThrowingCallable> uses =
            List.of(
                () -> filter.mayContain(view),
                () -> assertThat(filter.asPredicate()).accepts(view),
                () -> filter.mayContain(new CharSequence[] {view}, new boolean[1]),
                () -> FilterFile.build(options, builder -> builder.add(view)),
                () -> FilterFile.build(options, builder -> builder.addAll(List.of(view))));
        for (ThrowingCallable use : uses) {
          assertThatIllegalArgumentException().isThrownBy(use).withMessageContaining("not ASCII");
        }
      }
    }
  }

  @Test
  void norAreTheyTakenForAPassword() {
    byte[] utf8 = "Stra\u00dfe".getBytes(UTF_8);
    FilterOptions options = FilterOptions.of(KeyType.HEX).withDigest(Digest.SHA1);
    try (FilterFile filter = FilterFile.build(options, builder -> {})) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> filter.mayContain(Bytes.wrapForRead(utf8)));
    }
  }

  @Test
  void aCharSequenceIsItsCharactersWhateverItsToStringGives() {
    String key = "k".repeat(300_000);
    FilterOptions options = FilterOptions.of(KeyType.TEXT).withBits(32);
    try (FilterFile filter = FilterFile.build(options, b -> b.addAll(List.of(key, "\u00e9")))) {
      assertThat(filter.mayContain(Bytes.from(key))).isTrue();
      assertThat(filter.mayContain(new StringBuilder("\u00e9").reverse())).isTrue();
      assertThat(filter.mayContain(CharBuffer.wrap("\u00e9"))).isTrue();
      Bytes<?> released = Bytes.allocateElasticDirect().append("k");
      released.releaseLast();
      assertThatRuntimeException().isThrownBy(() -> filter.mayContain(released));
    }
  }
}
