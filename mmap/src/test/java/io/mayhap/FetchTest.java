package io.mayhap;

import static io.mayhap.testing.FaultyServer.file;
import static io.mayhap.testing.FaultyServer.redirect;
import static io.mayhap.testing.FaultyServer.tagOf;
import static io.mayhap.testing.Filters.names;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.options.KeyType;
import io.mayhap.testing.Filters;
import io.mayhap.testing.SshKeys;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Which files a fetch takes, and what it remembers of them. */
@Tag("windows")
class FetchTest extends FetchFixture {
  private static final String MONDAY = "Mon, 01 Jun 2026 00:00:00 GMT";
  private static final String TUESDAY = "Tue, 02 Jun 2026 00:00:00 GMT";

  private byte[] store(KeyType type, int... sizes) throws IOException {
    Path made = Files.createTempDirectory(elsewhere, "").resolve("store");
    try (StoreBuilder builder = StoreBuilder.to(made)) {
      for (int i = 0; i < sizes.length; i++) {
        var keys = LongStream.range(0, sizes[i]).mapToObj(Long::toString).toList();
        builder.add("m" + i, FilterOptions.of(type), sink -> sink.addAll(keys));
      }
      builder.finish();
    }
    return Files.readAllBytes(made);
  }

  private static Signer hoursAgo(SshKeys keys, int hours) {
    return keys.signer().withClock(Clock.offset(Clock.systemUTC(), Duration.ofHours(-hours)));
  }

  private static byte[] damaged(byte[] file) {
    byte[] copy = file.clone();
    copy[copy.length * 3 / 4] ^= 1;
    return copy;
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it needs a POSIX system")
  void itPublishesAsABuildDoesAndAFollowerSwitches() throws IOException {
    takes(OLD);
    Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("r--r-----"));
    try (var follower = ReloadingFilter.follow(path, cause -> {});
        var opened = FilterFile.open(path)) {
      takes(NEW);
      follower.reload();
      assertThat(follower.mayContain(2999)).isTrue();
      opened.verify();
    }
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
        .isEqualTo("r--r-----");
  }

  @Test
  void aPathThatHoldsSomethingElseIsLeftAloneAndNothingIsAsked() throws IOException {
    Files.writeString(path, "my list\n");
    refuses(NEW, "is not a Mayhap filter");
    assertThat(server.requests).isEmpty();
  }

  @Test
  void aFilterAndAStoreDoNotReplaceEachOther() throws IOException {
    takes(OLD);
    refuses(store(KeyType.U64, 2000), "expected a filter, found a store");
    Files.delete(path);
    takes(store(KeyType.U64, 2000));
    refuses(OLD, "expected a store, found a filter");
  }

  @Test
  void keyRulesThatFollowersWouldTurnDownAreRefused() throws IOException {
    overwrite(store(KeyType.U64, 5, 5));
    refuses(store(KeyType.TEXT, 5), "member 'm0'", "delete " + path);
    takes(store(KeyType.U64, 5, 5, 5));
    overwrite(OLD);
    Path text = elsewhere.resolve("text");
    try (var builder = FilterBuilder.to(text, FilterOptions.of(KeyType.TEXT))) {
      builder.add("a");
      builder.finish();
    }
    refuses(Files.readAllBytes(text), "expected u64", "found text");
  }

  @Test
  void aFileMayShrinkToATenthAndNoFurtherUnlessTheMinimumIsGiven() throws IOException {
    takes(OLD);
    assertThat(refuses(filter(199), "199", "a tenth of the 2000"))
        .hasCauseInstanceOf(TooFewKeysException.class);
    takes(filter(200));
    takes(filter(1));
    refuses(filter(0), "fewer than the 1 required");
    takes(OLD);
    fetcher = fetcher.withMinKeys(3001);
    refuses(NEW, "fewer than the 3001 required");
    fetcher = fetcher.withMinKeys(0);
    takes(filter(0));
  }

