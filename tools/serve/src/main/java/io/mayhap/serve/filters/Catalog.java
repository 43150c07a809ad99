package io.mayhap.serve.filters;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** The served files, by name. */
public final class Catalog implements AutoCloseable {
  private final Map<String, ServedFile> files = new LinkedHashMap<>();

  private Catalog() {}

  /** The listeners are given a file's name, with its new id or with why it was not taken. */
  public static Catalog follow(
      Map<String, Path> paths,
      BiConsumer<String, String> onReload,
      BiConsumer<String, Exception> onRefusal)
      throws IOException {
    var catalog = new Catalog();
    try {
      for (Map.Entry<String, Path> named : paths.entrySet()) {
        Path path = named.getValue();
        var history = new FileHistory(named.getKey(), path, onReload, onRefusal);
        catalog.files.put(named.getKey(), new ServedFilter(path, history));
      }
      return catalog;
    } catch (Throwable e) {
      catalog.close();
      throw e;
    }
  }

  /** Redis answers 0 for a name that it lacks, so that a typing error lets every key through. */
  public Askable find(byte[] name) {
    ServedFile file = files.get(new String(name, UTF_8));
    if (file == null) {
      throw new RefusedRequest("ERR not found: no filter has that name; INFO filters lists them");
    }
    return file;
  }

  public List<FilterStatus> status() {
    return files.values().stream().flatMap(file -> file.status().stream()).toList();
  }

  @Override
  public void close() {
    files.values().forEach(ServedFile::close);
  }
}
