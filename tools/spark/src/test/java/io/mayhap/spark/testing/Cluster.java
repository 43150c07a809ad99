package io.mayhap.spark.testing;

import io.mayhap.spark.MayhapExtensions;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.spark.sql.SparkSession;

/**
 * The one session of all tests: two executor processes on loopback. They get Mayhap only from the
 * jar that users get.
 */
public final class Cluster {
  private static final Path TARGET = Path.of(System.getProperty("mayhap.target"));

  /** Holds the executors' shuffle files. */
  public static final Path SCRATCH = TARGET.resolve("spark-scratch");

  public static final SparkSession SPARK = start();

  private Cluster() {}

  private static SparkSession start() {
    String classPath;
    try {
      Path home = Path.of(System.getenv("SPARK_HOME"));
      Files.createDirectories(home.resolve("jars"));
      Files.writeString(home.resolve("RELEASE"), "");
      classPath = Files.readString(TARGET.resolve("spark-classpath"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    SparkSession spark =
        SparkSession.builder()
            .master("local-cluster[2,1,1024]")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.ui.enabled", false)
            .config("spark.local.dir", SCRATCH.toString())
            .config("spark.sql.warehouse.dir", SCRATCH.resolve("warehouse").toString())
            .config("spark.jars", TARGET.resolve("mayhap-spark.jar").toString())
            .config("spark.executorEnv.JAVA_HOME", System.getProperty("java.home"))
            .config(
                "spark.executor.extraClassPath",
                classPath + File.pathSeparator + TARGET.resolve("test-classes"))
            .config("spark.executor.extraJavaOptions", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
            .config("spark.scheduler.minRegisteredResourcesRatio", 1.0)
            .config("spark.cores.max", 2)
            .config("spark.locality.wait", 0)
            .config("spark.task.maxFailures", 2)
            .config("spark.sql.extensions", MayhapExtensions.class.getName())
            // Spark 4.0 has collations that trim only on request.
            .config("spark.sql.collation.trim.enabled", true)
            .config("spark.sql.shuffle.partitions", 5)
            .config("spark.sql.codegen.fallback", false)
            .config("spark.sql.codegen.factoryMode", "CODEGEN_ONLY")
            .config("spark.hadoop.fs.faulty.impl", FaultyFileSystem.class.getName())
            .getOrCreate();
    StatusPages.stop();
    return spark;
  }
}
