package io.mayhap.serve.network;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What clients may take of the server.
 *
 * @param connections open at once
 * @param unreadBytes of replies that wait for one client
 * @param heldBytes of all clients' unfinished requests and unread replies
 */
public record ClientLimits(int connections, int unreadBytes, long heldBytes) {
  static final int MOST_KEYS = 100_000;
  static final int MOST_WORD_BYTES = 64 << 10;
  static final int MOST_REQUEST_BYTES = 4 << 20;

  /**
   * What any connection may hold without counting towards {@link #heldBytes}. It is all that one
   * may hold before it has given the password.
   */
  static final int ALLOWANCE = 4 << 10;

  /** Each connection gets one read of this size in its turn, so that none keeps the thread. */
  static final int READ_BYTES = 16 << 10;

  /** The kernel's own buffer would grow to megabytes for each client that does not read. */
  static final int SEND_BUFFER_BYTES = 64 << 10;

  private static final int CONNECTIONS = 10_000;

  /** Left to the JVM and to reloads. */
  private static final int SPARE_DESCRIPTORS = 128;

  public static ClientLimits standard() {
    long room = descriptorLimit() - SPARE_DESCRIPTORS;
    return new ClientLimits(Math.clamp(room, 1, CONNECTIONS), 8 << 20, 64 << 20);
  }

  /** Java tells it only through a management module, which the packed runtime lacks. */
  private static long descriptorLimit() {
    try {
      String limits = Files.readString(Path.of("/proc/self/limits"));
      Matcher soft = Pattern.compile("Max open files +(\\d{1,18}) ").matcher(limits);
      return soft.find() ? Long.parseLong(soft.group(1)) : Long.MAX_VALUE;
    } catch (IOException notLinux) {
      return Long.MAX_VALUE;
    }
  }
}
