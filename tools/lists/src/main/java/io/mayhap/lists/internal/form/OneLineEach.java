package io.mayhap.lists.internal.form;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.text.ByteScan;

/** Where one line must get one answer, a lone CR cannot end a line, and must not hide a key. */
public final class OneLineEach implements Form {
  private final Form each;

  public OneLineEach(Form each) {
    this.each = each;
  }

  @Override
  public void read(Written entry, Keys keys) throws Misfit {
    if (!entry.strip().isPlain
        && ByteScan.indexOf(entry.bytes, entry.start, entry.end, '\r') < entry.end) {
      throw new Misfit("this line has a CR inside, so it may be several", Advice.SAVE_WITH_LF);
    }
    each.read(entry, keys);
  }

  @Override
  public Form forBatch() {
    return new OneLineEach(each.forBatch());
  }
}
