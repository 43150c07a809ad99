package io.mayhap.bench.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.mayhap.bench.report.Section.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportedDocsTest {
  private static final Pattern MARKER = Pattern.compile("<!-- /?bench:.*? -->\n");

  @TempDir Path root;
  private Path readme;
  private Path page;

  @BeforeEach
  void writePages() throws IOException {
    readme = Files.writeString(root.resolve("README.md"), markers(Place.README_QUERIES));
    page = Files.createDirectory(root.resolve("docs")).resolve("page.md");
    Files.writeString(page, markers("one") + "Prose.\n" + markers("two"));
  }

  @Test
  void aRerunReplacesOnlyItsOwnTextAndWritesNoTarget() throws IOException {
    var docs = new Docs(root);
    docs.write(section("one", "Old."));
    docs.write(section("two", "Kept."));
    docs.write(section("one", "New."));
    assertThat(page)
        .hasContent(
            """
            <!-- bench:one -->

            New.

            <!-- /bench:one -->
            Prose.
            <!-- bench:two -->

            Kept.

            <!-- /bench:two -->
            """);
  }

  @Test
  void aGroupFillsTheReadmeTooAndCitesItsSourceBesideMeasurements() throws IOException {
    Files.writeString(page, markers("one") + markers(Place.COMPARISON));
    Section section = section("one", "Table.");
    section.at(Place.COMPARISON).paragraph(() -> "Another.");
    section.at(Place.README_QUERIES).paragraph(() -> "Headline.");
    section.cite("Source.");
    new Docs(root).write(section);
    assertThat(readme).content().contains("-->\n\nHeadline.\n\n<!--");
    assertThat(page).content().contains("Table.\n\nSource.\n", "Another.\n\nSource.\n");
  }

  @Test
  void writingToACopyLeavesThePagesAlone(@TempDir Path elsewhere) throws IOException {
    Section section = section("one", "Smoke.");
    section.at(Place.README_QUERIES).paragraph(() -> "Smoke.");
    new Docs(root).copyTo(elsewhere).write(section);
    for (Path original : List.of(readme, page)) {
      assertThat(original).content().doesNotContain("Smoke.");
      assertThat(elsewhere.resolve(root.relativize(original))).content().contains("Smoke.");
    }
  }

  @Test
  void aTableMeasuresRowByRowOnlyWhenWrittenAndSkipsWhatIsNotRun() {
    List<Integer> measured = new ArrayList<>();
    var table =
        new Table<>("Caption:", List.of(1_000, 2_000))
            .words("keys", keys -> keys)
            .column("third", keys -> measured.add(keys) ? keys / 3.0 : 0)
            .column("large", keys -> keys > 1_000, keys -> measured.add(-keys));
    assertThat(measured).isEmpty();
    assertThat(table.markdown())
        .isEqualTo(
            """
            Caption:

            | keys | third | large |
            |---|--:|--:|
            | 1,000 | 333 | – |
            | 2,000 | 667 | true |""");
    assertThat(measured).containsExactly(1_000, 2_000, -2_000);
  }

  @Test
  void aGroupWithNoMarkersIsAnError() {
    assertThatIOException()
        .isThrownBy(() -> new Docs(root).write(new Section("three")))
        .withMessageContaining("<!-- bench:three -->");
  }

  /** A missing marker would fail a run at its end, and a stray one would keep stale figures. */
  @Test
  void theManualHasEachPairOfMarkersOnceAndNoOther() throws IOException {
    List<String> found = new ArrayList<>();
    for (Path real : new Docs(Path.of(System.getProperty("mayhap.root"))).pages()) {
      MARKER.matcher(Files.readString(real)).results().map(MatchResult::group).forEach(found::add);
    }
    assertThat(found)
        .containsExactlyInAnyOrderElementsOf(
            Stream.<Object>concat(Stream.of(Group.values()), Stream.of(Place.values()))
                .flatMap(name -> markers(name).lines().map(line -> line + "\n"))
                .toList());
  }

  private static String markers(Object name) {
    return "<!-- bench:%s -->\n<!-- /bench:%s -->\n".formatted(name, name);
  }

  private static Section section(String name, String text) {
    var section = new Section(name);
    section.own.paragraph(() -> text);
    section.atMost("loop", 1, "× peer", Figure.of(0.5));
    return section;
  }
}
