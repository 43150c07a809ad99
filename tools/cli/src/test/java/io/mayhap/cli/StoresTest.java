package io.mayhap.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import io.mayhap.FilterOptions;
import io.mayhap.FilterStore;
import io.mayhap.SharedBuilder;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("windows")
class StoresTest extends CommandTest {
  private static final String ASKED = "apple\ntomato\nleek\nstone\n";

  private Path store() {
    return folder.resolve("store.mayhap");
  }

  private Path fruit() {
    return folder.resolve("parts/fruit.mayhap");
  }

  private Path greens() {
    return folder.resolve("parts/greens.mayhap");
  }

  private Path filterOf(String name, String keys, Object... options) throws IOException {
    return write(name, built(keys, options));
  }

  private Result pack(Object... inputs) {
    return run("pack", inputs, "-o", store());
  }

  private Result ask(String input, Object... options) {
    return pipe(input, "query", store(), options);
  }

  private List<String> names() throws IOException {
    try (FilterStore opened = FilterStore.open(store())) {
      return List.copyOf(opened.names());
    }
  }

  @BeforeEach
  void packTwoFilters() throws IOException {
    filterOf("parts/fruit.mayhap", "apple\ntomato\n", "--label", "from=orchard");
    filterOf("parts/greens.mayhap", "leek\ntomato\n", "--family", "ribbon128");
    Result result = pack(greens(), fruit()).succeeds();
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).matches(".*: 2 members, .*; if all are asked, 1 in .* will match\n");
  }

  @Test
  void aQuerySelectsWhatAnyMemberOrTheNamedOneMayHold() {
    ask(ASKED).prints("apple\ntomato\nleek\n");
    ask(ASKED, "-v").prints("stone\n");
    ask(ASKED, "-c").prints("3\n");
    ask(ASKED, "--in", "greens").prints("tomato\nleek\n");
    ask(ASKED, "--in=greens", "-v").prints("apple\nstone\n");
    ask("", "leek", "stone").prints("leek\n");
    assertThat(ask("", "stone")).isEqualTo(new Result(1, "", ""));
    assertThat(ask("", "--in", "fruit", "leek")).isEqualTo(new Result(1, "", ""));
  }

  @Test
  void whichAddsTheNames() {
    ask(ASKED, "--which").prints("apple\tfruit\ntomato\tfruit,greens\nleek\tgreens\n");
    ask("", "--which", "tomato", "stone").prints("tomato\tfruit,greens\n");
    ask(ASKED, "--which", "--in", "fruit").prints("apple\tfruit\ntomato\tfruit\n");
    ask("tomato\nstone\n", "--which", "--all").prints("maybe\ttomato\tfruit,greens\nno\tstone\t\n");
    ask("id\tfood\n1\tleek\n2\tstone\n", "--which", "--column", "food")
        .prints("id\tfood\twhich\n1\tleek\tgreens\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--which tomato",
        "tomato --in greens --which",
        "--in fruit -v -- --in leek",
        "--in fruit --in greens leek",
        "--in -v leek",
        "--in -- leek",
        "leek --in",
        "--which -v stone",
        "--which -c leek",
        "--which -q leek",
        "--which --which leek"
      })
  void theFastParserAgreesWithTheFullOne(String arguments) {
    Object[] words = arguments.split(" ", -1);
    assertThat(ask("", (Object) words)).isEqualTo(ask("", "--encoding=UTF-8", words));
  }

  @Test
  void scriptsOneKeyQueriesNeedNoFullParser() {
    assertThat(QueryRun.ofPlainArguments(words("query", "s", "--in", "a", "--which", "k")))
        .isPresent();
  }

  @Test
  void aMistypedMemberIsAnErrorAndNeverNo() {
    ask("", "--in", "Fruit", "apple").failsWith("no member called 'Fruit'", "mayhap inspect lists");
    assertThat(run("inspect", store()).succeeds().out()).contains("  fruit\n", "  greens\n");
  }

  @Test
  void aStoresPasswordsAreNeverPrintedWithAll() throws IOException {
    pack(filterOf("leak", "2ab96390c7dbe3439de74d0c9b0b1767", "--digest", "md5")).succeeds();
    ask("hunter2\nsafe\n", "--all", "--which").prints("maybe\tleak\nno\t\n");
  }

  @Test
  void membersKeepTheirRulesExceptionsAndUpdates() throws IOException {
    Path ads = filterOf("ads", "||ads.example^\n", "--except", write("ok", "ok.ads.example"));
    pipe("192.0.2.0/24", "update", ads, "--add", "-").succeeds();
    pack(ads, filterOf("spam", "ads.example\nspam.example", "--subdomains")).succeeds();
    ask("", "--which", "a.ads.example", "ok.ads.example", "192.0.2.7", "ann@mx.spam.example")
        .prints(
            "a.ads.example\tads,spam\nok.ads.example\tspam\n192.0.2.7\tads\nann@mx.spam.example\tspam\n");
  }

  @Test
  void membersWithOtherKeysAreAskedOneAtATime() throws IOException {
    Path ids = filterOf("ids", "42", "--key-type", "u64");
    String advice = "ask one member at a time with --in NAME";
    assertThat(pack(fruit(), greens(), ids).succeeds().err()).contains("'ids' (u64)", advice);
    ask("", "42").failsWith("'ids' (u64)", "(text)", advice);
    ask("").failsWith(advice);
    ask("", "--in", "ids", "042").prints("042\n");
    assertThat(run("inspect", store()).succeeds().out()).contains(advice);
    assertThat(inspected(store()).get("falsePositiveRate").isJsonNull()).isTrue();

    pack(fruit(), filterOf("ids", "42")).succeeds();
    ask("42", "--which").prints("42\tids\n");
  }

  @Test
  void aFolderGivesEveryFilterBelowItAndCountsTheRest() throws IOException {
    filterOf("parts/old/nuts", "pecan");
    write("parts/old/nuts.txt", "pecan");
    write("parts/.hidden", "");
    Path inside = folder.resolve("parts/all.mayhap");
    for (int run = 0; run < 2; run++) {
      assertThat(run("pack", inside.getParent(), "-o", inside).succeeds().err())
          .contains("3 members, 1 hidden file skipped, 1 other file skipped");
    }
    pack(inside).succeeds();
    assertThat(names()).containsExactly("fruit", "greens", "old/nuts");
  }

  @Test
  void aStoreCanBePackedAgainWithMoreAndGivesTheSameBytes() throws IOException {
    Path nuts = filterOf("day=1/nuts.mayhap", "pecan");
    pack(store(), nuts).succeeds();
    byte[] grown = Files.readAllBytes(store());
    pack(nuts, fruit().getParent()).succeeds();
    assertThat(store()).hasBinaryContent(grown);
    assertThat(names()).containsExactly("fruit", "greens", "nuts");
  }

  @Test
  void bothANameAndItsPathMayHaveAnEqualsSign() throws IOException {
    Path nuts = filterOf("day=1/nuts.mayhap", "pecan");
    pack("a=" + nuts, "day=2/b=" + nuts, "day=3=" + shared("today", "c")).succeeds();
    assertThat(names()).containsExactly("a", "day=2/b", "day=3/c");
  }

  /** Each member holds its own name, and the key "all". */
  private Path shared(String file, String... members) throws IOException {
    Path path = folder.resolve(file);
    try (var builder = SharedBuilder.to(path, FilterOptions.of(KeyType.TEXT).withBits(20))) {
      for (String member : members) {
        builder.member(member).addAll(List.of(member, "all"));
      }
      builder.finish();
    }
    return path;
  }

  @Test
  void sharedMembersAreAddedDroppedAndReplaced() throws IOException {
    pack(store(), shared("old", "day=1/a", "day=1/b", "day=2/a")).succeeds();
    ask("all\nday=1/b\n", "--which").prints("all\tday=1/a,day=1/b,day=2/a\nday=1/b\tday=1/b\n");
    ask("all\nday=1/b\n", "--in", "day=1/a").prints("all\n");

    Path today = shared("today", "day=3/a", "fruit");
    pack(store(), today).failsWith("'fruit'", "--replace");
    pack(store(), today, "--replace", "--drop", "day=1", "--drop=greens").succeeds();
    assertThat(names()).containsExactly("day=2/a", "day=3/a", "fruit");
    ask("all\nday=1/b\napple\n", "--which").prints("all\tday=2/a,day=3/a,fruit\n");
    ask("day=1/b\nday=2/a\n").prints("day=2/a\n");
    assertThat(run("verify", store()).succeeds().out()).contains("3 members");
    assertThat(run("inspect", store()).succeeds().out())
        .containsPattern("shared filter +4 keys in .*, built for 3 members");
    assertThat(run("inspect", store(), "--in", "fruit").succeeds().out())
        .containsPattern("shared by +2 members");
  }

  @Test
  void noSlipEmptiesAStore() throws IOException {
    Path large = filterOf("large.mayhap", lines("key%d", 1000));
    Path small = filterOf("small.mayhap", lines("key%d", 99));
    pack(large, small).succeeds();
    byte[] old = Files.readAllBytes(store());
    pack(store(), "--drop", "large").failsWith("a tenth of the 1,099", "--min-keys 99");
    pack(small).failsWith("a tenth of the 1,099", "--min-keys 99");
    pack(store(), "large=" + filterOf("cut", "a"), "--replace").failsWith("--min-keys 100");
    pack(store(), "--min-keys", 1100).failsWith("1,100 required");
    assertThat(store()).hasBinaryContent(old);
    pack(store(), "--drop", "large", "--min-keys", 99).succeeds();
    pack(store(), "--drop", "small").failsWith("0 keys", "--min-keys 0");
    pack(store(), "--drop", "small", "--min-keys", 0).succeeds();
    assertThat(names()).isEmpty();
  }

  @Test
  void theMembersOfASharedFilterCountForEqualShares() throws IOException {
    String table = "k,m\n" + lines("key%1$d,old/%1$d", 990) + lines("new%1$d,new/%1$d", 10);
    pack(filterOf("shared", table, "--column", "k", "--member-column", "m")).succeeds();
    pack(store(), "--drop", "old", "--drop", "old/7").failsWith("of the 1,000", "--min-keys 10");
    pack(store(), "--drop", "old", "--min-keys", 10).succeeds();
    pack(store(), "--drop", "new/0").succeeds();
    assertThat(names()).hasSize(9);
  }

  @Test
  void packReplacesAStoreWhereverItIsDamaged() throws IOException {
    pack(fruit(), greens()).succeeds();
    byte[] sound = Files.readAllBytes(store());
    for (int at = 50; at < sound.length; at += 17) {
      byte[] damaged = sound.clone();
      damaged[at] ^= 1;
      Files.delete(store());
      Files.write(store(), damaged);
      run("pack", store(), "-o", folder.resolve("copy")).failsWith("store.mayhap");
      pack(fruit(), greens()).succeeds();
      assertThat(store()).hasBinaryContent(sound);
    }
  }

  @Test
  void aDropThatFindsNothingOrWouldTakeNewMembersTooIsRefused() throws IOException {
    pack(store(), shared("old", "day=1/a", "day=1/b")).succeeds();
    byte[] old = Files.readAllBytes(store());
    pack(store(), "--drop", "day").failsWith("--drop day", "no such member");
    pack(store(), shared("new", "day=1/c", "x"), "--drop", "day=1")
        .failsWith("drop the old members first");
    pack(store(), shared("new", "day=1/a", "x"), "--replace", "--drop", "day=1/a")
        .failsWith("drop the old members first");
    assertThat(store()).hasBinaryContent(old);
  }

  @Test
  void aRepeatedNameIsRefusedUntilOneIsRenamed() throws IOException {
    byte[] old = Files.readAllBytes(store());
    Path other = filterOf("other/fruit.mayhap", "fig");
    pack(fruit(), other).failsWith("'fruit'", fruit().toString(), other.toString(), "NAME=FILE");
    pack(store(), other).failsWith("'fruit'", "NAME=FILE");
    assertThat(store()).hasBinaryContent(old);
    pack("old=" + store(), other, "süß=" + other, "more=" + other.getParent()).succeeds();
    assertThat(names()).containsExactly("fruit", "more/fruit", "old/fruit", "old/greens", "süß");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a,b", "a\tb", "a "})
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "no name of a file has a tab")
  void aFileWhoseNameCannotBeAMembersIsGivenAnother(String name) throws IOException {
    Path file = filterOf(name + ".mayhap", "fig");
    pack(file).failsWith("NAME=FILE");
    pack("ab=" + file).succeeds();
    assertThat(names()).containsExactly("ab");
  }

  @Test
  void whatIsNoWholeFilterIsRefusedAndTheOldStoreKept() throws IOException {
    byte[] old = Files.readAllBytes(store());
    byte[] flipped = built(lines("key%d", 10_000));
    flipped[flipped.length / 2] ^= 1;
    pack(fruit(), write("flipped", flipped)).failsWith("flipped", "damaged");
    pack(write("cut/part", Arrays.copyOf(flipped, 200)).getParent()).failsWith("part", "damaged");
    pack(write("empty/lost.mayhap", "").getParent()).failsWith("lost.mayhap");
    pack(write("lists/a.txt", "a").getParent()).failsWith("holds no filter");
    pack("name=" + folder.resolve("typo")).failsWith("typo: no such file");
    pack("=" + fruit()).failsWith("NAME=FILE");
    pack().failsWith("FILE");
    Path list = folder.resolve("lists/a.txt");
    pack(list).failsWith("mayhap build first");
    assertThat(store()).hasBinaryContent(old);

    build("", list).succeeds();
    pack(filter()).succeeds();
    ask("a").prints("a\n");
  }

  @Test
  void aSlipOfTheOutputReplacesNoOtherKindOfFile() throws IOException {
    byte[] oldStore = Files.readAllBytes(store());
    byte[] oldFilter = Files.readAllBytes(fruit());
    pipe("a", "build", "-o", store()).failsWith("it is a store", "remove it first");
    pipe("a", "update", fruit(), "--add", "-", "-o", store()).failsWith("it is a store");
    run("pack", greens(), "-o", fruit()).failsWith("it is a filter", "remove it first");
    run("pack", greens(), "-o", write("list", "a\n")).failsWith("list");
    run("pack", greens(), "-o", "-").failsWith("-o needs");
    assertThat(store()).hasBinaryContent(oldStore);
    assertThat(fruit()).hasBinaryContent(oldFilter);
    assertThat(folder.resolve("list")).hasContent("a\n");

    Files.delete(store());
    pipe("a", "build", "-o", store()).succeeds();
    Files.delete(fruit());
    run("pack", greens(), "-o", fruit()).succeeds();
  }

  @Test
  void theWrongKindOfFileIsToldInTheCommandLinesWords() {
    run("query", fruit(), "--in", "fruit", "apple").failsWith("--in is for a store", "mayhap pack");
    run("query", fruit(), "--which", "apple").failsWith("--which is for a store");
    run("inspect", fruit(), "--in", "fruit").failsWith("--in is for a store");
    run("inspect", store(), "--block", 0).failsWith("--block needs --in NAME");
    assertThat(run("inspect", store(), "--block", 0, "--in", "fruit").succeeds().out())
        .contains("block");

    pipe("fig", "update", store(), "--add", "-").failsWith("it is a store", "pack again");
    pipe("fig", "update", fruit(), "--add", "-").succeeds();
    pack(fruit(), greens()).succeeds();
    ask("fig", "--which").prints("fig\tfruit\n");
  }

  @Test
  void inspectListsTheMembersAndTheRateOfAskingAll() {
    JsonObject json = inspected(store());
    assertThat(json.get("kind").getAsString()).isEqualTo("store");
    List<JsonObject> members =
        json.getAsJsonArray("members").asList().stream().map(e -> e.getAsJsonObject()).toList();
    assertThat(members).map(m -> m.get("name").getAsString()).containsExactly("fruit", "greens");
    assertThat(members)
        .map(m -> m.get("family").getAsString())
        .containsExactly("slide", "ribbon128");
    double sum = members.stream().mapToDouble(m -> m.get("falsePositiveRate").getAsDouble()).sum();
    assertThat(json.get("falsePositiveRate").getAsDouble()).isBetween(0.999 * sum, 1.001 * sum);

    assertThat(run("inspect", store()).succeeds().out()).contains("rate of asking all  ");
    assertThat(run("inspect", store(), "--in", "fruit").succeeds().out()).contains("from=orchard");
    assertThat(run("verify", store()).succeeds().out()).contains("ok, 2 members");
  }

  @Test
  void packSaysWhenTheMembersRatesAddUpToMostKeys() {
    pipe("a", "build", "-o", folder.resolve("coin"), "--bits", 1).succeeds();
    assertThat(pack("a=" + folder.resolve("coin"), "b=" + folder.resolve("coin")).succeeds().err())
        .contains("if all are asked, most absent keys will match");
  }

  @Test
  void damageIsFoundByAllButAQueryThatDoesNotReachIt() throws IOException {
    pack(fruit(), filterOf("large", lines("key%d", 20_000))).succeeds();
    byte[] bytes = Files.readAllBytes(store());
    bytes[bytes.length / 2] ^= 1;
    Path damaged = write("flipped", bytes);
    run("verify", damaged).failsWith("damaged");
    run("inspect", damaged).failsWith("damaged");
    assertThat(run("inspect", damaged, "--json").out()).isEmpty();
    pipe("apple", "query", damaged).failsWith("damaged");
    pack(damaged).failsWith("damaged");
    run("inspect", damaged, "--header").succeeds();
    run("query", damaged, "--in", "fruit", "apple").prints("apple\n");
    run("pack", fruit(), "-o", write("cut", Arrays.copyOf(bytes, 100))).succeeds();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  @Tag("slow")
  void theOutputMayBeARedirectedStream() throws Exception {
    filterOf("hosts", "a.example\nb.example", "--subdomains");
    Shell.run(
            folder,
            "echo a.example | mayhap update hosts --remove - -o /dev/stdout >new"
                + " && mayhap pack new -o /dev/stdout >store.mayhap")
        .succeeds();
    ask("a.example\nb.example\n", "--which").prints("b.example\tnew\n");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  @Tag("slow")
  void thereMayBeMoreFilesThanCanBeOpenAtOnce() throws Exception {
    byte[] bytes = Files.readAllBytes(fruit());
    for (int i = 0; i < 500; i++) {
      write("many/" + i + ".mayhap", bytes);
    }
    Shell.run(folder, "mayhap --version; ulimit -n 100; mayhap pack many -o store.mayhap")
        .succeeds();
    assertThat(names()).hasSize(500);
  }

  @Test
  void packsThatAddToOneStoreAtOnceLoseNoMember() throws Exception {
    Map<String, Future<Result>> packs = new HashMap<>();
    try (var threads = Executors.newFixedThreadPool(4)) {
      for (int i = 0; i < 16; i++) {
        String name = "new" + i;
        packs.put(
            name, threads.submit(() -> pack(folder + "/./store.mayhap", name + "=" + fruit())));
      }
    }
    List<String> published = new ArrayList<>(List.of("fruit", "greens"));
    for (var pack : packs.entrySet()) {
      Result result = pack.getValue().get();
      if (result.status() == 0) {
        published.add(pack.getKey());
      } else {
        result.failsWith("replaced it meanwhile; run pack again");
      }
    }
    assertThat(names()).hasSizeGreaterThan(2).containsExactlyInAnyOrderElementsOf(published);
  }
}
