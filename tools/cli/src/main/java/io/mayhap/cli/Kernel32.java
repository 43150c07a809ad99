package io.mayhap.cli;

import static java.lang.foreign.ValueLayout.JAVA_CHAR;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.OptionalInt;

/** The calls of Windows that give text in Unicode, where Java's own go through a code page. */
@SuppressWarnings("restricted")
final class Kernel32 {
  private static final int FILE_TYPE_PIPE = 3;
  private static final int PIECE_CHARS = 4096;

  /** 64-bit Windows passes each argument in a whole register, so one signature serves all calls. */
  private static final int MOST_ARGUMENTS = 5;

  private static final MethodHandle CALL;
  private static final SymbolLookup FUNCTIONS;

  static {
    // Java 21 does not read the manifest's permission, and would warn under "java -jar".
    PrintStream err = System.err;
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    try {
      var parameters = new MemoryLayout[MOST_ARGUMENTS];
      Arrays.fill(parameters, JAVA_LONG);
      CALL = Linker.nativeLinker().downcallHandle(FunctionDescriptor.of(JAVA_LONG, parameters));
      FUNCTIONS = SymbolLookup.libraryLookup("kernel32.dll", Arena.global());
    } finally {
      System.setErr(err);
    }
  }

  private Kernel32() {}

  /** One of the standard streams. */
  enum Handle {
    INPUT(-10),
    OUTPUT(-11),
    ERROR(-12);

    private final long handle;

    Handle(int number) {
      handle = call("GetStdHandle", number);
    }

    boolean isPipe() {
      return (int) call("GetFileType", handle) == FILE_TYPE_PIPE;
    }

    /** Empty unless it is a console. */
    OptionalInt consoleMode() {
      try (Arena arena = Arena.ofConfined()) {
        MemorySegment mode = arena.allocate(JAVA_INT);
        return succeeds("GetConsoleMode", handle, mode.address())
            ? OptionalInt.of(mode.get(JAVA_INT, 0))
            : OptionalInt.empty();
      }
    }

    boolean setConsoleMode(int mode) {
      return succeeds("SetConsoleMode", handle, mode);
    }

    /** Gives a line, or a piece of a long one. */
    String readConsole() throws IOException {
      try (Arena arena = Arena.ofConfined()) {
        MemorySegment text = arena.allocate(PIECE_CHARS * JAVA_CHAR.byteSize(), Character.BYTES);
        int count = transfer("ReadConsoleW", text, PIECE_CHARS, arena);
        return new String(text.toArray(JAVA_CHAR), 0, count);
      }
    }

    void writeConsole(String text) throws IOException {
      try (Arena arena = Arena.ofConfined()) {
        MemorySegment rest = arena.allocate(text.length() * JAVA_CHAR.byteSize(), Character.BYTES);
        rest.copyFrom(MemorySegment.ofArray(text.toCharArray()));
        for (int left = text.length(); left > 0; ) {
          int count = transfer("WriteConsoleW", rest, left, arena);
          rest = rest.asSlice(count * JAVA_CHAR.byteSize());
          left -= count;
        }
      }
    }

    /** Ctrl-C ends a read with no characters, which must not pass for the end of the keys. */
    private int transfer(String function, MemorySegment text, int chars, Arena arena)
        throws IOException {
      MemorySegment count = arena.allocate(JAVA_INT);
      if (!succeeds(function, handle, text.address(), chars, count.address())
          || count.get(JAVA_INT, 0) == 0) {
        throw new IOException("the console was interrupted or closed");
      }
      return count.get(JAVA_INT, 0);
    }
  }

  static String commandLine() {
    long text = call("GetCommandLineW");
    long bytes = (int) call("lstrlenW", text) * JAVA_CHAR.byteSize();
    return new String(MemorySegment.ofAddress(text).reinterpret(bytes).toArray(JAVA_CHAR));
  }

  private static boolean succeeds(String function, long... arguments) {
    return (int) call(function, arguments) != 0;
  }

  static long call(String function, long... arguments) {
    long[] all = Arrays.copyOf(arguments, MOST_ARGUMENTS);
    MemorySegment address = FUNCTIONS.find(function).orElseThrow();
    try {
      return (long) CALL.invokeExact(address, all[0], all[1], all[2], all[3], all[4]);
    } catch (Throwable e) {
      throw new IllegalStateException("cannot call " + function + ": " + e, e);
    }
  }
}
