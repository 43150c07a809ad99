package io.mayhap.vectors.kit;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.mayhap.internal.container.FormatVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The kit's files. They are relative to the module's folder, in which Maven starts the JVM. */
public final class Kit {
  public static final Path GOLDEN = golden(FormatVersion.WRITTEN.number());
  public static final Path MALFORMED = malformed(FormatVersion.WRITTEN.number());
  public static final Path MANIFEST = MALFORMED.resolve("manifest.json");

  private Kit() {}

  /** Replaces the files of today's format version. No test calls this. */
  public static void main(String[] arguments) throws IOException {
    SortedMap<Path, byte[]> files = make();
    for (Path folder : List.of(GOLDEN, MALFORMED)) {
      Files.createDirectories(folder);
      for (Path old : list(folder, "")) {
        Files.delete(old);
      }
    }
    for (var file : files.entrySet()) {
      Files.write(file.getKey(), file.getValue());
    }
    System.out.println("Wrote " + files.size() + " files.");
  }

  /** What the kit must hold, given today's writer. */
  public static SortedMap<Path, byte[]> make() {
    SortedMap<Path, byte[]> files = new TreeMap<>();
    for (GoldenRecipe recipe : both(LayoutRecipes.all(), KeyRecipes.all())) {
      byte[] file = recipe.build();
      files.put(GOLDEN.resolve(recipe.name + ".mayhap"), file);
      JsonObject description = new Golden(recipe, file).describe();
      files.put(GOLDEN.resolve(recipe.name + ".json"), Json.bytes(description));
    }
    JsonArray entries = new JsonArray();
    for (Malformed one : both(new MalformedContainers().all(), new MalformedFilters().all())) {
      files.put(MALFORMED.resolve(one.name() + ".mayhap"), one.file());
      entries.add(one.describe());
    }
    JsonObject manifest = new JsonObject();
    manifest.add("files", entries);
    files.put(MANIFEST, Json.bytes(manifest));
    return files;
  }

  public static Path golden(int version) {
    return Path.of("golden", "v" + version);
  }

  public static Path malformed(int version) {
    return Path.of("malformed", "v" + version);
  }

  /** The entries of every version's manifest. In each, {@code file} is made a whole path. */
  public static List<JsonObject> malformedEntries() throws IOException {
    List<JsonObject> entries = new ArrayList<>();
    for (FormatVersion version : FormatVersion.values()) {
      Path folder = malformed(version.number());
      for (var element : json(folder.resolve(MANIFEST.getFileName())).getAsJsonArray("files")) {
        JsonObject entry = element.getAsJsonObject();
        entry.addProperty("file", folder.resolve(entry.get("file").getAsString()).toString());
        entries.add(entry);
      }
    }
    return entries;
  }

  public static List<Path> list(Path folder, String suffix) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(suffix)).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static JsonObject json(Path file) throws IOException {
    return JsonParser.parseString(Files.readString(file)).getAsJsonObject();
  }

  private static <T> List<T> both(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
