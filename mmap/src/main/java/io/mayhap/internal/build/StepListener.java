package io.mayhap.internal.build;

/** Hears how far one step of a build has come. Calls come from any thread, but one at a time. */
public interface StepListener {
  void update(long done, long total);
}
