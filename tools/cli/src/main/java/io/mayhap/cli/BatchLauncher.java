package io.mayhap.cli;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.TypeConversionException;

/** This side of the agreement with {@code mayhap.cmd}, which passes everything in variables. */
record BatchLauncher(Map<String, String> variables) {
  /** The status of a failure after which the launcher must end its cmd.exe. */
  static final int END_THE_SHELL = 3;

  static final String MANGLED =
      "cmd.exe took a character of the arguments, such as & or ^, for its own; give such a key on standard input, and put a space on each side of an operator that is meant";

  /** The line of a cmd.exe that was started to run this tool, and what follows the tool's name. */
  private static final Pattern STARTED_FOR_TOOL =
      Pattern.compile(
          "(?is).*?\\s/c\\s*\"?\\s*"
              + "(?:\"(?:[^\"]*[\\\\/])?mayhap(?:\\.cmd)?\"|(?:\\S*[\\\\/])?mayhap(?:\\.cmd)?)"
              + "(\\s.*)");

  /** Arguments up to their end, or to an operator that stands as a person would write it. */
  private static final Pattern WHOLE =
      Pattern.compile(
          "(?is)((?:\"[^\"]*+\"?|\\s(?!\\d[<>])|[^\\s\"&|<>^])*+)"
              + "(?:\\s\\d[<>].*|(?<=\\s)(?:<|>nul\\b|[>&|]+\\s).*)?");

  static Optional<BatchLauncher> ofProcess() {
    return Boolean.getBoolean("mayhap.batch")
        ? Optional.of(new BatchLauncher(System.getenv()))
        : Optional.empty();
  }

  List<String> arguments() {
    String line = variable("MAYHAP_ARGUMENTS");
    // "call" doubles each caret that stands in quotes.
    boolean isWhole = !line.contains("^^");
    for (int i = 1; !variable("MAYHAP_WORD" + i).isEmpty(); i++) {
      isWhole &= line.replace("\"", "").contains(variable("MAYHAP_WORD" + i).replace("\"", ""));
    }
    if (!isWhole) {
      throw new IllegalArgumentException(MANGLED);
    }
    return WindowsArguments.split(line);
  }

  /**
   * Whether a program, such as PowerShell, gave arguments that cmd.exe changed before the launcher
   * began. Such programs put quotes only around an argument that has a space.
   */
  boolean wasCalledCarelessly() {
    Matcher call = STARTED_FOR_TOOL.matcher(variable("MAYHAP_SHELL_LINE"));
    if (!call.matches()) {
      return false;
    }
    Matcher whole = WHOLE.matcher(call.group(1));
    if (!whole.matches()) {
      return true;
    }
    // A variable's name between two of them has given way to its value.
    return percentSigns(whole.group(1)) > Math.max(1, percentSigns(variable("MAYHAP_ARGUMENTS")));
  }

  /** The status that asks for a JVM whose heap fits --memory, unless this is that JVM. */
  OptionalInt restartFor(List<String> arguments) {
    String size = "";
    for (int i = 0; i < arguments.size() && !arguments.get(i).equals("--"); i++) {
      if (arguments.get(i).startsWith("--memory=")) {
        size = arguments.get(i).substring("--memory=".length());
      } else if (i > 0 && arguments.get(i - 1).equals("--memory")) {
        size = arguments.get(i);
      }
    }
    if (size.isEmpty() || !variable("MAYHAP_BOUND").isEmpty()) {
      return OptionalInt.empty();
    }
    try {
      MemoryBudget budget = MemoryBudget.parse(size);
      return OptionalInt.of(100 * budget.heapMebibytes() + budget.youngMebibytes());
    } catch (TypeConversionException toldByTheCommand) {
      return OptionalInt.empty();
    }
  }

  private String variable(String name) {
    return variables.getOrDefault(name, "");
  }

  private static long percentSigns(String text) {
    return text.chars().filter(c -> c == '%').count();
  }
}
