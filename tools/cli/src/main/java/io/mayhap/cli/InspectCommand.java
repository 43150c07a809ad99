package io.mayhap.cli;

import io.mayhap.FilterFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "inspect",
    sortOptions = false,
    description = {"Show a filter's header, size, rate and sections, and verify it.", ""},
    footerHeading = "%nExamples:%n",
    footer = {
      "  mayhap inspect words.mayhap",
      "  mayhap inspect pwned.mayhap --header --json | jq .keys"
    })
final class InspectCommand implements Subcommand {
  @Parameters(paramLabel = "FILE", description = "The filter.")
  Path file = Path.of("");

  @Option(names = "--json", description = "Print the facts for a program.")
  boolean json;

  @Option(names = "--header", description = "Read and verify no more than is shown.")
  boolean headerOnly;

  @Option(names = "--block", paramLabel = "N", description = "Dump one block. The first is 0.")
  @Nullable Long block;

  @Override
  public int run(Stdio stdio) throws IOException {
    if (block != null && (json || headerOnly)) {
      throw new IllegalArgumentException("--block goes with neither --json nor --header");
    }
    try (FilterFile filter = FilterFile.openLazily(file)) {
      if (block != null) {
        print(filter.layout().dumpBlock(block), stdio);
      } else if (json) {
        // First, since a program may take any JSON for success.
        verify(filter);
        print(Inspection.json(filter), stdio);
      } else {
        print(Inspection.text(filter), stdio);
        verify(filter);
      }
    }
    return Main.SUCCESS;
  }

  private void verify(FilterFile filter) throws IOException {
    if (!headerOnly) {
      filter.verify();
    }
  }

  private static void print(List<String> lines, Stdio stdio) throws IOException {
    for (String line : lines) {
      stdio.print(line);
    }
  }
}
