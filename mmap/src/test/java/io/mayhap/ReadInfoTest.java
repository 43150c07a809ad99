package io.mayhap;

import static io.mayhap.testing.Filters.bytes;
import static io.mayhap.testing.Filters.locate;
import static io.mayhap.testing.Filters.random;
import static io.mayhap.testing.Filters.u64;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.NotAFilterException;
import io.mayhap.options.Family;
import io.mayhap.testing.Filters;
import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadInfoTest {
  /** Its labels span three chunks. */
  private static final byte[] FILE =
      bytes(u64(Family.LINE).withLabel("note", "x".repeat(9000)), random(20_000, 1));

  @TempDir Path folder;

  private FilterInfo read(byte[] file) throws IOException {
    return FilterFile.readInfo(Files.write(folder.resolve("f"), file));
  }

  private FilterInfo readAsStream(byte[] file) throws IOException {
    try (InputStream in = new FileInputStream(Files.write(folder.resolve("f"), file).toFile())) {
      return FilterFile.readInfo(in, "download");
    }
  }

  private void assertDamaged(byte[] file) {
    assertThatThrownBy(() -> read(file)).isInstanceOf(DamagedFilterException.class);
    assertThatThrownBy(() -> readAsStream(file))
        .isInstanceOf(DamagedFilterException.class)
        .hasMessageStartingWith("download");
  }

  private static byte[] flipped(long offset) {
    byte[] file = FILE.clone();
    file[(int) offset] ^= 1;
    return file;
  }

  @Test
  void itSaysWhatTheOpenedFileSaysWithoutReadingTheFilter() throws IOException {
    FilterInfo info = read(FILE);
    try (FilterFile filter = FilterFile.open(folder.resolve("f"))) {
      assertThat(info).isEqualTo(filter.info());
    }
    assertThat(read(flipped(20_000))).isEqualTo(info);
  }

  @Test
  void damageToTheHeaderTheLabelsOrTheLengthIsRefused() throws IOException {
    for (long offset = 0; offset < locate(FILE, "labels").end(); offset += offset < 256 ? 1 : 97) {
      assertDamaged(flipped(offset));
    }
    for (int length : new int[] {10, 100, 5000, FILE.length - 1, FILE.length + 1}) {
      assertDamaged(Arrays.copyOf(FILE, length));
    }
  }

  @Test
  void aLargeStreamIsSkippedAndItsLengthIsChecked() throws IOException {
    byte[] file = bytes(u64(Family.LINE).withLabel("n", "x".repeat(65_533)), random(200_000, 1));
    var counting =
        new ByteArrayInputStream(file) {
          long skipped;

          @Override
          public synchronized long skip(long bytes) {
            skipped += bytes;
            return super.skip(bytes);
          }
        };
    assertThat(FilterFile.readInfo(counting, "download")).isEqualTo(Filters.wrap(file).info());
    assertThat(file.length - counting.skipped).isLessThan(70 << 10);
    for (int length : new int[] {100_000, file.length - 1, file.length + 1}) {
      assertDamaged(Arrays.copyOf(file, length));
    }
  }

  @Test
  void aFileSmallerThanAChunkIsReadAsAStream() throws IOException {
    byte[] file = bytes(u64(Family.GBF), random(3, 1));
    assertThat(readAsStream(file)).isEqualTo(Filters.wrap(file).info());
  }

  @Test
  void otherFilesAreNotFilters() {
    assertThatThrownBy(() -> read(new byte[0])).isInstanceOf(NotAFilterException.class);
    assertThatThrownBy(() -> read(new byte[500])).isInstanceOf(NotAFilterException.class);
    assertThatThrownBy(() -> FilterFile.readInfo(folder)).isInstanceOf(NotAFilterException.class);
  }
}
