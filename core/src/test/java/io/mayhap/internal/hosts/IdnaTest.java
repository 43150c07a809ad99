package io.mayhap.internal.hosts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.ibm.icu.text.IDNA;
import com.ibm.icu.text.UnicodeSet;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The tests run on threads of their own, whose short stacks make a million refusals cheap. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class IdnaTest {
  private static final IDNA ICU =
      IDNA.getUTS46Instance(IDNA.NONTRANSITIONAL_TO_ASCII | IDNA.CHECK_CONTEXTJ);

  /** ICU always checks these. They are the caller's to check, or legal here. */
  private static final Set<IDNA.Error> NOT_CHECKED =
      EnumSet.of(
          IDNA.Error.EMPTY_LABEL,
          IDNA.Error.LABEL_TOO_LONG,
          IDNA.Error.DOMAIN_NAME_TOO_LONG,
          IDNA.Error.LEADING_HYPHEN,
          IDNA.Error.TRAILING_HYPHEN,
          IDNA.Error.HYPHEN_3_4);

  private int converted;
  private int refused;

  @Test
  void theTableIsWhatIcuGivesForUnicode16() {
    assertThat(IdnaData.TABLE).isEqualTo(IdnaTable.render());
  }

  @Test
  @Tag("slow")
  void noQueryIsLegalThatTheJdkReadsAsAnotherHost() {
    int compared = 0;
    for (String character : new UnicodeSet("[[:age=3.2:]-[:Co:]-[:Cs:]-[:ASCII:]]")) {
      for (String name : List.of("a" + character + "b", "\u05d0" + character + "\u05d0")) {
        String ours;
        String theirs;
        try {
          Idna.refuseTwoReadings(name);
          ours = Idna.toAscii(name);
          theirs = java.net.IDN.toASCII(name);
        } catch (IllegalArgumentException refused) {
          continue;
        }
        assertThat(ours).as(name).isEqualToIgnoringCase(theirs);
        compared++;
      }
    }
    assertThat(compared).isGreaterThan(90_000);
  }

  @ParameterizedTest
  @CsvSource({
    "Bücher.example, xn--bcher-kva.example",
    "faß.de, xn--fa-hia.de",
    "FAẞ.de, xn--fa-hia.de",
    "βόλος.com, xn--nxasmm1c.com",
    "ΒΌΛΟΣ.com, xn--nxasmq6b.com",
    "ｅｘａｍｐｌｅ．ＣＯＭ。, example.com.",
    "_dmarc.日本語｡ＪＰ, _dmarc.xn--wgv71a119e.jp",
    "ex\u00adample.com, example.com",
    "XN--BCHER-KVA.рф, xn--bcher-kva.xn--p1ai",
    "ශ්\u200dරී.com, xn--10cl1a0b660p.com",
    "نامه\u200cای.com, xn--mgba3gch31f060k.com"
  })
  void namesComeOutAsBrowsersHaveThem(String name, String ascii) {
    assertThat(Idna.toAscii(name)).isEqualTo(ascii);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Việt-Nam.vn",
        "İstanbul.tr",
        "Україна.укр",
        "Հայաստան.հայ",
        "ᲡᲐᲥᲐᲠᲗᲕᲔᲚᲝ.გე",
        "ישראל.קום",
        "3g.موقع.مصر",
        "ދިވެހި.mv",
        "हिन्दी.भारत",
        "বাংলা.ভারত",
        "தமிழ்.இந்தியா",
        "น้ำ.ไทย",
        "မြန်မာ.mm",
        "ខ្មែរ.kh",
        "བོད.cn",
        "ኢትዮጵያ.et",
        "ⵜⴰⵎⴰⵣⵉⵖⵜ.ma",
        "ᏣᎳᎩ.ꮳꮃꭹ",
        "ᐃᓄᒃᑎᑐᑦ.ca",
        "𞤀𞤣𞤤𞤢𞤥.gn",
        "한국.kr",
        "ﾄﾞﾒｲﾝ.みんな",
        "𠮷野家.中國",
        "i❤️.ws"
      })
  void namesInLivingScriptsAreConverted(String name) {
    assertThat(Idna.toAscii(name)).contains("xn--").isEqualTo(byIcu(name).orElseThrow());
  }

  @Test
  @Tag("slow")
  void everyCodePointIsTreatedAsIcuTreatsIt() {
    UnicodeSet assigned = new UnicodeSet("[^[:Cn:][:Co:]]").freeze();
    for (int c = 0; c <= Character.MAX_CODE_POINT; c++) {
      String character = Character.toString(c);
      compare("e" + character);
      if (assigned.contains(c) && !Character.isIdeographic(c)) {
        compare(character + "\u0323\u0307");
        compare("\u0628" + character + "\u200c" + character + "\u0628");
      }
    }
    assertThat(converted).isGreaterThan(200_000);
  }

  @Test
  void sequencesAreTreatedAsIcuTreatsThem() {
    List<UnicodeSet> pools =
        Stream.of(
                "[a-zA-Z0-9_.\\-。ßςẞİ\u00ad]",
                "[\u0300-\u0345]",
                "[[:^ccc=0:][:NFC_QC=M:]]",
                "[:Changes_When_NFKC_Casefolded:]",
                "[[:dt=canonical:]-[:Hangul:]-[:Han:]]",
                "[\u1100-\u1112\u1161-\u1175\u11a8-\u11c2\u3131-\u3163가]",
                "[\u200c\u200d\u094d\u0915\u0627\u0628\u064e\ua872]",
                "[[:^Cn:]-[:age=15.0:]-[:Han:]-[:Egyp:]-[:So:]]",
                "[[:L:][:N:][:S:]]")
            .map(UnicodeSet::new)
            .toList();
    Random random = new Random(46);
    for (int i = 0; i < 50_000; i++) {
      int[] chosen = random.ints(2, 0, pools.size()).toArray();
      StringBuilder name = new StringBuilder();
      for (int length = 1 + random.nextInt(i % 10 == 0 ? 40 : 6); length > 0; length--) {
        UnicodeSet pool = pools.get(chosen[random.nextInt(2)]);
        name.appendCodePoint(pool.charAt(random.nextInt(pool.size())));
      }
      compare(name.toString());
    }
    assertThat(List.of(converted, refused)).allMatch(count -> count > 10_000);
  }

  @Test
  void encodedLabelsAreCheckedAsIcuChecksThem() {
    List<String> labels = List.of("bcher-kva", "wgv71a119e", "10cl1a0b660p", "ls8h", "99999a", "-");
    String characters = "abcdkz0189-_Aü";
    Random random = new Random(3492);
    for (int i = 0; i < 20_000; i++) {
      StringBuilder label = new StringBuilder(labels.get(i % labels.size()));
      for (int edits = random.nextInt(4); edits > 0; edits--) {
        int at = random.nextInt(label.length() + 1);
        int from = random.nextInt(characters.length());
        label.replace(at, at + random.nextInt(2), characters.substring(from, from + 1));
      }
      compare("xn--" + label + ".ü");
    }
    assertThat(List.of(converted, refused)).allMatch(count -> count > 4000);
  }

  @ParameterizedTest
  @CsvSource({
    "secret\ufffd, 'U+FFFD, which no domain name may have'",
    "secret\u2488com, U+2488",
    "secret\u0897, too new",
    "secret.\u0301a, starts with a combining mark",
    "sec\u200dret, U+200D",
    "sec\u200cret, U+200C",
    "xn--secret-.ü, encodes no valid label",
    "xn--secretü, encodes no valid label",
    "secret.xn--xn--a--gua.ü, encodes no valid label"
  })
  void aRefusalNamesTheCauseAndNotTheName(String name, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Idna.toAscii(name))
        .withMessageContaining(cause)
        .withMessageNotContaining("sec");
  }

  @Test
  void longInputIsRefusedBeforeItIsNormalisedOrEncoded() {
    assertThat(Idna.toAscii("a" + "\u00ad".repeat(Idna.MAX_CHARS - 1))).isEqualTo("a");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Idna.toAscii("a" + "\u0301\u0323".repeat(1_000_000)))
        .withMessageContaining("more than 2048 characters");
    assertThat(Idna.toAscii("ａ".repeat(63))).isEqualTo("a".repeat(63));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Idna.toAscii("ü".repeat(64)))
        .withMessageContaining("label of more than 63");
  }

  private void compare(String name) {
    Optional<String> expected = byIcu(name);
    try {
      String ascii = Idna.toAscii(name);
      converted++;
      if (!expected.equals(Optional.of(ascii))) {
        throw new AssertionError(hex(name) + " gave " + ascii + ", and ICU " + expected);
      }
    } catch (IllegalArgumentException e) {
      refused++;
      if (expected.isPresent() && !mayBeRefused(name, expected.get())) {
        throw new AssertionError(hex(name) + " is " + expected.get(), e);
      }
    }
  }

  private static boolean mayBeRefused(String name, String ascii) {
    StringBuilder unicode = ICU.nameToUnicode(ascii, new StringBuilder(), new IDNA.Info());
    return (name + unicode).codePoints().anyMatch(IdnaTable::isTooNew)
        || Arrays.stream(ascii.split("\\.", 0)).anyMatch(label -> label.length() > 63);
  }

  private static Optional<String> byIcu(String name) {
    IDNA.Info info = new IDNA.Info();
    StringBuilder ascii = ICU.nameToASCII(name, new StringBuilder(), info);
    return NOT_CHECKED.containsAll(info.getErrors())
        ? Optional.of(ascii.toString())
        : Optional.empty();
  }

  private static String hex(String name) {
    return name.codePoints().mapToObj("%X"::formatted).toList().toString();
  }
}
