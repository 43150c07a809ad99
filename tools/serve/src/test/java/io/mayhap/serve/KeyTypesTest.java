package io.mayhap.serve;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.FilterBuilder;
import io.mayhap.FilterFile;
import io.mayhap.StoreBuilder;
import io.mayhap.lists.KeyList;
import io.mayhap.lists.results.Answer;
import io.mayhap.lists.results.Answers;
import io.mayhap.options.Digest;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever bytes a client sends for a key that is in the list, it is never told 0. */
class KeyTypesTest extends ServerTest {
  private static final String SHA1_OF_HUNTER2 = "F3BBBD66A63D4BF1747940578EC3D0103530E21D";

  /** The filter "f" is asked by itself, as a store's member, and through the whole store. */
  private List<String> names() throws IOException {
    if (server == null) {
      files.put("store", folder.resolve("store"));
      try (FilterFile filter = FilterFile.open(files.get("f"));
          StoreBuilder store = StoreBuilder.to(files.get("store"))) {
        store.add("f", filter);
        store.finish();
      }
    }
    return List.of("f", "store/f", "store");
  }

  private void answers(String expected, Object... keys) throws IOException {
    List<String> names = names();
    RawClient client = connect();
    for (String name : names) {
      for (Object key : keys) {
        assertThat(client.ask("BF.EXISTS", name, key))
            .as("%s in %s", key, name)
            .isEqualTo(expected);
        assertThat(client.ask("BF.MEXISTS", name, key, key))
            .as("%s in %s", key, name)
            .isEqualTo("*2 " + expected + " " + expected);
        assertThat(client.ask("MAYHAP.WHICH", "store", key))
            .isEqualTo(expected.equals(":1") ? "*1 $1 f" : "*0");
      }
    }
  }

  private void refuses(String goodKey, Object... keys) throws IOException {
    List<String> names = names();
    RawClient client = connect();
    for (String name : names) {
      for (Object key : keys) {
        String error = client.ask("BF.EXISTS", name, key);
        assertThat(error)
            .as("%s in %s", key, name)
            .startsWith("-ERR ")
            .doesNotContain(key.toString());
        assertThat(client.ask("MAYHAP.WHICH", "store", key)).isEqualTo(error);
        String quote =
            FilterFile.readInfo(files.get("f")).digest().isPresent() ? "" : " \"[ -~]*\"(\\.{3})?";
        assertThat(client.ask("BF.MEXISTS", name, goodKey, key))
            .matches(
                "-ERR key 2" + quote + ": " + Pattern.quote(error.substring("-ERR ".length())));
      }
    }
  }

  @Test
  void anUnreadableKeyIsQuotedHarmlessly() throws IOException {
    build("f", options(KeyType.HOST), "a.example");
    RawClient client = connect();
    assertThat(client.ask("BF.MEXISTS", "f", "a.example", "a/b@mail.example"))
        .startsWith("-ERR key 2 \"a/b@mail.example\": ");
    assertThat(client.ask("BF.MEXISTS", "f", "a\r\n\u001b\"\\\u009b"))
        .startsWith("-ERR key 1 \"a\\x0d\\x0a\\x1b\\x22\\x5c\\xc2\\x9b\": ");
    assertThat(client.ask("BF.MEXISTS", "f", "x".repeat(9_000)))
        .startsWith("-ERR key 1 \"" + "x".repeat(64) + "\"...: ");
  }

  @Test
  void textIsPreparedAsTheListWas() throws IOException {
    String marks = "e" + "\u0301".repeat(64);
    build("f", options(KeyType.TEXT).withIgnoreCase(true), "Müller", "пароль", "a b", marks);
    answers(":1", "müller", "MU\u0308LLER", " Müller\r\n", "ПАРОЛЬ", "a b", marks);
    answers(":0", "muller", "", "\uFFFD");
    answers(":1", "\uFEFFMüller", "Mül\u200Bler");
    refuses("a b", "Müller".getBytes(ISO_8859_1), "a\0b", marks + "\u0323");
    refuses("a b", marks + "\u200B\u0323");
  }

  @Test
  void bytesAreExact() throws IOException {
    byte[] binary = {(byte) 0xef, (byte) 0xbb, (byte) 0xbf, 0, (byte) 0xff, '\r', '\n'};
    files.put("f", folder.resolve("f"));
    try (FilterBuilder builder = FilterBuilder.to(files.get("f"), options(KeyType.BYTES))) {
      builder.add(binary);
      builder.add(new byte[0]);
      builder.add(" é");
      builder.finish();
    }
    answers(":1", binary, "", " é");
    answers(":0", "é", new byte[] {(byte) 0xff});
    refuses("", "\uFEFF é");
  }

  @Test
  void hexIsWrittenOut() throws IOException {
    String uuid = "123e4567-e89b-12d3-a456-426614174000";
    String digits = uuid.replace("-", "");
    build("f", options(KeyType.HEX), uuid);
    answers(":1", uuid, digits, "123E4567E89B12D3A456426614174000\n");
    answers(":0", "0".repeat(32));
    // Half of the digits are as many bytes as a raw key has.
    refuses(uuid, digits.substring(16), HexFormat.of().parseHex(digits), digits + "00");
    answers(":1", "0x" + digits, digits + ":17", "\\x" + digits, digits + "  a", "{" + uuid + "}");
  }

