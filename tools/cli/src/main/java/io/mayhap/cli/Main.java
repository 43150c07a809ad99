package io.mayhap.cli;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The entry point. Every failure ends here, as one line and exit status 2. */
public final class Main {
  static final int SUCCESS = 0;
  static final int NOTHING_SELECTED = 1;
  static final int FAILURE = 2;

  static final boolean ON_WINDOWS = File.separatorChar == '\\';

  private Main() {}

  public static void main(String[] arguments) {
    int status = FAILURE;
    try {
      List<String> given = List.of(arguments);
      status = ON_WINDOWS ? WindowsMain.run(given) : run(given, Launcher.connect());
    } catch (Throwable e) {
      // Even describing a failure can fail, and a main that throws exits with 1.
      System.err.println("mayhap: unexpected ".concat(e.toString()));
    } finally {
      exit(status);
    }
  }

  private static void exit(int status) {
    try {
      System.exit(Launcher.exitCode(status));
    } finally {
      Runtime.getRuntime().halt(FAILURE);
    }
  }

  static int run(List<String> arguments, Stdio stdio) {
    try {
      refuseGarbled(arguments);
      Optional<QueryRun> plain = QueryRun.ofPlainArguments(arguments);
      return plain.isPresent() ? plain.get().run(stdio) : MayhapCommand.run(arguments, stdio);
    } catch (Stdio.OutputClosed e) {
      return SUCCESS;
    } catch (IOException | RuntimeException | Error e) {
      return fail(e, stdio);
    }
  }

  static int fail(Throwable failure, Stdio stdio) {
    stdio.tell("mayhap: " + Failures.describe(failure));
    return FAILURE;
  }

  /** The JVM puts U+FFFD for bytes that it cannot decode, and that would ask about another key. */
  private static void refuseGarbled(List<String> arguments) {
    for (int i = 0; i < arguments.size(); i++) {
      if (arguments.get(i).indexOf('\uFFFD') >= 0) {
        throw new IllegalArgumentException(
            "argument %d is not valid %s; give such a key on standard input"
                .formatted(i + 1, System.getProperty("native.encoding")));
      }
    }
  }
}
