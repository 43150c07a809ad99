package io.mayhap.internal.stages;

import io.mayhap.internal.keys.KeyCodec;
import io.mayhap.internal.keys.KeyForm;

/** Takes one task's entries, and throws IllegalArgumentException for what cannot be one. */
public abstract sealed class EntrySink permits KeyHasher, ExceptionSieve {
  final KeyCodec codec;

  EntrySink(KeyCodec codec) {
    this.codec = codec;
  }

  public final void add(long key) {
    codec.checkTakesLongs();
    take(key);
  }

  public final void add(byte[] key) {
    take(KeyForm.BYTES, key);
  }

  /** For an entry as it is written. */
  public final void addUtf8(byte[] entry) {
    take(KeyForm.UTF8, entry);
  }

  abstract void take(long key);

  abstract void take(KeyForm<byte[]> form, byte[] entry);
}
