package io.mayhap.vectors.kit;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.mayhap.internal.container.FormatVersion;
import io.mayhap.vectors.plain.PlainFilter;
import io.mayhap.vectors.plain.PlainStore;
import io.mayhap.vectors.plain.Query;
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
    for (GoldenRecipe recipe : recipes()) {
      byte[] file = recipe.build();
      putGolden(files, recipe.name, file, new Golden(recipe, PlainFilter.eagerly(file)).describe());
    }
    for (StoreRecipe recipe :
        Stream.concat(StoreRecipes.all().stream(), SharedRecipes.all().stream()).toList()) {
      byte[] file = recipe.build();
      putGolden(files, recipe.name, file, recipe.describe(PlainStore.eagerly(file)));
    }
    JsonArray entries = new JsonArray();
    for (Malformed one : malformedFiles()) {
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

  /** The bytes of a golden file of today's format version. */
  public static byte[] golden(String name) throws IOException {
    return Files.readAllBytes(GOLDEN.resolve(name + ".mayhap"));
  }

  /** The queries that a golden filter's description has. */
  public static List<Query> queries(String name) throws IOException {
    return json(GOLDEN.resolve(name + ".json")).getAsJsonArray("queries").asList().stream()
        .map(query -> Json.query(query.getAsJsonObject()))
        .toList();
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

  private static List<GoldenRecipe> recipes() {
    return Stream.of(
            LayoutRecipes.all(),
            KeyRecipes.all(),
            OverrideRecipes.all(),
            HostRecipes.all(),
            UniverseRecipes.all())
        .flatMap(List::stream)
        .toList();
  }

  private static List<Malformed> malformedFiles() {
    return Stream.of(
            new MalformedContainers().all(),
            new MalformedFilters().all(),
            new MalformedOverrides().all(),
            MalformedHosts.all(),
            new MalformedStores().all(),
            new MalformedParts().all(),
            new MalformedUniverses().all())
        .flatMap(List::stream)
        .toList();
  }

  private static void putGolden(
      SortedMap<Path, byte[]> files, String name, byte[] file, JsonObject description) {
    files.put(GOLDEN.resolve(name + ".mayhap"), file);
    files.put(GOLDEN.resolve(name + ".json"), Json.bytes(description));
  }
}
