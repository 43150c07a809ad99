package io.mayhap.cli;

import io.mayhap.FilterFile;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "verify",
    description = "Check every byte of a filter, and name the part that is damaged.",
    footerHeading = "%nExample:%n",
    footer = "  mayhap verify new.mayhap && mv new.mayhap live.mayhap")
final class VerifyCommand implements Subcommand {
  @Parameters(paramLabel = "FILE", description = "The filter.")
  Path file = Path.of("");

  @Override
  public int run(Stdio stdio) throws IOException {
    try (FilterFile filter = FilterFile.open(file)) {
      stdio.print(
          "%s: ok, %s in %s"
              .formatted(
                  file,
                  Words.count(filter.info().keys(), "key"),
                  Words.size(filter.info().fileBytes())));
    }
    return Main.SUCCESS;
  }
}
