package io.mayhap.vectors;

import static io.mayhap.vectors.Specimen.assertVerdict;
import static io.mayhap.vectors.kit.GoldenRecipe.counting;
import static io.mayhap.vectors.kit.GoldenRecipe.u64;
import static io.mayhap.vectors.plain.Spec.CHUNK_BYTES;
import static io.mayhap.vectors.plain.Verdict.DAMAGED;
import static io.mayhap.vectors.plain.Verdict.NOT_A_FILTER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.FilterStore;
import io.mayhap.InMemory;
import io.mayhap.SharedBuilder;
import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import io.mayhap.options.Family;
import io.mayhap.vectors.kit.Chunks;
import io.mayhap.vectors.kit.Forgery;
import io.mayhap.vectors.kit.Kit;
import io.mayhap.vectors.kit.StoreForgery;
import io.mayhap.vectors.plain.PlainStore;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.QueryAnswer;
import io.mayhap.vectors.plain.Spec;
import io.mayhap.vectors.plain.Verdict;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Accidents to a store: an eager reader refuses each, and a lazy one refuses or answers rightly.
 */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class StoreDamageTest {
  private static final List<Query> KEYS =
      List.of(new Query.Int(1), new Query.Int(0), new Query.Int(-3));

  private record Question(String member, Query query, QueryAnswer answer) {}

  @TempDir Path folder;

  private final List<Question> questions = new ArrayList<>();
  private int answered;
  private int refused;

  @Test
  void everyTruncationAndFlippedBitIsRefused() throws IOException {
    byte[] sound = store(2, 1750);
    assertThat(Spec.chunks(sound)).isEqualTo(2);
    byte[] file = sound.clone();
    for (int at = 0; at < file.length; at++) {
      assertRefused(Arrays.copyOf(sound, at), at == 0 ? NOT_A_FILTER : DAMAGED);
      for (int bit = 0; bit < Byte.SIZE; bit++) {
        file[at] = (byte) (sound[at] ^ (1 << bit));
        assertRefused(file, DAMAGED);
      }
      file[at] = sound[at];
    }
    assertThat(refused).isPositive();
  }

  @Test
  void appendedBytesAreRefused() throws IOException {
    byte[] sound = store(2, 10);
    for (int extra : new int[] {1, 8, CHUNK_BYTES + 4}) {
      assertRefusedOnDisk(Arrays.copyOf(sound, sound.length + extra), DAMAGED);
    }
  }

  /** The index has chunks of its own, and chunks end in every part of some record. */
  @Test
  void zeroedAndMovedChunksAreRefused() throws IOException {
    byte[] sound = store(1100, 10);
    for (int chunk = 0; chunk < Spec.chunks(sound); chunk++) {
      Verdict verdict = chunk == 0 ? NOT_A_FILTER : DAMAGED;
      assertRefused(Chunks.copy(new byte[sound.length], chunk, sound, chunk, false), verdict);
      byte[] moved = Chunks.copy(sound, (chunk + 1) % Spec.chunks(sound), sound, chunk, true);
      if (chunk < 3) {
        assertRefusedOnDisk(moved, verdict);
      }
      assertRefused(moved, verdict);
    }
    assertThat(List.of(answered, refused)).allMatch(count -> count > 0);
  }

  /** The roster, the names, the seats, the codes and the lists each have chunks of their own. */
  @Test
  void aLazyStoreWithARosterAnswersFromNoDamagedChunk() throws IOException {
    int members = 2500;
    IntFunction<List<String>> owners =
        key ->
            IntStream.of(key, key % 2 == 0 ? key : 7 * key)
                .mapToObj(i -> "member %04d".formatted(i % members))
                .distinct()
                .sorted()
                .toList();
    Path path = folder.resolve("shared.mayhap");
    try (SharedBuilder builder = SharedBuilder.to(path, u64(Family.SLIDE))) {
      IntStream.range(0, 4 * members)
          .forEach(key -> owners.apply(key).forEach(name -> builder.member(name).add(key)));
      builder.finish();
    }
    byte[] sound = Files.readAllBytes(path);
    for (int chunk = 1; chunk < Spec.chunks(sound); chunk++) {
      byte[] damaged = Chunks.copy(new byte[sound.length], chunk, sound, chunk, false);
      assertThatThrownBy(() -> InMemory.storeEagerly(damaged))
          .isInstanceOf(DamagedFilterException.class);
      FilterStore lazy = InMemory.storeLazily(damaged);
      int before = refused;
      for (int i = 0; i < 4 * members; i += 101) {
        int key = i;
        assertRightOrRefused(owners.apply(key), () -> lazy.which(key));
        assertRightOrRefused(true, () -> lazy.member(owners.apply(key).getLast()).mayContain(key));
      }
      assertThat(refused).as("refusals for chunk %d", chunk).isGreaterThan(before);
    }
    assertThat(answered).isPositive();
  }

  /**
   * Members of each family and one with overrides, in turn. The last is asked, and every seventh.
   */
  private byte[] store(int members, int keys) throws IOException {
    List<Forgery> kinds = new ArrayList<>();
    for (Family family : Family.values()) {
      kinds.add(Forgery.of(counting(u64(family), keys)));
    }
    kinds.add(Forgery.of(Kit.golden("overrides-slide")));
    StoreForgery store = new StoreForgery();
    for (int i = 0; i < members; i++) {
      store.add("%04d".formatted(i), kinds.get(i % kinds.size()));
    }
    PlainStore plain = PlainStore.eagerly(store.bytes());
    for (int i = members - 1; i >= 0; i -= 7) {
      for (Query key : KEYS) {
        questions.add(new Question(plain.name(i), key, plain.member(i).answer(key)));
      }
    }
    return store.bytes();
  }

  private void assertRefused(byte[] damaged, Verdict verdict) {
    try {
      InMemory.storeEagerly(damaged);
      throw new AssertionError("a damaged store was opened");
    } catch (FilterFormatException refusal) {
      assertVerdict(refusal, verdict);
    }
    try {
      assertNeverWrong(InMemory.storeLazily(damaged));
    } catch (FilterFormatException refusal) {
      assertVerdict(refusal, verdict);
    }
  }

  private void assertRefusedOnDisk(byte[] damaged, Verdict verdict) throws IOException {
    Path path = Files.write(Files.createTempFile(folder, "damaged", ".mayhap"), damaged);
    for (StoreOpener opener : StoreOpener.values()) {
      try (FilterStore store = opener.open(path)) {
        assertThat(opener)
            .as("a reader that opened a damaged store")
            .isEqualTo(StoreOpener.OPEN_LAZILY);
        assertNeverWrong(store);
      } catch (FilterFormatException refusal) {
        assertVerdict(refusal, verdict);
      }
    }
  }

  private void assertNeverWrong(FilterStore lazy) {
    for (Question question : questions) {
      assertRightOrRefused(
          question.answer(), () -> question.query().ask(lazy.member(question.member())));
    }
    try {
      throw new AssertionError("all members of a damaged store answered " + lazy.which(1));
    } catch (UncheckedIOException e) {
      assertVerdict((FilterFormatException) e.getCause(), DAMAGED);
    }
  }

  private void assertRightOrRefused(Object expected, Supplier<Object> asking) {
    try {
      Comparison.same("a damaged store's answer", expected, asking.get());
      answered++;
    } catch (UncheckedIOException e) {
      assertVerdict((FilterFormatException) e.getCause(), DAMAGED);
      refused++;
    }
  }
}
