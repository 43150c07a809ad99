package io.mayhap.lists.internal.form;

import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.text.Top;
import io.mayhap.lists.results.Skipped;

/** Lines of digests or integers, among which a comment cannot be mistaken for a key. */
public final class Commented implements Form {
  private final Form each;

  public Commented(Form each) {
    this.each = each;
  }

  @Override
  public void read(Written entry, Keys keys) throws Misfit {
    if (!entry.strip().isEmpty() && Top.isComment(entry.bytes, entry.start, entry.end)) {
      keys.skip(Skipped.COMMENT);
    } else {
      each.read(entry, keys);
    }
  }

  @Override
  public Form forBatch() {
    return new Commented(each.forBatch());
  }
}
