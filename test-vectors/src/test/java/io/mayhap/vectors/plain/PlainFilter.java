package io.mayhap.vectors.plain;

import static io.mayhap.vectors.plain.Spec.within;

import io.mayhap.vectors.plain.PlainContainer.Span;
import io.mayhap.vectors.plain.Spec.Field;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/** The families' rules in FORMAT.md. With the other plain classes, it is the tests' oracle. */
public final class PlainFilter {
  static final int LINE = 1;
  static final int GBF = 2;
  static final int RIBBON64 = 3;
  static final int RIBBON128 = 4;
  static final int SLIDE = 5;
  static final int STASHED = 0xff;

  private static final List<String> LATER = List.of("shapes", "added", "excepted", "spellings");

  private static final List<String> VETO =
      List.of("veto_first", "veto_second", "veto_marks", "veto_bases", "veto_stash");
  private static final List<String> CODES = List.of("widths", "starts", "codes", "stashed");

  /** The blocks of a shard, or of a group's second system. */
  record Range(long first, long size) {}

  public final PlainPart part;
  public final Map<String, String> labels;
  public final PlainKeys keys;
  public final PlainOverrides overrides;

  /** Null unless the key type is {@code host}. */
  public final PlainHosts hosts;

  /** The number of keys in the universe, if there is one. */
  public final OptionalLong universe;

  /** Each is null if the filter has none. */
  public final PlainCodes codes;

  private final PlainFilter veto;

  final int family;
  final int r;
  final long units;

  /** The shards or groups, and the blocks that their bases count. */
  final long ranges;

  private final long blocks;

  PlainFilter(PlainPart part) {
    this(part, 1, 0);
  }

  /** Answers for one of a part's seats. */
  PlainFilter(PlainPart part, long seats, long seat) {
    this.part = part;
    checkCounts();
    labels = part.readLabels();
    family = (int) part.get(Field.FAMILY);
    r = (int) part.get(Field.BITS);
    units = part.get(Field.UNITS);
    ranges = family == SLIDE ? Math.ceilDiv(units, 1024) : units;
    Rule.CODES.require(within(family, LINE, part.get(Field.VERSION) == 1 ? RIBBON128 : SLIDE));
    keys = new PlainKeys(part);
    Rule.BITS.require(family == GBF ? r == 8 : within(r, 1, 32));
    List<Span> own = withoutLaterSections(withoutCodes(seats));
    universe = readUniverse(own, seats);
    List<Span> vetoes = own.stream().dropWhile(section -> !VETO.contains(section.name())).toList();
    Rule.VETO_SECTIONS.require(
        vetoes.isEmpty() || (universe.isPresent() && names(vetoes).equals(VETO)));
    blocks = checkSections(own.subList(universe.isPresent() ? 1 : 0, own.size() - vetoes.size()));
    veto = vetoes.isEmpty() ? null : new PlainFilter(part.veto(vetoes));
    codes = seats == 1 ? null : new PlainCodes(this, seats, seat);
    overrides =
        new PlainOverrides(
            part, keys, seats > 1 && keys.isHost() ? "00%08x".formatted(seat) : null);
    hosts = keys.isHost() ? new PlainHosts(this) : null;
    Rule.ONLY_MARK.require(family != SLIDE || units > 1 || part.read("marks", 0, 1) == 128);
  }

  public static PlainFilter lazily(byte[] file) {
    PlainContainer container = new PlainContainer(file);
    Rule.IS_FILTER.require(!container.isStore());
    return new PlainFilter(container.whole());
  }

  public static PlainFilter eagerly(byte[] file) {
    PlainFilter filter = lazily(file);
    filter.verifyAll();
    return filter;
  }

  /** Verifies the whole file, and the rules of this filter in it. */
  public void verifyAll() {
    part.file.verifyAll();
    verifyRules();
  }

  public long blocks() {
    return firstBlocks() + blocks;
  }

  private long firstBlocks() {
    return family == SLIDE && units > 1 ? units + 1 : 0;
  }

  public Trace trace(long key) {
    Trace trace = new PlainQuery(this, key).run();
    if (trace.maybe() && veto != null) {
      Trace second = veto.trace(key);
      trace.values().put("veto", second.values());
      return new Trace(trace.values(), trace.path() + "; veto " + second.path(), second.maybe());
    }
    return trace.maybe() && codes != null ? codes.follow(trace) : trace;
  }

  public QueryAnswer answer(Query query) {
    List<Probe> probes = keys.of(query);
    if (probes.isEmpty()) {
      return QueryAnswer.ERROR;
    }
    return QueryAnswer.of(
        hosts == null ? probes.stream().anyMatch(this::has) : hosts.block(probes));
  }

