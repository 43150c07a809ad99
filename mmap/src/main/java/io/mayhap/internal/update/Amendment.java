package io.mayhap.internal.update;

import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.build.ChangeLog;
import io.mayhap.internal.build.FilterImage;
import io.mayhap.internal.build.SectionWriter;
import io.mayhap.internal.build.SpillPool;
import io.mayhap.internal.container.FileSection;
import io.mayhap.internal.container.FilterHeader;
import io.mayhap.internal.disk.Scratch;
import io.mayhap.internal.entries.Intake;
import io.mayhap.internal.entries.KeyFeed;
import io.mayhap.internal.filter.FilterSections;
import io.mayhap.internal.keys.KeyEncoder;
import io.mayhap.internal.keys.Verb;
import io.mayhap.internal.open.CopiedSections;
import io.mayhap.internal.open.FileBytes;
import io.mayhap.internal.open.MappingFaults;
import io.mayhap.internal.open.OpenFilter;
import io.mayhap.internal.open.ParsedFilter;
import io.mayhap.internal.overrides.Change;
import io.mayhap.internal.overrides.TableMerge;
import io.mayhap.internal.overrides.TableWriter;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Consumer;

/** A verified filter, and the changes that will make another from it with the same payload. */
public final class Amendment {
  private static final int BUFFER_BYTES = 1 << 14;

  private final OpenFilter payload;
  private final KeyEncoder encoder;
  private final ChangeLog log;
  private final SpillPool pool;

  /** The file must stay open until the result is written. */
  public Amendment(FileBytes file, ChangeLog log, SpillPool pool) throws FilterFormatException {
    ParsedFilter parsed = ParsedFilter.of(file);
    parsed.verify();
    this.payload = OpenFilter.ofPayload(parsed);
    this.encoder = KeyEncoder.forBuilding(parsed.description().rules(), payload.encoder.shapes());
    this.log = log;
    this.pool = pool;
  }

  /** Writes a filter that was just solved to scratch space, so that it can be asked. */
  public static Amendment of(FilterImage solved, Scratch scratch, ChangeLog log, SpillPool pool)
      throws IOException {
    solved.writeTo(scratch, pool.newSpool());
    return new Amendment(FileBytes.wrap(scratch.finish(), "the new filter"), log, pool);
  }

  public ParsedFilter filter() {
    return payload.parsed;
  }

  public KeyEncoder encoder() {
    return encoder;
  }

  /** Takes keys for {@link Verb#ADD} or {@link Verb#REMOVE}. */
  public KeyFeed feed(Verb verb) {
    return KeyFeed.toChange(encoder, Intake.of(log), verb, key -> true);
  }

  /** Takes a list of any length, and keeps only the keys that need an entry. */
  public KeyFeed exceptions() {
    return KeyFeed.toChange(encoder, Intake.of(log), Verb.EXCEPT, payload::passes);
  }

  /** Refuses further changes, and gives the new filter. The watcher sees each change. */
  public FilterImage apply(Consumer<Change> watcher) throws IOException {
    SectionWriter added = new SectionWriter(pool);
    SectionWriter excepted = new SectionWriter(pool);
    SectionWriter spellings = new SectionWriter(pool);
    SectionWriter records = new SectionWriter(pool);
    TableMerge.SortedChanges changes = log.finish();
    try (OutputStream toAdded = buffered(added);
        OutputStream toExcepted = buffered(excepted);
        OutputStream toFences = buffered(spellings);
        OutputStream toRecords = buffered(records)) {
      var writer = new TableWriter(encoder.rules(), toAdded, toExcepted, toFences, toRecords);
      merge(
          new TableMerge(filter().table(), payload.encoder, payload::passes, writer),
          changes,
          watcher);
    }
    records.drainTo(spellings);

    FilterHeader header = filter().description().header();
    // An empty filter of hex keys learns their length from the first that it is given.
    boolean learns = added.size() > 0;
    FilterImage image =
        CopiedSections.withoutOverrides(
            filter(), learns ? header.withKeyFields(encoder.rules().toFields()) : header);
    putUnlessEmpty(FileSection.ADDED, added, image);
    putUnlessEmpty(FileSection.EXCEPTED, excepted, image);
    putUnlessEmpty(FileSection.SPELLINGS, spellings, image);
    return image;
  }

  private void merge(TableMerge merge, TableMerge.SortedChanges changes, Consumer<Change> watcher)
      throws IOException {
    MappingFaults.guard(
        filter().file().name(),
        () -> {
          merge.apply(
              () -> {
                Change change = changes.next();
                if (change != null) {
                  watcher.accept(change);
                }
                return change;
              });
          // The old entries are about to get new checksums.
          FilterSections old = filter().description().sections();
          for (FileSection section : List.of(old.added(), old.excepted(), old.spellings())) {
            filter().container().verify(section);
          }
          return merge;
        });
  }

  private static OutputStream buffered(SectionWriter section) {
    return new BufferedOutputStream(section, BUFFER_BYTES);
  }

  private static void putUnlessEmpty(String name, SectionWriter section, FilterImage image) {
    if (section.size() > 0) {
      image.sections().put(name, section);
    }
  }
}
