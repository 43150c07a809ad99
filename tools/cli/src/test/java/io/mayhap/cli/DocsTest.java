package io.mayhap.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

@EnabledOnOs(OS.LINUX)
@Tag("slow")
@Tag("once")
class DocsTest extends CommandTest {
  private static final String PROMPT = "$ ";

  private static List<String> linesOfBlocks(String page, String language) throws IOException {
    return Pattern.compile("(?ms)^```" + language + "\n(.*?)^```")
        .matcher(Files.readString(ROOT.resolve(page)))
        .results()
        .flatMap(block -> block.group(1).lines())
        .toList();
  }

  /** The page on updates has a test of its own. */
  static List<String> pagesWithCommands() throws IOException {
    List<String> pages = new ArrayList<>();
    try (var files = Files.newDirectoryStream(ROOT.resolve("docs"), "*.md")) {
      for (Path file : files) {
        if (!file.endsWith("updates.md") && Files.readString(file).contains("```console")) {
          pages.add(file.getFileName().toString());
        }
      }
    }
    return pages;
  }

  @ParameterizedTest
  @MethodSource("pagesWithCommands")
  void aHowToPrintsWhatItShows(String page) throws Exception {
    // What the downloader would have saved.
    write("pwnedpasswords.txt", "F3BBBD66A63D4BF1747940578EC3D0103530E21D:17043\r\n");
    follow(page);
  }

  @Test
  void shippingADaysChangesSendsASmallPartOfTheFile() throws Exception {
    output("rsync --version; zstd --version");
    follow("updates.md");
    Path tuesday = folder.resolve("tuesday.mayhap");
    assertThat(folder.resolve("server/users.mayhap")).hasSameBinaryContentAs(tuesday);
    assertThat(folder.resolve("reader/users.mayhap")).hasSameBinaryContentAs(tuesday);
    assertThat(Files.size(folder.resolve("tuesday.patch"))).isLessThan(Files.size(tuesday) / 200);
    String sent = new String(output("grep '^Literal data' rsync.log | tr -cd 0-9"), UTF_8);
    assertThat(Long.parseLong(sent)).isLessThan(Files.size(tuesday) / 50);

    String onAnotherFile = "zstd -q -d --long=31 --patch-from=revoked.mayhap tuesday.patch -o x";
    assertThat(Shell.run(folder, onAnotherFile).status()).isNotZero();
  }

  private void follow(String page) throws Exception {
    var script = new StringBuilder("set -eo pipefail\n");
    var shown = new StringBuilder();
    for (String line : linesOfBlocks("docs/" + page, "console")) {
      if (line.startsWith(PROMPT)) {
        script.append(line.substring(PROMPT.length())).append('\n');
      } else {
        shown.append(line).append('\n');
      }
    }
    assertThat(shown).isNotEmpty();
    assertThat(Shell.run(folder, script.toString()).succeeds().out()).isEqualTo(shown.toString());
  }

  @Test
  void theReadmesCommandsSucceed() throws Exception {
    Files.createSymbolicLink(folder.resolve("tools"), ROOT.resolve("tools"));
    // All but those that fetch the project or run this very test.
    List<String> commands =
        linesOfBlocks("README.md", "sh").stream()
            .filter(line -> !line.matches("(mvn|git|\\.ci/run)\\b.*"))
            .toList();
    assertThat(commands).anyMatch(line -> line.contains("tools/mayhap query"));
    Result result = Shell.run(folder, "set -eo pipefail\n" + String.join("\n", commands));
    Files.delete(folder.resolve("tools"));
    assertThat(result.succeeds().out()).isNotEmpty();
  }

  @Test
  void theReferenceHasEveryOption() throws IOException {
    String reference = Files.readString(ROOT.resolve("docs/cli.md"));
    for (CommandLine command : MayhapCommand.parser().getSubcommands().values()) {
      for (OptionSpec option : command.getCommandSpec().options()) {
        assertThat(reference).contains(option.longestName());
      }
    }
  }
}
