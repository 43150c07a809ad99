package io.mayhap.internal.keys;

import java.nio.CharBuffer;
import java.util.List;

/** Gets the text of a key that need not be a String. */
final class CharSequences {
  /** By name, since none of these libraries need be present. */
  private static final List<String> BYTE_VIEWS =
      List.of("net.openhft.chronicle.bytes.", "org.agrona.", "io.netty.util.AsciiString");

  /** Whether a class shows each of its bytes as one character, whatever the bytes mean. */
  private static final ClassValue<Boolean> IS_BYTE_VIEW =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return BYTE_VIEWS.stream().anyMatch(type.getName()::startsWith)
              || (type.getSuperclass() != null && get(type.getSuperclass()));
        }
      };

  private CharSequences() {}

  static String textOf(CharSequence key) {
    return key instanceof String text ? text : copy(key);
  }

  private static String copy(CharSequence key) {
    if (key instanceof StringBuilder || key instanceof CharBuffer) {
      return key.toString();
    }
    // Another's toString may be meant for people: Chronicle's cuts a long text short.
    char[] characters = new char[key.length()];
    int seen = 0;
    for (int i = 0; i < characters.length; i++) {
      characters[i] = key.charAt(i);
      seen |= characters[i];
    }
    if (seen >= 0x80 && IS_BYTE_VIEW.get(key.getClass())) {
      throw new IllegalArgumentException(
          "the key is a view of bytes that are not ASCII, which could be Latin-1, UTF-8 or binary:"
              + " give a String or the bytes, or use ChronicleBytes or AgronaBuffers");
    }
    return new String(characters);
  }
}
