package io.mayhap.lists.internal.reading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.ListSettings;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.form.Batch;
import io.mayhap.lists.internal.form.Digests;
import io.mayhap.lists.internal.form.Form;
import io.mayhap.lists.internal.form.RowBatch;
import io.mayhap.lists.internal.text.ByteScan;
import io.mayhap.lists.internal.text.Chunker;
import io.mayhap.lists.internal.text.Top;
import io.mayhap.lists.internal.values.Values;
import io.mayhap.lists.internal.values.Values.Value;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Queue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** JSON or Parquet. Each value is a row of its own, which a query prints as it would be typed. */
final class ValueSource implements RecordSource {
  private static final int MOST_VALUES_AT_TOP = 100_000;

  private final String source;
  private final String unit;
  private final Values values;
  private final ListSettings settings;
  private final Queue<Value> waiting = new ArrayDeque<>();
  private @Nullable Top top;
  private Supplier<Form> form = () -> Form.EXACT;
  private boolean isBuild;
  private boolean takesHex;
  private boolean asksPasswords;
  private boolean needsAllRanges;

  /** {@code unit} is what a value's place counts. */
  ValueSource(String source, String unit, Values values, ListSettings settings) {
    this.source = source;
    this.unit = unit;
    this.values = values;
    this.settings = settings;
  }

  @Override
  public Top top() throws IOException, Misfit {
    if (top == null) {
      List<String> keys = new ArrayList<>();
      for (long bytes = 0;
          keys.size() < Top.MOST_SAMPLED
              && waiting.size() < MOST_VALUES_AT_TOP
              && bytes < Chunker.LONGEST_LINE; ) {
        Value value = take(true);
        if (value == null) {
          break;
        }
        waiting.add(value);
        bytes += value.bytes().length();
        if (!value.bytes().isEmpty()) {
          keys.add(shown(value));
        }
      }
      top = Top.of(keys);
    }
    return top;
  }

  /**
   * Whether the top is all that there is, and has no key, as in some parts of a cluster's output.
   */
  boolean isKeyless() {
    return waiting.size() < MOST_VALUES_AT_TOP
        && waiting.stream().allMatch(value -> value.bytes().isEmpty());
  }

  int rowsAtTop() {
    return waiting.size();
  }

  @Override
  public void start(FormChooser forms) throws IOException, Misfit {
    isBuild = forms.purpose() == Job.Purpose.BUILD;
    takesHex = forms.target().type() == KeyType.HEX;
    asksPasswords = forms.target().asksPasswords();
    needsAllRanges = isBuild && forms.target().type() == KeyType.HOST && !settings.partial;
    form = forms.ofValues(isBuild ? top() : new Top());
  }

  @Override
  public @Nullable Batch next() throws IOException, Misfit {
    List<RowBatch.Row> rows = new ArrayList<>();
    for (int bytes = 0; rows.size() < RowBatch.MOST_ROWS && bytes < Chunker.CHUNK_BYTES; ) {
      Value value = waiting.isEmpty() ? take(isBuild || rows.isEmpty()) : waiting.remove();
      if (value == null) {
        break;
      }
      String text = isBuild ? "" : shown(value);
      String key = value.bytes();
      // Old writers leave strings unmarked, and no raw digest looks like hex digits.
      key = value.isBinary() && takesHex && !isHexText(key) ? hex(value) : key;
      // A query of passwords may be one, or its raw digest.
      List<String> others =
          asksPasswords && !key.equals(value.bytes()) ? List.of(value.bytes()) : List.of();
      boolean needsMember = settings.memberColumn != null && !key.isEmpty();
      for (String member :
          needsMember && !value.members().isEmpty() ? value.members() : List.of("")) {
        try {
          String name = needsMember ? Batch.checkMember(member) : "";
          rows.add(new RowBatch.Row(value.place(), text, key, others, name, null));
        } catch (Misfit e) {
          throw e.at(source + ", " + unit + " " + value.place());
        }
        bytes += key.length();
      }
    }
    if (rows.isEmpty() && needsAllRanges && !values.unreadRanges().isEmpty()) {
      throw new Misfit(
          "the ranges in \"%s\" would not be read"
              .formatted(String.join("\", \"", values.unreadRanges())),
          Advice.MORE_COLUMNS,
          Advice.SKIP_FIELDS);
    }
    return rows.isEmpty()
        ? null
        : new RowBatch(source, Batch.Kind.ROWS, rows, form.get()).counting(unit);
  }

  @Override
  public void close() throws IOException {
    values.close();
  }

  /** Null at the end, or where it would have to wait and may not. */
  private @Nullable Value take(boolean mayWait) throws IOException, Misfit {
    Value value = values.next();
    while (mayWait && Values.PAUSE.equals(value)) {
      value = values.next();
    }
    return Values.PAUSE.equals(value) ? null : value;
  }

  /** Binary is shown in hex digits, unless it is text. */
  private static String shown(Value value) {
    if (!value.isBinary()) {
      return value.bytes();
    }
    byte[] bytes = value.bytes().getBytes(ISO_8859_1);
    boolean isText = ByteScan.isUtf8(bytes, 0, bytes.length) && value.bytes().indexOf(0) < 0;
    return isText ? value.bytes() : hex(value);
  }

  private static boolean isHexText(String bytes) {
    return bytes.chars().allMatch(c -> c == '-' || HexFormat.isHexDigit(c))
        && Digests.isEvident(bytes);
  }

  private static String hex(Value value) {
    return HexFormat.of().formatHex(value.bytes().getBytes(ISO_8859_1));
  }
}
