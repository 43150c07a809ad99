package io.mayhap.vectors;

import io.mayhap.FilterFile;
import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.OpenFilter;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/**
 * The library's readers over an array. Its API opens lazily only from a path, and to write, map and
 * unmap a file for each of millions of inputs would take hours.
 */
final class InMemory {
  private static final Method PARSE;
  private static final Method FRONT;

  static {
    try {
      PARSE =
          OpenFilter.class.getDeclaredMethod(
              "parse", MemorySegment.class, String.class, Arena.class, boolean.class);
      FRONT = FilterFile.class.getDeclaredMethod("of", OpenFilter.class);
      PARSE.setAccessible(true);
      FRONT.setAccessible(true);
    } catch (NoSuchMethodException e) {
      throw new LinkageError("the library's internals have moved", e);
    }
  }

  private InMemory() {}

  static OpenFilter eagerly(byte[] file) throws FilterFormatException {
    return OpenFilter.wrap(MemorySegment.ofArray(file), "array");
  }

  static OpenFilter lazily(byte[] file) throws FilterFormatException {
    try {
      return (OpenFilter) PARSE.invoke(null, MemorySegment.ofArray(file), "array", null, true);
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof FilterFormatException refusal) {
        throw refusal;
      }
      throw new AssertionError("not one of the format's exceptions", e.getCause());
    } catch (IllegalAccessException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }

  static FilterFile front(OpenFilter filter) {
    try {
      return (FilterFile) FRONT.invoke(null, filter);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }
}
