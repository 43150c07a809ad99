package io.mayhap.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "query",
    sortOptions = false,
    customSynopsis = "mayhap query FILE [OPTION...] [--] [KEY...]",
    description = {
      "Print the keys that may be in a filter or a store, as grep would.",
      "With no KEY, it reads lines from standard input.",
      "Exit status: 0 if any was selected, 1 if none was, 2 on an error.%n"
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  mayhap query words.mayhap apple pear",
      "  mayhap query pwned.mayhap                    # asks for a password",
      "  sha256sum * | mayhap query known.mayhap -v   # prints the unknown files",
      "  mayhap query ids.mayhap --column id < orders.csv",
      "  mayhap query blocked.mayhap https://ads.example/x ann@spam.example 192.0.2.7",
      "  mayhap query lists.mayhap --which apple      # names the members of a store",
      "  mayhap query words.mayhap --all --lines      # for another program to keep open",
      "  mayhap query deny.mayhap -q -- \"$name\" && echo denied"
    })
final class QueryCommand implements Subcommand {
  @Parameters(index = "0", paramLabel = "FILE", description = "The filter or store.")
  Path file = Path.of("");

  @Parameters(
      index = "1..*",
      paramLabel = "KEY",
      description = "Keys to ask about. Put -- before any that may start with -.")
  List<String> keys = new ArrayList<>();

  @Option(
      names = {"-v", "--invert-match"},
      description = "Select the keys that are certainly absent.")
  boolean invert;

  @Option(
      names = {"-c", "--count"},
      description = "Print only how many were selected.")
  boolean count;

  @Option(
      names = {"-q", "--quiet"},
      description = "Print nothing, and stop at the first that is selected.")
  boolean quiet;

  @Option(
      names = "--all",
      description = "Answer every line with maybe, no or error, then a tab and the key.")
  boolean all;

  @Option(names = "--lines", description = "Take each whole line as a key, whatever it looks like.")
  boolean lines;

  @Option(names = "--secret", description = "Ask for one key at the terminal, and never show it.")
  boolean secret;

  @Option(
      names = "--in",
      paramLabel = "NAME",
      description = "Ask one member of a store. Default: select what any member may hold.")
  @Nullable String member;

  @Option(
      names = "--which",
      description = "Add a tab and the names of the store's members that match, with commas.")
  boolean which;

  @Mixin TrustFlags trust = new TrustFlags();

  @Mixin ListFlags list = new ListFlags();

  @Override
  public int run(Stdio stdio) throws IOException {
    if (!keys.isEmpty() && list.column != null) {
      throw new IllegalArgumentException(
          "--column reads a table from standard input, as in < table.csv, and takes no KEY");
    }
    if (secret && (!keys.isEmpty() || list.column != null)) {
      throw new IllegalArgumentException("--secret asks for the key, and takes no KEY or --column");
    }
    list.checkGoesWithLines(lines);
    if (which && (invert || count || quiet)) {
      throw new IllegalArgumentException("--which goes with none of -v, -c and -q");
    }
    if (all && (invert || count || quiet || secret)) {
      throw new IllegalArgumentException("--all goes with none of -v, -c, -q and --secret");
    }
    list.check();
    Printer.Report report = all ? Printer.Report.ALL : Printer.Report.of(quiet, count);
    return new QueryRun(
            new QueryTarget.Choice(file, member, which, trust.trust()),
            keys,
            invert,
            report,
            secret,
            lines,
            list)
        .run(stdio);
  }
}
