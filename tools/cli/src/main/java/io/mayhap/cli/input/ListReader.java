package io.mayhap.cli.input;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;

/** Reads streams, however they are packed and encoded, into batches. */
public final class ListReader {
  /** An archive can hold itself. */
  private static final int MOST_LAYERS = 8;

  /** What the list is for. */
  public enum Purpose {
    /** A build that refuses what is evidently not such a list. */
    CAREFUL_BUILD,
    /** A build whose user has said what the lines are. */
    BUILD,
    /** Queries, whose lines are handed on as they arrive. */
    QUERY
  }

  private final ListOptions options;
  private final Purpose purpose;
  private final Consumer<Batch> batches;
  private final Ranges ranges = new Ranges();

  public ListReader(ListOptions options, Purpose purpose, Consumer<Batch> batches) {
    this.options = options;
    this.purpose = purpose;
    this.batches = batches;
  }

  public void readStandardInput(InputStream in) throws IOException {
    read(Source.STANDARD_INPUT, in);
  }

  void read(Source source, InputStream in) throws IOException {
    try {
      read(source, in, 0);
    } catch (InputException e) {
      throw e;
    } catch (IOException e) {
      throw new InputException(source.name(), String.valueOf(e.getMessage()));
    }
  }

  /** The range files read so far. */
  Ranges ranges() {
    return ranges;
  }

  private void read(Source source, InputStream in, int layers) throws IOException {
    if (options.form() == KeyForm.DIGEST && Ranges.isIndex(source)) {
      return;
    }
    var head = new Head(in);
    Packing packing = Packing.of(head.start());
    if (packing == null) {
      readText(source, Utf8Stream.of(head, options.encoding()));
    } else if (layers < MOST_LAYERS) {
      Unpacker.unpack(packing, source, head, (inner, stream) -> read(inner, stream, layers + 1));
    } else {
      throw new InputException(source.name(), "it is packed more than " + MOST_LAYERS + " deep");
    }
  }

  private void readText(Source source, InputStream utf8) throws IOException {
    ListOptions.Table table = options.table();
    // To the CSV parser a lone CR ends a row, whatever the keys are.
    KeyForm endings = table == null ? options.form() : KeyForm.TEXT;
    var chunker = new Chunker(source.name(), utf8, endings, purpose == Purpose.QUERY);
    Chunker.Chunk first = chunker.next();
    if (first == null) {
      return;
    }
    String prefix = rangePrefix(source, first);
    if (!prefix.isEmpty()) {
      ranges.add(prefix);
    } else if (purpose == Purpose.CAREFUL_BUILD) {
      Lookalike.refuse(source, first.bytes, options);
    }
    if (table != null) {
      var lines = new TableLines(source.name(), chunker, first);
      TableReader.read(source.name(), lines, table, options.form(), batches);
      return;
    }
    for (Chunker.Chunk chunk = first; chunk != null; chunk = chunker.next()) {
      batches.accept(new LineBatch(source.name(), chunk, prefix));
    }
  }

  private String rangePrefix(Source source, Chunker.Chunk first) {
    boolean digestLines = options.form() == KeyForm.DIGEST && options.table() == null;
    return digestLines && Ranges.lacksPrefix(first.bytes) ? Ranges.prefixInName(source) : "";
  }
}
