package io.mayhap.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code update --from --to}, and what only it can do. In the tables, ⏎ ends a line. */
class WholeListsTest extends CommandTest {
  private static final List<String> RULES =
      List.of(
          "||%s^",
          "||%s^",
          "||%s^$important",
          "||%s^$badfilter",
          "@@||%s^",
          "@@||%s^$important",
          "@@||%s^$badfilter",
          "|%s^",
          "0.0.0.0 %s # dup",
          "%s",
          "*.%s",
          "address=/%s/0.0.0.0",
          "local-zone: \"%s\" always_nxdomain",
          "local-zone: \"%s\" transparent",
          "local-data: \"%s A 0.0.0.0\"");

  private Result move(String from, String to, Object... options) throws IOException {
    return run("update", filter(), "--from", write("old", from), "--to", write("new", to), options);
  }

  private static String text(String row) {
    return row.replace('⏎', '\n') + "\n";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          ada⏎ada ⏎bob ¦ ada⏎bob ¦ ada
          Jo\u00A0Ann⏎Jo Ann⏎bob ¦ Jo\u00A0Ann⏎bob ¦ Jo Ann
          0.0.0.0 a.example⏎0.0.0.0 a.example # dup ¦ 0.0.0.0 a.example ¦ a.example
          ||a.example^⏎192.0.2.7⏎192.0.2.7/32 ¦ ||a.example^⏎192.0.2.7 ¦ 192.0.2.7
          192.0.2.0/24⏎192.0.2.0/23 ¦ 192.0.2.0/24 ¦ 192.0.2.7
          ||a.example^⏎||a.example^$important ¦ ||a.example^ ¦ x.a.example
          ||b.example^⏎@@||x.a.example^ ¦ @@||x.a.example^⏎||a.example^$important ¦ x.a.example
          ||a.example^$important ¦ ||a.example^$important⏎@@||x.a.example^ ¦ x.a.example
          ||b.example^⏎||a.example^⏎||a.example^$badfilter ¦ ||a.example^ ¦ a.example
          local-data: "x.a.example A 0.0.0.0" ¦ local-data: "x.a.example A 0.0.0.0"⏎local-zone: "a.example" transparent ¦ x.a.example
          """)
  void whatTheNewListHasIsFound(String monday, String tuesday, String key) throws IOException {
    build(text(monday)).succeeds();
    move(text(monday), text(tuesday)).succeeds();
    run("query", filter(), key).prints(key + "\n");
  }

  private static String name(int node) {
    return node == 1 ? "z.example" : (node % 2 == 0 ? "a." : "b.") + name(node / 2);
  }

  private static String rule(SplittableRandom random) {
    return random.nextInt(5) == 0
        ? "10.0.0.%d/%d".formatted(32 * random.nextInt(8), 27 + random.nextInt(6))
        : RULES.get(random.nextInt(RULES.size())).formatted(name(1 + random.nextInt(15)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"--subdomains", "--no-subdomains"})
  void aBlockListAnswersEachDayAsItsBuildDoes(String subdomains) throws IOException {
    var random = new SplittableRandom(subdomains.length());
    String queries =
        IntStream.range(1, 64).mapToObj(node -> name(node) + "\n").collect(joining())
            + lines("10.0.0.%d", 256);
    Path built = folder.resolve("built");
    List<String> rules = new ArrayList<>();
    String last = "||kept.example^\n";
    build(last, subdomains).succeeds();
    for (int day = 0; day < 25; day++) {
      rules.removeIf(rule -> random.nextInt(4) == 0);
      IntStream.range(0, 5).forEach(i -> rules.add(rule(random)));
      String list = "||kept.example^\n" + String.join("\n", rules);
      Path excepted =
          write("excepted", name(4 + random.nextInt(28)) + "\n10.0.0." + random.nextInt(256));
      move(last, list, "--except", excepted).succeeds();
      pipe(list, "build", "-o", built, subdomains, "--except", excepted).succeeds();
      assertThat(query(queries).out()).as(list).isEqualTo(pipe(queries, "query", built).out());
      last = list;
    }
  }

  @Test
  void itTakesSeveralListsAndSaysWhatChanged() throws IOException {
    build("a\nb\nc\n").succeeds();
    Object[] from = {"--from", write("1", "a\nb\n"), write("2", "c\n")};
    Object[] to = {"--to", write("3", "a\nd\n"), "-", "--except", write("4", "e\n")};
    assertThat(pipe("e\nf\nd\n", "update", filter(), from, to).succeeds().err())
        .contains("3 keys added, 2 removed, 3 of the new list match", "--except gave 1 key")
        .contains("the key type stays text");
    query("a\nb\nc\nd\ne\nf\n").prints("a\nd\nf\n");
  }

  @Test
  void listsAreReadWithABuildsOptions() throws IOException {
    String digests = "%032d:1\n%032d:7\n".formatted(1, 2);
    build(digests, "--min-count", 5).succeeds();
    move(digests, digests.replace(":1", ":5").replace(":7", ":4"), "--min-count", 5).succeeds();
    query(digests, "-c").prints("1\n");
    query("%032d".formatted(1), "-c").prints("1\n");

    build("id,name\n1,Ada\n", "--column", "name").succeeds();
    move("id,name\n1,Ada\n", "id,name\n1,Bob\n2,Eve\n", "--column", "name").succeeds();
    run("query", filter(), "Ada", "Bob").prints("Bob\n");

    build("+4930123456\n+4930123457\n").succeeds();
    move("+4930123456\n+4930123457\n", "+4930123457\n+4930123458\n").succeeds();
    run("query", filter(), "+4930123456", "+4930123458").prints("+4930123458\n");
  }

  @Test
  void aSlipIsRefusedAndLeavesTheFilter() throws IOException {
    byte[] old = built("a\nb\n");
    move("b\nc\n", "c\nd\n").failsWith("old list does not match", "1 of its 2", "--from");
    move("a\n", "a\nc\n").failsWith("neither list has 1 or more", "--from", "--except");
    move("a\nb\n", "<html>\n").failsWith("new");
    move("a\nb\n", "a\n", "--except", write("t", "1,a\n2,b\n")).failsWith("use --lines");
    move("a\nb\n", "a\n", "--add", "-").failsWith("either");
    move("a\nb\n", "a\n", "--except", folder.resolve("new")).failsWith("both an input and in");
    run("update", filter(), "--to", "-").failsWith("--from LIST and --to LIST");
    run("update", filter(), "--from", "-", "--to", "-").failsWith("standard input");
    run("update", filter(), "--add", "-", "--except", folder.resolve("new")).failsWith("--from");
    assertThat(filter()).hasBinaryContent(old);
  }

  @Test
  void aKeyThatWasTakenOutSinceCanBeExcepted() throws IOException {
    build("a\n").succeeds();
    move("a\n", "a\nb\n").succeeds();
    pipe("b", "update", filter(), "--remove", "-", "--add", write("c", "c")).succeeds();
    move("a\nb\n", "a\n").failsWith("--except");
    assertThat(move("a\nb\n", "a\n", "--except", write("b", "b")).succeeds().err())
        .contains("neither list has 1 key");
    query("a\nb\nc\n").prints("a\nc\n");

    build("a\nb\n").succeeds();
    move("a\n", "a\n", "--except", write("b", "b")).succeeds();
    move("a\n", "a\n").succeeds();
    query("a\nb\n").prints("a\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          1000 ¦ +1001 ¦ 1000⏎1001 ¦ 1001
          ||b.example^⏎@@||x.a.example^ ¦ ||a.example^$important ¦ @@||x.a.example^⏎||a.example^$important ¦ x.a.example
          ||b.example^⏎local-zone: "a.example" transparent ¦ local-data: "x.a.example A 0.0.0.0" ¦ local-zone: "a.example" transparent⏎local-data: "x.a.example A 0.0.0.0" ¦ x.a.example
          ||a.example^⏎@@||x.a.example^ ¦ @@||x.a.example^$badfilter ¦ ||a.example^⏎@@||x.a.example^⏎@@||x.a.example^$badfilter ¦ x.a.example
          """)
  void whatAddCannotDoIsRefusedAndItsAdviceWorks(
      String monday, String added, String tuesday, String key) throws IOException {
    build(text(monday)).succeeds();
    pipe(text(added), "update", filter(), "--add", "-").failsWith("--from", "--to");
    move(text(monday), text(tuesday)).succeeds();
    run("query", filter(), key).prints(key + "\n");
  }

  @Test
  void anImportantBlockCanBeAddedWhereThereIsNoAllowRule() {
    build("||b.example^").succeeds();
    pipe("||a.example^$important", "update", filter(), "--add", "-").succeeds();
    run("query", filter(), "x.a.example").prints("x.a.example\n");
  }
}
