package io.mayhap.cli;

import io.mayhap.FilterBuilder;
import io.mayhap.FilterOptions;
import io.mayhap.FilterUpdate;
import io.mayhap.KeySink;
import io.mayhap.KeySource;
import io.mayhap.lists.KeyList;
import io.mayhap.lists.results.ListException;
import io.mayhap.lists.results.ListProgress;
import io.mayhap.lists.results.ListSummary;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The lists of {@code --except} or {@code --universe}. A builder reads them only after all its
 * keys, so the top of each is tried first.
 */
final class SideLists {
  private record Source(Path path, KeyList list) {}

  private final List<Source> sources = new ArrayList<>();
  private final List<ListSummary> summaries = new ArrayList<>();
  private final String option;
  private final ListFlags flags;
  private final @Nullable List<String> column;

  /** Takes the value of --except-column. */
  SideLists(ListFlags flags, @Nullable List<String> column) {
    this("--except", flags, column);
  }

  /** For a universe, which is read as the inputs are. */
  static SideLists ofUniverse(ListFlags flags, @Nullable List<String> exceptColumn) {
    boolean isOthers = exceptColumn != null && flags.column == null;
    return new SideLists("--universe", isOthers ? new ListFlags() : flags, null);
  }

  private SideLists(String option, ListFlags flags, @Nullable List<String> column) {
    this.option = option;
    this.flags = flags;
    this.column = column;
  }

  static void checkColumns(ListFlags flags, @Nullable List<String> column, List<Path> excepts) {
    if (column != null && (excepts.isEmpty() || column.stream().anyMatch(String::isBlank))) {
      throw new IllegalArgumentException(
          "--except-column needs a name or a number, and a table in --except");
    }
    flags.check(column != null);
  }

  /** The options of a table describe the exceptions alone, if only those have a column. */
  static KeyList besideExceptions(KeyList inputs, ListFlags flags, @Nullable List<String> column) {
    return column != null && flags.column == null ? flags.asLines(inputs) : flags.applyTo(inputs);
  }

  /** An input that lies within an except list would get "no" for every one of its keys. */
  static void checkApart(List<Path> inputs, List<Path> excepts) throws IOException {
    checkOneStandardInput(inputs, "the keys", excepts, "the --except list");
    for (Path except : onDisk(excepts)) {
      for (Path input : onDisk(inputs)) {
        if (Files.isSameFile(input, except) || input.toRealPath().startsWith(except.toRealPath())) {
          throw new IOException(
              input + ": it is both an input and in --except, so none of its keys would match");
        }
      }
    }
  }

  static void checkOneStandardInput(
      List<Path> some, String name, List<Path> others, String otherName) {
    if (ListPaths.hasStandardInput(some) && ListPaths.hasStandardInput(others)) {
      throw new IllegalArgumentException(
          "standard input cannot hold both %s and %s; name a file for one of them"
              .formatted(name, otherName));
    }
  }

  private static List<Path> onDisk(List<Path> paths) {
    return paths.stream().filter(ListPaths::canBeReadTwice).toList();
  }

  void add(Path path, KeyList list) {
    sources.add(new Source(path, list));
  }

  /** What each list gave, once the build has finished. */
  List<ListSummary> summaries() {
    return summaries;
  }

  boolean any() {
    return !sources.isEmpty();
  }

  long keys() {
    return summaries.stream().mapToLong(ListSummary::keys).sum();
  }

  /** {@code builder} is one of its methods that take a list. */
  void giveTo(Consumer<KeySource> builder, FilterOptions options, ListProgress progress)
      throws IOException {
    for (Source source : sources) {
      KeyList list = choose(source, options, true).withProgress(progress);
      builder.accept(keys -> read(list, keys, true));
    }
  }

  void giveTo(FilterUpdate update) throws IOException {
    for (Source source : sources) {
      read(choose(source, update.options(), false), update.exceptions(), false);
    }
  }

  private void read(KeyList list, KeySink into, boolean isBuild) throws IOException {
    try {
      summaries.add(list.addTo(into));
    } catch (ListException e) {
      throw worded(e, isBuild);
    }
  }

  /** Beside a table of keys, the exceptions may be a table like it or a few plain lines. */
  private KeyList choose(Source source, FilterOptions options, boolean isBuild) throws IOException {
    KeyList list =
        ListFlags.isAlwaysPartial(options) ? source.list().withPartial(true) : source.list();
    KeyList likeInputs =
        column == null ? flags.applyTo(list) : flags.asTable(list, column.toArray(String[]::new));
    if (!ListPaths.canBeReadTwice(source.path())) {
      return likeInputs;
    }
    ListException refusal = tryTop(likeInputs, options);
    if (refusal == null) {
      return likeInputs;
    }
    KeyList plain = flags.asLines(list).withVerbatim(false);
    if (column == null && flags.column != null && tryTop(plain, options) == null) {
      return plain;
    }
    throw worded(refusal, isBuild);
  }

  private static @Nullable ListException tryTop(KeyList list, FilterOptions options)
      throws IOException {
    ListProgress stop =
        (bytes, totalBytes, keys) -> {
          if (keys > 0) {
            throw new CancellationException();
          }
        };
    try (var trial = FilterBuilder.to(OutputStream.nullOutputStream(), options)) {
      list.withProgress(stop).addTo(trial);
      return null;
    } catch (CancellationException topIsSound) {
      return null;
    } catch (ListException e) {
      return e;
    }
  }

  private IOException worded(ListException e, boolean isBuild) {
    String columnOption = option.equals("--except") ? "--except-column" : "--column";
    return new IOException("in " + option + ": " + new Wording(columnOption, isBuild).of(e), e);
  }
}
