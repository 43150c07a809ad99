package io.mayhap.lists.internal.reading;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Column;
import io.mayhap.lists.internal.ListSettings;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.SkipCounts;
import io.mayhap.lists.internal.files.Head;
import io.mayhap.lists.internal.files.Input;
import io.mayhap.lists.internal.files.Inputs;
import io.mayhap.lists.internal.files.Origin;
import io.mayhap.lists.internal.files.Spool;
import io.mayhap.lists.internal.form.Batch;
import io.mayhap.lists.internal.form.Coverage;
import io.mayhap.lists.internal.lookalike.Census;
import io.mayhap.lists.internal.lookalike.Documents;
import io.mayhap.lists.internal.reading.Job.Purpose;
import io.mayhap.lists.internal.text.Chunk;
import io.mayhap.lists.internal.text.Chunker;
import io.mayhap.lists.internal.text.Decoding;
import io.mayhap.lists.internal.text.Top;
import io.mayhap.lists.internal.values.JsonValues;
import io.mayhap.lists.internal.values.ParquetValues;
import io.mayhap.lists.internal.values.Values;
import io.mayhap.lists.results.ListException;
import io.mayhap.lists.results.Skipped;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads all the inputs of one list into batches, each file through its source of records. */
final class ListReader {
  private final ListSettings settings;
  private final Job job;
  private final Inputs inputs;
  private final SkipCounts tally = new SkipCounts();
  private final Coverage coverage = new Coverage();
  private final RangeDownload download;
  private final TypeRules types;
  private final Set<String> files = new HashSet<>();

  /** By member, the files that have given no key so far. A table's header says that it is whole. */
  private final Map<String, String> keyless = new ConcurrentSkipListMap<>();

  private final Set<Column> fieldsMet = new HashSet<>();

  /** For a file that was passed over while the key type was open, and would be keys of text. */
  private @Nullable ListException onlyComments;

  ListReader(List<Input> given, ListSettings settings, Job job) throws IOException {
    this.settings = settings;
    this.job = job;
    this.inputs = Inputs.survey(given, settings);
    this.download = new RangeDownload(!inputs.ranges().isEmpty(), tally);
    this.types = new TypeRules(settings);
  }

  Inputs inputs() {
    return inputs;
  }

  /** The names of the members, if each file is one. */
  Set<String> files() {
    return files;
  }

  void noteKeysOf(String member) {
    keyless.remove(member);
  }

  /** A failed download would be a member that says "no" to everything. */
  void requireKeysInEachFile() throws ListException {
    if (!keyless.isEmpty()) {
      String others =
          keyless.size() == 1 ? "" : " (%d such files in all)".formatted(keyless.size());
      throw new Misfit(
              "it gives its member no key" + others, Advice.DOWNLOAD_AGAIN, Advice.EMPTY_MEMBER)
          .at(keyless.values().iterator().next());
    }
  }

  SkipCounts tally() {
    return tally;
  }

  void read(Consumer<Batch> batches) throws IOException {
    try {
      boolean hasRanges = !inputs.ranges().isEmpty() && !settings.isTable();
      if (hasRanges && job.settle(KeyType.HEX).takesDigests() && needsWholeDownload()) {
        inputs.ranges().requireAllOrNone();
      }
      inputs.read((source, head) -> read(source, head, batches), tally);
      download.finish(needsWholeDownload());
      for (Column column : settings.columns) {
        // One JSON file may lack a field that another has, but none that all lack is meant.
        if (!fieldsMet.isEmpty() && !fieldsMet.contains(column)) {
          throw new Misfit("no field is named \"" + column.name() + "\"");
        }
      }
    } catch (Misfit e) {
      throw e.at(inputs.name());
    }
    FilterKeys target = job.target();
    if (onlyComments != null && (target == null || !target.isTyped())) {
      throw onlyComments;
    }
  }

  /** What only all the keys can show, once every batch has been read. */
  void finish() throws IOException {
    try {
      if (needsWholeDownload()) {
        coverage.requireWhole();
      }
    } catch (Misfit e) {
      throw e.at(inputs.name());
    }
  }

