package io.mayhap.internal.keys;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UScript;
import com.ibm.icu.text.Normalizer2;
import io.mayhap.options.KeyType;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Text with characters that Java 21 does not know must get the keys of Unicode 16.0 there too. */
class RecentCharactersTest {
  private static final Normalizer2 NFC = Normalizer2.getNFCInstance();
  private static final Normalizer2 NFD = Normalizer2.getNFDInstance();
  private static final SingleKeyCodec EXACT = codec(false);
  private static final SingleKeyCodec FOLDING = codec(true);

  /** A recent letter that never changes. */
  private static final int INERT_LETTER = 0x105c0;

  /** A recent mark that goes before most others. */
  private static final int VIRAMA = 0x113ce;

  private static final int[] RECENT = characters(c -> UnicodeTable.isRecent(c) && canChange(c));
  private static final int[] OLDER = characters(c -> !UnicodeTable.isRecent(c) && canChange(c));

  private static SingleKeyCodec codec(boolean ignoreCase) {
    return (SingleKeyCodec)
        KeyCodec.of(new KeyRules(KeyType.TEXT, ignoreCase, null, 0), Shapes.NONE);
  }

  private static int[] characters(IntPredicate wanted) {
    return IntStream.rangeClosed('!', Character.MAX_CODE_POINT).filter(wanted).toArray();
  }

  private static boolean canChange(int c) {
    return !NFC.isInert(c) || !NFD.isInert(c) || UCharacter.foldCase(c, true) != c;
  }

  private static void assertKeysOfIcu(int... characters) {
    String text = new String(characters, 0, characters.length);
    if (EXACT.ofString(text) != keyOfIcu(text, false)
        || FOLDING.ofString(text) != keyOfIcu(text, true)) {
      fail("another key for %s", Arrays.stream(characters).mapToObj(Integer::toHexString).toList());
    }
  }

  private static long keyOfIcu(String text, boolean fold) {
    return KeyCodec.XXH3.hashBytesToLong(UnicodeTable.normalise(text, fold).getBytes(UTF_8));
  }

  @Test
  void aTodhriLetterComposesWithItsDot() {
    assertThat(EXACT.ofString(Character.toString(0x105d2) + "\u0307"))
        .isEqualTo(KeyCodec.XXH3.hashBytesToLong(Character.toString(0x105c9).getBytes(UTF_8)));
  }

  @Test
  void everyCodePointOfEveryPlaneIsRightAloneAndBetweenMarks() {
    for (int c : characters(c -> UCharacter.getType(c) != UCharacter.SURROGATE && c != 0xfeff)) {
      assertKeysOfIcu(c);
      if (UCharacter.isDefined(c) && UCharacter.getType(c) != UCharacter.PRIVATE_USE) {
        assertKeysOfIcu('e', 0x301, c, 0x323);
      }
    }
  }

  @Test
  void everyThreeOfTheRecentCharactersThatNormaliseAreRight() {
    IntStream recent = Arrays.stream(RECENT).filter(c -> !NFC.isInert(c) || !NFD.isInert(c));
    int[] alphabet = IntStream.concat(recent, IntStream.of('E', 0x307, 0x323, 0x345)).toArray();
    assertThat(alphabet).contains(0x897, 0x113c5, 0x16126, 0x16d6a);
    for (int first : alphabet) {
      for (int second : alphabet) {
        assertKeysOfIcu(first, second);
        for (int third : alphabet) {
          assertKeysOfIcu(first, second, third);
        }
      }
    }
  }

  @Test
  void everyOlderCharacterIsRightBesideARecentOne() {
    for (int c : OLDER) {
      assertKeysOfIcu(INERT_LETTER, c);
      assertKeysOfIcu(c, VIRAMA, 0x307);
      assertKeysOfIcu(0x105d2, c, 0x307);
      assertKeysOfIcu(c, 0x1e5ef, 0x323, 0x897, 0x301);
    }
  }

  @Test
  void longerMixturesAreRight() {
    int[][] pools = {
      RECENT,
      Arrays.stream(RECENT).filter(c -> NFD.getCombiningClass(c) != 0).toArray(),
      Arrays.stream(OLDER).filter(c -> UScript.getScript(c) != UScript.HANGUL).toArray(),
      Arrays.stream(OLDER).filter(c -> NFD.getCombiningClass(c) != 0).toArray(),
      {'a', 'O', 0x3b1, 0x301, 0x302, 0x307, 0x313, 0x31b, 0x323, 0x345},
      {0x1100, 0x1161, 0x11a8, 0xac00, 0xcc6, 0xcc2, 0xcd5, 0xdd9, 0xdcf, 0xdca, 0xf73},
      {0x113c2, 0x1138b, 0x113c5, 0x1611e, 0x1611f, 0x16129, 0x16d63, 0x16d67, 0x16d68},
      // Unassigned in 16.0. The second is a mark from 17.0 on.
      {0x378, 0x1acf}
    };
    SplittableRandom random = new SplittableRandom(21);
    for (int i = 0; i < 100_000; i++) {
      int[][] chosen = {pools[random.nextInt(pools.length)], pools[random.nextInt(pools.length)]};
      int[] text = new int[random.nextInt(2, 10)];
      for (int at = 0; at < text.length; at++) {
        int[] pool = chosen[random.nextInt(2)];
        text[at] = pool[random.nextInt(pool.length)];
      }
      assertKeysOfIcu(text);
      text[0] = INERT_LETTER;
      assertKeysOfIcu(text);
    }
  }
}
