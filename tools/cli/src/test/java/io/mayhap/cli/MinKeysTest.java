package io.mayhap.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No slip in a list of exceptions or in an update empties a filter. */
class MinKeysTest extends CommandTest {
  private static final String KEYS = lines("key%d", 5000);

  private Result update(Object... options) {
    return run("update", filter(), options);
  }

  @Test
  void exceptionsThatTakeTheKeysAwayAreRefused() throws IOException {
    byte[] old = built(KEYS);
    Path all = write("all", lines("key%d", 20_000));
    rebuild(KEYS, "--except", all, "--min-keys", 5000).failsWith("0 distinct keys", "5,000");
    Path most = write("most", lines("key%d", 4501));
    rebuild(KEYS, "--except", most).failsWith("--except", "a tenth", "--min-keys 499");
    Path list = write("list", KEYS);
    update("--from", list, "--to", list, "--except", most).failsWith("--min-keys 499");
    assertThat(filter()).hasBinaryContent(old);
    rebuild(KEYS, "--except", most, "--min-keys", 499).succeeds();
    rebuild(KEYS, "--except", most).succeeds();
    update("--from", list, "--to", list, "--except", most).succeeds();
  }

  @ParameterizedTest
  @CsvSource({
    "||h%d.example^, ||h%d.example^",
    "h%d.example, *.example",
    "||h%d.example^, ?*.example",
    "2001:db8::%d, 2001:db8::/32"
  })
  void soAreExceptionsThatCoverEveryHost(String entry, String exception) throws IOException {
    String hosts = lines(entry, 1000);
    byte[] old = built(hosts, "--key-type", "host");
    Path all = write("all", lines(exception, 1000));
    rebuild(hosts, "--except", all).failsWith("0 distinct keys", "--min-keys 0");
    Path list = write("list", hosts);
    update("--from", list, "--to", list, "--except", all).failsWith("0 distinct keys");
    assertThat(filter()).hasBinaryContent(old);
  }

  @ParameterizedTest
  @CsvSource({"4900", "12000"})
  void falsePositivesAmongTheExceptionsNeitherTripTheRuleNorLiftIt(int half) throws IOException {
    Path others = write("others", lines("other%d", 2 * half));
    pipe(KEYS, "build", "-o", filter(), "--bits", 1, "--except", others, "--min-keys", 5000)
        .succeeds();
    rebuild(lines("key%d", 499), "--except", others).failsWith("--min-keys 499");
    pipe("key7", "update", filter(), "--remove", "-").succeeds();
    pipe(KEYS, "build", "-o", filter(), "--bits", 1, "--except", others).succeeds();
  }

  @Test
  void anEmptyOrCutDownloadIsRefusedAsInABuild() throws IOException {
    byte[] old = built(KEYS);
    Path monday = write("monday", KEYS);
    Path cut = write("cut", lines("key%d", 40));
    update("--from", monday, "--to", write("empty", "")).failsWith("0 distinct keys", "download");
    update("--from", monday, "--to", cut).failsWith("a tenth of the 5,000", "--min-keys 40");
    update("--from", monday, "--to", cut, "--min-keys", 41).failsWith("41 required");
    update("--remove", monday).failsWith("leave 0 keys", "--min-keys 0");
    update("--remove", cut, "--min-keys", 4961).failsWith("4,960 keys");
    assertThat(filter()).hasBinaryContent(old);
    update("--from", monday, "--to", cut, "--min-keys", 40).succeeds();
    update("--from", cut, "--to", write("next", lines("key%d", 39))).succeeds();
    update("--remove", cut).failsWith("leave 0 keys");
    update("--remove", cut, "--min-keys", 0).succeeds();
    pipe("key1", "update", filter(), "--add", "-").succeeds();
  }

  @Test
  void removingFalsePositivesTakesNoKeyAway() throws IOException {
    pipe(KEYS, "build", "-o", filter(), "--bits", 1).succeeds();
    update("--remove", write("others", lines("other%d", 20_000))).succeeds();
    query(KEYS, "-c").prints("5000\n");
  }

  @Test
  void aListThatBlocksNothingIsNoFailedDownload() {
    Result allowing = build("@@||a.example^\n@@||b.example^\n");
    allowing.failsWith("only allow rules", "--except");
    Result cosmetic = build("a.example##.banner\n", "--key-type", "host");
    cosmetic.failsWith("blocks a whole host");
    assertThat(allowing.err() + cosmetic.err()).doesNotContain("download");
  }
}