  @Test
  void removedKeysDoNotCountAndAStoresMembersCountTogether() throws IOException {
    takes(OLD);
    Path emptied =
        Filters.publish(elsewhere.resolve("e"), OPTIONS, LongStream.range(0, 2000).toArray());
    try (FilterUpdate update = FilterUpdate.of(emptied)) {
      update.removals().addAll(LongStream.range(0, 1900).toArray());
      update.finish();
    }
    refuses(Files.readAllBytes(emptied), "is 100, under a tenth");
    overwrite(store(KeyType.U64, 600, 600));
    refuses(store(KeyType.U64, 60, 59), "is 119, under a tenth of the 1200");
    takes(store(KeyType.U64, 120));
  }

  @Test
  void anUnchangedFileCostsOneConditionalRequestAlsoAfterARestart() throws IOException {
    takes(OLD);
    Object inode = Files.getAttribute(path, "fileKey");
    server.answer(file(OLD));
    assertThat(fetcher(server.url("/list"), path).fetch()).isFalse();
    assertThat(server.seen("if-none-match")).containsExactly(tagOf(OLD));
    assertThat(Files.getAttribute(path, "fileKey")).isEqualTo(inode);
  }

  @Test
  void theSameBytesAreNotPublishedAgain() throws IOException {
    overwrite(OLD);
    Object inode = Files.getAttribute(path, "fileKey");
    server.answer(file(OLD));
    assertThat(fetcher.fetch()).isFalse();
    assertThat(fetcher.fetch()).isFalse();
    assertThat(server.seen("if-none-match")).containsExactly("", tagOf(OLD));
    assertThat(Files.getAttribute(path, "fileKey")).isEqualTo(inode);
  }

  @Test
  void noValidatorIsKeptOfAFileThatWasRefused() throws IOException {
    takes(OLD);
    refuses(filter(10), "a tenth");
    fetcher = fetcher.withMinKeys(1);
    takes(filter(10));
    assertThat(server.seen("if-none-match")).containsExactly(tagOf(OLD));
  }

  @Test
  void aFileThatWasReplacedDamagedOrRemovedByHandIsFetchedAgain() throws IOException {
    byte[] large = filter(20_000);
    takes(large);
    for (byte[] other :
        new byte[][] {NEW, damaged(large), Arrays.copyOf(large, 500), new byte[0]}) {
      FileTime date = Files.getLastModifiedTime(path);
      overwrite(other);
      Files.setLastModifiedTime(path, date);
      takes(large);
    }
    Files.delete(path);
    takes(large);
  }

  @Test
  void aDamagedFileStillGuardsAgainstShrinking() throws IOException {
    overwrite(damaged(filter(20_000)));
    refuses(filter(10), "a tenth of the 20000");
  }

  @Test
  void aValidatorThatIsDamagedOrFromAnotherUrlIsNotSent() throws IOException {
    takes(OLD);
    Path saved = folder.resolve(".f.fetched");
    Files.writeString(saved, Files.readString(saved).replace(tagOf(OLD), tagOf(NEW)));
    takes(NEW);
    fetcher = fetcher(server.url("/list?v=2"), path);
    takes(OLD);
    assertThat(server.seen("if-none-match")).containsExactly("");
  }

  @Test
  void aValidatorGoesOnlyToWhereTheRedirectLedBefore() throws IOException {
    for (byte[] version : new byte[][] {OLD, NEW}) {
      server.answer(
          exchange -> {
            if (exchange.line().contains("/list")) {
              redirect("/v" + version.length + "?" + server.requests.size()).send(exchange);
            } else if (exchange.headers().containsKey("if-none-match")) {
              exchange.head(304);
            } else {
              exchange.head(200, "ETag: \"alike\"").write(version);
            }
          });
      assertThat(fetcher.fetch()).isTrue();
      assertThat(fetcher.fetch()).isFalse();
      assertThat(server.seen("if-none-match")).containsExactly("", "", "", "\"alike\"");
    }
  }

