package io.mayhap.cli;

import io.mayhap.FilterFile;
import io.mayhap.FilterStore;
import io.mayhap.StoreInfo;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "verify",
    description = "Check every byte of a filter or a store, and name the part that is damaged.",
    footerHeading = "%nExample:%n",
    footer = "  mayhap verify new.mayhap && mv new.mayhap live.mayhap")
final class VerifyCommand implements Subcommand {
  @Parameters(paramLabel = "FILE", description = "The filter or store.")
  Path file = Path.of("");

  @Override
  public int run(Stdio stdio) throws IOException {
    stdio.print(file + ": ok, " + (FilterStore.isStore(file) ? verifyStore() : verifyFilter()));
    return Main.SUCCESS;
  }

  private String verifyFilter() throws IOException {
    try (FilterFile filter = FilterFile.open(file)) {
      return Words.keys(filter.info()) + " in " + Words.size(filter.info().fileBytes());
    }
  }

  private String verifyStore() throws IOException {
    try (FilterStore store = FilterStore.open(file)) {
      StoreInfo info = store.info();
      return Words.count(info.members(), "member") + " in " + Words.size(info.fileBytes());
    }
  }
}
