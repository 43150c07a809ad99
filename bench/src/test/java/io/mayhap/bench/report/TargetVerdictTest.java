package io.mayhap.bench.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.bench.report.Section.Target;
import org.junit.jupiter.api.Test;

class TargetVerdictTest {
  private final Section section = new Section("group");

  @Test
  void aTargetSaysWhetherItIsMetAndWhetherTheErrorCouldChangeThat() {
    section.atMost("`line`", 1, "× peer", new Figure(2.2, 0.3).over(new Figure(2, 0)));
    section.atMost("`gbf`", 1, "× peer", Figure.of(0.9));
    assertThat(section.targets)
        .map(Target::line)
        .containsExactly(
            "MISSED  line: 1.10 ± 0.15, for a target of at most 1 × peer (within the error)",
            "met     gbf: 0.900, for a target of at most 1 × peer");
  }

  @Test
  void onlyUnderExcludesTheLimitItself() {
    for (int measured = 1; measured <= 3; measured++) {
      section.atMost("", 2, "", Figure.of(measured));
      section.under("", 2, "", Figure.of(measured));
      section.atLeast("", 2, "", Figure.of(measured));
    }
    assertThat(section.targets)
        .map(Target::isMet)
        .containsExactly(true, true, false, true, false, true, false, false, true);
  }
}
