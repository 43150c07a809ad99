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
    addLinesOf(entry, keys);
  }

  /** Editors show Unicode's own line separators as line breaks, and others do not. */
  private static void addLinesOf(Written entry, Keys keys) {
    if (Invisible.mayBeIn(entry)) {
      String[] lines = entry.text().split("[\\u0085\\u2028\\u2029]", -1);
      for (int i = 0; lines.length > 1 && i < lines.length; i++) {
        Written line = Written.of(lines[i]).strip();
        if (!line.isEmpty()) {
          keys.add(line);
        }
      }
    }
  }
}
