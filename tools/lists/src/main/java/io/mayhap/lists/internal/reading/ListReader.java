package io.mayhap.lists.internal.reading;

import io.mayhap.lists.internal.ListSettings;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.SkipCounts;
import io.mayhap.lists.internal.files.Head;
import io.mayhap.lists.internal.files.Input;
import io.mayhap.lists.internal.files.Inputs;
import io.mayhap.lists.internal.files.Origin;
import io.mayhap.lists.internal.form.Batch;
import io.mayhap.lists.internal.form.Coverage;
import io.mayhap.lists.internal.lookalike.BlockListSigns;
import io.mayhap.lists.internal.lookalike.Documents;
import io.mayhap.lists.internal.reading.Job.Purpose;
import io.mayhap.lists.internal.table.TableLines;
import io.mayhap.lists.internal.table.TableReader;
import io.mayhap.lists.internal.text.Chunk;
import io.mayhap.lists.internal.text.Chunker;
import io.mayhap.lists.internal.text.Decoding;
import io.mayhap.lists.internal.text.Top;
import io.mayhap.lists.options.Dialect;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** Reads all the inputs of one list into batches. Each file's form is decided from its top. */
final class ListReader {
  private final ListSettings settings;
  private final Job job;
  private final Inputs inputs;
  private final SkipCounts tally = new SkipCounts();
  private final Coverage coverage = new Coverage();
  private final RangeDownload download;

  ListReader(List<Input> given, ListSettings settings, Job job) throws IOException {
    this.settings = settings;
    this.job = job;
    this.inputs = Inputs.survey(given, settings);
    this.download = new RangeDownload(!inputs.ranges().isEmpty(), tally);
  }

  Inputs inputs() {
    return inputs;
  }

  SkipCounts tally() {
    return tally;
  }

  void read(Consumer<Batch> batches) throws IOException {
    try (var held = new HeldFiles(job, settings.tempDirOrSystems(), file -> read(file, batches))) {
      boolean hasRanges = !inputs.ranges().isEmpty() && !settings.isTable();
      if (hasRanges && job.settle(KeyType.HEX).takesDigests() && job.needsWholeDownload()) {
        inputs.ranges().requireAllOrNone();
      }
      inputs.read((source, head) -> read(source, head, held, batches), tally);
      held.releaseAll();
      download.finish(job.needsWholeDownload());
    } catch (Misfit e) {
      throw e.at(inputs.name());
    }
  }

  /** What only all the keys can show, once every batch has been read. */
  void finish() throws IOException {
    try {
      if (job.needsWholeDownload()) {
        coverage.requireWhole();
      }
    } catch (Misfit e) {
      throw e.at(inputs.name());
    }
  }

  private void read(Origin source, Head head, HeldFiles held, Consumer<Batch> batches)
      throws IOException {
    Decoding decoding =
        settings.isConversation()
            ? Decoding.unmarked(head, settings.encoding)
            : Decoding.of(head, settings.encoding);
    var chunker = new Chunker(source.name(), decoding, keepsLoneCr(), isPrompt());
    Chunk first = chunker.next();
    if (first == null) {
      return;
    }
    var file = new ListFile(source, chunker, first, decoding.legacy());
    if (job.target() == null && !settings.isTable() && !settings.verbatim) {
      held.hold(file);
    } else {
      read(file, batches);
    }
  }

  private void read(ListFile file, Consumer<Batch> batches) throws IOException {
    try {
      if (settings.isTable()) {
        readTable(file, batches);
      } else {
        new LineReader(file, job, this::chooser, download, batches).read();
      }
    } catch (Misfit e) {
      throw e.at(file.source().name());
    }
  }

  private void readTable(ListFile file, Consumer<Batch> batches) throws IOException, Misfit {
    if (!isPrompt() && !settings.verbatim) {
      Documents.refuse(file.start(Top.START_BYTES));
    }
    TableLines lines = TableReader.linesOf(file.chunker(), file.first(), isPrompt());
    FilterKeys target = job.target();
    if (target == null) {
      var asText = new TableReader(file.source(), lines, settings, KeyType.TEXT);
      List<String> cells = asText.sampledKeys();
      boolean isHosts = !settings.verbatim && BlockListSigns.of(cells).isBlockList();
      target = job.settle(isHosts ? KeyType.HOST : FormChooser.suggestedBy(cells));
    }
    KeyType cells = target.asksPasswords() ? KeyType.BYTES : target.type();
    var table = new TableReader(file.source(), lines, settings, cells);
    table.read(chooser(target).ofCells(table, file.legacy()), tally, batches);
  }

  private FormChooser chooser(FilterKeys target) {
    return new FormChooser(target, job.purpose(), settings, coverage);
  }

  private boolean isPrompt() {
    return job.purpose() != Purpose.BUILD;
  }

  /**
   * In most tables a lone CR ends a row, whatever the keys are. MySQL leaves one in a cell bare.
   */
  private boolean keepsLoneCr() {
    if (settings.isTable()) {
      return settings.dialect == Dialect.MYSQL;
    }
    FilterKeys target = job.target();
    return job.purpose() == Purpose.EVERY_LINE || (target != null && target.isExact());
  }
}
