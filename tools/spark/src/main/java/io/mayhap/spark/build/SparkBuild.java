package io.mayhap.spark.build;

import io.mayhap.FilterFile;
import io.mayhap.FilterInfo;
import io.mayhap.FilterOptions;
import io.mayhap.FilterStore;
import io.mayhap.StoreInfo;
import io.mayhap.internal.stages.BuildStages;
import io.mayhap.spark.files.FileSystems;
import io.mayhap.spark.files.OutputPath;
import io.mayhap.spark.files.WorkFolder;
import io.mayhap.spark.query.PinnedFilter;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/** The driver's side of a build. It holds a few numbers for each task, any names, and no keys. */
public final class SparkBuild {
  private final KeyRows keys;
  private final @Nullable KeyRows exceptions;
  private final FilterOptions options;
  private final SparkSession session;
  private final Configuration hadoop;
  private final JavaSparkContext spark;

  /** The round whose rate was good enough, with its parts and its filter. */
  private record Solution(SolvingRound round, List<SolvingRound.Solved> parts, Path filter) {}

  private SparkBuild(KeyRows keys, @Nullable Dataset<?> exceptTable, FilterOptions options) {
    this.keys = keys;
    this.exceptions = exceptTable == null ? null : KeyRows.of(exceptTable, options.keyType());
    this.options = options;
    this.session = keys.table().sparkSession();
    this.hadoop = session.sessionState().newHadoopConf();
    this.spark = JavaSparkContext.fromSparkContext(session.sparkContext());
  }

  /** Builds a filter from tables of one column. */
  public static FilterInfo filter(
      Dataset<?> keyTable, @Nullable Dataset<?> exceptTable, String path, FilterOptions options)
      throws IOException {
    BuildStages stages = new BuildStages(options);
    var build = new SparkBuild(KeyRows.of(keyTable, options.keyType()), exceptTable, options);
    return build.run(new OutputPath(path, build.hadoop), stages, null, FilterFile::readInfo);
  }

  /** Builds a store from two columns of a table, and perhaps a table of one column. */
  public static StoreInfo store(
      Dataset<?> table,
      String keyColumn,
      String nameColumn,
      @Nullable Dataset<?> exceptTable,
      String path,
      FilterOptions options)
      throws IOException {
    // Bad options are refused before the table is read.
    var unused = BuildStages.ofMembers(options, 0);
    KeyRows pairs = KeyRows.ofPairs(table, keyColumn, nameColumn, options.keyType());
    var build = new SparkBuild(pairs, exceptTable, options);
    OutputPath target = new OutputPath(path, build.hadoop);
    try (Seats seats = Seats.of(pairs, build.spark)) {
      BuildStages stages = BuildStages.ofMembers(options, seats.names().value().length);
      return build.run(target, stages, seats, FilterStore::readInfo);
    }
  }

  private <T> T run(
      OutputPath target,
      BuildStages stages,
      @Nullable Seats seats,
      FileSystems.FrontReader<T> reader)
      throws IOException {
    TaskSettings settings = TaskSettings.of(stages, options);
    try (WorkFolder folder = WorkFolder.create(target.temporarySibling(), spark.sc(), hadoop)) {
      SortedSlices sorted = count(seats, settings, folder);
      Solution solution = solve(sorted, settings, folder);
      Path draft = solution.filter();
      if (exceptions != null) {
        var round = new ExceptingRound(settings, folder, sorted, pin(draft), exceptions.type());
        draft = except(round, exceptions);
      }
      if (seats != null) {
        draft = share(solution.round(), solution.parts(), pin(draft), seats);
      }
      T info = FileSystems.readFront(draft, hadoop, reader);
      target.publish(draft);
      return info;
    }
  }

  private SortedSlices count(@Nullable Seats seats, TaskSettings settings, WorkFolder folder)
      throws IOException {
    int slices = session.sessionState().conf().defaultNumShufflePartitions();
    DataType type = keys.type();
    var shuffled =
        keys.rows()
            .mapPartitionsToPair(
                rows -> new RowHasher(rows, type, settings.stages(), seats, slices))
            .partitionBy(new HashPartitioner(slices));
    return new SortedSlices(
        Jobs.run(shuffled, Slice.class, records -> Slice.sort(records, slices, settings, folder)));
  }

  /** Solves with more and more bits until the rate is kept. */
  private Solution solve(SortedSlices sorted, TaskSettings settings, WorkFolder folder)
      throws IOException {
    for (int bits = settings.stages().firstBits(sorted.keys(), sorted.findings()); ; ) {
      SolvingRound round = new SolvingRound(settings, folder, sorted, bits);
      List<Integer> slices = round.busySlices();
      List<SolvingRound.Solved> parts =
          Jobs.run(
              spark.parallelize(slices, slices.size()),
              SolvingRound.Solved.class,
              slice -> round.solve(slice.next()));
      round.check(parts);
      var draft = Jobs.runOne(spark, SolvingRound.Draft.class, () -> round.assemble(parts));
      if (round.plan().accepts(draft.rate())) {
        return new Solution(round, parts, folder.file(draft.attempt()));
      }
      bits = round.plan().moreBits(draft.rate());
    }
  }

  private Path except(ExceptingRound round, KeyRows rows) throws IOException {
    List<ExceptingRound.Kept> kept = Jobs.run(rows.rows(), ExceptingRound.Kept.class, round::sift);
    var joined = Jobs.runOne(spark, ExceptingRound.Joined.class, () -> round.join(kept));
    round.settings().stages().checkEnough(joined.keysLeft());
    return round.folder().file(joined.attempt());
  }

  private Path share(
      SolvingRound round, List<SolvingRound.Solved> parts, PinnedFilter filter, Seats seats)
      throws IOException {
    return round
        .folder()
        .file(Jobs.runOne(spark, Long.class, () -> round.share(parts, filter, seats)));
  }

  private PinnedFilter pin(Path draft) throws IOException {
    return PinnedFilter.at(draft.toString(), null, session);
  }
}
