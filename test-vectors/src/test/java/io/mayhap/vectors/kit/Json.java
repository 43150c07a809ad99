package io.mayhap.vectors.kit;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.Trace;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** The kit's JSON: ASCII, with a line for each field and for each item of a list. */
public final class Json {
  private static final Pattern NOT_ASCII = Pattern.compile("[^\\x00-\\x7e]");
  private static final Gson GSON =
      new GsonBuilder()
          .disableHtmlEscaping()
          .registerTypeAdapter(
              Trace.Word.class,
              (JsonSerializer<Trace.Word>)
                  (word, type, context) -> new JsonPrimitive(hex(word.bits())))
          .create();

  private Json() {}

  public static Query query(JsonObject json) {
    if (json.has("string")) {
      return new Query.Text(json.get("string").getAsString());
    }
    return json.has("bytes")
        ? new Query.Bytes(json.get("bytes").getAsString())
        : new Query.Int(word(json.get("integer")));
  }

  public static long word(JsonElement hex) {
    return HexFormat.fromHexDigitsToLong(hex.getAsString());
  }

  static JsonObject of(Query query) {
    JsonObject json = new JsonObject();
    switch (query) {
      case Query.Text text -> json.addProperty("string", text.value());
      case Query.Bytes bytes -> json.addProperty("bytes", bytes.hex());
      case Query.Int integer -> json.addProperty("integer", hex(integer.value()));
    }
    return json;
  }

  static JsonElement tree(Object value) {
    return GSON.toJsonTree(value);
  }

  static String hex(long value) {
    return HexFormat.of().toHexDigits(value);
  }

  static byte[] bytes(JsonObject json) {
    String text = fields(json) + "\n";
    return NOT_ASCII.matcher(text).replaceAll(found -> escape(found.group())).getBytes(US_ASCII);
  }

  private static String fields(JsonObject json) {
    return json.entrySet().stream()
        .map(field -> "  \"" + field.getKey() + "\": " + lines(field.getValue()))
        .collect(joining(",\n", "{\n", "\n}"));
  }

  /** A store's member is laid out as a filter is. */
  private static String item(JsonElement item) {
    return item.isJsonObject() && item.getAsJsonObject().has("queries")
        ? fields(item.getAsJsonObject()).replace("\n", "\n    ")
        : GSON.toJson(item);
  }

  private static String lines(JsonElement value) {
    if (!value.isJsonArray() || value.getAsJsonArray().isEmpty()) {
      return GSON.toJson(value);
    }
    return value.getAsJsonArray().asList().stream()
        .map(Json::item)
        .collect(joining(",\n    ", "[\n    ", "\n  ]"));
  }

  private static String escape(String character) {
    return character.chars().mapToObj("\\\\u%04x"::formatted).collect(joining());
  }
}
