package io.mayhap.bench.jmh;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.AgronaBuffers;
import io.mayhap.ChronicleBytes;
import io.mayhap.FilterFile;
import io.mayhap.bench.filters.Keys;
import io.mayhap.bench.filters.Mayhap;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.ByteBuffer;
import net.openhft.chronicle.bytes.Bytes;
import org.agrona.concurrent.UnsafeBuffer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;

/** Queries by keys in Agrona's and Chronicle's buffers. Run it with {@code -prof gc}. */
@OperationsPerInvocation(Cursor.BATCH)
@Fork(
    value = 1,
    jvmArgsPrepend = {
      "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED",
      "--add-opens=java.base/java.lang.reflect=ALL-UNNAMED",
      "-Dchronicle.analytics.disable=true"
    })
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class BufferAllocation extends Timed {
  private static final int KEYS = 10_000;
  private static final int LENGTH = Keys.text(0).length();

  private final UnsafeBuffer buffer =
      new UnsafeBuffer(ByteBuffer.allocateDirect(Cursor.BATCH * LENGTH));
  private final Bytes<?> bytes = Bytes.allocateElasticDirect();
  private FilterFile filter;

  @Setup
  public void open() throws IOException {
    filter = FilterFile.open(Mayhap.DEFAULT.file(KeyType.TEXT, KEYS));
    for (long key : Keys.probes(KEYS, 50, 1, Cursor.BATCH)[0]) {
      byte[] text = Keys.text(key).getBytes(UTF_8);
      buffer.putBytes((int) bytes.writePosition(), text);
      bytes.write(text);
    }
  }

  @Benchmark
  public int agrona() {
    int hits = 0;
    for (int i = 0; i < Cursor.BATCH; i++) {
      hits += AgronaBuffers.mayContain(filter, buffer, i * LENGTH, LENGTH) ? 1 : 0;
    }
    return hits;
  }

  @Benchmark
  public int chronicle() {
    int hits = 0;
    for (long i = 0; i < Cursor.BATCH; i++) {
      hits += ChronicleBytes.mayContain(filter, bytes, i * LENGTH, LENGTH) ? 1 : 0;
    }
    return hits;
  }
}
