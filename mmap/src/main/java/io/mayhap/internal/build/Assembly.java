package io.mayhap.internal.build;

import static io.mayhap.internal.container.LittleEndian.U64;

import com.dynatrace.hash4j.hashing.HashStream64;
import com.dynatrace.hash4j.hashing.Hashing;
import io.mayhap.internal.container.ContainerWriter;
import io.mayhap.internal.container.FileSection;
import io.mayhap.internal.container.FilterHeader;
import io.mayhap.internal.container.Labels;
import io.mayhap.internal.container.SectionSpool;
import io.mayhap.internal.family.Part;
import io.mayhap.internal.family.Plan;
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
  private final SpillPool store;
  private final Column labels;
  private final List<Column> columns = new ArrayList<>();
  private long parts;
  private double excessRates;

  public Assembly(Recipe recipe, KeyRules rules, long keys, int bits, SpillPool store)
      throws IOException {
    this.recipe = recipe;
    this.rules = rules;
    this.keys = keys;
    this.bits = bits;
    this.plan = recipe.plan(keys, bits);
    this.store = store;
    this.labels = new Column(Plan.Column.joined(FileSection.LABELS), store);
    labels.append(Labels.encode(recipe.options().labels()));
    for (Plan.Column column : plan.columns()) {
      columns.add(new Column(column, store));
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

  /** The header of the finished file. */
  public FilterHeader header() {
    if (parts != plan.ranges()) {
      throw new IllegalStateException(parts + " parts of " + plan.ranges() + " were assembled");
    }
    double rate = keys == 0 ? 0 : recipe.rate(keys, bits, excessRates / parts);
    int family = recipe.scheme().code();
    long seed = recipe.options().seed();
    FilterHeader.KeyFields fields = rules.toFields();
    HashStream64 id = Hashing.xxh3_64().hashStream();
    id.putLong(keys).putLong(seed).putDouble(rate).putInt(family).putInt(bits);
    id.putInt(fields.type()).putInt(fields.normalisation());
    id.putInt(fields.digest()).putInt(fields.length());
    id.putLong(labels.hash.getAsLong());
    columns.forEach(column -> id.putLong(column.hash.getAsLong()));
    return new FilterHeader(id.getAsLong(), keys, seed, rate, family, bits, plan.units(), fields);
  }

  public long fileBytes() {
    return ContainerWriter.fileBytes(contents());
  }

  /** Writes the file. It can be written only once. */
  public void writeTo(OutputStream out) throws IOException {
    ContainerWriter.write(header(), contents(), new SpillBuffer(store), out);
  }

  /** Frees the parts of a file that will not be written. */
  public void discard() {
    labels.tape.discard();
    columns.forEach(column -> column.tape.discard());
  }

  private SequencedMap<String, SectionSpool> contents() {
    SequencedMap<String, SectionSpool> contents = new LinkedHashMap<>();
    contents.put(FileSection.LABELS, labels.tape);
    columns.forEach(column -> contents.put(column.kind.name(), column.tape));
    return contents;
  }

  /** One section as it grows, with the hash that goes into the file's id. */
  private static final class Column extends OutputStream {
    final Plan.Column kind;
    final SpillBuffer tape;
    final HashStream64 hash = Hashing.xxh3_64().hashStream();
    private long total;

    Column(Plan.Column kind, SpillPool store) throws IOException {
      this.kind = kind;
      this.tape = new SpillBuffer(store);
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
      tape.append(bytes);
    }
  }
}
