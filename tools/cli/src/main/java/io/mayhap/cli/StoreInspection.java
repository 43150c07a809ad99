package io.mayhap.cli;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import io.mayhap.FileSignature;
import io.mayhap.FilterInfo;
import io.mayhap.FilterStore;
import io.mayhap.StoreInfo;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Prints the facts about a store, a line for each member, since it may have millions. */
record StoreInspection(FilterStore store, Optional<FileSignature> signature, Stdio stdio) {
  /** The name comes last, since it may be of any width. */
  private static final String MEMBER_ROW = "%13s %9s %9s %15s %-9s %4s %9s  %-8s  %s";

  void printText() throws IOException {
    StoreInfo info = store.info();
    stdio.print(Inspection.fact("format version", info.formatVersion()));
    stdio.print(Inspection.fact("id", info.id()));
    stdio.print(Inspection.fact("members", Words.number(info.members())));
    for (FilterInfo filter : store.filters()) {
      if (filter.sharedBy() > 1) {
        stdio.print(
            Inspection.fact(
                "shared filter",
                "%s in %s, built for %s"
                    .formatted(
                        Words.keys(filter),
                        Words.count(filter.fileBytes(), "byte"),
                        Words.count(filter.sharedBy(), "member"))));
      }
    }
    stdio.print(Inspection.fact("size", Words.count(info.fileBytes(), "byte")));
    stdio.print(
        Inspection.fact(
            "rate of asking all",
            Stores.mismatch(store)
                .map(why -> "none: " + why)
                .orElseGet(() -> Inspection.rate(store.falsePositiveRate()))));
    for (var label : store.labels().entrySet()) {
      stdio.print(Inspection.fact("label", label.getKey() + "=" + label.getValue()));
    }
    for (String fact : Signatures.facts(signature)) {
      stdio.print(fact);
    }
    stdio.print("");
    stdio.print(
        MEMBER_ROW.formatted(
            "keys", "added", "excepted", "bytes", "family", "bits", "rate", "key type", "name"));
    for (String name : store.names()) {
      FilterInfo member = store.member(name).info();
      boolean isShared = member.sharedBy() > 1;
      stdio.print(
          MEMBER_ROW.formatted(
              isShared ? "shared" : Words.number(member.keys()),
              Words.number(member.addedKeys()),
              Words.number(member.exceptedKeys()),
              isShared ? "shared" : Words.number(member.fileBytes()),
              member.family(),
              member.bits(),
              String.format(Locale.ROOT, "%.2e", member.falsePositiveRate()),
              member.keyType(),
              name));
    }
  }

  void printJson() throws IOException {
    Gson gson = new GsonBuilder().disableHtmlEscaping().serializeNulls().create();
    StoreInfo info = store.info();
    Double rate = store.oddMember().isEmpty() ? store.falsePositiveRate() : null;
    stdio.print("{");
    stdio.print("  \"kind\": \"store\",");
    stdio.print("  \"formatVersion\": " + info.formatVersion() + ",");
    stdio.print("  \"id\": " + gson.toJson(info.id()) + ",");
    stdio.print("  \"fileBytes\": " + info.fileBytes() + ",");
    stdio.print("  \"falsePositiveRate\": " + gson.toJson(rate) + ",");
    stdio.print("  \"labels\": " + gson.toJson(store.labels()) + ",");
    stdio.print("  \"signature\": " + gson.toJson(Signatures.json(signature)) + ",");
    stdio.print("  \"members\": [");
    List<String> names = store.names();
    for (int i = 0; i < names.size(); i++) {
      var member = new JsonObject();
      member.addProperty("name", names.get(i));
      Inspection.describe(store.member(names.get(i)), member);
      stdio.print("    " + gson.toJson(member) + (i + 1 < names.size() ? "," : ""));
    }
    stdio.print("  ]");
    stdio.print("}");
  }
}
