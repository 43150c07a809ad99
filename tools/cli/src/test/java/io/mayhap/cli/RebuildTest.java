package io.mayhap.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.FilterFile;
import io.mayhap.ReloadingFilter;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A build onto a filter that servers may be using. */
@Tag("windows")
class RebuildTest extends CommandTest {
  private static final String SHA1 = "F3BBBD66A63D4BF1747940578EC3D0103530E21D";
  private static final String OTHER_SHA1 = "5BAA61E4C9B93F3F0682250B6CF8331B7EE68FD8";

  @ParameterizedTest
  @CsvSource({
    "--key-type u64, 1, 042, 42, u64",
    "--key-type bytes, a, b, b, bytes",
    "--key-type hex, 00ff, 1234, 1234, hex",
    "--ignore-case, a, Bob, BOB, 'text, ignoring case'",
    "--digest sha1, " + OTHER_SHA1 + ", " + SHA1 + ":3, hunter2, sha1"
  })
  void itKeepsTheKeyTypeSoThatAServerTakesTheNewFile(
      String options, String first, String second, String key, String said) throws IOException {
    build(first, (Object) options.split(" ", -1)).succeeds();
    try (var server = ReloadingFilter.follow(filter(), cause -> {})) {
      assertThat(rebuild(second).succeeds().err()).contains("the key type stays", said);
      server.reload();
      assertThat(server.mayContain(key)).isTrue();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "word, " + SHA1 + ", hex",
    SHA1 + ", word, text",
    SHA1 + ", 0cc175b9c0f1b6a831c399e269772661, hex"
  })
  void aListOfAnotherTypeIsRefusedUntilThatIsNamed(String first, String second, String type)
      throws IOException {
    byte[] old = built(first);
    rebuild(second).failsWith("--key-type");
    assertThat(filter()).hasBinaryContent(old);
    rebuild(second, "--key-type", type).succeeds();
    holdsExactly(second);
  }

  @Test
  void namingTextKeepsIgnoringCaseUntilThatIsTurnedOff() throws IOException {
    build("Ada", "--ignore-case").succeeds();
    assertThat(rebuild("A,b\nC,d\n", "--key-type", "text").err())
        .contains("stays text, ignoring case");
    holdsExactly("a,B", "c,D");
    rebuild("Ada\nada\n", "--no-ignore-case").succeeds();
    holdsExactly("Ada", "ada");
  }

  @Test
  void ignoringCaseDoesNotMakeDigestsText() throws IOException {
    build(SHA1).succeeds();
    rebuild("Word", "--ignore-case").failsWith("--key-type text");
    rebuild("Word", "--ignore-case", "--key-type", "text").succeeds();
    holdsExactly("WORD");
  }

  @Test
  void aFailedDownloadDoesNotReplaceAGoodFilter() throws IOException {
    byte[] old = built(lines("key%d", 100_000));
    rebuild("Too Many Requests").failsWith("1 distinct key", "100,000", "--min-keys 1");
    rebuild(lines("key%d", 9_999), "--key-type", "text").failsWith("--min-keys 9999");
    assertThat(filter()).hasBinaryContent(old);
    rebuild(lines("key%d", 10_000)).succeeds();
    rebuild(lines("key%d", 1000)).succeeds();
    rebuild(lines("key%d", 99)).failsWith("--min-keys 99");
    rebuild(lines("key%d", 99), "--min-keys", 99).succeeds();
    holds("key98");
  }

  @Test
  void aSmallFilterMayShrinkByAnyFactor() throws IOException {
    build(lines("key%d", 999)).succeeds();
    rebuild("a").succeeds();
    rebuild("").failsWith("--min-keys 0");
    rebuild("", "--min-keys", 0).succeeds();
    assertThat(FilterFile.readInfo(filter()).keys()).isZero();
  }

  @Test
  void aDamagedFilterCanBeReplaced() throws IOException {
    byte[] whole = built(lines("key%d", 5000));
    Files.delete(filter());
    Files.write(filter(), Arrays.copyOf(whole, 40));
    rebuild("a").succeeds();
    holdsExactly("a");
  }

  @Test
  void aNewerFilterIsReplacedOnlyWithAKeyType() throws IOException {
    Files.copy(ROOT.resolve("test-vectors/malformed/v2/version-3.mayhap"), filter());
    rebuild("a").failsWith("newer release", "--key-type");
    rebuild("a", "--key-type", "text").succeeds();
    holdsExactly("a");
  }
}
