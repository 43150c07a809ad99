package io.mayhap.spark;

import static io.mayhap.spark.testing.Cluster.SPARK;
import static io.mayhap.spark.testing.FaultyFileSystem.uri;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.FilterFile;
import io.mayhap.FilterOptions;
import io.mayhap.options.KeyType;
import io.mayhap.spark.testing.Fault;
import io.mayhap.spark.testing.Sources;
import io.mayhap.spark.testing.Tables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.LongStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.spark.sql.Dataset;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FailingBuildTest {
  private static final FilterOptions U64 = FilterOptions.of(KeyType.U64);
  private static final int KEYS = 50_000;

  @TempDir Path folder;
  private Path path;
  private byte[] old;

  @BeforeEach
  void publishAnOldFile() throws IOException {
    old = Tables.onOneMachine(U64, keys -> keys.add(-1));
    path = Files.write(folder.resolve("f"), old);
  }

  private AbstractThrowableAssert<?, ?> assertFailsCleanly(Dataset<?> rows, FilterOptions options)
      throws IOException {
    var failure =
        assertThatThrownBy(() -> MayhapSpark.build(rows.toDF("k"), "k", uri(path), options));
    assertThat(path).hasBinaryContent(old);
    assertThat(Tables.names(folder)).containsExactly("f");
    return failure;
  }

  private void assertHoldsTheRange() throws IOException {
    assertThat(path)
        .hasBinaryContent(Tables.onOneMachine(U64, keys -> keys.addAll(LongStream.range(0, KEYS))));
    assertThat(Tables.names(folder)).as("no fault is still armed").containsExactly("f");
  }

  @Test
  void aTaskThatFailsOnceInEachStageDoesNoHarm() throws IOException {
    for (Fault fault : List.of(Fault.READING, Fault.SORTING, Fault.SOLVING, Fault.ASSEMBLING)) {
      fault.arm(folder);
    }
    MayhapSpark.build(Sources.failing(SPARK, KEYS, folder), "value", uri(path), U64);
    assertHoldsTheRange();
  }

  @Test
  void aLostShuffleOfASteadySourceDoesNoHarm() throws IOException {
    Fault.LOSE_SHUFFLE.arm(folder);
    MayhapSpark.build(SPARK.range(0, KEYS, 1, 4), "id", uri(path), U64);
    assertHoldsTheRange();
  }

  @Test
  void aChangingSourceIsReadOnce() throws IOException {
    Fault.SOLVING.arm(folder);
    MayhapSpark.build(Sources.changing(SPARK, KEYS), "value", uri(path), U64);
    try (FilterFile file = FilterFile.open(path)) {
      assertThat(file.info().keys()).isEqualTo(KEYS);
    }
  }

  @Test
  void aChangingSourceThatMustBeReadAgainPublishesNothing() throws IOException {
    Fault.LOSE_SHUFFLE.arm(folder);
    assertFailsCleanly(Sources.changing(SPARK, KEYS), U64)
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("read other keys");
  }

  @Test
  void keysThatChangeBetweenCountAndSolvePublishNothing() throws IOException {
    Fault.FLIP_KEYS.arm(folder);
    assertFailsCleanly(SPARK.range(KEYS), U64)
        .isInstanceOf(IOException.class)
        .hasMessageContaining("not the 50000 that were counted");
  }

  @Test
  void aDamagedPartPublishesNothing() throws IOException {
    Fault.FLIP_PARTS.arm(folder);
    assertFailsCleanly(SPARK.range(KEYS), U64).hasMessageContaining("solved parts is damaged");
  }

  @Test
  void aFailedRenameLeavesTheOldFile() throws IOException {
    Fault.RENAMING.arm(folder);
    assertFailsCleanly(SPARK.range(10), U64).hasMessageContaining("cannot rename");
  }

  @Test
  void tooFewKeysPublishNothing() throws IOException {
    assertFailsCleanly(Tables.of(1, 2, 2), U64.withMinKeys(3))
        .hasMessageContaining("2 distinct keys, fewer than the 3 required");
  }

  @Test
  void aValueThatIsNotAKeyPublishesNothing() throws IOException {
    assertFailsCleanly(Tables.of("STRING", List.of("a", "b\0c")), FilterOptions.of(KeyType.TEXT))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("NUL");
  }

  @Test
  void hexKeysWhoseLengthsDifferBetweenPartitionsPublishNothing() throws IOException {
    assertFailsCleanly(Tables.of("STRING", List.of("00", "0011")), FilterOptions.of(KeyType.HEX))
        .hasMessageContaining("some keys have 2 hex digits and others 4");
  }

  @Test
  void aColumnThatDoesNotSuitIsRefusedWithTheCast() throws IOException {
    assertFailsCleanly(Tables.of("STRING", List.of("007")), U64)
        .hasMessageContaining("TRY_CAST(k AS BIGINT)");
    assertFailsCleanly(
            Tables.of("STRING COLLATE UTF8_LCASE", List.of("a")), FilterOptions.of(KeyType.TEXT))
        .hasMessageContaining("k COLLATE UTF8_BINARY");
  }

  @Test
  void onlyAFilterIsReplaced() throws IOException {
    old = new byte[] {'i', 'd', '\n'};
    Files.write(path, old);
    assertFailsCleanly(SPARK.range(1), U64).hasMessageContaining("not a Mayhap filter");
    assertThatIOException()
        .isThrownBy(() -> MayhapSpark.build(SPARK.range(1), "id", folder.toString(), U64))
        .withMessageContaining("is a folder");
  }

  @Test
  void aRebuiltFileStaysPrivate() throws IOException {
    Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rw-------"));
    MayhapSpark.build(SPARK.range(KEYS), "id", uri(path), U64);
    assertHoldsTheRange();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
        .isEqualTo("rw-------");
  }

  @Test
  void hadoopsChecksumsOfTheOldFileGoWithIt() throws IOException {
    var location = new org.apache.hadoop.fs.Path(path.toString());
    try (var out = FileSystem.getLocal(new Configuration()).create(location)) {
      out.write(old);
    }
    assertThat(Tables.names(folder)).contains(".f.crc");
    MayhapSpark.build(SPARK.range(KEYS), "id", path.toString(), U64);
    assertHoldsTheRange();
  }
}
