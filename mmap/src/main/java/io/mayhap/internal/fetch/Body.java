package io.mayhap.internal.fetch;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.net.http.HttpTimeoutException;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Flow;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A response's bytes. The JDK's own stream would wait for them for ever. */
final class Body extends InputStream implements Flow.Subscriber<List<ByteBuffer>> {
  /** The client reads and decrypts so many pieces ahead, each of a few of its buffers. */
  private static final int PIECES_AHEAD = 16;

  private record Piece(List<ByteBuffer> buffers, boolean isLast, @Nullable Throwable failure) {}

  private final BlockingQueue<Piece> arrived = new LinkedBlockingQueue<>();
  private final LongSupplier patienceNanos;
  private volatile Flow.@Nullable Subscription subscription;
  private Iterator<ByteBuffer> buffers = Collections.emptyIterator();
  private ByteBuffer current = ByteBuffer.allocate(0);
  private boolean hasEnded;
  private long taken;

  Body(LongSupplier patienceNanos) {
    this.patienceNanos = patienceNanos;
  }

  @Override
  public void onSubscribe(Flow.Subscription given) {
    subscription = given;
    given.request(PIECES_AHEAD);
  }

  @Override
  public void onNext(List<ByteBuffer> piece) {
    arrived.add(new Piece(piece, false, null));
  }

  @Override
  public void onError(Throwable failure) {
    arrived.add(new Piece(List.of(), true, failure));
  }

  @Override
  public void onComplete() {
    arrived.add(new Piece(List.of(), true, null));
  }

  @Override
  public int read() throws IOException {
    return hasMore() ? Byte.toUnsignedInt(current.get()) : -1;
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    if (!hasMore()) {
      return -1;
    }
    int count = Math.min(length, current.remaining());
    current.get(bytes, offset, count);
    return count;
  }

  private boolean hasMore() throws IOException {
    while (!current.hasRemaining()) {
      if (buffers.hasNext()) {
        current = buffers.next();
      } else if (hasEnded) {
        return false;
      } else {
        Piece next = await();
        if (next.failure != null) {
          throw new IOException("the download was cut off", next.failure);
        }
        hasEnded = next.isLast;
        buffers = next.buffers.iterator();
        Flow.Subscription source = subscription;
        if (source != null && ++taken % (PIECES_AHEAD / 2) == 0) {
          source.request(PIECES_AHEAD / 2);
        }
      }
    }
    return true;
  }

  private Piece await() throws IOException {
    try {
      long patience = patienceNanos.getAsLong();
      Piece next = patience > 0 ? arrived.poll(patience, NANOSECONDS) : null;
      if (next == null) {
        throw new HttpTimeoutException("timed out");
      }
      return next;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    }
  }
}
