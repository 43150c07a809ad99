package io.mayhap.lists.internal.reading;

import io.mayhap.lists.internal.form.Batch;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;

/**
 * One thread reads batches, several work on them, and the caller takes the results in the order of
 * the input. So the first error in the list is the one reported, and no answer waits for a read.
 */
final class BatchRelay<R> {
  /** The most input that is held between the reader and the caller. */
  private static final int BYTES_IN_FLIGHT = 4 << 20;

  /** What a batch counts for at the least, which bounds their number too. */
  private static final int SMALLEST_SHARE = 1 << 15;

  /** Reads all the input. */
  interface Reader {
    void read(Consumer<Batch> batches) throws IOException;
  }

  /** Is given each batch in turn. Its tasks start in the same order, on any threads. */
  interface Worker<R> {
    Callable<R> taskFor(Batch batch);
  }

  /** Takes each result, and says whether to go on. */
  interface Taker<R> {
    boolean take(R result) throws IOException;
  }

  /** An empty result is the end of the input. */
  private record Pending<R>(Future<Optional<R>> result, int share) {}

  private final BlockingQueue<Pending<R>> pending = new LinkedBlockingQueue<>();
  private final Semaphore room = new Semaphore(BYTES_IN_FLIGHT);
  private final ExecutorService pool;
  private final Worker<R> worker;
  private boolean started;
  private volatile boolean stopped;

  private BatchRelay(ExecutorService pool, Worker<R> worker) {
    this.pool = pool;
    this.worker = worker;
  }

  /** When this returns or throws, no worker is running. */
  static <R> void run(int threads, Reader reader, Worker<R> worker, Taker<R> taker)
      throws IOException {
    try (ExecutorService pool =
        Executors.newFixedThreadPool(
            Math.min(threads, BYTES_IN_FLIGHT / SMALLEST_SHARE),
            Thread.ofPlatform().daemon().factory())) {
      var pipeline = new BatchRelay<>(pool, worker);
      // A daemon, because nothing can wake it from a read of a pipe that stays open.
      Thread.ofPlatform().daemon().name("reader").start(() -> pipeline.readAll(reader));
      pipeline.takeAll(taker);
    }
  }

  private void readAll(Reader reader) {
    var end = new CompletableFuture<Optional<R>>();
    var last = new Pending<>(end, 0);
    try {
      reader.read(this::submit);
      end.complete(Optional.empty());
    } catch (IOException | RuntimeException | Error e) {
      end.completeExceptionally(e);
    }
    pending.add(last);
  }

  private void submit(Batch batch) {
    int share = Math.clamp(batch.bytes.length, SMALLEST_SHARE, BYTES_IN_FLIGHT);
    room.acquireUninterruptibly(share);
    if (stopped) {
      throw new CancellationException();
    }
    Callable<R> work = worker.taskFor(batch);
    var task = new FutureTask<>(() -> Optional.of(work.call()));
    pending.add(new Pending<>(task, share));
    pool.execute(task);
    if (!started && batch.kind != Batch.Kind.HEADER) {
      // The first digest fixes the length of all, so no later one may overtake it.
      room.acquireUninterruptibly(BYTES_IN_FLIGHT);
      room.release(BYTES_IN_FLIGHT);
      started = true;
    }
  }

  private void takeAll(Taker<R> taker) throws IOException {
    try {
      while (true) {
        Pending<R> next = pending.take();
        Optional<R> result = next.result().get();
        if (result.isEmpty() || !taker.take(result.get())) {
          return;
        }
        room.release(next.share());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    } catch (ExecutionException e) {
      switch (e.getCause()) {
        case IOException cause -> throw cause;
        case RuntimeException cause -> throw cause;
        case Error cause -> throw cause;
        case null, default -> throw new IllegalStateException(e);
      }
    } finally {
      stopped = true;
      room.release(BYTES_IN_FLIGHT);
    }
  }
}
