package io.mayhap.vectors.plain;

import static io.mayhap.vectors.plain.Spec.GUARD;
import static io.mayhap.vectors.plain.Spec.M1;
import static io.mayhap.vectors.plain.Spec.M2;
import static io.mayhap.vectors.plain.Spec.mix;
import static io.mayhap.vectors.plain.Spec.scatter;
import static java.lang.Math.unsignedMultiplyHigh;

import io.mayhap.vectors.plain.PlainFilter.Range;
import io.mayhap.vectors.plain.Spec.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** "Queries" of FORMAT.md, line by line and with no thought of speed. */
final class PlainQuery {
  private final PlainFilter filter;
  private final PlainPart file;
  private final long key;
  private final long seed;
  private final int r;
  private final Map<String, Object> values = new LinkedHashMap<>();

  PlainQuery(PlainFilter filter, long key) {
    this.filter = filter;
    this.file = filter.part;
    this.key = key;
    this.seed = file.get(Field.SEED);
    this.r = filter.r;
  }

  Trace run() {
    word("key", key);
    if (file.get(Field.KEYS) == 0) {
      return new Trace(values, "empty", false);
    }
    return switch (filter.family) {
      case PlainFilter.LINE -> line();
      case PlainFilter.SLIDE -> slide();
      case PlainFilter.GBF -> gbf();
      case PlainFilter.RIBBON64 -> ribbon64();
      default -> ribbon128();
    };
  }

  private Trace slide() {
    long h = word("h", scatter(key + seed + GUARD));
    long bin = number("bin", unsignedMultiplyHigh(h, filter.units * 64));
    long mark = number("mark", file.read("marks", bin >> 8, 1));
    if (((bin >> 1) & 127) >= mark) {
      return window("first", bin >> 16, h, h, bin & ~63);
    }
    Range range = filter.range(bin >> 16);
    long n = number("n", range.size());
    if (n < 2) {
      return stash(h);
    }
    long g = (h + n) * M2;
    g = (g ^ (g >>> 32)) * M2;
    return window(
        "second", bin >> 16, h, g, 64 * (range.first() + (((g >>> 32) * (n - 1)) >>> 32)));
  }

  private Trace window(String section, long group, long h, long g, long at) {
    long a = word("g", g) * M1;
    number("at", at);
    List<Long> picks = new ArrayList<>();
    long sum = 0;
    for (int shift = 4; shift <= 52; shift += 12) {
      picks.add((a >>> shift) & 127);
      sum ^= file.bits(section, (at + picks.getLast()) * r, r);
    }
    values.put("picks", picks);
    boolean maybe = number("print", lowBits(h)) == number("sum", sum);
    return new Trace(values, section + ", group " + group, maybe);
  }

  private Trace line() {
    long h = word("h", scatter(key + seed + GUARD));
    long bin = number("bin", unsignedMultiplyHigh(h, filter.units * 64));
    long entry = number("entry", file.read("directory", bin >> 6, 1));
    if (entry == PlainFilter.STASHED) {
      return stash(h);
    }
    long block = number("block", (bin + entry) >> 6);
    long a = h * M1;
    List<Long> picks = new ArrayList<>();
    long sum = 0;
    for (int shift = 58; shift >= 34; shift -= 6) {
      picks.add((a >>> shift) & 63);
      sum ^= unknown(64 * block + picks.getLast());
    }
    values.put("picks", picks);
    long print = number("print", lowBits(((a >>> 26) & 255) | ((h * M2) >>> 40 << 8)));
    String path =
        (block - (bin >> 6)) + " on" + ((bin & 63) + (entry & 63) > 63 ? ", after a cut" : "");
    return new Trace(values, path, number("sum", sum) == print);
  }

  private long unknown(long index) {
    long value = 0;
    for (int plane = 0; plane < r / 8; plane++) {
      value |= file.read("plane" + plane, index, 1) << (8 * plane);
    }
    int t = r % 8;
    return value | file.bits("tail", index * t, t) << (r - t);
  }

