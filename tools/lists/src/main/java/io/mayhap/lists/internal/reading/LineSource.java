package io.mayhap.lists.internal.reading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.files.Origin;
import io.mayhap.lists.internal.files.Ranges;
import io.mayhap.lists.internal.form.Batch;
import io.mayhap.lists.internal.form.Form;
import io.mayhap.lists.internal.form.LineBatch;
import io.mayhap.lists.internal.text.Chunk;
import io.mayhap.lists.internal.text.Chunker;
import io.mayhap.lists.internal.text.Top;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A file of one key a line. A build waits for the whole top, and then decides the form. A query may
 * not wait, so it decides from what has arrived, and again as that grows to a whole top.
 */
final class LineSource implements RecordSource {
  private static final int FIRST_LINE_BYTES = 256;

  private final Origin source;
  private final Chunker chunker;
  private final boolean mayWait;
  private final RangeDownload download;
  private final Top top = new Top();
  private final Queue<Chunk> waiting = new ArrayDeque<>();

  private @Nullable FormChooser forms;
  private Supplier<Form> form = () -> Form.EXACT;
  private boolean usesTop;
  private int decidedFrom;

  LineSource(Origin source, Chunker chunker, Chunk first, boolean mayWait, RangeDownload download) {
    this.source = source;
    this.chunker = chunker;
    this.mayWait = mayWait;
    this.download = download;
    waiting.add(first);
  }

  @Override
  public Top top() throws IOException {
    if (top.chunks().isEmpty()) {
      for (Chunk chunk = waiting.peek();
          chunk != null;
          chunk = mayWait && !top.isComplete() ? take() : null) {
        top.add(chunk);
      }
    }
    return top;
  }

  @Override
  public void start(FormChooser forms) throws IOException, Misfit {
    this.forms = forms;
    boolean takesDigests = forms.target().takesDigests();
    String prefix = takesDigests ? Ranges.prefixInName(source) : "";
    byte[] first = waiting.element().bytes;
    if (!prefix.isEmpty()
        && Ranges.lacksPrefix(
            new String(first, 0, Math.min(first.length, FIRST_LINE_BYTES), ISO_8859_1))) {
      download.addRange(prefix);
      form = () -> forms.ofRange(prefix);
      return;
    }
    usesTop = forms.needsTop();
    if (usesTop && takesDigests && download.skips(source, top().sampledText())) {
      waiting.clear();
      this.forms = null;
      return;
    }
    form = forms.ofLines(source, usesTop ? top() : top, chunker.legacy());
    decidedFrom = top.sample().size();
  }

  @Override
  public @Nullable Batch next() throws IOException, Misfit {
    Chunk more = waiting.isEmpty() && forms != null ? take() : null;
    if (more != null && usesTop) {
      review(more);
    }
    Chunk chunk = waiting.poll();
    return chunk == null ? null : new LineBatch(source.name(), chunk, form.get());
  }

  private void review(Chunk chunk) throws IOException, Misfit {
    if (top.isComplete()) {
      requireNonNull(forms).checkBelowTop(source, chunk);
      return;
    }
    top.add(chunk);
    // Not after every line, which would cost a slow writer's first thousand lines dearly.
    if (top.isComplete() || top.sample().size() > decidedFrom + decidedFrom / 4) {
      form = requireNonNull(forms).ofLines(source, top, chunker.legacy());
      decidedFrom = top.sample().size();
    }
  }

  private @Nullable Chunk take() throws IOException {
    Chunk chunk = chunker.next();
    if (chunk != null) {
      waiting.add(chunk);
    }
    return chunk;
  }
}
