package io.mayhap.bench.filters;

import io.mayhap.FilterOptions;
import io.mayhap.KeySink;
import io.mayhap.SharedBuilder;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.LongStream;

/**
 * Which members hold which of {@link Keys#members}.
 *
 * @param each how many members hold each key
 * @param sets how many random sets of members there are, if that is more than one
 */
public record Holdings(int members, int keys, int each, int sets) {
  /** Each key is in one member, and they take turns. */
  public static Holdings single(int members, int keys) {
    return new Holdings(members, keys, 1, members);
  }

  /** Returns each member's name. */
  public String[] names() {
    return new Segments(members, 0).names();
  }

  /** Returns each member's keys, where each key is in one. */
  public long[][] byMember() {
    long[][] held = new long[members][];
    Arrays.setAll(
        held,
        first ->
            LongStream.iterate(first, i -> i < keys, i -> i + members).map(Keys::member).toArray());
    return held;
  }

  /** Builds a store whose members share one filter, from one pair after another. */
  public void write(Path file) throws IOException {
    try (var builder = SharedBuilder.to(file, FilterOptions.of(KeyType.U64))) {
      KeySink[] sinks = Arrays.stream(names()).map(builder::member).toArray(KeySink[]::new);
      int[] set = new int[each];
      for (int key = 0; key < keys; key++) {
        choose(key % sets, set);
        for (int member : set) {
          sinks[member].add(Keys.member(key));
        }
      }
      builder.finish();
    }
  }

  private void choose(int number, int[] set) {
    var random = new SplittableRandom(number);
    for (int i = 0; i < each; i++) {
      set[i] = each == 1 ? number : random.nextInt(members);
      for (int before = 0; before < i; before++) {
        if (set[before] == set[i]) {
          i--;
          break;
        }
      }
    }
  }
}
