package io.mayhap.serve;

import io.mayhap.Trust;
import io.mayhap.serve.commands.ServerPassword;
import io.mayhap.serve.filters.Catalog;
import io.mayhap.serve.network.ClientLimits;
import io.mayhap.serve.network.Endpoint;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A running server. It follows its files as they are replaced. */
public final class FilterServer implements AutoCloseable {
  private final Catalog catalog;
  private final Endpoint endpoint;

  /** Hears what an operator should know, on any thread. It is never given a key. */
  public interface Log {
    void reloaded(String name, String id);

    /** A new file was not taken, and the old one goes on serving unless it was overwritten. */
    void refused(String name, Exception cause);

    /** Something went wrong that is no client's fault. */
    void failed(String what);
  }

  private FilterServer(Catalog catalog, Endpoint endpoint) {
    this.catalog = catalog;
    this.endpoint = endpoint;
  }

  /**
   * Verifies the files, and then listens.
   *
   * @param files filters and stores, by the names that clients use
   * @param trusts for each name that takes only signed files
   * @param passwordFile needed unless the address is a loopback one
   */
  public static FilterServer start(
      Map<String, Path> files,
      Map<String, Trust> trusts,
      InetSocketAddress address,
      @Nullable Path passwordFile,
      Log log)
      throws IOException {
    return start(files, trusts, address, passwordFile, log, ClientLimits.standard());
  }

  static FilterServer start(
      Map<String, Path> files,
      Map<String, Trust> trusts,
      InetSocketAddress address,
      @Nullable Path passwordFile,
      Log log,
      ClientLimits limits)
      throws IOException {
    if (address.isUnresolved()) {
      throw new IllegalArgumentException("cannot find the address of " + address.getHostString());
    }
    if (passwordFile == null && !address.getAddress().isLoopbackAddress()) {
      throw new IllegalArgumentException(
          "other machines could reach "
              + address.getHostString()
              + ", so it needs --password-file");
    }
    ServerPassword password = passwordFile == null ? null : ServerPassword.read(passwordFile);
    Catalog catalog = Catalog.follow(files, trusts, log::reloaded, log::refused);
    try {
      return new FilterServer(
          catalog, Endpoint.listen(address, catalog, password, limits, log::failed));
    } catch (Throwable e) {
      catalog.close();
      throw e;
    }
  }

  /** Where it listens, with the port that the system chose if it was given 0. */
  public InetSocketAddress address() {
    return endpoint.address();
  }

  /** Waits until it no longer listens, which only {@link #close} should bring about. */
  public void awaitEnd() throws InterruptedException {
    endpoint.awaitEnd();
  }

  /** Stops listening, gives clients a moment to take their replies, and releases the files. */
  @Override
  public void close() {
    endpoint.close();
    catalog.close();
  }
}
