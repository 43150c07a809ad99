package io.mayhap.internal.stages;

import io.mayhap.internal.container.Mixer;
import io.mayhap.internal.keys.KeyCodec;
import io.mayhap.internal.keys.KeyForm;
import java.util.function.LongConsumer;

/** Hands on the routing hash of each of an entry's keys. A range of addresses has many. */
public final class KeyHasher extends EntrySink {
  private final LongConsumer keys;

  KeyHasher(KeyCodec codec, long routingOffset, LongConsumer hashes) {
    super(codec);
    this.keys = key -> hashes.accept(Mixer.scatter(key + routingOffset));
  }

  @Override
  void take(long key) {
    keys.accept(key);
  }

  @Override
  void take(KeyForm<byte[]> form, byte[] entry) {
    codec.keys(form, entry, 0, entry.length, keys);
  }

  /** What the entries so far have shown. */
  public KeyFindings findings() {
    return new KeyFindings(codec.rules().length(), codec.shapes());
  }
}
