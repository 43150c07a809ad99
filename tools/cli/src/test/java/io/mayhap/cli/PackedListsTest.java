package io.mayhap.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The lists are packed by the real tools, and not by the libraries that unpack them. */
class PackedListsTest extends CommandTest {
  private static final String A = lines("a%d", 40);
  private static final String B = lines("b%d", 40);

  @BeforeEach
  void writeLists() throws IOException {
    write("a", A);
    write("b", B);
    write("__MACOSX/._a", "\0\5\26\7");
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
        "gzip <a; gzip <b; head -c 9000 /dev/zero",
        "cat a b | bzip2; head -c 100 /dev/zero",
        "zip -q - a b; head -c 100 /dev/zero",
        "zip -qfz x.zip a b; cat x.zip",
        "zip -qZ bzip2 x.zip a b; cat x.zip",
        "zip -q x.zip a; zip -q0 - x.zip b | cat",
        "mkdir d; mv a d; ln -s d/a s; ln -s s t; ln -s d e; ln b h; tar c t s e d b h",
        "mkdir d; mv a d; ln -s ../b d/s; zip -qry - d b",
        "mkdir -p $(seq -s/ 60); mv a $(seq -s/ 60); tar c --format=pax ./1 ./b",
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
    // The first ten bytes of bzip2 are a password like any other, and more may spell one.
    for (int length = script.startsWith("bzip2") ? 15 : 10; length < packed.length; length++) {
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

  @ParameterizedTest
  @ValueSource(
      strings = {
        "tar cz a; tar cz b",
        "tar c a; tar c b",
        "tar -c -b1 a; echo b",
        "zip -q - a; zip -q - b",
        "zip -qfz x.zip a; zip -qfz y.zip b; cat x.zip y.zip",
        "zip -q - a; cat b"
      })
  void archivesThatWereJoinedAreRefused(String script) throws Exception {
    build(output(script)).failsWith("belong to none of its files", "an input of its own");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "gzip <a; cat b",
        "gzip <a; head -c 9 /dev/zero; gzip <b",
        "xz <a; cat b",
        "zstd <a; cat b",
        "bzip2 <a; cat b"
      })
  void textThatWasAppendedToACompressedListIsRefused(String script) throws Exception {
    build(output(script)).failsWith("damaged");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ln -s $PWD/b s; tar c a s",
        "mkdir d; ln -s ../b d/s; tar c a d",
        "mv b .b; ln -s .b s; tar c a .b s",
        "mv b .b; ln .b s; tar c a .b s",
        "ln -s s s; tar c a s",
        "ln -s b s; zip -qy - a s"
      })
  void aLinkToWhatIsNotReadIsRefused(String script) throws Exception {
    build(output(script)).failsWith("s: this link leads to", "unpack it first");
  }

  @ParameterizedTest
  @ValueSource(strings = {"tar c .lists", "zip -qr - .lists"})
  void anArchiveWhoseTopFolderIsHiddenIsRefusedEvenBesideOtherInputs(String command)
      throws Exception {
    byte[] packed = output("mkdir .lists; mv a .lists; " + command);
    build(packed, folder.resolve("b"), "-").failsWith("all that it holds is hidden");
  }

  @Test
  void hiddenFilesAreCounted() throws Exception {
    assertThat(build(output("touch .x; tar c a .x __MACOSX")).err())
        .contains("2 hidden files skipped");
    write("lists/.git/HEAD", "ref");
    assertThat(build("", write("lists/a", A).getParent()).err()).contains("1 hidden file skipped");
  }

  @ParameterizedTest
  @ValueSource(strings = {"gnu", "pax"})
  void aTarWithAChangedOrZeroedHeaderIsRefused(String format) throws Exception {
    byte[] whole = output("cp a c; tar c --format=" + format + " a b c");
    int headers = 0;
    for (int at = 0; at < whole.length; at += 512) {
      if (new String(whole, at + 257, 5, ISO_8859_1).equals("ustar")) {
        headers++;
        byte[] zeroed = whole.clone();
        Arrays.fill(zeroed, at, at + 512, (byte) 0);
        build("", write("x.tar", zeroed)).failsWith("damaged");
        // The name, the size, the checksum, the type and the signature.
        for (int field : new int[] {0, 133, 150, 156, 258}) {
          byte[] changed = whole.clone();
          changed[at + field] ^= 1;
          build("", write("x.tar", changed)).failsWith("damaged");
        }
      }
    }
    assertThat(headers).isGreaterThanOrEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"zip -qX x.zip a b; cat x.zip", "zip -qX0 - a b | cat"})
  void noChangedByteOfAZipLosesAKeyInSilence(String script) throws Exception {
    byte[] whole = output(script);
    build(A + B).succeeds();
    for (int at = 4; at < whole.length; at++) {
      for (int bits : new int[] {1, 'a' ^ '.'}) {
        byte[] changed = whole.clone();
        changed[at] ^= (byte) bits;
        Result result = query(changed);
        if (result.status() == 2) {
          result.failsWith("standard input");
        } else {
          assertThat(result.out()).as("byte %d", at).isEqualTo("80\n");
        }
      }
    }
  }

  @Test
  void aZipWhoseDirectoryLeavesOutAFileIsRefused() throws Exception {
    byte[] both = output("zip -qX x.zip a b; cat x.zip");
    byte[] first = output("zip -qX y.zip a; cat y.zip");
    int directory = new String(both, ISO_8859_1).indexOf("PK\1\2");
    int shortDirectory = new String(first, ISO_8859_1).indexOf("PK\1\2");
    ByteBuffer forged = ByteBuffer.allocate(directory + first.length - shortDirectory);
    forged.put(both, 0, directory).put(first, shortDirectory, first.length - shortDirectory);
    forged.order(ByteOrder.LITTLE_ENDIAN).putInt(forged.capacity() - 6, directory);
    build(forged.array()).failsWith("damaged");
  }

  @Test
  void aLargeStoredEntryOfAStreamedZipIsReadInLittleMemory() throws Exception {
    output("{ yes $(printf %01000d 0) || true; } | head -n 157000 >big; echo last >>big");
    Shell.run(folder, "zip -q0 - big | cat | mayhap build -o out.mayhap --memory 256M").succeeds();
    holdsExactly("0".repeat(1000), "last");
    assertThat(filesLeft()).noneMatch(name -> name.startsWith("."));
  }

  @Test
  void zstdIsReadWhereTheTemporaryFolderCannotBeWritten() throws Exception {
    // No one can write in /proc, not even root.
    Shell.run(
            folder, "zstd <a | MAYHAP_JAVA_OPTS=-Djava.io.tmpdir=/proc mayhap build -o out.mayhap")
        .succeeds();
    holds("a39");
  }

  @Test
  void anotherPackingIsNeverTakenForKeys() {
    build("7z\274\257'\034".getBytes(ISO_8859_1), "--key-type", "bytes").failsWith("unpack it");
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
