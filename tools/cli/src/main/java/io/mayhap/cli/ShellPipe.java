package io.mayhap.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** A pipe from a shell of Windows. It refuses text that the shell may have changed on the way. */
final class ShellPipe extends FilterInputStream {
  private static final String OTHERWISE = "; if the text is right as it is, give --encoding UTF-8";

  private final boolean isPowerShell;
  private boolean spacesCount;
  private boolean hasBegun;

  private ShellPipe(InputStream in, boolean isPowerShell) {
    super(in);
    this.isPowerShell = isPowerShell;
  }

  /** Takes the name of the program that called the tool. PowerShell 7 is pwsh.exe, and is sound. */
  static InputStream from(String caller, InputStream pipe) {
    return switch (caller) {
      case "powershell.exe" -> new ShellPipe(pipe, true);
      case "cmd.exe" -> new ShellPipe(pipe, false);
      default -> pipe;
    };
  }

  /** For passwords and bytes, from which nothing is trimmed. */
  void countSpaces() {
    spacesCount = true;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    int count = in.read(into, offset, length);
    if (count > 0 && (isPowerShell || !hasBegun)) {
      hasBegun = true;
      check(new String(into, offset, count, ISO_8859_1));
    }
    return count;
  }

  private void check(String text) throws IOException {
    if (isPowerShell && text.contains("?")) {
      throw new IOException(
          "Windows PowerShell pipes a ? in place of all that is not ASCII; name a file, or set $OutputEncoding = [Text.Encoding]::UTF8 and give --encoding UTF-8");
    }
    // A file that is piped keeps its bytes. What "echo" gives is one line.
    if (!isPowerShell && text.endsWith("\r\n") && text.indexOf('\n') == text.length() - 1) {
      if (text.contains("?")) {
        throw new IOException(
            "echo pipes a ? in place of what its code page lacks; give the key as an argument or in a file"
                + OTHERWISE);
      } else if (spacesCount && text.endsWith(" \r\n")) {
        throw new IOException(
            "echo has made the space before the | a part of the key; leave it out" + OTHERWISE);
      }
    }
  }
}
