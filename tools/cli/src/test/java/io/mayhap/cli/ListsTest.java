package io.mayhap.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.FilterFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ListsTest extends CommandTest {
  private static final String CLEAN = "apple\nMüller\n東京\n😀\n";
  private static final int MIB = 1 << 20;

  private static List<byte[]> savedForms() {
    String marked = "\uFEFF" + CLEAN.replace("\n", "\r\n");
    return List.of(
        CLEAN.replace("\n", "\r\n").getBytes(UTF_8),
        "apple\r\nMüller\n東京\r\n😀\n".getBytes(UTF_8),
        CLEAN.strip().getBytes(UTF_8),
        ("\n\r\n" + CLEAN.replace("\n", "\n\n")).getBytes(UTF_8),
        marked.getBytes(UTF_8),
        marked.getBytes(UTF_16LE),
        marked.getBytes(UTF_16BE),
        marked.getBytes(Charset.forName("UTF-32LE")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "bytes"})
  void everySavedFormGivesTheSameFileAndAnswers(String type) throws IOException {
    byte[] expected = built(CLEAN, "--key-type", type);
    for (byte[] saved : savedForms()) {
      assertThat(built(saved, "--key-type", type)).isEqualTo(expected);
      pipe(saved, "query", filter()).prints(CLEAN);
    }
  }

  @Test
  void inputThatArrivesInScrapsGivesTheSameAnswers() {
    build(CLEAN).succeeds();
    var random = new Random(1);
    for (byte[] saved : savedForms()) {
      var scraps =
          new ByteArrayInputStream(saved) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
              return super.read(into, offset, Math.min(length, 1 + random.nextInt(2)));
            }
          };
      stream(scraps, "query", filter()).prints(CLEAN);
    }
  }

  @Test
  void spacesOldMacEndingsAndJoinedFilesDoNotChangeText() throws IOException {
    byte[] expected = built(CLEAN);
    assertThat(built(" apple\t\n  \nMüller \n東京\n😀\n")).isEqualTo(expected);
    assertThat(built(CLEAN.replace('\n', '\r'))).isEqualTo(expected);
    assertThat(built("\uFEFFapple\nMüller\n\uFEFF東京\n😀\n")).isEqualTo(expected);
  }

  @Test
  void bytesKeepTheirSpacesAndInnerCarriageReturns() {
    build(" a\rb \nc\n", "--key-type", "bytes").succeeds();
    run("query", filter(), " a\rb ", "a\rb", " a").prints(" a\rb \n");
    build("a\rb\r", "--key-type", "bytes").failsWith("CR alone");
  }

  @Test
  void composedAndDecomposedTextAreOneKey() {
    build("Mu\u0308ller\n").succeeds();
    run("query", filter(), "Müller", "Mu\u0308ller", "Muller", "-c").prints("2\n");
    query("Müller\nMu\u0308ller\nMuller\n", "-c").prints("2\n");
  }

  @Test
  void caseIsFoldedAlikeUnderATurkishLocale() throws IOException {
    String list = "Straße\nSTRAẞE\nSTRASSE\nİstanbul\nIT\n";
    byte[] expected = built(list, "--ignore-case");
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr"));
    try {
      assertThat(build(list, "--ignore-case", "--family", "slide").err())
          .contains("3 keys, 2 duplicates");
      assertThat(filter()).hasBinaryContent(expected);
      query("strasse\nİSTANBUL\nit\n", "-c").prints("3\n");
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void aLineThatIsNotUtf8NamesItsNumberAndTheOptionsThatReadIt() throws IOException {
    String list = lines("word%d", 100_000) + "Müller\nrené\n";
    byte[] latin = list.getBytes(ISO_8859_1);
    build(latin).failsWith("line 100001", "--encoding", "--key-type bytes");
    assertThat(filesLeft()).isEmpty();

    assertThat(built(latin, "--encoding", "latin1")).isEqualTo(built(list));
    pipe(latin, "query", filter(), "-c").failsWith("line 100001", "--encoding");
    pipe(latin, "query", filter(), "-c", "--encoding", "latin1").prints("100002\n");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aListThatMixesUtf8WithAnOlderEncodingGivesEveryKeyByTheAdvice(boolean olderFirst)
      throws IOException {
    // The UTF-8 of the last two has bytes that windows-1252 lacks.
    byte[] utf8 = "Müller\nvoilà\nÍñigo\n東京\n".getBytes(UTF_8);
    byte[] older = "rené\n".getBytes(ISO_8859_1);
    byte[] mixed = olderFirst ? joined(older, utf8) : joined(utf8, older);
    build(mixed).failsWith("--encoding windows-1252");
    build(mixed, "--encoding", "windows-1252").succeeds();
    holds("Müller", "voilà", "Íñigo", "東京", "rené");

    build("Müller\nvoilà\nÍñigo\n東京\nrené\n").succeeds();
    pipe(mixed, "query", filter(), "-c", "--encoding", "windows-1252").prints("5\n");
  }

  @Test
  void aWordOfAnOlderEncodingThatIsAlsoValidUtf8IsStillFound() throws IOException {
    build("Её\nмир\n".getBytes(Charset.forName("windows-1251")), "--encoding", "windows-1251")
        .succeeds();
    holds("Её", "мир");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"x\n", "pear\n", "plums\n", "pear\r\nplum\r\n", "pear", "Müller\n", "café\n"})
  void asciiThatWasAppendedToUtf16IsRefused(String appended) {
    for (Charset charset : List.of(UTF_16LE, UTF_16BE)) {
      build(joined("\uFEFFapple\r\n".getBytes(charset), appended.getBytes(UTF_8)))
          .failsWith("line 2", "UTF-16", "an input of its own");
    }
  }

  @Test
  void asciiInTheMiddleOfUtf16IsRefusedButChineseAndPunjabiAreRead() throws IOException {
    byte[] start = joined("\uFEFF上海\n".getBytes(UTF_16LE), "plums\n".getBytes(UTF_8));
    build(joined(start, "fig\n".getBytes(UTF_16LE))).failsWith("line 2", "appended");
    for (Charset charset : List.of(UTF_16LE, UTF_16BE)) {
      build("\uFEFF晚上\nਪੰਜਾਬੀ\nさくら\n上海".getBytes(charset)).succeeds();
      holdsExactly("晚上", "ਪੰਜਾਬੀ", "さくら", "上海");
    }
  }

  @Test
  void unicodesLineSeparatorsPartKeysToo() throws IOException {
    build("a\u2028b\u0085c\n").succeeds();
    holds("a", "b", "c", "a\u2028b\u0085c");
  }

  @Test
  void aLastCtrlZIsNoPartOfAList() throws IOException {
    assertThat(built("a\r\nb\032")).isEqualTo(built("a\nb\n"));
    assertThat(built("1\r\n\032", "--key-type", "u64")).isEqualTo(built("1", "--key-type", "u64"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Ada\u00A0King", "Ada King\u00A0", "\u200BAda King", "Ada King\u3000", "Ada King\u202C",
        "Ada King\u00AD", "A\u00ADda King", "Ada King\032", "\033[1mAda\033[m King",
            "\u00A0 Ada King"
      })
  void aKeyWithInvisibleCharactersIsFoundAsItLooksAndAsItIs(String key) throws IOException {
    String list = lines("word%d", 20_000) + key + "\nlast\n";
    assertThat(build(list).err()).contains("1 second spelling added");
    holds(key, "Ada King");
    build("id,name\n1," + key + "\n", "--column", "name", "--key-type", "text").succeeds();
    holdsExactly(key, "Ada King");

    build("Ada King\n").succeeds();
    query(list).prints(key + "\n");
    build(list, "--key-type", "text").succeeds();
    query(key + "\nAda King\n").prints(key + "\n");
  }

  @Test
  void aDigestOrIntegerWithInvisibleCharactersIsWhatItLooksLike() throws IOException {
    build("id\n\u00A042\n", "--column", "id", "--key-type", "u64").succeeds();
    holdsExactly("42");
    build("d41d8cd98f00b204e9800998ecf8427e\u200B\n").succeeds();
    holdsExactly("D41D8CD98F00B204E9800998ECF8427E");
  }

  static byte[] joined(byte[] first, byte[] second) {
    return ByteBuffer.allocate(first.length + second.length).put(first).put(second).array();
  }

  @Test
  void textThatIsNotInItsEncodingNamesTheLine() {
    byte[] whole = "\uFEFFa\nb\nc".getBytes(UTF_16LE);
    build(Arrays.copyOf(whole, whole.length - 1)).failsWith("line 3", "UTF-16LE");
  }

  @Test
  void aLineOfUpToEightMebibytesIsAWholeKey() throws IOException {
    for (int length : new int[] {MIB, 8 * MIB}) {
      String key = "k".repeat(length);
      build("a\r\n" + key + "\r\nb\r\n").succeeds();
      query(key + "\n" + key.substring(1) + "\nb", "-c").prints("2\n");
      try (FilterFile opened = FilterFile.open(filter())) {
        assertThat(opened.mayContain(key)).isTrue();
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\n", "\r\n", "kkkk\n"})
  void aLongerLineIsAnErrorWithItsNumber(String ending) {
    String list = "a\nb\n" + "k".repeat(8 * MIB + 1) + ending;
    build(list).failsWith("line 3", "8 MiB");
    build("c\n").succeeds();
    query(list).failsWith("line 3", "8 MiB");
  }

  @Test
  void answersKeepTheOrderOfALongInput() {
    String present = lines("key%d", 200_000);
    build(present, "--threads", 4).succeeds();
    query(present.replace("\n", "\nabsent\n")).prints(present);
    query("absent\n" + present, "-v").prints("absent\n");
  }

  @Test
  void filesFoldersAndStandardInputAreOneList() throws IOException {
    byte[] expected = built("a\nb\nc\nd\n");
    write("lists/deep/b.txt", "b");
    write("lists/c.txt", "c");
    write("lists/.DS_Store", "\0\0\0\1Bud1");
    write("lists/.git/HEAD", "ref");
    assertThat(built("d", write("a.txt", "a"), folder.resolve("lists"), "-")).isEqualTo(expected);
  }

  @Test
  void theOutputMayLieInTheInputFolder() throws IOException {
    write("a.txt", "a\n");
    assertThat(built("", folder)).isEqualTo(built("", folder));
  }

  @Test
  void everyPolishWordIsFoundAndOthersPassAtTheStatedRate() throws IOException {
    Path words = outside("/usr/share/dict/polish");
    run("build", words, "-o", filter()).succeeds();
    byte[] list = Files.readAllBytes(words);
    pipe(list, "query", filter(), "-c").prints(new String(list, UTF_8).lines().count() + "\n");

    // The standard deviation is 62.
    String passed = query(lines("nieobecne%d", 1_000_000), "-c").out().strip();
    assertThat(Integer.parseInt(passed)).isBetween(3906 - 310, 3906 + 310);
  }
}
