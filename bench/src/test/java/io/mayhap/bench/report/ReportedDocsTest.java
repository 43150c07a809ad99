package io.mayhap.bench.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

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
    readme = Files.writeString(root.resolve("README.md"), markers(Place.README_BUILDS));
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
    section.measurementsAt(Place.COMPARISON).paragraph("Another.");
    section.summaryAt(Place.README_BUILDS).paragraph("Headline.");
    section.cite("Source.");
    new Docs(root).write(section);
    assertThat(readme).content().contains("-->\n\nHeadline.\n\n<!--");
    assertThat(page).content().contains("Table.\n\nSource.\n", "Another.\n\nSource.\n");
  }

  @Test
  void writingToACopyLeavesThePagesAlone(@TempDir Path elsewhere) throws IOException {
    Section section = section("one", "Smoke.");
    section.summaryAt(Place.README_BUILDS).paragraph("Smoke.");
    new Docs(root).copyTo(elsewhere).write(section);
    for (Path original : List.of(readme, page)) {
      assertThat(original).content().doesNotContain("Smoke.");
      assertThat(elsewhere.resolve(root.relativize(original))).content().contains("Smoke.");
    }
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
    section.paragraph(text);
    section.atMost("loop", 1, "× peer", Figure.of(0.5));
    return section;
  }
}
