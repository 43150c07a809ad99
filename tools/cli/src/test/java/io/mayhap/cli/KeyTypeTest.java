package io.mayhap.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.FilterFile;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The top of a list proposes its key type, the whole list bears it out, and text is no fall-back.
 */
class KeyTypeTest extends CommandTest {
  private static final String MD5 = "0cc175b9c0f1b6a831c399e269772661";
  private static final String SHA1 = "f3bbbd66a63d4bf1747940578ec3d0103530e21d";

  /** More than a top, and no host could be named so. */
  private static final String PASSWORDS = lines("pass!%d", 60_000);

  private KeyType keyType() throws IOException {
    return FilterFile.readInfo(filter()).keyType();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      value = {
        "one.example⏎two.example.⏎Three.Example⏎bücher.example -> two.example three.example xn--bcher-kva.example",
        "::ffff:192.0.2.7⏎2001:DB8:0:0::1 -> 192.0.2.7 2001:db8::1",
        "192.0.2.0/255.255.255.0 -> 192.0.2.200",
        "192.0.2.1\t10 -> 192.0.2.1",
        "a.example # note -> A.example",
        "*.a.example⏎*.192.0.2.1 -> cdn.a.example 192.0.2.1",
        "http://bad.xyz/⏎https://Worse.top⏎HTTP://a.b.click/* -> bad.xyz worse.top a.b.click http://bad.xyz/",
        "a.example/*⏎b.example/^ -> a.example b.example",
        "bad.xyz/* -> bad.xyz",
        "*.bad.xyz/* -> www.bad.xyz",
        "*://*.bad.xyz/* -> bad.xyz www.bad.xyz",
        "http://192.0.2.7/* -> 192.0.2.7",
        "[2001:db8::2] -> 2001:db8::2",
        "192.0.2.7:8080 -> 192.0.2.7",
        "пример.рф -> xn--e1afmkfd.xn--p1ai",
        "a.xn--p1ai⏎b.xyz⏎zip -> A.xn--p1ai B.xyz",
        ".a.example⏎@b.example -> cdn.a.example ann@b.example",
        "\u200Ba.example\u00A0 -> a.example",
        "hunter2⏎letmein⏎||b.example^⏎qwerty -> cdn.b.example"
      })
  void namesAndAddressesAreHosts(String list, String found) throws IOException {
    assertThat(build(list.replace('⏎', '\n')).succeeds().err()).contains("the key type is host");
    holds(found.split(" ", -1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ann.lee\nreport.pdf\nv1.2\n1.2.3\n01.02.2026\n1.3.6.1.4.1\n300.1.2.3\n",
        "ann@a.example\no'neil+x@mail.org\n",
        "https://a.example/x\nb.example/y?z=1\nhttp://192.0.2.7:8080/a\nhttp://[2001:db8::1]/a\n",
        "http://bad.xyz/x\nhttp://bad.xyz/?id=7\nbad.xyz/*.js\nhttp://bad.xyz/日本\n",
        "src/*\nconf.d/*\nlib/a.out/*\nMail.app/\n",
        "00:1a:2b:3c:4d:5e\n12:30:45\nstd::vector\n1234567890123456\n",
        "a\nb\nc\nd\ne\nf\ng\nh\ni\nj\nmail.ru\n"
      })
  void whatHoldsFewHostsOrDigestsIsText(String list) throws IOException {
    assertThat(build(list).succeeds().err()).contains("the key type is text");
    holdsExactly(list.split("\n", 0));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Org:192.0.2.0-192.0.2.255",
        "Some Org (EU):2001:db8::1",
        "192.0.2.*",
        "192.0.2/24",
        "bad[.]example",
        "bad(dot)example",
        "bad[.]xyz",
        "bad\\.example",
        "192[.]0[.]2[.]7",
        "2001[:]db8[:][:]1",
        "hxxp://bad.example/x",
        "http://bad[.]example/x",
        "hxxp://bad.xyz/x",
        "http://bad.xyz:8080/",
        "bad.example/**",
        "ann@bad[.]example",
        "“bad.example”",
        "seen at bad.example today",
        "192.0.2.1 scanner.example",
        "MD5 is " + MD5,
        MD5 + ".exe",
        "user/123e4567-e89b-12d3-a456-426614174000",
        "0c:c1:75:b9:c0:f1:b6:a8:31:c3:99:e2:69:77:26:61"
      })
  void aTenthOfLinesThatHoldOneAreNeverTextWhereverTheyStand(String line) throws IOException {
    String few = (line + "\n").repeat(7000);
    for (String list :
        List.of(line, "a!\nb!\nc!\nd!\ne!\nf!\ng!\nh!\ni!\n" + line, PASSWORDS + few)) {
      Result result = build(list);
      if (result.status() == 0) {
        assertThat(keyType()).isEqualTo(KeyType.HOST);
        assertThat(List.of("192.0.2.7", "bad.example", "2001:db8::1"))
            .anyMatch(host -> run("query", filter(), host).status() == 0);
      } else {
        result.failsWith("--");
        assertThat(filesLeft()).isEmpty();
      }
    }
    build(PASSWORDS + few, "--key-type", "text").succeeds();
    holds(line);
  }

