package io.mayhap.lists.internal.reading;

import io.mayhap.lists.internal.files.Origin;
import io.mayhap.lists.internal.lookalike.BlockListSigns;
import io.mayhap.lists.internal.text.Chunk;
import io.mayhap.lists.internal.text.ChunkSpool;
import io.mayhap.lists.internal.text.Chunks;
import io.mayhap.lists.results.ListException;
import io.mayhap.options.KeyType;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Holds back bare names and addresses while the key type is open, since a later line or file may
 * show that they are hosts. Past the limits they are text, among which a rule is then refused.
 */
final class HeldFiles implements Closeable {
  private static final long MOST_BYTES = 1L << 30;
  private static final int MOST_FILES = 10_000;

  /** Reads a file that is held no longer. */
  interface Release {
    void read(ListFile file) throws IOException;
  }

  /** {@code rest} gives what follows its chunks in the spool. */
  private static final class Held {
    final Origin source;
    final @Nullable Charset legacy;
    long spooled;
    @Nullable Chunk unspooled;
    Chunks rest = () -> null;

    Held(ListFile file) {
      this.source = file.source();
      this.legacy = file.legacy();
    }
  }

  private final Job job;
  private final Release release;
  private final ChunkSpool spool;
  private final List<Held> files = new ArrayList<>();
  private long bytes;

  HeldFiles(Job job, Path tempDir, Release release) {
    this.job = job;
    this.release = release;
    this.spool = new ChunkSpool(tempDir);
  }

  /** Reads the file to its end, unless it decides the type, which releases all. */
  void hold(ListFile file) throws IOException {
    var held = new Held(file);
    files.add(held);
    var signs = new BlockListSigns();
    for (Chunk chunk = file.first(); chunk != null; chunk = file.chunker().next()) {
      signs.add(chunk);
      if (signs.isBlockList()) {
        job.settle(KeyType.HOST);
      }
      if (signs.isBlockList() || signs.isRuledOut() || !keep(chunk)) {
        held.unspooled = chunk;
        held.rest = file.chunker();
        releaseAll();
        return;
      }
      held.spooled++;
    }
  }

  void releaseAll() throws IOException {
    ChunkSpool.Cursor cursor = spool.read();
    for (Held held : files) {
      Chunks chunks = () -> nextOf(held, cursor);
      Chunk first = chunks.next();
      if (first != null) {
        release.read(new ListFile(held.source, chunks, first, held.legacy));
      }
      // A file that is skipped is not read to its end.
      for (; held.spooled > 0; held.spooled--) {
        cursor.next();
      }
    }
    files.clear();
    spool.close();
  }

  @Override
  public void close() throws IOException {
    spool.close();
  }

  private boolean keep(Chunk chunk) throws IOException {
    bytes += chunk.bytes.length;
    if (bytes > MOST_BYTES || files.size() > MOST_FILES) {
      return false;
    }
    try {
      spool.add(new ChunkSpool.Piece("", 0, chunk));
      return true;
    } catch (ListException noRoom) {
      // A list of text needs no temporary folder, so it must not fail for lack of one.
      return false;
    }
  }

  private static @Nullable Chunk nextOf(Held held, ChunkSpool.Cursor cursor) throws IOException {
    if (held.spooled > 0) {
      held.spooled--;
      return cursor.next().chunk();
    }
    Chunk chunk = held.unspooled;
    held.unspooled = null;
    return chunk == null ? held.rest.next() : chunk;
  }
}
