package io.mayhap.cli;

import io.mayhap.options.Family;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** The run from which the launcher makes the JVM's AOT cache. It loads what common commands do. */
public final class Training {
  private static final int KEYS = 20_000;

  private Training() {}

  /** Takes an empty folder to work in. */
  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0]);
    String filter = folder.resolve("filter").toString();
    String numbers = list(folder.resolve("numbers"), "%d");
    String digests = list(folder.resolve("digests"), "%040x:1");
    for (Family family : Family.values()) {
      run("build", numbers, "-o", filter, "--family", family.toString(), "--ignore-case");
      run("query", filter, "1", "Müller");
    }
    run("query", filter, "-c");
    run("query", filter, "-vq", "1");
    run("inspect", filter);
    run("verify", filter);
    run("build", numbers, "-o", filter, "--key-type", "u64", "--fpp", "1e-6");
    run("query", filter, "-c", "1");
    run("build", digests, "-o", filter, "--digest", "sha1");
    run("query", filter, "password", "0".repeat(40));
  }

  private static String list(Path file, String format) throws IOException {
    return Files.write(file, IntStream.range(0, KEYS).mapToObj(format::formatted).toList())
        .toString();
  }

  private static void run(String... arguments) {
    if (Main.run(List.of(arguments), Stdio.ofProcess()) == Main.FAILURE) {
      System.exit(Main.FAILURE);
    }
  }
}
