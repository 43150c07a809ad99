package io.mayhap.spark.files;

import io.mayhap.internal.stages.RecordFile;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsAction;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.spark.SparkContext;
import org.apache.spark.TaskContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;
import org.apache.spark.util.TaskCompletionListener;

/** Where a build's tasks leave their output: one file for each attempt, named by its number. */
public record WorkFolder(Path path, Broadcast<SerializableConfiguration> hadoop)
    implements Closeable, Serializable {
  private static final String OPEN_MARK = "open";
  private static final int BUFFER_BYTES = 1 << 16;

  /** Only its owner may enter, since the hashes of integers give the integers away. */
  public static WorkFolder create(Path path, SparkContext spark, Configuration hadoop)
      throws IOException {
    FileSystem files = FileSystems.of(path, hadoop);
    WorkFolder folder = new WorkFolder(path, FileSystems.broadcast(spark, hadoop));
    FsPermission ownerOnly = new FsPermission(FsAction.ALL, FsAction.NONE, FsAction.NONE);
    if (!files.mkdirs(path.getParent()) || !files.mkdirs(path, ownerOnly)) {
      throw new IOException(path.getParent() + ": cannot create a temporary folder in it");
    }
    try {
      files.create(new Path(path, OPEN_MARK)).close();
    } catch (IOException e) {
      files.delete(path, true);
      throw e;
    }
    return folder;
  }

  /** The running attempt's number, which no other in the application has. */
  public static long attempt() {
    return TaskContext.get().taskAttemptId();
  }

  public Path file(long attempt) {
    return new Path(path, Long.toString(attempt));
  }

  /** Creates the running attempt's file. */
  public OutputStream write() throws IOException {
    OutputStream out = files().create(file(attempt()));
    // An attempt that outlives its build has just made the folder again.
    TaskCompletionListener cleaner = this::removeIfEnded;
    TaskContext.get().addTaskCompletionListener(cleaner);
    if (!isOpen()) {
      out.close();
      throw new IOException(
          path + ": the build has ended, or this executor does not share the driver's file system");
    }
    return new BufferedOutputStream(out, BUFFER_BYTES);
  }

  public InputStream read(long attempt) throws IOException {
    return new BufferedInputStream(files().open(file(attempt)), BUFFER_BYTES);
  }

  public RecordFile.Saved saved(long attempt, long checksum) {
    return new RecordFile.Saved(() -> read(attempt), checksum);
  }

  /** The mark goes first, so a late attempt's file is removed either here or by that attempt. */
  @Override
  public void close() throws IOException {
    files().delete(new Path(path, OPEN_MARK), false);
    files().delete(path, true);
  }

  private void removeIfEnded(TaskContext task) {
    try {
      if (!isOpen()) {
        files().delete(path, true);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("attempt " + task.taskAttemptId() + ": " + e, e);
    }
  }

  private boolean isOpen() throws IOException {
    return files().exists(new Path(path, OPEN_MARK));
  }

  private FileSystem files() throws IOException {
    return FileSystems.of(path, hadoop.value().value());
  }
}
