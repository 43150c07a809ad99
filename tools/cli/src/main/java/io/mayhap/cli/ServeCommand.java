package io.mayhap.cli;

import io.mayhap.Trust;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "serve",
    description = {
      "Answer Redis clients' BF.EXISTS, BF.MEXISTS, BF.INFO and BF.CARD, read-only.",
      "MAYHAP.WHICH names the members of a store that may hold a key.",
      "A file that is replaced is verified and then served, with no restart.",
      "With --trust, each file must be signed under the name that it is served as."
    },
    footerHeading = "%nExample:%n",
    footer = {"  mayhap serve pwned.mayhap &", "  redis-cli BF.EXISTS pwned hunter2"})
final class ServeCommand implements Subcommand {
  private static final int LAST_PORT = 65_535;

  @Parameters(
      paramLabel = "[NAME=]FILE",
      arity = "1..*",
      description =
          "A filter or a store. Its name is by default its file's, less .mayhap. A store's members"
              + " are NAME/MEMBER.")
  List<String> files = List.of();

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The TCP port, by default 6379. With 0 it takes a free one.")
  int port = 6379;

  @Option(
      names = "--bind",
      paramLabel = "ADDRESS",
      description = "Where to listen, by default 127.0.0.1. Beyond loopback it needs a password.")
  String bind = "127.0.0.1";

  @Option(
      names = "--password-file",
      paramLabel = "FILE",
      description = "Holds the password that clients must give, on one line.")
  @Nullable Path passwordFile;

  @Mixin TrustFlags flags = new TrustFlags();

  @Override
  public int run(Stdio stdio) throws IOException {
    if (port < 0 || port > LAST_PORT) {
      throw new IllegalArgumentException("--port must be from 0 to " + LAST_PORT + ", not " + port);
    }
    Map<String, Path> named = filesByName();
    return ServeRun.run(
        named,
        trustsByName(named.keySet()),
        new InetSocketAddress(bind, port),
        passwordFile,
        stdio);
  }

  private Map<String, Trust> trustsByName(Set<String> served) throws IOException {
    Trust trust = flags.trust();
    if (flags.name != null && served.size() > 1) {
      throw new IllegalArgumentException("--name goes with one file; name several as NAME=FILE");
    }
    Map<String, Trust> trusts = new LinkedHashMap<>();
    if (trust != null) {
      served.forEach(name -> trusts.put(name, flags.name == null ? trust.withName(name) : trust));
    }
    return trusts;
  }

  private Map<String, Path> filesByName() {
    Map<String, Path> named = new LinkedHashMap<>();
    for (String argument : files) {
      NamedPath file = NamedPath.parse(argument);
      String name = Objects.requireNonNullElse(file.name(), NamedPath.defaultName(file.path()));
      if (named.put(name, file.path()) != null) {
        throw new IllegalArgumentException(
            "two files are named '" + name + "'; give one as NAME=FILE");
      }
    }
    return named;
  }
}
