package io.mayhap.serve;

import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.FilterBuilder;
import io.mayhap.FilterOptions;
import io.mayhap.Trust;
import io.mayhap.options.KeyType;
import io.mayhap.serve.network.ClientLimits;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs a server in this JVM, on a free port of loopback. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class ServerTest {
  static final Path ROOT = Path.of(System.getProperty("mayhap.root"));
  static final String PASSWORD = "open sesame";
  static final InetSocketAddress FREE_PORT =
      new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

  @TempDir Path folder;
  final Map<String, Path> files = new LinkedHashMap<>();
  final Map<String, Trust> trusts = new LinkedHashMap<>();
  final BlockingQueue<String> logged = new LinkedBlockingQueue<>();
  ClientLimits limits = ClientLimits.standard();
  Path passwordFile;
  FilterServer server;

  private final List<RawClient> clients = new ArrayList<>();

  final FilterServer.Log log =
      new FilterServer.Log() {
        @Override
        public void reloaded(String name, String id) {
          logged.add("reloaded " + name + " " + id);
        }

        @Override
        public void refused(String name, Exception cause) {
          logged.add("refused " + name + " " + cause.getMessage());
        }

        @Override
        public void failed(String what) {
          logged.add("failed " + what);
        }
      };

  @AfterEach
  void stop() throws IOException {
    for (RawClient client : clients) {
      client.close();
    }
    if (server != null) {
      server.close();
    }
    assertThat(logged).noneMatch(line -> line.startsWith("failed"));
  }

  /** At 32 bits, so that no test meets a false positive. */
  static FilterOptions options(KeyType type) {
    return FilterOptions.of(type).withBits(32);
  }

  /** Makes or replaces the file of that name, and gives its id. */
  String build(String name, FilterOptions options, String... keys) throws IOException {
    Path path = files.computeIfAbsent(name, unused -> folder.resolve(name + ".mayhap"));
    try (FilterBuilder builder = FilterBuilder.to(path, options)) {
      builder.addAll(List.of(keys));
      return builder.finish().id();
    }
  }

  String buildFruit(String... keys) throws IOException {
    return build("fruit", options(KeyType.TEXT), keys);
  }

  void requirePassword() throws IOException {
    passwordFile = Files.writeString(folder.resolve("password"), PASSWORD + "\n");
  }

  /** The first call starts the server. If no file was built, "fruit" holds apple and pear. */
  InetSocketAddress address() throws IOException {
    if (server == null) {
      if (files.isEmpty()) {
        buildFruit("apple", "pear");
      }
      server = FilterServer.start(files, trusts, FREE_PORT, passwordFile, log, limits);
    }
    return server.address();
  }

  RawClient connect() throws IOException {
    clients.add(new RawClient(address()));
    return clients.getLast();
  }

  static void await(Callable<Boolean> condition) throws Exception {
    while (!condition.call()) {
      Thread.sleep(5);
    }
  }

  /** Other lines may come first: a look that meets a rename half way is followed by another. */
  void awaitLog(String... parts) throws Exception {
    await(() -> Arrays.stream(parts).allMatch(logged.take()::contains));
  }

  static void awaitInfo(RawClient client, String line) throws Exception {
    await(() -> client.ask("INFO").contains(line + "\r\n"));
  }
}
