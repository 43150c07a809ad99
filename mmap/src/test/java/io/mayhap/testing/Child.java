package io.mayhap.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Another JVM, running a test's main class. */
public record Child(Process process) implements AutoCloseable {
  public static List<String> command(List<String> flags, Class<?> main, Object... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:-CreateCoredumpOnCrash"));
    command.addAll(flags);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
    return command;
  }

  public static Child start(Class<?> main, Object... arguments) throws IOException {
    return start(command(List.of(), main, arguments));
  }

  public static Child start(List<String> command) throws IOException {
    return new Child(new ProcessBuilder(command).redirectErrorStream(true).start());
  }

  /** Starts it from a shell that first runs a command, such as {@code umask}. */
  public static Child after(String shellCommand, List<String> command) throws IOException {
    List<String> all = new ArrayList<>(List.of("sh", "-c", shellCommand + "; exec \"$@\"", "sh"));
    all.addAll(command);
    return start(all);
  }

  public String readLine() throws IOException {
    return process.inputReader(UTF_8).readLine();
  }

  /** Ends its input, and returns the rest of its output once it has succeeded. */
  public String finish() throws IOException, InterruptedException {
    process.getOutputStream().close();
    StringWriter written = new StringWriter();
    process.inputReader(UTF_8).transferTo(written);
    String output = written.toString();
    assertThat(process.waitFor()).as(output).isZero();
    return output.strip();
  }

  /** As {@code kill -9}. */
  public void kill() {
    process.destroyForcibly().onExit().join();
  }

  @Override
  public void close() {
    kill();
  }
}
