package io.mayhap.internal.keys;

import com.dynatrace.hash4j.hashing.ByteAccess;
import java.util.function.LongPredicate;

/**
 * U+FEFF at the start of a key. The format makes it part of the key, but it is nearly always a
 * file's mark that a reader left on the first line, where it hides a key that the user can see.
 */
final class ByteOrderMark {
  private static final int BYTES = 3;

  private ByteOrderMark() {}

  /** Decides whether a marked key is refused, from its 64 bits with and without the mark. */
  interface Rule {
    Rule FOR_BUILDING = (marked, unmarked) -> true;

    /** Only a "no" that the mark alone causes is refused, so a file finds all that it holds. */
    static Rule forQueries(LongPredicate filter) {
      return (marked, unmarked) -> !filter.test(marked) && filter.test(unmarked);
    }

    boolean refuses(long marked, long unmarked);
  }

  /** Where UTF-8 text starts after any marks. */
  static <T> long skip(T text, long from, long to, ByteAccess<T> access) {
    while (to - from >= BYTES
        && access.getByte(text, from) == (byte) 0xef
        && access.getByte(text, from + 1) == (byte) 0xbb
        && access.getByte(text, from + 2) == (byte) 0xbf) {
      from += BYTES;
    }
    return from;
  }

  static IllegalArgumentException refusal() {
    return new IllegalArgumentException(
        "the key starts with a byte order mark (U+FEFF), which makes it another key than it seems:"
            + " remove the mark");
  }
}
