package io.mayhap.lists;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.FilterBuilder;
import io.mayhap.FilterFile;
import io.mayhap.FilterOptions;
import io.mayhap.lists.results.ListException;
import io.mayhap.lists.results.ListSummary;
import io.mayhap.lists.results.Skipped;
import io.mayhap.options.KeyType;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Java API. The command line's tests, which go through it, cover the forms of lists. */
class KeyListTest {
  private static final FilterOptions TEXT = FilterOptions.of(KeyType.TEXT).withBits(32);

  @TempDir Path folder;

  static KeyList listOf(String text) {
    return KeyList.of(new ByteArrayInputStream(text.getBytes(UTF_8)), "the list");
  }

  private FilterBuilder builder(FilterOptions options) throws IOException {
    return FilterBuilder.to(folder.resolve("filter"), options);
  }

  private FilterFile opened() throws IOException {
    return FilterFile.open(folder.resolve("filter"));
  }

  @Test
  void oneCallAddsFilesAndStreamsAndSaysWhatItSkipped() throws IOException {
    Path file = Files.writeString(folder.resolve("a.csv"), "\uFEFFid,name\n1,Ada\n2,\n");
    var stream = new ByteArrayInputStream("# b\nname\nBob\nAda\n".getBytes(UTF_8));
    try (var builder = builder(TEXT)) {
      assertThat(KeyList.of(file).and(stream, "b").withColumn("name").addTo(builder))
          .isEqualTo(
              new ListSummary(
                  3,
                  0,
                  Map.of(Skipped.COMMENT, 1L, Skipped.TABLE_FRAME, 2L, Skipped.KEYLESS_ROW, 1L),
                  0));
      assertThat(builder.finish().keys()).isEqualTo(2);
    }
    try (var filter = opened()) {
      assertThat(List.of("Ada", "Bob")).allMatch(filter::mayContain);
    }
  }

  @Test
  void aListOnAnotherFileSystemIsRead() throws IOException {
    try (FileSystem zip =
            FileSystems.newFileSystem(folder.resolve("x.zip"), Map.of("create", "true"));
        var builder = builder(TEXT)) {
      Files.writeString(zip.getPath("a.txt"), "Ada\n");
      assertThat(KeyList.of(zip.getPath("/")).addTo(builder).keys()).isEqualTo(1);
    }
  }

  @Test
  void aRefusalNamesJavasMethodsAndTheyReadTheList() throws IOException {
    try (var builder = builder(TEXT)) {
      assertThatThrownBy(() -> listOf("a,b\nc,d\n").addTo(builder))
          .isInstanceOf(ListException.class)
          .hasMessageContainingAll("the list", "withColumn", "withVerbatim(true)")
          .hasMessageNotContaining("--");
    }
    try (var builder = builder(TEXT)) {
      listOf("a,b\nc,d\n").withColumn(2).addTo(builder);
      listOf("a,b\nc,d\n").withVerbatim(true).addTo(builder);
      builder.finish();
    }
    try (var filter = opened()) {
      assertThat(List.of("b", "d", "a,b", "c,d")).allMatch(filter::mayContain);
    }
  }

  @Test
  void aBuilderCannotFinishAfterAnyFailureThatItsCallerCaught() throws IOException {
    for (KeyList list :
        List.of(
            listOf("a\n".repeat(500_000) + "b\0\n"),
            KeyList.of(folder.resolve("missing")),
            listOf("a").withHeader(true))) {
      try (var builder = builder(TEXT)) {
        builder.add("first");
        assertThatThrownBy(() -> list.addTo(builder))
            .isInstanceOfAny(
                ListException.class, NoSuchFileException.class, IllegalArgumentException.class);
        assertThatThrownBy(builder::finish).hasMessageContaining("lost");
      }
      assertThat(folder.resolve("filter")).doesNotExist();
    }
  }

  @Test
  void digestsAreNotAddedAsText() throws IOException {
    try (var builder = builder(TEXT)) {
      assertThatThrownBy(() -> listOf("d41d8cd98f00b204e9800998ecf8427e").addTo(builder))
          .hasMessageContaining("KeyType.HEX");
    }
  }

  @Test
  void aFilterIsNoListAndIsNotAdvisedAsOne() throws IOException {
    try (var builder = builder(TEXT)) {
      builder.finish();
    }
    try (var builder = builder(TEXT)) {
      assertThatThrownBy(() -> KeyList.of(folder.resolve("filter")).addTo(builder))
          .hasMessageContaining("a filter or store")
          .hasMessageNotContaining("withVerbatim");
    }
  }

  @Test
  void aListCanChooseItsKeyType() throws IOException {
    List<KeyType> chosen = new ArrayList<>();
    for (String text : List.of("d41d8cd98f00b204e9800998ecf8427e", "word", "")) {
      List<FilterBuilder> started = new ArrayList<>();
      listOf(text)
          .addTo(
              type -> {
                started.add(builder(FilterOptions.of(type)));
                return started.getLast();
              });
      assertThat(started).hasSize(1);
      chosen.add(started.getFirst().finish().keyType());
    }
    assertThat(chosen).containsExactly(KeyType.HEX, KeyType.TEXT, KeyType.TEXT);
  }

  @Test
  void aFilterAnswersEachLineInOrder() throws IOException {
    List<String> seen = new ArrayList<>();
    try (var filter = FilterFile.build(FilterOptions.of(KeyType.U64).withBits(32), b -> b.add(7))) {
      listOf("7\n8\nx\n")
          .ask(
              filter,
              answers -> {
                while (answers.next()) {
                  var line = new ByteArrayOutputStream();
                  answers.writeLine(line);
                  seen.add(answers.answer() + " " + line.toString(UTF_8));
                }
                return true;
              });
    }
    assertThat(seen).containsExactly("MAYBE 7", "NO 8", "ERROR x");
  }
}
