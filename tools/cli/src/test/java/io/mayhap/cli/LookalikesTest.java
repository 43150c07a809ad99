package io.mayhap.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is given in place of a list is refused, and a real list is not. */
class LookalikesTest extends CommandTest {
  static Stream<Arguments> documents() {
    return Stream.of(
        arguments("[\n  \"ada\",\n  \"bob\"\n]\n", "JSON"),
        arguments("{\"id\": 1}\n{\"id\": 2}\n", "JSON"),
        arguments("[1, 2]", "JSON"),
        arguments("\n<!DOCTYPE html>\n<title>502</title>\n", "HTML"),
        arguments("404: Not Found", "error message"),
        arguments("version https://git-lfs.github.com/spec/v1\n", "LFS"),
        arguments("SQLite format 3\0\20", "SQLite"),
        arguments("a\0d\0a\0\n\0", "--encoding UTF-16LE"),
        arguments("\177ELF\2\1\1\0\0", "binary"),
        arguments(" id \n----\n  1\n(1 row)\n", "a table"),
        arguments(" id | name \n----+------\n  1 | Ada\n(1 row)\n", "a table"),
        arguments("+----+\n| id |\n+----+\n|  1 |\n+----+\n", "a table"));
  }

  @ParameterizedTest
  @MethodSource("documents")
  void whatIsNotAListIsRefusedUnlessTheKeyTypeIsNamed(String input, String named)
      throws IOException {
    build(input).failsWith("seems to be", named);
    assertThat(filesLeft()).isEmpty();
    build(input, "--key-type", input.contains("\0") ? "bytes" : "text").succeeds();
  }

