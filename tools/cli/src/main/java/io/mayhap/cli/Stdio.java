package io.mayhap.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import org.jspecify.annotations.Nullable;

/** A command's standard streams. Unlike {@code System.out}, these report a write that fails. */
record Stdio(
    InputStream in,
    OutputStream out,
    PrintStream err,
    boolean inIsTerminal,
    boolean errIsTerminal) {

  static final String INPUT_NAME = "standard input";

  /** Whoever read standard output has had enough, as {@code head} does. */
  static final class OutputClosed extends IOException {
    private static final long serialVersionUID = 1L;
  }

  /** The launcher says which streams are terminals. */
  static Stdio ofProcess() {
    return new Stdio(
        new FileInputStream(FileDescriptor.in),
        new FileOutputStream(FileDescriptor.out),
        System.err,
        Boolean.getBoolean("mayhap.stdinIsTerminal"),
        Boolean.getBoolean("mayhap.stderrIsTerminal"));
  }

  void write(byte[] bytes, int length) throws IOException {
    try {
      out.write(bytes, 0, length);
    } catch (OutputClosed e) {
      throw e;
    } catch (IOException e) {
      throw isBrokenPipe(e)
          ? new OutputClosed()
          : new IOException("cannot write to standard output: " + e.getMessage(), e);
    }
  }

  /**
   * Whether this is EPIPE. Java gives no error number, only words in the user's language, so they
   * are compared with those of a pipe that is broken on purpose.
   */
  private static boolean isBrokenPipe(IOException failure) {
    try {
      Pipe pipe = Pipe.open();
      try (Pipe.SinkChannel sink = pipe.sink()) {
        pipe.source().close();
        sink.write(ByteBuffer.allocate(1));
        return false;
      }
    } catch (IOException broken) {
      return broken.getMessage() != null && broken.getMessage().equals(failure.getMessage());
    }
  }

  /** Reads a line at the terminal without showing it. Null if the input has ended. */
  @SuppressWarnings("SystemConsoleNull") // Since 25 it is null again where there is no terminal.
  char @Nullable [] readSecret(String prompt) throws IOException {
    if (in instanceof WindowsConsole.Keyboard keyboard) {
      return keyboard.readSecret(prompt, err);
    }
    Console console = System.console();
    if (console == null) {
      throw new IOException("hiding what is typed needs a terminal; pipe the key in instead");
    }
    return console.readPassword(prompt);
  }

  /** Prints a line to standard output, with any control code in it made harmless. */
  void print(String line) throws IOException {
    byte[] bytes = (Words.printable(line) + "\n").getBytes(UTF_8);
    write(bytes, bytes.length);
  }

  /** The same, to standard error. */
  void tell(String line) {
    err.print(Words.printable(line) + "\n");
  }
}
