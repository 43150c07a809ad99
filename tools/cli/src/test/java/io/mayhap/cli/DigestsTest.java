package io.mayhap.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.FilterFile;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Random;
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

  @ParameterizedTest
  @ValueSource(strings = {"ranges", "ranges.tar", "ranges.zip"})
  void aDownloadersRecordsAndPaddingAreSkippedAndCounted(String input) throws Exception {
    write("ranges/F3BBB", HUNTER2.substring(5) + ":3\r\n" + "0".repeat(35) + ":0\r\n");
    write("ranges/F3BBB.meta", "W/\"0x8DC4A1B2C3D4E5F\"\n");
    write("ranges/curl.out", "200\n200\n");
    write("ranges/extra.txt", PASSWORD);
    output(
        "cd ranges; tar cf ../ranges.tar curl.out F3BBB.meta F3BBB extra.txt; zip -q ../ranges F* c* e*");
    assertThat(build("", folder.resolve(input), SHA1, "--allow-partial").succeeds().err())
        .contains("1 padding line skipped", "2 files with no digests skipped");
    holdsExactly("hunter2", "password");
  }

  @Test
  void outsideARangeDownloadNothingIsSkipped() throws IOException {
    build(HUNTER2 + ":0\n", (Object) SHA1).succeeds();
    holdsExactly("hunter2");
    write("lists/words.txt", "hunter2\n");
    build("", write("lists/digests.txt", PASSWORD).getParent(), SHA1).failsWith("words.txt");
    write("ranges/F3BBB", HUNTER2.substring(5) + ":3");
    build("", write("ranges/F3BBC", "Too Many Requests").getParent(), SHA1, "--allow-partial")
        .failsWith("F3BBC, line 1");
  }

  @Test
  void aSortedListThatLostAnyPartIsRefused() {
    List<String> sorted = sortedDigests(20_000);
    build(String.join("", sorted), (Object) SHA1).succeeds();
    build(String.join("", sorted.subList(0, 19_800)), (Object) SHA1).failsWith("to FFFFF");
    build(String.join("", sorted.subList(200, 20_000)), (Object) SHA1).failsWith("with 00000 to");
    String holed =
        String.join("", sorted.subList(0, 9000)) + String.join("", sorted.subList(9200, 20_000));
    build(holed, (Object) SHA1).failsWith("--allow-partial");

    // Neither a small list nor one that is not of real digests has gaps that mean anything.
    build(String.join("", sortedDigests(3)), (Object) SHA1).succeeds();
    build(lines("%040x:1", 1000), (Object) SHA1).succeeds();
  }

  static List<String> sortedDigests(int count) {
    return new Random(1)
        .longs(count)
        .mapToObj(n -> "%016X%024d:7\n".formatted(n, 0))
        .sorted()
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"@\n", "# made today\n\n@\n", "@:12\n", "@  a.txt\n", "SHA1 (a) = @\n"})
  void aListOfDigestsIsHexUnasked(String form) throws IOException {
    assertThat(build(form.replace("@", HUNTER2)).succeeds().err()).contains("the key type is hex");
    String lower = HUNTER2.toLowerCase(Locale.ROOT);
    holdsExactly(lower);
    query(lower + "  -\n", "-c").prints("1\n");
  }

  @Test
  void uuidsAreHexUnaskedInAListOrAColumn() throws IOException {
    String uuid = "123E4567-E89B-12D3-A456-426614174000";
    build(lines("# comment %d", 30_000) + uuid).succeeds();
    holdsExactly(uuid.toLowerCase(Locale.ROOT));
    build("name,id\nAda," + uuid, "--column", 2).succeeds();
    holdsExactly(uuid.toLowerCase(Locale.ROOT));
    build(uuid, "--ignore-case").succeeds();
    holdsExactly(uuid.toLowerCase(Locale.ROOT));
  }

  @ParameterizedTest
  @ValueSource(strings = {"%040d", "%016d", "%d", "%08x"})
  void decimalDigitsAndShortIdsStayText(String format) throws IOException {
    build(lines(format, 100)).succeeds();
    assertThat(FilterFile.readInfo(filter()).keyType()).isEqualTo(KeyType.TEXT);
  }

  @Test
  void aListOfDigestsHoldsEveryLineToThat() {
    build(lines("%040x", 20_000) + "hunter2\n").failsWith("line 20001", "--key-type text");
  }

  @Test
  void digestsThatEndInNulAreRefused() throws Exception {
    byte[] sums = output("echo a >a; echo b >b; sha256sum -z a b");
    build(sums).failsWith("NUL", "without -z");
    for (String[] type : new String[][] {HEX, {"--digest", "sha256"}}) {
      build(output("sha256sum b"), (Object) type).succeeds();
      pipe(sums, "query", filter()).failsWith("NUL", "without -z");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"ann:1001:aad3b435b51404eeaad3b435b51404ee:@:::", "ann:@", "ann,@,x", "$NT$@"})
  void everyDigestInAQueryOfPasswordsIsTested(String form) {
    build("8846F7EAEE8FB117AD06BDD830B7586C", "--digest", "ntlm").succeeds();
    String line = form.replace("@", "8846f7eaee8fb117ad06bdd830b7586c") + "\n";
    query(line + form.replace("@", "1".repeat(32))).prints(line);
    run("query", filter(), line.strip()).prints(line);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "BZh91AY&SY",
        "BZh91AY&SY123456",
        "BZh91AY&SYé",
        "a,b,c",
        "0.0.0.0 a.example",
        "<html>"
      })
  void aPasswordIsNeverSecondGuessed(String password) throws Exception {
    byte[] digest = MessageDigest.getInstance("SHA-1").digest(password.getBytes(UTF_8));
    build(HexFormat.of().formatHex(digest), (Object) SHA1).succeeds();
    query(password, "-c").prints("1\n");
    query((password + "\n").repeat(3), "-c").prints("3\n");
  }

  @Test
  void numberedFilesOfWholeDigestsAreNotRanges() throws IOException {
    build("", write("lists/00001.txt", HUNTER2).getParent(), SHA1).succeeds();
    query("hunter2").prints("hunter2\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sha1", "ntlm"})
  void everyDigestOfRealRangesIsFound(String digest) throws IOException {
    Path ranges = outside("../shared/lists/pwned-" + digest);
    build("", ranges).failsWith("range files", "--allow-partial");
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
    build(whole.toString().lines().sorted().collect(joining("\n")), "--digest", digest)
        .failsWith("were cut", "to FFFFF", "--allow-partial");
  }
}
