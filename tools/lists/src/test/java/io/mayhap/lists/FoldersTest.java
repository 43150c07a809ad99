package io.mayhap.lists;

import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.FilterBuilder;
import io.mayhap.FilterOptions;
import io.mayhap.lists.results.ListSummary;
import io.mayhap.lists.results.Skipped;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A folder gives the same keys on every system. */
@Tag("windows")
class FoldersTest {
  @TempDir Path folder;

  private ListSummary read(KeyList list) throws IOException {
    try (var builder = FilterBuilder.to(folder.resolve("f"), FilterOptions.of(KeyType.TEXT))) {
      return list.addTo(builder);
    }
  }

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  @Test
  void aFileIsLeftOutUnderAnyNameAndItsLookalikesAreNot() throws IOException {
    Path output = write("in/out", "old\n");
    Files.createLink(folder.resolve("in/other-name"), output);
    write("in/sub/out", "ada\n");
    assertThat(read(KeyList.of(folder.resolve("in")).without(output)).keys()).isEqualTo(1);
  }

  @Test
  void whatWindowsKeepsInAFolderIsSkippedUnlessItIsNamed() throws IOException {
    write("in/a.txt", "ada\n");
    for (String name : List.of("desktop.ini", "sub/Thumbs.db", "$RECYCLE.BIN/deleted.txt")) {
      write("in/" + name, "eve\n");
    }
    ListSummary summary = read(KeyList.of(folder.resolve("in")));
    assertThat(summary.keys()).isEqualTo(1);
    assertThat(summary.skipped()).containsEntry(Skipped.HIDDEN_FILE, 3L);
    assertThat(read(KeyList.of(folder.resolve("in/desktop.ini"))).keys()).isEqualTo(1);
  }
}
