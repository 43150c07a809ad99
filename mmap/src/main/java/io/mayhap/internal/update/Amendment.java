package io.mayhap.internal.update;

import static io.mayhap.internal.keys.Overrides.ALLOWED;
import static io.mayhap.internal.keys.Overrides.EXEMPT;
import static io.mayhap.internal.keys.Overrides.REMOVED;

import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.build.ChangeLog;
import io.mayhap.internal.build.FilterImage;
import io.mayhap.internal.build.SectionWriter;
import io.mayhap.internal.build.SpillPool;
import io.mayhap.internal.container.FileSection;
import io.mayhap.internal.container.FilterHeader;
import io.mayhap.internal.disk.Scratch;
import io.mayhap.internal.entries.KeyFeed;
import io.mayhap.internal.filter.FilterSections;
import io.mayhap.internal.keys.CanonicalKey;
import io.mayhap.internal.keys.KeyCodec;
import io.mayhap.internal.keys.Verb;
import io.mayhap.internal.open.CopiedSections;
import io.mayhap.internal.open.Evaluator;
import io.mayhap.internal.open.FileBytes;
import io.mayhap.internal.open.MappingFaults;
import io.mayhap.internal.open.ParsedFilter;
import io.mayhap.internal.overrides.Change;
import io.mayhap.internal.overrides.OverrideTable;
import io.mayhap.internal.overrides.SeatOverrides;
import io.mayhap.internal.overrides.TableMerge;
import io.mayhap.internal.overrides.TableWriter;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;

/** A verified filter, and the changes that will make another from it with the same payload. */
public final class Amendment implements Closeable {
  private static final int BUFFER_BYTES = 1 << 14;

  private final Evaluator payload;
  private final KeyCodec codec;
  private final ChangeLog log;
  private final SpillPool pool;

  /** The exceptions of hosts once more, since each bears on keys that sort far from its own. */
  private final ChangeLog exemptions;

  private final Scratch exemptionTable;

  /** Tells the keys of which the exceptions leave nothing. */
  interface Exceptions {
    boolean cover(CanonicalKey key, Set<Verb> said);
  }

  /** The file must stay open until the result is written. */
  public Amendment(FileBytes file, ChangeLog log, SpillPool pool) throws FilterFormatException {
    ParsedFilter parsed = ParsedFilter.of(file);
    parsed.verify();
    this.payload = Evaluator.ofPayload(parsed);
    this.codec = KeyCodec.forBuilding(parsed.description().rules(), payload.codec.shapes());
    this.log = log;
    this.pool = pool;
    this.exemptions = new ChangeLog(pool);
    this.exemptionTable = pool.newScratch();
  }

  /** Writes a filter that was just solved to scratch space, so that it can be asked. */
  public static Amendment of(FilterImage solved, Scratch scratch, ChangeLog log, SpillPool pool)
      throws IOException {
    return new Amendment(FileBytes.inScratch(solved, pool.newSpool(), scratch), log, pool);
  }

  public ParsedFilter filter() {
    return payload.parsed;
  }

  public KeyCodec codec() {
    return codec;
  }

  public boolean hasAllowRules() throws FilterFormatException {
    return hasLevels() && countExcepted(ALLOWED, EXEMPT) > 0;
  }

  /** Takes keys for {@link Verb#ADD} or {@link Verb#REMOVE}. */
  public KeyFeed feed(Verb verb) {
    return feed(verb, key -> true, log::add);
  }

  /** Takes a list for {@link Verb#FROM} or {@link Verb#TO}, of which only that has allow rules. */
  public KeyFeed wholeList(Verb side) {
    return feed(
        Verb.ADD,
        key -> true,
        change -> {
          log.checkOpen();
          if (change.verb() == Verb.ADD) {
            log.add(new Change(change.key(), side));
          } else if (change.verb() == Verb.ALLOW && side == Verb.TO) {
            log.add(change);
          }
        });
  }

  /** Takes a list of any length. A build needs only those of its keys that pass. */
  public KeyFeed exceptions(boolean isForBuild) {
    return feed(
        Verb.EXCEPT,
        isForBuild ? payload::passes : key -> true,
        change -> {
          log.add(change);
          if (hasLevels()) {
            exemptions.add(change);
          }
        });
  }

