package io.mayhap.vectors.kit;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import io.mayhap.FilterOptions;
import io.mayhap.options.KeyType;
import io.mayhap.vectors.plain.PlainFilter;
import io.mayhap.vectors.plain.Probe;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.QueryAnswer;
import io.mayhap.vectors.plain.Spec.Field;
import io.mayhap.vectors.plain.Trace;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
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

  /** The listed keys that are left after the exceptions and updates, and the added ones. */
  private final Map<Probe, Query> members = new LinkedHashMap<>();

  private final Set<String> paths = new HashSet<>();
  private final JsonArray queries = new JsonArray();

  Golden(GoldenRecipe recipe, PlainFilter filter) {
    this.recipe = recipe;
    this.filter = filter;
    change(recipe.listed, recipe.exceptions);
    recipe.updates.forEach(update -> change(update.additions(), update.removals()));
  }

  /** Hosts overrule each other, so their recipes state each answer in place of this. */
  private void change(List<Query> additions, List<Query> removals) {
    if (filter.hosts == null) {
      additions.forEach(key -> members.put(stored(key), key));
      removals.forEach(key -> members.remove(stored(key)));
    }
  }

  /** A digest is tested as a password first, but it is stored as itself. */
  private Probe stored(Query key) {
    return filter.keys.of(key).getLast();
  }

  JsonObject describe() {
    showMembers();
    showOverrides();
    recipe.present.forEach(query -> show(query, "present"));
    recipe.absent.forEach(query -> show(query, "absent"));
    showUniverse();
    showStrangers();
    recipe.errors.forEach(query -> show(query, "error"));

    JsonObject json = new JsonObject();
    json.addProperty("about", recipe.about);
    json.addProperty("fromWriter", recipe.edit == null);
    json.add("header", header());
    json.add("labels", Json.tree(filter.labels));
    json.add("sections", Json.tree(filter.part.sections()));
    json.addProperty("countedKeys", recipe.counted);
    json.add("listedKeys", Json.tree(listed().stream().map(Json::of).toList()));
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
    filter.universe.ifPresent(keys -> json.addProperty("universeKeys", keys));
    if (filter.codes != null) {
      json.addProperty("seats", filter.codes.seats);
      json.addProperty("seat", filter.codes.seat);
    }
    if (!isPlainFamily()) {
      json.addProperty("addedKeys", filter.overrides.added);
      json.addProperty("exceptedKeys", filter.overrides.excepted);
      json.addProperty("subdomains", filter.hosts != null && filter.hosts.widensBareNames());
    }
    return json;
  }

  private long get(Field field) {
    return filter.part.get(field);
  }

  private List<Query> listed() {
    return filter.hosts == null ? List.copyOf(members.values()) : recipe.listed;
  }

  private void showMembers() {
    List<Query> listed = listed();
    int shown = listed.size() <= LISTED_SHOWN ? listed.size() : STRANGERS_SHOWN;
    listed.subList(0, shown).forEach(query -> show(query, "present"));
    Stream<Query> counted =
        LongStream.rangeClosed(1, Math.min(recipe.counted, MEMBERS_SEARCHED))
            .mapToObj(Query.Int::new);
    for (Query query : Stream.concat(counted, listed.stream()).toList()) {
      if (!paths.contains(path(query, "present"))) {
        show(query, "present");
      }
    }
    for (String path : recipe.paths) {
      assertThat(paths).as(recipe.name).contains("present: " + path);
    }
  }

  /** Demands "no" for every other key of the universe, and shows one for each path. */
  private void showUniverse() {
    for (Query query : recipe.others == null ? List.<Query>of() : recipe.others) {
      if (!isMember(query)) {
        assertThat(filter.answer(query)).as(recipe.name).isEqualTo(QueryAnswer.NO);
        if (!paths.contains(path(query, "absent"))) {
          show(query, "absent");
        }
      }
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
        LongStream.range(0, SWEEP)
            .filter(i -> filter.answer(new Query.Int(FIRST_STRANGER + i)) == QueryAnswer.MAYBE)
            .toArray();
    JsonObject json = new JsonObject();
    json.addProperty("first", Json.hex(FIRST_STRANGER));
    json.addProperty("count", SWEEP);
    json.addProperty("passing", passing.length);
    json.addProperty("sumOfIndexes", LongStream.of(passing).sum());
    return json;
  }

  /** Shows each key that the table holds, so that every fence and record is read. */
  private void showOverrides() {
    Set<Query> changed = new LinkedHashSet<>(recipe.exceptions);
    for (GoldenRecipe.Update update : recipe.updates) {
      changed.addAll(update.additions());
      changed.addAll(update.removals());
    }
    for (Query key : filter.hosts == null ? changed : Set.<Query>of()) {
      if (isMember(key)) {
        show(key, "present");
      } else {
        assertThat(filter.answer(key)).as("%s: %s", recipe.name, key).isEqualTo(QueryAnswer.NO);
        if (isExcepted(key)) {
          show(key, "absent");
        }
      }
    }
  }

  private void show(Query query, String kind) {
    QueryAnswer answer = filter.answer(query);
    String found =
        switch (answer) {
          case MAYBE -> isMember(query) ? "present" : "false positive";
          case NO -> isMember(query) ? "false negative" : "absent";
          case ERROR -> "error";
        };
    // A recipe's absent key may pass by chance, but hardly at a host file's rate.
    boolean mayPass = kind.equals("absent") && filter.hosts == null;
    assertThat(found)
        .as("%s: %s", recipe.name, query)
        .isIn(kind, mayPass ? "false positive" : kind);
    JsonObject json = Json.of(query);
    json.addProperty("kind", refined(found, query));
    json.addProperty("answer", answer.toString());
    markIfRefusable(json, filter, query);
    json.add("tests", Json.tree(filter.keys.of(query).stream().map(this::test).toList()));
    queries.add(json);
    if (answer != QueryAnswer.ERROR) {
      paths.add(path(query, found));
    }
  }

  static void markIfRefusable(JsonObject json, PlainFilter filter, Query query) {
    if (filter.mayRefuse(query)) {
      json.addProperty("mayRefuse", true);
    }
  }

  private String refined(String kind, Query query) {
    if (kind.equals("present")
        && filter.keys.of(query).stream().anyMatch(filter.overrides::isAdded)) {
      return "added";
    }
    return kind.equals("absent") && isExcepted(query) ? "excepted" : kind;
  }

  private boolean isExcepted(Query query) {
    return filter.keys.of(query).stream().anyMatch(probe -> filter.overrides.reasons(probe) != 0);
  }

  private Map<String, Object> test(Probe probe) {
    Map<String, Object> test = new LinkedHashMap<>();
    if (filter.hosts != null) {
      test.put("tag", probe.tag());
    }
    if (probe.hashed() != null) {
      test.put("hashed", probe.hashed());
    }
    if (filter.hosts == null) {
      Trace trace = filter.trace(probe.key());
      test.putAll(trace.values());
      test.put("maybe", trace.maybe());
    } else {
      test.put("key", new Trace.Word(probe.key()));
      test.put("listed", filter.hosts.isListed(probe));
    }
    if (!isPlainFamily()) {
      test.put("added", filter.overrides.isAdded(probe));
      test.put("reasons", filter.overrides.reasons(probe));
    }
    return test;
  }

  /** Whether the family alone gives every answer. */
  private boolean isPlainFamily() {
    return filter.hosts == null && filter.overrides.areAbsent();
  }

  private String path(Query query, String kind) {
    return kind + ": " + filter.trace(stored(query).key()).path();
  }

  private boolean isMember(Query query) {
    if (filter.hosts != null) {
      return recipe.listed.contains(query) || recipe.present.contains(query);
    }
    return filter.keys.of(query).stream()
        .anyMatch(
            probe ->
                members.containsKey(probe) || (probe.key() >= 1 && probe.key() <= recipe.counted));
  }
}
