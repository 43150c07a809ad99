package io.mayhap.cli;

import io.mayhap.cli.input.Batch;
import io.mayhap.cli.input.ListOptions;
import io.mayhap.cli.input.ListReader;
import io.mayhap.cli.input.Pipeline;
import io.mayhap.internal.OpenFilter;
import java.io.Console;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** One run of {@code mayhap query}. */
record Query(
    Path file, List<String> keys, boolean invert, Report report, boolean secret, ListFlags list) {

  /** What is printed. */
  enum Report {
    LINES,
    COUNT,
    NOTHING;

    static Report of(boolean quiet, boolean count) {
      return quiet ? NOTHING : count ? COUNT : LINES;
    }
  }

  /**
   * The query, if the arguments are just a file, keys, and single flags. Scripts run that once for
   * each key, and setting up picocli would take longer than all the rest.
   */
  static Optional<Query> ofPlainArguments(List<String> arguments) {
    if (arguments.isEmpty() || !arguments.getFirst().equals("query")) {
      return Optional.empty();
    }
    List<String> flags = new ArrayList<>();
    List<String> operands = new ArrayList<>();
    for (String argument : arguments.subList(1, arguments.size())) {
      if (flags.contains("--") || !argument.startsWith("-")) {
        operands.add(argument);
      } else if (List.of("-v", "-c", "-q", "--").contains(argument) && !flags.contains(argument)) {
        flags.add(argument);
      } else {
        return Optional.empty();
      }
    }
    if (operands.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new Query(
            Path.of(operands.getFirst()),
            operands.subList(1, operands.size()),
            flags.contains("-v"),
            Report.of(flags.contains("-q"), flags.contains("-c")),
            false,
            new ListFlags()));
  }

  int run(Stdio stdio) throws IOException {
    // A few keys touch a few pages. A list touches them all, and is faster if they are verified.
    boolean few = !keys.isEmpty() || secret || stdio.inIsTerminal();
    var printer = new Printer(stdio, report);
    try (OpenFilter filter = few ? OpenFilter.mapLazily(file) : OpenFilter.map(file)) {
      var selector = new Selector(filter, invert, report == Report.LINES, few);
      ListOptions options = list.options(selector.form());
      if (!keys.isEmpty()) {
        hintAtRedirection(stdio);
        printer.take(selector.select(Batch.ofArguments(keys)));
      } else if (secret || (stdio.inIsTerminal() && filter.asksPasswords())) {
        askSecret(filter, printer, stdio);
      } else {
        Pipeline.run(
            Runtime.getRuntime().availableProcessors(),
            batches ->
                new ListReader(options, ListReader.Purpose.QUERY, batches)
                    .readStandardInput(stdio.in()),
            selector::select,
            printer::take);
      }
    }
    if (report == Report.COUNT) {
      stdio.print(Long.toString(printer.selected));
    }
    return printer.selected > 0 ? Main.SUCCESS : Main.NOTHING_SELECTED;
  }

  /** grep takes a file's name where this takes a key. */
  private void hintAtRedirection(Stdio stdio) {
    String key = keys.getFirst();
    if (stdio.errIsTerminal() && key.contains(".") && new File(key).isFile()) {
      stdio.tell("mayhap: asking about the name itself; for the file's lines, use < " + key);
    }
  }

  @SuppressWarnings("SystemConsoleNull") // Since 25 it is null again where there is no terminal.
  private void askSecret(OpenFilter filter, Printer printer, Stdio stdio) throws IOException {
    Console console = System.console();
    if (console == null) {
      throw new IOException(
          "hiding what is typed needs a terminal as both standard input and output; use -q in"
              + " place of a redirection, or pipe the key in");
    }
    char[] typed = console.readPassword(filter.asksPasswords() ? "Password: " : "Key: ");
    if (typed == null || typed.length == 0) {
      throw new IOException("nothing was typed");
    }
    String key = new String(typed);
    Arrays.fill(typed, ' ');
    Selector.Selection selection =
        new Selector(filter, invert, false, true).select(Batch.ofArguments(List.of(key)));
    // The full reason for a refusal could quote the secret.
    if (selection.failure != null || key.indexOf('\uFFFD') >= 0) {
      throw new IOException("that cannot be a " + filter.info().keyType() + " key of " + file);
    }
    printer.take(selection);
    if (report == Report.LINES) {
      boolean found = (selection.count > 0) != invert;
      String rate = Words.rate(filter.info().falsePositiveRate());
      stdio.print(found ? "It may be in the list (" + rate + ")." : "It is not in the list.");
    }
  }

  /** Prints and counts the selections, in the order of the input. */
  private static final class Printer {
    private final Stdio stdio;
    private final Report report;
    private long selected;

    Printer(Stdio stdio, Report report) {
      this.stdio = stdio;
      this.report = report;
    }

    /** Returns whether more input could change the result. */
    boolean take(Selector.Selection selection) throws IOException {
      selected += selection.count;
      if (report == Report.NOTHING && selected > 0) {
        return false;
      }
      stdio.write(selection.text, selection.length);
      if (selection.failure != null) {
        throw selection.failure;
      }
      return true;
    }
  }
}
