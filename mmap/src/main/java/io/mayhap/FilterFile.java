package io.mayhap;

import com.dynatrace.hash4j.hashing.ByteAccess;
import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.Build;
import io.mayhap.internal.FilterDescription;
import io.mayhap.internal.OpenFilter;
import io.mayhap.internal.jit.ClassCopies;
import io.mayhap.internal.keys.KeyEncoder;
import io.mayhap.internal.keys.PasswordProber;
import io.mayhap.internal.query.KeyQueries;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandles;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * One filter, opened for queries. No answer comes from a byte that was not verified.
 *
 * {@snippet :
 * try (var filter = FilterFile.open(path)) {
 *   boolean isSuspect = filter.mayContain("hunter2");
 * }
 * }
 */
public abstract non-sealed class FilterFile implements Filter {
  private static final int BATCH_KEYS = 512;

  /** Apart, since a class that initialises its own subclass can deadlock. */
  private static final class Subclasses {
    static final ClassCopies<OpenFilter, KeyQueries, FilterFile> COPIES =
        new ClassCopies<>(MethodHandles.lookup(), DirectFilterFile.class, DirectFilterFile::new);
  }

  final OpenFilter filter;
  final KeyEncoder encoder;
  private final @Nullable PasswordProber passwords;

  FilterFile(OpenFilter filter) {
    this.filter = filter;
    this.encoder = filter.encoder();
    this.passwords = filter.passwords();
  }

  static FilterFile of(OpenFilter filter) {
    return Subclasses.COPIES.create(filter.queries().getClass(), filter, filter.queries());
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
    return of(OpenFilter.map(path));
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
    return of(OpenFilter.mapLazily(path));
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
    return of(OpenFilter.copy(path));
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
    return of(OpenFilter.copy(Objects.requireNonNull(in, "no stream"), "stream"));
  }

  /**
   * Verifies a filter in the caller's memory and uses it in place. Closing it frees nothing.
   *
   * @param bytes exactly one filter, which must stay unchanged; fastest if aligned to 64 bytes
   * @return the filter
   * @throws FilterFormatException if it is not a filter, is damaged, or is from a newer release
   */
  public static FilterFile wrap(MemorySegment bytes) throws FilterFormatException {
    return of(OpenFilter.wrap(bytes, "segment"));
  }

  /**
   * Verifies a filter in a buffer and uses it in place. Closing it frees nothing.
   *
   * @param buffer exactly one filter from position to limit, which must stay unchanged
   * @return the filter
   * @throws FilterFormatException if it is not a filter, is damaged, or is from a newer release
   */
  public static FilterFile wrap(ByteBuffer buffer) throws FilterFormatException {
    return of(OpenFilter.wrap(MemorySegment.ofBuffer(buffer), "buffer"));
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
    return FilterDescription.read(path);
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
    List<OpenFilter> built = new ArrayList<>();
    try (FilterBuilder builder =
        new FilterBuilder(Build.to(file -> built.add(OpenFilter.built(file)), options))) {
      keys.accept(builder);
      if (built.isEmpty()) {
        builder.finish();
      }
      return of(built.removeFirst());
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    } finally {
      // It is left here if the caller finished the build itself, and then threw.
      built.forEach(OpenFilter::close);
    }
  }

  @Override
  public abstract boolean mayContain(long key);

  @Override
  public boolean mayContain(CharSequence key) {
    return passwords == null ? filter.test(encoder.encode(key)) : passwords.mayContain(key);
  }

  @Override
  public boolean mayContainUtf8(byte[] text, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, text.length);
    return filter.mayContainWritten(text, offset, length);
  }

  @Override
  public boolean mayContain(UUID key) {
    return passwords == null
        ? filter.test(encoder.encode(key))
        : passwords.mayContain(key.toString());
  }

  @Override
  public boolean mayContain(byte[] bytes, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, bytes.length);
    return passwords == null
        ? filter.test(encoder.encode(bytes, offset, length))
        : passwords.mayContain(bytes, offset, length);
  }

  @Override
  public boolean mayContain(MemorySegment key) {
    return mayContain(key, 0, key.byteSize(), KeyEncoder.SEGMENTS);
  }

  <T> boolean mayContain(T key, long offset, long length, ByteAccess<T> access) {
    return passwords == null
        ? filter.test(encoder.encode(key, offset, length, access))
        : passwords.mayContain(key, offset, length, access);
  }

  @Override
  public void mayContain(long[] keys, boolean[] answers) {
    encoder.checkTakesLongs();
    checkRoom(keys.length, answers);
    filter.testEncoded(keys, keys.length, answers);
  }

  @Override
  public void mayContain(CharSequence[] keys, boolean[] answers) {
    batch(keys, answers, encoder::encode, this::mayContain);
  }

  @Override
  public void mayContain(byte[][] keys, boolean[] answers) {
    batch(keys, answers, key -> encoder.encode(key, 0, key.length), this::mayContain);
  }

  /** {@return an empty batch of queries, for one thread to fill and ask of this filter} */
  public KeyBatch newBatch() {
    return new KeyBatch(filter, filter.writtenQueries());
  }

  /**
   * Asks about a batch's keys, overlapping their cache misses.
   *
   * @param keys from this filter's {@link #newBatch}; it is left as it is
   * @param answers at least as long; receives each key's answer at its index
   */
  public void mayContain(KeyBatch keys, boolean[] answers) {
    checkRoom(keys.size(), answers);
    keys.ask(filter, answers);
  }

  @Override
  public FilterInfo info() {
    return filter.info();
  }

  /**
   * Copies the whole filter to the start of a segment, from which {@link #wrap} opens it.
   *
   * @param target with room for {@link FilterInfo#fileBytes}
   */
  public void writeTo(MemorySegment target) {
    filter.copyTo(target);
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

  /** {@return the whole file, read-only and in place, for as long as this filter is open} */
  public MemorySegment bytes() {
    return filter.bytes();
  }

  @Override
  public void close() {
    filter.close();
  }

  @Override
  public String toString() {
    return info().toString();
  }

  private <K> void batch(K[] keys, boolean[] answers, ToLongFunction<K> encode, Predicate<K> ask) {
    checkRoom(keys.length, answers);
    if (passwords != null) {
      for (int i = 0; i < keys.length; i++) {
        answers[i] = ask.test(keys[i]);
      }
      return;
    }
    long[] encoded = new long[Math.min(BATCH_KEYS, keys.length)];
    boolean[] found = new boolean[encoded.length];
    for (int from = 0, count; from < keys.length; from += count) {
      count = Math.min(encoded.length, keys.length - from);
      for (int i = 0; i < count; i++) {
        encoded[i] = encode.applyAsLong(keys[from + i]);
      }
      filter.testEncoded(encoded, count, found);
      System.arraycopy(found, 0, answers, from, count);
    }
  }

  private static void checkRoom(int keys, boolean[] answers) {
    if (answers.length < keys) {
      throw new IllegalArgumentException(
          "there are " + keys + " keys, but room for " + answers.length + " answers");
    }
  }
}
