package io.mayhap.lists;

import static io.mayhap.lists.KeyListTest.listOf;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.FilterBuilder;
import io.mayhap.FilterFile;
import io.mayhap.FilterOptions;
import io.mayhap.FilterUpdate;
import io.mayhap.lists.results.Answer;
import io.mayhap.lists.results.Answers;
import io.mayhap.lists.results.ListException;
import io.mayhap.options.Digest;
import io.mayhap.options.KeyType;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Lists as a build's exceptions, and as the two sides of an update. */
class ChangeListsTest {
  private static final FilterOptions TEXT = FilterOptions.of(KeyType.TEXT).withBits(32);
  private static final FilterOptions SHA1 =
      FilterOptions.of(KeyType.HEX).withDigest(Digest.SHA1).withBits(32);
  private static final String PASSWORD = "5BAA61E4C9B93F3F0682250B6CF8331B7EE68FD8";

  @TempDir Path folder;

  private Path file() {
    return folder.resolve("filter");
  }

  private void build(FilterOptions options, KeyList keys, KeyList exceptions) throws IOException {
    try (var builder = FilterBuilder.to(file(), options)) {
      builder.except(exceptions::addTo);
      keys.addTo(builder);
      builder.finish();
    }
  }

  private void update(KeyList added, KeyList removed) throws IOException {
    try (var update = FilterUpdate.of(file())) {
      added.addTo(update.additions());
      removed.addTo(update.removals());
      update.finish();
    }
  }

  private List<String> found(String... keys) throws IOException {
    List<String> found = new ArrayList<>();
    try (var filter = FilterFile.open(file())) {
      Answers answers = KeyList.ask(filter, List.of(keys));
      for (int i = 0; answers.next(); i++) {
        if (answers.answer() == Answer.MAYBE) {
          found.add(keys[i]);
        }
      }
    }
    return found;
  }

  @Test
  void exceptionsAndChangesAreReadAsTheBuildsListIs() throws IOException {
    build(
        TEXT.withIgnoreCase(true),
        listOf("ada\nbob\neve\n"),
        listOf("\uFEFFid,name\r\n1,BOB\r\n").withColumn("name"));
    update(listOf("Zo\u00ADe\r\n"), listOf(" EVE"));
    assertThat(found("ada", "bob", "eve", "zoe")).containsExactly("ada", "zoe");
  }

  @Test
  void anEmptyFilterTakesEmptyListsAndThenKeys() throws IOException {
    build(SHA1, listOf(""), listOf(""));
    update(listOf(""), listOf("# nothing today\n"));
    update(listOf(PASSWORD + ":3\n"), listOf(""));
    assertThat(found("password", PASSWORD, "other")).containsExactly("password", PASSWORD);
  }

  @Test
  void onAFilterOfDigestsTheListsHoldDigestsAndNeverPasswords() throws IOException {
    build(SHA1, listOf(PASSWORD), listOf(""));
    assertThatThrownBy(() -> update(listOf(""), listOf("password\n")))
        .hasMessageContaining("not a digest");
    update(listOf(""), listOf(PASSWORD));
    assertThat(found("password")).isEmpty();
  }

  @Test
  void onlyABuildNeedsAWholeDownload() throws IOException {
    String cut =
        IntStream.range(0, 1000).mapToObj(i -> "%06XA%033d:1\n".formatted(i, 0)).collect(joining());
    Path range = Files.writeString(folder.resolve("5BAA6"), PASSWORD.substring(5) + ":3\r\n");
    for (KeyList part : List.of(listOf(cut), KeyList.of(range))) {
      assertThatThrownBy(() -> build(SHA1, part, listOf(""))).hasMessageContaining("withPartial");
    }
    build(SHA1, listOf(PASSWORD), listOf(cut).and(range));
    assertThat(found("password")).isEmpty();
    update(KeyList.of(range), listOf(cut));
    assertThat(found("password")).containsExactly("password");
  }

  @Test
  void aRefusedListStopsTheUpdateAndItsAdviceNamesNoOtherKeyType() throws IOException {
    build(TEXT, listOf("ada"), listOf(""));
    byte[] before = Files.readAllBytes(file());
    for (String list : List.of("a,b\nc,d\n", PASSWORD, "<html>")) {
      try (var update = FilterUpdate.of(file())) {
        assertThatThrownBy(() -> listOf(list).addTo(update.additions()))
            .isInstanceOfSatisfying(
                ListException.class,
                e ->
                    assertThat(e.getMessage(ListException.Advice::name))
                        .contains("WHOLE_QUERY")
                        .doesNotContain("WHOLE_TEXT", "HOST_TYPE", "HEX"));
        assertThatThrownBy(update::finish).isInstanceOf(IOException.class);
      }
    }
    assertThat(file()).hasBinaryContent(before);
  }

  @Test
  void aSecondSpellingIsNeitherExceptedNorRemoved() throws IOException {
    String[] others = {"Jo Ann", "2", "007", "Big", "é", "a"};
    byte[] utf8 = "é\n".getBytes(UTF_8);
    List<Supplier<KeyList>> lists =
        List.of(
            () -> listOf("Jo\u00A0Ann\n"),
            () -> listOf("a\u2028b\n"),
            () -> listOf("id,n\n2.0,x\n'007,y\n").withColumn("id"),
            () -> listOf("id\tn\n\"Big\"\tx\n").withColumn("id"),
            () -> KeyList.of(new ByteArrayInputStream(utf8), "old").withEncoding(ISO_8859_1));
    for (Supplier<KeyList> list : lists) {
      build(TEXT, listOf(String.join("\n", others)), list.get());
      assertThat(found(others)).containsExactly(others);
      update(list.get(), listOf(""));
      update(listOf(""), list.get());
      assertThat(found(others)).containsExactly(others);
      assertThat(FilterFile.readInfo(file()).addedKeys()).isLessThanOrEqualTo(1);
    }
  }

  @Test
  void aCellThatIsNoKeyAsWrittenIsRemovedAsItsId() throws IOException {
    build(FilterOptions.of(KeyType.U64).withBits(32), listOf("1\n2\n"), listOf(""));
    update(listOf(""), listOf("id,n\n2.0,x\n").withColumn("id"));
    assertThat(found("1", "2")).containsExactly("1");
  }

  @Test
  void theOutputOfDiffIsNoListOfChanges() throws IOException {
    build(TEXT, listOf("ada"), listOf(""));
    for (String list :
        List.of(
            "+bob",
            "+1001\n-5\n",
            "-bob\n",
            " ada\n+bob\n eve\n",
            "+++ new\n+7\n",
            "--- old\n+++ new\n@@ -1 +1 @@\n-6\n+7\n")) {
      assertThatThrownBy(() -> update(listOf(list), listOf(""))).hasMessageContaining("diff");
    }
    update(listOf("+4930123456\n-5\n+bob").withVerbatim(true), listOf(""));
    assertThat(found("+4930123456", "-5", "+bob", "bob"))
        .containsExactly("+4930123456", "-5", "+bob");
  }
}