  private Trace gbf() {
    long h = word("h", scatter(key + seed + GUARD));
    long shard = number("shard", unsignedMultiplyHigh(h, filter.units));
    Range range = filter.range(shard);
    if (number("n", range.size()) == 0) {
      return stash(h);
    }
    for (int choice = 0; choice < 2; choice++) {
      long share = ((h * M1) >>> (40 - 24 * choice)) & 0xffffff;
      long block = number("block" + choice, range.first() + ((share * range.size()) >>> 24));
      long multiplier = 0xd6e8feb86659fd93L + file.read("seeds", block, 1) * 0xa0761d6478bd642eL;
      long row = word("row" + choice, h * multiplier);
      long sum = 0;
      for (int i = 0; i < 8; i++) {
        long word = file.read("blocks", 8 * block + i, 8);
        for (int k = 0; k < 64; k++) {
          sum ^= ((word >>> k) & (row >>> ((k + i) % 64)) & 1) << (k % 8);
        }
      }
      long print = number("print" + choice, ((h * M2) >>> (56 - 8 * choice)) & 255);
      if (number("sum" + choice, sum) == print) {
        return new Trace(values, "shard " + shard + ", choice " + choice, true);
      }
    }
    return new Trace(values, "shard " + shard, false);
  }

  private Trace ribbon64() {
    long route = word("route", scatter(key + seed));
    Range range = filter.range(number("shard", unsignedMultiplyHigh(route, filter.units)));
    if (number("n", range.size()) == 0) {
      return stash(route);
    }
    long h = word("h", mix(key + seed));
    long start = unsignedMultiplyHigh(h * filter.units, 64 * range.size() - 63);
    return ribbon(range, start, 0, word("row", (h * M1) | 1));
  }

  private Trace ribbon128() {
    long route = word("route", scatter(key + seed + GUARD));
    long shard = number("shard", unsignedMultiplyHigh(route, filter.units));
    Range range = filter.range(shard);
    long n = number("n", range.size());
    long h = word("h", mix(key + file.read("seeds", shard, 8)));
    if (n == 0 || h == 0) {
      return stash(route);
    }
    long a = h * M1;
    return ribbon(
        range,
        unsignedMultiplyHigh(h, 128 * n - 127),
        Long.reverseBytes(a),
        word("rowLow", (a ^ 0xc367844a6e52731dL) | 1),
        word("rowHigh", a));
  }

  /** The row's words are given from low to high. */
  private Trace ribbon(Range range, long startInShard, long result, long... row) {
    int w = 64 * row.length;
    long start = number("start", w * range.first() + startInShard);
    long parities = 0;
    for (int j = 0; j < r; j++) {
      long sum = 0;
      for (int i = 0; i < row.length; i++) {
        sum ^= sixtyFourSlots(start + 64L * i, j, w) & row[i];
      }
      parities |= (long) (Long.bitCount(sum) & 1) << j;
    }
    String place = range.first() + range.size() == filter.blocks() ? "last shard" : "inner shard";
    String path =
        (range.first() == 0 ? "first shard" : place)
            + (start % 64 == 0 ? ", on a word" : "")
            + (start % w >= 64 ? ", high half" : "");
    return new Trace(values, path, number("result", lowBits(result)) == number("sum", parities));
  }

  private long sixtyFourSlots(long slot, int column, int w) {
    long low = wordOf(slot, column, w) >>> (slot % 64);
    return slot % 64 == 0 ? low : low | (wordOf(slot + 64, column, w) << (64 - slot % 64));
  }

  private long wordOf(long slot, int column, int w) {
    return file.read("solution", ((slot / w * r + column) * w + slot % w) / 64, 8);
  }

  private Trace stash(long hash) {
    boolean held = filter.placeInStash(hash) >= 0;
    values.put("byStash", true);
    return new Trace(values, "stash", held);
  }

  private long lowBits(long value) {
    return value & ((1L << r) - 1);
  }

  private long word(String name, long value) {
    values.put(name, new Trace.Word(value));
    return value;
  }

  private long number(String name, long value) {
    values.put(name, value);
    return value;
  }
}
