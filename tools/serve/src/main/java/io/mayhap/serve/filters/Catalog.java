package io.mayhap.serve.filters;

import static io.mayhap.serve.filters.ServedStore.BEFORE_MEMBER;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.FilterStore;
import io.mayhap.StoreBuilder;
import io.mayhap.Trust;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The served files, by name. */
public final class Catalog implements AutoCloseable {
  /** In bytes: a store's, a slash and a member's. */
  private static final int LONGEST_NAME = 511;

  private final Map<String, ServedFile> files = new LinkedHashMap<>();

  private Catalog() {}

  /** The listeners are given a file's name, with its new id or with why it was not taken. */
  public static Catalog follow(
      Map<String, Path> paths,
      Map<String, Trust> trusts,
      BiConsumer<String, String> onReload,
      BiConsumer<String, Exception> onRefusal)
      throws IOException {
    paths.keySet().forEach(StoreBuilder::checkName);
    var catalog = new Catalog();
    try {
      for (Map.Entry<String, Path> named : paths.entrySet()) {
        Path path = named.getValue();
        String name = named.getKey();
        Consumer<String> reloaded = id -> onReload.accept(name, id);
        Consumer<Exception> refused = cause -> onRefusal.accept(name, cause);
        catalog.files.put(
            name,
            FilterStore.isStore(path)
                ? new ServedStore(path, trusts.get(name), reloaded, refused)
                : new ServedFilter(path, trusts.get(name), reloaded, refused));
      }
      catalog.refuseNamesOfMembers();
      return catalog;
    } catch (Throwable e) {
      catalog.close();
      throw e;
    }
  }

  public Askable find(byte[] sent) {
    Askable found = lookUp(sent);
    if (found == null) {
      throw unknownName();
    }
    return found;
  }

  public boolean has(byte[] sent) {
    Askable found = lookUp(sent);
    return found != null && found.exists();
  }

  private @Nullable Askable lookUp(byte[] sent) {
    if (sent.length > LONGEST_NAME) {
      return null;
    }
    String name = new String(sent, UTF_8);
    Askable found = files.get(name);
    return found == null ? asMember(name) : found;
  }

  /** Redis answers 0 for a name that it lacks, so that a typing error lets every key through. */
  static RefusedRequest unknownName() {
    return new RefusedRequest("ERR not found: no filter has that name; INFO filters lists them");
  }

  /** The names of both a store and its member may have slashes of their own. */
  private @Nullable Askable asMember(String name) {
    for (int at = name.indexOf(BEFORE_MEMBER); at >= 0; at = name.indexOf(BEFORE_MEMBER, at + 1)) {
      if (files.get(name.substring(0, at)) instanceof ServedStore store) {
        return store.member(name.substring(at + 1));
      }
    }
    return null;
  }

  /** Also where there is no such member yet, since a reload could bring one. */
  private void refuseNamesOfMembers() {
    for (String name : files.keySet()) {
      if (asMember(name) != null) {
        throw new IllegalArgumentException(
            "the name '" + name + "' could also be a store's member; give the file another");
      }
    }
  }

  /** The lines of INFO. */
  public List<String> status() {
    List<String> lines = new ArrayList<>();
    files.forEach(
        (name, file) ->
            file.status(name).forEach(line -> lines.add("filter" + lines.size() + ":" + line)));
    return lines;
  }

  @Override
  public void close() {
    files.values().forEach(ServedFile::close);
  }
}
