package io.mayhap;

import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.container.FrontMatterReader;
import io.mayhap.internal.disk.BusyFiles;
import io.mayhap.internal.jit.ClassCopies;
import io.mayhap.internal.keys.KeyCodec;
import io.mayhap.internal.keys.KeyForm;
import io.mayhap.internal.open.CopiedSections;
import io.mayhap.internal.open.Evaluator;
import io.mayhap.internal.open.FileBytes;
import io.mayhap.internal.open.ParsedFilter;
import io.mayhap.internal.open.QueryBatch;
import io.mayhap.internal.query.Driver;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandles;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;

/**
 * One filter, opened for queries. No answer comes from a byte that was not verified.
 *
 * {@snippet :
 * try (var filter = FilterFile.open(path)) {
 *   boolean isSuspect = filter.mayContain("hunter2");
 * }
 * }
 */
public abstract non-sealed class FilterFile extends Door implements Filter {
  private static final int BATCH_KEYS = 512;

  /** Apart, since a class that initialises its own subclass can deadlock. */
  private static final class Subclasses {
    static final ClassCopies<Evaluator, Driver, FilterFile> COPIES =
        new ClassCopies<>(MethodHandles.lookup(), DirectFilterFile.class, DirectFilterFile::new);
  }

  final Evaluator evaluator;
  final KeyCodec codec;
  private final ParsedFilter parsed;
  private final FilterInfo info;

  FilterFile(Evaluator evaluator) {
    this.evaluator = evaluator;
    this.parsed = evaluator.parsed;
    this.codec = evaluator.codec;
    this.info = StoredFilterInfo.of(parsed);
  }

  static FilterFile of(Evaluator evaluator) {
    return Subclasses.COPIES.create(evaluator.driver.getClass(), evaluator, evaluator.driver);
  }

  /** Takes the bytes over, and closes them if they are refused. */
  static FilterFile of(FileBytes file, boolean isLazy) throws FilterFormatException {
    try {
      ParsedFilter parsed = ParsedFilter.of(file);
      if (!isLazy) {
        parsed.verify();
      }
      return of(Evaluator.of(parsed, isLazy));
    } catch (Throwable e) {
      file.close();
      throw e;
    }
  }

  static FilterFile verified(FileBytes file) throws FilterFormatException {
    return of(file, false);
  }

  /**
   * Maps a file and verifies all of it. Every process that opens it shares the same pages.
   *
   * @param path the file
   * @return the filter, to be closed
   * @throws FilterFormatException if it is not a filter, is damaged, or is from a newer release
   * @throws IOException if it cannot be read
   */
  public static FilterFile open(Path path) throws IOException {
    return verified(FileBytes.map(path));
  }

  /**
   * Maps a file, and verifies each 4 KiB when a query first needs it. It suits a few look-ups in a
   * large file. Its queries are slower, and throw UncheckedIOException where they meet damage.
   *
   * @param path the file
   * @return the filter, to be closed
   * @throws FilterFormatException if its length or header is wrong
   * @throws IOException if it cannot be read
   */
  public static FilterFile openLazily(Path path) throws IOException {
    return of(FileBytes.map(path), true);
  }

  /**
   * Takes a private copy off the heap and verifies it. Nothing done to the file can then matter.
   *
   * @param path the file, on any file system
   * @return the filter, to be closed
   * @throws FilterFormatException if it is not a filter, is damaged, or is from a newer release
   * @throws IOException if it cannot be read
   */
  public static FilterFile load(Path path) throws IOException {
    return verified(FileBytes.copy(path, mapped -> ParsedFilter.of(mapped).verify()));
  }

  /**
   * Takes a private copy of a stream, such as a class-path resource, and verifies it.
   *
   * @param in at most 8 GiB; it is read to its end, and left open
   * @return the filter, to be closed
   * @throws FilterFormatException if it is not a filter, is damaged, or is from a newer release
   * @throws IOException if it cannot be read
   */
  public static FilterFile load(InputStream in) throws IOException {
    return verified(FileBytes.copy(Objects.requireNonNull(in, "no stream"), "stream"));
  }

  /**
   * Verifies a filter in the caller's memory and uses it in place. Closing it frees nothing.
   *
   * @param bytes exactly one filter, which must stay unchanged; fastest if aligned to 64 bytes
   * @return the filter
   * @throws FilterFormatException if it is not a filter, is damaged, or is from a newer release
   */
  public static FilterFile wrap(MemorySegment bytes) throws FilterFormatException {
    return wrap(bytes, "segment");
  }

  /**
   * Does what {@link #wrap(MemorySegment)} does, for bytes that have a name.
   *
   * @param bytes exactly one filter, which must stay unchanged
   * @param name stands for the bytes in the messages of exceptions
   * @return the filter
   * @throws FilterFormatException if it is not a filter, is damaged, or is from a newer release
   */
  public static FilterFile wrap(MemorySegment bytes, String name) throws FilterFormatException {
    return verified(FileBytes.wrap(bytes, Objects.requireNonNull(name)));
  }

  /**
   * Verifies a filter in a buffer and uses it in place. Closing it frees nothing.
   *
   * @param buffer exactly one filter from position to limit, which must stay unchanged
   * @return the filter
   * @throws FilterFormatException if it is not a filter, is damaged, or is from a newer release
   */
  public static FilterFile wrap(ByteBuffer buffer) throws FilterFormatException {
    return verified(FileBytes.wrap(MemorySegment.ofBuffer(buffer), "buffer"));
  }

  /**
   * Reads what a file says of itself, without opening it for queries. Only its length, header and
   * labels are verified, so this is cheap for a file of any size.
   *
   * @param path the file
   * @return its facts
   * @throws FilterFormatException if it is not a filter, is from a newer release, or its length,
   *     header or labels are wrong
   * @throws IOException if it cannot be read
   */
  public static FilterInfo readInfo(Path path) throws IOException {
    FileBytes.checkRegular(path);
    try (SeekableByteChannel file = BusyFiles.reading(path, () -> Files.newByteChannel(path))) {
      OptionalLong size = OptionalLong.of(file.size());
      return StoredFilterInfo.of(
          FrontMatterReader.read(Channels.newInputStream(file), path.toString(), size));
    }
  }

  /**
   * Does what {@link #readInfo(Path)} does, for a file that has no path. It reads under 70 KiB and
   * skips the rest, so it is cheap if the stream's {@code skip} is.
   *
   * @param in exactly one filter; it is left open, at its end
   * @param name stands for the stream in the messages of exceptions
   * @return its facts
   * @throws FilterFormatException if it is not a filter, is from a newer release, or its length,
   *     header or labels are wrong
   * @throws IOException if it cannot be read
   */
  public static FilterInfo readInfo(InputStream in, String name) throws IOException {
    return StoredFilterInfo.of(FrontMatterReader.read(in, name, OptionalLong.empty()));
  }

  /**
   * Builds a filter in memory, off the heap, with no file.
   *
   * @param options how to build
   * @param keys adds the keys to the builder that it is given
   * @return the filter, to be closed
   * @throws UncheckedIOException if keys were lost, or outgrow the memory limit and cannot be
   *     spilled
   */
  public static FilterFile build(FilterOptions options, Consumer<FilterBuilder> keys) {
    List<FileBytes> built = new ArrayList<>();
    try (FilterBuilder builder =
        FilterBuilder.to(
            (filter, checksums) -> built.add(FileBytes.built(filter, checksums)), options)) {
      keys.accept(builder);
      if (built.isEmpty()) {
        builder.finish();
      }
      return verified(built.removeFirst());
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    } finally {
      // It is left here if the caller finished the build itself, and then threw.
      built.forEach(FileBytes::close);
    }
  }

  @Override
  public abstract boolean mayContain(long key);

  @Override
  final <T> boolean ask(KeyForm<T> form, T key, long offset, long length) {
    return evaluator.ask(form, key, offset, length);
  }

  @Override
  public boolean mayContain(EncodedKey key) {
    return evaluator.holds(key.probesFor(parsed.description().rules()));
  }

  @Override
  final KeyCodec codec(KeyType ifNone) {
    return codec;
  }

  @Override
  public void mayContain(long[] keys, boolean[] answers) {
    codec.checkTakesLongs();
    checkRoom(keys.length, answers);
    evaluator.passAll(keys, keys.length, answers);
  }

  @Override
  final <K> void askAll(KeyForm<K> form, K[] keys, boolean[] answers) {
    checkRoom(keys.length, answers);
    boolean[] found = new boolean[Math.min(BATCH_KEYS, keys.length)];
    QueryBatch batch = new QueryBatch(evaluator, found.length);
    for (int from = 0, count; from < keys.length; from += count) {
      count = Math.min(found.length, keys.length - from);
      batch.clear();
      for (int i = from; i < from + count; i++) {
        batch.add(form, keys[i], 0, lengthOf(keys[i]));
      }
      batch.ask(found);
      System.arraycopy(found, 0, answers, from, count);
    }
  }

  /** {@return an empty batch of queries, for one thread to fill and ask of this filter} */
  public KeyBatch newBatch() {
    return new KeyBatch(this, new QueryBatch(evaluator, BATCH_KEYS));
  }

  /**
   * Asks about a batch's keys, overlapping their cache misses.
   *
   * @param keys from this filter's {@link #newBatch}; it is left as it is
   * @param answers at least as long; receives each key's answer at its index
   */
  public void mayContain(KeyBatch keys, boolean[] answers) {
    checkRoom(keys.size(), answers);
    keys.gathered(this, "filter", QueryBatch.class).ask(answers);
  }

  @Override
  public FilterInfo info() {
    return info;
  }

  /** {@return whether it was built {@linkplain FilterOptions#withSubdomains with subdomains}} */
  public boolean subdomains() {
    return codec.shapes().subdomains();
  }

  /** {@return how the filter lies in its file} */
  public FilterLayout layout() {
    return new FilterLayout(parsed);
  }

  /**
   * Verifies every byte now. Opening does that too unless it is lazy, so this is for a lazy filter,
   * or for one that has been open for long.
   *
   * @throws FilterFormatException if the file is damaged, or was changed in place
   */
  public void verify() throws FilterFormatException {
    parsed.verify();
  }

  /**
   * Copies the whole filter to the start of a segment, from which {@link #wrap} opens it.
   *
   * @param target with room for {@link FilterInfo#fileBytes}
   */
  public void writeTo(MemorySegment target) {
    alone().copyTo(target);
  }

  /**
   * Copies the whole filter to a buffer's position, and advances that.
   *
   * @param target with room for {@link FilterInfo#fileBytes}
   */
  public void writeTo(ByteBuffer target) {
    writeTo(MemorySegment.ofBuffer(target));
    target.position(target.position() + (int) info().fileBytes());
  }

  /**
   * {@return the whole file, read-only and in place, for as long as this filter is open; for a
   * store's member, a new copy of it as a file}
   */
  public MemorySegment bytes() {
    return alone().segment();
  }

  @Override
  public void close() {
    if (parsed.member() == null) {
      parsed.file().close();
    }
  }

  @Override
  public String toString() {
    return info().toString();
  }

  /** Throws for a member that has no filter of its own. */
  final void checkUnshared() {
    if (parsed.seats() > 1) {
      throw new UnsupportedOperationException(
          parsed.file().name()
              + ": this member shares one filter with others, so it cannot be copied or changed alone; build it again from its keys");
    }
  }

  /** The filter as a file of its own. */
  private FileBytes alone() {
    checkUnshared();
    try {
      return parsed.member() == null
          ? parsed.file()
          : FileBytes.standalone(CopiedSections.whole(parsed));
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  /** Gives the file's bytes in pieces, each with its offset. */
  final void copyOut(ObjLongConsumer<byte[]> target) {
    alone().copyOut(target);
  }
}
