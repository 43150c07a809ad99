package io.mayhap.cli;

import io.mayhap.options.Family;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** The run from which the launcher makes the JVM's AOT cache. It loads what common commands do. */
public final class Training {
  private static final int KEYS = 20_000;

  private Training() {}

  /** Takes an empty folder to work in. */
  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    Launcher.connect();
    Path folder = Path.of(arguments[0]);
    String filter = folder.resolve("filter").toString();
    Path numbers = list(folder.resolve("numbers"), "%d");
    Path addresses = list(folder.resolve("addresses"), "u+%d@example.org");
    Path digests = list(folder.resolve("digests"), "%040x:1");
    Path table = list(folder.resolve("table"), "%d,\"a, b\"");
    run(addresses, "build", "-o", filter);
    run(addresses, "query", filter);
    run(table, "build", "-o", filter, "--column", "1");
    for (Family family : Family.values()) {
      run(numbers, "build", "-o", filter, "--family", family.toString(), "--ignore-case");
      run(numbers, "query", filter, "1", "Müller");
    }
    run(numbers, "query", filter, "-c");
    run(numbers, "query", filter, "-vq", "1");
    run(numbers, "inspect", filter);
    run(numbers, "verify", filter);
    run(numbers, "build", numbers.toString(), "-o", filter, "--key-type", "u64", "--fpp", "1e-6");
    run(numbers, "query", filter, "-c", "1");
    run(digests, "build", "-o", filter, "--digest", "sha1");
    run(digests, "query", filter, "password", "0".repeat(40));
    trainOnHosts(folder);
    // Exiting loads the logging classes, which takes longer than a query does.
    System.exit(Main.SUCCESS);
  }

  private static void trainOnHosts(Path folder) throws IOException {
    String filter = folder.resolve("blocked").toString();
    String store = folder.resolve("store").toString();
    Path rules = list(folder.resolve("rules"), "0.0.0.0 ads%d.example");
    Path names = list(folder.resolve("names"), "cdn.ads%d.example");
    String changes = Files.writeString(folder.resolve("changes"), "ads1.example").toString();
    run(rules, "build", "-o", filter);
    run(names, "query", filter, "-c");
    run(names, "query", filter, "https://ads1.example/x", "ann@ads2.example", "192.0.2.7");
    run(rules, "build", "-o", filter, "--except", changes);
    run(names, "update", filter, "--add", changes);
    run(names, "query", filter, "ads1.example", "::1");
    run(names, "pack", filter, "-o", store);
    run(names, "query", store, "--which", "ads1.example");
    run(names, "query", store, "--in", "blocked", "ads1.example");
  }

  private static Path list(Path file, String format) throws IOException {
    return Files.write(file, IntStream.range(0, KEYS).mapToObj(format::formatted).toList());
  }

  private static void run(Path input, String... arguments) throws IOException {
    try (InputStream in = Files.newInputStream(input)) {
      var stdio = new Stdio(in, OutputStream.nullOutputStream(), System.err, false, false);
      if (Main.run(List.of(arguments), stdio) == Main.FAILURE) {
        System.exit(Main.FAILURE);
      }
    }
  }
}
