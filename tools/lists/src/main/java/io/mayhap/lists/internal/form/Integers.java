package io.mayhap.lists.internal.form;

/** Decimal integers. */
public final class Integers implements Form {
  @Override
  public void read(Written entry, Keys keys) {
    if (!entry.strip().isEmpty()) {
      Written visible = Invisible.without(entry);
      keys.add(visible == null ? entry : visible);
    }
  }
}
