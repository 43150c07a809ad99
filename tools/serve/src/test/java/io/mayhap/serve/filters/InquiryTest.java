package io.mayhap.serve.filters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

class InquiryTest {
  /** Each of these fills a slice. */
  private static final byte[][] KEYS = new byte[4][Inquiry.SLICE_WORK];

  /**
   * Its version goes by the number of slices so far. Odd versions hold every key, even ones none.
   */
  private static final class Changing implements Askable {
    private final IntUnaryOperator versionAfter;
    private int slices;
    private int counted;

    Changing(IntUnaryOperator versionAfter) {
      this.versionAfter = versionAfter;
    }

    @Override
    public boolean mayContain(byte[] key) {
      return versionAfter.applyAsInt(slices) % 2 == 1;
    }

    @Override
    public boolean[] mayContain(byte[][] keys, int from, int to) {
      slices++;
      boolean[] answers = new boolean[to - from];
      Arrays.fill(answers, mayContain(keys[from]));
      return answers;
    }

    @Override
    public void count(boolean[] answers) {
      counted += answers.length;
    }

    @Override
    public String version() {
      return Integer.toString(versionAfter.applyAsInt(slices));
    }

    @Override
    public Extent extent() {
      return new Extent(0, 0, 1);
    }
  }

  private static boolean[] answersOf(Askable filter) {
    var inquiry = new Inquiry(filter, KEYS);
    boolean[] answers = null;
    while (answers == null) {
      answers = inquiry.advance();
    }
    return answers;
  }

  @Test
  void aReloadDuringAnySliceStartsTheRequestAgain() {
    for (int slice = 1; slice <= KEYS.length; slice++) {
      int reloadAt = slice;
      var filter = new Changing(slices -> slices < reloadAt ? 0 : 1);
      assertThat(answersOf(filter)).containsExactly(true, true, true, true);
      assertThat(filter.slices).isEqualTo(reloadAt + KEYS.length);
      assertThat(filter.counted).isEqualTo(KEYS.length);
    }
  }

  @Test
  void aRequestThatOutlastsEveryFileEndsInAnError() {
    assertThatThrownBy(() -> answersOf(new Changing(slices -> slices / 2)))
        .hasMessageContaining("replaced 10 times");
  }
}
