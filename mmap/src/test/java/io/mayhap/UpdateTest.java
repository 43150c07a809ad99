package io.mayhap;

import static io.mayhap.testing.Filters.assertFindsAll;
import static io.mayhap.testing.Filters.assertRate;
import static io.mayhap.testing.Filters.countInBatch;
import static io.mayhap.testing.Filters.locate;
import static io.mayhap.testing.Filters.names;
import static io.mayhap.testing.Filters.random;
import static io.mayhap.testing.Updates.build;
import static io.mayhap.testing.Updates.passing;
import static io.mayhap.testing.Updates.update;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.internal.build.Budget;
import io.mayhap.internal.disk.Disk;
import io.mayhap.options.Digest;
import io.mayhap.options.KeyType;
import io.mayhap.testing.Child;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Tag("windows")
class UpdateTest {
  private static final FilterOptions TEXT = FilterOptions.of(KeyType.TEXT).withBits(32);
  private static final List<String> FRUIT = List.of("apple", "pear", "plum", "quince");
  private static final Budget SMALL = new Budget(256 << 10, 1);

  @TempDir Path folder;
  private Path path;
  private byte[] original;

  @BeforeEach
  void publishApplesAndPears() throws IOException {
    path = folder.resolve("f");
    build(path, TEXT, FRUIT.subList(0, 2), List.of());
    original = Files.readAllBytes(path);
  }

  private void assertUnchanged() throws IOException {
    assertThat(path).hasBinaryContent(original);
    assertThat(names(folder)).containsExactly("f");
  }

  @Test
  void keysThatCameAndWentLeaveNoTrace() throws IOException {
    FilterInfo info = update(path, List.of("plum", "apple"), List.of("pear", "quince"));
    assertThat(List.of(info.keys(), info.addedKeys(), info.exceptedKeys()))
        .containsExactly(2L, 1L, 1L);
    assertThat(passing(path, FRUIT)).containsExactly("apple", "plum");
    assertThat(Files.readString(path, ISO_8859_1)).contains("pear").doesNotContain("plum");
    update(path, List.of("pear"), List.of("plum"));
    assertUnchanged();
  }

