package io.mayhap.bench.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportedDocsTest {
  @TempDir Path folder;

  @Test
  void aRerunReplacesOnlyItsOwnTextAndTargets() throws IOException {
    Path page = folder.resolve("page.md");
    Files.writeString(page, markers("targets") + markers("one") + "Prose.\n" + markers("two"));
    var docs = new Docs(folder);
    docs.write(section("one", "Old.", Figure.of(0.5)));
    docs.write(section("two", "Kept.", Figure.of(0.9)));
    docs.write(section("one", "New.", new Figure(2.2, 0.3).over(new Figure(2, 0))));
    assertThat(page)
        .hasContent(
            """
            <!-- bench:targets -->

            | work | target | measured | result | group |
            |---|---|--:|---|---|
            | loop | at most 1 × peer | 1.10 ± 0.15 | **missed**, within the error | [one](#one) |
            | loop | at most 1 × peer | 0.900 | met | [two](#two) |

            <!-- /bench:targets -->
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
  void aGroupWithNoMarkersIsAnError() {
    assertThatIOException()
        .isThrownBy(() -> new Docs(folder).write(new Section("one")))
        .withMessageContaining("<!-- bench:one -->");
  }

  private static String markers(String name) {
    return "<!-- bench:%s -->\n<!-- /bench:%s -->\n".formatted(name, name);
  }

  private static Section section(String name, String text, Figure ratio) {
    var section = new Section(name);
    section.paragraph(text);
    section.atMost("loop", 1, "× peer", ratio);
    return section;
  }
}
