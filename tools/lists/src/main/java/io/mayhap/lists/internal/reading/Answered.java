package io.mayhap.lists.internal.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.form.Batch;
import io.mayhap.lists.internal.form.Written;
import io.mayhap.lists.results.Answer;
import io.mayhap.lists.results.Answers;
import io.mayhap.lists.results.ListException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The answers to one batch. */
final class Answered implements Answers {
  private final Batch batch;
  private final Lookup keys;
  private final int[] starts;
  private final int[] ends;

  /** Where each key ends, for rows, whose key follows them. */
  private final int[] keyEnds;

  /** Entry i has the keys from {@code firstKeys[i]} up to {@code firstKeys[i + 1]}. */
  private final int[] firstKeys;

  private final boolean[] found;
  private final BitSet blank = new BitSet();
  private final BitSet failed = new BitSet();
  private final Map<Integer, ListException> failures = new HashMap<>();
  private final long lineBefore;
  private int at = -1;

  Answered(Batch batch, Lookup keys, FilterKeys target) {
    this.batch = batch;
    this.keys = keys;
    this.lineBefore = batch.line;
    this.starts = new int[batch.size];
    this.ends = new int[batch.size];
    this.keyEnds = new int[batch.kind == Batch.Kind.LINES ? 0 : batch.size];
    this.firstKeys = new int[batch.size + 1];
    for (int i = 0; batch.next(); i++) {
      starts[i] = batch.start;
      ends[i] = batch.end;
      if (keyEnds.length > 0) {
        keyEnds[i] = batch.keyEnd;
      }
      prepare(i, target);
      firstKeys[i + 1] = keys.size();
    }
    this.found = keys.ask();
  }

  @Override
  public boolean next() {
    at = Math.min(at + 1, batch.size);
    return at < batch.size;
  }

  @Override
  public Answer answer() {
    if (failed.get(at)) {
      return Answer.ERROR;
    }
    for (int key = firstKeys[at]; key < firstKeys[at + 1]; key++) {
      if (found[key]) {
        return Answer.MAYBE;
      }
    }
    return batch.kind == Batch.Kind.HEADER ? Answer.HEADER : Answer.NO;
  }

  @Override
  public List<String> members() {
    List<String> names = List.of();
    for (int key = firstKeys[at]; key < firstKeys[at + 1] && !failed.get(at); key++) {
      if (found[key]) {
        names = names.isEmpty() ? keys.membersOf(key) : union(names, keys.membersOf(key));
      }
    }
    return names;
  }

  @Override
  public boolean isBlank() {
    return blank.get(at);
  }

  @Override
  public ListException failure() {
    if (!failed.get(at)) {
      throw new IllegalStateException("the answer is " + answer() + ", which has no reason");
    }
    ListException failure = failures.get(at);
    batch.line = lineBefore + at + 1;
    return failure == null ? batch.locate(new Misfit("this line has no key")) : failure;
  }

  @Override
  public void writeLine(OutputStream out) throws IOException {
    out.write(batch.bytes, starts[at], ends[at] - starts[at]);
  }

  @Override
  public void writeKey(OutputStream out) throws IOException {
    if (keyEnds.length == 0) {
      writeLine(out);
    } else {
      out.write(batch.bytes, ends[at], keyEnds[at] - ends[at]);
    }
  }

  private void prepare(int index, FilterKeys target) {
    try {
      batch.read(keys);
      if (keys.size() == firstKeys[index]) {
        prepareEmpty(index, target);
      }
    } catch (Misfit e) {
      fail(index, e);
    } catch (IllegalArgumentException e) {
      fail(index, target.explain(e, batch));
    }
  }

  /** A line that shows nothing may yet be the empty key. A row with an empty cell has none. */
  private void prepareEmpty(int index, FilterKeys target) {
    boolean isLine = batch.kind == Batch.Kind.LINES;
    blank.set(index, isLine);
    if (isLine && target.isTyped()) {
      failed.set(index);
    } else if (isLine || batch.kind == Batch.Kind.KEYS) {
      keys.add(new Written());
    }
  }

  /** For a line that has several readings. */
  private static List<String> union(List<String> some, List<String> more) {
    return Stream.concat(some.stream(), more.stream())
        .distinct()
        .sorted(Comparator.comparing(name -> name.getBytes(UTF_8), Arrays::compareUnsigned))
        .toList();
  }

  private void fail(int index, Misfit misfit) {
    failed.set(index);
    failures.put(index, batch.locate(misfit));
  }
}
