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
  /** What the JVM spends on a change, beside its bytes. */
  private static final int CHANGE_OVERHEAD = 80;

  /** Each run is read through a page of its own, so more are merged into one. */
  private static final int MOST_RUNS = 256;

  private final SpillPool pool;
  private final @Nullable Spool built;
  private final List<Change> latest = new ArrayList<>();
  private final List<Spool> runs = new ArrayList<>();
  private long latestBytes;
  private boolean closed;
  private @Nullable Throwable loss;

  public ChangeLog(SpillPool pool) {
    this(pool, null);
  }

  private ChangeLog(SpillPool pool, @Nullable Spool built) {
    this.pool = pool;
    this.built = built;
  }

  /** A build's additions are its own keys, which change no override and so are not sorted. */
  public static ChangeLog forBuild(SpillPool pool) {
    return new ChangeLog(pool, new Spool(pool));
  }

  /** Throws UncheckedIOException if the changes cannot be spilled. */
  public synchronized void add(Change change) {
    checkOpen();
    try {
      if (built != null && change.verb() == Verb.ADD) {
        built.add(change);
      } else if (built == null || change.verb() != Verb.LIFT) {
        latest.add(change);
        latestBytes += CHANGE_OVERHEAD + change.key().bytes().length;
        if (latestBytes > pool.bufferBudget().workBytes() / 2) {
          spill();
        }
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

  /** After {@link #finish}, gives each key that a build was given, and then null. */
  public @Nullable Change nextBuilt() throws IOException {
    return built == null ? null : built.next();
  }

  public synchronized void close() {
    if (built != null) {
      built.forget();
    }
    closed = true;
    latest.clear();
    runs.forEach(Spool::forget);
  }

  private record Run(Change head, Spool rest) {}

  private void spill() throws IOException {
    runs.add(write(sortLatest()));
    if (runs.size() == MOST_RUNS) {
      Spool all = write(merge(runs));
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

  private static TableMerge.SortedChanges merge(List<Spool> runs) throws IOException {
    PriorityQueue<Run> heads = new PriorityQueue<>((a, b) -> Change.ORDER.compare(a.head, b.head));
    for (Spool run : runs) {
      advance(run, heads);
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

  private Spool write(TableMerge.SortedChanges changes) throws IOException {
    var run = new Spool(pool);
    for (Change change; (change = changes.next()) != null; ) {
      run.add(change);
    }
    run.flush();
    return run;
  }

  private static void advance(Spool run, PriorityQueue<Run> heads) throws IOException {
    Change next = run.next();
    if (next != null) {
      heads.add(new Run(next, run));
    }
  }

  /**
   * Keeps changes within a pool's memory, and then gives them once, in the order that they came.
   */
  @SuppressWarnings("EnumOrdinal") // The bytes do not outlive this JVM.
  private static final class Spool {
    private static final Verb[] VERBS = Verb.values();
    private static final int HEAD_BYTES = Long.BYTES + 1 + Integer.BYTES;
    private static final int PIECE_BYTES = 1 << 16;

    private final SpillBuffer buffer;
    private final ByteBuffer head = ByteBuffer.allocate(HEAD_BYTES);
    private ByteArrayOutputStream piece = new ByteArrayOutputStream();
    private SpillBuffer.@Nullable Reader reader;

    Spool(SpillPool pool) {
      this.buffer = new SpillBuffer(pool);
    }

    void add(Change change) throws IOException {
      byte[] bytes = change.key().bytes();
      head.clear().putLong(change.key().key()).put((byte) change.verb().ordinal());
      piece.write(head.putInt(bytes.length).array());
      piece.write(bytes);
      if (piece.size() >= PIECE_BYTES) {
        flush();
      }
    }

    /** Null at the end. Nothing may be added after the first call. */
    @Nullable Change next() throws IOException {
      if (reader == null) {
        flush();
        reader = buffer.drain();
      }
      if (reader.read(MemorySegment.ofArray(head.array())) == 0) {
        return null;
      }
      long key = head.clear().getLong();
      Verb verb = VERBS[head.get()];
      byte[] bytes = new byte[head.getInt()];
      reader.read(MemorySegment.ofArray(bytes));
      return new Change(new CanonicalKey(key, bytes), verb);
    }

    /** Lets go of the memory, when the whole pool is being closed. */
    void forget() {
      buffer.forget();
    }

    /** Leaves nothing in memory that the pool does not count. */
    void flush() throws IOException {
      buffer.append(piece.toByteArray());
      piece = new ByteArrayOutputStream();
    }
  }
}
