package io.mayhap.vectors.kit;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import io.mayhap.FilterFile;
import io.mayhap.FilterStore;
import io.mayhap.SharedBuilder;
import io.mayhap.StoreBuilder;
import io.mayhap.vectors.plain.PlainStore;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.QueryAnswer;
import io.mayhap.vectors.plain.Spec.Field;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** How one golden store is made and described. */
final class StoreRecipe {
  final String name;

  private final String about;
  private final Map<String, GoldenRecipe> members = new LinkedHashMap<>();
  private final List<String> strangers = new ArrayList<>(List.of("!", "stranger", "\uffff"));
  private final List<Query> asked = new ArrayList<>();

  /** If there is one, the store is laid out without the library, and then changed by it. */
  private UnaryOperator<Forgery> edit;

  /** The names in each shared part. */
  private final List<List<String>> shared = new ArrayList<>();

  private final List<String> dropped = new ArrayList<>();
  private final Map<Query, List<String>> holders = new LinkedHashMap<>();

  /** Makes another file of the writer's, in a layout that is legal but that it does not reach. */
  private UnaryOperator<byte[]> rework;

  StoreRecipe(String name, String about) {
    this.name = name;
    this.about = about;
  }

  StoreRecipe member(String memberName, GoldenRecipe recipe) {
    members.put(memberName, recipe);
    return this;
  }

  /** These members share a part. The options are the first's, and so are the exceptions. */
  StoreRecipe sharing(String... names) {
    shared.add(List.of(names));
    return this;
  }

  StoreRecipe dropping(String... names) {
    dropped.addAll(List.of(names));
    return strangers(names);
  }

  /** A query for all members, which must name exactly these. */
  StoreRecipe naming(Object query, String... names) {
    asking(query);
    holders.put(asked.getLast(), List.of(names));
    return this;
  }

  StoreRecipe reworked(UnaryOperator<byte[]> change) {
    rework = change;
    return this;
  }

  StoreRecipe strangers(String... names) {
    strangers.addAll(List.of(names));
    return this;
  }

  /** Queries for all members at once. */
  StoreRecipe asking(Object... queries) {
    asked.addAll(GoldenRecipe.queries(List.of(queries)));
    return this;
  }

  /** The members must have been given in the order of their names. */
  StoreRecipe forged(UnaryOperator<Forgery> change) {
    edit = change;
    return this;
  }

  byte[] build() {
    if (edit != null) {
      StoreForgery store = new StoreForgery();
      members.forEach((member, recipe) -> store.add(member, Forgery.of(recipe.build())));
      return edit.apply(store.forgery()).bytes();
    }
    try {
      byte[] file = Scratch.file(this::pack);
      return rework == null ? file : rework.apply(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void pack(Path path) throws IOException {
    try (StoreBuilder builder = StoreBuilder.to(path)) {
      for (List<String> names : shared) {
        byte[] part = Scratch.file(own -> share(own, names));
        try (FilterStore store = FilterStore.wrap(MemorySegment.ofArray(part), name)) {
          builder.addAll("", store);
        }
      }
      for (var member : members.entrySet()) {
        if (shared.stream().noneMatch(names -> names.contains(member.getKey()))) {
          try (FilterFile filter =
              FilterFile.wrap(MemorySegment.ofArray(member.getValue().build()))) {
            builder.add(member.getKey(), filter);
          }
        }
      }
      dropped.forEach(member -> assertThat(builder.drop(member)).isOne());
      builder.finish();
    }
  }

  private void share(Path path, List<String> names) throws IOException {
    GoldenRecipe first = members.get(names.getFirst());
    try (SharedBuilder builder = SharedBuilder.to(path, first.options)) {
      names.forEach(member -> members.get(member).addTo(builder.member(member)));
      if (!first.exceptions.isEmpty()) {
        builder.except(sink -> first.exceptions.forEach(key -> key.addTo(sink)));
      }
      builder.finish();
    }
  }

  JsonObject describe(PlainStore store) {
    assertThat(store.names())
        .as(name)
        .containsExactlyInAnyOrderElementsOf(
            members.keySet().stream().filter(member -> !dropped.contains(member)).toList());
    holders.forEach(
        (query, names) -> assertThat(store.which(query)).as("%s: %s", name, query).hasValue(names));
    assertThat(strangers).as(name).allMatch(stranger -> store.member(stranger).isEmpty());
    assertThat(store.size > 0 && store.hasOneSetOfKeyRules()).as(name).isEqualTo(!asked.isEmpty());
    JsonObject header = new JsonObject();
    header.addProperty("formatVersion", store.part.get(Field.VERSION));
    header.addProperty("fileBytes", store.part.get(Field.LENGTH));
    header.addProperty("id", Json.hex(store.part.get(Field.ID)));
    header.addProperty("members", store.size);

    JsonObject json = new JsonObject();
    json.addProperty("about", about);
    json.addProperty("fromWriter", edit == null && rework == null);
    json.add("header", header);
    json.add("labels", Json.tree(store.labels));
    json.add("sections", Json.tree(store.part.sections()));
    json.add(
        "members",
        Json.tree(store.names().stream().map(member -> describe(store, member)).toList()));
    json.add("strangers", Json.tree(strangers));
    if (!asked.isEmpty()) {
      json.add("which", Json.tree(asked.stream().map(query -> which(store, query)).toList()));
    }
    return json;
  }

  private JsonObject describe(PlainStore store, String member) {
    JsonObject json = new JsonObject();
    json.addProperty("name", member);
    json.asMap()
        .putAll(
            new Golden(members.get(member), store.member(member).orElseThrow()).describe().asMap());
    json.remove("about");
    json.remove("fromWriter");
    json.getAsJsonObject("header").remove("fileBytes");
    return json;
  }

  private static JsonObject which(PlainStore store, Query query) {
    Optional<List<String>> names = store.which(query);
    QueryAnswer answer =
        names.map(some -> QueryAnswer.of(!some.isEmpty())).orElse(QueryAnswer.ERROR);
    JsonObject json = Json.of(query);
    json.addProperty("answer", answer.toString());
    json.add("names", Json.tree(names.orElse(List.of())));
    Golden.markIfRefusable(json, store.member(0), query);
    return json;
  }
}
