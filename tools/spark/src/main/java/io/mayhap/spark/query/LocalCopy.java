package io.mayhap.spark.query;

import static java.nio.channels.FileChannel.MapMode.READ_ONLY;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import io.mayhap.FilterFile;
import io.mayhap.FilterStore;
import io.mayhap.Membership;
import io.mayhap.spark.files.FileSystems;
import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.SequencedSet;
import org.jspecify.annotations.Nullable;

/** One file, fetched to local disk, mapped and verified. It has no name there to be left behind. */
final class LocalCopy {
  private static final int REMEMBERED_QUERIES = 1024;

  private final SequencedSet<String> admittedQueries = new LinkedHashSet<>();
  private @Nullable Arena arena;
  private @Nullable Membership whole;

  /**
   * A Dataset may be run again long after its analysis, so a query's first task here checks that
   * the file is still current. Its later tasks keep that file, whatever happens at the path.
   */
  synchronized Membership open(PinnedFile file, @Nullable String member, String query)
      throws IOException {
    if (whole == null || !admittedQueries.contains(query)) {
      file.checkCurrent();
    }
    if (whole == null) {
      whole = fetch(file);
    }
    admittedQueries.addLast(query);
    if (admittedQueries.size() > REMEMBERED_QUERIES) {
      admittedQueries.removeFirst();
    }
    return member == null ? whole : ((FilterStore) whole).member(member);
  }

  synchronized void close() {
    if (arena != null) {
      arena.close();
    }
  }

  @SuppressWarnings("MustBeClosedChecker") // This object owns the arena.
  private Membership fetch(PinnedFile file) throws IOException {
    Path local = Files.createTempFile(FileSystems.scratchFolder(), "mayhap-", ".copy");
    Arena mapping = Arena.ofShared();
    try (FileChannel channel = FileChannel.open(local, READ, WRITE, DELETE_ON_CLOSE);
        InputStream in = file.open()) {
      long bytes = in.transferTo(Channels.newOutputStream(channel));
      Membership fetched = verify(file, channel.map(READ_ONLY, 0, bytes, mapping));
      arena = mapping;
      return fetched;
    } catch (IOException | RuntimeException | Error e) {
      mapping.close();
      throw e;
    }
  }

  private static Membership verify(PinnedFile file, MemorySegment bytes) throws IOException {
    if (file.isStore()) {
      FilterStore store = FilterStore.wrap(bytes, file.path());
      file.checkId(store.info().id());
      return store;
    }
    FilterFile filter = FilterFile.wrap(bytes, file.path());
    file.checkId(filter.info().id());
    return filter;
  }
}
