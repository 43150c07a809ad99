package io.mayhap;

import io.mayhap.internal.Build;
import io.mayhap.internal.OpenFilter;
import io.mayhap.internal.keys.WrittenKeys;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.LongConsumer;

/**
 * Keys that one thread has prepared, to be added or asked about in bulk. A batch grows as needed,
 * can be cleared and used again, and belongs to the {@linkplain FilterBuilder#newBatch builder} or
 * {@linkplain FilterFile#newBatch filter} that made it. It is not safe for several threads at once.
 */
public final class KeyBatch {
  private static final int FIRST_CAPACITY = 64;

  private final Object owner;
  private final WrittenKeys written;

  /** Each key's first probe, which for most key types is its only one. */
  private long[] probes = new long[FIRST_CAPACITY];

  private int size;

  /** The further probes of queries that can mean several keys, each with its query's index. */
  private long[] extraProbes = {};

  private int[] extraIndexes = {};
  private int extras;
  private final LongConsumer addExtra = this::addExtra;

  KeyBatch(Object owner, WrittenKeys written) {
    this.owner = owner;
    this.written = written;
  }

  /**
   * Prepares a key as it is written: text, hex digits or a decimal integer. In a query of password
   * digests it is a password. The array is not kept.
   *
   * @param text holds the key as UTF-8
   * @param offset where the key starts
   * @param length the key's bytes
   * @throws IllegalArgumentException if it cannot be a key; the batch then stays as it was
   */
  public void addUtf8(byte[] text, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, text.length);
    if (size == probes.length) {
      probes = Arrays.copyOf(probes, Math.multiplyExact(2, size));
    }
    probes[size] = written.probes(text, offset, length, addExtra);
    size++;
  }

  /** {@return the number of keys, duplicates included} */
  public int size() {
    return size;
  }

  /** Forgets the keys, and keeps the memory for the next ones. */
  public void clear() {
    size = 0;
    extras = 0;
  }

  void addTo(Build build) {
    checkOwner(build, "builder");
    build.addEncoded(probes, 0, size);
  }

  void ask(OpenFilter filter, boolean[] answers) {
    checkOwner(filter, "filter");
    filter.testEncoded(probes, size, answers);
    if (extras > 0) {
      boolean[] found = new boolean[extras];
      filter.testEncoded(extraProbes, extras, found);
      for (int i = 0; i < extras; i++) {
        answers[extraIndexes[i]] |= found[i];
      }
    }
  }

  private void addExtra(long probe) {
    if (extras == extraProbes.length) {
      int capacity = Math.max(FIRST_CAPACITY, Math.multiplyExact(2, extras));
      extraIndexes = Arrays.copyOf(extraIndexes, capacity);
      extraProbes = Arrays.copyOf(extraProbes, capacity);
    }
    extraProbes[extras] = probe;
    extraIndexes[extras++] = size;
  }

  /** Another's rules may give the same key other bits, and so a wrong "no". */
  private void checkOwner(Object user, String kind) {
    if (!owner.equals(user)) {
      throw new IllegalArgumentException("the batch was not made by this " + kind);
    }
  }
}
