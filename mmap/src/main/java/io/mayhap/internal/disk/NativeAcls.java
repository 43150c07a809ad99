package io.mayhap.internal.disk;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.nio.charset.Charset;
import java.nio.file.Path;

/** Asks Linux whether files have an ACL. Java's own view of attributes shows only the user's. */
final class NativeAcls {
  /** Linux's limit on the names of one file's attributes. */
  private static final int MOST_LIST_BYTES = 64 << 10;

  private NativeAcls() {}

  /** False if there is any doubt, as where the JVM would warn of a native call. */
  @SuppressWarnings("restricted")
  static boolean areAbsentFrom(Path... files) {
    if (!NativeAcls.class.getModule().isNativeAccessEnabled()) {
      return false;
    }
    try (Arena arena = Arena.ofConfined()) {
      Linker linker = Linker.nativeLinker();
      // An address has the width of size_t on every processor.
      MethodHandle listxattr =
          linker.downcallHandle(
              linker.defaultLookup().find("listxattr").orElseThrow(),
              FunctionDescriptor.of(ADDRESS, ADDRESS, ADDRESS, ADDRESS));
      MemorySegment names = arena.allocate(MOST_LIST_BYTES);
      MemorySegment room = MemorySegment.ofAddress(MOST_LIST_BYTES);
      for (Path file : files) {
        byte[] name =
            (file + "\0").getBytes(Charset.forName(System.getProperty("native.encoding")));
        MemorySegment path = arena.allocate(name.length).copyFrom(MemorySegment.ofArray(name));
        int length = (int) ((MemorySegment) listxattr.invokeExact(path, names, room)).address();
        if (length < 0
            || new String(names.asSlice(0, length).toArray(JAVA_BYTE), ISO_8859_1)
                .contains("acl")) {
          return false;
        }
      }
      return true;
    } catch (Throwable noLinker) {
      return false;
    }
  }
}
