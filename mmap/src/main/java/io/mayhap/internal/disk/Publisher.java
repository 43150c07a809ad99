package io.mayhap.internal.disk;

import static java.nio.file.attribute.PosixFilePermission.GROUP_READ;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_READ;
import static java.util.Objects.requireNonNull;

import io.mayhap.internal.container.FileHeader;
import io.mayhap.internal.container.Preamble;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Replaces a file so that its path holds the whole old one or the whole new one at every moment.
 */
public final class Publisher {
  /** Without write permission, {@code cp new old} fails instead of changing mapped bytes. */
  private static final Set<PosixFilePermission> READ_ONLY =
      Set.of(OWNER_READ, GROUP_READ, OTHERS_READ);

  private static final int MAX_LINKS = 40;

  /** A file of this length takes longer to write than a large folder takes to list. */
  private static final long LARGE_BYTES = 1 << 20;

  private final Disk disk;
  private final Path given;
  private final Path target;

  /** Fails now, rather than after a long build, if the path cannot or must not be written. */
  public Publisher(Path path, Disk disk) throws IOException {
    this.disk = disk;
    this.given = path;
    this.target = followLinks(path.toAbsolutePath());
    boolean inherits = checkReplaceable();
    TempNames.clearAbandonedIfQuick(folder());
    try (Draft trial = Draft.in(folder(), READ_ONLY, disk)) {
      if (inherits && Disk.isPosix(target)) {
        new ReadAccess(target).giveGroupTo(trial.path());
      } else if (inherits) {
        WindowsAcls.copy(target, trial.path());
      }
    } catch (IOException e) {
      throw TempNames.explain(given, "write the filter", e);
    }
  }

  public Path folder() {
    return requireNonNull(target.getParent());
  }

  /** Forces the file, renames it, and forces the rename. {@code bytes} is about its length. */
  public void publish(Content content, long bytes) throws IOException {
    var unused = publish(content, bytes, null, () -> true);
  }

  /** Tells the file that is at the path now from any that replaces it. */
  public List<Object> stamp() throws IOException {
    try {
      ByteBuffer upToId = upToId(given);
      BasicFileAttributes file = BusyFiles.attributesOf(given);
      return List.of(String.valueOf(file.fileKey()), file.lastModifiedTime(), upToId);
    } catch (NoSuchFileException e) {
      return List.of();
    }
  }

  /** The start of a regular file, which differs between filters whose content differs. */
  public static ByteBuffer upToId(Path file) throws IOException {
    try (InputStream in = BusyFiles.reading(file, () -> Files.newInputStream(file))) {
      return ByteBuffer.wrap(in.readNBytes((int) FileHeader.ID_COPY_OFFSET));
    }
  }

  /** Publishes only if the path still has this stamp, and returns whether it did. */
  public boolean publishOver(List<Object> stamp, Content content, long bytes) throws IOException {
    return publishOver(stamp, content, bytes, null);
  }

  /** The same, if a review of the written bytes also agrees. */
  public boolean publishOver(
      List<Object> stamp, Content content, long bytes, @Nullable Predicate<MemorySegment> review)
      throws IOException {
    return publish(content, bytes, review, () -> stamp().equals(stamp));
  }

  private boolean publish(
      Content content, long bytes, @Nullable Predicate<MemorySegment> review, Disk.Attempt check)
      throws IOException {
    if (bytes >= LARGE_BYTES) {
      TempNames.clearAbandoned(folder());
    }
    boolean inherits = checkReplaceable();
    String step = "write the filter";
    try (Draft draft = Draft.in(folder(), inherits ? ReadAccess.OWNER_ONLY : READ_ONLY, disk)) {
      if (inherits && Disk.isPosix(target)) {
        new ReadAccess(target).giveTo(draft, disk);
      } else if (inherits) {
        WindowsAcls.copy(target, draft.path());
      }
      content.writeTo(draft);
      if (review == null) {
        draft.force();
      } else if (!forceAndReview(draft, review)) {
        return false;
      }
      if (!disk.rename(draft.path(), target, check)) {
        return false;
      }
      step = "make the new file durable, though it is in place";
      draft.forceRename(folder());
      return true;
    } catch (IOException e) {
      throw TempNames.explain(given, step, e);
    }
  }

  /** Both at once, since the one waits for the disk and the other for the processor. */
  private static boolean forceAndReview(Draft draft, Predicate<MemorySegment> review)
      throws IOException {
    try (Arena arena = Arena.ofShared();
        ExecutorService flusher = Executors.newSingleThreadExecutor()) {
      MemorySegment written = draft.map(arena);
      Future<Draft> forced =
          flusher.submit(
              () -> {
                draft.force();
                return draft;
              });
      boolean agrees = review.test(written);
      forced.get();
      return agrees;
    } catch (ExecutionException e) {
      throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    }
  }

  /** Returns whether there is a filter at the path. A swapped argument must not destroy a list. */
  private boolean checkReplaceable() throws IOException {
    BasicFileAttributes old;
    try {
      old = BusyFiles.attributesOf(target);
    } catch (IOException absent) {
      // If more is wrong, the attempt to write there will say so.
      return false;
    }
    if (!old.isRegularFile()) {
      String kind = old.isDirectory() ? "a folder" : "not a regular file";
      throw new FileSystemException(given.toString(), null, "the output is " + kind);
    }
    byte[] start = upToId(target).array();
    if (start.length > 0 && !Preamble.hasMagic(start)) {
      throw new FileSystemException(
          given.toString(), null, "exists and is not a Mayhap filter, so it is not replaced");
    }
    return start.length > 0;
  }

  /** As a shell's redirection does, even where the link's target does not exist yet. */
  private Path followLinks(Path path) throws IOException {
    Path followed = path;
    for (int links = 0; Files.isSymbolicLink(followed); links++) {
      if (links == MAX_LINKS) {
        throw new FileSystemException(given.toString(), null, "too many symbolic links");
      }
      followed = followed.resolveSibling(Files.readSymbolicLink(followed));
    }
    return followed;
  }

  /** Writes a file's bytes. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }
}
