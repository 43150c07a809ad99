package io.mayhap.internal.build;

import io.mayhap.internal.keys.CanonicalKey;
import io.mayhap.internal.keys.Verb;
import io.mayhap.internal.overrides.Change;
import io.mayhap.internal.overrides.TableMerge;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Takes changes from any threads, and sorts them within a pool's memory: in runs, which are merged.
 */
public final class ChangeLog {
  /** What the JVM spends on a change, beside its spelling. */
  private static final int CHANGE_OVERHEAD = 80;

  /** Each run is read through a page of its own, so more are merged into one. */
  private static final int MOST_RUNS = 256;

  private static final Verb[] VERBS = Verb.values();
  private static final int HEAD_BYTES = Long.BYTES + 1 + Integer.BYTES;
  private static final int PIECE_BYTES = 1 << 16;

  private final SpillPool pool;
  private final List<Change> latest = new ArrayList<>();
  private final List<SpillBuffer> runs = new ArrayList<>();
  private long latestBytes;
  private boolean closed;
  private @Nullable Throwable loss;

  public ChangeLog(SpillPool pool) {
    this.pool = pool;
  }

  /** Throws UncheckedIOException if the changes cannot be spilled. */
  public synchronized void add(Change change) {
    checkOpen();
    try {
      latest.add(change);
      latestBytes += CHANGE_OVERHEAD + change.key().bytes().length;
      if (latestBytes > pool.bufferBudget().workBytes() / 2) {
        spill();
      }
    } catch (IOException e) {
      abandon(e);
      throw new UncheckedIOException(e.getMessage(), e);
    } catch (Error e) {
      abandon(e);
      throw e;
    }
  }

  public synchronized void checkOpen() {
    if (closed) {
      throw new IllegalStateException("the build or update is finished or closed");
    }
  }

  /** Makes {@link #finish} fail, because changes were lost. */
  public synchronized void abandon(Throwable cause) {
    loss = loss == null ? cause : loss;
  }

  public synchronized boolean isEmpty() {
    return latest.isEmpty() && runs.isEmpty() && loss == null;
  }

  /** Refuses further changes, and gives them all in order. */
  public synchronized TableMerge.SortedChanges finish() throws IOException {
    checkOpen();
    closed = true;
    Losses.check(loss);
    runs.add(write(sortLatest()));
    return merge(runs);
  }

  public synchronized void close() {
    closed = true;
    latest.clear();
    runs.forEach(SpillBuffer::forget);
  }

  private record Run(Change head, SpillBuffer.Reader rest) {}

  private void spill() throws IOException {
    runs.add(write(sortLatest()));
    if (runs.size() == MOST_RUNS) {
      SpillBuffer all = write(merge(runs));
      runs.clear();
      runs.add(all);
    }
  }

  private TableMerge.SortedChanges sortLatest() {
    Change[] sorted = latest.toArray(Change[]::new);
    latest.clear();
    latestBytes = 0;
    Arrays.sort(sorted, Change.ORDER);
    Iterator<Change> rest = Arrays.asList(sorted).iterator();
    return () -> rest.hasNext() ? rest.next() : null;
  }

  private static TableMerge.SortedChanges merge(List<SpillBuffer> runs) throws IOException {
    PriorityQueue<Run> heads = new PriorityQueue<>((a, b) -> Change.ORDER.compare(a.head, b.head));
    for (SpillBuffer run : runs) {
      advance(run.drain(), heads);
    }
    return () -> {
      Run first = heads.poll();
      if (first == null) {
        return null;
      }
      advance(first.rest, heads);
      return first.head;
    };
  }

  @SuppressWarnings("EnumOrdinal") // The runs do not outlive this JVM.
  private SpillBuffer write(TableMerge.SortedChanges changes) throws IOException {
    SpillBuffer run = new SpillBuffer(pool);
    var piece = new ByteArrayOutputStream();
    for (Change change; (change = changes.next()) != null; ) {
      byte[] spelling = change.key().bytes();
      ByteBuffer head = ByteBuffer.allocate(HEAD_BYTES).putLong(change.key().key());
      piece.write(head.put((byte) change.verb().ordinal()).putInt(spelling.length).array());
      piece.write(spelling);
      if (piece.size() >= PIECE_BYTES) {
        run.append(piece.toByteArray());
        piece.reset();
      }
    }
    run.append(piece.toByteArray());
    return run;
  }

  @SuppressWarnings("EnumOrdinal")
  private static void advance(SpillBuffer.Reader run, PriorityQueue<Run> heads) throws IOException {
    byte[] bytes = new byte[HEAD_BYTES];
    if (run.read(MemorySegment.ofArray(bytes)) > 0) {
      ByteBuffer head = ByteBuffer.wrap(bytes);
      long key = head.getLong();
      Verb verb = VERBS[head.get()];
      byte[] spelling = new byte[head.getInt()];
      run.read(MemorySegment.ofArray(spelling));
      heads.add(new Run(new Change(new CanonicalKey(key, spelling), verb), run));
    }
  }
}
