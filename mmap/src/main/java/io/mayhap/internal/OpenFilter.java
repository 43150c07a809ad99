package io.mayhap.internal;

import io.mayhap.FilterInfo;
import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.build.Assembly;
import io.mayhap.internal.container.Container;
import io.mayhap.internal.container.FileSection;
import io.mayhap.internal.container.FilterHeader;
import io.mayhap.internal.container.MappedCopy;
import io.mayhap.internal.family.EmptyKernel;
import io.mayhap.internal.family.Kernel;
import io.mayhap.internal.family.Layout;
import io.mayhap.internal.filter.Schemes;
import io.mayhap.internal.keys.KeyEncoder;
import io.mayhap.internal.keys.KeyRules;
import io.mayhap.internal.keys.PasswordProber;
import io.mayhap.internal.keys.WrittenKeys;
import io.mayhap.internal.query.FastQueries;
import io.mayhap.internal.query.KeyQueries;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** A verified filter that answers for 64-bit keys. */
@SuppressWarnings("exports") // The tools are given the same packages.
public final class OpenFilter implements AutoCloseable {
  private static final long CLOSE_RETRY_NANOS = Duration.ofMillis(1).toNanos();

  private static final int PIECE_BYTES = 1 << 16;

  private final @Nullable Arena arena;
  private final Container container;
  private final FilterDescription info;
  private final KeyEncoder encoder;
  private final @Nullable PasswordProber passwords;
  private final Layout layout;
  private final KeyQueries queries;
  private final boolean lazy;

  private OpenFilter(Container container, @Nullable Arena arena, boolean lazy)
      throws FilterFormatException {
    this.arena = arena;
    this.container = container;
    this.lazy = lazy;
    FilterHeader header = container.header();
    this.info = FilterDescription.of(container.heading());
    KeyRules rules = info.rules();
    this.layout = Schemes.of(info.family()).layout(container);
    this.encoder = KeyEncoder.forQueries(rules, this::test);
    this.passwords = rules.digest() == null ? null : new PasswordProber(rules.digest(), this::test);
    if (!lazy) {
      verify();
    }
    Kernel kernel = header.keys() == 0 ? new EmptyKernel(container) : layout.kernel();
    KeyQueries searching = new SearchingQueries(kernel, lazy ? layout : null);
    this.queries = lazy ? searching : FastQueries.of(kernel).orElse(searching);
  }

  public static OpenFilter map(Path path) throws IOException {
    return open(FileBytes.mapping(path), path.toString(), false);
  }

  public static OpenFilter mapLazily(Path path) throws IOException {
    return open(FileBytes.mapping(path), path.toString(), true);
  }

  public static OpenFilter copy(Path path) throws IOException {
    return open(FileBytes.copy(path), path.toString(), false);
  }

  public static OpenFilter copy(InputStream in, String name) throws IOException {
    return open(FileBytes.copy(in, name), name, false);
  }

  public static OpenFilter built(Assembly file) throws IOException {
    return open(FileBytes.built(file), "filter in memory", false);
  }

  /** Uses the caller's memory in place. Closing does not free it. */
  public static OpenFilter wrap(MemorySegment bytes, String name) throws FilterFormatException {
    return parse(bytes, name, null, false);
  }

  @SuppressWarnings("MustBeClosedChecker") // The filter owns the arena.
  private static OpenFilter open(FileBytes source, String name, boolean lazy) throws IOException {
    Arena arena = Arena.ofShared();
    try {
      return parse(source.bytes(arena), name, arena, lazy);
    } catch (Throwable e) {
      arena.close();
      throw e;
    }
  }

  private static OpenFilter parse(
      MemorySegment bytes, String name, @Nullable Arena arena, boolean lazy)
      throws FilterFormatException {
    return MappingFaults.guard(
        name, () -> new OpenFilter(Container.parse(bytes.asReadOnly(), name), arena, lazy));
  }

  /** Verifies every byte and rule, as opening does unless it is lazy. */
  public void verify() throws FilterFormatException {
    MappingFaults.guard(
        container.source(),
        () -> {
          container.verifyAll();
          layout.validate();
          return this;
        });
  }

  public boolean test(long key) {
    try {
      return queries.mayContain(key);
    } catch (Kernel.FileChanged | IndexOutOfBoundsException | InternalError e) {
      throw changed(e);
    }
  }

  /** Answers {@code keys[0, count)}. */
  public void testEncoded(long[] keys, int count, boolean[] answers) {
    Objects.checkFromIndexSize(0, count, Math.min(keys.length, answers.length));
    try {
      queries.mayContain(keys, count, answers);
    } catch (Kernel.FileChanged | IndexOutOfBoundsException | InternalError e) {
      throw changed(e);
    }
  }

  /** The answer for the string whose UTF-8 this is. */
  public boolean mayContainWritten(byte[] utf8, int offset, int length) {
    return passwords == null
        ? test(encoder.encodeWritten(utf8, offset, length))
        : passwords.mayContainWritten(utf8, offset, length);
  }

  /** How a written query becomes the keys to test. */
  public WrittenKeys writtenQueries() {
    return passwords == null ? encoder : passwords;
  }

  /** What {@link #test} asks. */
  public KeyQueries queries() {
    return queries;
  }

  public KeyEncoder encoder() {
    return encoder;
  }

  /** If so, the encoder is for digests only, and queries go through {@link #passwords}. */
  public boolean asksPasswords() {
    return passwords != null;
  }

  public @Nullable PasswordProber passwords() {
    return passwords;
  }

  public FilterInfo info() {
    return info;
  }

  public MemorySegment bytes() {
    return container.bytes();
  }

  /** Copies the file to the start of a segment, and returns that part of it. */
  public MemorySegment copyTo(MemorySegment target) {
    MemorySegment room = target.asSlice(0, info.fileBytes());
    copyOut((piece, at) -> room.asSlice(at).copyFrom(MemorySegment.ofArray(piece)));
    return room;
  }

  /** Gives the file's bytes in pieces, each with its offset. */
  public void copyOut(ObjLongConsumer<byte[]> target) {
    long size = info.fileBytes();
    for (long at = 0; at < size; at += PIECE_BYTES) {
      target.accept(MappedCopy.of(bytes(), at, (int) Math.min(PIECE_BYTES, size - at)), at);
    }
  }

  public List<FileSection> sections() {
    return container.sections();
  }

  /** The family's own facts. They take no more than the header to tell. */
  public List<Layout.Fact> describe() {
    return layout.describe();
  }

  /** One block, for people. A lazy filter is verified first. */
  public List<String> dumpBlock(long block) throws FilterFormatException {
    if (block < 0 || block >= layout.blocks()) {
      throw new IllegalArgumentException(
          "there is no block %s: the file has %s, counted from 0"
              .formatted(block, layout.blocks()));
    }
    if (lazy) {
      verify();
    }
    return MappingFaults.guard(container.source(), () -> layout.dump(block));
  }

  @Override
  public synchronized void close() {
    while (arena != null && arena.scope().isAlive()) {
      try {
        arena.close();
      } catch (IllegalStateException ignored) {
        // A system call in another thread is using the memory, and cannot be cut short.
        LockSupport.parkNanos(CLOSE_RETRY_NANOS);
      }
    }
  }

  /** What to throw for a {@link #queries} that met a changed file. */
  public UncheckedIOException changed(Throwable cause) {
    MappingFaults.settle();
    DamagedFilterException changed = MappingFaults.changed(container.source(), cause);
    return new UncheckedIOException(changed.getMessage(), changed);
  }
}
