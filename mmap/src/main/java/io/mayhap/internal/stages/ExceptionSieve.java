package io.mayhap.internal.stages;

import io.mayhap.FilterFile;
import io.mayhap.internal.entries.KeyFeed;
import io.mayhap.internal.keys.KeyEncoder;
import io.mayhap.internal.keys.Verb;
import io.mayhap.internal.open.FileBytes;
import io.mayhap.internal.open.OpenFilter;
import io.mayhap.internal.open.ParsedFilter;
import io.mayhap.internal.overrides.Change;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/**
 * Takes part of an except list, and writes the keys that need a place in the table, for an {@link
 * ExceptionJoiner}. Adding throws UncheckedIOException if they cannot be written.
 */
public final class ExceptionSieve extends EntrySink {
  private final ExceptionFile kept;

  private ExceptionSieve(OpenFilter solved, ExceptionFile kept) {
    super(
        KeyFeed.toChange(
            KeyEncoder.forBuilding(solved.encoder.rules(), solved.encoder.shapes()),
            new TaskIntake() {
              @Override
              public void change(Change change) {
                try {
                  kept.add(change.key());
                } catch (IOException e) {
                  throw new UncheckedIOException(e.getMessage(), e);
                }
              }
            },
            Verb.EXCEPT,
            solved::passes));
    this.kept = kept;
  }

  /** The filter must be verified, and stay open while this is used. */
  public static ExceptionSieve of(FilterFile solved, OutputStream kept) throws IOException {
    return new ExceptionSieve(
        OpenFilter.ofPayload(ParsedFilter.of(bytesOf(solved))), new ExceptionFile(kept));
  }

  /** The checksum of what was written. */
  public long checksum() {
    return kept.checksum();
  }

  static FileBytes bytesOf(FilterFile solved) {
    return FileBytes.wrap(solved.bytes(), "the new filter");
  }
}
