package io.mayhap.cli;

import io.mayhap.FilterFile;
import io.mayhap.lists.KeyList;
import io.mayhap.lists.results.Answer;
import io.mayhap.lists.results.Answers;
import java.io.Console;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** One run of {@code mayhap query}. */
record QueryRun(
    Path file,
    List<String> keys,
    boolean invert,
    QueryOutput report,
    boolean secret,
    boolean lines,
    ListFlags list) {

  /**
   * The query, if the arguments are just a file, keys, and single flags. Scripts run that once for
   * each key, and setting up picocli would take longer than all the rest.
   */
  static Optional<QueryRun> ofPlainArguments(List<String> arguments) {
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
        new QueryRun(
            Path.of(operands.getFirst()),
            operands.subList(1, operands.size()),
            flags.contains("-v"),
            QueryOutput.of(flags.contains("-q"), flags.contains("-c")),
            false,
            false,
            new ListFlags()));
  }

  int run(Stdio stdio) throws IOException {
    // A few keys touch a few pages. A list touches them all, and is faster if they are verified.
    boolean few = !keys.isEmpty() || secret || stdio.inIsTerminal();
    try (FilterFile filter = few ? FilterFile.openLazily(file) : FilterFile.open(file)) {
      boolean asksPasswords = filter.info().digest().isPresent();
      var printer = new Printer(stdio, report, invert, asksPasswords);
      if (!keys.isEmpty()) {
        hintAtRedirection(stdio);
        printer.take(KeyList.ask(filter, keys));
      } else if (secret || (stdio.inIsTerminal() && asksPasswords && report != QueryOutput.ALL)) {
        return askSecret(filter, stdio);
      } else if (report == QueryOutput.ALL) {
        standardInput(stdio).askEveryLine(filter, printer);
      } else {
        standardInput(stdio).ask(filter, printer);
      }
      return printer.finish();
    }
  }

  private KeyList standardInput(Stdio stdio) {
    return list.applyTo(KeyList.of(stdio.in(), Stdio.INPUT_NAME)).withVerbatim(lines);
  }

  /** grep takes a file's name where this takes a key. */
  private void hintAtRedirection(Stdio stdio) {
    String key = keys.getFirst();
    if (stdio.errIsTerminal() && key.contains(".") && new File(key).isFile()) {
      stdio.tell("mayhap: asking about the name itself; for the file's lines, use < " + key);
    }
  }

  @SuppressWarnings("SystemConsoleNull") // Since 25 it is null again where there is no terminal.
  private int askSecret(FilterFile filter, Stdio stdio) throws IOException {
    Console console = System.console();
    if (console == null) {
      throw new IOException("hiding what is typed needs a terminal; pipe the key in instead");
    }
    char[] typed =
        console.readPassword(filter.info().digest().isPresent() ? "Password: " : "Key: ");
    if (typed == null || typed.length == 0) {
      throw new IOException("nothing was typed");
    }
    String key = new String(typed);
    Arrays.fill(typed, ' ');
    Answers answers = KeyList.ask(filter, List.of(key));
    // The full reason for a refusal could quote the secret.
    if (!answers.next() || answers.answer() == Answer.ERROR || key.indexOf('\uFFFD') >= 0) {
      throw new IOException("that cannot be a " + filter.info().keyType() + " key of " + file);
    }
    boolean found = answers.answer() == Answer.MAYBE;
    if (report == QueryOutput.LINES) {
      String rate = Words.rate(filter.info().falsePositiveRate());
      stdio.print(found ? "It may be in the list (" + rate + ")." : "It is not in the list.");
    } else if (report == QueryOutput.COUNT) {
      stdio.print(found != invert ? "1" : "0");
    }
    return found != invert ? Main.SUCCESS : Main.NOTHING_SELECTED;
  }
}
