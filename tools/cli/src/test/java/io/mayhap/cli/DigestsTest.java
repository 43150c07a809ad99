package io.mayhap.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.mayhap.FilterFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DigestsTest extends CommandTest {
  private static final String HUNTER2 = "F3BBBD66A63D4BF1747940578EC3D0103530E21D";
  private static final String PASSWORD = "5BAA61E4C9B93F3F0682250B6CF8331B7EE68FD8";
  private static final String[] HEX = {"--key-type", "hex"};
  private static final String[] SHA1 = {"--digest", "sha1"};

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@",
        " @ ",
        "@:17",
        "@  a file",
        "@ *a, b",
        "@ name",
        "@\tname",
        "\\@  a\\nb",
        "0x@",
        "\\x@",
        "SHA1 (a) = b) = @",
        "SHA1(a)= @"
      })
  void everyWrittenFormIsTheSameKey(String form) throws IOException {
    String line = form.replace("@", HUNTER2.toLowerCase(Locale.ROOT)) + "\n";
    assertThat(built("# a comment\n" + line, (Object) HEX)).isEqualTo(built(HUNTER2, (Object) HEX));
    query(line).prints(line);
    query(form.replace("@", PASSWORD), "-vc").prints("1\n");

    build(line, (Object) SHA1).succeeds();
    query(line).prints(line);
  }

  @Test
  void aUuidIsItsDigits() throws IOException {
    byte[] expected = built("123e4567e89b12d3a456426614174000", (Object) HEX);
    assertThat(built("123E4567-E89B-12D3-A456-426614174000", (Object) HEX)).isEqualTo(expected);
    assertThat(built("{123e4567-e89b-12d3-a456-426614174000}", (Object) HEX)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "5BAA61E4C9B93F3F0682250B6CF8331B7EE68F",
        "5BAA61E4C9B93F3F0682250B6CF8331B7EE68FD",
        PASSWORD + ":",
        PASSWORD + ":12" + HUNTER2,
        PASSWORD + ",1",
        "5BAA61E4C9B93F3F0682250B6CF8331B7EE68FDG",
        "hunter2"
      })
  void aSpoiltLineIsAnErrorWithItsFileAndLine(String line) throws IOException {
    String list = lines("%040x", 20_000) + line + "\n" + lines("%038x", 20_000);
    build("", write("digests.txt", list), HEX).failsWith("digests.txt, line 20001");
    assertThat(filesLeft()).containsExactly("digests.txt");

    build(HUNTER2, (Object) HEX).succeeds();
    query(list).failsWith("line 20001");
    run("query", filter(), line).failsWith("key 1");
  }

  @Test
  void digitsInGroupsAreNotTakenForADigestAndAName() {
    build("deadbeef 01234567\n", (Object) HEX).failsWith("line 1");
    build("12:34\n", (Object) HEX).failsWith("line 1");
  }

  @ParameterizedTest
  @CsvSource({
    "sha1, " + PASSWORD,
    "md5, 5f4dcc3b5aa765d61d8327deb882cf99",
    "ntlm, 8846F7EAEE8FB117AD06BDD830B7586C",
    "sha256, 5e884898da28047151d0e56f8dc6292773603d0d6aabbdd62a11ef721d1542d8"
  })
  void aPasswordIsAskedAboutExactlyAsGiven(String digest, String digits) throws IOException {
    build(digits + ":9\r\n", "--digest", digest).succeeds();
    run("query", filter(), "password", "Password", "password ", digits)
        .prints("password\n" + digits + "\n");
    query("password\r\n password\n \n\n#password\n", "-v").prints(" password\n \n#password\n");
    try (FilterFile opened = FilterFile.open(filter())) {
      assertThat(opened.mayContain("password")).isTrue();
    }
  }

  @Test
  void theEmptyPasswordIsFoundIfItIsInTheList() {
    build("da39a3ee5e6b4b0d3255bfef95601890afd80709", (Object) SHA1).succeeds();
    query("\n", "-c").prints("1\n");
    run("query", filter(), "", "-c").prints("1\n");
  }

  @Test
  void minCountKeepsTheCommonerPasswords() {
    String list = HUNTER2 + ":9\n" + PASSWORD + ":10\n";
    assertThat(build(list, SHA1, "--min-count", 10).err()).contains("1 key,", "1 below");
    query("hunter2\npassword\n").prints("password\n");
    build(list + HUNTER2, SHA1, "--min-count", 10).failsWith("line 3", "no count");
  }

  @Test
  void aRangeFolderGivesTheSameFileAsWholeDigests() throws IOException {
    write("ranges/F3BBB.txt", HUNTER2.substring(5) + ":3\r\n");
    write("ranges/5baa6", PASSWORD.substring(5) + ":4");
    write("ranges/00000.txt", "");
    write("ranges/sha1.index", "\0\1\2");
    Path ranges = folder.resolve("ranges");
    build("", ranges, SHA1).failsWith("only 2 of the 1,048,576", "00000", "--allow-partial");
    assertThat(built("", ranges, SHA1, "--allow-partial"))
        .isEqualTo(built(HUNTER2 + "\n" + PASSWORD, (Object) SHA1));
    query(HUNTER2.substring(5) + ":3\n").failsWith("range file");
  }

  @Test
  void rangesInAnArchiveAreCountedToo() throws IOException {
    Path archive = folder.resolve("ranges.zip");
    try (var zip = new ZipOutputStream(Files.newOutputStream(archive))) {
      zip.putNextEntry(new ZipEntry("sha1/F3BBB"));
      zip.write(Files.readAllBytes(write("range", HUNTER2.substring(5) + ":3")));
    }
    build("", archive, SHA1).failsWith("only 1 of", "--allow-partial");
    build("", archive, SHA1, "--allow-partial").succeeds();
    query("hunter2").prints("hunter2\n");
  }

  @Test
  void numberedFilesOfWholeDigestsAreNotRanges() throws IOException {
    build("", write("lists/00001.txt", HUNTER2).getParent(), SHA1).succeeds();
    query("hunter2").prints("hunter2\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sha1", "ntlm"})
  void everyDigestOfRealRangesIsFound(String digest) throws IOException {
    Path ranges = ROOT.resolve("../shared/lists/pwned-" + digest);
    assumeTrue(Files.exists(ranges) || Boolean.getBoolean("mayhap.requireShared"));
    build("", ranges).failsWith("DIGEST:count", "--digest");
    build("", ranges, "--digest", digest, "--allow-partial").succeeds();
    var whole = new StringBuilder();
    try (Stream<Path> files = Files.list(ranges)) {
      for (Path file : files.toList()) {
        for (String line : Files.readAllLines(file)) {
          whole.append(file.getFileName()).append(line).append('\n');
        }
      }
    }
    query(whole.toString()).prints(whole.toString());
  }
}
