package io.mayhap;

import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.keys.KeyForm;
import io.mayhap.internal.open.FileBytes;
import java.lang.foreign.MemorySegment;
import java.lang.reflect.Method;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * The library's readers over an array, and their answers for 64-bit keys. Its API opens lazily only
 * from a path, and to write, map and unmap a file for each of millions of inputs would take hours.
 */
public final class InMemory {
  private static final Method OPEN_STORE =
      ReflectionSupport.findMethod(FilterStore.class, "of", FileBytes.class, boolean.class)
          .orElseThrow();

  private InMemory() {}

  public static FilterFile eagerly(byte[] file) throws FilterFormatException {
    return FilterFile.wrap(MemorySegment.ofArray(file), "array");
  }

  public static FilterFile lazily(byte[] file) throws FilterFormatException {
    return FilterFile.of(FileBytes.wrap(MemorySegment.ofArray(file), "array"), true);
  }

  public static FilterStore storeEagerly(byte[] file) throws FilterFormatException {
    return FilterStore.wrap(MemorySegment.ofArray(file), "array");
  }

  public static FilterStore storeLazily(byte[] file) throws FilterFormatException {
    FileBytes bytes = FileBytes.wrap(MemorySegment.ofArray(file), "array");
    return (FilterStore) ReflectionSupport.invokeMethod(OPEN_STORE, null, bytes, true);
  }

  /** A file of integers answers with its overrides, and any other by its family alone. */
  public static boolean test(FilterFile filter, long key) {
    return filter.evaluator.passes(key);
  }

  public static void testAll(FilterFile filter, long[] keys, boolean[] answers) {
    filter.evaluator.passAll(keys, keys.length, answers);
  }

  public static long encode(FilterFile filter, String key) {
    return filter.codec.exactly(KeyForm.STRING, key, 0, 0).bits()[0];
  }
}
