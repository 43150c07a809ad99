package io.mayhap.cli;

import java.io.IOException;

/** A command whose options picocli has filled in. */
sealed interface Subcommand
    permits BuildCommand,
        UpdateCommand,
        PackCommand,
        SignCommand,
        FetchCommand,
        QueryCommand,
        InspectCommand,
        VerifyCommand,
        ServeCommand,
        CompletionCommand {
  /** Returns the exit status. */
  int run(Stdio stdio) throws IOException;
}
