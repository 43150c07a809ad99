package io.mayhap.vectors.kit;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import io.mayhap.vectors.plain.PlainFilter;
import io.mayhap.vectors.plain.PlainStore;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.Rule;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;

/**
 * A file that breaks one rule.
 *
 * @param member if the file is opened as a store, the member that meets the fault; otherwise null
 * @param queries those among which one is sought that makes a lazy reader meet the fault
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Malformed(String name, Rule rule, byte[] file, String member, List<Query> queries) {
  static final List<Query> INTEGERS =
      LongStream.rangeClosed(1, 200).<Query>mapToObj(Query.Int::new).toList();

  private static final Set<Rule> NOT_FOR_LAZY_READERS =
      EnumSet.of(
          Rule.PADDING,
          Rule.STASH_ORDER,
          Rule.ADDED_ORDER,
          Rule.EXCEPTED_ORDER,
          Rule.FENCE,
          Rule.REASONS,
          Rule.LAST_SPELLING,
          Rule.RECORDS_ADJOIN,
          Rule.RECORD_PADDING,
          Rule.NAME,
          Rule.NAME_ORDER,
          Rule.NAMES_FILLED,
          Rule.SUM_ENDS,
          Rule.SEATS_AGREE,
          Rule.PART_IN_USE,
          Rule.STARTS_ENDS);

  /** A filter whose members, if it has any, are the integers from 1. */
  Malformed(String name, Rule rule, byte[] file) {
    this(name, rule, file, null, INTEGERS);
  }

  /** The manifest's entry. The plain reader must refuse the file for this very rule. */
  JsonObject describe() {
    boolean isStore = member != null;
    Runnable eagerly = isStore ? () -> PlainStore.eagerly(file) : () -> PlainFilter.eagerly(file);
    assertThat(Rule.brokenBy(eagerly)).as(name).isEqualTo(rule);
    JsonObject json = new JsonObject();
    json.addProperty("file", name + ".mayhap");
    if (isStore) {
      json.addProperty("open", "store");
    }
    json.addProperty("verdict", rule.verdict().toString());
    json.addProperty("rule", rule.text());
    if (Rule.brokenBy(isStore ? () -> PlainStore.lazily(file) : this::lazyFilter) != null) {
      json.addProperty("lazy", "open");
    } else if (NOT_FOR_LAZY_READERS.contains(rule)) {
      json.addProperty("lazy", "optional");
    } else {
      boolean needsQuery = Rule.brokenBy(this::lazyFilter) != rule;
      json.addProperty("lazy", needsQuery ? "query" : "member");
      if (isStore) {
        json.addProperty("member", member);
      }
      if (needsQuery) {
        json.add("query", Json.of(refusedQuery()));
      }
    }
    return json;
  }

  private PlainFilter lazyFilter() {
    return member == null
        ? PlainFilter.lazily(file)
        : PlainStore.lazily(file).member(member).orElseThrow();
  }

  private Query refusedQuery() {
    PlainFilter filter = lazyFilter();
    return queries.stream()
        .filter(query -> Rule.brokenBy(() -> filter.answer(query)) == rule)
        .findFirst()
        .orElseThrow(() -> new AssertionError("no query meets the fault in " + name));
  }
}
