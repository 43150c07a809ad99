package io.mayhap.bench.system;

import io.mayhap.FilterFile;
import io.mayhap.bench.filters.BlockedNames;
import io.mayhap.bench.filters.ParentWalk;
import java.io.IOException;
import java.nio.file.Files;

/**
 * The bytes that a block list of names takes, as a filter and as a {@code HashSet}.
 *
 * @param classes the heap that the first filter in a JVM leaves behind, whatever its size
 */
public record NameMemory(long file, long filterHeap, long classes, long hashSet) {
  private static final int QUERIES = 100_000;
  private static final BlockedNames FIRST_TO_OPEN = new BlockedNames(100);

  /** Measures in a new JVM. */
  public static NameMemory of(BlockedNames list) throws IOException {
    list.file();
    FIRST_TO_OPEN.file();
    return Jvm.await(Jvm.start(Heap.FLAGS, NameMemory.class, list.count()), NameMemory.class);
  }

  /** Takes a number of names. It also checks that the two give the same answers. */
  public static void main(String[] args) throws IOException {
    var list = new BlockedNames(Integer.parseInt(args[0]));
    String[] queries = list.queries(1, QUERIES)[0];
    boolean[] answers = new boolean[QUERIES];
    long bare = Heap.liveBytes();
    try (var first = FilterFile.open(FIRST_TO_OPEN.file())) {
      first.mayContain(queries, answers);
    }
    long loaded = Heap.liveBytes();
    try (var filter = FilterFile.open(list.file())) {
      filter.mayContain(queries, answers);
      long withFilter = Heap.liveBytes();
      ParentWalk set = list.hashSet();
      long withBoth = Heap.liveBytes();
      for (int i = 0; i < QUERIES; i++) {
        if (answers[i] != set.blocks(queries[i])) {
          throw new IllegalStateException("the filter and the set differ on " + queries[i]);
        }
      }
      Jvm.reply(
          new NameMemory(
              Files.size(list.file()), withFilter - loaded, loaded - bare, withBoth - withFilter));
    }
  }
}
