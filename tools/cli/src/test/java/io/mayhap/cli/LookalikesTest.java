package io.mayhap.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LookalikesTest extends CommandTest {
  static Stream<Arguments> lookalikes() {
    return Stream.of(
        arguments(lines("%040X:3", 2), "DIGEST:count"),
        arguments(lines("%064x  a.txt", 1), "checksum tool"),
        arguments("id,name\n1,Ada\n", "--column"),
        arguments("id;name\n1;Ada\n", "--column"),
        arguments("id\tname\n1\tAda\n", "--column"),
        arguments("\"ada\"\n\"bob\"\n", "--column"),
        arguments(lines("# comment %d", 300) + "::1 localhost\n0.0.0.0 ads.example\n", "hosts"),
        arguments("! Title\n||ads.example^\n", "adblock"),
        arguments("[Adblock Plus 2.0]\n/banner/\n", "adblock"),
        arguments("address=/ads.example/0.0.0.0\n", "DNS"),
        arguments("[\n  \"ada\",\n  \"bob\"\n]\n", "JSON"),
        arguments("{\"id\": 1}\n{\"id\": 2}\n", "JSON"),
        arguments("[1, 2]", "JSON"),
        arguments("\n<!DOCTYPE html>\n<title>502</title>\n", "HTML"),
        arguments("404: Not Found", "error message"),
        arguments("version https://git-lfs.github.com/spec/v1\n", "LFS"),
        arguments("SQLite format 3\0\20", "SQLite"),
        arguments("a\0d\0a\0\n\0", "--encoding UTF-16LE"),
        arguments("\177ELF\2\1\1\0\0", "binary"));
  }

  @ParameterizedTest
  @MethodSource("lookalikes")
  void whatIsNotAListIsRefusedUnlessTheKeyTypeIsNamed(String input, String named)
      throws IOException {
    build(input).failsWith("seems to be", named);
    assertThat(filesLeft()).isEmpty();
    build(input, "--key-type", input.contains("\0") ? "bytes" : "text").succeeds();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Smith, Jo\nNg, Al\n",
        "<3\n[a]\n{b}\n",
        "[deleted]\nadmin\n",
        "10.0.0.1\n::1\n",
        "pass,word\nabc\n123456\n",
        "#hashtag\n!bang\n",
        "404\n",
        "山田\u3000太郎\n👩\u200D💻\n❤\uFE0F\n£5\n",
        "d41d8cd98f00b204e9800998ecf8427e\n"
      })
  void anOddListIsStillAList(String list) {
    build(list).succeeds();
    query(list).prints(list);
  }

  @Test
  void aTableIsKnownByItsNameEvenWithOneColumn() throws IOException {
    build("", write("Users.CSV", "email\nada@example.org\n")).failsWith("Users.CSV", "--column");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Ada\u00A0King", "ada\u00A0", "\u200Bada", "ada\u3000", "ada\u202C"})
  void aKeyThatIsNotWhatItLooksLikeIsRefusedUnlessTheKeyTypeIsNamed(String key) {
    String list = lines("word%d", 50_000) + key + "\n";
    build(list).failsWith("line 50001", "U+", "--key-type text");
    build("name\n" + list, "--column", "name").failsWith("line 50002", "U+");
    build(list, "--key-type", "text").succeeds();
    query(key + "\nada\n").prints(key + "\n");
  }

  @Test
  void aRoundedIdInATableIsRefusedAsTextToo() {
    build("id\n7\n1.23457E+18\n", "--column", "id").failsWith("line 3", "spreadsheet");
    build("id\n7.0\n", "--column", "id", "--key-type", "u64").failsWith("7.0", "as integers");
  }

  @Test
  void anErrorPageIsNamedWhateverWasExpected() {
    build("<html>\n", "--digest", "sha1").failsWith("HTML");
    build("<html>\n", "--column", 1).failsWith("HTML");
  }
}
