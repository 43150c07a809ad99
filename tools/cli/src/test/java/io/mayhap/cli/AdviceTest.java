package io.mayhap.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.lists.results.ListException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Causes every piece of advice that the list reader has, follows it, and checks the filter. */
class AdviceTest extends CommandTest {
  private static final String HUNTER2 = "F3BBBD66A63D4BF1747940578EC3D0103530E21D";

  private String advice = "";

  /** By reflection, since the class is no API. New advice fails here until it is followed. */
  static Stream<Object> allAdvice() throws ClassNotFoundException {
    return Arrays.stream(Class.forName("io.mayhap.lists.internal.Advice").getEnumConstants());
  }

  @ParameterizedTest
  @MethodSource("allAdvice")
  void followingItGivesTheRightFilter(Object given) throws Exception {
    var told = (ListException.Advice) given.getClass().getMethod("told").invoke(given);
    advice = Wording.USUAL.of(told);
    assertThat(advice).as("its options").doesNotEndWith(" ");
    switch (given.toString()) {
      case "COLUMN" -> {
        byOptions("192.0.2.1,9\n192.0.2.2,4\n", "", "--column 1", "192.0.2.1", "192.0.2.2");
        byOptions("sunny1|500\nabc|7\n", "", "--column 1", "sunny1", "abc");
        byOptions("\"ada\"\n\"bob\"\n", "", "--column 1 --dialect csv", "ada", "bob");
        byOptions(" id \n----\n  1\n(1 row)\n", "", "--column id", "1");
        byOptions("{\"id\": 7}\n{\"id\": 8}\n", "", "--column id", "7", "8");
        byOptions("[\"ada\", \"bob\"]", "", "--column 1", "ada", "bob");
        byte[] parquet = Files.readAllBytes(FormatsTest.PARQUET.resolve("arrow-snappy.parquet"));
        byOptions(parquet, "", "--column name", "ada", "rené");
        build("1001.0\n1002.0\n").failsWith(advice);
        build("1001.0\n1002.0\n", "--column", 1).succeeds();
        holds("1001", "1002");
      }
      case "MORE_COLUMNS", "SKIP_FIELDS" -> {
        String json = "{\"v4\": \"192.0.2.0/24\", \"v6\": \"2001:db8::/32\"}";
        byOptions(json, "--column v4", "--column v4 --column v6", "192.0.2.7", "2001:db8::7");
        byOptions(json, "--column v4", "--column v4 --allow-partial", "192.0.2.7");
      }
      case "INNER_FIELD" ->
          byOptions("{\"_id\": {\"$oid\": \"a1\"}}", "--column _id", "--column _id.$oid", "a1");
      case "DELIMITER_IF_TABLE" ->
          byOptions(
              "{\"a\":1}\tada\n",
              "--column 2 --key-type text",
              "--column 2 --key-type text --delimiter tab",
              "ada");
      case "MASK_AFTER_SLASH" -> {
        build("192.0.2.0 255.255.255.0\n").failsWith(advice);
        build("192.0.2.0,255.255.255.0\n", "--key-type", "host").failsWith(advice);
        build("192.0.2.0,255.255.255.0\n", "--column", 1, "--end-column", 2).failsWith(advice);
        build("192.0.2.0/255.255.255.0\n").succeeds();
        query("192.0.2.7\n192.0.3.7\n").prints("192.0.2.7\n");
      }
      case "ONE_FOLDER" -> {
        Path first = write("days/1/ids", "ada");
        build("", first, write("days/2/ids", "bob"), "--member-per-file").failsWith(advice);
        build("", folder.resolve("days"), "--member-per-file").succeeds();
        query("bob\n", "--which").prints("bob\t2/ids\n");
      }
      case "OTHER_CODEC" -> {
        build("", FormatsTest.PARQUET.resolve("arrow-lz4.parquet"), "--column", "name")
            .failsWith(advice);
        build("", FormatsTest.PARQUET.resolve("arrow-zstd.parquet"), "--column", "name").succeeds();
        holdsExactly("ada", "rené");
      }
      case "COLUMN_BY_SPACES" -> {
        byOptions("   12 sunny1\n    3 abc\n", "", "--delimiter space --column 2", "sunny1", "abc");
        byOptions("a.example malware\n", "", "--delimiter space --column 1", "a.example");
      }
      case "END_COLUMN" -> {
        String ranges = "192.0.2.0\t192.0.2.255\t24\n";
        for (String type : new String[] {"", " --key-type host"}) {
          byOptions(ranges, type.strip(), "--column 1 --end-column 2" + type, "192.0.2.7");
        }
        build("", write("ranges.csv", "192.0.2.0,192.0.2.255")).failsWith(advice);
      }
      case "END_COLUMN_BY_SPACES" ->
          byOptions(
              "192.0.2.0 192.0.2.255",
              "",
              "--delimiter space --column 1 --end-column 2",
              "192.0.2.7");
      case "HOSTS_ALONE" ->
          byOptions(
              "a.example\nann@b.example\n", "", "--key-type host --allow-partial", "A.example");
      case "WHOLE_LISTS" -> {
        build("1000\n").succeeds();
        pipe("+1001\n", "update", filter(), "--add", "-").failsWith(advice);
        run(
                "update",
                filter(),
                "--from",
                write("old", "1000\n"),
                "--to",
                write("new", "1000\n1001\n"))
            .succeeds();
        holds("1000", "1001");
      }
      case "COLUMN_BY_COLONS" ->
          byOptions("ann:x1\nbob:y2\n", "", "--delimiter : --column 2", "x1", "y2");
      case "COLUMN_BY_EQUALS" ->
          byOptions("ann=1\nbob=2\n", "", "--delimiter = --column 1", "ann", "bob");
      case "COLUMN_IF_TABLE" -> {
        byOptions("id\n7\n", "--key-type u64", "--key-type u64 --column id", "7");
        byOptions("192.0.2.1,9", "", "--column 1", "192.0.2.1");
      }
      case "COLUMN_FROM_HEADER" ->
          byOptions("id,E-mail\n1,a@x.org\n", "--column email", "--column E-mail", "a@x.org");
      case "HEADER_FIRST" ->
          byEditing("Who,Counts,\nk,a,b\nada,1,2\n", "k,a,b\nada,1,2\n", "--column k", "ada");
      case "COLUMN_BY_NUMBER" -> byOptions("a,A\n1,2\n", "--column a", "--column 2 --header", "2");
      case "FIRST_CELL" ->
          byOptions(
              "email\na@x.org\nb@x.org,Bob\n",
              "--column email",
              "--column 1 --delimiter , --header",
              "a@x.org",
              "b@x.org");
      case "WHOLE_ROW" -> {
        byOptions("name\na,b\nc\n", "--column name", "--column name --delimiter none", "a,b", "c");
        byOptions("a:1\nb:2\n", "--column 1", "--column 1 --delimiter none", "a:1", "b:2");
      }
      case "DELIMITER" ->
          byOptions("1,5;2\n3,5;4\n", "--column 1", "--column 1 --delimiter ;", "1,5", "3,5");
      case "DIALECT" -> {
        byOptions("1|\"Big\" pipe\n", "--column 2", "--column 2 --dialect plain", "\"Big\" pipe");
        byOptions("1\t\"Big\n2\tx\n", "--column 2", "--column 2 --dialect mysql", "\"Big", "x");
        byOptions("1\ta\\\\b\n", "--column 2", "--column 2 --dialect postgres", "a\\b");
        byOptions("1,a\\\\b\n", "--column 2", "--column 2 --dialect csv", "a\\\\b");
      }
      case "QUOTE_THE_CELL" ->
          byEditing("a,b\nSmith, Jo,2\n", "a,b\n\"Smith, Jo\",2\n", "--column b", "2");
      case "SHORT_ROWS" ->
          byOptions(
              "id,name,email\n1,Ada,a@x.org\n2,Bob\n",
              "--column email",
              "--column email --dialect csv",
              "a@x.org");
      case "UTF_32LE" ->
          byOptions(
              "мир\n".getBytes(Charset.forName("UTF-32LE")), "", "--encoding UTF-32LE", "мир");
      case "EXPORT_AS_TEXT" ->
          byEditing(
              "id\n1.23457E+18\n",
              "id\n1234567890123456789\n",
              "--column id",
              "1234567890123456789");
      case "EXPORT_AS_INTEGERS" ->
          byEditing(
              "id\n9007199254740992.0\n",
              "id\n9007199254740993\n",
              "--column id",
              "9007199254740993");
      case "SAVE_AS_CSV" -> {
        build(output("sqlite3 db \"create table t (k); insert into t values ('a,b')\"; cat db"))
            .failsWith(advice);
        build(output("sqlite3 -csv -header db 'select * from t'"), "--column", "k").succeeds();
        holdsExactly("a,b");
      }
      case "HEX" -> {
        build("word").succeeds();
        rebuild(HUNTER2 + ":3").failsWith(advice);
        rebuild(HUNTER2 + ":3", "--digest", "sha1").succeeds();
        holdsExactly("hunter2");
      }
      case "WHOLE_TEXT" -> byOptions("a,b\nc,d\n", "", "--key-type text", "a,b", "c,d");
      case "WHOLE_BYTES" -> {
        build("a", "--key-type", "bytes").succeeds();
        rebuild("a,b\nc,d \n").failsWith(advice);
        rebuild("a,b\nc,d \n", "--key-type", "bytes").succeeds();
        holdsExactly("a,b", "c,d ");
      }
      case "WHOLE_QUERY" -> {
        build("a,b", "--key-type", "text").succeeds();
        query("a,b\nc,d\n").failsWith(advice);
        query("a,b\nc,d\n", "--lines").prints("a,b\n");
      }
      case "TEXT_IN_ANY_CASE" ->
          byOptions(
              HUNTER2 + "\n" + HUNTER2 + "\nword\n",
              "",
              "--key-type text --ignore-case",
              HUNTER2.toLowerCase(Locale.ROOT),
              "word");
      case "RAW_BYTES" -> byOptions("ab\0c\n", "", "--key-type bytes", "ab\0c");
      case "ONE_KEY_A_LINE" -> {
        byEditing("   2 Ada King\n   1 Bo Li\n", "Ada King\nBo Li\n", "", "Ada King", "Bo Li");
        byEditing("admin,root,guest", "admin\nroot\nguest\n", "", "admin", "root", "guest");
      }
      case "HOST_TYPE" -> {
        build("word").succeeds();
        rebuild("  # ads\n0.0.0.0 a.example b.example\n").failsWith(advice);
        rebuild("  # ads\n0.0.0.0 a.example b.example\n", "--key-type", "host").succeeds();
        holdsExactly("a.example", "b.example");
      }
      case "HOST_DIALECT" -> {
        String host = "--key-type host";
        byOptions("192.0.2.1 printer", host, host + " --dialect plain", "192.0.2.1");
        byOptions("192.0.2.1 printer", host, host + " --dialect hosts", "printer");
      }
      case "HOST_IN_NOTE" -> {
        String list = "||a.example^\n192.0.2.7 ; b.example\n";
        byOptions(list, "", "--dialect plain", "a.example", "192.0.2.7");
      }
      case "EMPTY_MEMBER" -> {
        write("in/full", "ada");
        Path lists = write("in/empty", "").getParent();
        build("", lists, "--member-per-file").failsWith(advice);
        build("", lists, "--member-per-file", "--min-keys", 0).succeeds();
        query("ada\n", "--which").prints("ada\tfull\n");
      }
      case "SKIP_RULES" -> byOptions("||a.example^\n/ad[0-9]/", "", "--allow-partial", "a.example");
      case "NO_NUL_ENDINGS" -> {
        build(output("printf a >a; printf b >b; md5sum -z a b")).failsWith(advice);
        build(output("md5sum a b")).succeeds();
        holdsExactly("0cc175b9c0f1b6a831c399e269772661", "92eb5ffee6ae2fec3ad71c777531578f");
      }
      case "RANGE_NAME" -> {
        build(HUNTER2.substring(5) + ":3").failsWith(advice);
        build("", write("F3BBB", HUNTER2.substring(5) + ":3"), "--allow-partial").succeeds();
        holdsExactly(HUNTER2);
      }
      case "RANGE_PREFIX" -> {
        build(HUNTER2, "--digest", "sha1").succeeds();
        query(HUNTER2.substring(5) + ":3").failsWith(advice);
        query(HUNTER2 + ":3", "-c").prints("1\n");
      }
      case "ENCODING" ->
          byOptions("rené\n".getBytes(ISO_8859_1), "", "--encoding windows-1252", "rené");
      case "UTF_16LE" ->
          byOptions("мир\nrené\n".getBytes(UTF_16LE), "", "--encoding UTF-16LE", "мир", "rené");
      case "UTF_16BE" ->
          byOptions("東京\nrené\n".getBytes(UTF_16BE), "", "--encoding UTF-16BE", "東京", "rené");
      case "SEPARATE_INPUTS" -> {
        bySeparating("\uFEFFada\n".getBytes(UTF_16LE), "bob\n".getBytes(UTF_8));
        bySeparating(
            "id,name\n1,ada\n".getBytes(UTF_8),
            "name,id\nbob,2\n".getBytes(UTF_8),
            "--column",
            "name");
      }
      case "ALL_UTF_16" ->
          byOptions("\uFEFFada\nすし".getBytes(UTF_16LE), "", "--encoding UTF-16", "ada", "すし");
      case "SAVE_WITH_LF" -> byEditing("a\rb\r", "a\nb\n", "--key-type bytes", "a", "b");
      case "DOWNLOAD_AGAIN" -> {
        byte[] whole = output("echo ada | gzip");
        build(Arrays.copyOf(whole, whole.length - 1)).failsWith(advice);
        build(whole).succeeds();
        holdsExactly("ada");
      }
      case "ALLOW_PARTIAL" -> {
        String part = String.join("", DigestsTest.sortedDigests(1000).subList(0, 500));
        byOptions(
            part,
            "",
            "--allow-partial",
            part.lines().map(line -> line.substring(0, 40)).toArray(String[]::new));
      }
      case "SEPARATE_ARCHIVES" ->
          bySeparating(output("echo ada >a; tar cz a"), output("echo bob >b; tar cz b"));
      case "UNPACK" -> {
        build(output("echo ada >a; mkdir d; ln -s ../a d/s; tar c d | tee x.tar"))
            .failsWith(advice);
        output("rm -r d; tar xf x.tar");
        build("", folder.resolve("d")).succeeds();
        holdsExactly("ada");
      }
      case "NAME_THE_HIDDEN" -> {
        Path hidden = write("lists/.hidden/a", "ada").getParent();
        build("", hidden.getParent()).failsWith(advice);
        build("", hidden).succeeds();
        holdsExactly("ada");
      }
      case "TEMP_DIR" -> followTempDir();
      default -> throw new AssertionError("no test follows " + given);
    }
  }

