package io.mayhap;

import static io.mayhap.testing.FaultyServer.file;
import static io.mayhap.testing.FaultyServer.redirect;
import static io.mayhap.testing.Filters.names;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.mayhap.testing.Child;
import io.mayhap.testing.FaultyServer;
import io.mayhap.testing.OwnProcess;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** What a fetch does when the server, the network or the disk fails. */
@Tag("windows")
class FetchFaultsTest extends FetchFixture {
  @BeforeEach
  void holdTheOldFile() throws IOException {
    takes(OLD);
  }

  private static byte[] gzip(byte[] bytes) throws IOException {
    var packed = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(packed)) {
      out.write(bytes);
    }
    return packed.toByteArray();
  }

  private static void flood(OutputStream out) throws IOException {
    while (true) {
      out.write(new byte[4096]);
    }
  }

  @Test
  void aCutBodyIsRefusedHoweverItsEndIsMarked() throws IOException {
    for (int length : new int[] {0, 1, 15, 100, 200, NEW.length / 2, NEW.length - 1}) {
      byte[] cut = Arrays.copyOf(NEW, length);
      refuses(
          exchange -> exchange.head(200, "Content-Length: " + NEW.length).write(cut), "cut off");
      refuses(exchange -> exchange.head(200).write(cut), length == 0 ? "empty" : "cut off");
      refuses(cut, length == 0 ? "empty" : "cut off");
    }
    takes(NEW);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void damageIsRefusedByTheUrlsNameAndNothingStaysOpen() throws IOException {
    byte[] flipped = NEW.clone();
    flipped[NEW.length / 2] ^= 1;
    refuses(flipped, server.url("/list") + ": ", "checksum");
    assertThat(OwnProcess.mappings(folder)).isZero();
    assertThat(OwnProcess.descriptors(folder)).isEmpty();
  }

  @Test
  void anErrorPageIsRefusedWhateverItsStatus() throws IOException {
    refuses("<html>Please log in</html>".getBytes(UTF_8), "not a Mayhap filter");
    for (int status : new int[] {203, 206, 302, 401, 404, 500}) {
      refuses(exchange -> exchange.head(status).write(NEW), "status " + status);
    }
    refuses(exchange -> exchange.head(200, "Content-Length: many"), "/list: ");
    refuses(exchange -> exchange.socket().close(), "/list: ");
    Files.delete(folder.resolve(".f.fetched"));
    refuses(exchange -> exchange.head(304), "status 304");
  }

  @Test
  void gzipOnTheWayIsUndoneWhereItIsDeclared() throws IOException {
    byte[] packed = gzip(NEW);
    String declared = "Content-Encoding: gzip";
    refuses(packed, "not a Mayhap filter");
    refuses(exchange -> exchange.head(200, "Content-Encoding: br").write(NEW), "encoding 'br'");
    refuses(exchange -> exchange.head(200, declared).write(packed, 0, packed.length - 4), "/list");
    byte[] bomb = gzip(Arrays.copyOf(NEW, 1 << 22));
    refuses(exchange -> exchange.head(200, declared).write(bomb), "bytes were appended");
    server.answer(exchange -> exchange.head(200, declared).write(packed));
    assertThat(fetcher.fetch()).isTrue();
    assertThat(path).hasBinaryContent(NEW);
  }

  @Test
  void anEndlessBodyIsLeftAtTheLengthThatTheFileStates() throws IOException {
    refuses(exchange -> flood(exchange.head(200)), "not a Mayhap filter");
    refuses(exchange -> flood(exchange.head(500)), "status 500");
    refuses(
        exchange -> {
          exchange.head(200).write(NEW);
          flood(exchange.socket().getOutputStream());
        },
        "bytes were appended");
    fetcher = fetcher.withMaxBytes(NEW.length - 1);
    refuses(NEW, "over the limit");
    fetcher = fetcher.withMaxBytes(NEW.length);
    takes(NEW);
  }

  @Test
  void aStallOrADripEndsAtTheTimeout() throws IOException {
    fetcher = fetcher.withTimeout(Duration.ofMillis(200));
    refuses(FaultyServer.Exchange::stall, "timed out");
    refuses(
        exchange -> {
          OutputStream out = exchange.head(200);
          for (byte next : NEW) {
            out.write(next);
            Thread.sleep(20);
          }
        },
        "timed out");
  }

  @Test
  void aRedirectLoopEndsAndABadRedirectIsNotFollowed() throws IOException {
    refuses(redirect("/list"), "redirects more than 10 times");
    assertThat(server.requests).hasSize(11);
    refuses(redirect(path.toUri()), "not followed");
    assertThat(refuses(redirect("/a b?s3cret"), "no valid URL").getMessage())
        .doesNotContain("s3cret");
  }

  @Test
  void aTokenIsReadEachTimeAndNeverFollowsARedirectAway() throws IOException {
    Path token = Files.writeString(elsewhere.resolve("token"), "first\n");
    fetcher = fetcher.withTokenFile(token);
    takes(NEW);
    assertThat(server.seen("authorization")).containsExactly("Bearer first");
    Files.writeString(token, "second");
    try (var other = new FaultyServer()) {
      other.answer(redirect(server.url("/back")));
      var replies = List.of(redirect("/moved"), redirect(other.url("/away")), file(OLD));
      server.answer(exchange -> replies.get(server.requests.size() - 1).send(exchange));
      assertThat(fetcher.fetch()).isTrue();
      assertThat(server.seen("authorization"))
          .containsExactly("Bearer second", "Bearer second", "");
      assertThat(other.seen("authorization")).containsExactly("");
    }
  }

  @Test
  void noSecretIsInAnExceptionOrOnTheDisk() throws IOException {
    Path token = Files.writeString(elsewhere.resolve("token"), "s3cret");
    fetcher = fetcher(server.url("/list?key=s3cret"), path).withTokenFile(token);
    takes(NEW);
    assertThat(folder.resolve(".f.fetched")).content().doesNotContain("s3cret");
    List<Throwable> failures = new ArrayList<>();
    failures.add(refuses(exchange -> exchange.head(403), "status 403"));
    failures.add(refuses(new byte[300], "not a Mayhap filter"));
    try (var other = new FaultyServer()) {
      failures.add(refuses(redirect(other.url("/s3cret?s3cret")), "redirected to", "status 404"));
    }
    Files.writeString(token, "s3cret\nmore");
    failures.add(refuses(OLD, "a token is one word"));
    URI withPassword = URI.create(server.url("/").toString().replace("//", "//ann:s3cret@"));
    failures.add(catchThrowable(fetcher(withPassword, path)::fetch));
    assertThat(failures.getLast()).isInstanceOf(IllegalArgumentException.class);
    for (Throwable failure : failures) {
      for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
        assertThat(cause.toString()).doesNotContain("s3cret");
      }
    }
  }

  @Test
  void aProxyIsAskedForATunnelWithoutTheTokenButNeverForPlainLoopback() throws IOException {
    try (var proxy = new FaultyServer()) {
      var variables = Map.of("ALL_PROXY", proxy.url("").toString());
      fetcher = fetcher.with(settings -> settings.environment = variables);
      takes(NEW);
      assertThat(proxy.requests).isEmpty();
      URI secure = URI.create(server.url("/list").toString().replace("http", "https"));
      fetcher =
          fetcher(secure, path)
              .withTokenFile(Files.writeString(elsewhere.resolve("token"), "s3cret"))
              .with(settings -> settings.environment = variables);
      refuses(OLD, "404");
      assertThat(proxy.requests.getFirst().line()).startsWith("CONNECT " + secure.getAuthority());
      assertThat(proxy.seen("authorization")).containsOnly("");
    }
  }

  @Test
  void whicheverDiskOperationFailsThePathHoldsAWholeFileAndTheNextFetchMendsIt()
      throws IOException {
    List<String> operations = new CopyOnWriteArrayList<>();
    server.answer(file(NEW));
    fetcher.with(settings -> settings.disk = new WatchedDisk(operations::add)).fetch();
    assertThat(operations).endsWith("write", "force", "rename", "force rename");
    for (int failing = 1; failing <= operations.size(); failing++) {
      takes(OLD);
      var left = new AtomicInteger(failing);
      var full =
          new WatchedDisk(
              unused -> {
                if (left.decrementAndGet() == 0) {
                  throw new IOException("No space left on device");
                }
              });
      server.answer(file(NEW));
      assertThatThrownBy(fetcher.with(settings -> settings.disk = full)::fetch)
          .isInstanceOf(IOException.class)
          .hasMessageContainingAll(path.toString(), "No space left on device");
      assertMended(failing == operations.size());
    }
  }

  private void assertMended(boolean wasRenamed) throws IOException {
    assertThat(path).hasBinaryContent(wasRenamed ? NEW : OLD);
    assertThat(fetcher.fetch()).isEqualTo(!wasRenamed);
    assertThat(path).hasBinaryContent(NEW);
    assertThat(names(folder)).containsExactlyInAnyOrder("f", ".f.fetched");
  }

  /** Fetches, and waits to be killed before a step. */
  static final class Killed {
    public static void main(String[] arguments) throws IOException {
      var disk =
          new WatchedDisk(
              operation -> {
                if (operation.equals(arguments[2])) {
                  System.out.println("waiting");
                  System.in.read();
                }
              });
      fetcher(URI.create(arguments[0]), Path.of(arguments[1]))
          .with(next -> next.disk = disk)
          .fetch();
    }
  }

  @Test
  @Tag("slow")
  @Tag("once")
  void aKillAtEachStepLeavesAWholeFileAndTheNextFetchMendsIt() throws IOException {
    for (String step : List.of("create", "write", "force", "rename", "force rename")) {
      server.answer(file(NEW));
      try (Child child = Child.start(Killed.class, server.url("/list"), path, step)) {
        assertThat(child.readLine()).isEqualTo("waiting");
      }
      assertMended(step.equals("force rename"));
      takes(OLD);
    }
  }

  @Test
  void repeatingTriesAgainAfterAFailureAndHonoursRetryAfter() {
    var replies =
        List.<FaultyServer.Reply>of(
            exchange -> exchange.head(500),
            file(NEW),
            file(NEW),
            exchange -> exchange.head(429, "Retry-After: 7200"));
    server.answer(exchange -> replies.get(server.requests.size() - 1).send(exchange));
    List<Object> heard = new ArrayList<>();
    var listener =
        new Fetcher.Listener() {
          @Override
          public void failed(IOException cause, Duration pause) {
            heard.add(pause.toHours());
            if (heard.size() > 1) {
              Thread.currentThread().interrupt();
            }
          }

          @Override
          public void fetched(boolean isNew) {
            heard.add(isNew);
          }
        };
    assertThatThrownBy(() -> fetcher.fetchEvery(Duration.ofMillis(1), listener))
        .isInstanceOf(InterruptedException.class);
    assertThat(heard).containsExactly(0L, true, false, 2L);
  }

  @Test
  void anInterruptEndsADownload() throws Exception {
    var isStalled = new CountDownLatch(1);
    server.answer(
        exchange -> {
          exchange.head(200).write(NEW, 0, 1000);
          isStalled.countDown();
          exchange.stall();
        });
    List<IOException> failures = new ArrayList<>();
    var run =
        new FutureTask<>(
            () ->
                catchThrowable(
                    () ->
                        fetcher.fetchEvery(
                            Duration.ofHours(1), (cause, pause) -> failures.add(cause))));
    Thread thread = Thread.ofPlatform().start(run);
    isStalled.await();
    thread.interrupt();
    assertThat(run.get()).isInstanceOf(InterruptedException.class);
    assertThat(failures).isEmpty();
    assertThat(names(folder)).containsExactlyInAnyOrder("f", ".f.fetched");
  }
}
