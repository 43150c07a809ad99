package io.mayhap.internal.build;

import com.dynatrace.hash4j.hashing.HashStream64;
import com.dynatrace.hash4j.hashing.Hashing;
import java.io.IOException;
import java.io.OutputStream;

/** Passes bytes on, and keeps their XXH3. */
public final class HashingStream extends OutputStream {
  private final OutputStream out;
  private final HashStream64 hash = Hashing.xxh3_64().hashStream();

  public HashingStream(OutputStream out) {
    this.out = out;
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    hash.putBytes(bytes, offset, length);
    out.write(bytes, offset, length);
  }

  public long hash() {
    return hash.getAsLong();
  }
}
