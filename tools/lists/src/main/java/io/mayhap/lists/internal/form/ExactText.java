package io.mayhap.lists.internal.form;

/** Text that the user has vouched for: all of it counts but the white space at its ends. */
public final class ExactText implements Form {
  @Override
  public void read(Written entry, Keys keys) {
    if (!entry.strip().isEmpty()) {
      keys.add(entry);
    }
  }
}
