package io.mayhap;

import static io.mayhap.testing.Filters.wrap;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.dynatrace.hash4j.hashing.Hashing;
import io.mayhap.internal.build.Budget;
import io.mayhap.internal.build.Pipeline;
import io.mayhap.internal.build.Recipe;
import io.mayhap.internal.build.SpillPool;
import io.mayhap.internal.build.StepListener;
import io.mayhap.internal.build.Values;
import io.mayhap.internal.container.SectionSpool;
import io.mayhap.internal.disk.Disk;
import io.mayhap.options.Digest;
import io.mayhap.options.KeyType;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Java's readers leave a file's byte order mark on its first line, where no one can see it. */
class ByteOrderMarkTest {
  private static final String MARK = "\uFEFF";
  private static final byte[] MARKED = (MARK + "admin").getBytes(UTF_8);

  private static FilterOptions exact(KeyType type) {
    return FilterOptions.of(type).withBits(32);
  }

  private static void assertRefused(ThrowingCallable call) {
    assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining("byte order mark");
  }

  private static void assertNotAdded(KeyType type, Consumer<FilterBuilder> keys) {
    assertRefused(() -> FilterFile.build(exact(type), keys).close());
  }

  @ParameterizedTest
  @EnumSource
  void theLinesOfAMarkedFileAreNotBuiltWithoutTheFirstKey(KeyType type, @TempDir Path folder)
      throws IOException {
    try (Stream<String> lines = Files.lines(Files.writeString(folder.resolve("l"), MARK + "12"))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> FilterFile.build(exact(type), builder -> builder.addAll(lines)));
    }
  }

  @Test
  void markedTextIsNotAddedInAnyForm() {
    assertNotAdded(KeyType.TEXT, builder -> builder.add(" " + MARK + "e\u0301"));
    assertNotAdded(KeyType.TEXT, builder -> builder.add(MARKED));
    assertNotAdded(KeyType.TEXT, builder -> builder.add(MemorySegment.ofArray(MARKED)));
    assertNotAdded(KeyType.TEXT, builder -> builder.addUtf8(MARKED, 0, MARKED.length));
    assertNotAdded(KeyType.TEXT, builder -> builder.newBatch().addUtf8(MARKED, 0, MARKED.length));
  }

  @ParameterizedTest
  @EnumSource(names = {"TEXT", "BYTES"})
  void aQueryThatOnlyItsMarkKeepsFromBeingFoundThrows(KeyType type) {
    try (FilterFile filter = FilterFile.build(exact(type), builder -> builder.add("admin"))) {
      assertRefused(() -> filter.mayContain(MARK + "admin"));
      assertRefused(() -> filter.mayContain(MARK.repeat(100_000) + "admin"));
      assertRefused(() -> filter.mayContain(new String[] {MARK + "admin"}, new boolean[1]));
      assertThat(filter.mayContain(MARK + "guest")).isFalse();
      assertThat(filter.mayContain("admin" + MARK)).isFalse();
    }
  }

  @Test
  void soDoesTextInAnyFormAndAPassword() {
    FilterOptions folded = exact(KeyType.TEXT).withIgnoreCase(true);
    try (FilterFile filter = FilterFile.build(folded, builder -> builder.add("Admin"))) {
      assertRefused(() -> filter.mayContain(MARK + " ADMIN"));
      assertRefused(() -> filter.mayContain(MARKED));
      assertRefused(() -> filter.newBatch().addUtf8(MARKED, 0, MARKED.length));
    }
    String md5OfAdmin = "21232f297a57a5a743894a0e4a801fc3";
    FilterOptions passwords = exact(KeyType.HEX).withDigest(Digest.MD5);
    try (FilterFile filter = FilterFile.build(passwords, builder -> builder.add(md5OfAdmin))) {
      assertRefused(() -> filter.mayContain(MARK + "admin"));
      assertRefused(() -> filter.mayContain(MARK + md5OfAdmin));
      assertThat(filter.mayContain(MARK + "guest")).isFalse();
    }
  }

  @Test
  void bytesThatAreGivenAsBytesAreNeverSecondGuessed() {
    try (FilterFile filter =
        FilterFile.build(exact(KeyType.BYTES), b -> b.addUtf8(MARKED, 0, MARKED.length))) {
      assertThat(filter.mayContain(MARKED)).isTrue();
      assertThat(filter.mayContain("admin")).isFalse();
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"TEXT", "BYTES"})
  void aFileThatHoldsAMarkedKeyFindsIt(KeyType type, @TempDir Path folder) throws IOException {
    var out = new ByteArrayOutputStream();
    // A builder refuses such a key, but another writer of the format may not.
    Recipe recipe = exact(type).recipe();
    try (var pipeline =
        new Pipeline(recipe, new SpillPool(new Budget(Budget.MIN_BYTES, 1), folder, new Disk()))) {
      pipeline.add(Hashing.xxh3_64().hashBytesToLong(MARKED));
      pipeline.add(Hashing.xxh3_64().hashBytesToLong("admin".getBytes(UTF_8)));
      StepListener ignored = (done, total) -> {};
      pipeline
          .sort(ignored)
          .solve(recipe, Values.NONE, ignored)
          .writeTo(out, SectionSpool.onHeap());
    }
    assertThat(wrap(out.toByteArray()).mayContain(MARK + "admin")).isTrue();
  }
}
