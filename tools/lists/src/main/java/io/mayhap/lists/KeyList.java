package io.mayhap.lists;

import static java.util.Objects.requireNonNull;

import io.mayhap.FilterFile;
import io.mayhap.FilterInfo;
import io.mayhap.FilterStore;
import io.mayhap.KeySink;
import io.mayhap.SharedBuilder;
import io.mayhap.lists.internal.Column;
import io.mayhap.lists.internal.ListSettings;
import io.mayhap.lists.internal.files.Input;
import io.mayhap.lists.internal.reading.Adding;
import io.mayhap.lists.internal.reading.Asking;
import io.mayhap.lists.internal.reading.Destination;
import io.mayhap.lists.options.BuilderChoice;
import io.mayhap.lists.options.Dialect;
import io.mayhap.lists.results.Answers;
import io.mayhap.lists.results.ListException;
import io.mayhap.lists.results.ListProgress;
import io.mayhap.lists.results.ListSummary;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A list of keys as people save it: lines, a table or a block list, in files, folders, archives or
 * streams. It gives every key that one can see in it, or throws a {@link ListException} that says
 * how to read it. It is immutable: each method that returns a list returns a changed copy.
 *
 * {@snippet :
 * try (var builder = FilterBuilder.to(path, FilterOptions.of(KeyType.TEXT))) {
 *   KeyList.of(Path.of("users.csv.gz")).withColumn("email").addTo(builder);
 *   builder.finish();
 * }
 * }
 */
public final class KeyList {
  /** The delimiter of a table whose rows have one cell each. */
  public static final char NO_DELIMITER = ListSettings.NO_DELIMITER;

  private final List<Input> inputs;
  private final ListSettings settings;

  private KeyList(List<Input> inputs, ListSettings settings) {
    this.inputs = inputs;
    this.settings = settings;
  }

  /**
   * Makes a list of what is on disk. Nothing is read yet.
   *
   * @param paths files, pipes or folders
   * @return the list
   */
  public static KeyList of(Path... paths) {
    var list = new KeyList(List.of(), new ListSettings());
    for (Path path : paths) {
      list = list.and(path);
    }
    return list;
  }

  /**
   * Makes a list of a stream, which can be read once and is left open.
   *
   * @param in the stream
   * @param name how messages call it
   * @return the list
   */
  public static KeyList of(InputStream in, String name) {
    return of().and(in, name);
  }

  /**
   * Asks about keys that are given one by one, each in any form that a line of a list may have.
   *
   * @param filter the filter
   * @param keys the keys
   * @return an answer for each
   */
  public static Answers ask(FilterFile filter, List<String> keys) {
    return new Asking(filter, new ListSettings()).ask(keys);
  }

  /**
   * The same, for all the members of a store.
   *
   * @param store the store
   * @param keys the keys
   * @return an answer for each, which is {@code MAYBE} if that of any member is
   * @throws IllegalStateException if the members' key rules differ
   */
  public static Answers ask(FilterStore store, List<String> keys) {
    return new Asking(store, new ListSettings()).ask(keys);
  }

  /**
   * Tells what {@link #ask(FilterFile, List)} asks a filter about one key.
   *
   * @param filter what the filter says of itself
   * @param key in any form that a line of a list may have
   * @return one or more written keys, in UTF-8; the answer is "maybe" if it is for any of them
   * @throws IllegalArgumentException if the key has no such form
   */
  public static List<byte[]> readings(FilterInfo filter, byte[] key) {
    return Asking.readings(filter, key);
  }

  /**
   * Adds an input.
   *
   * @param path a file, pipe or folder
   * @return the longer list
   */
  public KeyList and(Path path) {
    return and(new Input.OnDisk(requireNonNull(path)));
  }

  /**
   * Adds a stream, which can be read once and is left open.
   *
   * @param in the stream
   * @param name how messages call it
   * @return the longer list
   */
  public KeyList and(InputStream in, String name) {
    return and(new Input.Streamed(requireNonNull(in), requireNonNull(name)));
  }

  /**
   * Leaves a file out of the folders, such as the filter that is being replaced.
   *
   * @param file it need not exist
   * @return the changed list
   */
  public KeyList without(Path file) {
    return with(s -> s.excluded = requireNonNull(file));
  }

  /**
   * Reads tables, Parquet or JSON, whose keys are in the column or field of this name.
   *
   * @param name in any letter case
   * @return the changed list
   */
  public KeyList withColumn(String name) {
    return with(s -> s.columns = List.of(Column.of(name)));
  }

  /**
   * Reads tables, whose keys are in this column.
   *
   * @param number counted from 1
   * @return the changed list
   */
  public KeyList withColumn(int number) {
    return with(s -> s.columns = List.of(Column.of(number)));
  }

  /**
   * Takes keys from one more column or field.
   *
   * @param name in any letter case
   * @return the changed list
   */
  public KeyList andColumn(String name) {
    return with(s -> s.columns = plus(s.columns, Column.of(name)));
  }