  private void followTempDir() throws Exception {
    var zip = new ByteArrayOutputStream();
    try (var out = new ZipOutputStream(zip)) {
      out.setLevel(0);
      out.putNextEntry(new ZipEntry("a"));
      out.write("ada\n".repeat(1 << 20).getBytes(UTF_8));
    }
    build("ada").succeeds();
    write("x.zip", zip.toByteArray());
    String query =
        "cat x.zip 2>/dev/null | MAYHAP_JAVA_OPTS=-Djava.io.tmpdir=/proc mayhap query out.mayhap -c";
    Shell.run(folder, query).failsWith(advice);
    Shell.run(folder, query + " --temp-dir .").prints("1048576\n");
  }

  private void byOptions(String list, String before, String after, String... keys)
      throws IOException {
    byOptions(list.getBytes(UTF_8), before, after, keys);
  }

  private void byOptions(byte[] list, String before, String after, String... keys)
      throws IOException {
    build(list, split(before)).failsWith(advice);
    build(list, split(after)).succeeds();
    holdsExactly(keys);
  }

  private void byEditing(String list, String edited, String options, String... keys)
      throws IOException {
    build(list, split(options)).failsWith(advice);
    build(edited, split(options)).succeeds();
    holdsExactly(keys);
  }

  private void bySeparating(byte[] ada, byte[] bob, Object... options) throws IOException {
    build(ListsTest.joined(ada, bob), options).failsWith(advice);
    build("", write("first", ada), write("second", bob), options).succeeds();
    holdsExactly("ada", "bob");
  }

  private static Object[] split(String options) {
    return options.isEmpty() ? new Object[0] : options.split(" ", -1);
  }
}
