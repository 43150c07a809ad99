package io.mayhap.vectors.kit;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import io.mayhap.FilterOptions;
import io.mayhap.options.KeyType;
import io.mayhap.vectors.plain.PlainFilter;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.QueryAnswer;
import io.mayhap.vectors.plain.Spec.Field;
import io.mayhap.vectors.plain.Trace;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Describes a golden file, with values from the plain reader alone. */
final class Golden {
  static final long FIRST_STRANGER = 1L << 32;

  private static final int LISTED_SHOWN = 16;
  private static final int MEMBERS_SEARCHED = 5000;
  private static final int STRANGERS_SHOWN = 2;
  private static final int SWEEP = 2000;

  /** Above this, a false positive takes too long to find. */
  private static final int MAX_SEARCHED_BITS = 13;

  private final GoldenRecipe recipe;
  private final PlainFilter filter;
  private final Set<Long> listedKeys;
  private final Set<String> paths = new HashSet<>();
  private final JsonArray queries = new JsonArray();

  Golden(GoldenRecipe recipe, byte[] file) {
    this.recipe = recipe;
    this.filter = PlainFilter.eagerly(file);
    // A digest is tested as a password first, but it is stored as itself.
    this.listedKeys =
        recipe.listed.stream().map(key -> filter.keys.of(key).getLast()).collect(toSet());
  }

  JsonObject describe() {
    showMembers();
    recipe.present.forEach(query -> show(query, "present"));
    recipe.absent.forEach(query -> show(query, "absent"));
    showStrangers();
    recipe.errors.forEach(query -> show(query, "error"));

    JsonObject json = new JsonObject();
    json.addProperty("about", recipe.about);
    json.addProperty("fromWriter", recipe.edit == null);
    json.add("header", header());
    json.add("labels", Json.tree(filter.container.labels()));
    json.add("sections", Json.tree(filter.container.sections()));
    json.addProperty("countedKeys", recipe.counted);
    json.add("listedKeys", Json.tree(recipe.listed.stream().map(Json::of).toList()));
    json.add("queries", queries);
    if (recipe.options.keyType() == KeyType.U64) {
      json.add("sweep", sweep());
    }
    return json;
  }

  private JsonObject header() {
    FilterOptions options = recipe.options;
    JsonObject json = new JsonObject();
    json.addProperty("formatVersion", get(Field.VERSION));
    json.addProperty("fileBytes", get(Field.LENGTH));
    json.addProperty("id", Json.hex(get(Field.ID)));
    json.addProperty("keys", get(Field.KEYS));
    json.addProperty("seed", Json.hex(get(Field.SEED)));
    json.addProperty("falsePositiveRate", Double.longBitsToDouble(get(Field.RATE)));
    json.addProperty("family", options.family().toString());
    json.addProperty("bits", get(Field.BITS));
    json.addProperty("keyType", options.keyType().toString());
    json.addProperty("ignoreCase", options.ignoreCase());
    json.addProperty("digest", options.digest().map(Object::toString).orElse("none"));
    json.addProperty("keyLength", get(Field.KEY_LENGTH));
    json.addProperty("units", get(Field.UNITS));
    return json;
  }

  private long get(Field field) {
    return filter.container.get(field);
  }

  private void showMembers() {
    int shown = recipe.listed.size() <= LISTED_SHOWN ? recipe.listed.size() : STRANGERS_SHOWN;
    recipe.listed.subList(0, shown).forEach(query -> show(query, "present"));
    Stream<Query> counted =
        LongStream.rangeClosed(1, Math.min(recipe.counted, MEMBERS_SEARCHED))
            .mapToObj(Query.Int::new);
    for (Query query : Stream.concat(counted, recipe.listed.stream()).toList()) {
      if (!paths.contains(path(query, "present"))) {
        show(query, "present");
      }
    }
    for (String path : recipe.paths) {
      assertThat(paths).as(recipe.name).contains("present: " + path);
    }
  }

  /** Shows two absent keys, one more for each further path, and two false positives. */
  private void showStrangers() {
    boolean canPass = filter.blocks() > 0 && get(Field.KEYS) > 0;
    int wanted = canPass && get(Field.BITS) <= MAX_SEARCHED_BITS ? STRANGERS_SHOWN : 0;
    long most = 16L << Math.min(MAX_SEARCHED_BITS, get(Field.BITS));
    for (int i = 0, absent = 0; i < 300 || (wanted > 0 && i < most); i++) {
      Query query = recipe.strangers.apply(i);
      if (filter.answer(query) == QueryAnswer.NO) {
        if (absent++ < STRANGERS_SHOWN || !paths.contains(path(query, "absent"))) {
          show(query, "absent");
        }
      } else if (!isMember(query) && wanted-- > 0) {
        show(query, "false positive");
      }
    }
  }

  private JsonObject sweep() {
    long[] passing =
        LongStream.range(0, SWEEP).filter(i -> filter.trace(FIRST_STRANGER + i).maybe()).toArray();
    JsonObject json = new JsonObject();
    json.addProperty("first", Json.hex(FIRST_STRANGER));
    json.addProperty("count", SWEEP);
    json.addProperty("passing", passing.length);
    json.addProperty("sumOfIndexes", LongStream.of(passing).sum());
    return json;
  }

  private void show(Query query, String kind) {
    QueryAnswer answer = filter.answer(query);
    String found =
        switch (answer) {
          case MAYBE -> isMember(query) ? "present" : "false positive";
          case NO -> isMember(query) ? "false negative" : "absent";
          case ERROR -> "error";
        };
    // A recipe's absent key may pass by chance.
    assertThat(found)
        .as("%s: %s", recipe.name, query)
        .isIn(kind, kind.equals("absent") ? "false positive" : kind);
    JsonObject json = Json.of(query);
    json.addProperty("kind", found);
    json.addProperty("answer", answer.toString());
    json.add("tests", tests(query));
    queries.add(json);
    if (answer != QueryAnswer.ERROR) {
      paths.add(path(query, found));
    }
  }

  private JsonArray tests(Query query) {
    JsonArray tests = new JsonArray();
    List<byte[]> hashed = filter.keys.hashed(query);
    for (long key : filter.keys.of(query)) {
      Trace trace = filter.trace(key);
      JsonObject test = new JsonObject();
      if (!hashed.isEmpty()) {
        test.addProperty("hashed", HexFormat.of().formatHex(hashed.get(tests.size())));
      }
      test.asMap().putAll(Json.tree(trace.values()).getAsJsonObject().asMap());
      test.addProperty("maybe", trace.maybe());
      tests.add(test);
    }
    return tests;
  }

  private String path(Query query, String kind) {
    return kind + ": " + filter.trace(filter.keys.of(query).getLast()).path();
  }

  private boolean isMember(Query query) {
    return filter.keys.of(query).stream()
        .anyMatch(key -> listedKeys.contains(key) || (key >= 1 && key <= recipe.counted));
  }
}
