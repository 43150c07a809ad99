package io.mayhap.cli;

import io.mayhap.Progress;
import io.mayhap.lists.results.ListProgress;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Locale;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** One line on a terminal, which follows a build and is wiped when it ends. */
final class ProgressBar implements ListProgress, Progress, AutoCloseable {
  private static final Duration INTERVAL = Duration.ofMillis(200);
  private static final int WIDTH = 20;
  private static final String WIPE = "\033[K";

  /** With wrapping off meanwhile, so that a narrow terminal does not scroll. */
  private static final String REDRAW = "\033[?7l\r%s" + WIPE + "\033[?7h";

  private final PrintStream terminal;
  private final Thread onExit = new Thread(this::wipe);

  private boolean shown;
  private long startNanos = System.nanoTime();
  private @Nullable Phase phase;
  private double share;
  private long bytesRead;
  private OptionalLong totalBytes = OptionalLong.empty();
  private long keys;

  ProgressBar(PrintStream terminal) {
    this.terminal = terminal;
  }

  synchronized void show() {
    shown = true;
    Runtime.getRuntime().addShutdownHook(onExit);
    Thread.ofPlatform().daemon().name("progress").start(this::keepDrawing);
  }

  @Override
  public synchronized void update(long bytes, OptionalLong total, long keysRead) {
    bytesRead = bytes;
    totalBytes = total;
    keys = keysRead;
  }

  @Override
  public synchronized void update(Phase next, long done, long total) {
    double nextShare = total == 0 ? 0 : (double) done / total;
    if (next != phase || nextShare < share) {
      startNanos = System.nanoTime();
    }
    if (next != phase && next == Phase.EXCEPTING) {
      update(0, OptionalLong.empty(), 0);
    }
    phase = next;
    share = nextShare;
  }

  @Override
  public void close() {
    if (wipe()) {
      try {
        Runtime.getRuntime().removeShutdownHook(onExit);
      } catch (IllegalStateException ignored) {
        // Ctrl-C came at this very moment, and the hook has nothing left to do.
      }
    }
  }

  private synchronized boolean wipe() {
    boolean wasShown = shown;
    if (wasShown) {
      terminal.print("\r" + WIPE);
      shown = false;
    }
    return wasShown;
  }

  private void keepDrawing() {
    try {
      do {
        Thread.sleep(INTERVAL);
      } while (draw());
    } catch (InterruptedException ignored) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized boolean draw() {
    if (shown) {
      terminal.print(REDRAW.formatted(line((System.nanoTime() - startNanos) / 1e9)));
    }
    return shown;
  }

  private String line(double seconds) {
    String name = phase == null ? "reading" : phase.name().toLowerCase(Locale.ROOT);
    // Only the reader of the exceptions knows how far they have come.
    if (phase != null && phase != Phase.EXCEPTING) {
      return share == 0 ? name : bar(name, share, seconds, speed(share * keys, seconds));
    }
    String progress = millions((double) keys) + " keys  " + speed((double) keys, seconds);
    return totalBytes.orElse(0) == 0 || bytesRead == 0
        ? name + " " + Words.size(bytesRead) + "  " + progress
        : bar(name, (double) bytesRead / totalBytes.orElseThrow(), seconds, progress);
  }

  static String bar(String name, double share, double seconds, String details) {
    double done = Math.min(share, 1);
    int filled = (int) (done * WIDTH);
    long left = Math.round(seconds * (1 - done) / done);
    return String.format(
        Locale.ROOT,
        "%s [%s%s] %3d%%  %s  %d:%02d left",
        name,
        "#".repeat(filled),
        "-".repeat(WIDTH - filled),
        (int) (100 * done),
        details,
        left / 60,
        left % 60);
  }

  private static String speed(double keys, double seconds) {
    return millions(keys / seconds) + " keys/s";
  }

  private static String millions(double value) {
    return value < 100_000 ? Words.decimal(value, 0) : Words.decimal(value / 1e6, 1) + "M";
  }
}