  /** In each, %d stands for a number that differs from line to line. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "word%d # a note",
        "word%d // a note",
        "word%d - a note",
        "word%d (old)",
        "   12 sunny%d",
        "   12 %d",
        "     3 correct horse%d",
        "sunny%d 500",
        "sunny%d|500",
        "sunny%d:500",
        "sunny%d=500",
        "sunny%d~500",
        "sunny%d\0011",
        "%d,Ada",
        "%d, Ada",
        "%d;Ada",
        "%d\tAda",
        "Ada%d    London",
        "u%d@x.org Ada King",
        "https://x.org/%d phishing site",
        "domain:ads%d.example",
        "  - \"admin%d\"",
        "* admin%d",
        "• admin%d",
        "%d. admin",
        "\"admin%d\"",
        "'admin%d',",
        "<u%d@x.org>",
        "%d.0",
        "=\"0%d\"",
        "admin%d, root, guest",
        "#100%d,9",
        "#ff000%d\tred",
        "Ada King, a%d@x.org",
        "ada king, %d,london",
        "sunny%d 500 12",
        "ada a%d@x.org",
        "12 correct horse%d",
        "100%d:20:5",
        "admin%d, root, guest"
      })
  void aKeyWithSomethingBesideItIsRefusedInABuildAndInAQuery(String format) throws IOException {
    for (int count : new int[] {1, 3, 5000}) {
      build(lines(format, count)).failsWith("standard input", "--key-type text");
      assertThat(filesLeft()).isEmpty();
    }
    String list = lines(format, 3);
    build(list, "--key-type", "text").succeeds();
    Result refused = query(list, "-v");
    refused.failsWith("--lines");
    assertThat(refused.out()).isEmpty();
    query(list, "--lines").prints(list);
    query(lines(format, 1)).prints(lines(format, 1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      value = {
        "0.0.0.0 ads%d.example -> ads2.example",
        "127.0.0.1\ta%d.example b.example # note -> a2.example",
        "*.ads%d.example -> cdn.ads2.example",
        "192.0.%d.0/24 ; REF1 -> 192.0.2.7",
        "2001:db8:%d::/48 -> 2001:db8:2::7",
        "192.0.%d.1-192.0.9.9 -> 192.0.5.5",
        "ads%d.example CNAME . -> ads2.example",
        "zone \"ads%d.example\" { type master; file \"null.zone\"; }; -> cdn.ads2.example",
        "||ads%d.example^ -> cdn.ads2.example",
        "address=/ads%d.example/0.0.0.0 -> cdn.ads2.example",
        "local-zone: \"ads%d.example.\" always_nxdomain -> cdn.ads2.example"
      })
  void aBlockListIsKnownWhereverItsRulesStand(String format, String blocked) throws IOException {
    String rules = lines(format, 3);
    for (String top : new String[] {"", lines("  # comment %d", 30_000), "! Title\n; by us\n"}) {
      assertThat(build(top + rules).succeeds().err()).contains("the key type is host");
      holds(blocked);
    }
    String names = lines("host%d.example", 20_000);
    build(names + rules).succeeds();
    holds(blocked, "host0.example", "host19999.example");

    build(names, "--key-type", "text").succeeds();
    query(rules, "-v").failsWith("block list", "--lines");
    query(names + rules, "-c").failsWith("line 20001");
  }

  @ParameterizedTest
  @ValueSource(strings = {"[Adblock Plus 2.0]\n/banner/\n", "DOMAIN-SUFFIX,ads.example\n"})
  void aBlockListWhoseRulesCannotBeHeldIsRefusedUnlessTheKeyTypeIsText(String list)
      throws IOException {
    build(list).failsWith("--allow-partial");
    assertThat(filesLeft()).isEmpty();
    build(list, "--key-type", "text").succeeds();
  }

  @Test
  void aBlockListUnderMoreCommentsThanAreHeldInMemoryIsRefused() throws IOException {
    String list = lines("# %0999d", 18_000) + "0.0.0.0 ads.example\n";
    build(list).failsWith("line 18001", "--key-type host");
    build(list, "--key-type", "host").succeeds();
    holdsExactly("ads.example");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ads%d.example #banners", ".ads%d.example", "@spam%d.example"})
  void aHostWithAMarkIsNoQueryOfText(String format) {
    build("ads1.example", "--key-type", "text").succeeds();
    query(lines(format, 3)).failsWith("--lines");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a.example # why",
        "a.example;old",
        "a@x.org,b@x.org",
        "Bo <b@x.org>",
        "192.0.2.1\t9",
        "a.example^",
        "d@x.org:hunter2",
        "<d@x.org>",
        "Bob d@x.org",
        "12 e.example",
        "d.example$third-party",
        "192.0.2.4:8080",
        "a.example\u00A0#why",
        ".a.example"
      })
  void amongBareNamesOneLineWithMoreIsAnError(String line) {
    String list = "# names\na.example\n192.0.2.7\nu+1@x.org\n" + line + "\n";
    build(list, "--ignore-case").failsWith("line");
    build("word").succeeds();
    rebuild(list).failsWith("line 5");
    query(list).failsWith("line 5");
    build(lines("u%d@x.org", 500) + line).failsWith("line 501");
  }

  @Test
  void publishedBlockListsAreRead() throws IOException {
    Path hosts = outside("../shared/lists/hosts");
    build("", hosts.resolve("adaway.hosts")).succeeds();
    holds(
        Files.readAllLines(hosts.resolve("adaway.hosts")).stream()
            .filter(line -> line.startsWith("127.0.0.1 ") && !line.endsWith("localhost"))
            .map(line -> line.substring(line.indexOf(' ')))
            .toArray(String[]::new));
    build("", hosts.resolve("adguard-sdn.txt")).failsWith("--allow-partial");
    build("", hosts.resolve("adguard-sdn.txt"), "--allow-partial").succeeds();
    holds("ad.doubleclick.net");
    build("", hosts.resolve("disposable.conf")).succeeds();
    holdsExactly(Files.readAllLines(hosts.resolve("disposable.conf")).toArray(String[]::new));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Smith, Jo\nNg, Al\n",
        "<3\n[a]\n{b}\n",
        "[deleted]\nadmin\n",
        "00:1a:2b:3c:4d:5e\n00:1a:2b:3c:4d:5f\n",
        "2026-01-01T12:00:00Z\n2026-01-02 13:00:00\n",
        "https://a.example/?q=1#top\nhttp://b.example:8080/x=y\n",
        "C:\\Users\\ada\nD:\\data\n",
        "user:1\nuser:2\n",
        "YWJjZA==\nYWJjZGU=\n",
        "+1 555 0100\n+44 20 7946 0000\n",
        "4111 1111 1111 1111\nDE89 3704 0044 0532 0130 00\n",
        "Room 1\nRoom 2\n",
        "12:30\n13:45\n",
        "2024-01-01 12:00\n2024-01-02 13:00\n",
        "030 123456\n040 654321\n",
        "a.example/p?id=1\nb.example/q?x=2\n",
        "1012 AB\n1013 CD\n",
        "ISO 9001\nRFC 2616\n",
        "std::vector\nboost::any\n",
        "Artist - Song\nOther - Tune\n",
        "john.smith\njane.doe\nmary.ann smith\n",
        "a.txt\nb.pdf\nmy file.txt\n",
        "a.xyz\nb.xyz\nhttps://c.example/x?y=1\no'neil@x.org\n",
        "New York\nSão Paulo\nAT & T\n",
        "12 Main Street\n7 High Road\n",
        "Mozilla/5.0 (X11; Linux) Gecko/1 (KHTML, like Gecko)\nMozilla/5.0 (Windows NT 10.0; Win64) A/1\n",
        "pass,word\nabc\n123456\n",
        "i am #1\npass # word\nabc\n123456\na|b\n",
        "#hashtag\n!bang\n",
        "Fruit\n-----\napple\n",
        "404\n",
        "山田\u3000太郎\n👩\u200D💻\n❤\uFE0F\n£5\nمی\u200Cشود\n"
      })
  void anOddListIsStillAList(String list) throws IOException {
    assertThat(built(list)).isEqualTo(built(list, "--key-type", "text"));
    query(list).prints(list);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void passwordsOfEveryPrintableCharacterAreAList(boolean sorted) throws IOException {
    var random = new Random(1);
    Stream<String> passwords =
        Stream.generate(
                () -> new String(random.ints(4 + random.nextInt(12), ' ', 127).toArray(), 0, 4))
            .map(start -> start + Long.toString(random.nextLong(1L << 40), 36))
            .limit(50_000);
    String list =
        (sorted ? passwords.sorted() : passwords).collect(Collectors.joining("\n", "", "\n"));
    assertThat(built(list)).isEqualTo(built(list, "--key-type", "text"));
    query(list, "-c").prints("50000\n");
  }

  @Test
  void aTableThatWasJoinedToAListOfWordsIsRefused() {
    build(lines("word%d", 30_000) + lines("%d,Ada", 80_000))
        .failsWith("a table", "an input of its own");
    build(lines("word%d", 30_000) + lines("a,%d", 80_000)).succeeds();
  }

  @Test
  void aTableIsKnownByItsNameEvenWithOneColumn() throws IOException {
    build("", write("Users.CSV", "email\nada@example.org\n")).failsWith("Users.CSV", "--column");
  }

  @Test
  void anErrorPageIsNamedWhateverWasExpected() {
    build("<html>\n", "--digest", "sha1").failsWith("HTML");
    build("<html>\n", "--column", 1).failsWith("HTML");
  }
}