  /**
   * Gives a build its exceptions and allow rules.
   *
   * @param overruled hears of keys that no longer match, and of others that were never built
   */
  public FilterImage apply(LongConsumer overruled) throws IOException {
    Exceptions exceptions = endExceptions();
    FilterImage filter =
        merge(
            (entry, said) -> {
              entry.set(hasLevels() ? EXEMPT : REMOVED, excepts(said));
              entry.set(ALLOWED, said.contains(Verb.ALLOW));
              if (hasLevels() && SeatOverrides.isOwn(entry.key)) {
                return;
              }
              for (CanonicalKey key : Arrays.asList(entry.key, codec.twin(entry.key))) {
                if (key != null && exceptions.cover(key, said)) {
                  overruled.accept(key.key());
                }
              }
            });
    // A host's hash does not show that a wider exception covers it.
    for (Change host; (host = log.nextBuilt()) != null; ) {
      if (exceptions.cover(host.key(), Set.of())) {
        overruled.accept(host.key().key());
      }
    }
    return filter;
  }

  /** Refuses further changes, and gives the new filter. */
  public FilterImage merge(TableMerge.Ruling ruling) throws IOException {
    return merge(log, ruling);
  }

  @Override
  public void close() throws IOException {
    exemptions.close();
    exemptionTable.close();
  }

  /** Whether keys overrule each other, as hosts do their parents. */
  boolean hasLevels() {
    return filter().description().rules().hasShapes();
  }

  /** Whether the payload holds a key, or takes it for one that it holds. */
  boolean isBuilt(CanonicalKey key) {
    return payload.codec.isListed(key, payload::passes);
  }

  long countExcepted(int reason, int without) throws FilterFormatException {
    return MappingFaults.guard(
        filter().file().name(), () -> TableMerge.count(filter().table(), reason, without));
  }

  static boolean excepts(Set<Verb> said) {
    return said.contains(Verb.EXCEPT) || said.contains(Verb.EXCEPT_AS_ALLOWED);
  }

  Exceptions endExceptions() throws IOException {
    if (exemptions.isEmpty()) {
      return (key, said) -> excepts(said);
    }
    var onlyExemptions =
        new TableMerge.Ruling() {
          @Override
          public void rule(TableMerge.Entry entry, Set<Verb> said) {
            entry.set(EXEMPT, true);
          }

          @Override
          public int kept(int reasons) {
            return 0;
          }
        };
    FileBytes file =
        FileBytes.inScratch(merge(exemptions, onlyExemptions), pool.newSpool(), exemptionTable);
    OverrideTable table = OverrideTable.verified(ParsedFilter.of(file).table());
    return (key, said) -> codec.isExempt(key, table);
  }

  private KeyFeed feed(Verb verb, LongPredicate matters, Consumer<Change> changes) {
    return KeyFeed.toChange(codec, verb, matters, changes, log::abandon);
  }

  private FilterImage merge(ChangeLog changes, TableMerge.Ruling ruling) throws IOException {
    SectionWriter added = new SectionWriter(pool);
    SectionWriter excepted = new SectionWriter(pool);
    SectionWriter spellings = new SectionWriter(pool);
    SectionWriter records = new SectionWriter(pool);
    try (OutputStream toAdded = buffered(added);
        OutputStream toExcepted = buffered(excepted);
        OutputStream toFences = buffered(spellings);
        OutputStream toRecords = buffered(records)) {
      var writer = new TableWriter(codec.rules(), toAdded, toExcepted, toFences, toRecords);
      run(new TableMerge(filter().table(), ruling, writer), changes.finish());
    }
    records.drainTo(spellings);

    FilterHeader header = filter().description().header();
    // An empty filter of hex keys learns their length from the first that it is given.
    boolean learns = added.size() > 0;
    FilterImage image =
        CopiedSections.withoutOverrides(
            filter(), learns ? header.withKeyFields(codec.rules().toFields()) : header);
    putUnlessEmpty(FileSection.ADDED, added, image);
    putUnlessEmpty(FileSection.EXCEPTED, excepted, image);
    putUnlessEmpty(FileSection.SPELLINGS, spellings, image);
    return image;
  }

  private void run(TableMerge merge, TableMerge.SortedChanges changes) throws IOException {
    MappingFaults.guard(
        filter().file().name(),
        () -> {
          merge.apply(changes);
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
