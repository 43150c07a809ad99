package io.mayhap.internal.entries;

import io.mayhap.internal.build.ChangeLog;
import io.mayhap.internal.build.Pipeline;
import io.mayhap.internal.overrides.Change;

/** Where encoded entries go: to a solver as 64 bits, or to the overrides as changes. */
public interface Intake {
  void solve(long key);

  void solve(long[] keys, int count);

  void change(Change change);

  /** Records that entries were lost. */
  void abandon(Throwable cause);

  static Intake of(Pipeline pipeline, ChangeLog log) {
    return new Intake() {
      @Override
      public void solve(long key) {
        pipeline.add(key);
      }

      @Override
      public void solve(long[] keys, int count) {
        pipeline.add(keys, count);
      }

      @Override
      public void change(Change change) {
        pipeline.checkOpen();
        log.add(change);
      }

      @Override
      public void abandon(Throwable cause) {
        pipeline.abandon(cause);
      }
    };
  }

  /** For a filter that is solved already. */
  static Intake of(ChangeLog log) {
    return new Intake() {
      @Override
      public void solve(long key) {
        throw new AssertionError("there is no solver");
      }

      @Override
      public void solve(long[] keys, int count) {
        throw new AssertionError("there is no solver");
      }

      @Override
      public void change(Change change) {
        log.add(change);
      }

      @Override
      public void abandon(Throwable cause) {
        log.abandon(cause);
      }
    };
  }
}
