package io.mayhap;

import static java.util.Objects.requireNonNull;

import io.mayhap.internal.disk.Disk;
import io.mayhap.internal.fetch.Backoff;
import io.mayhap.internal.fetch.Credentials;
import io.mayhap.internal.fetch.Download;
import io.mayhap.internal.fetch.Proxies;
import io.mayhap.internal.fetch.Urls;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a path up to date from a URL, for all the processes that {@linkplain ReloadingFilter
 * follow} it. It is immutable. A module that uses it must require {@code java.net.http}.
 *
 * {@snippet :
 * boolean isNew = Fetcher.of(url, path).withTrust(Trust.read(publicKeys)).fetch();
 * }
 */
public final class Fetcher {
  private static final int MOST_RACES = 5;

  private final Settings settings;

  /** Changed only before a fetcher holds it. */
  static final class Settings {
    final URI url;
    final Path path;
    @Nullable Trust trust;
    @Nullable Long minKeys;
    @Nullable Path tokenFile;
    @Nullable Path authorities;
    Duration timeout = Duration.ofHours(1);
    long maxBytes = 16L << 30;
    Map<String, String> environment = System.getenv();
    Disk disk = new Disk();

    private Settings(URI url, Path path) {
      this.url = url;
      this.path = path;
    }
  }

  /** Hears how each try of {@link #fetchEvery} ended. */
  public interface Listener {
    /**
     * Tells of a try that failed.
     *
     * @param cause what {@link Fetcher#fetch} threw
     * @param pause how long it is until the next try
     */
    void failed(IOException cause, Duration pause);

    /**
     * Tells of a try that succeeded.
     *
     * @param isNew whether a new file was published
     */
    default void fetched(boolean isNew) {}
  }

  private Fetcher(Settings settings) {
    this.settings = settings;
  }

  /**
   * Fetches with the usual proxy variables, or else with Java's proxy properties.
   *
   * @param url of HTTPS; plain HTTP needs {@link #withTrust} or loopback
   * @param path where to publish
   * @return the fetcher
   */
  public static Fetcher of(URI url, Path path) {
    return new Fetcher(new Settings(requireNonNull(url), requireNonNull(path)));
  }

  /**
   * Takes only signed files, and none that was signed before the one at the path.
   *
   * @param trust whose signatures count
   * @return the changed fetcher
   */
  public Fetcher withTrust(Trust trust) {
    return with(next -> next.trust = requireNonNull(trust));
  }

  /**
   * Replaces the rule that a file has a key, and a tenth of the old one's if that has 1,000.
   *
   * @param keys the fewest that a file may have; a store's are those of all its members
   * @return the changed fetcher
   */
  public Fetcher withMinKeys(long keys) {
    require(keys >= 0, "the fewest keys cannot be negative");
    return with(next -> next.minKeys = keys);
  }

  /**
   * Sends a bearer token, but never past a redirect to another scheme, host or port.
   *
   * @param file holds the token, and is read for each fetch
   * @return the changed fetcher
   */
  public Fetcher withTokenFile(Path file) {
    return with(next -> next.tokenFile = requireNonNull(file));
  }

  /**
   * Trusts other certificate authorities in place of Java's.
   *
   * @param file holds their certificates in PEM form, and is read for each fetch
   * @return the changed fetcher
   */
  public Fetcher withAuthorities(Path file) {
    return with(next -> next.authorities = requireNonNull(file));
  }

  /**
   * Bounds a download's time. A minute of silence ends it in any case.
   *
   * @param timeout by default an hour
   * @return the changed fetcher
   */
  public Fetcher withTimeout(Duration timeout) {
    require(timeout.isPositive(), "the timeout must be positive");
    return with(next -> next.timeout = timeout);
  }

  /**
   * Bounds a file's size.
   *
   * @param bytes by default 16 GiB
   * @return the changed fetcher
   */
  public Fetcher withMaxBytes(long bytes) {
    require(bytes > 0, "the limit on size must be positive");
    return with(next -> next.maxBytes = bytes);
  }

  /**
   * Asks for the file once, and publishes it if it is whole, verified and fit to replace the old
   * one. A hidden file beside the path lets the next request be conditional.
   *
   * @return whether a new file was published
   * @throws IOException if the old file was kept for any reason but being up to date, with a {@link
   *     TooFewKeysException} as its cause if that is why; and if the path's file has expired
   * @throws IllegalArgumentException if the URL may not be asked
   */
  public boolean fetch() throws IOException {
    Download.Source source = source();
    for (int races = 1; ; races++) {
      try (var download = new Download(source, settings.timeout, Download.LONGEST_SILENCE)) {
        return new FetchAttempt(settings).run(download);
      } catch (ReplacedMeanwhileException e) {
        if (races == MOST_RACES) {
          throw e;
        }
      }
    }
  }

  /**
   * Fetches now and then again, on this thread, until it is interrupted. After a failure it backs
   * off, and waits at least as long as the server's {@code Retry-After} asks, up to a day.
   *
   * @param interval the pause after a success, less up to a tenth at random
   * @param listener told of every try; what it throws ends the fetching
   * @throws InterruptedException as the usual end
   * @throws IllegalArgumentException if the URL may not be asked
   */
  public void fetchEvery(Duration interval, Listener listener) throws InterruptedException {
    require(interval.isPositive(), "the interval must be positive");
    Backoff backoff = new Backoff(interval, new SplittableRandom());
    while (true) {
      Duration pause;
      try {
        listener.fetched(fetch());
        pause = backoff.afterSuccess();
      } catch (IOException e) {
        if (Thread.interrupted()) {
          throw new InterruptedException();
        }
        pause = backoff.afterFailure(e);
        listener.failed(e, pause);
      }
      Thread.sleep(pause);
    }
  }

  private Download.Source source() throws IOException {
    Path token = settings.tokenFile;
    Optional<String> problem = Urls.problem(settings.url, settings.trust != null, token != null);
    require(problem.isEmpty(), problem.orElse(""));
    return new Download.Source(
        settings.url,
        settings.trust != null,
        token == null ? null : Credentials.token(token),
        settings.authorities == null ? null : Credentials.authorities(settings.authorities),
        new Proxies(settings.environment));
  }

  Fetcher with(Consumer<Settings> change) {
    Settings next = new Settings(settings.url, settings.path);
    next.trust = settings.trust;
    next.minKeys = settings.minKeys;
    next.tokenFile = settings.tokenFile;
    next.authorities = settings.authorities;
    next.timeout = settings.timeout;
    next.maxBytes = settings.maxBytes;
    next.environment = settings.environment;
    next.disk = settings.disk;
    change.accept(next);
    return new Fetcher(next);
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}
