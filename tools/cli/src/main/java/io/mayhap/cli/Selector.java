package io.mayhap.cli;

import io.mayhap.cli.input.Batch;
import io.mayhap.cli.input.InputException;
import io.mayhap.cli.input.KeyFinder;
import io.mayhap.cli.input.KeyForm;
import io.mayhap.internal.OpenFilter;
import io.mayhap.keys.KeyEncoder;
import org.jspecify.annotations.Nullable;

/** Picks out of a batch the lines whose keys may be in a filter, or the others. */
final class Selector {
  /** Enough look-ups at once for their cache misses to overlap. */
  private static final int GROUP = 1024;

  /** What was selected, up to the first line that could not be asked about, if there was one. */
  static final class Selection {
    final byte[] text;
    int length;
    long count;
    @Nullable InputException failure;

    private Selection(int capacity) {
      text = new byte[capacity];
    }
  }

  private final OpenFilter filter;
  private final boolean invert;
  private final boolean keepText;
  private final boolean oneByOne;
  private final int passwordDigits;

  Selector(OpenFilter filter, boolean invert, boolean keepText, boolean oneByOne) {
    this.filter = filter;
    this.invert = invert;
    this.keepText = keepText;
    this.oneByOne = oneByOne || filter.asksPasswords();
    this.passwordDigits =
        filter.asksPasswords() ? 2 * filter.info().digest().orElseThrow().length() : 0;
  }

  KeyForm form() {
    return passwordDigits > 0 ? KeyForm.EXACT : ListFlags.formOf(filter.info().keyType());
  }

  Selection select(Batch batch) {
    var selection = new Selection(keepText ? batch.printedLength() : 0);
    var finder = new KeyFinder(batch, form());
    try {
      if (batch.kind() == Batch.Kind.HEADER && batch.next()) {
        keep(batch, batch.start(), batch.end(), selection);
      } else if (oneByOne) {
        selectOneByOne(batch, finder, selection);
      } else {
        selectInGroups(batch, finder, selection);
      }
    } catch (InputException e) {
      selection.failure = e;
    }
    return selection;
  }

  private void selectOneByOne(Batch batch, KeyFinder finder, Selection selection)
      throws InputException {
    while (batch.next()) {
      boolean selected;
      if (finder.find()) {
        selected = mayContain(finder) != invert;
      } else if (batch.kind() == Batch.Kind.ROWS) {
        selected = invert;
      } else {
        // An empty line is mostly just that, but the empty password must not get a wrong "no".
        selected = passwordDigits > 0 && !invert && mayContain(finder);
      }
      if (selected) {
        add(batch, batch.start(), batch.end(), selection);
      }
    }
  }

  private boolean mayContain(KeyFinder finder) throws InputException {
    return ask(finder)
        || (passwordDigits > 0 && finder.findEnclosedDigest(passwordDigits) && ask(finder));
  }

  private boolean ask(KeyFinder finder) throws InputException {
    try {
      return filter.mayContainWritten(finder.bytes(), finder.offset(), finder.length());
    } catch (IllegalArgumentException e) {
      throw finder.rejected(String.valueOf(e.getMessage()));
    }
  }

  private void selectInGroups(Batch batch, KeyFinder finder, Selection selection)
      throws InputException {
    var group = new Group(batch, selection);
    KeyEncoder encoder = filter.encoder();
    try {
      while (batch.next()) {
        if (finder.find()) {
          group.add(finder.encode(encoder));
        } else if (invert && batch.kind() == Batch.Kind.ROWS) {
          group.answer();
          add(batch, batch.start(), batch.end(), selection);
        }
      }
    } finally {
      group.answer();
    }
  }

  private void add(Batch batch, int start, int end, Selection selection) {
    selection.count++;
    keep(batch, start, end, selection);
  }

  private void keep(Batch batch, int start, int end, Selection selection) {
    if (keepText) {
      System.arraycopy(batch.bytes(), start, selection.text, selection.length, end - start);
      selection.length += end - start;
      selection.text[selection.length++] = '\n';
    }
  }

  /** Lines whose keys wait to be looked up together. */
  private final class Group {
    private final long[] keys = new long[GROUP];
    private final boolean[] answers = new boolean[GROUP];
    private final int[] starts = new int[GROUP];
    private final int[] ends = new int[GROUP];
    private final Batch batch;
    private final Selection selection;
    private int size;

    Group(Batch batch, Selection selection) {
      this.batch = batch;
      this.selection = selection;
    }

    void add(long key) {
      keys[size] = key;
      starts[size] = batch.start();
      ends[size] = batch.end();
      if (++size == GROUP) {
        answer();
      }
    }

    void answer() {
      int count = size;
      size = 0;
      filter.testEncoded(keys, count, answers);
      for (int i = 0; i < count; i++) {
        if (answers[i] != invert) {
          Selector.this.add(batch, starts[i], ends[i], selection);
        }
      }
    }
  }
}
