package io.mayhap.internal.build;

import com.dynatrace.hash4j.hashing.HashStream64;
import com.dynatrace.hash4j.hashing.Hashing;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** One section as it grows, within a pool's memory. */
public final class SectionWriter extends OutputStream implements HashedContent {
  private final SpillBuffer buffer;
  private final HashStream64 hash = Hashing.xxh3_64().hashStream();

  public SectionWriter(SpillPool pool) {
    this.buffer = new SpillBuffer(pool);
  }

  @Override
  public void write(int b) throws IOException {
    append(new byte[] {(byte) b});
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    append(Arrays.copyOfRange(bytes, offset, offset + length));
  }

  /** Adds the array, which the caller leaves unchanged from then on. */
  void append(byte[] bytes) throws IOException {
    hash.putBytes(bytes);
    buffer.append(bytes);
  }

  @Override
  public long size() {
    return buffer.size();
  }

  @Override
  public long hash() {
    return hash.getAsLong();
  }

  @Override
  public void drainTo(OutputStream out) throws IOException {
    buffer.drainTo(out);
  }

  void discard() {
    buffer.discard();
  }
}
