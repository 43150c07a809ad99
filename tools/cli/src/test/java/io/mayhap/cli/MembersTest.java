package io.mayhap.cli;

import static io.mayhap.cli.FormatsTest.json;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.FilterStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Stores that {@code build} makes, whose members share one filter. */
class MembersTest extends CommandTest {
  private static final Object[] BY_COLUMN = {"--column", "k", "--member-column", "m"};

  private List<String> which(String key) throws IOException {
    try (FilterStore store = FilterStore.open(filter())) {
      return store.which(key);
    }
  }

  private List<String> names() throws IOException {
    try (FilterStore store = FilterStore.open(filter())) {
      return List.copyOf(store.names());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "text,ada,bob",
    "bytes,ada,bob",
    "u64,1,-2",
    "hex,0cc175b9c0f1b6a8,92eb5ffee6ae2fec",
    "host,a.example,192.0.2.7"
  })
  void filesAndColumnsGiveTheSameStore(String type, String one, String both) throws Exception {
    write("in/day=1/a", one + "\n" + both + "\n");
    write("in/b", both + "\n");
    byte[] ofFiles = built("", folder.resolve("in"), "--member-per-file", "--key-type", type);
    assertThat(which(one)).containsExactly("day=1/a");
    assertThat(which(both)).containsExactly("b", "day=1/a");

    String table = "k,m\n%2$s,b\n%1$s,day=1/a\n,c\n%2$s,day=1/a\n".formatted(one, both);
    assertThat(built(table, BY_COLUMN, "--key-type", type)).isEqualTo(ofFiles);
    assertThat(built(output("tar cz -C in ."), "--member-per-file", "--key-type", type))
        .isEqualTo(ofFiles);
  }

  @Test
  void aFileIsNamedByItsPathWithinTheInput() throws Exception {
    write("in/b", "bob");
    write("in/sub/x.tar", output("echo eve >e; tar c e"));
    build("", folder.resolve("in"), write("else/ada.txt", "ada"), "--member-per-file").succeeds();
    assertThat(names()).containsExactly("ada.txt", "b", "sub/x.tar/e");

    Path table = FormatsTest.PARQUET.resolve("spark");
    build("", table, "--column", "id", "--member-per-file").succeeds();
    assertThat(names()).hasSize(2).allMatch(name -> Files.exists(table.resolve(name)));
    assertThat(which("-3")).singleElement().asString().startsWith("day=2026-01-02/part-");
  }

  @ParameterizedTest
  @CsvSource({
    "ada,''",
    "ada,' \n\n'",
    "||a.example^,''",
    "||a.example^,! This list has moved",
    "||a.example^,[Adblock Plus 2.0]",
    "0cc175b9c0f1b6a8,# none today"
  })
  void aFileThatGivesNoKeyIsNoSilentMember(String keys, String none) throws Exception {
    write("in/m", keys);
    for (String name : List.of("a", "z")) {
      Path file = write("in/" + name, none);
      build("", file.getParent(), "--member-per-file", "--allow-partial").failsWith(file + ": ");
      assertThat(filter()).doesNotExist();
      Files.delete(file);
    }
    write("in/z", output("printf '" + none + "' | gzip"));
    build("", folder.resolve("in"), "--member-per-file").failsWith("no key", "--min-keys 0");
    build("", folder.resolve("in"), "--member-per-file", "--min-keys", 0).succeeds();
    assertThat(names()).containsExactly("m", "z");
  }

  @Test
  void aTableThatSaysThatItHasNoRowsIsAnEmptyMember() throws IOException {
    write("in/a", "k\nada\n");
    write("in/b", "k\n");
    write("in/c", "[]");
    Object[] options = {folder.resolve("in"), "--member-per-file", "--column", "k"};
    build("", options).succeeds();
    assertThat(names()).containsExactly("a", "b", "c");
    for (String none : List.of("", "\n", "\uFEFF")) {
      Path file = write("in/d", none);
      build("", options).failsWith(file + ": ");
    }
  }

