package io.mayhap.lists.internal.reading;

import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.files.Ranges;
import io.mayhap.lists.internal.form.Batch;
import io.mayhap.lists.internal.form.Form;
import io.mayhap.lists.internal.form.LineBatch;
import io.mayhap.lists.internal.reading.Job.Purpose;
import io.mayhap.lists.internal.text.Chunk;
import io.mayhap.lists.internal.text.Top;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Reads one file of one key a line. A build waits for the whole top, and then decides the form. A
 * query may not wait, so it decides from what has arrived, and again as that grows to a whole top.
 */
final class LineReader {
  /** Past so many comments the key type is settled, though the form is still open. */
  private static final int MOST_BYTES_HELD = 16 << 20;

  private static final int FIRST_LINE_BYTES = 256;

  private final ListFile file;
  private final Job job;
  private final Function<FilterKeys, FormChooser> choosers;
  private final RangeDownload download;
  private final Consumer<Batch> batches;
  private final Top top = new Top();

  LineReader(
      ListFile file,
      Job job,
      Function<FilterKeys, FormChooser> choosers,
      RangeDownload download,
      Consumer<Batch> batches) {
    this.file = file;
    this.job = job;
    this.choosers = choosers;
    this.download = download;
    this.batches = batches;
  }

  void read() throws IOException, Misfit {
    String prefix = Ranges.prefixInName(file.source());
    boolean isRange = !prefix.isEmpty() && Ranges.lacksPrefix(file.start(FIRST_LINE_BYTES));
    FilterKeys target = isRange ? job.settle(KeyType.HEX) : job.target();
    if (target != null && isRange && target.takesDigests()) {
      download.addRange(prefix);
      handOnAll(file.first(), choosers.apply(target).ofRange(prefix));
    } else if (target != null && !choosers.apply(target).needsTop()) {
      handOnAll(file.first(), formFor(target));
    } else {
      readFromTop();
    }
  }

  private void readFromTop() throws IOException, Misfit {
    List<Chunk> held = takeIntoTop(file.first());
    List<String> entries = top.sample().stream().map(Top.Line::text).toList();
    FilterKeys target = job.settle(FormChooser.suggestedBy(entries));
    if (target.takesDigests() && download.skips(file.source(), entries)) {
      return;
    }
    Form form = formFor(target);
    for (int decidedFrom = entries.size(); ; ) {
      for (Chunk chunk : held) {
        handOn(chunk, form);
      }
      Chunk next = file.chunker().next();
      if (next == null || top.isComplete()) {
        for (FormChooser chooser = choosers.apply(target);
            next != null;
            next = file.chunker().next()) {
          chooser.checkBelowTop(file.source(), next);
          handOn(next, form);
        }
        return;
      }
      held = takeIntoTop(next);
      // Not after every line, which would cost a slow writer's first thousand lines dearly.
      if (top.isComplete() || top.sample().size() > decidedFrom + decidedFrom / 4) {
        form = formFor(target);
        decidedFrom = top.sample().size();
      }
    }
  }

  /** Returns this chunk, and as many more as may be waited for and are needed. */
  private List<Chunk> takeIntoTop(Chunk first) throws IOException {
    List<Chunk> held = new ArrayList<>();
    long bytes = 0;
    for (Chunk chunk = first; chunk != null; ) {
      top.add(chunk);
      held.add(chunk);
      bytes += chunk.bytes.length;
      boolean waits =
          job.purpose() == Purpose.BUILD && !top.isComplete() && bytes < MOST_BYTES_HELD;
      chunk = waits ? file.chunker().next() : null;
    }
    return held;
  }

  private Form formFor(FilterKeys target) throws Misfit {
    return choosers.apply(target).ofLines(file.source(), top, file.legacy());
  }

  private void handOnAll(Chunk from, Form form) throws IOException {
    for (Chunk chunk = from; chunk != null; chunk = file.chunker().next()) {
      handOn(chunk, form);
    }
  }

  private void handOn(Chunk chunk, Form form) {
    batches.accept(new LineBatch(file.source().name(), chunk, form));
  }
}
