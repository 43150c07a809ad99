package io.mayhap.bench.report;

import static io.mayhap.bench.filters.Contender.GUAVA;
import static io.mayhap.bench.report.Trial.Setting.JAVA_21;
import static io.mayhap.bench.report.Trial.Setting.PLAIN;
import static io.mayhap.bench.report.Trial.Setting.TWO_THREADS;
import static io.mayhap.bench.report.Trial.Setting.VECTOR_API;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.mayhap.bench.filters.Contender;
import io.mayhap.bench.system.Java21;
import io.mayhap.bench.system.Space;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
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
 * first if that is missing, so a run measures just what it shows, and each thing once.
 */
record Lab(Effort effort, Path folder) {
  static final int MILLION = 1_000_000;
  static final int TEN_MILLION = 10_000_000;
  static final int HUNDRED_MILLION = 100_000_000;
  static final int BILLION = 1_000_000_000;
  static final List<Integer> SIZES = List.of(MILLION, TEN_MILLION, HUNDRED_MILLION);

  /** Queries that allocate run at a third of their speed until the heap has stopped growing. */
  private static final int ALLOCATING_WARM_UP = 6;

  /** Vector code runs a thousand times slower until the JIT's last tier has it. */
  private static final int VECTOR_WARM_UP = 3;

  private static final Set<String> SCALED_PARAMETERS = Set.of("keys", "names", "ranges", "members");

  interface Measurement<R> {
    R take() throws IOException;
  }

  /** The columns of a table are plain functions, and any failure ends the run. */
  static <R> R unchecked(Measurement<R> measurement) {
    try {
      return measurement.take();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  boolean isFull() {
    return effort == Effort.FULL;
  }

  /** Returns the count to use where the tables say {@code count}. */
  int scaled(int count) {
    return (int) effort.scaled(count);
  }

  /** Returns nanoseconds a query, for each thread. */
  Figure nanos(Trial trial) {
    return figure(jmh(trial, "", options -> options).get("primaryMetric"));
  }

  Figure ratio(Trial trial, Trial other) {
    return nanos(trial).over(nanos(other));
  }

  /** Returns the time of a call that is long enough to be timed by itself. */
  Figure millis(Trial trial, int warmUps, int calls) {
    UnaryOperator<ChainedOptionsBuilder> counts =
        options ->
            effort == Effort.SMOKE
                ? options
                : options.warmupIterations(warmUps).measurementIterations(calls);
    return figure(jmh(trial, "", counts).get("primaryMetric"));
  }

  /** Even a large build is run once before, to grow the heap, which costs the hungriest most. */
  Figure buildMillis(Contender filter, int keys, int threads) {
    Trial trial = Trial.of("Builds.build").with("filter", filter).with("keys", keys);
    int calls = keys > TEN_MILLION ? 3 : keys > MILLION ? 8 : 15;
    return millis(trial.with("threads", threads), keys > MILLION ? 1 : effort.warmUps, calls);
  }

  Figure allocatedBytes(Trial trial) {
    JsonObject result = jmh(trial, "-gc", options -> options.addProfiler("gc"));
    return figure(result.getAsJsonObject("secondaryMetrics").get("gc.alloc.rate.norm"));
  }

  Space space(Contender filter, int keys) {
    return measured(filter + "-" + keys, Space.class, () -> Space.of(filter, scaled(keys)));
  }

  Figure ratePercent(Contender filter, int keys) {
    return Figure.of(space(filter, keys).rate()).times(100);
  }

  /** Returns a measurement that is not JMH's. */
  <R extends Record> R measured(Object name, Class<R> type, Measurement<R> measurement) {
    String json =
        kept(type.getSimpleName() + "-" + name, () -> new Gson().toJson(measurement.take()));
    return new Gson().fromJson(json, type);
  }

  private JsonObject jmh(Trial trial, String ending, UnaryOperator<ChainedOptionsBuilder> more) {
    String name = trial.fileName() + ending;
    String json = kept(name, () -> run(name, more.apply(options(trial))));
    return JsonParser.parseString(json).getAsJsonArray().get(0).getAsJsonObject();
  }

  private String kept(String name, Measurement<String> measurement) {
    Path file = folder.resolve(name + ".json");
    return unchecked(
        () -> {
          if (Files.notExists(file)) {
            System.out.println(file);
            Files.writeString(file, measurement.take());
          }
          return Files.readString(file);
        });
  }

  private ChainedOptionsBuilder options(Trial trial) throws IOException {
    if (trial.benchmark().startsWith("Queries")) {
      trial.filter().adapter().prepare(scaled(trial.keys()));
    }
    Object filter = trial.parameters().get("filter");
    boolean allocates =
        filter == null || filter == GUAVA || trial.benchmark().startsWith("Strings");
    boolean needsOwnJvm = trial.setting() != PLAIN || trial.benchmark().startsWith("Buffer");
    var time = TimeValue.milliseconds(effort.iterationMillis);
    var options =
        new OptionsBuilder()
            .include(Pattern.quote("." + trial.benchmark()) + "$")
            .forks(Math.max(effort.forks, needsOwnJvm ? 1 : 0))
            .warmupIterations((allocates ? ALLOCATING_WARM_UP : 1) * effort.warmUps)
            .warmupTime(time)
            .measurementIterations((filter == null ? 2 : 1) * effort.iterations)
            .measurementTime(time)
            .jvmArgs() // None, where a fork would inherit this JVM's.
            .shouldFailOnError(true);
    trial
        .parameters()
        .forEach(
            (name, value) ->
                options.param(
                    name,
                    String.valueOf(
                        SCALED_PARAMETERS.contains(name) ? scaled((int) value) : value)));
    return switch (trial.setting()) {
      case PLAIN -> options;
      case TWO_THREADS -> options.threads(2);
      case JAVA_21 -> options.jvm(Java21.find().launcher().toString());
      case VECTOR_API ->
          options
              .jvmArgsAppend("--add-modules=jdk.incubator.vector")
              .warmupIterations(VECTOR_WARM_UP * effort.warmUps);
    };
  }

  private String run(String name, ChainedOptionsBuilder options) throws IOException {
    Path log = folder.resolve(name + ".log");
    Path result = folder.resolve("partial");
    options.output(log.toString()).result(result.toString()).resultFormat(ResultFormatType.JSON);
    try {
      new Runner(options.build()).runSingle();
    } catch (RunnerException e) {
      throw new IOException("JMH failed; its output is in " + log.toAbsolutePath(), e);
    }
    return Files.readString(result);
  }

  private static Figure figure(JsonElement metric) {
    var iterations = new ListStatistics();
    for (JsonElement fork : metric.getAsJsonObject().getAsJsonArray("rawData")) {
      fork.getAsJsonArray().forEach(score -> iterations.addValue(score.getAsDouble()));
    }
    return new Figure(iterations.getMean(), iterations.getMeanErrorAt(0.95));
  }
}
