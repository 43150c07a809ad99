package io.mayhap.cli;

import io.mayhap.Trust;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which signed files to take. */
final class TrustFlags {
  @Option(
      names = "--trust",
      paramLabel = "KEYS",
      description = "Take only what was signed by a public key in this file. It can be repeated.")
  List<Path> keyFiles = new ArrayList<>();

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "With --trust, take only what was signed under this name.")
  @Nullable String name;

  /** Null without --trust. */
  @Nullable Trust trust() throws IOException {
    if (keyFiles.isEmpty()) {
      if (name != null) {
        throw new IllegalArgumentException("--name checks a signature, and so needs --trust KEYS");
      }
      return null;
    }
    Trust trust = Trust.read(keyFiles.toArray(Path[]::new));
    return name == null ? trust : trust.withName(name);
  }
}