  @Test
  void fortyRulesInARowOrOneInAHundredAreNeverText() throws IOException {
    String paths = lines("/banner%d/ad.", 14_000);
    build(paths + lines("||ads%d.example^", 896)).succeeds();
    holds("ads0.example", "cdn.ads895.example");
    build(paths.repeat(20) + lines("||ads%d.example^", 896))
        .failsWith("line 280001", "--key-type host");
    build(PASSWORDS + lines("||ads%d.xyz^\n! a comment", 40) + PASSWORDS)
        .failsWith("block list", "line 60001", "--key-type host", "--key-type text");
    build(PASSWORDS + lines("0.0.0.0 ads%d.xyz\nword!", 620)).failsWith("block list");
    assertThat(filesLeft()).isEmpty();

    build(PASSWORDS + lines("||ads%d.xyz^", 39) + PASSWORDS).succeeds();
    build("||stray.example^\n" + PASSWORDS + lines("0.0.0.0 ads%d.xyz\nword!", 590)).succeeds();
    assertThat(keyType()).isEqualTo(KeyType.TEXT);
    for (String type : List.of("text", "bytes")) {
      build(lines("||ads%d.example^", 50), "--key-type", type).succeeds();
      holds("||ads7.example^");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"192.0.2.x", "10.1.XXX.XXX", "0.0.0.0ads.example"})
  void anAddressThatRunsIntoLettersIsNoName(String line) throws IOException {
    String sound = "1.2.3.4.example\n0.0.0.0.example\n";
    build(sound + line).failsWith("line 3");
    build(sound + line, "--key-type", "host").failsWith("line 3", "--allow-partial");
    build(sound).succeeds();
    holdsExactly("1.2.3.4.example", "0.0.0.0.example");
  }