  @Test
  void aDateServesWhereThereIsNoTagAndAnEarlierOneIsAChange() throws IOException {
    server.answer(exchange -> exchange.head(200, "Last-Modified: " + TUESDAY).write(OLD));
    fetcher.fetch();
    server.answer(
        exchange -> {
          boolean isConditional = exchange.headers().containsKey("if-modified-since");
          exchange
              .head(isConditional ? 304 : 200, "Last-Modified: " + MONDAY)
              .write(isConditional ? new byte[0] : NEW);
        });
    assertThat(fetcher.fetch()).isTrue();
    assertThat(fetcher.fetch()).isFalse();
    assertThat(server.seen("if-modified-since")).containsExactly(TUESDAY, "", MONDAY);
  }

  @Test
  void noValidatorIsKeptOfAFileThatCouldStillChangeWithinItsSecond() throws IOException {
    server.answer(
        exchange ->
            exchange
                .head(200, "ETag: \"1\"", "Date: " + MONDAY, "Last-Modified: " + MONDAY)
                .write(OLD));
    fetcher.fetch();
    assertThat(names(folder)).containsExactly("f");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Wine has no ssh-keygen")
  void withTrustItTakesOnlyTheSignersFilesAndNeverAnOlderOne() throws IOException {
    SshKeys keys = SshKeys.create(elsewhere, "ours");
    byte[] strangers = signed(NEW, SshKeys.create(elsewhere, "theirs").signer());
    takes(strangers);
    fetcher = fetcher.withTrust(keys.trust());
    refuses(strangers, "another key");
    byte[] first = signed(filter(20_000), hoursAgo(keys, 2));
    takes(first);
    refuses(NEW, "not signed");
    refuses(signed(NEW, keys.signer().withName("other")), "signed as 'other'");
    refuses(signed(NEW, hoursAgo(keys, -2)), "ahead");
    byte[] older = signed(NEW, hoursAgo(keys, 3));
    refuses(older, "before the last file");
    overwrite(damaged(first));
    refuses(older, "before the last file");
    takes(signed(NEW, keys.signer()));
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Wine has no ssh-keygen")
  void anExpiredFileIsTakenOnlyIfThereIsNoneAndIsAlwaysAFailure() throws IOException {
    SshKeys keys = SshKeys.create(elsewhere, "ours");
    fetcher = fetcher.withTrust(keys.trust());
    byte[] expired = signed(filter(20_000), hoursAgo(keys, 5).withValidity(Duration.ofHours(1)));
    for (int time = 0; time < 2; time++) {
      server.answer(file(expired));
      assertThatThrownBy(fetcher::fetch).hasMessageContainingAll("was taken", "expired at");
      assertThat(path).hasBinaryContent(expired);
      refuses(expired, "is unchanged, and expired");
      assertThat(server.seen("if-none-match")).containsExactly(tagOf(expired));
      refuses(signed(NEW, hoursAgo(keys, 4).withValidity(Duration.ofHours(1))), "it expired");
      overwrite(damaged(expired));
    }
    takes(signed(NEW, keys.signer().withValidity(Duration.ofHours(1))));
  }

  @Test
  void aFollowerSwitchesAndADownloadKeepsNoBuilderWaiting() throws IOException {
    takes(OLD);
    try (var follower = ReloadingFilter.follow(path, cause -> {})) {
      var isFirst = new AtomicBoolean(true);
      server.answer(
          exchange -> {
            if (isFirst.getAndSet(false)) {
              Filters.publish(path, OPTIONS, new long[] {1});
            }
            file(NEW).send(exchange);
          });
      assertThat(fetcher.fetch()).isTrue();
      assertThat(server.requests).as("it began again after the build").hasSize(2);
      follower.reload();
      assertThat(follower.mayContain(2999)).isTrue();
    }
  }

  @Test
  void aSlowDownloadDoesNotReplaceWhatARivalPublishedMeanwhile() throws IOException {
    var isFirst = new AtomicBoolean(true);
    server.answer(
        exchange -> {
          if (isFirst.getAndSet(false)) {
            fetcher.fetch();
            file(OLD).send(exchange);
          } else {
            file(NEW).send(exchange);
          }
        });
    assertThat(fetcher.fetch()).isFalse();
    assertThat(path).hasBinaryContent(NEW);
    assertThat(server.seen("if-none-match")).containsExactly("", "", tagOf(NEW));
  }
}
