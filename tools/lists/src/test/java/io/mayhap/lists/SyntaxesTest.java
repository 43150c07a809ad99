package io.mayhap.lists;

import static io.mayhap.lists.KeyListTest.listOf;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.FilterOptions;
import io.mayhap.lists.internal.form.Written;
import io.mayhap.lists.internal.hosts.RuleParser;
import io.mayhap.lists.options.Dialect;
import io.mayhap.lists.results.Skipped;
import io.mayhap.options.KeyType;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What each line of a block list means. */
class SyntaxesTest extends HostListTest {
  private static final String ASKED =
      "a.example x.a.example y.x.a.example xa.example example localhost 0.0.0.0 127.0.0.1";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a.example",
        "  A.Example. # note",
        "a.example#note",
        "a.example ; note",
        "a.example; note",
        "a.example\t12",
        "a.exam\u00ADple\u00A0# note",
        "=a.example",
        "a.example:8080",
        "//a.example/",
        "https://a.example:443/",
        "a.example$doc",
        "a.example CNAME ( . )",
        "a.example NS localhost.",
        "$ORIGIN blk.local.\n@ SOA a. b. 1 2 3 4 5\n A 127.0.0.1\n$ORIGIN a.example.blk.local.\n@ A 0.0.0.0",
        "@a.example",
        "0.0.0.0 a.example",
        "0 a.example",
        "\t127.0.0.1\t\tb.example a.example#x.a.example",
        ":: b.example a.example # x.a.example",
        "0.0.0.0\u00A0a.example",
        "192.0.2.1 a.example",
        "127.0.0.1 localhost localhost.localdomain a.example\n0.0.0.0 0.0.0.0",
        "://a.example^",
        "|https://a.example^",
        "//a.example^",
        "|a.example^",
        "http://a.example/",
        "a.example$important",
        "local-data: \"a.example A 0.0.0.0\"",
        "server:\n\tlocal-data: 'a.example. 60 IN AAAA ::' # note",
        "a.example CNAME .",
        "$ORIGIN .\na.example. CNAME .",
        "a.example 300 IN CNAME *. ; note",
        "a.example in 1h cname rpz-drop.",
        "a.example A 192.0.2.1\n  AAAA ::1",
        "$ORIGIN rpz.test.\na.example.RPZ.test. CNAME .",
        "$ORIGIN rpz.test.\n@ SOA a. b. 1 2 3 4 5\n$ORIGIN example.rpz.test.\na CNAME .",
        "$ORIGIN .\nrpz.test SOA a. b. 1 2 3 4 5\n$ORIGIN a.example.rpz.test.\n@ CNAME .",
        "@ SOA a. b. 1 2 3 4 5\n$ORIGIN example\na CNAME .",
        "rpz.test. 60 IN SOA a. b. 1 2 3 4 5\na.example.rpz.test. 60 IN CNAME .",
        "$TTL 2h\n@ IN SOA (\nlocalhost.\n x.a.example. ; who\n1\n 0 1H\n 2w 1h\n)\n NS localhost.\n"
            + "a.example CNAME ."
      })
  void theNameAlone(String list) throws IOException {
    assertThat(build(list).blocked(ASKED)).isEqualTo("a.example");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "*.a.example",
        "*.a.example # note",
        ".a.example",
        "0.0.0.0 *.a.example",
        "[Adblock Plus 2.0]\n! Title\n||a.example^",
        "||a.example",
        "||a.example/",
        "||A.example.^|",
        "*://*.a.example/*",
        "||a.example^ ! note",
        "||a.example^$important",
        "||a.example^$all",
        "||a.example^$document",
        "||a.example^$doc",
        "||a.example^$empty,important",
        "||a.example^$script,document,reason=malware",
        "||a.example^$popup",
        "||a.example^$~script,~third-party",
        "||a.example^$redirect=noop.txt",
        "||a.example^$domain=~b.example",
        "||a.example^$client='Ann\\, and Bo'",
        "||a.example^$dnstype=A|AAAA",
        "||a.example^$dnstype=~CNAME",
        "||a.example^$method=get",
        "server=/a.example/0.0.0.0#53",
        "zone \"a.example\" { type forward; forwarders { 0.0.0.0; }; };",
        "zone \"a.example\" {\n server-addresses {\n 127.0.0.1;\n };\n type static-stub;\n};",
        "||a.example^$dnsrewrite=NXDOMAIN",
        "a.example^",
        "address=/b.example/a.example/0.0.0.0",
        "address=/.a.example/#",
        "address=/a.example/ # note",
        "local=/a.example/",
        "server=/a.example/",
        "server=/a.example/0.0.0.0",
        "local-zone: \"a.example.\" always_nxdomain",
        "server: local-zone:\"b.example\" deny local-zone: a.example redirect",
        "zone \"a.example\" { type master; file \"null.zone\"; };",
        "zone \"b.example\" {type master;}; zone a.example IN {type primary;}; // note",
        "zone \"a.example\"\n{\n  file \"x.a.example\";\n  type master;\n  notify no;\n};",
        "a.example CNAME .\n*.a.example CNAME ."
      })
  void theNameAndAllBelowIt(String list) throws IOException {
    assertThat(build(list).blocked(ASKED)).isEqualTo("a.example x.a.example y.x.a.example");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "?*.a.example",
        "*.a.example CNAME .",
        "://*.a.example^",
        "||*.a.example^",
        ".a.example^",
        "address=/*.a.example/"
      })
  void onlyWhatIsBelowTheName(String list) throws IOException {
    assertThat(build(list).blocked(ASKED)).isEqualTo("x.a.example y.x.a.example");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "192.0.2.6/31 ; REF1",
        "192.0.2.6-192.0.2.7",
        "192.0.2.6/255.255.255.254",
        "192.0.2.6:8080\n192.0.2.7\t10",
        "[::ffff:192.0.2.6]\n[::ffff:c000:207]:443 # note",
        "*.192.0.2.6\n*.192.0.2.7",
        "192.0.2.6 - 192.0.2.7 # note",
        "192.0.2.6\t9\n::ffff:192.0.2.7",
        "||192.0.2.6^\n||192.0.2.7/",
        "||[::ffff:192.0.2.6]^\n||::ffff:c000:207^",
        "0.0.0.0 192.0.2.6 192.0.2.7"
      })
  void addressesAndRanges(String list) throws IOException {
    assertThat(build(list).blocked("192.0.2.5 192.0.2.6 192.0.2.7 192.0.2.8 0.0.0.0"))
        .isEqualTo("192.0.2.6 192.0.2.7");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "||a.example/ads.js",
        "||a.example^*.gif?",
        "||a.example^$third-party",
        "||a.example^$document,removeparam=id",
        "||a.example^$all,3p",
        "||a.example^$domain=b.example|~c.example",
        "||a.example^$dnstype=AAAA",
        "||a.example^$dnstype=~A",
        "||a.example^$method=post",
        "||a.example^$csp=script-src 'self'",
        "||a.example/ads.js$document",
        "||a.example^*/ads/",
        "||a.example^*;size=",
        "/banner1/ad.",
        "/ads/*",
        "/^ad[0-9]/$script",
        "@@||a.example^$document",
        "@@https://a.example/",
        "@@||a.example^zip",
        "||a.example^$important,script",
        "||a.example:8080^",
        "|https://a.example/malware.exe",
        "https://a.example/ads.js$script",
        "a.example/ads",
        "/ads/*.gif",
        "&ad=1",
        "||a.example*&ad=",
        "||a.example?ad=",
        "|http://192.0.2.7/24",
        "||192.0.2.7/24.exe^",
        "-banner/ad.",
        "a.example##.banner",
        "a.example,b.example#@#div > p",
        "a.example#%#run(1, 2);",
        "##.banner",
        "@@||ads*.example^",
        "||a.example^$badfilter",
        "server=/a.example/192.0.2.53",
        "server=/a.example/127.0.0.1#5353",
        "local-zone: \"a.example\" nodefault",
        "zone \"a.example\" {\n type forward;\n forwarders {\n 192.0.2.53;\n };\n};",
        "a.example CNAME rpz-tcp-only."
      })
  void aRuleThatBlocksNoWholeHostIsCounted(String rule) throws IOException {
    Built built = build(rule);
    assertThat(built.summary().keys()).isZero();
    assertThat(built.summary().skipped()).isEqualTo(Map.of(Skipped.NO_WHOLE_HOST, 1L));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/^ad[0-9]+\\.example$/",
        "/banner/$important",
        "(^|\\.)ads\\.example$",
        "||ads*.example^",
        "||ads.",
        "/sub.",
        ".ads.",
        "ads.",
        ".ads.example.",
        "_ads_",
        "/ads.js",
        "*/ads.example^",
        "_ad^x.gif",
        "||b.example^zip",
        "||b.example^*.c.example",
        "||b.example^*.c.example/",
        "192.0.2.*",
        "*$document,domain=b.example",
        "*$doc,to=b.example",
        "*$ipaddress=192.0.2.1",
        "$popup",
        "*.ads*.example CNAME .",
        "||ads",
        "||192.0.",
        "-ads.example^",
        "ads.*",
        "*ads*",
        "*$denyallow=com",
        "0.0.0.0 ads*.example",
        "address=/#/0.0.0.0",
        "address=/*ads.example/",
        "local-zone: \".\" refuse",
        "24.0.2.0.192.rpz-ip CNAME .",
        "ns.example.rpz-nsdname CNAME .",
        "* CNAME .",
        "$GENERATE 1-9 ad$.example CNAME ."
      })
  void aPatternStopsTheBuildUnlessAPartIsAccepted(String rule) throws IOException {
    stopsUnlessPartial(rule, Skipped.PATTERN, "2 patterns");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "b.example c.example",
        "b.example,c.example",
        "b.example;c.example",
        "b.example,https://b.example/x",
        "b.example|500",
        "ann@b.example",
        "https://b.example/malware.exe",
        "http://192.0.2.7/24",
        "http://192.0.2.7:8080",
        "http://b.example?id=1",
        "||b.example^$frobnicate",
        "||b.example^$script,frobnicate=1",
        "||b.example/ads.js$frobnicate",
        "||b?cher.example^",
        "b?cher.example",
        "bad[.]example",
        "“bad.example”",
        "0.0.0.0 «bad.example»",
        "•bad.example",
        "bad.example✓",
        "192[.]0[.]2[.]7",
        "hxxp://bad[.]example/x",
        "0.0.0.0 bad[.]example",
        "Org:192.0.2.0-192.0.2.255",
        "Org/Unit:192.0.2.0-192.0.2.255",
        "::ffff:0:0/96",
        "::fffe:0:0-::ffff:0:5",
        "192.0.2.0/0.0.0.255",
        "192.0.2.0\t24",
        "-b.example CNAME .",
        "+b.example CNAME .",
        "-0.0.0.0 b.example",
        "b.example DNAME c.example.",
        "@ A 0.0.0.0",
        "server=b.example",
        "zone \"b.example\" { type mister; };",
        "010.0.2.1",
        "192.0.2.300",
        "192.0.2.7-9",
        "192.0.2.7 -",
        "192.0.2.0/33",
        "192.0.2.0 24",
        "192.0.2.1 printer",
        "0.0.0.0 b.example/ads",
        "0.0.0.0 .b.example",
        "||b.example^ ||c.example^",
        "address=/b.example/c.example",
        "conf-file=/etc/more.conf",
        "local-zone: \"b.example\" always_nxdom",
        "include: \"more.conf\"",
        "zone \"b.example\" { file \"x\"; };",
        "$INCLUDE more.rpz",
        "b.example.rpz.test. CNAME .",
        "DOMAIN-SUFFIX,b.example",
        "+b.example",
        "+||b.example^",
        "+192.0.2.0/24",
        "+*.b.example",
        "+address=/b.example/0.0.0.0",
        "-||b.example^",
        "-|b.example^",
        "-192.0.2.0/24",
        "-2001:db8::/32",
        "-address=/b.example/0.0.0.0",
        ">b.example^",
        "list.txt:||b.example^",
        "list.txt:b.example^",
        "lists/ads.txt:b.example",
        "/etc/ads.conf:7:address=/b.example/#",
        "||b.example^address=/c.example/",
        "||b.example^||c.example^",
        "||b.example^$script||c.example^",
        "||b.example^||c.example^$badfilter",
        "||b.example^$allc.example",
        "||b.example^,",
        "||b.example^;",
        "||b.example/,",
        "||b.example^$important;",
        "||b.example^#n",
        "*.b.example,",
        "?*.b.example,",
        "=b.example,",
        "||192.0.2.0/24^",
        "192.0.2.0/24$network",
        "b.example.blk.local. CNAME .",
        "*.b.example. 60 IN A 0.0.0.0",
        "Too Many Requests"
      })
  void soDoesALineThatMayHideAHost(String line) throws IOException {
    stopsUnlessPartial(line, Skipped.UNREADABLE_RULE, "2 unreadable rules");
  }

  private static void stopsUnlessPartial(String line, Skipped reason, String count)
      throws IOException {
    String[] files = {"a.example\n", "! note\n||x.a.example^\n" + line, line};
    assertThatThrownBy(() -> build(files))
        .hasMessageContainingAll("list 2, line 3", line.strip(), count, "withPartial(true)");
    Built built = build(listsOf(files).withPartial(true), HOSTS);
    assertThat(built.summary().skipped()).isEqualTo(Map.of(Skipped.COMMENT, 1L, reason, 2L));
    assertThat(built.summary().keys()).isEqualTo(2);
  }

  @Test
  void theFirstLossIsToldWhicheverPassFindsIt() {
    String clean = lines("||ad%d.example^", 9000);
    assertThatThrownBy(() -> build(clean + "||a*^\nb c\n"))
        .hasMessageContainingAll("line 9001", "1 pattern and 1 unreadable rule");
    assertThatThrownBy(() -> build(clean + "b c\n", "||a*^\n"))
        .hasMessageContaining("list 1, line 9001");
  }

  @Test
  void aZoneThatIsCutOrInDoubtIsRefused() {
    assertThatThrownBy(() -> build("zone \"a.example\" {\n", "b.example"))
        .hasMessageContainingAll("list 1, line 1", "ends inside a zone");
    assertThatThrownBy(() -> build("@ SOA a. b. 1 2 3 4 5\n$ORIGIN example.rpz.\na CNAME ."))
        .hasMessageContainingAll("line 3", "$ORIGIN");
  }

  @Test
  void anOriginThatMayLieBelowTheZoneIsNotTakenForItsName() throws IOException {
    String rules =
        "good.example CNAME .\n$ORIGIN evil.example.blk.local.\n@ A 0.0.0.0\n*.cdn.x CNAME .";
    String zone = "@ SOA a. b. 1 2 3 4 5\n NS localhost.\n" + rules;
    for (String unnamed : List.of(zone, rules, "$ORIGIN other.\n" + zone)) {
      assertThatThrownBy(() -> build(unnamed)).hasMessageContainingAll("$ORIGIN", "2 unreadable");
    }
    String blocked = "good.example evil.example y.cdn.x.evil.example";
    assertThat(build("$ORIGIN blk.local.\n" + zone).blocked(blocked + " y.cdn.x"))
        .isEqualTo(blocked);
  }

  @Test
  void whatIsNeverClosedSwallowsNoRuleInSilence() throws IOException {
    assertThat(build("@ SOA a. b. ( 1 2 3 4 5\n  b.example\na.example CNAME .\n").summary().keys())
        .isEqualTo(2);
    String open = "zone \"c.example\" { type master;\n  b.example ; note\n";
    assertThatThrownBy(() -> build(open)).hasMessageContaining("ends inside a zone");
    assertThatThrownBy(() -> build(open + "zone \"d.example\" { type master; };"))
        .hasMessageContaining("not closed");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "address=/zip/",
        "local-zone: \"zip\" static",
        "zone \"zip\" {\n type master;\n};"
      })
  void aRuleForATopLevelDomainPicksHosts(String rule) throws IOException {
    assertThat(bytesOf(listOf(rule))).isEqualTo(bytesOf(listOf("||zip^")));
  }

  @Test
  void aLineNamesHostsOnlyIfAllOfItIsRead() {
    Predicate<String> namesHosts = line -> RuleParser.namesHosts(Written.of(line));
    assertThat(
            List.of(
                "a.example # note",
                "[::1]:80",
                "☃.example。",
                "@@||a.example^",
                "0.0.0.0 a.example"))
        .allMatch(namesHosts);
    assertThat(
            List.of(
                "",
                "# a.b",
                "a..b",
                "a@b.c",
                "«a.b»",
                "||a.b/c",
                "||a*^",
                "192.0.2.1 a.b",
                "1.2.3"))
        .noneMatch(namesHosts);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "192.0.2.0\t192.0.2.255\t24",
        "192.0.2.0 to 192.0.2.9",
        "2001:db8:: 2001:db8::9",
        "127.0.0.0 127.255.255.255"
      })
  void aRangeInColumnsNeverGivesOneOfItsAddresses(String line) {
    String list = lines("h%d.example", 2000) + line;
    assertThatThrownBy(() -> build(list)).hasMessageContainingAll("two addresses", "withEndColumn");
    for (Dialect dialect : List.of(Dialect.PLAIN, Dialect.HOSTS)) {
      assertThatThrownBy(() -> build(listOf(line).withDialect(dialect), HOSTS))
          .hasMessageContaining("withEndColumn");
    }
  }

  @Test
  void anOriginHoldsToTheEndOfItsFileAndNoFurther() throws IOException {
    String zone =
        "$ORIGIN rpz.test.\n$ORIGIN example.rpz.test.\n"
            + lines("0.0.0.0 h%d.example", 20_000)
            + lines("ad%d CNAME .", 20_000);
    Built built = build(listsOf(zone, "top CNAME .").withThreads(4), HOSTS);
    assertThat(built.blocked("ad0.example ad19999.example ad19999 top top.example"))
        .isEqualTo("ad0.example ad19999.example top");
  }

  @Test
  void namesThatNoQueryCanHaveAndRealTargetsAreCounted() throws IOException {
    Built built =
        build(
            "255.255.255.255 broadcasthost\nfe80::1%lo0 localhost\nff02::1 ip6-allnodes\n"
                + "192.0.2.1 a..example ip6-ads.example local.example "
                + "x".repeat(64));
    assertThat(built.summary().skipped())
        .isEqualTo(
            Map.of(
                Skipped.TABLE_FRAME, 3L, Skipped.TARGET_ADDRESS, 1L, Skipped.IMPOSSIBLE_NAME, 2L));
    assertThat(built.blocked("ip6-ads.example local.example 192.0.2.1 broadcasthost"))
        .isEqualTo("ip6-ads.example local.example");
  }

  @Test
  void aDialectSaysWhatFollowsAnAddress() throws IOException {
    String list = "192.0.2.1 printer\n192.0.2.2 a.example\n0.0.0.0 b.example\n";
    String asked = "192.0.2.1 192.0.2.2 printer a.example b.example";
    assertThatThrownBy(() -> build(list)).hasMessageContaining("withDialect");
    assertThat(build(listOf(list).withDialect(Dialect.HOSTS), HOSTS).blocked(asked))
        .isEqualTo("printer a.example b.example");
    assertThat(build(listOf(list).withDialect(Dialect.PLAIN), HOSTS).blocked(asked))
        .isEqualTo("192.0.2.1 192.0.2.2 b.example");
    assertThatThrownBy(() -> build(listOf(list).withDialect(Dialect.CSV), HOSTS))
        .hasMessageContaining("needs a column");
    assertThatThrownBy(
            () -> build(listOf("ada\n").withDialect(Dialect.PLAIN), FilterOptions.of(KeyType.TEXT)))
        .hasMessageContaining("needs a column");
  }

  @Test
  void aListIsReadHoweverItWasSaved() throws IOException {
    String list = "# café\n0.0.0.0 bücher.example # café\n||a.example^\n192.0.2.0/24\n";
    byte[] clean = bytesOf(listOf(list));
    for (String saved :
        List.of(list.replace("\n", " \r\n\r\n"), list.replace("\n", "\n\uFEFF"), list + "\u001a")) {
      assertThat(bytesOf(listOf(saved))).isEqualTo(clean);
    }
    assertThat(bytesOf(stream(list.getBytes(UTF_16)))).isEqualTo(clean);
    byte[] latin = list.getBytes(ISO_8859_1);
    assertThatThrownBy(() -> bytesOf(stream(latin)))
        .hasMessageContainingAll("line 2", "withEncoding");
    assertThat(bytesOf(stream(latin).withEncoding(ISO_8859_1))).isEqualTo(clean);
    assertThat(build(list).filter().mayContain("xn--bcher-kva.example")).isTrue();
  }

  @Test
  void aColumnsCellsAreRules() throws IOException {
    String table = "id,host\n1,*.a.example\n2,\n3,192.0.2.0/24\n4,@@||x.a.example^\n";
    Built built = build(listOf(table).withColumn("host"), HOSTS);
    assertThat(built.blocked("a.example x.a.example 192.0.2.9 host"))
        .isEqualTo("a.example 192.0.2.9");
    assertThat(built.summary().skipped()).containsEntry(Skipped.KEYLESS_ROW, 1L);
    assertThatThrownBy(() -> build(table)).hasMessageContaining("withColumn");
  }

  @Test
  void whatIsNoListIsRefusedEvenInPart() {
    for (String list :
        List.of("<!DOCTYPE html>\n<p>a.example", "d41d8cd98f00b204e9800998ecf8427e")) {
      assertThatThrownBy(() -> build(listOf(list).withPartial(true), HOSTS))
          .hasMessageMatching(".*(HTML|digests).*");
    }
  }

  private static KeyList stream(byte[] bytes) {
    return KeyList.of(new ByteArrayInputStream(bytes), "the list");
  }
}