  @Test
  void theSameKeyInBothListsIsRefusedHoweverItIsSpelled() throws IOException {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> update(path, List.of("caf\u00e9"), List.of(" cafe\u0301")))
        .withMessageContaining("'caf\u00e9' is both added and removed");
    assertUnchanged();
  }

  @Test
  void anUpdateThatLostKeysOrWasNotFinishedWritesNothing() throws IOException {
    try (FilterUpdate update = FilterUpdate.of(path)) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> update.additions().addAll(List.of("plum", "\0")));
      assertThatIOException().isThrownBy(update::finish).withMessageContaining("keys were lost");
      assertThatIllegalStateException().isThrownBy(() -> update.additions().add("plum"));
    }
    try (FilterUpdate update = FilterUpdate.of(path)) {
      update.additions().add("plum");
    }
    assertUnchanged();
  }

  @Test
  void anExceptListThatFailsEndsTheBuild() throws IOException {
    try (FilterBuilder builder = FilterBuilder.to(path, TEXT)) {
      builder.except(
          keys -> {
            throw new IOException("the list is cut");
          });
      assertThatIOException().isThrownBy(builder::finish).withMessage("the list is cut");
    }
    try (FilterBuilder builder = FilterBuilder.to(path, TEXT)) {
      builder.except(keys -> keys.abandon(new IOException("the list is cut")));
      assertThatIOException().isThrownBy(builder::finish).withMessageContaining("the list is cut");
    }
    assertUnchanged();
  }

  @Test
  void aBuildThatIsPublishedJustBeforeTheRenameIsKept() throws IOException {
    Disk disk =
        new WatchedDisk(
            operation -> {
              if (operation.equals("rename")) {
                build(path, TEXT, List.of("quince"), List.of());
              }
            });
    try (FilterUpdate update = new FilterUpdate(path, path, SMALL, disk)) {
      update.additions().add("plum");
      assertThatExceptionOfType(ReplacedMeanwhileException.class).isThrownBy(update::finish);
    }
    assertThat(passing(path, FRUIT)).containsExactly("quince");
    assertThat(names(folder)).containsExactly("f");
  }

  @Test
  void rivalProcessesLoseNoUpdate() throws Exception {
    try (Child first = Child.start(Adds.class, path, "a");
        Child second = Child.start(Adds.class, path, "b")) {
      assertThat(List.of(first.readLine(), second.readLine())).containsOnly("ready");
      CompletableFuture<Void> thread = CompletableFuture.runAsync(() -> Adds.add(path, "c"));
      Adds.add(path, "d");
      thread.join();
      assertThat(List.of(first.readLine(), second.readLine())).containsOnly("done");
    }
    assertThat(FilterFile.readInfo(path).addedKeys()).isEqualTo(4 * Adds.KEYS);
    assertThat(names(folder)).containsExactly("f");
  }

  @Test
  void noRenameComesBetweenAnothersCheckAndItsRename() throws Exception {
    Path mine = Files.write(folder.resolve("mine"), original);
    List<Child> rivals = new ArrayList<>();
    var wasUnchanged = new AtomicBoolean();
    boolean renamed =
        new Disk()
            .rename(
                mine,
                path,
                () -> {
                  if (!rivals.isEmpty()) {
                    // Windows denied the first try, since the rival still had the file open.
                    return false;
                  }
                  rivals.add(Child.start(Adds.class, path, "a"));
                  assertThat(rivals.getFirst().readLine()).isEqualTo("ready");
                  while (names(folder).stream().noneMatch(name -> name.endsWith(".tmp"))) {
                    Thread.onSpinWait();
                  }
                  // Too short a wait could only hide a fault.
                  LockSupport.parkNanos(Duration.ofMillis(300).toNanos());
                  wasUnchanged.set(Arrays.equals(Files.readAllBytes(path), original));
                  return wasUnchanged.get();
                });
    try (Child rival = rivals.getFirst()) {
      assertThat(wasUnchanged).isTrue();
      assertThat(renamed || OS.WINDOWS.isCurrentOs()).isTrue();
      assertThat(rival.readLine()).isEqualTo("done");
    }
  }

  @Test
  void whicheverOperationFailsThePathHoldsAWholeFile() throws IOException {
    List<String> keys = IntStream.range(0, 5000).mapToObj(i -> "key " + i).toList();
    for (int failing = 1; ; failing++) {
      AtomicInteger left = new AtomicInteger(failing);
      Disk disk =
          new WatchedDisk(
              operation -> {
                if (!operation.equals("force rename") && left.decrementAndGet() == 0) {
                  throw new IOException("No space left on device");
                }
              });
      try (FilterUpdate update = new FilterUpdate(path, path, SMALL, disk)) {
        update.additions().addAll(keys);
        update.finish();
        assertThat(left).as("a failure was swallowed").hasPositiveValue();
        break;
      } catch (IOException | UncheckedIOException e) {
        assertThat(e).hasMessageContaining("No space left on device");
        assertUnchanged();
      }
      failing += failing / 10;
    }
    assertThat(passing(path, keys)).isEqualTo(keys);
  }

  @Test
  void aUniverseOfExceptionsMakesTheFilterExactWithTheSameBytesInAnyMemory() throws IOException {
    FilterOptions options = FilterOptions.of(KeyType.U64).withBits(1);
    List<byte[]> files = new ArrayList<>();
    for (Budget budget : List.of(SMALL, new Budget(Budget.MIN_BYTES, 2))) {
      try (FilterBuilder builder = FilterBuilder.to(path, options, budget, new Disk())) {
        builder.addAll(LongStream.range(0, 100_000).filter(key -> key % 10 == 0));
        builder.except(
            keys ->
                keys.addAll(LongStream.range(0, 100_000).parallel().filter(key -> key % 10 != 0)));
        assertThat(builder.finish().exceptedKeys()).isBetween(44_000L, 46_000L);
      }
      files.add(Files.readAllBytes(path));
    }
    assertThat(files.getLast()).isEqualTo(files.getFirst());
    try (FilterFile filter = FilterFile.open(path)) {
      long[] all = LongStream.range(0, 100_000).toArray();
      assertThat(Arrays.stream(all).filter(key -> filter.mayContain(key) != (key % 10 == 0)))
          .isEmpty();
      assertThat(countInBatch(filter, all)).isEqualTo(10_000);
      assertRate(filter, 100_000);
    }
  }

  @Test
  void aLargeFilterIsAskedInATemporaryFile() throws IOException {
    long[] keys = random(300_000, 1);
    try (FilterBuilder builder =
        FilterBuilder.to(path, FilterOptions.of(KeyType.U64).withBits(32))) {
      builder.addAll(keys);
      builder.except(sink -> sink.add(keys[0]));
      builder.finish();
    }
    try (FilterFile filter = FilterFile.open(path)) {
      assertThat(filter.mayContain(keys[0])).isFalse();
      assertFindsAll(filter, Arrays.copyOfRange(keys, 1, keys.length));
    }
    assertThat(names(folder)).containsExactly("f");
  }

  @Test
  void damageIsNeverGivenNewChecksums() throws IOException {
    int at = (int) locate(original, "second").offset();
    byte[] damaged = original.clone();
    damaged[at] ^= 1;
    Path copy = Files.write(folder.resolve("copy"), original);
    try (FilterUpdate update = FilterUpdate.of(copy, path);
        FileChannel inPlace = FileChannel.open(copy, WRITE)) {
      inPlace.write(ByteBuffer.wrap(damaged));
      assertThatExceptionOfType(DamagedFilterException.class).isThrownBy(update::finish);
    }
    assertThatExceptionOfType(DamagedFilterException.class).isThrownBy(() -> FilterUpdate.of(copy));
    assertThat(path).hasBinaryContent(original);
  }

  @Test
  void everyFormOfAKeyMeetsItsOverride() throws IOException {
    UUID added = new UUID(1, 2);
    UUID removed = new UUID(3, 4);
    byte[] raw = ByteBuffer.allocate(16).putLong(3).putLong(4).array();
    build(path, FilterOptions.of(KeyType.HEX).withBits(32), List.of(removed.toString()), List.of());
    try (FilterUpdate update = FilterUpdate.of(path)) {
      update.additions().add(added);
      update.removals().add(MemorySegment.ofArray(raw));
      update.finish();
    }
    try (FilterFile filter = FilterFile.open(path)) {
      boolean[] answers = {true, false};
      filter.mayContain(
          new byte[][] {raw, ByteBuffer.allocate(16).putLong(1).putLong(2).array()}, answers);
      assertThat(answers).containsExactly(false, true);
      assertThat(filter.mayContain(added)).isTrue();
      assertThat(
              List.of(
                  filter.mayContain(removed),
                  filter.mayContain(raw),
                  filter.mayContain(MemorySegment.ofArray(raw))))
          .containsOnly(false);
    }
  }

  @Test
  void anExceptionOverrulesOneProbeOfAPassword() throws Exception {
    String digest = "5baa61e4c9b93f3f0682250b6cf8331b7ee68fd8";
    String ofDigest =
        HexFormat.of().formatHex(MessageDigest.getInstance("SHA-1").digest(digest.getBytes(UTF_8)));
    FilterOptions options = FilterOptions.of(KeyType.HEX).withDigest(Digest.SHA1).withBits(32);
    build(path, options, List.of(digest, ofDigest), List.of(digest));
    assertThat(passing(path, List.of("password", digest))).containsExactly(digest);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> update(path, List.of("password"), List.of()));
  }

  @Test
  void aByteOrderMarkDoesNotHideAnAddedKey() throws IOException {
    update(path, List.of("plum"), List.of());
    try (FilterFile filter = FilterFile.open(path)) {
      assertThatIllegalArgumentException().isThrownBy(() -> filter.mayContain("\ufeffplum"));
    }
  }

  @Test
  void aReloadingFilterPicksAnUpdateUp() throws IOException {
    try (ReloadingFilter filter =
        ReloadingFilter.follow(path, cause -> {}, Duration.ofDays(1), file -> true)) {
      update(path, List.of("plum"), List.of("pear"));
      assertThat(filter.reload()).isTrue();
      assertThat(FRUIT.stream().filter(filter::mayContain)).containsExactly("apple", "plum");
    }
  }

  /** Adds keys one update at a time, and repeats an update that another came between. */
  static final class Adds {
    static final int KEYS = 25;

    private Adds() {}

    public static void main(String[] arguments) {
      System.out.println("ready");
      add(Path.of(arguments[0]), arguments[1]);
      System.out.println("done");
    }

    static void add(Path path, String prefix) {
      for (int key = 0; key < KEYS; ) {
        try {
          update(path, List.of(prefix + key), List.of());
          key++;
        } catch (ReplacedMeanwhileException again) {
          // Nothing was written.
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    }
  }
}
