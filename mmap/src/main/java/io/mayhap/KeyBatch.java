package io.mayhap;

import io.mayhap.internal.build.Pipeline;
import io.mayhap.internal.keys.KeyEncoder;
import io.mayhap.internal.keys.Prober;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Keys that one thread has prepared, to be added or asked about in bulk. A batch grows as needed,
 * can be cleared and used again, and belongs to the {@linkplain FilterBuilder#newBatch builder} or
 * {@linkplain FilterFile#newBatch filter} that made it. It is not safe for several threads at once.
 */
public final class KeyBatch {
  private static final int FIRST_CAPACITY = 64;

  private final Object owner;
  private final KeyEncoder encoder;

  /** Null if each key has one probe, whose index is then its own. */
  private final @Nullable Prober prober;

  private final LongPredicate gather = this::gather;
  private long[] probes = new long[FIRST_CAPACITY];
  private int probeCount;
  private int size;

  /** With a prober: each probe's key, by its index, and each probe's answer. */
  private int[] keyOfProbe = {};

  private boolean[] passed = {};

  KeyBatch(Object owner, KeyEncoder encoder, @Nullable Prober prober) {
    this.owner = owner;
    this.encoder = encoder;
    this.prober = prober;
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
    if (prober == null) {
      append(encoder.encodeWritten(text, offset, length));
    } else {
      int before = probeCount;
      try {
        prober.anyPassesWritten(text, offset, length, gather);
      } catch (Throwable e) {
        probeCount = before;
        throw e;
      }
    }
    size++;
  }

  /** {@return the number of keys, duplicates included} */
  public int size() {
    return size;
  }

  /** Forgets the keys, and keeps the memory for the next ones. */
  public void clear() {
    size = 0;
    probeCount = 0;
  }

  void addTo(Pipeline build) {
    checkOwner(build, "builder");
    build.add(probes, probeCount);
  }

  void ask(FilterFile filter, boolean[] answers) {
    checkOwner(filter, "filter");
    if (prober == null) {
      filter.testAll(probes, probeCount, answers);
      return;
    }
    passed = passed.length < probeCount ? new boolean[probes.length] : passed;
    filter.testAll(probes, probeCount, passed);
    Arrays.fill(answers, 0, size, false);
    for (int i = 0; i < probeCount; i++) {
      answers[keyOfProbe[i]] |= passed[i];
    }
  }

  private void append(long probe) {
    if (probeCount == probes.length) {
      probes = Arrays.copyOf(probes, Math.multiplyExact(2, probeCount));
    }
    probes[probeCount++] = probe;
  }

  /** Passes no probe, so that the prober offers them all. */
  private boolean gather(long probe) {
    append(probe);
    if (keyOfProbe.length < probes.length) {
      keyOfProbe = Arrays.copyOf(keyOfProbe, probes.length);
    }
    keyOfProbe[probeCount - 1] = size;
    return false;
  }

  /** Another's rules may give the same key other bits, and so a wrong "no". */
  private void checkOwner(Object user, String kind) {
    if (!owner.equals(user)) {
      throw new IllegalArgumentException("the batch was not made by this " + kind);
    }
  }
}
