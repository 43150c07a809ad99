package io.mayhap.lists.internal.rules;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.mayhap.KeyBatch;
import io.mayhap.KeySink;
import io.mayhap.lists.internal.form.Written;
import io.mayhap.lists.internal.hosts.Reach;
import io.mayhap.lists.internal.text.HostLooks;
import java.util.Arrays;

/** Writes hosts as the library's entries, and adds them, for one thread. */
final class HostEntries {
  private static final int ENTRIES_AT_ONCE = 2048;
  private static final int LONGEST_NAME = 253;
  private static final int LONGEST_LABEL = 63;

  private final KeySink sink;
  private final KeyBatch waiting;
  private final Written entry = new Written();
  private byte[] marked = {};
  private long added;

  HostEntries(KeySink sink) {
    this.sink = sink;
    this.waiting = sink.newBatch();
  }

  /** Whether it is one name, and so hides no other, but one that DNS has no room for. */
  static boolean isImpossibleName(byte[] host, int from, int to) {
    String name = new String(host, from, to - from, ISO_8859_1);
    // A dot at the start may be meant as a wildcard.
    return name.matches("\\w[\\w.-]*+")
        && !HostLooks.isNumeric(host, from, to)
        && (name.length() > LONGEST_NAME
            || name.contains("..")
            || Arrays.stream(name.split("\\.", 0)).anyMatch(l -> l.length() > LONGEST_LABEL));
  }

  /** Valid until the next call. */
  Written of(Reach reach, byte[] host, int from, int to) {
    if (reach == Reach.NAME || HostLooks.isNumeric(host, from, to)) {
      return entry.set(host, from, to, false);
    }
    int mark = reach.mark.length();
    int length = mark + to - from;
    marked = marked.length < length ? new byte[2 * length] : marked;
    for (int i = 0; i < mark; i++) {
      marked[i] = (byte) reach.mark.charAt(i);
    }
    System.arraycopy(host, from, marked, mark, to - from);
    return entry.set(marked, 0, length, false);
  }

  /** Throws IllegalArgumentException if it is no entry. */
  void add(Written written) {
    waiting.addUtf8(written.bytes, written.start, written.length());
    added++;
  }

  /** Apart from {@link #add}, so that no failure here passes for that of one entry. */
  void flushIfFull() {
    if (waiting.size() >= ENTRIES_AT_ONCE) {
      flush();
    }
  }

  void flush() {
    sink.addAll(waiting);
    waiting.clear();
  }

  long added() {
    return added;
  }
}
