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
import java.io.IOException;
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
      byte[] file = flipped(offset);
      assertThatThrownBy(() -> read(file)).isInstanceOf(DamagedFilterException.class);
    }
    for (int length : new int[] {10, 100, 5000, FILE.length - 1, FILE.length + 1}) {
      assertThatThrownBy(() -> read(Arrays.copyOf(FILE, length)))
          .isInstanceOf(DamagedFilterException.class);
    }
  }

  @Test
  void otherFilesAreNotFilters() {
    assertThatThrownBy(() -> read(new byte[0])).isInstanceOf(NotAFilterException.class);
    assertThatThrownBy(() -> read(new byte[500])).isInstanceOf(NotAFilterException.class);
    assertThatThrownBy(() -> FilterFile.readInfo(folder)).isInstanceOf(NotAFilterException.class);
  }
}
