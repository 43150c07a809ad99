package io.mayhap.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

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
      case "powershell.exe", "powershell_ise.exe", "wsmprovhost.exe" -> new ShellPipe(pipe, true);
      case "cmd.exe" -> new ShellPipe(pipe, false);
      default -> pipe;
    };
  }

  /** Whoever says that the pipe carries UTF-8 has seen to that. Another encoding proves nothing. */
  static boolean isVouchedFor(List<String> arguments) {
    return String.join("=", arguments).matches("(?is).*=--encoding=utf-?8(=.*)?");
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
          "Windows PowerShell pipes a ? in place of all that is not ASCII; name a file, or else set $OutputEncoding = [Text.Encoding]::UTF8, read with Get-Content -Encoding UTF8, and give --encoding UTF-8");
    }
    if (isPowerShell || !text.endsWith("\r\n")) {
      return;
    }
    // A file that is piped keeps its bytes. What "echo" gives is one line.
    if (text.contains("?") && text.lines().count() == 1) {
      throw new IOException(
          "echo pipes a ? in place of what its code page lacks; give the key as an argument or in a file"
              + OTHERWISE);
    }
    // To each "echo" within brackets, cmd.exe adds such a space itself.
    if (spacesCount && text.lines().allMatch(line -> line.endsWith(" "))) {
      throw new IOException(
          "echo has made the space before the | a part of the key; leave it out, and use no brackets"
              + OTHERWISE);
    }
  }
}
