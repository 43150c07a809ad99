package io.mayhap.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import io.mayhap.FilterFile;
import io.mayhap.FilterStore;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("windows")
class UpdateTest extends CommandTest {
  private static final String BUILD_ANEW = "build it anew from the whole list";

  private Result update(String input, Object... options) {
    return pipe(input, "update", filter(), options);
  }

  @ParameterizedTest
  @CsvSource({
    "--key-type text, ada, bob, bob",
    "--ignore-case, Ada, Bob, BOB",
    "--key-type bytes, ada, bob, bob",
    "--key-type u64, 1, 042, 42",
    "--key-type hex, 00ff, 12AB, 12ab",
    "--key-type host, a.example, *.b.example, https://cdn.b.example/x",
    "--subdomains, a.example, b.example, cdn.b.example",
    "--digest md5, 5f4dcc3b5aa765d61d8327deb882cf99, 2ab96390c7dbe3439de74d0c9b0b1767, hunter2"
  })
  void theLatestWordOnAKeyWins(String options, String built, String changed, String asked) {
    build(built, (Object) options.split(" ", -1)).succeeds();
    for (int round = 0; round < 2; round++) {
      assertThat(query(asked).status()).isEqualTo(1);
      update(changed, "--add", "-").succeeds();
      query(asked).prints(asked + "\n");
      update(changed, "--remove", "-").succeeds();
    }
    assertThat(query(asked).status()).isEqualTo(1);
    query(built).prints(built + "\n");
  }

  @Test
  void itSaysOneLineAndInspectGivesTheCounts() throws IOException {
    build(lines("key%d", 1000), "--except", write("allowed", "key0\nkey1\n")).succeeds();
    Result result =
        update(
            "key0\n",
            "--add",
            "-",
            "--add",
            write("new", "a\nb\n"),
            "--remove",
            write("old", "key2"));
    assertThat(result.succeeds().out()).isEmpty();
    assertThat(result.err())
        .matches(
            ".*: 3 keys added, 1 removed; it now has 1,000 built keys, 2 added and 2 excepted in .*match; the key type stays text\n");
    query("key0\nkey1\nkey2\nkey3\na\n").prints("key0\nkey3\na\n");

    JsonObject json = inspected(filter());
    assertThat(json.get("keys").getAsLong()).isEqualTo(1000);
    assertThat(json.get("addedKeys").getAsLong()).isEqualTo(2);
    assertThat(json.get("exceptedKeys").getAsLong()).isEqualTo(2);
    assertThat(json.get("tableBytes").getAsLong())
        .isBetween(1L, json.get("payloadBytes").getAsLong());
    assertThat(run("inspect", filter()).succeeds().out())
        .containsPattern("added keys +2\nexcepted keys +2\n");
  }

  @Test
  void anotherOutputLeavesTheFilterAsItIs() throws IOException {
    byte[] old = built("a");
    Path next = folder.resolve("next");
    update("b", "--add", "-", "-o", next).succeeds();
    assertThat(filter()).hasBinaryContent(old);
    run("query", next, "a", "b", "c").prints("a\nb\n");
  }

  @Test
  void labelsAreReplacedByNameAndThoseThatStayAreNamed() throws IOException {
    build("a", "--label", "built=monday", "--label", "source=x").succeeds();
    assertThat(update("b", "--add", "-").succeeds().err()).contains("labels kept: built, source");
    assertThat(update("c", "--add", "-", "--label", "built=tuesday").succeeds().err())
        .contains("labels kept: source");
    update("d", "--add", "-", "--label", "built").failsWith("NAME=VALUE");
    Map<String, String> labels = Map.of("built", "tuesday", "source", "x");
    assertThat(FilterFile.readInfo(filter()).labels()).isEqualTo(labels);

    Path store = folder.resolve("store");
    run("pack", filter(), "-o", store, "--label", "packed=friday").succeeds();
    run("pack", store, "other=" + filter(), "-o", store, "--label", "by=ada").succeeds();
    assertThat(run("inspect", store).succeeds().out()).containsPattern("label +packed=friday\n");
    assertThat(inspected(store).get("labels"))
        .hasToString("{\"by\":\"ada\",\"packed\":\"friday\"}");
    try (FilterStore packed = FilterStore.open(store)) {
      assertThat(packed.labels()).isEqualTo(Map.of("packed", "friday", "by", "ada"));
      assertThat(packed.member("out").info().labels()).isEqualTo(labels);
    }
  }

  @Test
  void aDayWithNoChangesIsNoError() throws IOException {
    build("a").succeeds();
    assertThat(update("", "--add", "-", "--remove", write("none", "")).succeeds().err())
        .contains("0 keys added, 0 removed");
    holdsExactly("a");
  }

  @Test
  void aFilterOfNoBuiltKeysHoldsAndGuardsWhatWasAdded() throws IOException {
    build("", "--min-keys", 0).succeeds();
    update(lines("key%d", 2000), "--add", "-").succeeds();
    run("query", filter(), "key7", "other").prints("key7\n");
    query("key7\nother\n").prints("key7\n");
    assertThat(run("verify", filter()).succeeds().out()).contains("0 built keys, 2,000 added");
    assertThat(run("inspect", filter()).succeeds().out()).doesNotContain("NaN", "Infinity");
    rebuild("Too Many Requests").failsWith("2,000", "--min-keys 1");
  }