  /** Whether a reader may give an error in place of the answer: the query's name is not ASCII. */
  public boolean mayRefuse(Query query) {
    return hosts != null
        && !keys.of(query).isEmpty()
        && PlainHostQuery.parse(query.utf8()).orElseThrow() instanceof PlainHost.Name name
        && name.converted();
  }

  private boolean has(Probe probe) {
    return trace(probe.key()).maybe() ? overrides.reasons(probe) == 0 : overrides.isAdded(probe);
  }

  Range range(long index) {
    long first = part.read("bases", index, 8);
    long next = part.read("bases", index + 1, 8);
    Rule.BASES_ENDS.require((index > 0 || first == 0) && (index + 1 < ranges || next == blocks));
    // An entry above the last must fall somewhere, so a lazy reader can refuse it where it stands.
    Rule.BASES_RISE.require(within(next, first, blocks));
    Rule.BASES_STEP.require(next - first <= 1 << 20);
    return new Range(first, next - first);
  }

  long stashSize() {
    return part.section("stash").length() / 8;
  }

  /** -1 if the stash does not hold the hash. */
  int placeInStash(long hash) {
    LongBuffer stash =
        ByteBuffer.wrap(part.bytes("stash", 0, 8 * stashSize()))
            .order(ByteOrder.LITTLE_ENDIAN)
            .asLongBuffer();
    return IntStream.range(0, stash.limit())
        .filter(i -> stash.get(i) == hash)
        .findFirst()
        .orElse(-1);
  }

  /** The rules that a lazy reader leaves until a query meets them, or for ever. */
  public void verifyRules() {
    for (long index = 0; family != LINE && index < ranges; index++) {
      range(index);
    }
    for (long i = 1; i < stashSize(); i++) {
      long before = part.read("stash", i - 1, 8);
      Rule.STASH_ORDER.require(Long.compareUnsigned(before, part.read("stash", i, 8)) < 0);
    }
    overrides.verifyRules();
    if (veto != null) {
      veto.verifyRules();
    }
    if (codes != null) {
      codes.verifyRules();
    }
  }

  private void checkCounts() {
    double rate = Double.longBitsToDouble(part.get(Field.RATE));
    Rule.KEY_COUNT.require(within(part.get(Field.KEYS), 0, 1L << 40));
    Rule.RATE.require(rate >= 0 && rate <= 1);
    Rule.UNITS.require(within(part.get(Field.UNITS), 1, 1L << 40));
  }

  private static List<String> names(List<Span> sections) {
    return sections.stream().map(Span::name).toList();
  }

  private List<Span> withoutCodes(long seats) {
    List<Span> rest =
        part.required.stream().takeWhile(section -> !CODES.contains(section.name())).toList();
    List<Span> last = part.required.subList(rest.size(), part.required.size());
    Rule.CODE_SECTIONS.require(names(last).equals(seats > 1 ? CODES : List.of()));
    Rule.SHARED_FILTER.require(seats == 1 || (family == SLIDE && !part.has("added")));
    return rest;
  }

  private OptionalLong readUniverse(List<Span> own, long seats) {
    if (own.isEmpty() || !own.getFirst().name().equals("universe")) {
      return OptionalLong.empty();
    }
    Rule.HAS_UNIVERSE.require(
        family == SLIDE && !keys.isHost() && part.get(Field.DIGEST) == 0 && seats == 1);
    Rule.UNIVERSE_COUNT.require(
        own.getFirst().length() == 8
            && within(part.read("universe", 0, 8), part.get(Field.KEYS), 1L << 40));
    return OptionalLong.of(part.read("universe", 0, 8));
  }

  /** Checks which sections follow the family's, and returns the family's. */
  private List<Span> withoutLaterSections(List<Span> sections) {
    List<String> names = names(sections);
    int own = names.size();
    while (part.get(Field.VERSION) > 1 && own > 0 && LATER.contains(names.get(own - 1))) {
      own--;
    }
    List<String> found = names.subList(own, names.size());
    List<String> legal = new ArrayList<>();
    if (keys.isHost()) {
      legal.add("shapes");
    }
    if (found.contains("added")) {
      legal.add("added");
    }
    if (found.contains("excepted")) {
      legal.addAll(keys.areSpelled() ? List.of("excepted", "spellings") : List.of("excepted"));
    }
    Rule.LATER_SECTIONS.require(found.equals(legal));
    return sections.subList(0, own);
  }

  /** A section has so many bytes for each block, and so many besides. */
  private record Shape(String name, int blockBytes, long otherBytes) {}

  private long checkSections(List<Span> own) {
    List<Shape> shapes = shapes();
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
