package io.mayhap.serve.filters;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.Filter;
import io.mayhap.FilterInfo;
import io.mayhap.options.Digest;
import io.mayhap.options.KeyType;
import java.util.Arrays;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Asks about keys as clients send them. The protocol has only bytes, where the library tells a
 * string from raw bytes, so each key type is asked in the way that cannot give a wrong 0.
 */
final class ClientKeys {
  /** Normalising takes time in the square of such a run, and other clients would wait. */
  static final int MOST_MARKS_IN_A_ROW = 64;

  private final KeyType type;
  private final @Nullable Digest digest;
  private final Predicate<byte[]> asBytes;
  private final Predicate<String> asString;

  ClientKeys(FilterInfo rules, Predicate<byte[]> asBytes, Predicate<String> asString) {
    this.type = rules.keyType();
    this.digest = rules.digest().orElse(null);
    this.asBytes = asBytes;
    this.asString = asString;
  }

  static ClientKeys of(Filter filter) {
    return new ClientKeys(filter.info(), filter::mayContain, filter::mayContain);
  }

  boolean mayContain(byte[] key) {
    try {
      return ask(key);
    } catch (IllegalArgumentException e) {
      // The library's messages never quote a key.
      throw new RefusedRequest("ERR " + e.getMessage());
    }
  }

  boolean[] mayContainEach(byte[][] keys, int from, int to) {
    boolean[] answers = new boolean[to - from];
    for (int i = from; i < to; i++) {
      try {
        answers[i - from] = ask(keys[i]);
      } catch (IllegalArgumentException e) {
        throw new RefusedRequest("ERR key " + (i + 1) + ": " + e.getMessage());
      }
    }
    return answers;
  }

  /** A batch overlaps its cache misses. */
  boolean[] mayContainInOneBatch(Filter filter, byte[][] allKeys, int from, int to) {
    byte[][] keys = Arrays.copyOfRange(allKeys, from, to);
    boolean[] answers = new boolean[keys.length];
    try {
      for (byte[] key : keys) {
        refuseLongRunOfMarks(key);
      }
      if (takesBytes()) {
        filter.mayContain(keys, answers);
      } else {
        filter.mayContain(
            Arrays.stream(keys).map(ClientKeys::text).toArray(String[]::new), answers);
      }
      for (int i = 0; i < keys.length; i++) {
        answers[i] = answers[i] || secondLook(keys[i]);
      }
      return answers;
    } catch (IllegalArgumentException e) {
      // A batch does not say which key it was.
      return mayContainEach(allKeys, from, to);
    }
  }

  private boolean ask(byte[] key) {
    refuseLongRunOfMarks(key);
    return takesBytes() ? asBytes.test(key) || secondLook(key) : asString.test(text(key));
  }

  /** As bytes, the digits of a hex key would be taken for a digest of twice the length. */
  private boolean takesBytes() {
    return type == KeyType.TEXT || type == KeyType.BYTES || digest != null;
  }

  private boolean secondLook(byte[] key) {
    if (digest != null) {
      for (String inside : DigestsInKey.find(key, digest)) {
        if (asString.test(inside)) {
          return true;
        }
      }
    }
    return askAsString(key);
  }

  /**
   * Bytes that were not found may be a string that the client spoilt. The library refuses a byte
   * order mark only in a string, and would digest a password that is in another encoding.
   */
  private boolean askAsString(byte[] key) {
    if ((type != KeyType.BYTES && digest == null) || isAscii(key)) {
      return false;
    }
    if (digest != null && key.length != digest.length()) {
      return asString.test(text(key));
    }
    String text = textOrNull(key);
    return text != null && asString.test(text);
  }

  private void refuseLongRunOfMarks(byte[] key) {
    if (key.length <= MOST_MARKS_IN_A_ROW
        || type == KeyType.BYTES
        || digest != null
        || isAscii(key)) {
      return;
    }
    int run = 0;
    for (int point : new String(key, UTF_8).codePoints().toArray()) {
      run = mayCombine(point) ? run + 1 : 0;
      if (run > MOST_MARKS_IN_A_ROW) {
        throw new IllegalArgumentException(
            "the key has over " + MOST_MARKS_IN_A_ROW + " combining marks in a row");
      }
    }
  }

  /** What this Java does not know may be a mark of a later Unicode. */
  private static boolean mayCombine(int point) {
    int kind = Character.getType(point);
    return kind == Character.NON_SPACING_MARK
        || kind == Character.COMBINING_SPACING_MARK
        || kind == Character.UNASSIGNED;
  }

  private static String text(byte[] key) {
    String text = textOrNull(key);
    if (text == null) {
      throw new IllegalArgumentException("the key is not valid UTF-8");
    }
    return text;
  }

  private static @Nullable String textOrNull(byte[] key) {
    String text = new String(key, UTF_8);
    return text.indexOf('\uFFFD') < 0 || Arrays.equals(key, text.getBytes(UTF_8)) ? text : null;
  }

  private static boolean isAscii(byte[] key) {
    int signs = 0;
    for (byte b : key) {
      signs |= b;
    }
    return signs >= 0;
  }
}
