package io.mayhap.internal.stages;

import io.mayhap.FilterFile;
import io.mayhap.internal.build.ChangeLog;
import io.mayhap.internal.build.SpillPool;
import io.mayhap.internal.keys.Verb;
import io.mayhap.internal.overrides.Change;
import io.mayhap.internal.update.Amendment;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Joins a solved filter and what each {@link ExceptionSieve} kept, in any order, into a file. */
public final class ExceptionJoiner {
  private final SpillPool pool;
  private final ChangeLog log;
  private final Amendment amendment;

  /** The filter must stay open until the file is written. */
  public ExceptionJoiner(FilterFile solved, StageTask task) throws IOException {
    this.pool = task.pool;
    this.log = new ChangeLog(pool);
    this.amendment = new Amendment(ExceptionSieve.bytesOf(solved), log, pool);
  }

  public void add(InputStream kept, long checksum) throws IOException {
    ExceptionFile.replay(kept, checksum, key -> log.add(new Change(key, Verb.EXCEPT)));
  }

  public void writeTo(OutputStream out) throws IOException {
    amendment.apply(change -> {}).writeTo(out, pool.newSpool());
  }
}
