package io.mayhap;

import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.open.FileBytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Notices that a path has a new file, and decides whether that may take the old one's place. */
final class PathFollower<F> {
  private static final Stamp MISSING = new Stamp(Map.of());

  private final Path path;
  private final Kind<F> kind;
  private final Predicate<F> test;

  /** The file that serves, and the last one that was refused. */
  private Stamp serving = MISSING;

  private @Nullable Stamp refused;

  /** Whether the refusal may pass without a change of the file, as a lack of permission may. */
  private boolean retries;

  /** What differs between following filters and following stores. */
  interface Kind<F> {
    F open(Path path) throws IOException;

    /** Why a file cannot take over from those before it, or nothing if it can. */
    Optional<String> misfit(F file);

    /** Notes that a file is about to serve. */
    void accept(F file);

    FileBytes bytes(F file);
  }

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

  PathFollower(Path path, Kind<F> kind, Predicate<F> test) {
    this.kind = kind;
    this.path = path;
    this.test = test;
  }

  F openFirst() throws IOException {
    serving = stamp();
    return open();
  }

  /** The new file, or null if there is none or it is refused. */
  @Nullable F openIfNew(Consumer<Exception> onRefusal) {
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
      F file = open();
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

  void close(F file) {
    kind.bytes(file).close();
  }

  private F open() throws IOException {
    // A copy would read a pipe, and so could wait for ever.
    FileBytes.checkRegular(path);
    F file = kind.open(path);
    try {
      Optional<String> misfit = kind.misfit(file);
      if (misfit.isPresent()) {
        throw new Unsuitable(path, misfit.get());
      }
      if (!test.test(file)) {
        throw new Unsuitable(path, "the application's test turned down " + file);
      }
      if (!kind.bytes(file).segment().scope().isAlive()) {
        throw new Unsuitable(path, "the application's test closed " + file);
      }
      kind.accept(file);
      return file;
    } catch (Throwable e) {
      close(file);
      throw e;
    }
  }

  private Stamp stamp() throws IOException {
    boolean isUnix = path.getFileSystem().supportedFileAttributeViews().contains("unix");
    return new Stamp(
        Files.readAttributes(
            path, (isUnix ? "unix:ctime," : "") + "fileKey,lastModifiedTime,size"));
  }
}
