package io.mayhap.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.mayhap.FilterFile;
import io.mayhap.FilterStore;
import io.mayhap.StoreBuilder;
import io.mayhap.format.NotAFilterException;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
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

  private record Member(Path file, double keys) {}

  private final Path output;
  private final List<Part> parts = new ArrayList<>();
  private final boolean replaces;
  private final NavigableMap<String, Member> members = new TreeMap<>();
  private long hiddenFiles;
  private long otherFiles;
  private boolean hasOutput;

  private PackPlan(Path output, boolean replaces) {
    this.output = output;
    this.replaces = replaces;
  }

  static PackPlan of(List<String> arguments, Path output, boolean replaces, List<String> dropped)
      throws IOException {
    var plan = new PackPlan(output, replaces);
    for (String argument : arguments) {
      NamedPath named = NamedPath.parse(argument);
      plan.addArgument(named.name(), named.path());
    }
    for (String name : dropped) {
      plan.checkDropped(name);
    }
    // Only now, since one name may lie within another.
    for (String name : dropped) {
      plan.members.keySet().removeAll(plan.namesUnder(name));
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

  /** The keys of the members that are neither dropped nor replaced. */
  long keys() {
    return MinKeys.total(members.values().stream().mapToDouble(Member::keys));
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
      // Windows would sort in any letter case, and so let another member win --replace.
      entries = listing.sorted(Comparator.comparing(Path::toString)).toList();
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
        ToDoubleFunction<String> shares = MinKeys.sharesIn(store);
        for (String member : store.names()) {
          claim(prefix + member, file, shares.applyAsDouble(member));
        }
      }
      parts.add(new Part(prefix, file, true));
    } else {
      claim(name, file, MinKeys.shareOf(FilterFile.readInfo(file)));
      parts.add(new Part(name, file, false));
    }
  }

  private void claim(String name, Path file, double keys) throws IOException {
    try {
      StoreBuilder.checkName(name);
    } catch (IllegalArgumentException e) {
      throw new IOException(
          "%s: %s; give it another name with NAME=FILE".formatted(file, e.getMessage()), e);
    }
    Member first = members.put(name, new Member(file, keys));
    if (first != null && !replaces) {
      throw new IOException(
          "two members would be called '%s', from %s and %s; give one another name with NAME=FILE, or let the later win with --replace"
              .formatted(name, first.file(), file));
    }
  }

  /** The member of this name, and those in the folder of this name. */
  private Set<String> namesUnder(String name) {
    String folder = folderOf(name);
    return Stream.concat(
            Stream.of(name).filter(members::containsKey),
            members.tailMap(folder).keySet().stream().takeWhile(each -> each.startsWith(folder)))
        .collect(toSet());
  }

  private static String folderOf(String name) {
    return name.endsWith("/") ? name : name + "/";
  }

  private void checkDropped(String name) throws IOException {
    Set<Path> files =
        namesUnder(name).stream()
            .map(each -> requireNonNull(members.get(each)).file())
            .collect(toSet());
    if (files.isEmpty()) {
      throw new IOException(
          "--drop %s: there is no such member or folder; mayhap inspect lists a store's members"
              .formatted(name));
    }
    for (Path file : files) {
      // Whoever revises a store may mean to drop the old members and keep the new.
      if (hasOutput && !isOutput(file) && isInOutput(name, folderOf(name))) {
        throw new IOException(
            "--drop %s would also leave out what %s adds; drop the old members first, and then pack again"
                .formatted(name, file));
      }
    }
  }

  private boolean isInOutput(String name, String folder) throws IOException {
    if (!FilterStore.isStore(output)) {
      return false;
    }
    try (FilterStore store = FilterStore.openLazily(output)) {
      return store.names().stream()
          .anyMatch(member -> member.equals(name) || member.startsWith(folder));
    }
  }
}
