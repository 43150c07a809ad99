package io.mayhap.lists.internal.form;

/** Integers or hosts, in which an invisible character is never meant. */
public final class AsItLooks implements Form {
  @Override
  public void read(Written entry, Keys keys) {
    if (!entry.strip().isEmpty()) {
      Written visible = Invisible.without(entry);
      keys.add(visible == null ? entry : visible);
    }
  }
}
