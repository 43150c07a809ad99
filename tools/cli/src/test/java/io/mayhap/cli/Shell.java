package io.mayhap.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs scripts as a user would: with the launchers on the PATH, and no JAVA_HOME. */
final class Shell {
  /** The first script may have to wait for the tool to be built. */
  private static final int PATIENCE_MINUTES = 4;

  static final List<String> OPTION_VARIABLES =
      List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "MAYHAP_JAVA_OPTS");

  private Shell() {}

  static ProcessBuilder prepare(Path folder, String script) {
    // Under nohup, children would inherit ignored signals, and a test that sends one would hang.
    var builder =
        new ProcessBuilder("env", "--default-signal=HUP,INT,QUIT", "bash", "-c", script)
            .directory(folder.toFile());
    builder.environment().remove("JAVA_HOME");
    builder.environment().keySet().removeAll(OPTION_VARIABLES);
    builder.environment().put("MAYHAP_JDK", System.getProperty("java.home"));
    builder
        .environment()
        .merge("PATH", CommandTest.ROOT + "/tools", (old, ours) -> ours + ":" + old);
    return builder;
  }

  static CommandTest.Result run(Path folder, String script)
      throws IOException, InterruptedException {
    Path scratch = Files.createTempDirectory("mayhap-shell");
    // From a file, since this JVM's locale may be unable to pass it as an argument.
    Path file = Files.writeString(scratch.resolve("script"), script);
    Path out = scratch.resolve("out");
    Path err = scratch.resolve("err");
    Process process =
        prepare(folder, "source '" + file + "' </dev/null")
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    try {
      if (!process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES)) {
        throw new AssertionError("still running: " + script);
      }
      return new CommandTest.Result(
          process.exitValue(), Files.readString(out), Files.readString(err));
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      for (Path path : new Path[] {file, out, err, scratch}) {
        Files.delete(path);
      }
    }
  }
}