  /**
   * The same, for the column that has this number.
   *
   * @param number counted from 1
   * @return the changed list
   */
  public KeyList andColumn(int number) {
    return with(s -> s.columns = plus(s.columns, Column.of(number)));
  }

  /**
   * Reads a table of ranges into a {@code host} filter. The keys' column has each first address,
   * and the column of this name has the last.
   *
   * @param name in any letter case
   * @return the changed list
   */
  public KeyList withEndColumn(String name) {
    return with(s -> s.endColumn = Column.of(name));
  }

  /**
   * The same, for the column that has this number.
   *
   * @param number counted from 1
   * @return the changed list
   */
  public KeyList withEndColumn(int number) {
    return with(s -> s.endColumn = Column.of(number));
  }

  /**
   * Says that the first row is a header, where the column has a number.
   *
   * @param header false by default
   * @return the changed list
   */
  public KeyList withHeader(boolean header) {
    return with(s -> s.header = header);
  }

  /**
   * Names what parts a table's cells. By default its top shows a tab, comma, semicolon or bar.
   *
   * @param delimiter an ASCII character, of which a space stands for any run of spaces and tabs; or
   *     {@link #NO_DELIMITER}
   * @return the changed list
   */
  public KeyList withDelimiter(char delimiter) {
    check(
        delimiter < 0x80 && delimiter != '"' && delimiter != '\r',
        "a delimiter must be an ASCII character other than a quote");
    return with(s -> s.delimiter = delimiter);
  }

  /**
   * Names what wrote a table. By default it is read as CSV, and refused where that is in doubt. For
   * a block list, {@code HOSTS} or {@code PLAIN} says whether words after an address are names.
   *
   * @param dialect the dialect
   * @return the changed list
   */
  public KeyList withDialect(Dialect dialect) {
    return with(s -> s.dialect = requireNonNull(dialect));
  }

  /**
   * Names the encoding of text that has no byte order mark.
   *
   * @param encoding UTF-8 by default
   * @return the changed list
   */
  public KeyList withEncoding(Charset encoding) {
    return with(s -> s.encoding = requireNonNull(encoding));
  }

  /**
   * Takes each whole line as a key, whatever the list looks like.
   *
   * @param verbatim false by default
   * @return the changed list
   */
  public KeyList withVerbatim(boolean verbatim) {
    return with(s -> s.verbatim = verbatim);
  }

  /**
   * Has a list of bare names and addresses propose {@code TEXT} to a {@link BuilderChoice}.
   *
   * @param asText false by default, so that it proposes {@code HOST}
   * @return the changed list
   */
  public KeyList withNamesAsText(boolean asText) {
    return with(s -> s.namesAsText = asText);
  }

  /**
   * Adds only those {@code DIGEST:count} lines whose count is at least this.
   *
   * @param count the least count
   * @return the changed list
   */
  public KeyList withMinCount(long count) {
    return with(s -> s.minCount = count);
  }

  /**
   * Has {@link #addMembersTo} give each key to the member that this column names. In JSON it is the
   * nearest such field around the key.
   *
   * @param name in any letter case
   * @return the changed list
   */
  public KeyList withMemberColumn(String name) {
    return withMembers(Column.of(name), List.of());
  }

  /**
   * The same, for the column that has this number.
   *
   * @param number counted from 1
   * @return the changed list
   */
  public KeyList withMemberColumn(int number) {
    return withMembers(Column.of(number), List.of());
  }

  /**
   * Has {@link #addMembersTo} give the digest of each {@code DIGEST:count} line to every step that
   * its count reaches. One that reaches none is skipped.
   *
   * @param steps rising counts from 1 up, each of which names a member
   * @return the changed list
   */
  public KeyList withMemberCounts(long... steps) {
    check(steps.length > 0, "there must be at least one count");
    for (int i = 0; i < steps.length; i++) {
      check(steps[i] > (i == 0 ? 0 : steps[i - 1]), "the members' counts must rise, from 1 up");
    }
    return withMembers(null, LongStream.of(steps).boxed().toList());
  }

  /**
   * Accepts a download of Have I Been Pwned of which a part is missing, and a block list without
   * its patterns and the lines that cannot be read.
   *
   * @param partial false by default
   * @return the changed list
   */
  public KeyList withPartial(boolean partial) {
    return with(s -> s.partial = partial);
  }

  /**
   * Limits the threads that parse. One more reads.
   *
   * @param threads one for each processor by default
   * @return the changed list
   */
  public KeyList withThreads(int threads) {
    check(threads >= 1, "there must be at least one thread, not " + threads);
    return with(s -> s.threads = threads);
  }

  /**
   * Chooses where a zip or Parquet file is copied to that comes in a stream or inside another
   * archive, and where the lines of a block list wait for the last input.
   *
   * @param folder the system's temporary folder by default
   * @return the changed list
   */
  public KeyList withTempDir(Path folder) {
    return with(s -> s.tempDir = requireNonNull(folder));
  }

