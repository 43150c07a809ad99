package io.mayhap.bench.filters;

import io.mayhap.FilterFile;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Fills the JIT's profiles as a program does that uses many filters. */
final class MixedUse {
  private static final int KEYS = 10_000;
  private static final int ROUNDS = 4;
  private static final List<Mayhap> KINDS =
      List.of(
          Mayhap.LINE,
          new Mayhap(Family.LINE, 10),
          new Mayhap(Family.GBF, 8),
          new Mayhap(Family.RIBBON64, 7),
          new Mayhap(Family.RIBBON128, 7));

  private MixedUse() {}

  /**
   * Queries every family and three key types, mapped, lazily and as copies, and then opens the
   * file.
   */
  static Subject<FilterFile> thenOpen(Path file, boolean onHeap) throws IOException {
    List<FilterFile> others = new ArrayList<>();
    for (Mayhap kind : KINDS) {
      for (KeyType keyType : List.of(KeyType.U64, KeyType.TEXT, KeyType.BYTES)) {
        others.add(FilterFile.open(kind.file(keyType, KEYS)));
      }
      Path numbers = kind.file(KeyType.U64, KEYS);
      others.add(FilterFile.openLazily(numbers));
      others.add(FilterFile.load(numbers));
      if (onHeap) {
        others.add(FilterFile.wrap(ByteBuffer.wrap(Files.readAllBytes(numbers))));
      }
    }
    // The filters take turns, so that no method is compiled before it has met them all.
    for (int i = 0; i < ROUNDS * KEYS; i++) {
      long key = Keys.member(i % (2 * KEYS));
      String text = Keys.text(key);
      for (FilterFile other : others) {
        boolean numeric = other.info().keyType() == KeyType.U64;
        boolean found = numeric ? other.mayContain(key) : other.mayContain(text);
        if (!found && i < KEYS) {
          throw new IllegalStateException("a member is missing from " + other.info());
        }
      }
    }
    for (FilterFile other : others) {
      other.close();
    }
    return Mayhap.subject(FilterFile.open(file));
  }
}
