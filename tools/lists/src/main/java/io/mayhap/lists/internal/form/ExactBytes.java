package io.mayhap.lists.internal.form;

/** Every byte counts. */
public final class ExactBytes implements Form {
  @Override
  public void read(Written entry, Keys keys) {
    if (!entry.isEmpty()) {
      keys.add(entry);
    }
  }
}
