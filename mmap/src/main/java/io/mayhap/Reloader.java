package io.mayhap;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.container.Container;
import io.mayhap.internal.disk.BusyFiles;
import io.mayhap.internal.disk.Publisher;
import io.mayhap.internal.open.FileBytes;
import io.mayhap.internal.open.ParsedFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the latest good filter or store at a path open. Queries take no lock and make no check: a
 * file that must no longer answer is closed, and a query that finds it so asks for its {@link
 * #successor}.
 */
final class Reloader<F> {
  static final Duration DEFAULT_INTERVAL = Duration.ofSeconds(1);

  /** What differs between filters and stores. An instance belongs to one path. */
  interface Kind<F> {
    F open(Path path, boolean isCopy) throws IOException;

    ParsedFile parsed(F file);

    /** Why a file would misread the queries that the old one, which may be damaged, is given. */
    Optional<String> misfit(F old, F next);
  }

  private record Admitted<F>(F file, Instant modified, Optional<FileSignature> signature) {}

  private record State<F>(
      Admitted<F> serving,
      @Nullable IOException damage,
      long reloads,
      long refusals,
      @Nullable Exception refusal) {}

  /** The file is sound, but not wanted. */
  private static final class Unsuitable extends IOException {
    private static final long serialVersionUID = 1;

    Unsuitable(Path path, String problem) {
      super(path + ": " + problem);
    }
  }

  private final Path path;
  private final Kind<F> kind;
  private final boolean copies;
  private final Predicate<F> test;
  private final Duration interval;
  private final @Nullable Trust trust;
  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().name("mayhap-reload").daemon().factory());

  private volatile State<F> state;
  private volatile boolean isClosed;
  private Consumer<F> onSwitch = file -> {};
  private Consumer<F> onReload = file -> {};
  private Consumer<Exception> onRefusal = cause -> {};

  /** The stamp of the last look, which is empty if the path had no file. */
  private Map<String, Object> seen;

  /** When the last refusal may pass with no change of the file, as a lack of permission may. */
  private Instant retryAt = Instant.MAX;

  /** Opens the first file. */
  Reloader(
      Path path,
      Kind<F> kind,
      boolean copies,
      Predicate<F> test,
      Duration interval,
      @Nullable Trust trust)
      throws IOException {
    if (!interval.isPositive()) {
      throw new IllegalArgumentException("the interval must be positive, not " + interval);
    }
    this.path = path;
    this.kind = kind;
    this.copies = copies || BusyFiles.blockRenames(path);
    this.test = test;
    this.interval = interval;
    this.trust = trust;
    this.seen = stamp(path);
    this.state = new State<>(admit(null, seen), null, 0, 0, null);
  }

  /** Each new file goes to {@code onSwitch} before the old one is closed, and then to the next. */
  @SuppressWarnings("FutureReturnValueIgnored") // Closing ends the task, and it throws nothing.
  synchronized void start(
      Consumer<F> onSwitch, Consumer<F> onReload, Consumer<Exception> onRefusal) {
    this.onSwitch = onSwitch;
    this.onReload = onReload;
    this.onRefusal = onRefusal;
    long nanos = NANOSECONDS.convert(interval);
    timer.scheduleWithFixedDelay(this::poll, nanos, nanos, NANOSECONDS);
  }

  F latest() {
    return state.serving.file;
  }

  ReloadStatus status() {
    State<F> now = state;
    return new ReloadStatus(
        containerOf(now.serving.file).header().hexId(),
        now.serving.modified,
        now.serving.signature,
        trust != null,
        now.damage != null,
        now.reloads,
        now.refusals,
        Optional.ofNullable(now.refusal));
  }

  <T extends @Nullable Object> T read(Function<F, T> questions) {
    for (F file = latest(); ; ) {
      try {
        return questions.apply(file);
      } catch (IllegalStateException e) {
        file = successor(file, e);
      }
    }
  }

  /** The file to ask in place of one that failed. Throws if there is none. */
  F successor(F file, IllegalStateException failure) {
    State<F> now = state;
    if (!now.serving.file.equals(file)) {
      return now.serving.file;
    }
    throw now.damage == null || isClosed
        ? failure
        : new UncheckedIOException(
            path + ": the file was changed in place; replace it by a rename", now.damage);
  }

  /** Looks at the path, and returns whether a new file now serves. */
  synchronized boolean reload() {
    if (isClosed) {
      return false;
    }
    State<F> old = state;
    // Taken before opening: a file that is replaced in between is then opened twice, not missed.
    Map<String, Object> stamp = Map.of();
    Admitted<F> next;
    try {
      stamp = stamp(path);
      if (stamp.equals(seen) && Instant.now().isBefore(retryAt)) {
        return false;
      }
      next = admit(old.serving, stamp);
    } catch (Throwable e) {
      // The application's test can throw anything, declared or not.
      retryAt =
          e instanceof UntrustedFileException untrusted
              ? untrusted.retryAt
              : e instanceof FilterFormatException || e instanceof Unsuitable
                  ? Instant.MAX
                  : Instant.MIN;
      if (!stamp.equals(seen) && !isClosed) {
        seen = stamp;
        refuse(e instanceof Exception cause ? cause : new ExecutionException(e));
      }
      return false;
    }
    seen = stamp;
    retryAt = Instant.MAX;
    onSwitch.accept(next.file);
    state = new State<>(next, null, old.reloads + 1, old.refusals, null);
    kind.parsed(old.serving.file).file().close();
    onReload.accept(next.file);
    return true;
  }

  synchronized void close() {
    isClosed = true;
    timer.shutdown();
    kind.parsed(latest()).file().close();
  }

  /** Opens the file at the path, if it passes all that a file must pass. */
  private Admitted<F> admit(@Nullable Admitted<F> old, Map<String, Object> stamp)
      throws IOException {
    // A copy would read a pipe, and so could wait for ever.
    FileBytes.checkRegular(path);
    F file = kind.open(path, copies);
    try {
      // First, so that nothing else is asked of a file that is not trusted.
      Optional<FileSignature> signature = signatureOf(file, old);
      Optional<String> misfit = old == null ? Optional.empty() : kind.misfit(old.file, file);
      if (misfit.isPresent()) {
        throw new Unsuitable(path, misfit.get());
      }
      if (!test.test(file)) {
        throw new Unsuitable(path, "the application's test turned down " + file);
      }
      if (isClosed || !kind.parsed(file).file().segment().scope().isAlive()) {
        throw new Unsuitable(path, "the application's test closed " + file);
      }
      return new Admitted<>(file, dateIn(stamp), signature);
    } catch (Throwable e) {
      kind.parsed(file).file().close();
      throw e;
    }
  }

  private Optional<FileSignature> signatureOf(F file, @Nullable Admitted<F> old)
      throws IOException {
    if (trust == null) {
      return SignatureSection.claimOf(containerOf(file));
    }
    Trust next = old == null ? trust : trust.after(old.signature.orElseThrow());
    return Optional.of(next.check(containerOf(file)));
  }

  private Container containerOf(F file) {
    return kind.parsed(file).container();
  }

  /**
   * What was refused may be the mapped file itself. Its checksums tell that where an inode's number
   * cannot: some systems have none, and the file may have been changed and then moved away.
   */
  private void refuse(Exception cause) {
    State<F> old = state;
    IOException damage = old.damage == null ? damageOf(old.serving) : old.damage;
    Exception told =
        damage == null
            ? cause
            : new IOException(
                "the file that served was changed in place, so queries fail until a sound one is"
                    + " there: "
                    + cause.getMessage(),
                cause);
    state = new State<>(old.serving, damage, old.reloads, old.refusals + 1, told);
    if (damage != null) {
      kind.parsed(old.serving.file).file().close();
    }
    onRefusal.accept(told);
  }

  private @Nullable IOException damageOf(Admitted<F> old) {
    try {
      if (kind.parsed(old.file).file().canChange()) {
        kind.parsed(old.file).verify();
        if (trust != null) {
          // A forger can keep the id and mend the checksums.
          Trust.checkContent(containerOf(old.file), old.signature.orElseThrow());
        }
      }
      return null;
    } catch (IOException damage) {
      return damage;
    }
  }

  /** A file is told from another of its size and date by its ctime, or else by its id. */
  private static Map<String, Object> stamp(Path path) throws IOException {
    String basics = "fileKey,lastModifiedTime,size";
    if (path.getFileSystem().supportedFileAttributeViews().contains("unix")) {
      return Files.readAttributes(path, "unix:ctime," + basics);
    }
    var stamp = new HashMap<>(BusyFiles.reading(path, () -> Files.readAttributes(path, basics)));
    if (Files.isRegularFile(path)) {
      stamp.put("start", Publisher.upToId(path));
    }
    return stamp;
  }

  private static Instant dateIn(Map<String, Object> stamp) {
    return ((FileTime) requireNonNull(stamp.get("lastModifiedTime"))).toInstant();
  }

  private void poll() {
    try {
      reload();
    } catch (Throwable failure) {
      // A listener that throws must neither end the polling nor go unnoticed.
      Thread thread = Thread.currentThread();
      try {
        thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
      } catch (Throwable ignored) {
        // The JVM ignores what a handler throws, too.
      }
    }
  }
}
