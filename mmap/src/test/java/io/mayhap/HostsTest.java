package io.mayhap;

import static io.mayhap.testing.Filters.assertNear;
import static io.mayhap.testing.Updates.build;
import static io.mayhap.testing.Updates.passing;
import static io.mayhap.testing.Updates.update;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How hosts are written, and what their filters state. */
class HostsTest {
  private static final FilterOptions HOSTS = FilterOptions.of(KeyType.HOST);

  @TempDir Path folder;

  private static FilterFile of(FilterOptions options, String... entries) {
    return FilterFile.build(options, builder -> builder.addAll(List.of(entries)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.example                | A.Example. a.example:80 ann+x@a.example stra\u00dfe@a.example http://a.example/\u00df MAILTO:j\u00fc@a.example | b.a.example example xa.example
          A_b.EXAMPLE.             | https://a_b.example ftp://u:p@A_B.example.:21/x?y@z wss://a_b.example#@b | https://b.example/a_b.example http://a_b.example@b
          *.a.example              | a.example x.y.a.example 1.a.example | ba.example example
          ?*.a.example             | x.a.example y.x.a.example | a.example
          b\u00fccher.example      | xn--bcher-kva.example B\u00dcCHER.example bu\u0308cher\u3002example | bucher.example
          fa\u00df.example         | xn--fa-hia.example | fass.example
          192.0.2.7                | 192.0.2.7:1 ::ffff:192.0.2.7 [::FFFF:c000:207]:80 x@192.0.2.7 | 192.0.2.8 ::192.0.2.7 c000:207::
          2001:db8::1              | 2001:0DB8:0:0:0:0:0:1 http://[2001:db8::0.0.0.1]/ | 2001:db8::1:0 2001:db8:1:: ::
          192.0.2.77/23            | 192.0.2.0 192.0.3.255 | 192.0.1.255 192.0.4.0
          192.0.2.0/255.255.254.0  | 192.0.2.0 192.0.3.255 | 192.0.1.255 192.0.4.0
          192.0.2.10 - 192.0.2.99  | 192.0.2.10 192.0.2.99 | 192.0.2.9 192.0.2.100
          0.0.0.0/0                | 0.0.0.0 255.255.255.255 | ::1 a.example
          ::/8                     | ::1 ff:1:2:3:4:5:6:: | 1.2.3.4 ::ffff:1.2.3.4 100::
          ::ffff:10.0.0.0/104      | 10.255.0.1 | 11.0.0.0
          1::ffff:ffff:ffff:fffe-1:0:0:1::1 | 1::ffff:ffff:ffff:ffff 1:0:0:1::1 | 1:0:0:1::2 1::ffff:ffff:ffff:fffd
          ffff::/16                | ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff | fffe::
          """)
  void anEntryMatchesEverySpellingOfItsHostsAndNoOther(
      String entry, String matched, String others) {
    try (FilterFile filter = of(HOSTS, entry)) {
      assertThat(passing(filter, List.of((matched + " " + others).split(" ", -1))))
          .containsExactly(matched.split(" ", -1));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        ".",
        "a..example",
        ".a.example",
        "a.example..",
        "127.1",
        "0x7f.0.0.1",
        "010.0.0.1",
        "2130706433",
        "a.0x",
        "1.2.3.4.",
        "1.2.3.256",
        "1.2.3.4.5",
        "\uff11.2.3.4",
        "a b.example",
        "a.example/x",
        "//a.example",
        "a.example:",
        "a.example:65536",
        "*.a.example",
        "1.2.3.0/24",
        "http://a.example\\@b.example",
        "http://%61.example",
        "http://u%40@a.example",
        "http://a@b@c.example",
        "http:///a.example",
        "http:a.example",
        "http://::1/",
        "a.example/x@b.example",
        "@a.example",
        "a@b.example:25",
        "Ann <a@b.example>",
        "fe80::1%eth0",
        "1::2::3",
        "1:2:3:4:5:6:7",
        "1:2:3:4:5:6:7:8::",
        ":::",
        "1::2:",
        "12345::",
        "[1.2.3.4]",
        "[::1",
        "[::1]x",
        "a.example\0",
        "a\ud800.example",
        "a\uff0fb.example",
        "fa\u00df.example",
        "https://FA\u1e9e.example/",
        "ann@\u03b2\u03cc\u03bb\u03bf\u03c2.example",
        "\u0646\u0627\u0645\u0647\u200c\u0627\u06cc.example:80"
      })
  void whatParsersCouldReadDifferentlyIsAnErrorEvenInAnEmptyFilter(String query) {
    try (FilterFile filter = of(HOSTS)) {
      assertThatIllegalArgumentException().isThrownBy(() -> filter.mayContain(query));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "*.",
        "*",
        "a*.example",
        "*.*.example",
        "*.1.2.3.4",
        "a.example:80",
        "http://a.example",
        "a@b.example",
        "a.example/24",
        "1.2.3.4/33",
        "1.2.3.4/",
        "1.2.3.0/255.0.255.0",
        "1.2.3.0/0.0.0.255",
        "1.2.3.4/0.0.0.0",
        "::1/255.255.255.0",
        "::ffff:0:0/96",
        "::ffff:0.0.0.0-::ffff:255.255.255.255",
        "::fffe:0:0-::ffff:0:5",
        "::ffff:0:5-::1:0:0:0",
        "::/80",
        "1.2.3.9-1.2.3.1",
        "1.2.3.4-::1",
        "1.2.3.4-9",
        "\ufeffa.example",
        "127.1"
      })
  void whatIsNoEntryIsRefused(String entry) {
    assertThatIllegalArgumentException().isThrownBy(() -> of(HOSTS, entry));
  }

  @Test
  void namesAndLabelsHaveTheLengthsOfDns() {
    String longest = "a.".repeat(126) + "a";
    try (FilterFile filter = of(HOSTS, longest, "b".repeat(63))) {
      assertThat(passing(filter, List.of(longest + ".", "b".repeat(63)))).hasSize(2);
      assertThatIllegalArgumentException().isThrownBy(() -> filter.mayContain("a" + longest));
      assertThatIllegalArgumentException().isThrownBy(() -> filter.mayContain("b".repeat(64)));
    }
  }

  @Test
  void onlyAHostFilterTakesAnInetAddress() throws IOException {
    InetAddress scoped =
        Inet6Address.getByAddress(
            "a.example", HexFormat.of().parseHex("fe80" + "0".repeat(27) + "1"), 3);
    try (FilterFile filter = of(HOSTS, "fe80::1", "192.0.2.0/24");
        FilterFile text = of(FilterOptions.of(KeyType.TEXT), "fe80::1")) {
      assertThat(filter.mayContain(scoped)).isTrue();
      assertThat(filter.mayContain(InetAddress.getByAddress(new byte[] {(byte) 192, 0, 2, 9})))
          .isTrue();
      assertThat(filter.mayContain(InetAddress.getByAddress(new byte[4]))).isFalse();
      assertThatIllegalArgumentException().isThrownBy(() -> text.mayContain(scoped));
    }
  }

  @Test
  void theRateCountsEveryProbeAndMustBeLow() {
    String[] entries = {"*.a", "*.a.b", "?*.b.c", "a.b.c", "1.2.3.4", "1.2.0.0/16"};
    try (FilterFile filter = of(HOSTS, entries);
        FilterFile asked = of(HOSTS.withFalsePositiveRate(1e-6), entries)) {
      assertThat(filter.info().bits()).isEqualTo(32);
      assertThat(filter.info().falsePositiveRate()).isBetween(4 * 0x1p-32, 4.001 * 0x1p-32);
      assertThat(asked.info().bits()).isEqualTo(22);
    }
    for (FilterOptions loose :
        List.of(
            HOSTS.withBits(8),
            HOSTS.withBits(21),
            HOSTS.withFalsePositiveRate(2e-6),
            HOSTS.withFamily(Family.GBF))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> of(loose, entries))
          .withMessageContaining("at most 1e-06");
    }
  }

  @Test
  void theMeasuredRateOfWholeQueriesIsTheStatedOne() {
    Stream<String> entries =
        IntStream.range(0, 30_000).mapToObj(i -> "*." + "x.".repeat(i % 4) + "n" + i);
    try (FilterFile filter =
        FilterFile.build(HOSTS.withBits(22), builder -> builder.addAll(entries))) {
      long passes =
          IntStream.range(0, 1_000_000).filter(i -> filter.mayContain("a.b.c.m" + i)).count();
      assertNear(passes, 1e6 * filter.info().falsePositiveRate(), filter);
    }
  }

  @Test
  void subdomainsWidenBareNamesInTheBuildItsExceptListAndUpdates() throws IOException {
    Path path = folder.resolve("f");
    build(
        path,
        HOSTS.withSubdomains(true),
        List.of("a.example", "b.example"),
        List.of("ok.a.example"));
    update(path, List.of("c.example"), List.of("b.example"));
    assertThat(
            passing(path, List.of("x.a.example", "x.ok.a.example", "x.b.example", "x.c.example")))
        .containsExactly("x.a.example", "x.c.example");
  }

  @Test
  void subdomainsNeverWidenWhatSaysThatItIsOneName() throws IOException {
    Path path = folder.resolve("f");
    try (FilterBuilder builder = FilterBuilder.to(path, HOSTS.withSubdomains(true))) {
      builder.addAll(List.of("a.example", "b.example", "=c.example"));
      builder.except(
          keys -> {
            keys.add("=a.example");
            keys.allow("b.example");
          });
      builder.finish();
    }
    List<String> names =
        Stream.of("a", "x.a", "b", "x.b", "c", "x.c").map(name -> name + ".example").toList();
    assertThat(passing(path, names)).containsExactly("x.a.example", "x.b.example", "c.example");
  }

  @Test
  void aRemovalTakesBackOneEntryAndCountsWhatAWiderOneStillMatches() throws IOException {
    Path path = folder.resolve("f");
    build(
        path,
        HOSTS,
        List.of("*.a.example", "x.a.example", "*.b.example", "10.0.0.0/8", "1.2.3.4"),
        List.of());
    try (FilterUpdate update = FilterUpdate.of(path)) {
      assertThatIllegalArgumentException().isThrownBy(() -> update.removals().add("10.0.0.0/8"));
      update.removals().addAll(List.of("x.a.example", "b.example", "10.0.0.1", "1.2.3.4"));
      update.finish();
      assertThat(update.stillMatching()).isEqualTo(3);
    }
    assertThat(
            passing(
                path, List.of("x.a.example", "b.example", "x.b.example", "10.0.0.1", "1.2.3.4")))
        .containsExactly("x.a.example", "b.example", "x.b.example", "10.0.0.1");
  }

  @Test
  void aNameCanBecomeAWildcardInOneUpdate() throws IOException {
    Path path = folder.resolve("f");
    build(path, HOSTS, List.of("a.example"), List.of());
    update(path, List.of("*.a.example"), List.of("a.example"));
    assertThat(passing(path, List.of("a.example", "x.a.example"))).hasSize(2);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> update(path, List.of("*.b.example"), List.of("*.B.example")));
  }

  @Test
  void aClosedFilterThrowsEvenForAQueryWithNoProbe() {
    FilterFile filter = of(HOSTS, "1.2.3.4");
    filter.close();
    assertThatIllegalStateException().isThrownBy(() -> filter.mayContain("a.example"));
  }
}
