package io.mayhap.internal.stages;

import io.mayhap.internal.container.Mixer;
import io.mayhap.internal.entries.KeyFeed;
import io.mayhap.internal.keys.KeyEncoder;
import java.util.function.LongConsumer;

/** Hands on the routing hash of each of an entry's keys. A range of addresses has many. */
public final class KeyHasher extends EntrySink {
  private final KeyEncoder encoder;

  KeyHasher(KeyEncoder encoder, long routingOffset, LongConsumer hashes) {
    super(
        KeyFeed.toSolve(
            encoder,
            new TaskIntake() {
              @Override
              public void solve(long key) {
                hashes.accept(Mixer.scatter(key + routingOffset));
              }
            }));
    this.encoder = encoder;
  }

  /** What the entries so far have shown. */
  public KeyFindings findings() {
    return new KeyFindings(encoder.rules().length(), encoder.shapes());
  }
}
