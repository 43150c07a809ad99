package io.mayhap.bench.system;

import io.mayhap.FilterFile;
import io.mayhap.bench.filters.Keys;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToLongFunction;

/** What a new JVM waits for and reads when the file is not in the page cache. */
public record ColdStart(double firstMillis, long firstBytes, double laterBytesPerQuery) {
  private static final int LATER_QUERIES = 100;

  /** Evicts the file, which must hold {@link Keys#members}, and measures in a new JVM. */
  public static ColdStart of(Path file, boolean lazily) throws IOException {
    return measureCold(file, ColdStart.class, ColdStart::firstBytes, lazily);
  }

  /** Evicts the file, and runs the main method of the result's class on it and one argument. */
  static <R extends Record> R measureCold(
      Path file, Class<R> type, ToLongFunction<R> bytesRead, Object argument) throws IOException {
    var evict = new ProcessBuilder("dd", "if=" + file, "iflag=nocache", "count=0", "status=none");
    if (evict.inheritIO().start().onExit().join().exitValue() != 0) {
      throw new IOException("dd could not evict " + file);
    }
    R result = Jvm.await(Jvm.start(List.of(), type, file, argument), type);
    if (bytesRead.applyAsLong(result) == 0) {
      throw new IOException(file + " was not cold: is it mapped, or on a disk in memory?");
    }
    return result;
  }

  /** Takes a file, and whether to open it lazily. */
  public static void main(String[] args) throws IOException {
    Path file = Path.of(args[0]);
    boolean lazily = Boolean.parseBoolean(args[1]);
    long before = Proc.bytesReadFromDisk();
    long start = System.nanoTime();
    try (var filter = lazily ? FilterFile.openLazily(file) : FilterFile.open(file)) {
      ask(filter, 0);
      double millis = (System.nanoTime() - start) / 1e6;
      long afterFirst = Proc.bytesReadFromDisk();
      for (int i = 1; i <= LATER_QUERIES; i++) {
        ask(filter, i);
      }
      double later = (double) (Proc.bytesReadFromDisk() - afterFirst) / LATER_QUERIES;
      Jvm.reply(new ColdStart(millis, afterFirst - before, later));
    }
  }

  private static void ask(FilterFile filter, int member) {
    if (!filter.mayContain(Keys.member(member))) {
      throw new IllegalStateException("member " + member + " is missing");
    }
  }
}
