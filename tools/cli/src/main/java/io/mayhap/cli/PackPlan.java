package io.mayhap.cli;

import io.mayhap.FilterFile;
import io.mayhap.FilterStore;
import io.mayhap.StoreBuilder;
import io.mayhap.format.NotAFilterException;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files that pack's arguments stand for. Every name is checked before any byte is copied. */
final class PackPlan {
  /**
   * A file to pack.
   *
   * @param name a filter's name, or what goes before the names of a store's members
   */
  record Part(String name, Path file, boolean isStore) {}

  private final Path output;
  private final List<Part> parts = new ArrayList<>();
  private final Map<String, Path> filesByName = new HashMap<>();
  private long hiddenFiles;
  private long otherFiles;
  private boolean hasOutput;

  private PackPlan(Path output) {
    this.output = output;
  }

  static PackPlan of(List<String> arguments, Path output) throws IOException {
    var plan = new PackPlan(output);
    for (String argument : arguments) {
      NamedPath named = NamedPath.parse(argument);
      plan.addArgument(named.name(), named.path());
    }
    return plan;
  }

  List<Part> parts() {
    return parts;
  }

  /** Whether the output is one of the arguments, or lies in one of the folders. */
  boolean hasOutput() {
    return hasOutput;
  }

  long hiddenFiles() {
    return hiddenFiles;
  }

  /** How many files in the folders are neither filters nor stores. */
  long otherFiles() {
    return otherFiles;
  }

  private void addArgument(@Nullable String name, Path path) throws IOException {
    String prefix = name == null ? "" : name + "/";
    if (Files.isDirectory(path)) {
      int before = parts.size();
      addFolder(prefix, path, new ArrayList<>());
      if (parts.size() == before) {
        throw new IOException(path + ": the folder holds no filter or store");
      }
      return;
    }
    try {
      addFile(name == null ? NamedPath.defaultName(path) : name, prefix, path);
      hasOutput |= isOutput(path);
    } catch (NotAFilterException e) {
      throw new IOException(
          e.getMessage() + "; if it is a list, make a filter of it with mayhap build first", e);
    }
  }

  private void addFolder(String prefix, Path folder, List<Path> above) throws IOException {
    if (above.contains(folder.toRealPath())) {
      throw new FileSystemLoopException(folder.toString());
    }
    above.add(folder.toRealPath());
    List<Path> entries;
    try (Stream<Path> listing = Files.list(folder)) {
      entries = listing.sorted().toList();
    }
    for (Path entry : entries) {
      String name = String.valueOf(entry.getFileName());
      if (name.startsWith(".")) {
        hiddenFiles++;
      } else if (Files.isDirectory(entry)) {
        addFolder(prefix + name + "/", entry, above);
      } else if (isOutput(entry)) {
        hasOutput = true;
      } else {
        addFromFolder(prefix, entry);
      }
    }
    above.removeLast();
  }

  /** The paths come first, since another pack may replace the file between two looks at it. */
  private boolean isOutput(Path file) throws IOException {
    return Files.isRegularFile(output)
        && Files.isRegularFile(file)
        && (file.toRealPath().equals(output.toRealPath()) || Files.isSameFile(file, output));
  }

  /** Lists may lie beside their filters. But a file that is named as a filter must be one. */
  private void addFromFolder(String prefix, Path file) throws IOException {
    try {
      addFile(prefix + NamedPath.defaultName(file), prefix, file);
    } catch (NotAFilterException e) {
      if (file.toString().endsWith(NamedPath.SUFFIX)) {
        throw e;
      }
      otherFiles++;
    }
  }

  private void addFile(String name, String prefix, Path file) throws IOException {
    if (FilterStore.isStore(file)) {
      try (FilterStore store = FilterStore.openLazily(file)) {
        for (String member : store.names()) {
          claim(prefix + member, file);
        }
      }
      parts.add(new Part(prefix, file, true));
    } else {
      FilterFile.readInfo(file);
      claim(name, file);
      parts.add(new Part(name, file, false));
    }
  }

  private void claim(String name, Path file) throws IOException {
    try {
      StoreBuilder.checkName(name);
    } catch (IllegalArgumentException e) {
      throw new IOException(
          "%s: %s; give it another name with NAME=FILE".formatted(file, e.getMessage()), e);
    }
    Path first = filesByName.put(name, file);
    if (first != null) {
      throw new IOException(
          "two members would be called '%s', from %s and %s; give one another name with NAME=FILE"
              .formatted(name, first, file));
    }
  }
}
