package io.mayhap.serve.filters;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.FilterFile;
import io.mayhap.FilterInfo;
import io.mayhap.FilterStore;
import io.mayhap.KeyBatch;
import io.mayhap.Membership;
import io.mayhap.lists.KeyList;
import io.mayhap.options.Digest;
import io.mayhap.options.KeyType;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Asks one version of a file about keys as clients send them. Each is read as {@code mayhap query}
 * reads it, and a client may also send a password's digest raw.
 *
 * @param version the file's id
 * @param info of the filter that is asked, or of the first filter of a store that is
 */
record ClientKeys(String version, FilterInfo info, Membership asked) {
  /** Normalising takes time in the square of such a run, and a key is never cut into slices. */
  private static final int MOST_MARKS_IN_A_ROW = 64;

  private static final int MOST_BYTES_QUOTED = 64;

  void ask(byte[][] keys, int from, int to, boolean[] answers, boolean hasPositions) {
    int at = from;
    try {
      if (to - from == 1 || info.digest().isPresent() || !(asked instanceof FilterFile filter)) {
        for (; at < to; at++) {
          answers[at] = mayContain(keys[at]);
        }
        return;
      }
      // A batch overlaps its cache misses.
      KeyBatch batch = filter.newBatch();
      int[] ends = new int[to - from];
      for (; at < to; at++) {
        readings(keys[at]).forEach(reading -> batch.addUtf8(reading, 0, reading.length));
        ends[at - from] = batch.size();
      }
      boolean[] found = new boolean[batch.size()];
      filter.mayContain(batch, found);
      Arrays.fill(answers, from, to, false);
      for (int key = 0, reading = 0; key < ends.length; key++) {
        for (; reading < ends[key]; reading++) {
          answers[from + key] |= found[reading];
        }
      }
    } catch (IllegalArgumentException e) {
      // The library's messages never quote a key.
      String which = hasPositions ? "key " + (at + 1) + quoted(keys[at]) + ": " : "";
      throw new RefusedRequest("ERR " + which + e.getMessage());
    }
  }

  /** Clients log errors, so a password is never quoted. What is not ASCII may be invisible. */
  private String quoted(byte[] key) {
    if (info.digest().isPresent()) {
      return "";
    }
    var text = new StringBuilder(" \"");
    for (byte b : Arrays.copyOf(key, Math.min(key.length, MOST_BYTES_QUOTED))) {
      boolean isPlain = b >= ' ' && b <= '~' && b != '"' && b != '\\';
      text.append(isPlain ? Character.toString(b) : "\\x%02x".formatted(b));
    }
    return text + (key.length > MOST_BYTES_QUOTED ? "\"..." : "\"");
  }

  /** The members that may hold a key. What is asked must be a store. */
  Set<String> which(byte[] key) {
    FilterStore store = (FilterStore) asked;
    Set<String> names = new LinkedHashSet<>();
    try {
      var unused =
          isFound(
              key,
              raw -> names.addAll(store.which(raw)),
              text -> names.addAll(store.whichUtf8(text, 0, text.length)));
    } catch (IllegalArgumentException e) {
      throw new RefusedRequest("ERR " + e.getMessage());
    }
    return names;
  }

  private boolean mayContain(byte[] key) {
    return isFound(key, asked::mayContain, text -> asked.mayContainUtf8(text, 0, text.length));
  }

  private boolean isFound(byte[] key, Predicate<byte[]> hasRaw, Predicate<byte[]> hasText) {
    Digest digest = info.digest().orElse(null);
    if (digest != null && key.length == digest.length()) {
      boolean isFound = hasRaw.test(key);
      if (isFound || !isUtf8(key)) {
        return isFound;
      }
    }
    boolean isFound = false;
    for (byte[] reading : readings(key)) {
      isFound |= hasText.test(reading);
    }
    if (!isFound && digest != null && !isUtf8(key)) {
      // The list may well have this password, in UTF-8.
      throw new IllegalArgumentException("the key is not valid UTF-8");
    }
    return isFound;
  }

  private List<byte[]> readings(byte[] key) {
    List<byte[]> readings = KeyList.readings(info, key);
    boolean isNormalised = info.keyType() == KeyType.TEXT || info.keyType() == KeyType.HOST;
    if (isNormalised && key.length > 2 * MOST_MARKS_IN_A_ROW) {
      // A reading without the invisible characters may join short runs into a long one.
      readings.forEach(reading -> refuseLongRunOfMarks(new String(reading, UTF_8)));
    }
    return readings;
  }

  /** What this Java does not know may be a mark of a later Unicode. */
  private static void refuseLongRunOfMarks(String key) {
    int run = 0;
    for (int point : key.codePoints().toArray()) {
      int kind = Character.getType(point);
      boolean mayCombine =
          kind == Character.NON_SPACING_MARK
              || kind == Character.COMBINING_SPACING_MARK
              || kind == Character.UNASSIGNED;
      run = mayCombine ? run + 1 : 0;
      if (run > MOST_MARKS_IN_A_ROW) {
        throw new IllegalArgumentException(
            "the key has over " + MOST_MARKS_IN_A_ROW + " combining marks in a row");
      }
    }
  }

  private static boolean isUtf8(byte[] key) {
    return ByteBufUtil.isText(Unpooled.wrappedBuffer(key), UTF_8);
  }
}
