package io.mayhap.lists.internal.reading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.FilterFile;
import io.mayhap.FilterInfo;
import io.mayhap.lists.internal.ListSettings;
import io.mayhap.lists.internal.files.Input;
import io.mayhap.lists.internal.form.Batch;
import io.mayhap.lists.internal.form.Coverage;
import io.mayhap.lists.internal.form.Form;
import io.mayhap.lists.internal.form.RowBatch;
import io.mayhap.lists.results.Answers;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Asks a filter about each line or row of a list. */
public final class Asking implements Job {
  private final FilterFile filter;
  private final ListSettings settings;
  private final FilterKeys target;

  public Asking(FilterFile filter, ListSettings settings) {
    FilterInfo info = filter.info();
    int passwordDigits = info.digest().isPresent() ? 2 * info.digest().get().length() : 0;
    this.filter = filter;
    this.settings = settings;
    this.target = new FilterKeys(info.keyType(), info.ignoreCase(), passwordDigits, FilterKeys.Source.FILE);
  }

  public void ask(List<Input> inputs, Answers.Listener listener) throws IOException {
    settings.check();
    settings.check(false);
    var reader = new ListReader(inputs, settings, this);
    BatchRelay.run(
        settings.threads,
        reader::read,
        batch -> () -> new Answered(batch, filter, target),
        listener::take);
  }

  /** On this thread, since scripts start a process for each key. */
  public Answers ask(List<String> keys) {
    List<RowBatch.Row> rows = new ArrayList<>();
    for (String key : keys) {
      String bytes = new String(key.getBytes(UTF_8), ISO_8859_1);
      rows.add(new RowBatch.Row(rows.size() + 1L, bytes, bytes));
    }
    Form form = new FormChooser(target, purpose(), settings, new Coverage()).ofKey();
    return new Answered(new RowBatch("", Batch.Kind.KEYS, rows, form), filter, target);
  }

  @Override
  public Purpose purpose() {
    return settings.everyLine ? Purpose.EVERY_LINE : Purpose.QUERY;
  }

  @Override
  public boolean needsWholeDownload() {
    return false;
  }

  @Override
  public FilterKeys target() {
    return target;
  }

  @Override
  public FilterKeys settle(KeyType suggested) {
    return target;
  }
}
