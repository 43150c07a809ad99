package io.mayhap.internal.keys;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.mayhap.options.KeyType;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextKeysTest {
  private static final SingleKeyCodec EXACT = codec(false);
  private static final SingleKeyCodec FOLDING = codec(true);

  private static SingleKeyCodec codec(boolean ignoreCase) {
    return (SingleKeyCodec)
        KeyCodec.of(new KeyRules(KeyType.TEXT, ignoreCase, null, 0), Shapes.NONE);
  }

  private static long expected(String text, boolean fold) {
    String stripped = text.replaceAll("\\A[ \\t-\\r]+|[ \\t-\\r]+\\z", "");
    return KeyCodec.XXH3.hashBytesToLong(UnicodeTable.normalise(stripped, fold).getBytes(UTF_8));
  }

  @Test
  void theTableIsWhatIcuGivesForUnicode16() {
    assertThat(Unicode16Data.TABLE).isEqualTo(UnicodeTable.render());
  }

  @Test
  void everyCharacterGetsTheKeyThatIcuGivesIt() {
    for (int c = 0x80; c < 0x30000; c++) {
      if (c < Character.MIN_SURROGATE || c > Character.MAX_SURROGATE) {
        String text = "e" + Character.toString(c);
        assertThat(EXACT.ofString(text)).as("U+%X", c).isEqualTo(expected(text, false));
        assertThat(FOLDING.ofString(text)).as("U+%X folded", c).isEqualTo(expected(text, true));
      }
    }
  }

  @Provide
  Arbitrary<String> texts() {
    Arbitrary<Integer> tricky =
        Arbitraries.oneOf(
            Arbitraries.integers().between(1, 0x17f),
            Arbitraries.integers().between(0x300, 0x3ff),
            Arbitraries.integers().between(0x591, 0x5c7),
            Arbitraries.integers().between(0xf71, 0xf84),
            Arbitraries.integers().between(0x1100, 0x11ff),
            Arbitraries.integers().between(0x1ab0, 0x1aff),
            Arbitraries.integers().between(0x1f80, 0x1fff),
            Arbitraries.integers().between(0x1d15e, 0x1d172));
    return Arbitraries.oneOf(
        tricky.map(c -> Character.toString(c)).list().ofMaxSize(8).map(l -> String.join("", l)),
        Arbitraries.strings().withCharRange('\u0001', '\u007f').ofMaxLength(40),
        Arbitraries.strings().withCharRange('\u0001', '\u007f').ofMaxLength(300));
  }

  @Property(tries = 5000, seed = "16")
  void everyFormOfAKeyGetsTheKeyThatIcuGivesIt(@ForAll("texts") String text, @ForAll boolean fold) {
    SingleKeyCodec codec = fold ? FOLDING : EXACT;
    byte[] padded = ("x" + text + "y").getBytes(UTF_8);
    int length = padded.length - 2;
    assertThat(
            List.of(
                codec.ofString(text),
                codec.ofString(CharBuffer.wrap(text)),
                codec.ofBytes(padded, 1, length),
                codec.ofWritten(padded, 1, length),
                codec.bits(KeyForm.SEGMENT, MemorySegment.ofArray(padded), 1, length)))
        .containsOnly(expected(text, fold));
  }

  @Test
  void theHashIsXxh3() {
    // From xxHash's own sanity tests.
    assertThat(EXACT.ofString("")).isEqualTo(0x2d06800538d394c2L);
    assertThat(EXACT.ofString(" \t\r\n")).isEqualTo(0x2d06800538d394c2L);
  }

  @Test
  void sharpSFoldsAlikeUnderAnyLocale() {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.of("tr", "TR"));
    try {
      assertThat(List.of("Straße", "STRAẞE", "STRASSE"))
          .extracting(FOLDING::ofString)
          .containsOnly(EXACT.ofString("strasse"));
      assertThat(FOLDING.ofString("İstanbul")).isEqualTo(EXACT.ofString("i\u0307stanbul"));
      assertThat(FOLDING.ofString("ISTANBUL")).isEqualTo(EXACT.ofString("istanbul"));
    } finally {
      Locale.setDefault(before);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "80",
        "c0af",
        "c3",
        "e08080",
        "eda080",
        "f4908080",
        "f8888080",
        "61ff62",
        "610062"
      })
  void malformedBytesAndNulAreRefused(String hex) {
    for (String prefix : List.of("", "6162636465666768")) {
      byte[] bytes = HexFormat.of().parseHex(prefix + hex);
      assertThatIllegalArgumentException()
          .isThrownBy(() -> EXACT.ofBytes(bytes, 0, bytes.length))
          .withMessageMatching(".*(UTF-8|NUL).*");
    }
  }

  @Property(tries = 5000, seed = "8")
  void utf8IsWellFormedExactlyWhereTheJdkSaysSo(@ForAll("nearUtf8") byte[] bytes) {
    boolean decodes =
        !UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes), CharBuffer.allocate(8), true).isError();
    assertThat(Utf8.isWellFormed(bytes, 0, bytes.length, KeyCodec.ARRAYS)).isEqualTo(decodes);
  }

  @Provide
  Arbitrary<byte[]> nearUtf8() {
    return Arbitraries.of(
            0x41, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc1, 0xc2, 0xe0, 0xed, 0xf0, 0xf4)
        .map(Integer::byteValue)
        .array(byte[].class)
        .ofMaxSize(4);
  }

  @Test
  void aLoneSurrogateIsRefusedRatherThanTakenForAQuestionMark() {
    for (String text : List.of("a\ud800", "\udc00a", "\ud800\ud800", "\udc00\ud800")) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> EXACT.ofString(text))
          .withMessageContaining("lone surrogate");
    }
  }

  @Test
  void oneUnusualCharacterIsNoticedAnywhereInAsciiOfAnyLength() {
    for (int length = 0; length < 40; length++) {
      for (int at = 0; at <= length; at++) {
        String around = "k".repeat(at) + "%s" + "k".repeat(length - at);
        for (String refused : List.of("\0", "\ud800")) {
          assertThatIllegalArgumentException()
              .isThrownBy(() -> EXACT.ofString(around.replace("%s", refused)));
        }
        for (String taken : List.of("\u037e", " ", "?", "K")) {
          String text = around.replace("%s", taken);
          assertThat(FOLDING.ofString(text)).isEqualTo(expected(text, true));
        }
      }
    }
  }

  @Test
  void aFloodOfMarksIsRefusedBeforeItTakesQuadraticTime() {
    String longest = "a" + "\u0301\u0316".repeat(Unicode16.MAX_MARKS / 2);
    assertThat(EXACT.ofString(longest)).isEqualTo(expected(longest, false));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> EXACT.ofString(longest + "\u0301"))
        .withMessageContaining("combining marks");
  }
}
