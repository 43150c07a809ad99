package io.mayhap.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import io.mayhap.options.Family;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("windows")
class CommandLineTest extends CommandTest {
  @Test
  void buildSaysOneLineAndPrintsNothing() {
    Result result = pipe("a\nb\na\n", "build", "-o", filter()).succeeds();
    assertThat(result.out()).isEmpty();
    assertThat(result.err())
        .matches(
            ".*: 2 keys, 1 duplicate, .* bits a key; 1 in 256 absent keys will match; the key type is text\n");
  }

  @Test
  void queryActsAsGrepDoes() {
    build("a\nb\n").succeeds();
    run("query", filter(), "a", "x", "b").prints("a\nb\n");
    run("query", "-v", filter(), "a", "x").prints("x\n");
    run("query", filter(), "a", "x", "y", "-vc").prints("2\n");
    run("query", filter(), "--quiet", "x", "a").prints("");
    assertThat(run("query", filter(), "x")).isEqualTo(new Result(1, "", ""));
    assertThat(query("x\n", "-c")).isEqualTo(new Result(1, "0\n", ""));
    assertThat(query("")).isEqualTo(new Result(1, "", ""));
  }

  @Test
  void theLinesBeforeABadOneAreStillAnswered() {
    build("1\n2\n", "--key-type", "u64").succeeds();
    Result result = query("1\nx\n2\n");
    result.failsWith("line 2");
    assertThat(result.out()).isEqualTo("1\n");
  }

  @Test
  void keysMayStartWithADashOrAnAtSign() throws IOException {
    String at = "@" + write("arguments", "-v");
    build("-v\n--\n-\n-5\n-hunter2\n" + at + "\n").succeeds();
    run("query", filter(), "-c", at, "--", "-v", "--", "-hunter2").prints("4\n");
    run("query", filter(), "--count", at, "-", "-5", "--", "-v", "--").prints("5\n");
    run("query", filter(), "-hunter2").failsWith("put -- before");
  }

  @ParameterizedTest
  @CsvSource({"0.01, 7", "1%, 7", "1e-6, 20", "1/256, 8", "1/257, 9", "0.390625%, 8"})
  void aRatePicksTheFewestBits(String rate, int bits) {
    pipe("a\n", "build", "-o", filter(), "--fpp", rate).succeeds();
    assertThat(inspected(filter()).get("bits").getAsInt()).isEqualTo(bits);
  }

  @ParameterizedTest
  @CsvSource({
    "--fpp 0, between 0 and 1",
    "--fpp 1/0, between 0 and 1",
    "--fpp NaN, 1/256",
    "--fpp 1e-30, rate",
    "--fpp 1% --bits 8, one of them",
    "--bits 33, 32",
    "--bits x, --bits",
    "--family cuckoo, ribbon128",
    "--threads 0, thread",
    "--memory 100M, 192M",
    "--memory lots, 512M",
    "--label x, NAME=VALUE",
    "--label a=1 --label a=2, once",
    "--min-keys -1, --min-keys",
    "--encoding klingon, known encoding",
    "--header, --column",
    "--dialect csv, --column",
    "--digest sha1 --key-type text, digests",
    "--ignore-case --key-type u64, case",
    "--frobnicate, --frobnicate",
    "missing.txt, missing.txt: no such file"
  })
  void aBadOptionIsOneLineAndLeavesNothing(String options, String named) throws IOException {
    pipe("1\n", "build", "-o", filter(), options.split(" ", -1)).failsWith(named);
    assertThat(filesLeft()).isEmpty();
  }

  @Test
  void aMissingCommandOrOperandIsOneLine() {
    run().failsWith("build, query");
    run("biuld").failsWith("unknown command 'biuld'");
    run("build").failsWith("--output");
    run("query").failsWith("FILE");
    run("build", "-o", "-").failsWith("-o");
    run("query", filter(), "\uFFFD").failsWith("argument 3", "standard input");
  }

  @Test
  void aFailedBuildLeavesTheOldFileAndNothingElse() throws IOException {
    byte[] old = built("1\n2\n", "--key-type", "u64");
    rebuild("", "--key-type", "u64").failsWith("--min-keys");
    rebuild("3\n3\n", "--key-type", "u64", "--min-keys", 2).failsWith("--min-keys");
    rebuild("3\nx\n", "--key-type", "u64").failsWith("line 2");
    assertThat(filter()).hasBinaryContent(old);
    assertThat(filesLeft()).containsExactly("out.mayhap");
  }

  @Test
  void anEmptyFilterCanBeAskedFor() {
    assertThat(build("", "--min-keys", 0).err()).contains("0 keys");
    assertThat(run("query", filter(), "a").status()).isEqualTo(1);
    assertThat(inspected(filter()).get("keys").getAsLong()).isZero();
    run("inspect", filter()).succeeds();
  }

