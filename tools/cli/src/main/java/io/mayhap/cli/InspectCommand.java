package io.mayhap.cli;

import io.mayhap.FileSignature;
import io.mayhap.FilterFile;
import io.mayhap.FilterStore;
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
    description = {
      "Show a filter's header, size, rate and sections, or a store's members, and verify the file.",
      ""
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  mayhap inspect words.mayhap",
      "  mayhap inspect pwned.mayhap --header --json | jq .keys",
      "  mayhap inspect lists.mayhap --in ads"
    })
final class InspectCommand implements Subcommand {
  @Parameters(paramLabel = "FILE", description = "The filter or store.")
  Path file = Path.of("");

  @Option(names = "--json", description = "Print the facts for a program.")
  boolean json;

  @Option(names = "--header", description = "Read and verify no more than is shown.")
  boolean headerOnly;

  @Option(names = "--in", paramLabel = "NAME", description = "Show one member of a store.")
  @Nullable String member;

  @Option(names = "--block", paramLabel = "N", description = "Dump one block. The first is 0.")
  @Nullable Long block;

  @Override
  public int run(Stdio stdio) throws IOException {
    if (block != null && (json || headerOnly)) {
      throw new IllegalArgumentException("--block goes with neither --json nor --header");
    }
    if (FilterStore.isStore(file)) {
      try (FilterStore store = FilterStore.openLazily(file)) {
        if (member == null) {
          show(store, stdio);
        } else {
          show(Stores.member(store, file, member), stdio);
        }
      }
    } else {
      try (FilterFile filter = FilterFile.openLazily(file)) {
        if (member != null) {
          throw Stores.neededBy("--in", file);
        }
        show(filter, stdio);
      }
    }
    return Main.SUCCESS;
  }

  private void show(FilterFile filter, Stdio stdio) throws IOException {
    if (block != null) {
      print(filter.layout().dumpBlock(block), stdio);
    } else if (json) {
      // First, since a program may take any JSON for success.
      verify(filter);
      print(Inspection.json(filter, FileSignature.readUnchecked(file)), stdio);
    } else {
      print(Inspection.text(filter, FileSignature.readUnchecked(file)), stdio);
      verify(filter);
    }
  }

  private void show(FilterStore store, Stdio stdio) throws IOException {
    if (block != null) {
      throw new IOException(file + ": it is a store, so --block needs --in NAME");
    }
    var inspection = new StoreInspection(store, FileSignature.readUnchecked(file), stdio);
    if (json) {
      verify(store);
      inspection.printJson();
    } else {
      inspection.printText();
      verify(store);
    }
  }

  private void verify(FilterStore store) throws IOException {
    if (!headerOnly) {
      store.verify();
    }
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
