package io.mayhap.cli;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.ValueLayout;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;

/** Gets the arguments and streams that the user gave on Windows, and then runs the command. */
final class WindowsMain {
  private WindowsMain() {}

  static int run(List<String> given) {
    if (ValueLayout.ADDRESS.byteSize() != Long.BYTES) {
      return Main.fail(new IOException("on Windows it needs a 64-bit Java"), Stdio.ofProcess());
    }
    Stdio stdio = WindowsConsole.stdio();
    try {
      Optional<ProcessHandle> caller = starter();
      BatchLauncher launcher = BatchLauncher.ofProcess().orElse(null);
      List<String> arguments;
      if (launcher == null) {
        arguments = WindowsArguments.ofJava(Kernel32.commandLine(), given);
      } else if (launcher.wasCalledCarelessly()) {
        stdio.tell("mayhap: " + BatchLauncher.MANGLED);
        return BatchLauncher.END_THE_SHELL;
      } else {
        arguments = launcher.arguments();
        OptionalInt restart = launcher.restartFor(arguments);
        if (restart.isPresent()) {
          return restart.getAsInt();
        }
        caller.ifPresent(WindowsMain::endWith);
        caller = caller.flatMap(ProcessHandle::parent);
      }
      return Main.run(Wildcards.expand(arguments), guarded(stdio, arguments, caller));
    } catch (IOException | IllegalArgumentException e) {
      return Main.fail(e, stdio);
    }
  }

  /** Killing cmd.exe leaves its child running. */
  private static void endWith(ProcessHandle shell) {
    var unused = shell.onExit().thenRun(() -> System.exit(Main.FAILURE));
  }

  private static Stdio guarded(
      Stdio stdio, List<String> arguments, Optional<ProcessHandle> caller) {
    if (caller.isEmpty() || !Kernel32.Handle.INPUT.isPipe() || ShellPipe.isVouchedFor(arguments)) {
      return stdio;
    }
    InputStream in = ShellPipe.from(program(caller.get()), stdio.in());
    return new Stdio(in, stdio.out(), stdio.err(), stdio.inIsTerminal(), stdio.errIsTerminal());
  }

  /** The java.exe on the PATH may be a small program that starts the real one. */
  private static Optional<ProcessHandle> starter() {
    return ProcessHandle.current()
        .parent()
        .flatMap(p -> program(p).equals("java.exe") ? p.parent() : Optional.of(p));
  }

  private static String program(ProcessHandle process) {
    return new File(process.info().command().orElse("")).getName().toLowerCase(Locale.ROOT);
  }
}
