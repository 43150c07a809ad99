package io.mayhap.spark.testing;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.File;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import scala.jdk.javaapi.CollectionConverters;

/**
 * The local disk as {@code faulty:}. Like an object store it will not rename over a file. It
 * suffers the faults armed beside a build's output, and notes each fetch of a filter there.
 */
public final class FaultyFileSystem extends RawLocalFileSystem {
  public static final String FETCHES = "fetches";

  public static String uri(java.nio.file.Path path) {
    return "faulty://" + path;
  }

  @Override
  public URI getUri() {
    return URI.create("faulty:///");
  }

  @Override
  public FileStatus getFileStatus(Path path) throws IOException {
    FileStatus plain = super.getFileStatus(path);
    var mode = Files.getAttribute(local(path), "unix:mode");
    FsPermission permission = new FsPermission((short) ((int) mode & 0777));
    return new FileStatus(
        plain.getLen(), plain.isDirectory(), 1, 1, 0, 0, permission, "", "", path);
  }

  @Override
  public boolean rename(Path from, Path to) throws IOException {
    return !exists(to)
        && !(!from.getParent().equals(to.getParent())
            && Fault.RENAMING.strikes(local(to).getParent()))
        && super.rename(from, to);
  }

  @Override
  public FSDataInputStream open(Path path, int bufferSize) throws IOException {
    if (isCalledFrom("LocalCopy", "fetch")) {
      String line = SparkEnv.get().executorId() + "\n";
      Files.writeString(local(path).resolveSibling(FETCHES), line, CREATE, APPEND);
    }
    return super.open(path, bufferSize);
  }

  @Override
  public FSDataOutputStream create(
      Path path, boolean overwrite, int buffer, short copies, long block, Progressable progress)
      throws IOException {
    FSDataOutputStream out = super.create(path, overwrite, buffer, copies, block, progress);
    if (TaskContext.get() == null) {
      return out;
    }
    java.nio.file.Path folder = local(path).getParent().getParent();
    Fault failure = failureOfThisJob();
    boolean sorts = failure == Fault.SORTING;
    if (failure.strikes(folder)) {
      out.writeUTF("half of a file");
      out.close();
      throw new IOException("the disk failed");
    }
    if (sorts && Fault.LOSE_SHUFFLE.strikes(folder)) {
      for (File file :
          CollectionConverters.asJava(
              SparkEnv.get().blockManager().diskBlockManager().getAllFiles())) {
        if (file.getName().startsWith("shuffle_")) {
          Files.deleteIfExists(file.toPath());
        }
      }
    }
    Fault flip =
        switch (failure) {
          case SORTING -> Fault.FLIP_KEYS;
          case SIFTING -> Fault.FLIP_EXCEPTIONS;
          default -> Fault.FLIP_PARTS;
        };
    return flip.strikes(folder) ? new FSDataOutputStream(new Flipping(out), null) : out;
  }

  private static Fault failureOfThisJob() {
    if (isCalledFrom("Slice", "sort")) {
      return Fault.SORTING;
    } else if (isCalledFrom("SolvingRound", "solve")) {
      return Fault.SOLVING;
    } else if (isCalledFrom("ExceptingRound", "sift")) {
      return Fault.SIFTING;
    }
    return isCalledFrom("ExceptingRound", "join") ? Fault.JOINING : Fault.ASSEMBLING;
  }

  private java.nio.file.Path local(Path path) {
    return pathToFile(path).toPath();
  }

  private static boolean isCalledFrom(String type, String method) {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames.anyMatch(
                    f ->
                        f.getClassName().endsWith("." + type) && f.getMethodName().equals(method)));
  }

  private static final class Flipping extends FilterOutputStream {
    private static final int FLIPPED_BYTE = 800;

    private long position;

    Flipping(FSDataOutputStream out) {
      super(out);
    }

    @Override
    public void write(int b) throws IOException {
      out.write(position++ == FLIPPED_BYTE ? b ^ 1 : b);
    }
  }
}
