package io.mayhap;

import static io.mayhap.testing.Filters.bytes;
import static io.mayhap.testing.Filters.names;
import static io.mayhap.testing.Filters.publish;
import static io.mayhap.testing.Filters.random;
import static io.mayhap.testing.Filters.u64;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.mayhap.internal.build.Budget;
import io.mayhap.internal.disk.Disk;
import io.mayhap.options.Family;
import io.mayhap.testing.Child;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("windows")
class PublishingTest {
  private static final FilterOptions OPTIONS = u64(Family.LINE);
  private static final long[] OLD_KEYS = random(1000, 1);
  private static final long[] NEW_KEYS = random(17_000, 2);
  private static final byte[] OLD = bytes(OPTIONS, OLD_KEYS);
  private static final byte[] NEW = bytes(OPTIONS, NEW_KEYS);

  @TempDir Path folder;
  private Path path;

  @BeforeEach
  void publishTheOldFile() throws IOException {
    path = publish(folder.resolve("f"), OPTIONS, OLD_KEYS);
  }

  private static void buildNew(Path path, Disk disk) throws IOException {
    try (FilterBuilder build = FilterBuilder.to(path, OPTIONS, new Budget(64 << 10, 1), disk)) {
      build.addAll(NEW_KEYS);
      build.finish();
    }
  }

  private void assertOnlyFileIs(byte[] content) throws IOException {
    assertThat(names(folder)).containsExactly("f");
    assertThat(path).hasBinaryContent(content);
  }

