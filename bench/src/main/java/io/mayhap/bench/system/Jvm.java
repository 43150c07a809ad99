package io.mayhap.bench.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a measurement in a JVM of its own, which replies with a record in JSON. */
final class Jvm {
  private Jvm() {}

  static Process start(List<String> flags, Class<?> main, Object... arguments) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(flags);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    for (Object argument : arguments) {
      command.add(argument.toString());
    }
    return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
  }

  static <R extends Record> R await(Process process, Class<R> type) throws IOException {
    String reply = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.onExit().join().exitValue() != 0) {
      throw new IOException("the measurement for " + type.getName() + " failed");
    }
    return new Gson().fromJson(reply, type);
  }

  static void reply(Record result) {
    System.out.println(new Gson().toJson(result));
  }
}
