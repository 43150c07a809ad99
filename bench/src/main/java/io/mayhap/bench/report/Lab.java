package io.mayhap.bench.report;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.mayhap.bench.filters.Contender;
import io.mayhap.bench.system.Java21;
import io.mayhap.bench.system.Space;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.util.ListStatistics;

/**
 * Gives one group its figures. Each is read from a JSON file in the group's folder, and measured
 * first if that is missing, so a run measures just what its tables show, and each thing once.
 */
record Lab(Effort effort, Path folder) {
  static final int MILLION = 1_000_000;
  static final int TEN_MILLION = 10_000_000;
  static final int HUNDRED_MILLION = 100_000_000;

  /** Queries that allocate run at a third of their speed until the heap has stopped growing. */
  private static final int ALLOCATING_WARM_UP = 6;

  private static final String CLASS_PATH = "java.class.path";

  interface Measurement<R> {
    R take() throws IOException;
  }

  boolean isFull() {
    return effort == Effort.FULL;
  }

  /** Returns nanoseconds a query, for each thread. */
  Figure nanos(Trial trial) throws IOException {
    return score(jmh(trial.fileName(), options(trial)));
  }

  /** Returns the same for other classes of the library, which must read today's files. */
  Figure nanosWithLibrary(Trial trial, Path classes) throws IOException {
    var options = options(trial);
    // JMH gives its forks this property as their class path, and has no option for another.
    String classPath = System.getProperty(CLASS_PATH);
    System.setProperty(CLASS_PATH, classes + File.pathSeparator + classPath);
    try {
      return score(jmh(trial.fileName() + "-" + classes.getFileName(), options));
    } finally {
      System.setProperty(CLASS_PATH, classPath);
    }
  }

  Figure nanos(Workload work) throws IOException {
    return score(jmh(work.fileName(), options(work)));
  }

  /** Returns the time of a call that is long enough to be timed by itself. */
  Figure millis(Workload work, int warmUps, int calls) throws IOException {
    var options = options(work).warmupIterations(0);
    if (effort != Effort.SMOKE) {
      options.warmupIterations(warmUps).measurementIterations(calls);
    }
    return score(jmh(work.fileName(), options));
  }

  Figure ratio(Trial trial, Trial other) throws IOException {
    return nanos(trial).over(nanos(other));
  }

  Figure buildMillis(Contender filter, int keys, int threads) throws IOException {
    var options =
        options("Builds.build")
            .param("filter", filter.name())
            .param("keys", String.valueOf(effort.scaled(keys)))
            .param("threads", String.valueOf(threads));
    if (keys > MILLION) {
      options.warmupIterations(1); // Grows the heap, which would cost the hungriest most.
    }
    options.measurementIterations(keys > TEN_MILLION ? 3 : keys > MILLION ? 8 : 15);
    String name = "Builds.build-%s-%d-%d".formatted(filter, keys, threads);
    return score(jmh(name, options));
  }

  Figure openNanos(int keys) throws IOException {
    var options = options("Opening.open").param("keys", String.valueOf(effort.scaled(keys)));
    return score(jmh("Opening.open", options));
  }

  Figure allocatedBytes(Trial trial) throws IOException {
    return allocatedBytes(trial.fileName(), options(trial));
  }

  Figure allocatedBytes(Workload work) throws IOException {
    return allocatedBytes(work.fileName() + "-gc", options(work));
  }

  private Figure allocatedBytes(String name, ChainedOptionsBuilder options) throws IOException {
    var result = jmh(name, options.addProfiler("gc"));
    return figure(result.getAsJsonObject("secondaryMetrics").getAsJsonObject("gc.alloc.rate.norm"));
  }

  Space space(Contender filter, int keys) throws IOException {
    return measured(filter + "-" + keys, Space.class, () -> Space.of(filter, effort.scaled(keys)));
  }

  /** Returns a measurement that is not JMH's. */
  <R extends Record> R measured(String name, Class<R> type, Measurement<R> measurement)
      throws IOException {
    Path file = json(type.getSimpleName() + "-" + name);
    if (Files.notExists(file)) {
      System.out.println(file);
      Files.writeString(file, new Gson().toJson(measurement.take()));
    }
    return new Gson().fromJson(Files.readString(file), type);
  }

  private ChainedOptionsBuilder options(Trial trial) throws IOException {
    int keys = effort.scaled(trial.keys());
    if (trial.benchmark().startsWith("Queries") && Files.notExists(json(trial.fileName()))) {
      trial.filter().adapter().prepare(keys);
    }
    var options =
        options(trial.benchmark())
            .param("filter", trial.filter().name())
            .param("keys", String.valueOf(keys))
            .param("present", String.valueOf(trial.present()))
            .threads(trial.threads());
    if (trial.java21()) {
      options.jvm(Java21.find().launcher().toString());
    }
    if (trial.vector()) {
      options.jvmArgsAppend("--add-modules=jdk.incubator.vector");
      // Vector code runs a thousand times slower until the JIT's last tier has it.
      options.warmupIterations(3 * effort.warmUps);
    }
    if (trial.filter() == Contender.GUAVA || trial.benchmark().startsWith("Strings")) {
      options.warmupIterations(ALLOCATING_WARM_UP * effort.warmUps);
    }
    return options;
  }

  private ChainedOptionsBuilder options(Workload work) {
    var options =
        options(work.benchmark())
            .warmupIterations(ALLOCATING_WARM_UP * effort.warmUps)
            .measurementIterations(2 * effort.iterations);
    work.parameters().forEach(options::param);
    return options;
  }

  private ChainedOptionsBuilder options(String benchmark) {
    var time = TimeValue.milliseconds(effort.iterationMillis);
    return new OptionsBuilder()
        .include(Pattern.quote("." + benchmark) + "$")
        .forks(effort.forks)
        .warmupIterations(effort.warmUps)
        .warmupTime(time)
        .measurementIterations(effort.iterations)
        .measurementTime(time)
        .jvmArgs() // None, where a fork would inherit this JVM's.
        .shouldFailOnError(true);
  }

  private JsonObject jmh(String name, ChainedOptionsBuilder options) throws IOException {
    Path file = json(name);
    if (Files.notExists(file)) {
      System.out.println(file);
      Path log = folder.resolve(name + ".log");
      Path partial = folder.resolve("partial");
      options.output(log.toString()).result(partial.toString()).resultFormat(ResultFormatType.JSON);
      try {
        new Runner(options.build()).runSingle();
      } catch (RunnerException e) {
        throw new IOException("JMH failed; its output is in " + log.toAbsolutePath(), e);
      }
      Files.move(partial, file);
    }
    return JsonParser.parseString(Files.readString(file)).getAsJsonArray().get(0).getAsJsonObject();
  }

  private Path json(String name) {
    return folder.resolve(name + ".json");
  }

  private static Figure score(JsonObject result) {
    return figure(result.getAsJsonObject("primaryMetric"));
  }

  private static Figure figure(JsonObject metric) {
    var iterations = new ListStatistics();
    for (JsonElement fork : metric.getAsJsonArray("rawData")) {
      fork.getAsJsonArray().forEach(score -> iterations.addValue(score.getAsDouble()));
    }
    return new Figure(iterations.getMean(), iterations.getMeanErrorAt(0.95));
  }
}
