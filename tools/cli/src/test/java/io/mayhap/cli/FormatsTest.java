package io.mayhap.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** JSON and Parquet. The files of ranges have their publishers' shapes, and made-up addresses. */
class FormatsTest extends CommandTest {
  /** Written by pyarrow and by Spark, with the rows that these tests expect. */
  static final Path PARQUET = ROOT.resolve("tools/cli/src/test/resources/parquet");

  static final String AWS =
      json(
          """
          {
            'syncToken': '1700000000',
            'createDate': '2026-01-01-00-00-00',
            'prefixes': [
              {'ip_prefix': '192.0.2.0/25', 'region': 'eu-north-1', 'service': 'AMAZON', 'network_border_group': 'eu-north-1'},
              {'ip_prefix': '192.0.2.0/26', 'region': 'eu-north-1', 'service': 'S3', 'network_border_group': 'eu-north-1'}
            ],
            'ipv6_prefixes': [
              {'ipv6_prefix': '2001:db8::/40', 'region': 'GLOBAL', 'service': 'EC2', 'network_border_group': 'GLOBAL'}
            ]
          }
          """);
  static final String GOOGLE =
      json(
          """
          {
            'syncToken': '1700000000000',
            'creationTime': '2026-01-01T00:00:00.000000',
            'prefixes': [{
              'ipv4Prefix': '192.0.2.0/25', 'service': 'Google Cloud', 'scope': 'africa-south1'
            }, {
              'ipv6Prefix': '2001:db8::/40', 'service': 'Google Cloud', 'scope': 'us-west1'
            }]
          }
          """);
  static final String AZURE =
      json(
          """
          {
            'changeNumber': 300,
            'cloud': 'Public',
            'values': [
              {'name': 'ActionGroup', 'id': 'ActionGroup', 'properties': {
                'changeNumber': 40, 'region': '', 'regionId': 0, 'platform': 'Azure', 'systemService': 'ActionGroup',
                'addressPrefixes': ['192.0.2.0/26', '2001:db8::/40'], 'networkFeatures': ['API', 'NSG']}},
              {'name': 'Storage.WestEurope', 'id': 'Storage.WestEurope', 'properties': {
                'changeNumber': 9, 'region': 'westeurope', 'regionId': 18, 'platform': 'Azure', 'systemService': 'AzureStorage',
                'addressPrefixes': ['192.0.2.64/26'], 'networkFeatures': null}}
            ]
          }
          """);
  static final String SPAMHAUS =
      json(
          """
          {'cidr':'192.0.2.0/25','sblid':'SBL1','rir':'apnic'}
          {'cidr':'2001:db8::/40','sblid':'SBL2','rir':'ripencc'}
          {'type':'metadata','timestamp':1700000000,'size':110,'records':2,'terms':'https://a.example/terms/'}
          """);

  static String json(String withApostrophes) {
    return withApostrophes.replace('\'', '"');
  }

  @Test
  void publishedRangesAreRead() throws IOException {
    assertRanges(AWS, "--column", "ip_prefix", "--column", "ipv6_prefix");
    assertRanges(GOOGLE, "--column", "ipv4Prefix", "--column", "IPV6PREFIX");
    assertRanges(AZURE, "--column", "addressPrefixes");
    assertRanges("// Saved on Monday.\n# Again.\n" + AZURE, "--column", "addressPrefixes");
    assertThat(assertRanges(SPAMHAUS, "--column", "cidr")).contains("1 row with no key");
    assertRanges("v4,v6\n192.0.2.0/25,\n,2001:db8::/40\n", "--column", "v4", "--column", "v6");
  }

  private String assertRanges(String list, Object... columns) {
    String closingLine = build(list, columns).succeeds().err();
    query("192.0.2.1\n192.0.2.127\n192.0.2.128\n2001:db8::1\n2001:db8:100::\n")
        .prints("192.0.2.1\n192.0.2.127\n2001:db8::1\n");
    return closingLine;
  }

  @Test
  void aFieldOfRangesIsNeverLeftUnread() throws IOException {
    build(AWS, "--column", "ip_prefix").failsWith("\"ipv6_prefix\"");
    build(GOOGLE, "--column", "ipv6Prefix", "--key-type", "host").failsWith("\"ipv4Prefix\"");
    assertThat(filter()).doesNotExist();
    build(AWS, "--column", "service").succeeds();
    holdsExactly("AMAZON", "S3", "EC2");
    build(json("{'ip': '192.0.2.1', 'seen': '2026/01/01', 'url': 'a.example/1'}"), "--column", "ip")
        .succeeds();
  }

