package io.mayhap.internal;

import io.mayhap.FilterInfo;
import io.mayhap.FilterOptions;
import io.mayhap.Progress;
import io.mayhap.internal.build.Assembly;
import io.mayhap.internal.build.Budget;
import io.mayhap.internal.build.Pipeline;
import io.mayhap.internal.build.Recipe;
import io.mayhap.internal.build.SpillPool;
import io.mayhap.internal.container.FilterHeader;
import io.mayhap.internal.disk.Disk;
import io.mayhap.internal.disk.Publisher;
import io.mayhap.internal.disk.SpillFile;
import io.mayhap.internal.keys.KeyEncoder;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;

/** One build, from 64-bit keys to its destination. Keys may come from any thread. */
@SuppressWarnings("exports") // The tools are given the same packages.
public final class Build implements Closeable {
  private final FilterOptions options;
  private final KeyEncoder encoder;
  private final Pipeline pipeline;
  private final Destination destination;

  /** Where a finished file goes. */
  public interface Destination {
    void take(Assembly file) throws IOException;
  }

  Build(Recipe recipe, SpillPool store, Destination destination) {
    this.options = recipe.options();
    this.encoder = KeyEncoder.forBuilding(recipe.keyRules());
    this.pipeline = new Pipeline(recipe, store);
    this.destination = destination;
  }

  public static Build to(Path path, FilterOptions options) throws IOException {
    return to(path, options, budget(options), new Disk());
  }

  static Build to(Path path, FilterOptions options, Budget budget, Disk disk) throws IOException {
    Recipe recipe = new Recipe(options);
    Publisher publisher = new Publisher(path, disk);
    SpillPool store = new SpillPool(budget, tempDir(options, publisher.folder(), disk), disk);
    return new Build(recipe, store, file -> publisher.publish(file::writeTo));
  }

  public static Build to(OutputStream out, FilterOptions options) throws IOException {
    return to(file -> write(file, out), options);
  }

  public static Build to(Destination destination, FilterOptions options) throws IOException {
    Recipe recipe = new Recipe(options);
    Disk disk = new Disk();
    Path folder = tempDir(options, Path.of(System.getProperty("java.io.tmpdir")), disk);
    return new Build(recipe, new SpillPool(budget(options), folder, disk), destination);
  }

  public FilterOptions options() {
    return options;
  }

  public KeyEncoder encoder() {
    return encoder;
  }

  public void addEncoded(long key) {
    try {
      pipeline.add(key);
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  public void addEncoded(long[] keys, int from, int to) {
    Objects.checkFromToIndex(from, to, keys.length);
    try {
      pipeline.add(keys, from, to);
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  /** Makes {@link #finish} fail, because keys were lost. */
  public void abandon(Throwable cause) {
    pipeline.abandon(cause);
  }

  /** Ends the build, whether it succeeds or not. */
  public synchronized FilterInfo finish(Progress progress) throws IOException {
    try (pipeline) {
      Assembly file = pipeline.solve(encoder::rules, progress);
      FilterHeader header = file.header();
      long bytes = file.fileBytes();
      progress.update(Progress.Phase.WRITING, 0, bytes);
      destination.take(file);
      progress.update(Progress.Phase.WRITING, bytes, bytes);
      return new FilterDescription(
          header, options.family(), encoder.rules(), bytes, options.labels());
    }
  }

  @Override
  public synchronized void close() throws IOException {
    pipeline.close();
  }

  private static void write(Assembly file, OutputStream out) throws IOException {
    file.writeTo(out);
    if (out instanceof PrintStream silent && silent.checkError()) {
      throw new IOException("cannot write the filter: the stream reports an error");
    }
  }

  private static Budget budget(FilterOptions options) {
    long heap = Runtime.getRuntime().maxMemory();
    long bytes = options.memory().orElseGet(Budget::defaultBytes);
    return new Budget(
        Math.min(bytes, heap - heap / 8), options.threads(), options.memory().isEmpty());
  }

  /** Tries the user's folder now, rather than hours later when it is first needed. */
  private static Path tempDir(FilterOptions options, Path standard, Disk disk) throws IOException {
    Path folder = options.tempDir().orElse(standard);
    if (options.tempDir().isPresent()) {
      new SpillFile(disk, folder).close();
    }
    return folder;
  }
}