  @Test
  void onceTheTableOutgrowsThePayloadANewBuildMakesTheFileSmaller() throws IOException {
    String keys = lines("key%d", 1000);
    String more = lines("new%d", 500);
    build(keys).succeeds();
    assertThat(update(lines("new%d", 100), "--add", "-").err()).doesNotContain(BUILD_ANEW);
    assertThat(update(more, "--add", "-").succeeds().err()).contains(BUILD_ANEW);
    long updated = Files.size(filter());
    assertThat(rebuild(keys + more).succeeds().err())
        .contains("not carried over from the old file: 500 added keys");
    assertThat(Files.size(filter())).isLessThan(updated / 2);
    query(keys + more, "-c").prints("1500\n");
  }

  @Test
  void aFailedUpdateLeavesTheOldFileAndNothingElse() throws IOException {
    byte[] old = built("1", "--key-type", "u64");
    Path two = write("two", "2\n");
    update("").failsWith("--add LIST or --remove LIST");
    update("02", "--add", two, "--remove", "-").failsWith("both");
    update("3", "--add", "-", two).failsWith("before each list");
    update("2", "--add", "-", "--remove", "-").failsWith("standard input", "name a file");
    update("3\nx\n", "--add", two, "--remove", "-").failsWith("line 2");
    update("", "--add", two, "--remove", folder.resolve("typo")).failsWith("typo: no such file");
    update("", "--add", two, "-o", two).failsWith("also an input");
    update("3", "--add", "-", "-o", two).failsWith("two");
    update("3", "--add", "-", "-o", "-").failsWith("-o needs");
    update("3", "--add", "-", "--lines", "--column", 1).failsWith("--lines");
    run("update", two, "--add", "-").failsWith("two", "not a Mayhap filter");
    run("update", folder.resolve("missing"), "--add", two).failsWith("missing: no such file");
    assertThat(filter()).hasBinaryContent(old);
    assertThat(two).hasContent("2\n");
    assertThat(filesLeft()).containsExactlyInAnyOrder("out.mayhap", "two");
  }

  @Test
  void damageIsNeverCopiedUnderNewChecksums() throws IOException {
    byte[] bytes = built(lines("key%d", 10_000));
    bytes[bytes.length / 2] ^= 1;
    Path damaged = write("damaged", bytes);
    pipe("a", "update", damaged, "--add", "-").failsWith("damaged");
    assertThat(damaged).hasBinaryContent(bytes);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the build must wait for the update to end")
  void aBuildThatWasPublishedMeanwhileIsKept() throws IOException {
    build("old").succeeds();
    var whileARivalBuilds =
        new ByteArrayInputStream("added\n".getBytes(UTF_8)) {
          @Override
          public synchronized int read(byte[] into, int offset, int length) {
            if (pos == 0) {
              rebuild("new").succeeds();
            }
            return super.read(into, offset, length);
          }
        };
    stream(whileARivalBuilds, "update", filter(), "--add", "-").failsWith("run the update again");
    holdsExactly("new");
    update("added", "--add", "-").succeeds();
    query("old\nnew\nadded\n").prints("new\nadded\n");
  }

  @Test
  void theAdviceOnAListNamesAnUpdatesOptions() {
    build("a").succeeds();
    String table = "id,name\n1,Ada\n2,Bob\n";
    update(table, "--add", "-").failsWith("--column NAME", "--lines");
    update(table, "--add", "-", "--column", "name").succeeds();
    run("query", filter(), "Ada", "1,Ada").prints("Ada\n");
    update(table, "--add", "-", "--lines").succeeds();
    run("query", filter(), "1,Ada").prints("1,Ada\n");
  }

  @Test
  void aKeyCanBeReplacedByItsSecondSpelling() throws IOException {
    build("ada\nbob\u00A0\n").succeeds();
    Path old = write("old", "bob\u00A0\n");
    assertThat(update("bob", "--add", "-", "--remove", old).succeeds().err())
        .contains("1 key added, 1 removed, 1 second spelling not removed");
    query("bob\n").prints("bob\n");
    assertThat(query("bob\u00A0\n", "--lines").status()).isEqualTo(1);
    assertThat(build("ada\nbob\n", "--except", old).succeeds().err())
        .contains("1 second spelling not excepted");
    query("bob\n").prints("bob\n");
  }

  @ParameterizedTest
  @CsvSource({
    "--key-type text, 1, --key-type u64, 1",
    "--key-type text, a, --ignore-case, a",
    "--key-type host, a.example, --subdomains, a.example",
    "--key-type hex, 00ff, --key-type hex, 00ff00",
    "--key-type hex, 5f4dcc3b5aa765d61d8327deb882cf99, --digest md5, 5f4dcc3b5aa765d61d8327deb882cf99"
  })
  void anOutputWithOtherKeyRulesIsKept(
      String options, String key, String otherOptions, String otherKey) throws IOException {
    byte[] old = built(otherKey, (Object) otherOptions.split(" ", -1));
    Path other = write("other", old);
    Path alike = write("alike", built(key, (Object) options.split(" ", -1)));
    update(key, "--add", "-", "-o", other).failsWith("other: its keys", "remove it first");
    assertThat(other).hasBinaryContent(old);
    update(key, "--add", "-", "-o", alike).succeeds();
    update(key, "--add", "-", "-o", write("empty", "")).succeeds();
  }
}
