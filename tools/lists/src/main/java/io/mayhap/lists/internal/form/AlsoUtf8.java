package io.mayhap.lists.internal.form;

import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.text.ByteScan;
import java.nio.charset.Charset;
import java.util.Arrays;

/**
 * Text in an older encoding, of which some lines may be UTF-8 after all, as when two lists were
 * joined. A line that is valid in both cannot be told apart, so it gives both keys.
 */
public final class AlsoUtf8 implements Form {
  private final Form each;
  private final Charset named;

  public AlsoUtf8(Form each, Charset named) {
    this.each = each;
    this.named = named;
  }

  @Override
  public void read(Written entry, Keys keys) throws Misfit {
    String text = entry.isPlain ? "" : entry.text();
    byte[] saved = text.getBytes(named);
    boolean differs =
        !text.isEmpty()
            && !Arrays.equals(saved, 0, saved.length, entry.bytes, entry.start, entry.end)
            && new String(saved, named).equals(text);
    each.read(entry, keys);
    if (differs && ByteScan.isUtf8(saved, 0, saved.length)) {
      each.read(new Written().set(saved, 0, saved.length, false), keys);
    }
  }

  @Override
  public Form forBatch() {
    return new AlsoUtf8(each.forBatch(), named);
  }
}
