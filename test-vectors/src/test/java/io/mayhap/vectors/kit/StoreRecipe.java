package io.mayhap.vectors.kit;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import io.mayhap.FilterFile;
import io.mayhap.StoreBuilder;
import io.mayhap.vectors.plain.PlainRecord;
import io.mayhap.vectors.plain.PlainStore;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.QueryAnswer;
import io.mayhap.vectors.plain.Spec.Field;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.MemorySegment;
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

  StoreRecipe(String name, String about) {
    this.name = name;
    this.about = about;
  }

  StoreRecipe member(String memberName, GoldenRecipe recipe) {
    members.put(memberName, recipe);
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
      return Scratch.file(
          path -> {
            try (StoreBuilder builder = StoreBuilder.to(path)) {
              for (var member : members.entrySet()) {
                MemorySegment bytes = MemorySegment.ofArray(member.getValue().build());
                try (FilterFile filter = FilterFile.wrap(bytes)) {
                  builder.add(member.getKey(), filter);
                }
              }
              builder.finish();
            }
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  JsonObject describe(PlainStore store) {
    assertThat(store.names()).as(name).containsExactlyInAnyOrderElementsOf(members.keySet());
    assertThat(strangers).as(name).allMatch(stranger -> store.member(stranger).isEmpty());
    assertThat(store.size > 0 && store.hasOneSetOfKeyRules()).as(name).isEqualTo(!asked.isEmpty());
    JsonObject header = new JsonObject();
    header.addProperty("formatVersion", store.part.get(Field.VERSION));
    header.addProperty("fileBytes", store.part.get(Field.LENGTH));
    header.addProperty("id", Json.hex(store.part.get(Field.ID)));
    header.addProperty("members", store.size);

    JsonObject json = new JsonObject();
    json.addProperty("about", about);
    json.addProperty("fromWriter", edit == null);
    json.add("header", header);
    json.add("labels", Json.tree(store.labels));
    json.add("sections", Json.tree(store.part.sections()));
    json.add("members", Json.tree(store.records().stream().map(this::describe).toList()));
    json.add("strangers", Json.tree(strangers));
    if (!asked.isEmpty()) {
      json.add("which", Json.tree(asked.stream().map(query -> which(store, query)).toList()));
    }
    return json;
  }

  private JsonObject describe(PlainRecord record) {
    JsonObject json = new JsonObject();
    json.addProperty("name", record.name());
    json.asMap().putAll(new Golden(members.get(record.name()), record.filter()).describe().asMap());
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
    Golden.markIfRefusable(json, store.record(0).filter(), query);
    return json;
  }
}
