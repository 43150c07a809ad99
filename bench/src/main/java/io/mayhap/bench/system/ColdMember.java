package io.mayhap.bench.system;

import io.mayhap.FilterStore;
import io.mayhap.bench.filters.Keys;
import io.mayhap.bench.filters.Segments;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What a new JVM waits for and reads to ask one member of a store that is not in the cache. */
public record ColdMember(long fileBytes, double millis, long bytesRead) {
  /** Evicts a store of that many members of the smallest size, and measures in a new JVM. */
  public static ColdMember of(int members) throws IOException {
    Path file = new Segments(members, Segments.SMALLEST).file(KeyType.U64);
    // Not the middle one, which a bisection would find at once.
    int member = members / 3;
    return ColdStart.measureCold(file, ColdMember.class, ColdMember::bytesRead, member);
  }

  /** Takes the store and a member's number. */
  public static void main(String[] args) throws IOException {
    Path file = Path.of(args[0]);
    int member = Integer.parseInt(args[1]);
    String name = Segments.name(member);
    long before = Proc.bytesReadFromDisk();
    long start = System.nanoTime();
    try (var store = FilterStore.openLazily(file)) {
      if (!store.member(name).mayContain(Keys.member((long) member * Segments.SMALLEST))) {
        throw new IllegalStateException(name + " lost its first key");
      }
      double millis = (System.nanoTime() - start) / 1e6;
      Jvm.reply(new ColdMember(Files.size(file), millis, Proc.bytesReadFromDisk() - before));
    }
  }
}
