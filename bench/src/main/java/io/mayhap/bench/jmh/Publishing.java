package io.mayhap.bench.jmh;

import io.mayhap.bench.filters.Cache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** A benchmark that is timed one call at a time, and may publish a file on a real disk. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public abstract class Publishing extends Timed {
  Path output;

  @Setup
  public void nameOutput() throws IOException {
    output = Cache.folder().resolve("published-" + ProcessHandle.current().pid());
  }

  @TearDown
  public void deleteOutput() throws IOException {
    Files.deleteIfExists(output);
  }
}
