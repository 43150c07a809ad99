package io.mayhap.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
    name = "completion",
    description = "Print a completion script for bash and zsh.",
    footerHeading = "%nExample:%n",
    footer = "  eval \"$(mayhap completion)\"")
final class CompletionCommand implements Subcommand {
  @Override
  public int run(Stdio stdio) throws IOException {
    byte[] script = AutoComplete.bash("mayhap", MayhapCommand.parser()).getBytes(UTF_8);
    stdio.write(script, script.length);
    return Main.SUCCESS;
  }
}
