package io.mayhap.vectors;

import static io.mayhap.vectors.kit.GoldenRecipe.counting;
import static io.mayhap.vectors.kit.GoldenRecipe.u64;
import static io.mayhap.vectors.plain.Spec.RECORD_HEADER_BYTES;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.options.Family;
import io.mayhap.vectors.kit.Forgery;
import io.mayhap.vectors.kit.Kit;
import io.mayhap.vectors.kit.StoreForgery;
import io.mayhap.vectors.plain.PlainContainer;
import io.mayhap.vectors.plain.PlainStore;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.Rule;
import io.mayhap.vectors.plain.Spec;
import io.mayhap.vectors.plain.Spec.Field;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Stores that lie under valid checksums. The plain reader says what is right. */
@Tag("slow")
@Tag("once")
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ForgedStoresTest {
  private final Forgery slide = Forgery.of(counting(u64(Family.SLIDE).withBits(2), 20));
  private final Forgery ribbon =
      Forgery.of(counting(u64(Family.RIBBON64).withBits(1).withLabel("a", "b"), 20))
          .add("added", new byte[0])
          .words("added", 0, 21);
  private final byte[] store = new StoreForgery().add("a", slide).add("b", ribbon).bytes();

  /** It holds null once a forgery has been sound. */
  private final Set<Rule> broken = new HashSet<>();

  @Test
  void everyBitFlippedUnderValidChecksumsIsJudgedRightly() {
    for (int bit = 0; bit < Byte.SIZE * Spec.body(store); bit++) {
      byte[] file = Forgery.flipped(store, bit);
      judge(file);
      assertThat(Comparison.of(file).broken).as("as a filter").isNotNull();
    }
    assertThat(broken)
        .containsNull()
        .contains(Rule.IS_STORE, Rule.STORE_HEADER, Rule.LATER_SECTIONS)
        .contains(Rule.RECORD_OFFSET, Rule.IN_MEMBERS, Rule.RECORDS_ADJOIN, Rule.RECORD_PADDING)
        .contains(Rule.NAME, Rule.NAME_ORDER, Rule.CODES, Rule.SECTION_KIND, Rule.ADDED_ORDER);
  }

  @Test
  void extremeOffsetsCountsAndLengthsAreJudgedRightly() {
    int index = new PlainContainer(store).section("index").offset();
    for (int member = 0; member < 2; member++) {
      int record = PlainStore.eagerly(store).record(member).offset();
      int table = record + RECORD_HEADER_BYTES;
      Forgery.extremes(store, index + 8 * member, 8).forEach(this::judge);
      Forgery.extremes(store, record + Field.UNITS.offset - Field.KEYS.offset, 6)
          .forEach(this::judge);
      Forgery.extremes(store, table - 2, 2).forEach(this::judge);
      for (int section = 0; section < Spec.get(store, table - 2, 2); section++) {
        Forgery.extremes(store, table + 8 * section + 2, 6).forEach(this::judge);
      }
    }
    assertThat(broken).containsNull().contains(Rule.IN_MEMBERS, Rule.UNITS, Rule.SECTION_COUNT);
  }

  @Test
  void everyBitOfARosterAndOfSharedPartsIsJudgedRightly() throws IOException {
    byte[] lists = Kit.golden("shared-odd-lists");
    Forgery unstashed = Forgery.ofPart(Kit.golden("shared-sets"), 0);
    byte[] parts =
        new StoreForgery().part(unstashed, "a", "", "", "", "c").part(slide, "b").bytes();
    for (byte[] sound : List.of(lists, parts)) {
      for (int bit = 0; bit < Byte.SIZE * Spec.body(sound); bit++) {
        judge(Forgery.flipped(sound, bit), new Query.Int(1 + bit % 21));
      }
    }
    assertThat(broken)
        .containsNull()
        .contains(Rule.ROSTER_LENGTH, Rule.NAME_END, Rule.NAMES_FILLED, Rule.SUM_ENDS)
        .contains(Rule.SEAT_COUNT, Rule.MEMBERS_SEAT, Rule.SEATS_AGREE, Rule.CODE_SECTIONS)
        .contains(Rule.CODES_LENGTH, Rule.WIDTH, Rule.GROUP_IN_CODES, Rule.STARTS_ENDS);
  }

  @Test
  void everyBitOfAMemberWithAUniverseIsJudgedRightly() throws IOException {
    byte[] sound = new StoreForgery().add("a", Forgery.of(Kit.golden("universe-updated"))).bytes();
    for (int bit = 0; bit < Byte.SIZE * Spec.body(sound); bit++) {
      judge(Forgery.flipped(sound, bit));
    }
    assertThat(broken)
        .containsNull()
        .contains(Rule.UNIVERSE_COUNT, Rule.VETO_SECTIONS, Rule.HAS_UNIVERSE, Rule.ONLY_MARK);
  }

  /** A member lies elsewhere than in a file of its own, and has other bytes after its sections. */
  @Test
  void everySmallGoldenFilterAnswersAlikeAsAMember() throws IOException {
    for (Path path : Kit.list(Kit.GOLDEN, ".mayhap")) {
      byte[] file = Files.readAllBytes(path);
      if (Spec.chunks(file) <= 2 && !new PlainContainer(file).isStore()) {
        Forgery member = Forgery.of(file);
        StoreComparison twice =
            new StoreComparison(new StoreForgery().add("a", member).add("bb", member).bytes());
        assertThat(twice.broken).as("%s", path).isNull();
        Comparison last = twice.members().getLast();
        for (Query query : Kit.queries(path.getFileName().toString().replace(".mayhap", ""))) {
          last.ask(query);
          twice.ask(query);
        }
      }
    }
  }

  @Test
  void anEmptyStoreAnswersNoToQueriesOfEveryForm() throws IOException {
    StoreComparison empty = new StoreComparison(Kit.golden("store-empty"));
    assertThat(empty.broken).isNull();
    for (String name : List.of("text-ascii", "text-unicode", "u64-written", "hosts-bad-forms")) {
      Kit.queries(name).forEach(empty::ask);
    }
  }

  private void judge(byte[] file) {
    judge(file, new Query.Int(21));
  }

  private void judge(byte[] file, Query query) {
    StoreComparison comparison = new StoreComparison(file);
    comparison.members().forEach(member -> member.test(0, 1, 21));
    comparison.ask(query);
    broken.add(comparison.broken);
  }
}
