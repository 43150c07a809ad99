package io.mayhap.lists;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.lists.options.Dialect;
import io.mayhap.lists.results.ListSummary;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Spoilt rules never throw, never pass in silence, and never cost the lines around them. */
class RuleFuzzTest extends HostListTest {
  private static final List<String> RULES =
      List.of(
          "0.0.0.0 a.example b.example # note",
          "fe80::1%lo0 localhost",
          "192.0.2.1 - 192.0.2.9 ; note",
          "2001:db8::/32\t12",
          "?*.a.example",
          "@@||a.example^|$important,badfilter",
          "||[2001:db8::1]^$important",
          "@@|https://*.a.example/",
          "/a\\.example$/$all",
          "a.example##.ad",
          "address=/a.example/*.b.example/0.0.0.0",
          "server=/a.example/#",
          "server: local-zone: \"a.example.\" transparent",
          "local-data: 'a.example A 0.0.0.0'",
          "zone \"a.example\" IN { type master; file \"x\"; };",
          "$ORIGIN rpz.test.",
          "@ 60 IN SOA a. b. ( 1 2 3 4 5 )",
          "*.a.example.rpz.test. 60 IN CNAME rpz-passthru.");
  private static final String SIGNS = " \t.*?|^$@#!;/:-=\"'(){}[],%\\0a\303\274\377\001";

  private static String spoilt(Random random) {
    var line = new StringBuilder(RULES.get(random.nextInt(RULES.size())));
    for (int edits = random.nextInt(5); edits > 0; edits--) {
      int at = random.nextInt(line.length() + 1);
      String other = RULES.get(random.nextInt(RULES.size()));
      switch (random.nextInt(5)) {
        case 0 -> line.setLength(at);
        case 1 -> line.delete(0, at);
        case 2 -> line.delete(at, at + 1 + random.nextInt(12));
        case 3 -> line.insert(at, other.substring(random.nextInt(other.length())));
        default -> line.insert(at, SIGNS.charAt(random.nextInt(SIGNS.length())));
      }
    }
    return line.toString();
  }

  private static KeyList partOf(CharSequence list) {
    var in = new ByteArrayInputStream(list.toString().getBytes(ISO_8859_1));
    return KeyList.of(in, "the list").withPartial(true).withVerbatim(true);
  }

  @Test
  void noLineCostsTheOnesAroundIt() throws IOException {
    for (int seed = 0; seed < Integer.getInteger("mayhap.fuzzSeeds", 6); seed++) {
      var random = new Random(seed);
      var list = new StringBuilder();
      int count = 10_000;
      for (int i = 0; i < count; i++) {
        String kept = List.of("0.0.0.0 k%d.kept", "k%d.kept", "||k%d.kept^").get(i % 3);
        list.append(spoilt(random)).append('\n').append(kept.replace("%d", "" + i)).append('\n');
      }
      KeyList keys = partOf(list);
      keys = seed % 3 == 0 ? keys : keys.withDialect(seed % 3 == 1 ? Dialect.HOSTS : Dialect.PLAIN);
      assertThat(lines("k%d.kept", count).lines())
          .as("seed %d", seed)
          .allMatch(build(keys, HOSTS).filter()::mayContain);
    }
  }

  @Test
  void everyLineThatShowsIsAnEntryOrIsCounted() throws IOException {
    var random = new Random(1);
    for (int i = 0; i < 1000; i++) {
      String line = spoilt(random);
      ListSummary summary = build(partOf(line), HOSTS).summary();
      assertThat(summary.keys() + summary.allowRules() + summary.skipped().size() == 0)
          .as(line)
          .isEqualTo(line.trim().isEmpty());
    }
  }

  @Test
  void veryLongLinesAreReadLikeAnyOther() throws IOException {
    for (String unit :
        List.of("a.", "a", "$", "#", "*", "1-", "\\.", " a", "/", "{", "a:", "/* ")) {
      for (String start :
          List.of("", "||", "a/", "0.0.0.0 ", "address=/", "server: ", "zone \"a\" { ")) {
        String list = start + unit.repeat(20_000) + ",\nkept.example\n";
        assertThat(build(partOf(list), HOSTS).filter().mayContain("kept.example")).isTrue();
      }
    }
  }
}
