package io.mayhap.vectors.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.gson.JsonObject;
import io.mayhap.vectors.plain.PlainFilter;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.Rule;

/** A file that breaks one rule. Its members, if it has any, are the integers from 1. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Malformed(String name, Rule rule, byte[] file) {
  private static final int MEMBERS_SEARCHED = 200;

  /** The manifest's entry. The plain reader must refuse the file for this very rule. */
  JsonObject describe() {
    assertThat(brokenBy(() -> PlainFilter.eagerly(file))).as(name).isEqualTo(rule);
    JsonObject json = new JsonObject();
    json.addProperty("file", name + ".mayhap");
    json.addProperty("verdict", rule.verdict().toString());
    json.addProperty("rule", rule.text());
    if (brokenBy(() -> PlainFilter.lazily(file)) != null) {
      json.addProperty("lazy", "open");
    } else if (rule == Rule.PADDING || rule == Rule.STASH_ORDER) {
      json.addProperty("lazy", "optional");
    } else {
      json.addProperty("lazy", "query");
      json.add("query", Json.of(refusedQuery()));
    }
    return json;
  }

  private Query refusedQuery() {
    PlainFilter filter = PlainFilter.lazily(file);
    for (int key = 1; key <= MEMBERS_SEARCHED; key++) {
      Query query = new Query.Int(key);
      if (brokenBy(() -> filter.answer(query)) == rule) {
        return query;
      }
    }
    throw new AssertionError("no query meets the fault in " + name);
  }

  private static Rule brokenBy(Runnable reading) {
    Rule.Broken broken = catchThrowableOfType(Rule.Broken.class, reading::run);
    return broken == null ? null : broken.rule;
  }
}
