package io.mayhap.lists.internal.reading;

import static java.util.Objects.requireNonNull;

import io.mayhap.lists.internal.ListSettings;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.SkipCounts;
import io.mayhap.lists.internal.files.Origin;
import io.mayhap.lists.internal.form.Batch;
import io.mayhap.lists.internal.form.Form;
import io.mayhap.lists.internal.lookalike.Documents;
import io.mayhap.lists.internal.table.TableLines;
import io.mayhap.lists.internal.table.TableReader;
import io.mayhap.lists.internal.text.Chunk;
import io.mayhap.lists.internal.text.Chunker;
import io.mayhap.lists.internal.text.Top;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A table in text. Its header and comments depend on the key type, so it is laid out for that. */
final class TableSource implements RecordSource {
  private final Origin source;
  private final TableLines lines;
  private final @Nullable Charset legacy;
  private final ListSettings settings;
  private final SkipCounts tally;

  private final boolean isBuild;
  private @Nullable TableReader table;
  private Supplier<Form> form = () -> Form.EXACT;

  TableSource(
      Origin source,
      Chunker chunker,
      Chunk first,
      boolean mayWait,
      ListSettings settings,
      SkipCounts tally)
      throws IOException, Misfit {
    if (mayWait && !settings.verbatim) {
      var top = new Top();
      top.add(first);
      Documents.refuse(top.start());
    }
    this.source = source;
    this.isBuild = mayWait;
    this.lines = new TableLines(chunker, first, mayWait, settings.dialect);
    this.legacy = chunker.legacy();
    this.settings = settings;
    this.tally = tally;
  }

  @Override
  public Top top() throws IOException, Misfit {
    return new TableReader(source, lines, settings, KeyType.TEXT, tally).top();
  }

  @Override
  public void start(FormChooser forms) throws IOException, Misfit {
    FilterKeys target = forms.target();
    KeyType cells = target.asksPasswords() ? KeyType.BYTES : target.type();
    table = new TableReader(source, lines, settings, cells, tally);
    form = forms.ofCells(table, legacy);
  }

  @Override
  public @Nullable Batch next() throws IOException {
    return requireNonNull(table).next(form.get(), isBuild);
  }
}
