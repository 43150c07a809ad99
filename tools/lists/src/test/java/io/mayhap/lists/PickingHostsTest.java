package io.mayhap.lists;

import static io.mayhap.lists.KeyListTest.listOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.FilterFile;
import io.mayhap.FilterOptions;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** When a list makes its filter one of hosts. */
class PickingHostsTest extends HostListTest {
  @TempDir Path folder;

  private FilterFile built(KeyList list) throws IOException {
    return FilterFile.load(Files.write(folder.resolve("filter"), bytesOf(list)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "*.ads.example",
        "192.0.2.0/24 ; REF1\nads.example",
        "2001:db8::/32\nads.example",
        "ads.example CNAME .",
        "$TTL 60\n@ SOA a. b. (\n 1\n 2\n 3\n 4\n 5 )\nads.example CNAME .",
        "zone \"ads.example\" { type master; file \"null.zone\"; };",
        "zone \"ads.example\" {\n type master;\n file \"null.zone\";\n};",
        "  # ads\n0.0.0.0 a.example ads.example # note",
        "||ads.example^",
        "[Adblock Plus 2.0]\n&ad=\n/ads/*\n?ad=\nads.example",
        "address=/ads.example/0.0.0.0",
        "server:\nlocal-zone: \"ads.example.\" always_nxdomain"
      })
  void aBlockListPicksHostsWhereverItStands(String list) throws IOException {
    String comments = lines("# a comment of some length, %d", 700);
    String bare = "a.example\nb.example # note\n192.0.2.1\t9\n";
    byte[] expected = bytesOf(listsOf(list, bare, "zip\nmov\n"));
    assertThat(bytesOf(listsOf("", comments, bare, "zip\nmov\n", comments + list)))
        .isEqualTo(expected);
    try (var filter = built(listOf(comments + list))) {
      assertThat(filter.info().keyType()).isEqualTo(KeyType.HOST);
      assertThat(filter.mayContain("https://ADS.example/x")).isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ann@a.example\nbo@b.example\n",
        "index.html\nmain.css\n*.min.css\n",
        "2024-01-01\n1.5-2.5\n"
      })
  void whatCouldBeAnythingStaysText(String list) throws IOException {
    try (var filter = built(listOf(list))) {
      assertThat(filter.info().keyType()).isEqualTo(KeyType.TEXT);
      assertThat(list.lines()).allMatch(filter::mayContain);
    }
  }

  @Test
  void aListOfWildcardsPicksHostsWhateverTheirEndings() throws IOException {
    try (var filter = built(listOf("*.a.xyz\n*.b.top\n"))) {
      assertThat(filter.mayContain("cdn.b.top")).isTrue();
    }
  }

  @Test
  void aRangeFarDownAmongAddressesPicksHosts() throws IOException {
    var addresses = new StringBuilder();
    for (int i = 0; i < 1000; i++) {
      addresses.append(lines("10." + i / 250 + "." + i % 250 + ".%d", 250));
    }
    for (String range : List.of("192.0.2.0/24", "192.0.2.1-192.0.2.9")) {
      try (var filter = built(listOf(addresses + range))) {
        assertThat(List.of("10.0.0.0", "10.3.249.249", "192.0.2.7")).allMatch(filter::mayContain);
        assertThat(filter.info().keys()).isGreaterThan(250_000);
      }
    }

    KeyList asText = listOf(addresses + "192.0.2.0/24").withNamesAsText(true);
    assertThatThrownBy(() -> built(asText)).hasMessageContainingAll("line 250001", "KeyType.HOST");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "||a.example^\n/ad[0-9]/\n",
        "/ad[0-9]/\n&ad=\n/ads/*$script\n*ads*\n||a.example^\n",
        "0.0.0.0 a.example\nsome junk\n"
      })
  void patternsAndJunkDoNotOutvoteARule(String list) throws IOException {
    assertThatThrownBy(() -> built(listOf(list))).hasMessageContaining("withPartial(true)");
    try (var filter = built(listOf(list).withPartial(true))) {
      assertThat(filter.mayContain("a.example")).isTrue();
    }
  }

  @Test
  void aColumnOfRangesPicksHosts() throws IOException {
    try (var filter = built(listOf("net,land\n192.0.2.0/24,NO\n").withColumn("net"))) {
      assertThat(filter.mayContain("192.0.2.7")).isTrue();
    }
  }

  @Test
  void aRangeBelowATablesFirstRowsIsReadOrRefused() throws IOException {
    String table = "net,land\n" + lines("2001:db8::%d,NO", 9000) + "192.0.2.0/24,NO\n";
    try (var filter = built(listOf(table).withColumn("net"))) {
      assertThat(filter.mayContain("192.0.2.7")).isTrue();
    }
    assertThatThrownBy(() -> built(listOf(table).withColumn("net").withNamesAsText(true)))
        .hasMessageContainingAll("line 9002", "KeyType.HOST");
  }

  @Test
  void aBlockListIsNeverAddedAsText() {
    for (String list :
        List.of(
            "0.0.0.0 a.example\n",
            "[Adblock Plus 2.0]\n/banner/\n",
            ".a.example\n",
            "a.example # note\n",
            "a.example\nb.example\nc.example ; note\n")) {
      assertThatThrownBy(() -> build(listOf(list), FilterOptions.of(KeyType.TEXT)))
          .hasMessageContaining("KeyType.HOST");
    }
  }
}
