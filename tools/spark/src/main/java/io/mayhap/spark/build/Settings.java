package io.mayhap.spark.build;

import io.mayhap.FilterOptions;
import io.mayhap.internal.build.Budget;
import io.mayhap.internal.build.Recipe;
import io.mayhap.internal.build.SpillPool;
import io.mayhap.internal.disk.Disk;
import io.mayhap.options.Digest;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import io.mayhap.spark.files.FileSystems;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.Map;
import org.apache.spark.SparkEnv;
import org.jspecify.annotations.Nullable;

/** The options that tasks need, in a form that can be sent. The driver settles the bits. */
record Settings(
    KeyType keyType,
    Family family,
    boolean ignoreCase,
    @Nullable Digest digest,
    int keyLength,
    long seed,
    Map<String, String> labels,
    @Nullable Double rate,
    @Nullable Long memory,
    @Nullable String tempDir)
    implements Serializable {

  /** Spark does not count this memory, so all of an executor's tasks take only a quarter. */
  private static final int HEAP_SHARES = 4;

  static Settings of(FilterOptions options) {
    return new Settings(
        options.keyType(),
        options.family(),
        options.ignoreCase(),
        options.digest().orElse(null),
        options.keyLength(),
        options.seed(),
        Map.copyOf(options.labels()),
        options.falsePositiveRate().stream().boxed().findAny().orElse(null),
        options.memory().stream().boxed().findAny().orElse(null),
        options.tempDir().map(Path::toString).orElse(null));
  }

  Recipe recipe() {
    FilterOptions options =
        FilterOptions.of(keyType)
            .withFamily(family)
            .withIgnoreCase(ignoreCase)
            .withKeyLength(keyLength)
            .withSeed(seed);
    options = digest == null ? options : options.withDigest(digest);
    options = rate == null ? options : options.withFalsePositiveRate(rate);
    for (var label : labels.entrySet()) {
      options = options.withLabel(label.getKey(), label.getValue());
    }
    return new Recipe(options);
  }

  /** A task's memory, which overflows to the executor's disk. A task has one thread. */
  SpillPool openStore() {
    Runtime runtime = Runtime.getRuntime();
    int tasks = SparkEnv.get().conf().getInt("spark.executor.cores", runtime.availableProcessors());
    long heap = runtime.maxMemory();
    long bytes = memory == null ? heap / HEAP_SHARES / tasks : Math.min(memory, heap - heap / 8);
    Path folder = tempDir == null ? FileSystems.scratchFolder() : Path.of(tempDir);
    return new SpillPool(new Budget(Math.max(Budget.MIN_BYTES, bytes), 1), folder, new Disk());
  }
}
