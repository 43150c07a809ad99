package io.mayhap.internal.stages;

import io.mayhap.internal.entries.Intake;
import io.mayhap.internal.entries.KeyFeed;
import io.mayhap.internal.overrides.Change;

/** Takes one task's entries, and throws IllegalArgumentException for what cannot be one. */
public abstract sealed class EntrySink permits KeyHasher, ExceptionSieve {
  private final KeyFeed feed;

  EntrySink(KeyFeed feed) {
    this.feed = feed;
  }

  public void add(long key) {
    feed.add(key);
  }

  public void add(byte[] key) {
    feed.add(key, 0, key.length);
  }

  /** For an entry as it is written. */
  public void addUtf8(byte[] entry) {
    feed.addWritten(entry, 0, entry.length);
  }

  /**
   * An intake that takes only what its subclass overrides. A task that fails is run again whole.
   */
  static class TaskIntake implements Intake {
    @Override
    public void solve(long key) {
      throw new AssertionError("there is no solver");
    }

    @Override
    public void solve(long[] keys, int count) {
      throw new AssertionError("a task adds one entry at a time");
    }

    @Override
    public void change(Change change) {
      throw new AssertionError("there are no overrides");
    }

    @Override
    public void abandon(Throwable cause) {
      throw new AssertionError("a task fails by throwing", cause);
    }
  }
}