  @Test
  void integersAreDecimal() throws IOException {
    build("f", options(KeyType.U64), "42", "-1");
    answers(":1", "42", "042", "+42", "-1", "18446744073709551615");
    answers(":0", "43");
    refuses(
        "42",
        "42.0",
        "4.2e1",
        "0x2a",
        "18446744073709551616",
        new byte[] {42, 0, 0, 0, 0, 0, 0, 0});
  }

  @Test
  void hostsAreAskedAsTheyAreWritten() throws IOException {
    build("f", options(KeyType.HOST), "*.ads.example", "bücher.example", "192.0.2.0/24", "a.bc");
    answers(":1", "x.ADS.example.", "https://ads.example/?q", "ann@bücher.example", "192.0.2.7:80");
    // Four bytes, which are not an address.
    answers(":1", "a.bc", "::ffff:192.0.2.7");
    answers(":0", "example.org", "192.0.3.7");
    refuses(
        "a.bc",
        "127.1",
        "a/b@mail.example",
        "secret..example",
        "secret\0.example",
        "http://secret\\@ads.example/",
        "bücher.example".getBytes(ISO_8859_1),
        new byte[] {(byte) 192, 0, 2, 7});
  }

  @Test
  void aLineOfTheDigestsOwnListIsFound() throws IOException {
    build("f", options(KeyType.HEX).withDigest(Digest.SHA1), SHA1_OF_HUNTER2);
    for (String form :
        List.of("%s:17", "0x%s", "\\x%s", "%s  name", "%s *é", "SHA1 (a) = %s", "{%s}", " %s\r")) {
      answers(":1", form.formatted(SHA1_OF_HUNTER2));
      answers(":0", form.formatted("0".repeat(40)));
    }
    answers(":1", (SHA1_OF_HUNTER2 + "  é").getBytes(ISO_8859_1));
    answers(":0", SHA1_OF_HUNTER2 + "0");
    refuses("hunter2", SHA1_OF_HUNTER2.substring(5) + ":17");
    answers(":1", ("0".repeat(40) + " ").repeat(17) + SHA1_OF_HUNTER2);
  }

  @Test
  void anNtlmDigestIsFoundInADumpsLineAndAsAUuid() throws IOException {
    String uuid = "123e4567-e89b-12d3-a456-426614174000";
    String digits = uuid.replace("-", "");
    build("f", options(KeyType.HEX).withDigest(Digest.NTLM), digits);
    answers(":1", "ann:1001:" + "a".repeat(32) + ":" + digits + ":::", uuid, "{" + uuid + "}");
    answers(":1", uuid + "  ann");
  }

  @ParameterizedTest
  @ValueSource(strings = {"TEXT", "BYTES", "HEX", "U64", "HOST", "NTLM"})
  void everyKeyGetsTheOutcomeThatQueryGivesIt(String kind) throws IOException {
    String uuid = "8846f7ea-ee8f-b117-ad06-bdd830b7586c";
    String listed = kind.equals("U64") ? "17" : kind.equals("HOST") ? "a.example" : uuid;
    build(
        "f",
        kind.equals("NTLM")
            ? options(KeyType.HEX).withDigest(Digest.NTLM)
            : options(KeyType.valueOf(kind)),
        listed);
    List<String> cores = List.of(listed, listed.replace("-", ""), listed.replace('7', '8'), "é");
    List<String> ends =
        List.of("", " ", "  ann", ":3", "0x", "{", "}", "\uFEFF", "\u200B", "\0", "#");
    RawClient client = connect();
    try (FilterFile filter = FilterFile.open(files.get("f"))) {
      for (String core : cores) {
        for (String before : ends) {
          List<String> keys = ends.stream().map(after -> before + core + after).toList();
          Answers query = KeyList.ask(filter, keys);
          for (String key : keys) {
            assertThat(query.next()).isTrue();
            assertThat(client.ask("BF.EXISTS", "f", key))
                .as(key)
                .startsWith(
                    query.answer() == Answer.ERROR
                        ? "-ERR"
                        : query.answer() == Answer.MAYBE ? ":1" : ":0");
          }
        }
      }
    }
  }

  @Test
  void aKeyThatIsTooCostlyToAnswerAtOnceGetsTheSameReplies() throws IOException {
    String costly = "é".repeat(30_000);
    build("f", options(KeyType.TEXT), costly);
    answers(":1", costly);
    answers(":0", costly + "e");
    refuses(costly, costly + "\0");
  }

  @Test
  void aPasswordOrEitherFormOfItsDigestIsFound() throws Exception {
    byte[] foreign = MessageDigest.getInstance("SHA-1").digest("pässword".getBytes(UTF_8));
    byte[] digestThatIsText = "twenty bytes of text".getBytes(UTF_8);
    build(
        "f",
        options(KeyType.HEX).withDigest(Digest.SHA1),
        SHA1_OF_HUNTER2,
        HexFormat.of().formatHex(foreign),
        HexFormat.of().formatHex(digestThatIsText));
    answers(":1", "hunter2", "pässword", SHA1_OF_HUNTER2, foreign, digestThatIsText);
    foreign[0] ^= 1;
    answers(":0", "hunter2 ", "Hunter2", "", "pässwörd", foreign);
    refuses("hunter2", "pässword".getBytes(ISO_8859_1));
    refuses("hunter2", "\uFEFFhunter2");
  }
}
