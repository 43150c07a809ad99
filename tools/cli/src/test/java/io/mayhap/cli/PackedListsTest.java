package io.mayhap.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The lists are packed by the real tools, and not by the libraries that unpack them. */
class PackedListsTest extends CommandTest {
  private static final int NOT_INSTALLED = 127;
  private static final String A = lines("a%d", 40);
  private static final String B = lines("b%d", 40);

  @BeforeEach
  void writeLists() throws IOException {
    write("a", A);
    write("b", B);
    write("__MACOSX/._a", "\0\5\26\7");
  }

  private byte[] output(String script) throws Exception {
    Process process =
        new ProcessBuilder("bash", "-eo", "pipefail", "-c", script)
            .directory(folder.toFile())
            .redirectError(new File("/dev/null"))
            .start();
    byte[] bytes = process.getInputStream().readAllBytes();
    assumeTrue(process.waitFor() != NOT_INSTALLED || Boolean.getBoolean("mayhap.requireShared"));
    assertThat(process.exitValue()).as(script).isZero();
    return bytes;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "gzip <a; gzip <b",
        "zstd <a; zstd <b",
        "xz <a; xz <b",
        "bzip2 <a; bzip2 <b",
        "zip -qr x.zip a __MACOSX b; cat x.zip",
        "zip -q0 x.zip a b; cat x.zip",
        "zip -q - a b",
        "cat a b | zip -q",
        "tar cz a __MACOSX b",
        "gzip a b; tar c a.gz b.gz | xz",
        "cat a b | iconv -t UTF-16 | gzip"
      })
  void aPackedListGivesAllItsKeys(String script) throws Exception {
    byte[] packed = output(script);
    assertThat(built("", write("misnamed.txt", packed))).isEqualTo(built(A + B));
    pipe(packed, "query", filter()).prints(A + B);
  }

  @ParameterizedTest
  @ValueSource(strings = {"gzip <a", "zstd <a", "xz <a", "bzip2 <a", "tar cz a b"})
  void everyCutIsAnError(String script) throws Exception {
    byte[] packed = output(script);
    build(A).succeeds();
    for (int length = 10; length < packed.length; length++) {
      query(Arrays.copyOf(packed, length)).failsWith("standard input", "cut off");
    }
    build(Arrays.copyOf(packed, packed.length - 1)).failsWith("cut off");
  }

  @ParameterizedTest
  @ValueSource(strings = {"zip -q x.zip a b; cat x.zip", "zip -q - a b", "tar c a b"})
  void aCutArchiveNeverLosesAKeyInSilence(String script) throws Exception {
    byte[] packed = output(script);
    build(A + B).succeeds();
    boolean tar = script.startsWith("tar");
    for (int length = tar ? 512 : 4; length < packed.length; length += tar ? 128 : 1) {
      Result result = query(Arrays.copyOf(packed, length));
      if (result.status() == 2) {
        result.failsWith("standard input");
      } else {
        assertThat(result.out()).as("cut at %d", length).isEqualTo("80\n");
      }
    }
  }

  @Test
  void aGzipFileThatIsCutInItsSecondHeaderIsAnError() throws Exception {
    build(output("gzip <a; gzip <b >b.gz; head -c 5 b.gz")).failsWith("gzip", "cut off");
  }

  @Test
  void aChangedByteInAZipIsAnError() throws Exception {
    byte[] packed = output("zip -q0 x.zip a; cat x.zip");
    packed[100] ^= 0x40;
    build(packed).failsWith("damaged", "checksum");
  }

  @Test
  void anErrorNamesTheFileInTheArchive() throws Exception {
    write("ids/b", "1\nx\n");
    build("", write("x.zip", output("zip -q - ids/b")), "--key-type", "u64")
        .failsWith("x.zip/ids/b, line 2");
  }

  @Test
  void spreadsheetsEncryptedZipsAndEndlessLayersAreRefused() throws Exception {
    write("xl/workbook.xml", "<workbook/>");
    build(output("zip -q - xl/workbook.xml")).failsWith("spreadsheet", "CSV");
    build(output("zip -q -P secret x.zip a; cat x.zip")).failsWith("encrypted");
    build(output("cat a" + " | gzip".repeat(9))).failsWith("deep");
  }

  @Test
  void aWordThatStartsLikeBzip2IsAWord() {
    build("BZh9\n").succeeds();
    run("query", filter(), "BZh9").prints("BZh9\n");
  }

  private Result query(byte[] input) {
    return pipe(input, "query", filter(), "-c");
  }
}
