package io.mayhap.spark.query;

import io.mayhap.format.NotAFilterException;
import io.mayhap.spark.files.FileSystems;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;

/**
 * The file that a path held when a query was analysed. Its id is part of the plan, so Spark never
 * takes a cached result of the old file for one of the new.
 */
public record PinnedFile(
    String path, String id, boolean isStore, Broadcast<SerializableConfiguration> hadoop)
    implements Serializable {

  InputStream open() throws IOException {
    Path location = new Path(path);
    return FileSystems.of(location, hadoop.value().value()).open(location);
  }

  /** Throws unless the path still holds this file. */
  void checkCurrent() throws IOException {
    Path location = new Path(path);
    Configuration settings = hadoop.value().value();
    try {
      checkId(
          isStore
              ? FileSystems.readStoreInfo(location, settings).id()
              : FileSystems.readInfo(location, settings).id());
    } catch (NotAFilterException e) {
      throw e.isOtherKind() ? replaced("by " + (isStore ? "a filter" : "a store")) : e;
    }
  }

  void checkId(String found) throws IOException {
    if (!found.equals(id)) {
      throw replaced("its id was %s, and is %s".formatted(id, found));
    }
  }

  private IOException replaced(String how) {
    return new IOException(
        "%s was replaced after the query was analysed (%s):".formatted(path, how)
            + " create the Dataset or run the statement again");
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PinnedFile that && path.equals(that.path) && id.equals(that.id);
  }

  @Override
  public int hashCode() {
    return Objects.hash(path, id);
  }

  @Override
  public String toString() {
    return path + "@" + id;
  }
}
