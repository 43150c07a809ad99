package io.mayhap.lists.internal.values;

import io.mayhap.lists.internal.Misfit;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values in the keys' columns of one file. */
public interface Values extends Closeable {
  /**
   * One value.
   *
   * @param place its line, or in Parquet its row
   * @param bytes binary, or else UTF-8 as a user would type it, one to a character; none for a null
   * @param members the names in its member column, if one is read
   */
  record Value(long place, String bytes, boolean isBinary, List<String> members) {}

  /** Stands where all that has arrived has been given, so that its writer may wait for answers. */
  Value PAUSE = new Value(0, "", false, List.of());

  /** Null at the end, and ever after. */
  @Nullable Value next() throws IOException, Misfit;

  /** The other fields in which address ranges were met, once all has been read. */
  default List<String> unreadRanges() {
    return List.of();
  }
}
