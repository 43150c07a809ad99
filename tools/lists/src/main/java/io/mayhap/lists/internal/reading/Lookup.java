package io.mayhap.lists.internal.reading;

import io.mayhap.lists.internal.form.Form;
import io.mayhap.lists.internal.form.Written;
import io.mayhap.lists.results.Skipped;
import java.util.List;

/** The keys of one batch, which are then asked about together. */
interface Lookup extends Form.Keys {
  int size();

  /** The answer for each key, in order. */
  boolean[] ask();

  /** The members that may hold a key, if a store is asked. */
  List<String> membersOf(int key);

  /** A query leaves nothing out, and counts nothing. */
  @Override
  default void leaveOut(Written key, Skipped reason) {
    add(key);
  }

  @Override
  default void skip(Skipped reason) {}
}
