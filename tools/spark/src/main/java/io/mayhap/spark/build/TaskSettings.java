package io.mayhap.spark.build;

import io.mayhap.FilterOptions;
import io.mayhap.internal.stages.BuildStages;
import io.mayhap.internal.stages.StageTask;
import io.mayhap.spark.files.FileSystems;
import java.io.Serializable;
import java.nio.file.Path;
import org.apache.spark.SparkEnv;
import org.jspecify.annotations.Nullable;

/** What tasks need of the options, in a form that can be sent. */
record TaskSettings(BuildStages stages, @Nullable Long memory, @Nullable String tempDir)
    implements Serializable {
  /** Spark does not count this memory, so all of an executor's tasks take only a quarter. */
  private static final int HEAP_SHARES = 4;

  static TaskSettings of(BuildStages stages, FilterOptions options) {
    return new TaskSettings(
        stages,
        options.memory().stream().boxed().findAny().orElse(null),
        options.tempDir().map(Path::toString).orElse(null));
  }

  /** A task's memory, which overflows to the executor's disk. */
  StageTask openTask() {
    Runtime runtime = Runtime.getRuntime();
    int tasks = SparkEnv.get().conf().getInt("spark.executor.cores", runtime.availableProcessors());
    long bytes = memory == null ? runtime.maxMemory() / HEAP_SHARES / tasks : memory;
    return new StageTask(bytes, tempDir == null ? FileSystems.scratchFolder() : Path.of(tempDir));
  }
}
