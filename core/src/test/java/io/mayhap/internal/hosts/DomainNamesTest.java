package io.mayhap.internal.hosts;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Random;
import org.junit.jupiter.api.Test;

class DomainNamesTest {
  private static final String LABEL = "[\\w-]{1,63}";

  @Test
  void everyByteIsJudgedAlikeAtEveryPlaceInAWord() {
    for (int length = 1; length <= 18; length++) {
      for (int at = 0; at < length; at++) {
        for (char c = 0; c < 256; c++) {
          check("", "a".repeat(at) + c + "0".repeat(length - at - 1), "");
        }
      }
    }
  }

  @Test
  void labelsAreCountedAndMeasuredWhateverSurroundsTheName() {
    var random = new Random(1);
    int[] lengths = {0, 1, 1, 2, 3, 6, 7, 8, 9, 15, 61, 62, 63, 64};
    for (int round = 0; round < 3000; round++) {
      String[] labels = new String[1 + random.nextInt(6)];
      for (int i = 0; i < labels.length; i++) {
        labels[i] = "x".repeat(lengths[random.nextInt(lengths.length)]);
      }
      check(
          ".A/".repeat(random.nextInt(4)),
          String.join(".", labels),
          ".A/".repeat(random.nextInt(4)));
    }
  }

  private static void check(String before, String name, String after) {
    byte[] text = (before + name + after).getBytes(ISO_8859_1);
    int from = before.length();
    int to = from + name.length();
    int findings = DomainNames.scan(text, from, to);
    assertThat(DomainNames.parent(text, from, to)).isEqualTo(from + (name + ".").indexOf('.') + 1);
    if (name.length() <= 253 && name.matches(LABEL + "(\\." + LABEL + ")*")) {
      assertThat(DomainNames.depth(findings)).isEqualTo(name.split("\\.", -1).length);
      assertThat((findings & DomainNames.HAS_CAPITALS) != 0).isEqualTo(name.matches(".*[A-Z].*"));
    } else {
      assertThat((findings & DomainNames.HAS_OTHERS) == 0).isEqualTo(name.matches("[\\w.-]*"));
      assertThatIllegalArgumentException().isThrownBy(() -> DomainNames.depth(findings));
    }
  }
}