  /**
   * Reports how far the list has been added.
   *
   * @param progress hears it
   * @return the changed list
   */
  public KeyList withProgress(ListProgress progress) {
    return with(s -> s.progress = requireNonNull(progress));
  }

  /**
   * Adds every key to a build, its exceptions or one side of an update. If this throws, that cannot
   * finish, so half a list is never published. Only a build requires a download to be whole.
   *
   * @param keys its key type says what the keys are
   * @return what was given and skipped
   * @throws ListException if the list cannot be read for certain
   * @throws IOException if an input cannot be opened
   */
  public ListSummary addTo(KeySink keys) throws IOException {
    return new Adding(settings, Destination.of(keys)).add(inputs);
  }

  /**
   * Adds every key of a list that is to show its own key type.
   *
   * @param choice starts the build
   * @return what was added and skipped
   * @throws ListException if the list cannot be read for certain
   * @throws IOException if an input cannot be opened, or the build cannot start
   */
  public ListSummary addTo(BuilderChoice choice) throws IOException {
    requireNonNull(choice);
    return new Adding(settings, type -> Destination.of(choice.builderFor(type))).add(inputs);
  }

  /**
   * Adds every key to its member of a store. Unless a column or counts name the members, each file
   * is one, named by its path within the input. If this throws, the build cannot finish.
   *
   * @param store its key type says what the keys are
   * @return what was added and skipped
   * @throws ListException if the list cannot be read for certain, or has a name that is not legal,
   *     or if the options ask for a least number of keys and a member's file is empty
   * @throws IOException if an input cannot be opened
   */
  public ListSummary addMembersTo(SharedBuilder store) throws IOException {
    return new Adding(with(s -> s.hasMembers = true).settings, Destination.of(store)).add(inputs);
  }

  /**
   * The same, for a list that is to show its own key type.
   *
   * @param choice starts the build
   * @return what was added and skipped
   * @throws ListException if the list cannot be read for certain, or has a name that is not legal
   * @throws IOException if an input cannot be opened, or the build cannot start
   */
  public ListSummary addMembersTo(BuilderChoice.Shared choice) throws IOException {
    requireNonNull(choice);
    ListSettings shared = with(s -> s.hasMembers = true).settings;
    return new Adding(shared, type -> Destination.of(choice.builderFor(type))).add(inputs);
  }

  /**
   * Asks about each line or row as it arrives.
   *
   * @param filter the filter
   * @param listener takes the answers
   * @throws ListException if the list as a whole cannot be read, such as a table with no column
   * @throws IOException if an input cannot be opened, or the listener throws it
   */
  public void ask(FilterFile filter, Answers.Listener listener) throws IOException {
    new Asking(filter, settings).ask(inputs, listener);
  }

  /**
   * The same, for all the members of a store. {@link Answers#members} tells which may hold a key.
   *
   * @param store the store
   * @param listener takes the answers
   * @throws ListException if the list as a whole cannot be read, such as a table with no column
   * @throws IOException if an input cannot be opened, or the listener throws it
   * @throws IllegalStateException if the members' key rules differ
   */
  public void ask(FilterStore store, Answers.Listener listener) throws IOException {
    new Asking(store, settings).ask(inputs, listener);
  }

  /**
   * Asks for a writer that waits for one answer to each line. Only LF ends a line, and where the
   * list's looks would be refused, the lines that have those looks get errors.
   *
   * @param filter the filter
   * @param listener takes the answers
   * @throws ListException if the list cannot be cut into lines or rows
   * @throws IOException if an input cannot be opened, or the listener throws it
   */
  public void askEveryLine(FilterFile filter, Answers.Listener listener) throws IOException {
    with(s -> s.everyLine = true).ask(filter, listener);
  }

  /**
   * The same, for all the members of a store.
   *
   * @param store the store
   * @param listener takes the answers
   * @throws ListException if the list cannot be cut into lines or rows
   * @throws IOException if an input cannot be opened, or the listener throws it
   * @throws IllegalStateException if the members' key rules differ
   */
  public void askEveryLine(FilterStore store, Answers.Listener listener) throws IOException {
    with(s -> s.everyLine = true).ask(store, listener);
  }

  private KeyList and(Input input) {
    return new KeyList(plus(inputs, input), settings);
  }

  private KeyList withMembers(@Nullable Column column, List<Long> counts) {
    return with(s -> s.memberColumn = column).with(s -> s.memberCounts = counts);
  }

  private static <T> List<T> plus(List<T> some, T more) {
    return Stream.concat(some.stream(), Stream.of(more)).toList();
  }

  private KeyList with(Consumer<ListSettings> change) {
    ListSettings copy = settings.clone();
    change.accept(copy);
    return new KeyList(inputs, copy);
  }

  private static void check(boolean holds, String problem) {
    if (!holds) {
      throw new IllegalArgumentException(problem);
    }
  }
}
