package io.mayhap.internal.stages;

import io.mayhap.internal.build.Recipe;
import io.mayhap.internal.container.Mixer;
import io.mayhap.internal.keys.KeyEncoder;

/** Gives a key's routing hash, or throws IllegalArgumentException if it cannot be a key. */
public final class KeyHasher {
  private final KeyEncoder encoder;
  private final long routingOffset;

  KeyHasher(Recipe recipe) {
    this.encoder = recipe.newEncoder();
    this.routingOffset = recipe.routingOffset();
  }

  public long ofLong(long key) {
    encoder.checkTakesLongs();
    return route(key);
  }

  public long ofBytes(byte[] key) {
    return route(encoder.encode(key, 0, key.length));
  }

  /** For a key as it is written. */
  public long ofUtf8(byte[] key) {
    return route(encoder.encodeWritten(key, 0, key.length));
  }

  /** The bytes in each hex key so far, or 0. */
  public int keyLength() {
    return encoder.rules().length();
  }

  private long route(long key) {
    return Mixer.scatter(key + routingOffset);
  }
}
