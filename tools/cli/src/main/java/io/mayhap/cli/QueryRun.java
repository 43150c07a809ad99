package io.mayhap.cli;

import io.mayhap.FileSignature;
import io.mayhap.lists.KeyList;
import io.mayhap.lists.results.Answer;
import io.mayhap.lists.results.Answers;
import io.mayhap.options.KeyType;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** One run of {@code mayhap query}. */
record QueryRun(
    QueryTarget.Choice asked,
    List<String> keys,
    boolean invert,
    Printer.Report report,
    boolean secret,
    boolean lines,
    ListFlags list) {

  private static final List<String> PLAIN_FLAGS = List.of("-v", "-c", "-q", "--which", "--");

  /**
   * The query, if the arguments are just a file, keys, single flags and a member. Scripts run that
   * once for each key, and setting up picocli would take longer than all the rest.
   */
  static Optional<QueryRun> ofPlainArguments(List<String> arguments) {
    if (arguments.isEmpty() || !arguments.getFirst().equals("query")) {
      return Optional.empty();
    }
    List<String> flags = new ArrayList<>();
    List<String> operands = new ArrayList<>();
    String member = null;
    for (Iterator<String> rest = arguments.listIterator(1); rest.hasNext(); ) {
      String argument = rest.next();
      if (flags.contains("--") || !argument.startsWith("-")) {
        operands.add(argument);
      } else if (PLAIN_FLAGS.contains(argument) && !flags.contains(argument)) {
        flags.add(argument);
      } else if (argument.equals("--in") && member == null && rest.hasNext()) {
        member = rest.next();
      } else {
        return Optional.empty();
      }
    }
    boolean invert = flags.contains("-v");
    boolean which = flags.contains("--which");
    Printer.Report report = Printer.Report.of(flags.contains("-q"), flags.contains("-c"));
    if (operands.isEmpty()
        || (member != null && member.startsWith("-"))
        || (which && (invert || report != Printer.Report.LINES))) {
      return Optional.empty();
    }
    return Optional.of(
        new QueryRun(
            new QueryTarget.Choice(Path.of(operands.getFirst()), member, which, null),
            operands.subList(1, operands.size()),
            invert,
            report,
            false,
            false,
            new ListFlags()));
  }

  int run(Stdio stdio) throws IOException {
    // A few keys touch a few pages. A list touches them all, and is faster if they are verified.
    boolean few = !keys.isEmpty() || secret || stdio.inIsTerminal();
    try (QueryTarget target = QueryTarget.open(asked, few)) {
      if (asked.trust() != null) {
        FileSignature signature = target.checkWith(asked.trust());
        if (signature.isExpired()) {
          stdio.tell(
              "mayhap: %s: its signature %s, so it may be stale"
                  .formatted(asked.file(), Signatures.expiry(signature)));
        }
      }
      boolean asksPasswords = target.asksPasswords();
      if (stdio.in() instanceof ShellPipe pipe
          && (asksPasswords || target.keyType() == KeyType.BYTES)) {
        pipe.countSpaces();
      }
      var printer = new Printer(stdio, report, invert, target);
      if (!keys.isEmpty()) {
        hintAtRedirection(stdio);
        printer.take(target.ask(keys));
      } else if (secret
          || (stdio.inIsTerminal() && asksPasswords && report != Printer.Report.ALL)) {
        return askSecret(target, stdio);
      } else if (report == Printer.Report.ALL) {
        target.askEveryLine(standardInput(stdio), printer);
      } else {
        target.ask(standardInput(stdio), printer);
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

  private int askSecret(QueryTarget target, Stdio stdio) throws IOException {
    char[] typed = stdio.readSecret(target.asksPasswords() ? "Password: " : "Key: ");
    if (typed == null || typed.length == 0) {
      throw new IOException("nothing was typed");
    }
    String key = new String(typed);
    Arrays.fill(typed, ' ');
    Answers answers = target.ask(List.of(key));
    // The full reason for a refusal could quote the secret.
    if (!answers.next() || answers.answer() == Answer.ERROR || key.indexOf('\uFFFD') >= 0) {
      throw new IOException("that cannot be a " + target.keyType() + " key of " + asked.file());
    }
    boolean found = answers.answer() == Answer.MAYBE;
    if (report == Printer.Report.LINES) {
      String rate = Words.rate(target.falsePositiveRate());
      String where = target.tellsMembers() ? target.members(answers) : "the list";
      stdio.print(found ? "It may be in " + where + " (" + rate + ")." : "It is not in the list.");
    } else if (report == Printer.Report.COUNT) {
      stdio.print(found != invert ? "1" : "0");
    }
    return found != invert ? Main.SUCCESS : Main.NOTHING_SELECTED;
  }
}
