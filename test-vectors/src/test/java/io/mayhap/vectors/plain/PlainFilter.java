package io.mayhap.vectors.plain;

import static io.mayhap.vectors.plain.Spec.within;

import io.mayhap.vectors.plain.PlainContainer.Span;
import io.mayhap.vectors.plain.Spec.Field;
import java.util.ArrayList;
import java.util.List;

/** The families' rules in FORMAT.md. With the other plain classes, it is the tests' oracle. */
public final class PlainFilter {
  static final int LINE = 1;
  static final int GBF = 2;
  static final int RIBBON64 = 3;
  static final int RIBBON128 = 4;
  static final int SLIDE = 5;
  static final int STASHED = 0xff;

  /** The blocks of a shard, or of a group's second system. */
  record Range(long first, long size) {}

  public final PlainContainer container;
  public final PlainKeys keys;
  final int family;
  final int r;
  final long units;

  /** The shards or groups, and the blocks that their bases count. */
  private final long ranges;

  private final long blocks;

  private PlainFilter(byte[] file) {
    container = new PlainContainer(file);
    family = (int) container.get(Field.FAMILY);
    r = (int) container.get(Field.BITS);
    units = container.get(Field.UNITS);
    ranges = family == SLIDE ? Math.ceilDiv(units, 1024) : units;
    Rule.CODES.require(within(family, LINE, Spec.isVersion1(file) ? RIBBON128 : SLIDE));
    keys = new PlainKeys(container);
    Rule.BITS.require(family == GBF ? r == 8 : within(r, 1, 32));
    blocks = checkSections();
    Rule.ONLY_MARK.require(family != SLIDE || units > 1 || container.read("marks", 0, 1) == 128);
  }

  public static PlainFilter lazily(byte[] file) {
    return new PlainFilter(file);
  }

  public static PlainFilter eagerly(byte[] file) {
    PlainFilter filter = new PlainFilter(file);
    filter.verifyAll();
    return filter;
  }

  public long blocks() {
    return firstBlocks() + blocks;
  }

  private long firstBlocks() {
    return family == SLIDE && units > 1 ? units + 1 : 0;
  }

  public Trace trace(long key) {
    return new PlainQuery(this, key).run();
  }

  public QueryAnswer answer(Query query) {
    List<Long> tested = keys.of(query);
    if (tested.isEmpty()) {
      return QueryAnswer.ERROR;
    }
    return QueryAnswer.of(tested.stream().anyMatch(key -> trace(key).maybe()));
  }

  Range range(long index) {
    long first = container.read("bases", index, 8);
    long next = container.read("bases", index + 1, 8);
    Rule.BASES_ENDS.require((index > 0 || first == 0) && (index + 1 < ranges || next == blocks));
    // An entry above the last must fall somewhere, so a lazy reader can refuse it where it stands.
    Rule.BASES_RISE.require(within(next, first, blocks));
    Rule.BASES_STEP.require(next - first <= 1 << 20);
    return new Range(first, next - first);
  }

  long stashSize() {
    return container.section("stash").length() / 8;
  }

  public void verifyAll() {
    container.verifyAll();
    for (long index = 0; family != LINE && index < ranges; index++) {
      range(index);
    }
    for (long i = 1; i < stashSize(); i++) {
      long before = container.read("stash", i - 1, 8);
      Rule.STASH_ORDER.require(Long.compareUnsigned(before, container.read("stash", i, 8)) < 0);
    }
  }

  /** A section has so many bytes for each block, and so many besides. */
  private record Shape(String name, int blockBytes, long otherBytes) {}

  private long checkSections() {
    List<Shape> shapes = shapes();
    List<Span> own = container.familySections();
    boolean named = own.size() == shapes.size() + 1 && own.getLast().name().equals("stash");
    for (int i = 0; named && i < shapes.size(); i++) {
      named = own.get(i).name().equals(shapes.get(i).name());
    }
    Rule.FAMILY_SECTIONS.require(named);
    int counted = family == SLIDE ? 1 : 0;
    long count =
        family == LINE ? units + 4 : own.get(counted).length() / shapes.get(counted).blockBytes();
    for (int i = 0; i < shapes.size(); i++) {
      Shape shape = shapes.get(i);
      Rule.SECTION_LENGTH.require(
          own.get(i).length() == count * shape.blockBytes() + shape.otherBytes());
    }
    Rule.SECTION_LENGTH.require(own.getLast().length() % 8 == 0);
    return count;
  }

  private List<Shape> shapes() {
    Shape bases = new Shape("bases", 0, 8 * (ranges + 1));
    return switch (family) {
      case GBF -> List.of(new Shape("blocks", 64, 0), new Shape("seeds", 1, 0), bases);
      case RIBBON64 -> List.of(new Shape("solution", 8 * r, 0), bases);
      case RIBBON128 ->
          List.of(new Shape("solution", 16 * r, 0), new Shape("seeds", 0, 8 * units), bases);
      case SLIDE ->
          List.of(
              new Shape("first", 0, firstBlocks() * 8 * r),
              new Shape("second", 8 * r, 0),
              new Shape("marks", 0, Math.ceilDiv(units, 4)),
              bases);
      default -> {
        List<Shape> shapes = new ArrayList<>();
        for (int plane = 0; plane < r / 8; plane++) {
          shapes.add(new Shape("plane" + plane, 64, 0));
        }
        if (r % 8 > 0) {
          shapes.add(new Shape("tail", 8 * (r % 8), 0));
        }
        shapes.add(new Shape("directory", 0, units));
        yield shapes;
      }
    };
  }
}
