package io.mayhap.spark.files;

import io.mayhap.FilterFile;
import io.mayhap.FilterInfo;
import io.mayhap.FilterStore;
import io.mayhap.StoreInfo;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.ChecksumFileSystem;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;
import org.apache.spark.util.Utils;

/** Finds where files lie. */
public final class FileSystems {
  private FileSystems() {}

  /** A path that means the same in every process. */
  public static Path qualify(String given, Configuration hadoop) throws IOException {
    Path path = new Path(given);
    return path.getFileSystem(hadoop).makeQualified(path);
  }

  /**
   * A path's file system without Hadoop's {@code .crc} files, which go stale when another program
   * replaces a filter. Filters have checksums of their own.
   */
  public static FileSystem of(Path path, Configuration hadoop) throws IOException {
    FileSystem files = path.getFileSystem(hadoop);
    return files instanceof ChecksumFileSystem checked ? checked.getRawFileSystem() : files;
  }

  /** Reads and verifies what a filter says of itself, without fetching it. */
  public static FilterInfo readInfo(Path path, Configuration hadoop) throws IOException {
    return readFront(path, hadoop, FilterFile::readInfo);
  }

  /** Does the same for a store. */
  public static StoreInfo readStoreInfo(Path path, Configuration hadoop) throws IOException {
    return readFront(path, hadoop, FilterStore::readInfo);
  }

  /** Reads what a file says of itself. */
  public interface FrontReader<T> {
    T read(InputStream file, String name) throws IOException;
  }

  public static <T> T readFront(Path path, Configuration hadoop, FrontReader<T> reader)
      throws IOException {
    try (FSDataInputStream file = of(path, hadoop).open(path)) {
      InputStream seeking =
          new FilterInputStream(file) {
            // Some file systems skip by reading.
            @Override
            public long skip(long bytes) throws IOException {
              file.seek(file.getPos() + bytes);
              return bytes;
            }
          };
      return reader.read(seeking, path.toString());
    }
  }

  /** The local folder that Spark gives this process for temporary data. */
  public static java.nio.file.Path scratchFolder() {
    // By name, since the type of its parameter differs between Spark's releases.
    Method getLocalDir =
        Arrays.stream(Utils.class.getMethods())
            .filter(method -> method.getName().equals("getLocalDir"))
            .findFirst()
            .orElseThrow();
    try {
      return java.nio.file.Path.of((String) getLocalDir.invoke(null, SparkEnv.get().conf()));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Spark gives this process no local folder", e);
    }
  }

  /** Sends Hadoop's settings to the executors, which need them to find a file system. */
  public static Broadcast<SerializableConfiguration> broadcast(
      SparkContext spark, Configuration hadoop) {
    return JavaSparkContext.fromSparkContext(spark)
        .broadcast(new SerializableConfiguration(hadoop));
  }
}