  @Test
  void eachFileNeedsOneOfTheFieldsAndEachFieldOneOfTheFiles() throws IOException {
    Path drop = write("drop.json", SPAMHAUS);
    Path azure = write("azure.json", AZURE);
    build("", drop, azure, "--column", "cidr", "--column", "addressPrefixes").succeeds();
    build("", drop, azure, "--column", "cidr").failsWith("azure.json", "addressPrefixes");
    build("", drop, "--column", "cidr", "--column", "cdir").failsWith("\"cdir\"");
    build(json("{'message': 'Forbidden'}"), "--column", "cidr").failsWith("fields are: message");
  }

  @Test
  void fieldsAreFoundAtAnyDepthAndArraysGiveEachElement() throws IOException {
    String list =
        json("[{'id': 1, 'user': {'id': ['a', ['b', null]], 'x': NaN}}, {'id': '\\u00e9'}]");
    build(list, "--column", "id").succeeds();
    holdsExactly("1", "a", "b", "é");
    build(list, "--column", "user.id").succeeds();
    holdsExactly("a", "b");
  }

  @Test
  void bigIntegersAreExact() {
    String list =
        json("{'id': 9007199254740993}{'id': 18446744073709551615}{'id': -1234567890123456789}");
    for (String type : new String[] {"u64", "text"}) {
      build(list, "--column", "id", "--key-type", type).succeeds();
      query("9007199254740992\n9007199254740993\n18446744073709551615\n-1234567890123456789\n")
          .prints("9007199254740993\n18446744073709551615\n-1234567890123456789\n");
    }
  }

  @ParameterizedTest
  @CsvSource({"1.0,floating-point", "1e21,floating-point", "true,boolean", "{},object"})
  void otherTypesAreRefusedByName(String value, String name) {
    build("{\"id\": 1}\n{\"id\": " + value + "}\n", "--column", "id").failsWith("line 2", name);
  }

  @Test
  void jsonThatIsCutAnywhereIsRefused() {
    String whole = json("{'a': [{'id': 'x\\n'}, {'id': 12, 'b': true}]}");
    for (int length = 2; length < whole.length(); length++) {
      build(whole.substring(0, length), "--column", "id", "--key-type", "text").failsWith("JSON");
    }
    build(AWS.substring(0, 300), "--column", "ip_prefix").failsWith("cut off");
    build(SPAMHAUS + "{\"cidr\":\"198.51.10", "--column", "cidr").failsWith("line 4", "cut off");
    build(SPAMHAUS + "<html>", "--column", "cidr").failsWith("line 4");
    assertThat(filter()).doesNotExist();
  }

  @Test
  void jsonPastALimitIsRefused() {
    build("{\"k\":".repeat(1001), "--column", "id").failsWith("depth", "(1000)");
    build("{\"k\":\"" + "a".repeat(9 << 20), "--column", "k").failsWith("length", "(8388608)");
  }

  @Test
  void jsonIsDecodedAsOtherTextIs() throws IOException {
    String list = json("{\r\n'name': 'rené'}\r\n");
    byte[] plain = built(list, "--column", "name");
    assertThat(built("\uFEFF" + list, "--column", "name")).isEqualTo(plain);
    assertThat(built(("\uFEFF" + list).getBytes(UTF_16LE), "--column", "name")).isEqualTo(plain);
    build(list.getBytes(ISO_8859_1), "--column", "name").failsWith("--encoding");
    assertThat(built(list.getBytes(ISO_8859_1), "--column", "name", "--encoding", "latin1"))
        .isEqualTo(plain);
    build(json("{'name': 'a\\ud800'}"), "--column", "name").failsWith("surrogate");
  }

  @Test
  void tablesThatStartWithABracketStayTables() throws IOException {
    build("[2001:db8::1],a\n[2001:db8::2],b\n", "--column", 2).succeeds();
    holdsExactly("a", "b");
  }

