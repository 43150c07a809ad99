package io.mayhap.internal.stages;

import io.mayhap.FilterFile;
import io.mayhap.internal.build.ChangeLog;
import io.mayhap.internal.entries.KeyFeed;
import io.mayhap.internal.keys.CanonicalKey;
import io.mayhap.internal.keys.KeyCodec;
import io.mayhap.internal.keys.KeyForm;
import io.mayhap.internal.keys.Verb;
import io.mayhap.internal.open.Evaluator;
import io.mayhap.internal.open.FileBytes;
import io.mayhap.internal.open.ParsedFilter;
import io.mayhap.internal.overrides.Change;
import io.mayhap.internal.update.Amendment;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.LongPredicate;

/**
 * Takes some of a build's exceptions, and records those that need a place among the overrides.
 * Adding throws UncheckedIOException if they cannot be written.
 */
public final class ExceptionSieve extends EntrySink {
  private static final int KEY = 1;

  private final LongPredicate passes;
  private final RecordFile kept;

  private ExceptionSieve(Evaluator solved, OutputStream kept) {
    super(KeyCodec.forBuilding(solved.codec.rules(), solved.codec.shapes()));
    this.passes = solved::passes;
    this.kept = new RecordFile(kept);
  }

  /** The filter must be verified, and stay open while this is used. */
  public static ExceptionSieve of(FilterFile solved, OutputStream kept) throws IOException {
    return new ExceptionSieve(Evaluator.ofPayload(ParsedFilter.of(bytesOf(solved))), kept);
  }

  /**
   * Writes the filter again, with what the sieves kept, in any order. It gives the task the hashes
   * of the keys that no longer match, and of others that were never built.
   */
  public static void join(
      BuildStages stages,
      FilterFile solved,
      List<RecordFile.Saved> kept,
      StageTask task,
      OutputStream out)
      throws IOException {
    try (Amendment amendment =
        new Amendment(bytesOf(solved), new ChangeLog(task.pool), task.pool)) {
      KeyFeed exceptions = amendment.exceptions(true);
      for (RecordFile.Saved file : kept) {
        file.read(
            "excepted keys",
            (kind, in) -> {
              CanonicalKey key = new CanonicalKey(in.readLong(), RecordFile.readPiece(in));
              exceptions.change(new Change(key, Verb.EXCEPT));
            });
      }
      KeyHasher overruled = stages.hasher(task::add);
      amendment.apply(overruled::take).writeTo(out, task.pool.newSpool());
    }
  }

  /** The checksum of what was written. */
  public long checksum() {
    return kept.checksum();
  }

  @Override
  void take(long key) {
    if (passes.test(key)) {
      keep(CanonicalKey.ofLong(key));
    }
  }

  @Override
  void take(KeyForm<byte[]> form, byte[] entry) {
    codec.changes(form, entry, 0, entry.length, Verb.EXCEPT, passes, (key, verb) -> keep(key));
  }

  private void keep(CanonicalKey key) {
    try {
      kept.out.write(KEY);
      kept.out.writeLong(key.key());
      kept.writePiece(key.bytes(), 0, key.bytes().length);
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  private static FileBytes bytesOf(FilterFile solved) {
    return FileBytes.wrap(solved.bytes(), "the new filter");
  }
}
