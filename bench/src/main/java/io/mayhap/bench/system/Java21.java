package io.mayhap.bench.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;

/** The oldest Java that Mayhap runs on. */
public record Java21(Path home) {
  /** Asks {@code tools/jdk-21}, from the working folder {@code bench}. */
  public static Java21 find() throws IOException {
    Process script =
        new ProcessBuilder("../tools/jdk-21")
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String home = new String(script.getInputStream().readAllBytes(), UTF_8).strip();
    if (script.onExit().join().exitValue() != 0) {
      throw new IOException("tools/jdk-21 found no JDK 21");
    }
    return new Java21(Path.of(home));
  }

  /** Returns the path of its {@code java}. */
  public Path launcher() {
    return home.resolve("bin/java");
  }

  /** Returns its vendor and version. */
  public String title() throws IOException {
    var release = new Properties();
    try (var in = Files.newBufferedReader(home.resolve("release"))) {
      release.load(in);
    }
    String title =
        release.getProperty("IMPLEMENTOR", "") + " " + release.getProperty("JAVA_VERSION");
    return title.replace("\"", "").strip();
  }
}
