package io.mayhap.serve.filters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.FilterFile;
import io.mayhap.FilterOptions;
import io.mayhap.options.KeyType;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class InquiryTest {
  /** Each of these fills a slice. */
  private static final byte[][] KEYS = new byte[4][Inquiry.SLICE_WORK];

  private static final FilterOptions EXACT = FilterOptions.of(KeyType.BYTES).withBits(32);

  @AutoClose private final FilterFile none = FilterFile.build(EXACT, keys -> {});
  @AutoClose private final FilterFile all = FilterFile.build(EXACT, keys -> keys.add(KEYS[0]));

  /** Its version goes by the number of slices so far. Only odd versions hold the keys. */
  private final class Changing extends Askable {
    private final IntUnaryOperator versionAfter;
    private int slices;

    Changing(IntUnaryOperator versionAfter) {
      this.versionAfter = versionAfter;
    }

    @Override
    <T> T read(Function<ClientKeys, T> question) {
      int version = versionAfter.applyAsInt(slices++);
      return question.apply(
          new ClientKeys("v" + version, all.info(), version % 2 == 1 ? all : none));
    }

    @Override
    public Extent extent() {
      return Extent.of(all.info());
    }
  }

  private static boolean[] answersOf(Askable filter) {
    var inquiry = new Inquiry(filter, KEYS, true);
    while (!inquiry.advance()) {}
    return inquiry.finish();
  }

  @Test
  void aReloadBetweenAnySlicesStartsTheRequestAgain() {
    for (int slice = 1; slice < KEYS.length; slice++) {
      int reloadAt = slice;
      var filter = new Changing(slices -> slices < reloadAt ? 0 : 1);
      assertThat(answersOf(filter)).containsExactly(true, true, true, true);
      assertThat(filter.slices).isEqualTo(reloadAt + KEYS.length);
      assertThat(filter.queries).isEqualTo(KEYS.length);
    }
  }

  @Test
  void aRequestThatOutlastsEveryFileEndsInAnError() {
    assertThatThrownBy(() -> answersOf(new Changing(slices -> slices / 2)))
        .hasMessageContaining("replaced 10 times");
  }

  @Test
  void aRequestThatNoOneWaitsForCostsNoMore() {
    var filter = new Changing(slices -> 1);
    var inquiry = new Inquiry(filter, KEYS, true);
    assertThat(inquiry.advance()).isFalse();
    inquiry.abandon();
    assertThat(inquiry.advance()).isTrue();
    assertThat(filter.slices).isOne();
  }
}
