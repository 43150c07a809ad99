package io.mayhap.cli;

import io.mayhap.Trust;
import io.mayhap.serve.FilterServer;
import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs the server until a signal ends it. Every command loads ServeCommand, but none this. */
final class ServeRun {
  private ServeRun() {}

  private record ToStandardError(Stdio stdio) implements FilterServer.Log {
    @Override
    public void reloaded(String name, String id) {
      stdio.tell(name + ": now serving " + id);
    }

    @Override
    public void refused(String name, Exception cause) {
      stdio.tell(name + ": could not reload: " + Failures.describe(cause));
    }

    @Override
    public void failed(String what) {
      stdio.tell(what);
    }
  }

  static int run(
      Map<String, Path> named,
      Map<String, Trust> trusts,
      InetSocketAddress address,
      @Nullable Path passwordFile,
      Stdio stdio)
      throws IOException {
    try (var server =
        FilterServer.start(named, trusts, address, passwordFile, new ToStandardError(stdio))) {
      Thread onSignal = new Thread(() -> stop(server, stdio), "mayhap-stop");
      Runtime.getRuntime().addShutdownHook(onSignal);
      stdio.tell("serving " + String.join(", ", named.keySet()) + " on " + shown(server.address()));
      awaitEnd(server, onSignal);
    }
    throw new IOException("the server stopped unexpectedly");
  }

  /** Returns only if no signal has ended the server. */
  private static void awaitEnd(FilterServer server, Thread onSignal) {
    try {
      server.awaitEnd();
      onSignal.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    Runtime.getRuntime().removeShutdownHook(onSignal);
  }

  /** Being told to stop is a server's usual end, and only a halt can give that its status. */
  private static void stop(FilterServer server, Stdio stdio) {
    server.close();
    stdio.tell("stopped");
    Runtime.getRuntime().halt(Launcher.exitCode(Main.SUCCESS));
  }

  private static String shown(InetSocketAddress address) {
    String host = address.getAddress().getHostAddress();
    return (address.getAddress() instanceof Inet6Address ? "[" + host + "]" : host)
        + ":"
        + address.getPort();
  }
}
