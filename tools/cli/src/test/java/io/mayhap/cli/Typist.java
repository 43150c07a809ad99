package io.mayhap.cli;

import static java.lang.foreign.ValueLayout.JAVA_CHAR;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;

/** Types the file "keys" ahead at its console, and runs the tool with that as standard input. */
final class Typist {
  private static final int STANDARD_INPUT = -10;
  private static final int READ_AND_WRITE = 2;

  private Typist() {}

  public static void main(String[] arguments) throws IOException {
    MemorySegment name =
        Arena.global().allocate(8).copyFrom(MemorySegment.ofArray("CONIN$".getBytes(US_ASCII)));
    long console = (int) Kernel32.call("_lopen", name.address(), READ_AND_WRITE);
    for (char key : Files.readString(Path.of("keys")).toCharArray()) {
      // An INPUT_RECORD: a key's event, pressed, once, its virtual code and its character.
      MemorySegment event = Arena.global().allocate(20, 4);
      event.set(JAVA_CHAR, 0, (char) 1);
      event.set(JAVA_INT, 4, 1);
      event.set(JAVA_CHAR, 8, (char) 1);
      event.set(JAVA_CHAR, 10, key == '\r' ? key : 0);
      event.set(JAVA_CHAR, 14, key);
      long count = Arena.global().allocate(JAVA_INT).address();
      if ((int) Kernel32.call("WriteConsoleInputW", console, event.address(), 1, count) == 0) {
        throw new IOException("there is no console");
      }
    }
    Kernel32.call("SetStdHandle", STANDARD_INPUT, console);
    Main.main(arguments);
  }
}