  @Test
  void eachFileMustBearTheTypeOut() throws IOException {
    var words = write("words.txt", PASSWORDS);
    var names = write("names.txt", "a.example\nb.example\n");
    build("", words, names).failsWith("names.txt", "--key-type host");
    build("", names, words).failsWith("words.txt, line 1", "--key-type text");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"https://c.example/x", "ann@c.example", "two words", SHA1 + MD5, "/banner/ad.js"})
  void amongNamesALineThatIsNoHostIsNeverSkipped(String line) throws IOException {
    String list = lines("host%d.example", 20_000) + line + "\n";
    build(list).failsWith("line 20001", "--key-type host", "--key-type text");
    build("id,key\n" + list.replaceAll("(?m)^", "1,"), "--column", "key").failsWith("line 20002");
    assertThat(filesLeft()).isEmpty();
  }

  @Test
  void onlyBareNamesStayTextForAnOldFilterLetterCaseOrARate() throws IOException {
    String bare = "A.example\n192.0.2.7\nword\n";
    for (String options : List.of("--ignore-case", "--fpp 1%", "--bits 8", "--family gbf")) {
      Object[] build = {"build", "-o", filter(), options.split(" ", -1)};
      Files.deleteIfExists(filter());
      assertThat(pipe(bare, build).succeeds().err()).contains("the key type is text");
      holdsExactly("A.example", "192.0.2.7", "word");
      assertThat(rebuild(bare).succeeds().err()).contains("the key type stays text");
      for (String more : List.of("||b.example^", "b.example # note", "bad[.]example")) {
        rebuild(bare + more).failsWith("line 4");
      }
      holdsExactly("A.example", "192.0.2.7", "word");
    }
    build("||a.example^", "--ignore-case").succeeds();
    holds("cdn.A.example");
    build(MD5, "--ignore-case").succeeds();
    assertThat(keyType()).isEqualTo(KeyType.HEX);
    Files.delete(filter());
    assertThat(pipe(bare, "build", "-o", filter(), "--fpp", "1e-7").err()).contains("type is host");
  }

  @Test
  void digestsUnderHeadingsAreRefused() throws IOException {
    build(lines("Sample %d\nType\ntrojan\n" + MD5, 3)).failsWith("digests", "line 4", "--key-type");
    assertThat(filesLeft()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {MD5 + "\n" + SHA1, "0c:c1:75:b9:c0:f1:b6:a8:31:c3:99:e2:69:77:26:61"})
  void theAdviceForDigestsThatAreNoHexKeysFindsBothLetterCases(String list) throws IOException {
    build(list).failsWith("--key-type text --ignore-case");
    build(list, "--key-type", "text", "--ignore-case").succeeds();
    holds(list.toUpperCase(Locale.ROOT).split("\n", -1));
    rebuild(list).succeeds();
  }

  @Test
  void aListOfOnlyCommentsIsRefusedUnlessAnotherHasHosts() throws IOException {
    String moved = "; This list has moved\n; EOF\n";
    build(moved).failsWith("only comments");
    build("", write("moved", moved), write("words", "ada"))
        .failsWith("moved: it has only comments");
    build("ada").succeeds();
    rebuild(moved).failsWith("only comments");
    holdsExactly("ada");
    build("", write("moved", moved), write("hosts", "a.example")).succeeds();
    holdsExactly("a.example");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "PAR1\25\4\25\100\nada\n\0",
        "ORC\21\0\0\n",
        "Obj\1\4\26avro.schema\0",
        "ARROW1\0\0",
        "\211PNG\r\n\032\n\0\0\0\rIHDR\n"
      })
  void aBinaryFormatIsNeverAdvisedToBeRawBytes(String start) {
    for (Object[] options : new Object[][] {{}, {"--column", "id"}}) {
      Result refused = build(start.getBytes(ISO_8859_1), options);
      refused.failsWith(start.startsWith("PAR1") ? "Parquet" : "seems to be");
      assertThat(refused.err()).doesNotContain("--key-type");
    }
  }

  @Test
  void theClosingLineAlwaysNamesTheKeyType() {
    for (String type : List.of("text", "bytes", "u64", "hex")) {
      assertThat(build("12", "--key-type", type).err()).contains("the key type is " + type);
      assertThat(rebuild("12").err()).contains("the key type stays " + type);
    }
  }

  /** However a host is written, and whatever is around it, a build finds it or says why not. */
  @Test
  void noListOfHostsEverGivesNo() throws IOException {
    List<String> before =
        List.of(
            "",
            "",
            "",
            " ",
            "- ",
            "*.",
            "||",
            "0.0.0.0 ",
            "\"",
            "x:",
            "7,",
            "http://",
            "(",
            "DENY ");
    List<String> after =
        List.of(
            "", "", "", ".", "^", " # x", "\t7", ",7", ":80", "\"", ")", ";", "/", " x y", "$doc");
    var random = new Random(22);
    int built = 0;
    for (int round = 0; round < 250; round++) {
      String form =
          before.get(random.nextInt(before.size())) + "@" + after.get(random.nextInt(after.size()));
      List<String> hosts = new ArrayList<>();
      var list = new StringBuilder(lines("word%d", random.nextInt(3) * 4));
      for (int i = 1; i <= 3; i++) {
        hosts.add((round % 2 == 0 ? "host%d.example" : "192.0.2.%d").formatted(i));
        list.append(form.replace("@", hosts.getLast().toUpperCase(Locale.ROOT))).append('\n');
      }
      if (List.of("*.@^", "*.@/").contains(form) && round % 2 == 0) {
        // As an adblock rule, this stands only for what is below the name.
        hosts.replaceAll(host -> "www." + host);
      }
      Result result = build(list.toString());
      if (result.status() == 0) {
        built++;
        assertThat(run("query", filter(), hosts.toArray(), "-c").out())
            .as(list.toString())
            .isEqualTo("3\n");
      } else {
        result.failsWith("standard input");
      }
    }
    assertThat(built).isBetween(25, 225);
  }
}
