package io.mayhap.spark.build;

import io.mayhap.FilterInfo;
import io.mayhap.FilterOptions;
import io.mayhap.spark.files.FileSystems;
import io.mayhap.spark.files.OutputPath;
import io.mayhap.spark.files.WorkFolder;
import io.mayhap.spark.query.KeyColumns;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.types.DataType;

/** The driver's side of a build. It holds a few numbers for each slice, and no keys. */
public final class SparkBuild {
  private SparkBuild() {}

  /** Builds from a table of one column. */
  public static FilterInfo run(Dataset<?> keys, String path, FilterOptions options)
      throws IOException {
    TaskSettings settings = TaskSettings.of(options);
    checkColumn(keys, options);
    SparkSession session = keys.sparkSession();
    Configuration hadoop = session.sessionState().newHadoopConf();
    JavaSparkContext spark = JavaSparkContext.fromSparkContext(session.sparkContext());

    OutputPath target = new OutputPath(path, hadoop);
    try (WorkFolder folder = WorkFolder.create(target.temporarySibling(), spark.sc(), hadoop)) {
      SortedSlices sorted = count(keys, settings, folder);
      long distinct = sorted.tally().count();
      for (int bits = settings.stages().firstBits(distinct); ; ) {
        SolvingRound round = new SolvingRound(settings, folder, sorted, bits);
        SolvingRound.Draft draft = solve(spark, round);
        if (round.plan().accepts(draft.rate())) {
          FilterInfo info = FileSystems.readInfo(folder.file(draft.attempt()), hadoop);
          target.publish(folder.file(draft.attempt()));
          return info;
        }
        bits = round.plan().moreBits(draft.rate());
      }
    }
  }

  private static void checkColumn(Dataset<?> keys, FilterOptions options) {
    var columns = keys.queryExecution().analyzed().output();
    if (columns.size() != 1) {
      throw new IllegalArgumentException("the keys must be one column, not " + columns.size());
    }
    Attribute column = columns.head();
    Optional<String> objection = KeyColumns.objection(column, options.keyType());
    if (objection.isPresent()) {
      throw new IllegalArgumentException(objection.get());
    }
  }

  private static SortedSlices count(Dataset<?> keys, TaskSettings settings, WorkFolder folder)
      throws IOException {
    int slices = keys.sparkSession().sessionState().conf().defaultNumShufflePartitions();
    DataType type = keys.schema().fields()[0].dataType();
    var shuffled =
        keys.queryExecution()
            .toRdd()
            .toJavaRDD()
            .mapPartitionsToPair(
                rows -> new RowHasher(rows, type, settings.stages().hasher(), slices))
            .partitionBy(new HashPartitioner(slices));
    return new SortedSlices(
        Jobs.run(shuffled, Slice.class, records -> Slice.sort(records, slices, settings, folder)));
  }

  private static SolvingRound.Draft solve(JavaSparkContext spark, SolvingRound round)
      throws IOException {
    List<Integer> slices = round.busySlices();
    List<SolvingRound.Solved> results =
        Jobs.run(
            spark.parallelize(slices, slices.size()),
            SolvingRound.Solved.class,
            slice -> round.solve(slice.next()));
    round.check(results);
    return Jobs.run(
            spark.parallelize(List.of(0), 1),
            SolvingRound.Draft.class,
            unused -> round.assemble(results))
        .getFirst();
  }
}