  @Test
  void aNameThatIsNotLegalIsRefused() throws IOException {
    build("", write("in/a,b", "ada").getParent(), "--member-per-file").failsWith("a,b");
    build("ada\n", "--member-per-file").failsWith("no file's name");
    for (String key : List.of("ada", "a.example")) {
      for (String name : List.of("", "\"a,b\"", "a\tb", "x".repeat(256), "é")) {
        byte[] table = "k,m\n%1$s,a\n%1$s,%2$s\n".formatted(key, name).getBytes(ISO_8859_1);
        build(table, BY_COLUMN).failsWith("line 3");
      }
    }
    for (String rest :
        List.of("", ", 'm': null", ", 'm': {}", ", 'm': ' a'", ", 'x': {'m': 'a'}")) {
      build(json("{'k': 1, 'm': 'a'}\n{'k': 2" + rest + "}"), BY_COLUMN).failsWith("line 2");
    }
    assertThat(filter()).doesNotExist();
  }

  @Test
  void inJsonTheNearestFieldAroundAKeyNamesItsMember() throws IOException {
    String list =
        "{'x': [{'k': 1}, {'k': 2, 'm': 'after'}, {'m': 'before', 'y': {'k': [3, 4]}}], 'k': 5,"
            + " 'm': 'outer', 'z': {'k': 6}}\n{'k': 7, 'm': ['a', 8]}";
    build(json(list), BY_COLUMN).succeeds();
    query("1\n2\n3\n4\n5\n6\n7\n", "--which")
        .prints("1\touter\n2\tafter\n3\tbefore\n4\tbefore\n5\touter\n6\touter\n7\t8,a\n");
  }

  @Test
  void keysThatWaitForTheirMemberGoToDisk() throws IOException {
    String keys = lines("\"" + "x".repeat(200) + "%d\",", 12_000);
    String list = "{\"k\": [" + keys + "1], \"m\": \"a\"}{\"k\": 2, \"m\": \"b\"}";
    assertThat(build(list, BY_COLUMN).succeeds().err()).contains("2 members, 12,002 keys");
    assertThat(which("x".repeat(200) + 11_999)).containsExactly("a");
    assertThat(which("2")).containsExactly("b");
  }

  @Test
  void publishedRangesNameTheirServices() throws IOException {
    build(
            FormatsTest.AWS,
            "--column",
            "ip_prefix",
            "--column",
            "ipv6_prefix",
            "--member-column",
            "service")
        .succeeds();
    query("192.0.2.1\n192.0.2.99\n2001:db8::1\n192.0.2.200\n", "--which")
        .prints("192.0.2.1\tAMAZON,S3\n192.0.2.99\tAMAZON\n2001:db8::1\tEC2\n");
    build(FormatsTest.AZURE, "--column", "addressPrefixes", "--member-column", "name").succeeds();
    assertThat(which("192.0.2.99")).containsExactly("Storage.WestEurope");
    build(FormatsTest.SPAMHAUS, "--column", "cidr", "--member-column", "sblid").succeeds();
    assertThat(which("2001:db8::1")).containsExactly("SBL2");
    build(
            "",
            FormatsTest.PARQUET.resolve("arrow-zstd.parquet"),
            "--column",
            "name",
            "--member-column",
            "team")
        .succeeds();
    assertThat(which("rené")).containsExactly("blue");
  }

  @Test
  void aDigestIsInEveryStepThatItReaches() throws IOException {
    String list = "";
    for (int count : new int[] {100, 1, 2, 99}) {
      list += "%064x:%d\n".formatted(count, count);
    }
    assertThat(build(list, "--member-counts", "2,10,100,1000").succeeds().err())
        .contains("4 members, 3 keys", "1 below the least count");
    assertThat(which("%064x".formatted(1))).isEmpty();
    assertThat(which("%064x".formatted(2))).containsExactly("2");
    assertThat(which("%064x".formatted(99))).containsExactly("10", "2");
    assertThat(which("%064x".formatted(100))).containsExactly("10", "100", "2");
    build(list + "f".repeat(64), "--member-counts", 1).failsWith("line 5", "no count");
    build(list, "--member-counts", "10,1").failsWith("must rise");
    build(list, "--member-counts", 1, "--member-per-file").failsWith("one of them");
  }

