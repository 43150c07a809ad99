package io.mayhap.spark.build;

import io.mayhap.FilterInfo;
import io.mayhap.FilterOptions;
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

/** The driver's side of a build. It holds a few numbers for each task, and no keys. */
public final class SparkBuild {
  private SparkBuild() {}

  /** Builds from tables of one column. */
  public static FilterInfo run(
      Dataset<?> keyTable, @Nullable Dataset<?> exceptTable, String path, FilterOptions options)
      throws IOException {
    TaskSettings settings = TaskSettings.of(options);
    KeyRows keys = KeyRows.of(keyTable, options.keyType());
    KeyRows exceptions = exceptTable == null ? null : KeyRows.of(exceptTable, options.keyType());
    SparkSession session = keyTable.sparkSession();
    Configuration hadoop = session.sessionState().newHadoopConf();
    JavaSparkContext spark = JavaSparkContext.fromSparkContext(session.sparkContext());

    OutputPath target = new OutputPath(path, hadoop);
    try (WorkFolder folder = WorkFolder.create(target.temporarySibling(), spark.sc(), hadoop)) {
      SortedSlices sorted = count(keys, settings, folder);
      Path draft = solve(spark, sorted, settings, folder);
      if (exceptions != null) {
        PinnedFilter solved = PinnedFilter.at(draft.toString(), null, session);
        ExceptingRound round =
            new ExceptingRound(settings, folder, sorted, solved, exceptions.type());
        draft = except(spark, round, exceptions);
      }
      FilterInfo info = FileSystems.readInfo(draft, hadoop);
      target.publish(draft);
      return info;
    }
  }

  private static SortedSlices count(KeyRows keys, TaskSettings settings, WorkFolder folder)
      throws IOException {
    int slices = keys.table().sparkSession().sessionState().conf().defaultNumShufflePartitions();
    DataType type = keys.type();
    var shuffled =
        keys.rows()
            .mapPartitionsToPair(rows -> new RowHasher(rows, type, settings.stages(), slices))
            .partitionBy(new HashPartitioner(slices));
    return new SortedSlices(
        Jobs.run(shuffled, Slice.class, records -> Slice.sort(records, slices, settings, folder)));
  }

  /** Solves with more and more bits until the rate is kept, and returns that file. */
  private static Path solve(
      JavaSparkContext spark, SortedSlices sorted, TaskSettings settings, WorkFolder folder)
      throws IOException {
    for (int bits = settings.stages().firstBits(sorted.tally().count(), sorted.findings()); ; ) {
      SolvingRound round = new SolvingRound(settings, folder, sorted, bits);
      SolvingRound.Draft draft = solveOnce(spark, round);
      if (round.plan().accepts(draft.rate())) {
        return folder.file(draft.attempt());
      }
      bits = round.plan().moreBits(draft.rate());
    }
  }

  private static SolvingRound.Draft solveOnce(JavaSparkContext spark, SolvingRound round)
      throws IOException {
    List<Integer> slices = round.busySlices();
    List<SolvingRound.Solved> results =
        Jobs.run(
            spark.parallelize(slices, slices.size()),
            SolvingRound.Solved.class,
            slice -> round.solve(slice.next()));
    round.check(results);
    return Jobs.runOne(spark, SolvingRound.Draft.class, () -> round.assemble(results));
  }

  private static Path except(JavaSparkContext spark, ExceptingRound round, KeyRows exceptions)
      throws IOException {
    List<ExceptingRound.Kept> kept =
        Jobs.run(exceptions.rows(), ExceptingRound.Kept.class, round::sift);
    var joined = Jobs.runOne(spark, ExceptingRound.Joined.class, () -> round.join(kept));
    round.settings().stages().checkEnough(joined.keysLeft());
    return round.folder().file(joined.attempt());
  }
}