  @Test
  void aListIsNeverOverwritten() throws IOException {
    Path list = write("list.txt", "a\n");
    Path soft = Files.createSymbolicLink(folder.resolve("soft"), list);
    Path hard = Files.createLink(folder.resolve("hard"), list);
    // Wine makes no symbolic link, and does not say so.
    for (Path output : Stream.of(list, soft, hard).filter(Files::exists).toList()) {
      run("build", list, "-o", output).failsWith("also an input");
    }
    pipe("b\n", "build", "-o", list).failsWith("list.txt");
    run("build", folder, "-o", list).failsWith("list.txt");
    assertThat(list).hasContent("a\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"query", "inspect", "verify"})
  void aFileThatIsNoWholeFilterIsOneLine(String command) throws IOException {
    byte[] whole = built(lines("key%d", 5000));
    byte[] flipped = whole.clone();
    flipped[whole.length / 2] ^= 1;
    run(command, folder.resolve("missing")).failsWith("missing: no such file");
    run(command, folder).failsWith(folder.toString());
    run(command, write("empty", "")).failsWith("empty");
    run(command, write("foreign", lines("word%d", 100))).failsWith("foreign");
    run(command, write("cut", Arrays.copyOf(whole, whole.length - 1))).failsWith("cut");
    run(command, write("flipped", flipped)).failsWith("flipped", "section", "bytes");
  }

  @Test
  void oneKeyAndTheHeaderAreReadLazily() throws IOException {
    byte[] bytes = built(lines("key%d", 100_000));
    bytes[bytes.length / 2] ^= 1;
    Path damaged = write("damaged", bytes);
    run("query", damaged, "key1").prints("key1\n");
    assertThat(run("inspect", damaged, "--header").succeeds().out()).contains("100,000");
    assertThat(run("inspect", damaged).out()).contains("100,000");
  }

  @ParameterizedTest
  @EnumSource(Family.class)
  void inspectShowsEveryFamily(Family family) throws IOException {
    pipe(lines("key%d", 3000), "build", "-o", filter(), "--family", family, "--label", "v=a=b")
        .succeeds();
    JsonObject json = inspected(filter());
    assertThat(json.get("formatVersion").getAsInt()).isEqualTo(2);
    assertThat(json.get("family").getAsString()).isEqualTo(family.toString());
    assertThat(json.get("keyType").getAsString()).isEqualTo("text");
    assertThat(json.get("keys").getAsLong()).isEqualTo(3000);
    assertThat(json.get("fileBytes").getAsLong()).isEqualTo(Files.size(filter()));
    assertThat(json.get("bitsPerKey").getAsDouble()).isEqualTo(8.0 * Files.size(filter()) / 3000);
    assertThat(json.get("falsePositiveRate").getAsDouble()).isBetween(0.003, 0.02);
    assertThat(json.getAsJsonObject("labels").get("v").getAsString()).isEqualTo("a=b");
    assertThat(json.getAsJsonArray("sections").get(0).getAsJsonObject().keySet())
        .containsExactly("name", "offset", "length");

    assertThat(run("inspect", filter()).succeeds().out()).contains("bound", "checksums", "fill");
    assertThat(run("inspect", filter(), "--block", 0).succeeds().out()).contains("block");
    run("inspect", filter(), "--block", 1_000_000).failsWith("block");
    assertThat(run("verify", filter()).succeeds().out()).contains("ok, 3,000 keys");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "no name of a file has a control code")
  void textFromAFileCannotReachTheTerminalAsControlCodes() throws IOException {
    String codes = "\033[2J\233\177\u202e";
    build("a\n", "--label", "note=" + codes).succeeds();
    String shown =
        run("inspect", filter()).out()
            + run("inspect", filter(), "--json").out()
            + rebuild(codes + ",b\n", "--column", "c").err()
            + rebuild("", write("lists/\033[2J", codes).getParent(), "--key-type", "u64").err();
    assertThat(shown).contains("\\u001b[2J").doesNotContain("\033", "\233", "\177", "\u202e");
    assertThat(inspected(filter()).getAsJsonObject("labels").get("note").getAsString())
        .isEqualTo(codes);
  }

  @ParameterizedTest
  @ValueSource(strings = {"build", "query", "update", "pack", "inspect", "verify", "completion"})
  void everyHelpHasAnExample(String command) {
    assertThat(run(command, "--help").succeeds().out()).contains("Example", "mayhap " + command);
    assertThat(run("--help").succeeds().out()).contains(command);
  }

  @Test
  void completionKnowsEveryCommandOptionAndChoice() {
    assertThat(run("completion").succeeds().out())
        .contains(
            "_picocli_mayhap_update", "_picocli_mayhap_pack", "--except", "--which", "\"host\"");
  }

  @Test
  void aTerminalShowsTheBuildsProgressAndThenOnlyTheClosingLine() {
    var err = new ByteArrayOutputStream();
    var untilDrawn =
        new ByteArrayInputStream("a\n".getBytes(UTF_8)) {
          @Override
          public synchronized int read(byte[] into, int offset, int length) {
            while (err.size() == 0) {
              Thread.onSpinWait();
            }
            return super.read(into, offset, length);
          }
        };
    var out = new ByteArrayOutputStream();
    var stdio = new Stdio(untilDrawn, out, new PrintStream(err, true, UTF_8), false, true);
    assertThat(Main.run(words("build", "-o", filter()), stdio)).isZero();
    assertThat(err.toString(UTF_8)).contains("\rreading", "\r\033[K" + filter() + ": 1 key");
  }

  @Test
  void theBarGivesTheShareTheRateAndTheTimeLeft() {
    assertThat(ProgressBar.bar("reading", 0.25, 30, "2.0M keys/s"))
        .isEqualTo("reading [#####---------------]  25%  2.0M keys/s  1:30 left");
  }
}