  @ParameterizedTest
  @ValueSource(strings = {"snappy", "zstd", "gzip"})
  void arrowsFilesAreRead(String codec) throws IOException {
    Path file = PARQUET.resolve("arrow-" + codec + ".parquet");
    assertThat(build("", file, "--column", "NAME").succeeds().err()).contains("1 row with no key");
    holdsExactly("ada", "rené");
    build("", file, "--column", 1, "--key-type", "u64").succeeds();
    holdsExactly("1", "18446744073709551615");
    assertThat(build("", file, "--column", "md5").succeeds().err()).contains("hex");
    holdsExactly("0cc175b9c0f1b6a831c399e269772661", "92EB5FFEE6AE2FEC3AD71C777531578F");
    build("", file, "--column", "tags", "--column", "team").succeeds();
    holdsExactly("x", "y", "red", "blue");
    build("", file, "--column", "nmae").failsWith("columns are: id, name, md5, tags, team");
  }

  @Test
  void sparksFoldersAreRead() throws IOException {
    Path table = PARQUET.resolve("spark");
    build("", table, "--column", "id", "--column", "user.id", "--key-type", "u64").succeeds();
    holdsExactly("1", "-3", "11", "13");
    // A committer for object stores fills the marker.
    write("copy/_SUCCESS", json("{'name': 'org.apache.hadoop.fs.s3a.commit.files.SuccessData/1'}"));
    build("", table, folder.resolve("copy"), "--column", "name").succeeds();
    holdsExactly("ada", "rené");
  }

  @Test
  void parquetThatIsCutOrDamagedIsRefused() throws IOException {
    byte[] whole = Files.readAllBytes(PARQUET.resolve("arrow-snappy.parquet"));
    for (int length : new int[] {5, 100, whole.length - 9, whole.length - 1}) {
      build(Arrays.copyOf(whole, length), "--column", "name").failsWith("damaged or cut off");
    }
    whole[new String(whole, ISO_8859_1).indexOf("ada")] ^= 1;
    build(whole, "--column", "name").failsWith("damaged");
    assertThat(filter()).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"cat f", "gzip <f", "zstd -c f", "tar cJ f", "zip -q - f"})
  void everyCommandReadsBothHoweverTheyArePacked(String packing) throws Exception {
    byte[] lines = json("{'name': 'ada'}\n{'name': null}\n{'name': 'rené'}\n").getBytes(UTF_8);
    for (byte[] list :
        new byte[][] {lines, Files.readAllBytes(PARQUET.resolve("arrow-zstd.parquet"))}) {
      write("f", list);
      byte[] packed = output(packing);
      Path file = write("packed", packed);
      build(packed, "--column", "name").succeeds();
      holdsExactly("ada", "rené");
      pipe(packed, "query", filter(), "--column", "name").prints("ada\nrené\n");

      build("ada\nbob\nrené\n", "--except", file, "--except-column", "name").succeeds();
      query("ada\nbob\nrené\n").prints("bob\n");
      run("update", filter(), "--add", file, "--column", "name").succeeds();
      query("ada\nbob\nrené\n", "-c").prints("3\n");
      pipe("bob", "update", filter(), "--remove", "-").succeeds();
      Path next = write("next.json", json("[{'name': 'ada'}, {'name': 'eve'}]"));
      run("update", filter(), "--from", file, "--to", next, "--column", "name").succeeds();
      query("ada\neve\nrené\n").prints("ada\neve\n");
    }
  }

  @Test
  void everyKeyCellOfARowCounts() throws IOException {
    String table = "from,to\nada,bob\n,eve\nzed,\n";
    build(table, "--column", "to", "--column", 1).succeeds();
    holdsExactly("ada", "bob", "eve", "zed");
    build(",7\n8,9\n", "--column", 2, "--column", 1, "--key-type", "u64").succeeds();
    holdsExactly("7", "8", "9");
    build(
            "from,to\nada,bob\neve,ian\n",
            "--except",
            write("x.csv", table),
            "--column",
            "from",
            "--column",
            "to")
        .succeeds();
    query("ada\nbob\neve\nian\n").prints("ian\n");
    query("from,to\nada,ian\nian,\nada,bob\n", "--column", "from", "--column", "to")
        .prints("from,to\nada,ian\nian,\n");
    build("a,b,c\n1,2,3\n4,5\n", "--column", "a", "--column", "c").failsWith("line 3");
  }
}
