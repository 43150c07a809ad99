package io.mayhap;

import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.open.FileBytes;
import java.lang.foreign.MemorySegment;

/**
 * The library's readers over an array, and their answers for 64-bit keys. Its API opens lazily only
 * from a path, and to write, map and unmap a file for each of millions of inputs would take hours.
 */
public final class InMemory {
  private InMemory() {}

  public static FilterFile eagerly(byte[] file) throws FilterFormatException {
    return FilterFile.wrap(MemorySegment.ofArray(file), "array");
  }

  public static FilterFile lazily(byte[] file) throws FilterFormatException {
    return FilterFile.of(FileBytes.wrap(MemorySegment.ofArray(file), "array"), true);
  }

  public static boolean test(FilterFile filter, long key) {
    return filter.test(key);
  }

  public static void testAll(FilterFile filter, long[] keys, boolean[] answers) {
    filter.testAll(keys, keys.length, answers);
  }

  public static long encode(FilterFile filter, String key) {
    return filter.encoder.encode(key);
  }
}
