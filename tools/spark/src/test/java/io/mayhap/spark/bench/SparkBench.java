package io.mayhap.spark.bench;

import static org.apache.spark.sql.functions.call_function;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.udf;

import io.mayhap.FilterOptions;
import io.mayhap.options.KeyType;
import io.mayhap.spark.MayhapSpark;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.catalyst.expressions.BloomFilterMightContain;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.util.sketch.BloomFilter;

/** Mayhap beside Spark's Bloom filter at one rate. Run it with bench/spark.sh. */
public final class SparkBench {
  private static final double RATE = 1.0 / 256;
  private static final int CORES = 2;
  private static final int ROWS_PER_MATCH = 100;
  private static final int RUNS = 2;
  private static final int WARM_UP_KEYS = 1_000_000;
  private static final String BLOOM_LIMITS = "spark.sql.optimizer.runtime.bloomFilter.";

  private final SparkSession spark;
  private final long keys;
  private final Path mayhapFile;
  private final Path bloomFile;

  private SparkBench(SparkSession spark, long keys, Path folder) throws IOException {
    this.spark = spark;
    this.keys = keys;
    Path own = Files.createTempDirectory(folder, "run");
    this.mayhapFile = own.resolve("keys.mayhap");
    this.bloomFile = own.resolve("keys.bloom");
  }

  public static void main(String[] arguments) throws IOException {
    long keys = Long.parseLong(arguments[0]);
    Path folder = Path.of(arguments[1]);
    try (SparkSession spark = start(folder)) {
      new SparkBench(spark, Math.min(keys, WARM_UP_KEYS), folder).table();
      System.out.print(new SparkBench(spark, keys, folder).table());
    }
  }

  private static SparkSession start(Path folder) {
    SparkSession spark =
        SparkSession.builder()
            .master("local[" + CORES + "]")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.ui.enabled", false)
            .config("spark.local.dir", folder.toString())
            .config("spark.sql.warehouse.dir", folder.resolve("warehouse").toString())
            .config("spark.driver.maxResultSize", 0)
            // By default Spark cuts a filter down to 4 million keys and 8 MiB, without a word.
            .config(BLOOM_LIMITS + "maxNumItems", Long.MAX_VALUE)
            .config(BLOOM_LIMITS + "maxNumBits", Long.MAX_VALUE)
            .getOrCreate();
    // Spark keeps the expression for its own runtime filters, and gives SQL no name for it.
    spark
        .sessionState()
        .functionRegistry()
        .createOrReplaceTempFunction(
            "might_contain", in -> new BloomFilterMightContain(in.head(), in.last()), "java_udf");
    return spark;
  }

  private String table() throws IOException {
    FilterOptions options = FilterOptions.of(KeyType.U64).withFalsePositiveRate(RATE);
    long start = System.nanoTime();
    MayhapSpark.build(rows(0), "k", mayhapFile.toString(), options);
    double mayhapBuild = secondsSince(start);

    start = System.nanoTime();
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(bloomFile))) {
      rows(0).stat().bloomFilter("k", keys, RATE).writeTo(out);
    }
    double bloomBuild = secondsSince(start);
    if (Files.size(bloomFile) * Byte.SIZE < BloomFilter.optimalNumOfBits(keys, RATE)) {
      throw new IllegalStateException("Spark capped its Bloom filter, so the rates differ");
    }

    Column bloomBytes =
        spark.read().format("binaryFile").load(bloomFile.toString()).select("content").scalar();
    return String.format(
            Locale.ROOT,
            """
            | %,d keys | size, MB | bits a key | size / Bloom's | measured rate | build, s | first pre-filter, s | next pre-filter, s |
            |---|--:|--:|--:|--:|--:|--:|--:|
            """,
            keys)
        + line(
            "Mayhap `" + options.family() + "`",
            mayhapFile,
            mayhapBuild,
            MayhapSpark.mayContain(col("k"), mayhapFile.toString()))
        + line(
            "`stat.bloomFilter`, `might_contain`",
            bloomFile,
            bloomBuild,
            call_function("might_contain", bloomBytes, col("k")))
        + line("`stat.bloomFilter`, broadcast to a UDF", bloomFile, bloomBuild, broadcastBloom());
  }

  private Column broadcastBloom() throws IOException {
    try (InputStream in = new BufferedInputStream(Files.newInputStream(bloomFile))) {
      Broadcast<BloomFilter> bloom =
          JavaSparkContext.fromSparkContext(spark.sparkContext())
              .broadcast(BloomFilter.readFrom(in));
      UDF1<Long, Boolean> test = key -> bloom.value().mightContainLong(key);
      return udf(test, DataTypes.BooleanType).apply(col("k"));
    }
  }

  private String line(String name, Path file, double buildSeconds, Column test) throws IOException {
    long matches = keys / ROWS_PER_MATCH;
    double[] seconds = new double[RUNS];
    long passed = 0;
    for (int run = 0; run < RUNS; run++) {
      long start = System.nanoTime();
      passed = rows(keys - matches).where(test).count();
      seconds[run] = secondsSince(start);
    }
    if (rows(keys - matches, matches).where(test).count() != matches) {
      throw new IllegalStateException(name + " lost a key");
    }
    double bytes = (double) Files.size(file);
    return String.format(
        Locale.ROOT,
        "| %s | %.1f | %.2f | %.3f | %.4f%% | %.1f | %.2f | %.2f |\n",
        name,
        bytes / 1e6,
        bytes * Byte.SIZE / (double) keys,
        bytes / (double) Files.size(bloomFile),
        100.0 * (double) (passed - matches) / (double) (keys - matches),
        buildSeconds,
        seconds[0],
        seconds[1]);
  }

  private Dataset<Row> rows(long first) {
    return rows(first, keys);
  }

  /** XXH64 of one long is a bijection, so the keys are scattered and distinct. */
  private Dataset<Row> rows(long first, long count) {
    return spark.range(first, first + count, 1, CORES).selectExpr("xxhash64(id) AS k");
  }

  private static double secondsSince(long start) {
    return (double) (System.nanoTime() - start) / 1e9;
  }
}
