package io.mayhap.lists.internal.form;

/** Words, passwords or any other text. One with invisible characters is also taken as it looks. */
public final class FreeText implements Form {
  @Override
  public void read(Written entry, Keys keys) {
    if (entry.strip().isEmpty()) {
      return;
    }
    keys.add(entry);
    Written visible = Invisible.without(entry);
    if (visible != null && !visible.isEmpty()) {
      keys.add(visible);
    }
  }
}
