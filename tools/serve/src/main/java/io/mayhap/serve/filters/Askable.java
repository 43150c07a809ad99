package io.mayhap.serve.filters;

import io.mayhap.FilterInfo;
import java.util.function.Function;

/** What a name stands for: a filter, a store's member, or all members of a store. */
public abstract class Askable {
  /** How much a name stands for. */
  public record Extent(long keys, long bytes, long filters) {
    static final long UNCOUNTED = -1;

    static Extent of(FilterInfo info) {
      return new Extent(info.keys() + info.addedKeys(), info.fileBytes(), 1);
    }
  }

  /** Only the thread of the sockets counts, and reads the counts. */
  long queries;

  long matches;

  /** Puts a question to the file that now serves, and again to the next if that is closed. */
  abstract <T> T read(Function<ClientKeys, T> question);

  public abstract Extent extent();

  /** A member may come and go. */
  boolean exists() {
    return true;
  }

  /** How many filters each key is put to. */
  int breadth() {
    return 1;
  }
}
