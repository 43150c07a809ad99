package io.mayhap.cli;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import io.mayhap.FileSignature;
import io.mayhap.FilterFile;
import io.mayhap.FilterInfo;
import io.mayhap.FilterLayout;
import io.mayhap.options.KeyType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The facts about a filter, as lines for people or for programs. */
final class Inspection {
  private static final String SECTION_ROW = "%-19s %15s %15s %11s";

  private Inspection() {}

  static List<String> text(FilterFile filter, Optional<FileSignature> signature) {
    FilterInfo info = filter.info();
    List<String> lines = new ArrayList<>();
    lines.add(fact("format version", info.formatVersion()));
    lines.add(fact("id", info.id()));
    lines.add(fact("family", info.family() + ", " + Words.count(info.bits(), "bit")));
    lines.add(fact("seed", Long.toUnsignedString(info.seed())));
    lines.add(fact("key type", keyType(info, filter.subdomains())));
    if (info.sharedBy() > 1) {
      lines.add(
          fact(
              "shared by",
              Words.count(info.sharedBy(), "member") + ", to whom all that follows belongs"));
    }
    lines.add(fact("keys", Words.number(info.keys())));
    if (info.tableBytes() > 0) {
      lines.add(fact("added keys", Words.number(info.addedKeys())));
      lines.add(fact("excepted keys", Words.number(info.exceptedKeys())));
      lines.add(
          fact(
              "their table",
              "%s, beside a payload of %s"
                  .formatted(
                      Words.count(info.tableBytes(), "byte"), Words.number(info.payloadBytes()))));
    }
    lines.add(fact("size", Words.count(info.fileBytes(), "byte")));
    if (info.keys() > 0) {
      lines.add(fact("bits a key", againstBound(info)));
    }
    if (info.universe().isPresent()) {
      lines.add(fact("exact among", exactness(info, info.universe().getAsLong())));
    }
    lines.add(
        fact(
            info.universe().isPresent() ? "rate outside them" : "rate",
            rate(info.falsePositiveRate())));
    filter.layout().facts().forEach((name, value) -> lines.add(fact(name, value)));
    info.labels().forEach((name, value) -> lines.add(fact("label", name + "=" + value)));
    lines.addAll(Signatures.facts(signature));

    lines.add("");
    lines.add(SECTION_ROW.formatted("section", "offset", "length", "bits a key"));
    for (FilterLayout.Section section : filter.layout().sections()) {
      double bits = (double) Byte.SIZE * section.length() / info.keys();
      lines.add(
          SECTION_ROW.formatted(
              section.name(),
              Words.number(section.offset()),
              Words.number(section.length()),
              info.keys() == 0 ? "-" : Words.decimal(bits, 3)));
    }
    return lines;
  }

  static List<String> json(FilterFile filter, Optional<FileSignature> signature) {
    FilterInfo info = filter.info();
    var json = new JsonObject();
    json.addProperty("kind", "filter");
    json.addProperty("formatVersion", info.formatVersion());
    json.addProperty("id", info.id());
    describe(filter, json);
    json.add("signature", Signatures.json(signature));

    var layout = new JsonObject();
    filter.layout().facts().forEach(layout::addProperty);
    json.add("layout", layout);
    var sections = new JsonArray();
    for (FilterLayout.Section section : filter.layout().sections()) {
      var entry = new JsonObject();
      entry.addProperty("name", section.name());
      entry.addProperty("offset", section.offset());
      entry.addProperty("length", section.length());
      sections.add(entry);
    }
    json.add("sections", sections);
    var gson = new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().serializeNulls();
    return gson.create().toJson(json).lines().toList();
  }

  /** Adds the facts that a filter and a store's member both have. */
  static void describe(FilterFile filter, JsonObject json) {
    FilterInfo info = filter.info();
    json.addProperty("family", info.family().toString());
    json.addProperty("bits", info.bits());
    // A string, because many readers keep only 53 bits of a number.
    json.addProperty("seed", Long.toUnsignedString(info.seed()));
    json.addProperty("keyType", info.keyType().toString());
    json.addProperty("ignoreCase", info.ignoreCase());
    json.addProperty("subdomains", filter.subdomains());
    json.addProperty("digest", info.digest().map(String::valueOf).orElse(null));
    json.addProperty("keyLength", info.keyLength());
    json.addProperty("sharedBy", info.sharedBy());
    json.addProperty("keys", info.keys());
    json.addProperty("universe", info.universe().isPresent() ? info.universe().getAsLong() : null);
    json.addProperty("addedKeys", info.addedKeys());
    json.addProperty("exceptedKeys", info.exceptedKeys());
    json.addProperty("tableBytes", info.tableBytes());
    json.addProperty("payloadBytes", info.payloadBytes());
    json.addProperty("fileBytes", info.fileBytes());
    json.addProperty("bitsPerKey", info.bitsPerKey());
    json.addProperty("falsePositiveRate", info.falsePositiveRate());
    var labels = new JsonObject();
    info.labels().forEach(labels::addProperty);
    json.add("labels", labels);
  }

  static String rate(double rate) {
    return String.format(Locale.ROOT, "%.4g%%; %s", 100 * rate, Words.rate(rate));
  }

  static String fact(String name, Object value) {
    return "%-19s %s".formatted(name, value);
  }

  static String keyType(FilterInfo info, boolean subdomains) {
    return info.keyType()
        + (info.keyType() == KeyType.TEXT && info.ignoreCase() ? ", ignoring case" : "")
        + (subdomains ? ", with subdomains" : "")
        + (info.keyLength() > 0 ? ", " + 2 * info.keyLength() + " digits" : "")
        + info.digest().map(digest -> ", " + digest + " digests of passwords").orElse("");
  }

  /** What a closing line says of false positives. */
  static String promise(FilterInfo info) {
    String rate = Words.rate(info.falsePositiveRate());
    return info.universe().isEmpty()
        ? rate
        : "it is exact among the %s of its universe, and outside them %s"
            .formatted(Words.count(info.universe().getAsLong(), "key"), rate);
  }

  private static String exactness(FilterInfo info, long universe) {
    double pairs = (double) info.keys() * (universe - info.keys());
    String keys = Words.count(universe, "key");
    return info.keyType() == KeyType.U64 || pairs == 0
        ? keys
        : String.format(
            Locale.ROOT,
            "%s, unless one shares a member's hash, which has a chance of %.2g",
            keys,
            -Math.expm1(-Math.scalb(pairs, -Long.SIZE)));
  }

  private static String againstBound(FilterInfo info) {
    double share = (double) info.keys() / info.universe().orElse(info.keys());
    if (info.universe().isPresent() && share == 1) {
      return Words.decimal(info.bitsPerKey(), 3);
    }
    double nats =
        info.universe().isPresent()
            ? -Math.log(share) - (1 / share - 1) * Math.log1p(-share)
            : -Math.log(info.falsePositiveRate());
    double bound = nats / Math.log(2);
    return "%s, which is %s%% over the bound of %s, %s"
        .formatted(
            Words.decimal(info.bitsPerKey(), 3),
            Words.decimal(100 * (info.bitsPerKey() / bound - 1), 1),
            Words.decimal(bound, 3),
            info.universe().isPresent() ? "the least for an exact answer" : "log2(1/rate)");
  }
}
