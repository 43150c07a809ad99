package io.mayhap.cli;

import io.mayhap.lists.options.Dialect;
import io.mayhap.options.Digest;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses the command line, and runs the command that it names. */
@Command(
    name = "mayhap",
    synopsisSubcommandLabel = "COMMAND",
    description = {
      "Builds a set of keys into one small file, and asks whether keys may be in it.",
      "\"No\" is always right. \"Maybe\" is wrong at a rate that you choose."
    },
    subcommands = {
      BuildCommand.class,
      QueryCommand.class,
      UpdateCommand.class,
      PackCommand.class,
      SignCommand.class,
      FetchCommand.class,
      InspectCommand.class,
      VerifyCommand.class,
      ServeCommand.class,
      CompletionCommand.class
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  mayhap build words.txt -o words.mayhap",
      "  mayhap query words.mayhap apple pear",
      "  mayhap build --help"
    })
final class MayhapCommand {

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  static CommandLine parser() {
    return new CommandLine(new MayhapCommand())
        .setExpandAtFiles(false)
        .registerConverter(Path.class, Converters::path)
        .registerConverter(KeyType.class, Converters.choice(KeyType.class))
        .registerConverter(Family.class, Converters.choice(Family.class))
        .registerConverter(Digest.class, Converters.choice(Digest.class))
        .registerConverter(Dialect.class, Converters.choice(Dialect.class))
        .setUsageHelpLongOptionsMaxWidth(24);
  }

  static int run(List<String> arguments, Stdio stdio) throws IOException {
    ParseResult top = parse(arguments);
    ParseResult result = top.hasSubcommand() ? top.subcommand() : top;
    if (top.isUsageHelpRequested() || result.isUsageHelpRequested()) {
      String usage = result.commandSpec().commandLine().getUsageMessage(CommandLine.Help.Ansi.OFF);
      for (String line : usage.lines().toList()) {
        stdio.print(line);
      }
      return Main.SUCCESS;
    }
    if (top.isVersionHelpRequested()) {
      String release = Main.class.getPackage().getImplementationVersion();
      stdio.print("mayhap " + Objects.requireNonNullElse(release, "(unpackaged)"));
      return Main.SUCCESS;
    }
    if (result.commandSpec().userObject() instanceof Subcommand command) {
      return command.run(stdio);
    }
    throw new IllegalArgumentException(
        "name a command: build, query, update, pack, sign, fetch, inspect, verify or serve (see mayhap --help)");
  }

  private static ParseResult parse(List<String> arguments) {
    try {
      ParseResult top = parser().parseArgs(arguments.toArray(String[]::new));
      // Else a key such as -hunter2 would show the help, and exit as if it had been found.
      if (top.hasSubcommand() && !top.subcommand().unmatched().isEmpty()) {
        ParseResult command = top.subcommand();
        throw new UnmatchedArgumentException(
            command.commandSpec().commandLine(), command.unmatched());
      }
      return top;
    } catch (ParameterException e) {
      throw new IllegalArgumentException(describe(e), e);
    }
  }

  private static String describe(ParameterException e) {
    CommandLine command = e.getCommandLine();
    String message = String.valueOf(e.getMessage());
    String problem = message.substring(0, 1).toLowerCase(Locale.ROOT) + message.substring(1);
    if (e instanceof UnmatchedArgumentException unmatched) {
      if (command.getParent() != null && !unmatched.isUnknownOption()) {
        // Among several paths, picocli takes one that is not valid for unmatched. This throws.
        var unused = Path.of(unmatched.getUnmatched().getFirst());
      }
      if (command.getParent() == null && !unmatched.isUnknownOption()) {
        problem = "unknown command '" + unmatched.getUnmatched().getFirst() + "'";
      } else if (command.getCommand() instanceof QueryCommand) {
        problem += "; put -- before keys that start with -";
      } else if (command.getCommand() instanceof UpdateCommand && !unmatched.isUnknownOption()) {
        problem += "; put an option such as --add or --except before each list";
      }
    }
    return problem + " (see " + command.getCommandSpec().qualifiedName() + " --help)";
  }
}
