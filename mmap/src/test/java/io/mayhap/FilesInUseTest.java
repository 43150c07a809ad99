package io.mayhap;

import static io.mayhap.testing.Filters.assertFindsAll;
import static io.mayhap.testing.Filters.bytes;
import static io.mayhap.testing.Filters.names;
import static io.mayhap.testing.Filters.publish;
import static io.mayhap.testing.Filters.random;
import static io.mayhap.testing.Filters.u64;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.mayhap.internal.build.Budget;
import io.mayhap.internal.disk.Disk;
import io.mayhap.options.Family;
import io.mayhap.testing.Child;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What every system must do, and Windows does only with help. */
@Tag("windows")
class FilesInUseTest {
  private static final FilterOptions EXACT = u64(Family.SLIDE).withBits(32);
  private static final long[] FIRST = random(1000, 1);
  private static final long[] SECOND = random(1000, 2);
  private static final Budget SMALL = new Budget(64 << 10, 1);
  private static final Duration NEVER = Duration.ofDays(1);

  @TempDir Path folder;
  private Path path;

  @BeforeEach
  void publishTheFirstFile() throws IOException {
    path = publish(folder.resolve("f"), EXACT, FIRST);
  }

  private void publishSecond(Disk disk) throws IOException {
    try (FilterBuilder build = FilterBuilder.to(path, EXACT, SMALL, disk)) {
      build.addAll(SECOND);
      build.finish();
    }
  }

  private void assertOnlyFileHolds(long[] keys) throws IOException {
    assertThat(names(folder)).containsExactly("f");
    assertThat(path).hasBinaryContent(bytes(EXACT, keys));
  }

  @Test
  @EnabledOnOs(OS.WINDOWS)
  @SuppressWarnings("try") // The reader closes early.
  void aRenameIsTriedAgainUntilAReaderHasLetGo() throws IOException {
    var tries = new AtomicInteger();
    try (InputStream reader = Files.newInputStream(path)) {
      publishSecond(
          new Disk() {
            @Override
            public boolean rename(Path from, Path to, Attempt check) throws IOException {
              return super.rename(
                  from,
                  to,
                  () -> {
                    if (tries.incrementAndGet() == 3) {
                      reader.close();
                    }
                    return check.succeeds();
                  });
            }
          });
    }
    assertThat(tries).hasValueGreaterThanOrEqualTo(3);
    assertOnlyFileHolds(SECOND);
  }

  @Test
  @EnabledOnOs(OS.WINDOWS)
  void aFileThatStaysMappedIsKeptAndTheErrorSaysWhy() throws IOException {
    try (FilterFile mapped = FilterFile.open(path)) {
      assertThatIOException()
          .isThrownBy(() -> publishSecond(new Disk()))
          .withMessageContainingAll(path.toString(), "a program has it open", "FilterFile.load");
      assertFindsAll(mapped, FIRST);
    }
    assertOnlyFileHolds(FIRST);
  }

  @Test
  void aReadOnlyFileIsReplaced() throws IOException {
    assertThat(path.toFile().setReadOnly()).isTrue();
    publishSecond(new Disk());
    assertOnlyFileHolds(SECOND);
  }

  @Test
  void noByteOfANewFileIsLockedOnceItHasItsName() throws IOException {
    var looks = new AtomicInteger();
    publishSecond(
        new WatchedDisk(
            operation -> {
              if (operation.equals("force rename")) {
                try (FileChannel reader = FileChannel.open(path)) {
                  assertThat(reader.tryLock(0, reader.size(), true)).isNotNull();
                }
                looks.incrementAndGet();
              }
            }));
    assertThat(looks).hasValue(1);
  }

  @Test
  void aFollowerNoticesAFileOfTheSameSizeAndDate() throws IOException {
    FileTime date = FileTime.fromMillis(0);
    Path next = publish(folder.resolve("next"), EXACT.withLabel("day", "2"), FIRST);
    publish(path, EXACT.withLabel("day", "1"), FIRST);
    assertThat(next).hasSize(Files.size(path));
    Files.setLastModifiedTime(path, date);
    try (var filter = ReloadingFilter.follow(path, cause -> {}, NEVER, file -> true)) {
      assertThat(filter.reload()).isFalse();
      Files.move(Files.setLastModifiedTime(next, date), path, ATOMIC_MOVE);
      assertThat(filter.reload()).isTrue();
      assertThat(filter.info().labels()).containsEntry("day", "2");
    }
  }

  @Test
  void followersAndOtherProcessesUpdatesNeverFailEachOther() throws Exception {
    List<Exception> refusals = new CopyOnWriteArrayList<>();
    Duration often = Duration.ofMillis(50);
    try (var one = ReloadingFilter.follow(path, refusals::add, often, file -> true);
        var other = ReloadingFilter.follow(path, refusals::add, often, file -> true);
        Child first = Child.start(UpdateTest.Adds.class, path, "1");
        Child second = Child.start(UpdateTest.Adds.class, path, "2")) {
      assertThat(List.of(first.finish(), second.finish())).allMatch(said -> said.endsWith("done"));
      for (ReloadingFilter follower : List.of(one, other)) {
        follower.reload();
        assertFindsAll(follower, FIRST);
        assertThat(follower.info().addedKeys()).isEqualTo(2 * UpdateTest.Adds.KEYS);
      }
    }
    assertThat(refusals).isEmpty();
    assertThat(names(folder)).containsExactly("f");
  }

  private static AclFileAttributeView aclOf(Path file) {
    return Files.getFileAttributeView(file, AclFileAttributeView.class);
  }

  private static List<String> readers(Path file) throws IOException {
    return aclOf(file).getAcl().stream().map(entry -> entry.principal().getName()).toList();
  }

  @Test
  @EnabledOnOs(OS.WINDOWS)
  void aRebuiltFileIsAsPrivateAsTheOldOne() throws IOException {
    List<AclEntry> usual = aclOf(path).getAcl();
    String owner = aclOf(path).getOwner().getName();
    aclOf(path)
        .setAcl(usual.stream().filter(entry -> entry.principal().getName().equals(owner)).toList());
    List<String> few = readers(path);
    assertThat(few).hasSizeLessThan(usual.size());
    publishSecond(new Disk());
    assertThat(readers(path)).isEqualTo(few);
  }

  @Test
  @EnabledOnOs(OS.WINDOWS)
  void temporaryDataIsPrivateAndThenGone(@TempDir Path temp) throws IOException {
    try (var build = FilterBuilder.to(path, EXACT.withTempDir(temp), SMALL, new Disk())) {
      build.addAll(random(30_000, 1));
      Path spill = temp.resolve(names(temp).getFirst());
      // Wine lets the system read every file.
      assertThat(readers(spill))
          .isSubsetOf(aclOf(spill).getOwner().getName(), "NT AUTHORITY\\SYSTEM");
    }
    assertThat(names(temp)).isEmpty();
  }
}
