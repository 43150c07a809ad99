package io.mayhap.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.cli.Kernel32.Handle;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.OptionalInt;

/** The standard streams on Windows. They carry UTF-8, whatever a console's code page is. */
final class WindowsConsole {
  private static final int ECHO_INPUT = 4;
  private static final int VIRTUAL_TERMINAL_PROCESSING = 4;

  private WindowsConsole() {}

  static Stdio stdio() {
    boolean isTyped = Handle.INPUT.consoleMode().isPresent();
    OptionalInt errMode = Handle.ERROR.consoleMode();
    return new Stdio(
        isTyped ? new Keyboard() : Stdio.ofProcess().in(),
        output(Handle.OUTPUT, FileDescriptor.out),
        new PrintStream(output(Handle.ERROR, FileDescriptor.err), true, UTF_8),
        isTyped,
        errMode.isPresent()
            && Handle.ERROR.setConsoleMode(errMode.getAsInt() | VIRTUAL_TERMINAL_PROCESSING));
  }

  private static OutputStream output(Handle handle, FileDescriptor descriptor) {
    return handle.consoleMode().isPresent()
        ? new Screen(handle)
        : new Redirected(handle, descriptor);
  }

  /** What is typed, up to a line that starts with Ctrl-Z. */
  static final class Keyboard extends InputStream {
    private InputStream line = InputStream.nullInputStream();
    private boolean hasEnded;

    @Override
    public int read() throws IOException {
      return fill().read();
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      return length == 0 ? 0 : fill().read(into, offset, length);
    }

    /** Reads a line without showing it. */
    char[] readSecret(String prompt, PrintStream screen) throws IOException {
      int mode = Handle.INPUT.consoleMode().orElseThrow();
      Runnable restore = () -> Handle.INPUT.setConsoleMode(mode);
      Runtime.getRuntime().addShutdownHook(new Thread(restore));
      if (!Handle.INPUT.setConsoleMode(mode & ~ECHO_INPUT)) {
        throw new IOException("this console cannot hide what is typed; pipe the key in instead");
      }
      try {
        screen.print(prompt);
        return readLine().lines().findFirst().orElse("").toCharArray();
      } finally {
        restore.run();
        screen.println();
      }
    }

    private InputStream fill() throws IOException {
      if (line.available() == 0) {
        line = new ByteArrayInputStream(readLine().getBytes(UTF_8));
      }
      return line;
    }

    /** A whole line, since a piece could end between the halves of a character. */
    private String readLine() throws IOException {
      var typed = new StringBuilder();
      while (!hasEnded && typed.indexOf("\n") < 0) {
        typed.append(Handle.INPUT.readConsole());
        hasEnded = typed.charAt(0) == '\032';
      }
      return hasEnded ? "" : typed.toString();
    }
  }

  /** The commands write whole lines, so no write ends within a character. */
  private static final class Screen extends OutputStream {
    private final Handle handle;

    Screen(Handle handle) {
      this.handle = handle;
    }

    @Override
    public void write(int b) throws IOException {
      write(new byte[] {(byte) b});
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      handle.writeConsole(new String(bytes, offset, length, UTF_8));
    }
  }

  /** Windows has several errors for a pipe whose reader has gone, and no other for a pipe. */
  private static final class Redirected extends FileOutputStream {
    private final Handle handle;

    Redirected(Handle handle, FileDescriptor descriptor) {
      super(descriptor);
      this.handle = handle;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      try {
        super.write(bytes, offset, length);
      } catch (IOException e) {
        throw handle.isPipe() ? new Stdio.OutputClosed() : e;
      }
    }
  }
}
