package io.mayhap.serve.commands;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;

/** The password that clients must give. */
public final class ServerPassword {
  private static final int MOST_BYTES = 1024;

  /** In the encoding that keeps every byte, as the password is below. */
  private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";

  private final byte[] secret;

  private ServerPassword(byte[] secret) {
    this.secret = secret;
  }

  /** Takes the file's one line, less a byte order mark and the white space around it. */
  public static ServerPassword read(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw unfit(file, "is a folder");
    }
    String saved;
    try (InputStream in = Files.newInputStream(file)) {
      saved = new String(in.readNBytes(MOST_BYTES + 1), ISO_8859_1);
    }
    if (saved.length() > MOST_BYTES) {
      throw unfit(file, "has over " + MOST_BYTES + " bytes");
    }
    if (saved.indexOf(0) >= 0) {
      throw unfit(file, "is binary or UTF-16; save it as UTF-8");
    }
    String line = saved.replaceFirst("^" + BYTE_ORDER_MARK, "").strip();
    if (line.lines().count() != 1) {
      throw unfit(file, line.isEmpty() ? "is empty" : "has more than one line");
    }
    return new ServerPassword(line.getBytes(ISO_8859_1));
  }

  private static IOException unfit(Path file, String problem) {
    return new IOException(file + ": the password file " + problem);
  }

  /** Its time depends only on the length of the guess. */
  boolean matches(byte[] guess) {
    return MessageDigest.isEqual(guess, secret);
  }
}
