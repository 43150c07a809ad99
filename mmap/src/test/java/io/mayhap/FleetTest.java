package io.mayhap;

import static io.mayhap.testing.FaultyServer.file;
import static io.mayhap.testing.FaultyServer.redirect;
import static io.mayhap.testing.FaultyServer.tagOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.testing.FaultyServer.Reply;
import io.mayhap.testing.SshKeys;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Many fetchers and followers, two of each to a path, behind a server that often fails. */
@Tag("slow")
@Tag("once")
class FleetTest extends FetchFixture {
  private static final int FETCHERS = 20;
  private static final int PUBLICATIONS = 100;

  /** Version v holds the keys below this plus v. */
  private static final int FIRST_KEYS = 1000;

  private final List<byte[]> versions = new CopyOnWriteArrayList<>();
  private final Random random = new Random(1);
  private final AtomicInteger failures = new AtomicInteger();

  private Reply anyReply() {
    byte[] latest = versions.getLast();
    int at = random.nextInt(latest.length);
    byte[] flipped = latest.clone();
    flipped[at] ^= 1;
    String tag = "ETag: " + tagOf(latest);
    return switch (random.nextInt(24)) {
      case 0 -> exchange -> exchange.head(200, tag).write(latest, 0, at);
      case 1 -> exchange -> exchange.head(200, tag).write(flipped);
      case 2 -> exchange -> exchange.head(200, tag).write("<html>Sorry</html>".getBytes(UTF_8));
      case 3 -> exchange -> exchange.head(503);
      case 4 -> exchange -> exchange.socket().close();
      case 5 -> redirect("/list");
      case 6 -> file(NEW);
      case 7, 8 -> file(versions.get(random.nextInt(versions.size())));
      default -> file(latest);
    };
  }

  private void publish(SshKeys keys, Instant start) throws IOException {
    Clock clock = Clock.fixed(start.plusSeconds(versions.size()), ZoneOffset.UTC);
    versions.add(signed(filter(FIRST_KEYS + versions.size()), keys.signer().withClock(clock)));
  }

  /** Fetches until the path has the latest version, which no failure may put back. */
  private Void catchUp(Fetcher own, Path file) throws IOException {
    for (long last = 0; last < FIRST_KEYS + versions.size() - 1; ) {
      try {
        own.fetch();
      } catch (IOException e) {
        failures.incrementAndGet();
      }
      long now = FilterFile.readInfo(file).keys();
      assertThat(now).isBetween(last, (long) FIRST_KEYS + versions.size() - 1);
      last = now;
    }
    return null;
  }

  private static Void askAll(List<ReloadingFilter> followers, AtomicBoolean isOver)
      throws InterruptedException {
    long[] last = new long[followers.size()];
    while (!isOver.get()) {
      for (int i = 0; i < last.length; i++) {
        long keys = followers.get(i).info().keys();
        assertThat(keys).isGreaterThanOrEqualTo(last[i]);
        assertThat(followers.get(i).mayContain(keys - 1)).isTrue();
        assertThat(followers.get(i).mayContain(FIRST_KEYS + PUBLICATIONS + 1)).isFalse();
        last[i] = keys;
      }
      Thread.sleep(1);
    }
    return null;
  }

  @Test
  void noFollowerMeetsAWrongAnswerAnErrorOrAnOlderFile() throws Exception {
    SshKeys keys = SshKeys.create(elsewhere, "key");
    Instant start = Instant.now().minus(Duration.ofDays(1));
    publish(keys, start);
    server.answer(file(versions.getLast()));
    List<Exception> refusals = new CopyOnWriteArrayList<>();
    List<ReloadingFilter> followers = new ArrayList<>();
    List<Callable<Void>> fetchers = new ArrayList<>();
    for (int i = 0; i < FETCHERS; i++) {
      Path file = folder.resolve("machine" + i / 2);
      Fetcher own = fetcher(server.url("/list"), file).withTrust(keys.trust());
      own.fetch();
      fetchers.add(() -> catchUp(own, file));
      // With no trust of its own, so that it would take whatever a fetcher let through.
      followers.add(
          ReloadingFilter.follow(file, refusals::add, Duration.ofMillis(20), any -> true));
    }
    var isOver = new AtomicBoolean();
    try (var threads = Executors.newCachedThreadPool()) {
      Future<Void> asking = threads.submit(() -> askAll(followers, isOver));
      try {
        for (int i = 0; i < PUBLICATIONS; i++) {
          publish(keys, start);
          server.answer(exchange -> anyReply().send(exchange));
          for (Future<Void> done : threads.invokeAll(fetchers)) {
            done.get();
          }
        }
      } finally {
        isOver.set(true);
      }
      asking.get();
      followers.forEach(ReloadingFilter::reload);
      assertThat(followers).allMatch(one -> one.info().keys() == FIRST_KEYS + PUBLICATIONS);
    } finally {
      followers.forEach(ReloadingFilter::close);
    }
    assertThat(refusals).isEmpty();
    assertThat(failures.get()).isGreaterThan(PUBLICATIONS);
  }
}
