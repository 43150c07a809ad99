package io.mayhap.lists.internal.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("windows")
class DecompressorsTest {
  @Test
  void onlyOldCopiesOfTheNativeCodeAreRemoved(@TempDir Path folder) throws IOException {
    for (String name : List.of("libzstd-jni-1.dll", "snappy-1-snappyjava.dll", "other.dll")) {
      Files.setLastModifiedTime(Files.createFile(folder.resolve(name)), FileTime.fromMillis(1000));
    }
    Files.createFile(folder.resolve("libzstd-jni-2.dll"));
    Decompressors.removeOldCode(folder.toFile());
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("libzstd-jni-2.dll", "other.dll");
  }
}
