package io.mayhap.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.FilterFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExceptTest extends CommandTest {
  private static final String USERS = "id,email\n1,ada@x.org\n2,bob@x.org\n";

  /** It stands for a list that takes hours. */
  private static final class NeverRead extends InputStream {
    @Override
    public int read() {
      throw new AssertionError("the build has started");
    }

    @Override
    public int read(byte[] into, int offset, int length) {
      return read();
    }
  }

  @Test
  void theFilterIsExactWithinTheExceptedUniverse() throws IOException {
    String others = lines("other%d", 20_000);
    Object[] build = {"build", write("keys", lines("key%d", 1000)), "-o", filter(), "--bits", 4};
    run(build).succeeds();
    String falsePositives = query(others, "-c").out().strip();
    assertThat(Long.parseLong(falsePositives)).isGreaterThan(1000);

    String said = run(build, "--except", write("others", others)).succeeds().err();
    assertThat(said.replace(",", ""))
        .contains(
            "--except gave 20000 keys from 1 list", "keeps " + falsePositives + " exceptions");
    assertThat(query(others, "-c")).isEqualTo(new Result(1, "0\n", ""));
    query(lines("key%d", 1000), "-c").prints("1000\n");
  }

  @Test
  void anyNumberOfListsWinOverTheInputs() throws Exception {
    Path packed = write("a.gz", output("echo a | gzip"));
    Path folderOfLists = write("allowed/b", "\uFEFFb\r\n").getParent();
    Path keys = write("keys", "a\nb\nc\nd\n");
    build("c", keys, "--except", packed, "--except", folderOfLists, "--except", "-").succeeds();
    query("a\nb\nc\nd\n").prints("d\n");
  }

  @Test
  void anEmptyListExceptsNothing() throws IOException {
    assertThat(built("a", "--except", write("none", ""))).isEqualTo(built("a"));
  }

  @Test
  void aMissingOrUnreadableListFailsBeforeAnyKeyIsRead() throws IOException {
    stream(new NeverRead(), "build", "-o", filter(), "--except", folder.resolve("typo"))
        .failsWith("typo: no such file");
    Path words = write("words", "1\nada\n");
    stream(new NeverRead(), "build", "-o", filter(), "--key-type", "u64", "--except", words)
        .failsWith("in --except", "words", "line 2");
    assertThat(filesLeft()).containsExactly("words");
  }

  @Test
  void aFaultFarDownTheListKeepsTheOldFilter() throws IOException {
    byte[] old = built("1", "--key-type", "u64");
    rebuild("2", "--except", write("ids", lines("%d", 200_000) + "x\n"))
        .failsWith("in --except", "line 200001");
    assertThat(filter()).hasBinaryContent(old);
  }

  @Test
  void standardInputIsOnlyOneList() throws IOException {
    build("a", "--except", "-").failsWith("standard input", "name a file");
    build("a", "-", "--except", "/dev/stdin").failsWith("standard input", "name a file");
    build("a", write("keys", "a\nb\n"), "--except", "-").succeeds();
    query("a\nb\n").prints("b\n");
  }

  @Test
  void anInputIsNotExceptedAsAWhole() throws IOException {
    Path keys = write("lists/keys", "a\nb\n");
    build("", keys, "--except", keys).failsWith("both an input and in --except");
    build("", keys, "--except", keys.getParent()).failsWith("both an input and in --except");
    build("", keys.getParent(), "--except", write("lists/allowed", "a\n")).succeeds();
    query("a\nb\n").prints("b\n");
  }

  @Test
  void besideATableTheListMayBeATableLikeItOrPlain() throws IOException {
    byte[] expected = built("ada@x.org\nbob@x.org\n", "--except", write("plain", "bob@x.org\n"));
    Path table = write("vip.csv", "email,why\nbob@x.org,boss\n");
    assertThat(built(USERS, "--column", "email", "--except", table)).isEqualTo(expected);
    assertThat(built(USERS, "--column", "email", "--except", folder.resolve("plain")))
        .isEqualTo(expected);
    assertThat(built(USERS, "--column", 2, "--header", "--except", folder.resolve("plain")))
        .isEqualTo(expected);
  }

  @Test
  void anotherTableNeedsItsOwnColumn() throws IOException {
    Path table = write("vip", "why,address\nboss,bob@x.org\n");
    String plain = "ada@x.org\nbob@x.org\n";
    build(plain, "--except", table).failsWith("in --except", "--except-column NAME");
    build(plain, "--except", table, "--except-column", 2, "--header").succeeds();
    query(plain).prints("ada@x.org\n");

    Object[] options = {"--column", "email", "--key-type", "text", "--except", table};
    build(USERS, options).failsWith("in --except", "address", "--except-column");
    build(USERS, options, "--except-column", "address").succeeds();
    query(plain).prints("ada@x.org\n");
    build(plain, "--except-column", 1).failsWith("a table in --except");
  }

  @Test
  void aFilterOfPasswordsTakesDigestsWhateverTheirCounts() throws IOException {
    String hunter2 = "F3BBBD66A63D4BF1747940578EC3D0103530E21D";
    String list = "5BAA61E4C9B93F3F0682250B6CF8331B7EE68FD8:9\n" + hunter2 + ":9\n";
    build(list, "--digest", "sha1", "--min-count", 5, "--except", write("ok", hunter2 + ":1"))
        .succeeds();
    query("password\nhunter2\n").prints("password\n");
    rebuild(list, "--except", write("words", "hunter2")).failsWith("in --except", "line 1");
  }

  @Test
  void aPartOfTheBreachedPasswordsIsNoBrokenDownloadAmongExceptionsOrChanges() throws IOException {
    List<String> digests = DigestsTest.sortedDigests(1000);
    String whole = String.join("", digests);
    Path half = write("half", String.join("", digests.subList(0, 500)));
    build("", half).failsWith("--allow-partial");
    build(whole, "--except", half).succeeds();
    query(whole, "-c").prints("500\n");
    run("update", filter(), "--add", half).succeeds();
    query(whole, "-c").prints("1000\n");
  }

  @Test
  void aRebuildSaysThatItDropsTheExceptions() throws IOException {
    Path allowed = write("allowed", "b\n");
    build("a\nb\n", "--except", allowed).succeeds();
    assertThat(rebuild("a\nb\n", "--except", allowed).err()).doesNotContain("carried");
    assertThat(rebuild("a\nb\n").err()).contains("not carried over from the old file: 1 exception");
    assertThat(FilterFile.readInfo(filter()).exceptedKeys()).isZero();
  }
}
