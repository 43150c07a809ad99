package io.mayhap.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Runs other programs against the server. */
abstract class ProgramTest extends ServerTest {
  /** Debian's, which has python3-redis, whatever else is on the PATH. */
  static final String PYTHON = "/usr/bin/python3";

  /** Runs a script in the test's folder, with the server's port in $PORT, and gives its output. */
  String run(String script) throws Exception {
    Path file = Files.writeString(folder.resolve("script"), script);
    int status = statusOf(file);
    assertThat(status).as("%s%n%s", script, Files.readString(folder.resolve("err"))).isZero();
    return Files.readString(folder.resolve("out"));
  }

  /** Skips the test unless the command succeeds, except in CI. */
  void needs(String command) throws Exception {
    if (Boolean.getBoolean("mayhap.requireShared")) {
      run(command);
    } else {
      assumeTrue(statusOf(Files.writeString(folder.resolve("script"), command)) == 0, command);
    }
  }

  /** Installs npm's client in the test's folder, at the version in the lock file. */
  void needsNodeRedis() throws Exception {
    needs("command -v node npm");
    run(
        """
        cp "$ROOT"/tools/serve/src/test/clients/package*.json .
        npm ci --prefer-offline --ignore-scripts --no-audit --no-fund
        """);
  }

  private int statusOf(Path script) throws IOException, InterruptedException {
    var builder =
        new ProcessBuilder("bash", "-euo", "pipefail", script.toString())
            .directory(folder.toFile())
            .redirectOutput(folder.resolve("out").toFile())
            .redirectError(folder.resolve("err").toFile());
    builder.environment().put("PORT", Integer.toString(address().getPort()));
    builder.environment().put("ROOT", ROOT.toString());
    builder.environment().put("LC_ALL", "C.UTF-8");
    Process process = builder.start();
    try {
      process.getOutputStream().close();
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("it ended").isTrue();
      return process.exitValue();
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
  }
}
