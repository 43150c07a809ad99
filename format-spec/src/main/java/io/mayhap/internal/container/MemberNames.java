package io.mayhap.internal.container;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.format.DamagedFilterException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What the name of a store's member may be. */
public final class MemberNames {
  static final int MAX_BYTES = 255;

  private MemberNames() {}

  /** A name's UTF-8. Throws IllegalArgumentException if no member can have it. */
  public static byte[] encode(String name) {
    byte[] bytes = name.getBytes(UTF_8);
    String fault = new String(bytes, UTF_8).equals(name) ? fault(bytes) : "has a lone surrogate";
    if (fault != null) {
      String shown =
          name.substring(0, Math.min(name.length(), MAX_BYTES)).replaceAll("\\p{Cntrl}", "?");
      throw new IllegalArgumentException("the member's name '" + shown + "' " + fault);
    }
    return bytes;
  }

  /** Whether a record may have a legal name. Only a roster takes an equals sign. */
  public static boolean fitsRecord(byte[] name) {
    for (byte b : name) {
      if (b == '=') {
        return false;
      }
    }
    return true;
  }

  static String decode(byte[] bytes, String source) throws DamagedFilterException {
    String name = new String(bytes, UTF_8);
    String fault = Arrays.equals(name.getBytes(UTF_8), bytes) ? fault(bytes) : "is not UTF-8";
    if (fault != null) {
      throw new DamagedFilterException(
          source, "name of a member", "a legal one", "one that " + fault);
    }
    return name;
  }

  /** Commas and tabs part names in the command line's output. */
  private static @Nullable String fault(byte[] name) {
    if (name.length < 1 || name.length > MAX_BYTES) {
      return "has " + name.length + " bytes, and must have 1 to " + MAX_BYTES;
    }
    for (byte b : name) {
      if (b == ',' || b == 0x7f || (b >= 0 && b < ' ')) {
        return "has a comma or a control character";
      }
    }
    return name[0] == ' ' || name[name.length - 1] == ' ' ? "starts or ends with a space" : null;
  }
}