  /** Whatever the rules do to each other, they do it within their own list. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void eachMemberAnswersAsItsOwnBlockListWould(int seed) throws IOException {
    var random = new Random(seed);
    List<String> hosts = List.of("a.example", "x.a.example", "y.x.a.example", "b.example");
    List<String> forms =
        List.of("||%s^", "@@||%s^", "||%s^$important", "||%s^$badfilter", "@@||%s^$important");
    String queries = String.join("\n", hosts) + "\nz.a.example\n";
    List<String> rows = new ArrayList<>();
    List<String> alone = new ArrayList<>();
    for (int member = 0; member < 4; member++) {
      var rules = new StringBuilder("||own.example^\n");
      for (int i = 0; i < 5; i++) {
        rules
            .append(forms.get(random.nextInt(5)).formatted(hosts.get(random.nextInt(4))))
            .append('\n');
      }
      build("", write("in/" + member, rules.toString())).succeeds();
      alone.add(query(queries).out());
      rows.addAll(List.of(rules.toString().replace("\n", "," + member + "\n").split("\n")));
    }
    byte[] ofFiles = built("", folder.resolve("in"), "--member-per-file");
    for (int member = 0; member < 4; member++) {
      assertThat(query(queries, "--in", member).out()).isEqualTo(alone.get(member));
    }
    Collections.shuffle(rows, random);
    assertThat(built(rows.stream().collect(Collectors.joining("\n", "k,m\n", "\n")), BY_COLUMN))
        .isEqualTo(ofFiles);
  }

  @Test
  void exceptionsHoldForEveryMember() throws IOException {
    build("k,m\nada,a\nada,b\nbob,b\n", BY_COLUMN, "--except", write("x", "ada\n")).succeeds();
    query("ada\nbob\n", "--which").prints("bob\tb\n");
  }

  @Test
  void theRateIsThatOfTheWholeAnswer() throws IOException {
    pipe("k,m\n" + lines("key%1$d,m%1$d", 2000), "build", "-o", filter(), "--fpp", "1%", BY_COLUMN)
        .succeeds();
    assertThat(Integer.parseInt(query(lines("other%d", 20_000), "-c").out().strip()))
        .isBetween(1, 250);
  }

  @Test
  void aDamagedStoreCanBeReplaced() throws IOException {
    String table = "k,m\n" + lines("key%1$d,member%1$d", 3000);
    byte[] sound = built(table, BY_COLUMN);
    for (int at = 50; at < sound.length; at += sound.length / 12) {
      byte[] damaged = sound.clone();
      damaged[at] ^= 1;
      Files.delete(filter());
      Files.write(filter(), damaged);
      rebuild(table, BY_COLUMN).succeeds();
      assertThat(filter()).hasBinaryContent(sound);
    }
  }

  @Test
  void aStoreIsReplacedByTheRulesForAFilter() throws IOException {
    String table = "k,m\n" + lines("%1$d,m%1$d", 1000);
    build(table, BY_COLUMN, "--key-type", "u64").succeeds();
    rebuild("k,m\n1,a\n", BY_COLUMN).failsWith("under a tenth of the 1,000");
    rebuild(table, BY_COLUMN, "--except", write("x", lines("%d", 990))).failsWith("--except");
    rebuild("1\n").failsWith("it is a store");
    assertThat(rebuild("k,m\n007,a\n", BY_COLUMN, "--min-keys", 1).err()).contains("stays u64");
    assertThat(which("7")).containsExactly("a");

    build("k,m\na.example,a\n", BY_COLUMN, "--subdomains").succeeds();
    rebuild("k,m\nb.example,b\n", BY_COLUMN).succeeds();
    assertThat(which("www.b.example")).containsExactly("b");

    build("ada\n").succeeds();
    rebuild(table, BY_COLUMN).failsWith("it is a filter");
  }
}
