package io.mayhap.lists.internal.reading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.FilterFile;
import io.mayhap.FilterInfo;
import io.mayhap.FilterStore;
import io.mayhap.lists.internal.ListSettings;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.files.Input;
import io.mayhap.lists.internal.form.Batch;
import io.mayhap.lists.internal.form.Form;
import io.mayhap.lists.internal.form.RowBatch;
import io.mayhap.lists.internal.form.Written;
import io.mayhap.lists.results.Answers;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Asks a filter or a store about each line or row of a list. */
public final class Asking implements Job {
  private final Supplier<Lookup> lookups;
  private final ListSettings settings;
  private final FilterKeys target;

  public Asking(FilterFile filter, ListSettings settings) {
    this.lookups = () -> new Lookup.OfFilter(filter);
    this.settings = settings;
    this.target = keysOf(filter.info());
  }

  public Asking(FilterStore store, ListSettings settings) {
    requireOneSetOfRules(store);
    this.lookups = () -> new Lookup.OfStore(store);
    this.settings = settings;
    this.target =
        store.filters().isEmpty()
            ? new FilterKeys(KeyType.BYTES, false, 0, FilterKeys.Source.FILE)
            : keysOf(store.filters().getFirst());
  }

  public void ask(List<Input> inputs, Answers.Listener listener) throws IOException {
    settings.check();
    settings.check(false);
    var reader = new ListReader(inputs, settings, this);
    BatchRelay.run(
        settings.threads,
        reader::read,
        batch -> () -> new Answered(batch, lookups.get(), target),
        listener::take);
  }

  /** On this thread, since scripts start a process for each key. */
  public Answers ask(List<String> keys) {
    List<RowBatch.Row> rows = new ArrayList<>();
    for (String key : keys) {
      String bytes = new String(key.getBytes(UTF_8), ISO_8859_1);
      rows.add(new RowBatch.Row(rows.size() + 1L, bytes, bytes));
    }
    Form form = FormChooser.ofQuery(target, false);
    return new Answered(new RowBatch("", Batch.Kind.KEYS, rows, form), lookups.get(), target);
  }

  @Override
  public Purpose purpose() {
    return settings.everyLine ? Purpose.EVERY_LINE : Purpose.QUERY;
  }

  @Override
  public boolean isWholeList() {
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

  /** The written keys that one query stands for. */
  public static List<byte[]> readings(FilterInfo info, byte[] key) {
    List<byte[]> readings = new ArrayList<>(1);
    Form.Keys keys =
        written -> readings.add(Arrays.copyOfRange(written.bytes, written.start, written.end));
    try {
      FormChooser.ofQuery(keysOf(info), false)
          .read(new Written().set(key, 0, key.length, false), keys);
    } catch (Misfit e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
    return readings.isEmpty() ? List.of(new byte[0]) : readings;
  }

  private static FilterKeys keysOf(FilterInfo info) {
    int passwordDigits = info.digest().isPresent() ? 2 * info.digest().get().length() : 0;
    return new FilterKeys(
        info.keyType(), info.ignoreCase(), passwordDigits, FilterKeys.Source.FILE);
  }

  /** Now, so that not even an empty list is answered by a store that cannot be asked. */
  private static void requireOneSetOfRules(FilterStore store) {
    try {
      store.encode("0");
    } catch (IllegalArgumentException notOfItsType) {
      // The members' rules were compared before the key was looked at.
    }
  }
}
