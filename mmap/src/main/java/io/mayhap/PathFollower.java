package io.mayhap;

import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.open.FileBytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Notices that a path has a new file, and decides whether that may take the old one's place. */
final class PathFollower {
  private static final Stamp MISSING = new Stamp(Map.of());

  private final Path path;
  private final boolean copies;
  private final Predicate<FilterFile> test;

  /** The file that serves, and the last one that was refused. */
  private Stamp serving = MISSING;

  private @Nullable Stamp refused;

  /** Whether the refusal may pass without a change of the file, as a lack of permission may. */
  private boolean retries;

  /**
   * What a new file's keys must be like. An empty hex file, with no length, does not replace it.
   */
  private @Nullable FilterInfo model;

  /**
   * A file's attributes. Only its ctime tells it from a copy with the same inode, size and date.
   */
  private record Stamp(Map<String, Object> attributes) {}

  /** The file is sound, but not wanted. */
  private static final class Unsuitable extends IOException {
    private static final long serialVersionUID = 1;

    Unsuitable(Path path, String problem) {
      super(path + ": " + problem);
    }
  }

  /** {@code copies} says whether each file is copied to private memory, and not mapped. */
  PathFollower(Path path, boolean copies, Predicate<FilterFile> test) {
    this.copies = copies;
    this.path = path;
    this.test = test;
  }

  FilterFile openFirst() throws IOException {
    serving = stamp();
    return open();
  }

  /** The new file, or null if there is none or it is refused. */
  @Nullable FilterFile openIfNew(Consumer<Exception> onRefusal) {
    // Taken before opening: a file that is replaced in between is then opened twice, not missed.
    Stamp stamp = MISSING;
    try {
      stamp = stamp();
      if (stamp.equals(serving)) {
        refused = null;
        return null;
      }
      if (stamp.equals(refused) && !retries) {
        return null;
      }
      FilterFile file = open();
      serving = stamp;
      refused = null;
      return file;
    } catch (Throwable e) {
      // The application's test can throw anything, declared or not.
      retries = !(e instanceof FilterFormatException || e instanceof Unsuitable);
      if (!stamp.equals(refused)) {
        refused = stamp;
        onRefusal.accept(e instanceof Exception cause ? cause : new ExecutionException(e));
      }
      return null;
    }
  }

  private FilterFile open() throws IOException {
    // A copy would read a pipe, and so could wait for ever.
    FileBytes.checkRegular(path);
    FilterFile file = copies ? FilterFile.load(path) : FilterFile.open(path);
    try {
      FilterInfo info = file.info();
      if (model != null && !takesSameKeys(model, info)) {
        throw new Unsuitable(path, "expected " + keysOf(model) + ", found " + keysOf(info));
      }
      if (!test.test(file)) {
        throw new Unsuitable(path, "the application's test turned down " + info);
      }
      if (!file.bytes().scope().isAlive()) {
        throw new Unsuitable(path, "the application's test closed " + info);
      }
      if (model == null || info.keyLength() > 0) {
        model = info;
      }
      return file;
    } catch (Throwable e) {
      file.close();
      throw e;
    }
  }

  private Stamp stamp() throws IOException {
    boolean isUnix = path.getFileSystem().supportedFileAttributeViews().contains("unix");
    return new Stamp(
        Files.readAttributes(
            path, (isUnix ? "unix:ctime," : "") + "fileKey,lastModifiedTime,size"));
  }

  /** An empty hex filter has no length yet, and suits any. */
  private static boolean takesSameKeys(FilterInfo a, FilterInfo b) {
    return a.keyType() == b.keyType()
        && a.ignoreCase() == b.ignoreCase()
        && a.digest().equals(b.digest())
        && (a.keyLength() == b.keyLength() || a.keyLength() == 0 || b.keyLength() == 0);
  }

  private static String keysOf(FilterInfo info) {
    return info.keyType()
        + " keys"
        + (info.ignoreCase() ? " that ignore case" : "")
        + (info.keyLength() > 0 ? " of " + info.keyLength() + " bytes" : "")
        + info.digest().map(digest -> " made by " + digest).orElse("");
  }
}