  private void read(Origin source, Head head, Consumer<Batch> batches) throws IOException {
    if (settings.isTable() && source.isJobRecord()) {
      tally.add(Skipped.HIDDEN_FILE, 1);
      return;
    }
    try (var copy = new Spool(settings.tempDirOrSystems(), "Parquet that is not a file needs");
        RecordSource records = open(source, head, copy)) {
      String member = settings.hasMemberPerFile() ? memberFor(source) : "";
      if (settings.hasMemberPerFile() && (records == null || !settings.isTable())) {
        keyless.put(member, source.name());
      }
      FilterKeys target = records == null ? null : targetFor(source, records);
      if (records == null || target == null) {
        return;
      }
      boolean isChange = job.purpose() == Purpose.BUILD && target.isOfFile() && !job.isWholeList();
      var forms = new FormChooser(target, job.purpose(), isChange, settings, coverage, types);
      records.start(forms);
      Census census = forms.needsCensus() ? new Census() : null;
      for (Batch batch = records.next(); batch != null; batch = records.next()) {
        if (census != null) {
          census.add(batch);
          if (census.hasRunOfRules()) {
            break;
          }
        }
        batch.member = member;
        batches.accept(batch);
      }
      if (census != null) {
        types.requireText(census, target, job.isWholeList());
      }
    } catch (Misfit e) {
      throw e.at(source.name());
    }
  }

  private String memberFor(Origin source) throws Misfit {
    if (source.path().isEmpty()) {
      throw new Misfit("it has no file's name to give its member");
    }
    if (!files.add(Batch.checkMember(source.path()))) {
      throw new Misfit(
          "another file is also the member " + Misfit.quote(source.path()), Advice.ONE_FOLDER);
    }
    return source.path();
  }

  /** Null if the file is empty. */
  private @Nullable RecordSource open(Origin source, Head head, Spool copy)
      throws IOException, Misfit {
    boolean isParquet = settings.isTable() && Documents.isParquet(head.start());
    boolean mayBeJson =
        settings.isTable() && settings.delimiter == null && settings.dialect == null;
    if (isParquet || (mayBeJson && Documents.isJson(head.start()))) {
      if (settings.hasRanges()) {
        throw new Misfit("an end column is read only from tables in text", Advice.SAVE_AS_CSV);
      }
      Values values =
          isParquet
              ? new ParquetValues(source.name(), head.seekable(source, copy), settings)
              : new JsonValues(
                  source.name(), Decoding.reader(head, settings.encoding), settings, fieldsMet);
      return new ValueSource(source.name(), isParquet ? "row" : "line", values, settings);
    }
    Decoding decoding =
        settings.isConversation()
            ? Decoding.unmarked(head, settings.encoding)
            : Decoding.of(head, settings.encoding);
    boolean mayWait = job.purpose() == Purpose.BUILD;
    var chunker = new Chunker(source.name(), decoding, loneCr(), !mayWait);
    Chunk first = chunker.next();
    if (first == null) {
      return null;
    }
    return settings.isTable()
        ? new TableSource(source, chunker, first, mayWait, settings, tally)
        : new LineSource(source, chunker, first, mayWait, download);
  }

  /** Null if the key type is open, and the file has nothing to show one. */
  private @Nullable FilterKeys targetFor(Origin source, RecordSource records)
      throws IOException, Misfit {
    if (job.target() != null) {
      return job.target();
    }
    Top top = records.top();
    if (records instanceof ValueSource values && values.isKeyless()) {
      tally.add(Skipped.KEYLESS_ROW, values.rowsAtTop());
      return null;
    }
    Census census = Census.of(top);
    if (census.hasOnlyComments()
        && !top.isComplete()
        && !settings.verbatim
        && !settings.isTable()) {
      tally.add(Skipped.COMMENT, top.filledLines());
      onlyComments = TypeRules.onlyComments().at(source.name());
      return null;
    }
    return job.settle(types.propose(top, census));
  }

  private boolean needsWholeDownload() {
    return job.isWholeList() && !settings.partial;
  }

  private Chunker.LoneCr loneCr() {
    if (settings.isTable()) {
      return Chunker.LoneCr.LEFT_TO_TABLE;
    }
    FilterKeys target = job.target();
    return job.purpose() == Purpose.EVERY_LINE || (target != null && target.isExact())
        ? Chunker.LoneCr.IN_KEY
        : Chunker.LoneCr.ENDS_LINE;
  }
}
