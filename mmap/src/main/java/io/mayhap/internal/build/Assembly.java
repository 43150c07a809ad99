package io.mayhap.internal.build;

import static io.mayhap.internal.container.LittleEndian.U64;

import com.dynatrace.hash4j.hashing.HashStream64;
import com.dynatrace.hash4j.hashing.Hashing;
import io.mayhap.internal.container.ContainerWriter;
import io.mayhap.internal.container.FileHeader;
import io.mayhap.internal.container.FileSection;
import io.mayhap.internal.container.FilterHeader;
import io.mayhap.internal.container.FormatVersion;
import io.mayhap.internal.container.Labels;
import io.mayhap.internal.container.SectionSpool;
import io.mayhap.internal.family.Part;
import io.mayhap.internal.family.Plan;
import io.mayhap.internal.filter.FilterDescription;
import io.mayhap.internal.keys.KeyRules;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;

/** Joins the parts of a plan's ranges, which must come in order, into a file. */
public final class Assembly implements PartSink {
  private final Recipe recipe;
  private final KeyRules rules;
  private final long keys;
  private final int bits;
  private final Plan plan;
  private final SpillPool pool;
  private final Column labels;
  private final List<Column> columns = new ArrayList<>();
  private long parts;
  private double excessRates;

  public Assembly(Recipe recipe, KeyRules rules, long keys, int bits, SpillPool pool)
      throws IOException {
    this.recipe = recipe;
    this.rules = rules;
    this.keys = keys;
    this.bits = bits;
    this.plan = recipe.plan(keys, bits);
    this.pool = pool;
    this.labels = new Column(Plan.Column.joined(FileSection.LABELS), pool);
    labels.append(Labels.encode(recipe.labels()));
    for (Plan.Column column : plan.columns()) {
      columns.add(new Column(column, pool));
    }
  }

  public Plan plan() {
    return plan;
  }

  @Override
  public void add(Part part) throws IOException {
    for (int i = 0; i < columns.size(); i++) {
      columns.get(i).add(part.pieces().get(i));
    }
    excessRates += part.excessRate();
    parts++;
  }

  @Override
  public OutputStream stash() {
    return columns.getLast();
  }

  /** The header of the finished filter. */
  public FilterHeader header() {
    if (parts != plan.ranges()) {
      throw new IllegalStateException(parts + " parts of " + plan.ranges() + " were assembled");
    }
    double rate = keys == 0 ? 0 : recipe.rate(keys, bits, excessRates / parts);
    int family = recipe.scheme().code();
    return new FilterHeader(
        keys, recipe.seed(), rate, family, bits, plan.units(), rules.toFields());
  }

  public FilterDescription description() {
    return new FilterDescription(header(), recipe.family(), rules, recipe.labels());
  }

  public FileHeader fileHeader() {
    return new FileHeader(FormatVersion.WRITTEN, id(), fileBytes());
  }

  private long id() {
    FilterHeader header = header();
    FilterHeader.KeyFields fields = header.keyFields();
    HashStream64 id = Hashing.xxh3_64().hashStream();
    // Versions place the same sections differently, so a reader must notice a swap between them.
    id.putInt(FormatVersion.WRITTEN.number());
    id.putLong(keys).putLong(header.seed()).putDouble(header.rate());
    id.putInt(header.family()).putInt(bits);
    id.putInt(fields.type()).putInt(fields.normalisation());
    id.putInt(fields.digest()).putInt(fields.length());
    id.putLong(labels.hash.getAsLong());
    columns.forEach(column -> id.putLong(column.hash.getAsLong()));
    return id.getAsLong();
  }

  public long fileBytes() {
    return ContainerWriter.fileBytes(contents());
  }

  /** Writes the file. It can be written only once. */
  public void writeTo(OutputStream out) throws IOException {
    ContainerWriter.write(id(), header(), contents(), new SpillBuffer(pool), out);
  }

  /** Frees the parts of a file that will not be written. */
  public void discard() {
    labels.buffer.discard();
    columns.forEach(column -> column.buffer.discard());
  }

  private SequencedMap<String, SectionSpool> contents() {
    SequencedMap<String, SectionSpool> contents = new LinkedHashMap<>();
    contents.put(FileSection.LABELS, labels.buffer);
    columns.forEach(column -> contents.put(column.kind.name(), column.buffer));
    return contents;
  }

  /** One section as it grows, with the hash that goes into the file's id. */
  private static final class Column extends OutputStream {
    final Plan.Column kind;
    final SpillBuffer buffer;
    final HashStream64 hash = Hashing.xxh3_64().hashStream();
    private long total;

    Column(Plan.Column kind, SpillPool pool) throws IOException {
      this.kind = kind;
      this.buffer = new SpillBuffer(pool);
      if (kind.runningTotal()) {
        append(Part.words(0));
      }
    }

    void add(byte[] piece) throws IOException {
      if (kind.runningTotal()) {
        total += MemorySegment.ofArray(piece).get(U64, 0);
        append(Part.words(total));
      } else {
        append(piece);
      }
    }

    @Override
    public void write(int b) throws IOException {
      append(new byte[] {(byte) b});
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      append(Arrays.copyOfRange(bytes, offset, offset + length));
    }

    void append(byte[] bytes) throws IOException {
      hash.putBytes(bytes);
      buffer.append(bytes);
    }
  }
}
