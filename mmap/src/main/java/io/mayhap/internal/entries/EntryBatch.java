package io.mayhap.internal.entries;

import io.mayhap.internal.keys.KeyForm;
import io.mayhap.internal.overrides.Change;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Entries that one thread has encoded for a feed, and that its intake gets all at once. */
public final class EntryBatch implements Intake {
  private final KeyFeed own;
  private final Intake target;
  private final LongList keys = new LongList(64);
  private final List<Change> changes = new ArrayList<>();

  public EntryBatch(KeyFeed feed) {
    this.target = feed.intake();
    this.own = feed.into(this);
  }

  public void add(byte[] utf8, int offset, int length) {
    own.add(KeyForm.UTF8, utf8, offset, length);
  }

  public void clear() {
    keys.clear();
    changes.clear();
  }

  public void handOver() {
    if (keys.size() > 0) {
      target.solve(keys.array(), keys.size());
    }
    changes.forEach(target::change);
  }

  @Override
  public void solve(long key) {
    keys.add(key);
  }

  @Override
  public void solve(long[] more, int count) {
    Arrays.stream(more, 0, count).forEach(keys::add);
  }

  @Override
  public void change(Change change) {
    changes.add(change);
  }

  @Override
  public void abandon(Throwable cause) {
    target.abandon(cause);
  }
}