  private static String permissions(Path file) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
  }

  @Test
  void whicheverOperationFailsThePathHoldsAWholeFileAndNothingIsLeft() throws IOException {
    List<String> operations = Collections.synchronizedList(new ArrayList<>());
    buildNew(path, new WatchedDisk(operations::add));
    assertThat(operations).contains("read").endsWith("write", "force", "rename", "force rename");
    publish(path, OPTIONS, OLD_KEYS);
    for (int failing = 1; failing <= operations.size(); failing++) {
      AtomicInteger left = new AtomicInteger(failing);
      Disk disk =
          new WatchedDisk(
              unused -> {
                if (left.decrementAndGet() == 0) {
                  throw new IOException("No space left on device");
                }
              });
      assertThat(catchThrowable(() -> buildNew(path, disk)))
          .as("operation %s", failing)
          .isInstanceOfAny(IOException.class, UncheckedIOException.class)
          .hasMessageContainingAll(folder.toString(), "No space left on device");
      assertOnlyFileIs(failing == operations.size() ? NEW : OLD);
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aFileSystemThatCannotForceAFolderIsNoFailure() throws IOException {
    buildNew(
        path,
        new Disk() {
          @Override
          public void forceRename(Path ignored, FileChannel renamed) throws IOException {
            // This folder's fsync gives EINVAL, as one on a CIFS share can.
            super.forceRename(Path.of("/proc"), renamed);
          }
        });
    assertOnlyFileIs(NEW);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it needs a POSIX system")
  void aRealLimitOnTheDiskIsAClearError() throws Exception {
    try (Child child =
        Child.after("ulimit -f 8", Child.command(List.of(), Builds.class, path, "once"))) {
      assertThat(child.readLine()).contains(path + ": cannot write the filter: File too large");
      child.process().waitFor();
    }
    assertOnlyFileIs(OLD);
  }

  @ParameterizedTest
  @ValueSource(strings = {"force", "rename"})
  void theNextBuildClearsWhatAKilledOneLeftButNotWhatARunningOneUses(String operation)
      throws Exception {
    try (Child child = Child.start(Builds.class, path, operation)) {
      assertThat(child.readLine()).isEqualTo("waiting");
      publish(path, OPTIONS, OLD_KEYS);
      // On Windows, the spilled keys have a name until the process ends.
      assertThat(names(folder)).hasSize(OS.WINDOWS.isCurrentOs() ? 3 : 2);
      child.kill();
    }
    assertThat(names(folder)).hasSize(2);
    assertThat(path).hasBinaryContent(OLD);
    publish(path, OPTIONS, OLD_KEYS);
    assertOnlyFileIs(OLD);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it needs a POSIX system")
  void inAFolderOfManyFilesOnlyALargeBuildLooksForWhatAKilledOneLeft() throws IOException {
    for (int i = 0; i < 1000; i++) {
      Files.createFile(folder.resolve("segment-%08d.mayhap".formatted(i)));
    }
    Path left = Files.createFile(folder.resolve(".mayhap-00000000-0000000000000000.tmp"));
    publish(path, OPTIONS, NEW_KEYS);
    assertThat(left).exists();
    publish(path, OPTIONS.withBits(32), random(300_000, 3));
    assertThat(left).doesNotExist();
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it needs a POSIX system")
  void aBuildThatIsToldToStopLeavesNothing() throws Exception {
    try (Child child = Child.start(Builds.class, path, "force")) {
      assertThat(child.readLine()).isEqualTo("waiting");
      child.process().toHandle().destroy();
      child.process().waitFor();
    }
    assertOnlyFileIs(OLD);
  }

  @Test
  void rivalBuildsKilledAtRandomMomentsNeverLeaveAPartialFile() throws Exception {
    SplittableRandom random = new SplittableRandom(9);
    for (int round = 0; round < 6; round++) {
      try (Child first = Child.start(Builds.class, path, "forever");
          Child second = Child.start(Builds.class, path, "forever")) {
        assertThat(List.of(first.readLine(), second.readLine())).containsOnly("published");
        for (int looks = random.nextInt(100); looks > 0; looks--) {
          assertThat(Files.readAllBytes(path)).isIn(OLD, NEW);
          Thread.sleep(1);
        }
        assertThat(first.process().isAlive() && second.process().isAlive()).isTrue();
      }
      assertThat(Files.readAllBytes(path)).isIn(OLD, NEW);
    }
    publish(path, OPTIONS, OLD_KEYS);
    assertOnlyFileIs(OLD);
  }

  @Test
  void aSecondBuildInThisProcessLeavesTheFirstsFileAndItsLockAlone() throws IOException {
    buildNew(
        path,
        new WatchedDisk(
            operation -> {
              if (operation.equals("force")) {
                publish(path, OPTIONS, OLD_KEYS);
                try (Child other = Child.start(Builds.class, path, "once")) {
                  assertThat(other.readLine()).isEqualTo("published");
                }
              }
            }));
    assertOnlyFileIs(NEW);
  }

  @Test
  void aBuildThatIsNotFinishedOrHasTooFewKeysPublishesNothing() throws IOException {
    try (FilterBuilder builder = FilterBuilder.to(path, OPTIONS)) {
      builder.addAll(NEW_KEYS);
    }
    assertThatIllegalStateException()
        .isThrownBy(() -> publish(path, OPTIONS.withMinKeys(3), new long[] {1, 2, 2}))
        .withMessageContaining("2 distinct keys, fewer than the 3");
    assertOnlyFileIs(OLD);
  }

  @Test
  void onlyAFilterOrAnEmptyFileIsReplaced() throws IOException {
    Path list = folder.resolve("list.txt");
    try (FilterBuilder late = FilterBuilder.to(list, OPTIONS)) {
      Files.writeString(list, "a\n");
      assertThatIOException().isThrownBy(late::finish).withMessageContaining("not a Mayhap filter");
    }
    assertThatIOException()
        .isThrownBy(() -> FilterBuilder.to(list, OPTIONS))
        .withMessageContaining("not a Mayhap filter");
    assertThat(list).hasContent("a");
    assertThatIOException()
        .isThrownBy(() -> FilterBuilder.to(folder, OPTIONS))
        .withMessageContaining("a folder");
    assertThatIOException()
        .isThrownBy(() -> FilterBuilder.to(folder.resolve("none/f"), OPTIONS))
        .withMessageContaining("no such folder");
    assertThat(publish(Files.createFile(folder.resolve("empty")), OPTIONS, NEW_KEYS))
        .hasBinaryContent(NEW);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it needs a POSIX system")
  void aLinkIsFollowedAndKept() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("f"));
    publish(link, OPTIONS, NEW_KEYS);
    assertThat(link).isSymbolicLink();
    assertThat(path).hasBinaryContent(NEW);
  }

  @ParameterizedTest
  @CsvSource({"022, r--r--r--", "027, r--r-----", "077, r--------"})
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it needs a POSIX system")
  void aNewFileIsReadOnlyAndFollowsTheUmask(String umask, String expected) throws Exception {
    Files.delete(path);
    try (Child child =
        Child.after("umask " + umask, Child.command(List.of(), Builds.class, path, "once"))) {
      child.finish();
    }
    assertThat(permissions(path)).isEqualTo(expected);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it needs a POSIX system")
  void aRebuiltFileIsAsPrivateAsTheOldOne() throws IOException {
    Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rw-r-----"));
    assertThat(permissions(publish(path, OPTIONS, NEW_KEYS))).isEqualTo("r--r-----");
  }

  /** Builds once, for ever, or until an operation, before which it waits. */
  static final class Builds {
    private Builds() {}

    public static void main(String[] arguments) throws IOException {
      Path path = Path.of(arguments[0]);
      String mode = arguments[1];
      if (mode.equals("once") || mode.equals("forever")) {
        publish(path, OPTIONS, NEW_KEYS);
        System.out.println("published");
        for (int i = 0; mode.equals("forever") && i < 100_000; i++) {
          publish(path, OPTIONS, i % 2 == 0 ? OLD_KEYS : NEW_KEYS);
        }
        return;
      }
      buildNew(
          path,
          new WatchedDisk(
              operation -> {
                if (operation.equals(mode)) {
                  System.out.println("waiting");
                  System.in.readAllBytes();
                }
              }));
    }
  }
}
