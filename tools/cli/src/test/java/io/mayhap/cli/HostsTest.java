package io.mayhap.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HostsTest extends CommandTest {
  private static final String NAME_AND_BELOW = "a.example\ncdn.a.example\n";

  @Test
  void listsOfDifferentSyntaxesMakeOneFilter() throws IOException {
    Path hosts =
        write("hosts.txt", "# ours\n127.0.0.1 localhost\n0.0.0.0 spam.example ok.example\n");
    Path adguard =
        write("adguard.txt", "||ads.example^\n@@||good.ads.example^\n||x.example/a.js\n");
    Path drop = write("drop.netset", "192.0.2.0/24 ; SBL1\n");
    Path allowed = write("allowed.txt", "ok.example\n192.0.2.8\n");
    assertThat(
            run("build", hosts, adguard, drop, "--except", allowed, "-o", filter())
                .succeeds()
                .err())
        .contains(
            "from 4 rules",
            "1 allow rule",
            "1 rule for no whole host skipped",
            "--except gave 2 keys",
            "the key type is host")
        .doesNotContain("duplicate");
    assertThat(inspected(filter()).get("bits").getAsInt()).isEqualTo(32);

    String[] blocked = {
      "cdn.ads.example",
      "https://ads.example/x",
      "ann@spam.example",
      "192.0.2.7",
      "SPAM.example.:25"
    };
    String[] passed = {
      "good.ads.example", "a.spam.example", "ok.example", "192.0.2.8", "x.example"
    };
    String selected = String.join("\n", blocked) + "\n";
    run("query", filter(), blocked, passed).prints(selected);
    query(String.join("\n", passed) + "\n\n" + selected).prints(selected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"127.1", "0x7f.0.0.1", "010.0.0.1", "2130706433", "a..example", "http://a\\@b/"})
  void aQueryThatCouldBeReadInTwoWaysIsNeverNo(String doubtful) {
    build("127.0.0.1", "--key-type", "host").succeeds();
    run("query", filter(), doubtful).failsWith("key 1");
    query(doubtful, "-v").failsWith("line 1");
    Result all = query(doubtful + "\n127.0.0.1\n", "--all", "--lines");
    assertThat(all.out()).isEqualTo("error\t" + doubtful + "\nmaybe\t127.0.0.1\n");
    assertThat(all.status()).isEqualTo(2);
  }

  @Test
  void aLogIsFilteredByAnyOfItsColumns() {
    build("||ads.example^\n192.0.2.0/24\n").succeeds();
    String header = "client,url\n";
    String first = "192.0.2.7,https://good.example/\n";
    String second = "198.51.100.1,\"https://cdn.ads.example:8443/a,b\"\n";
    query(header + first + second, "--column", "client").prints(header + first);
    query(header + first + second, "--column", "url").prints(header + second);

    String request =
        " - - [01/Jan/2026:00:00:00 +0000] \"GET / HTTP/1.1\" 200 5 \"-\" \"A (b; c)\"\n";
    query("192.0.2.7" + request + "::1" + request, "--delimiter", "space", "--column", 1)
        .prints("192.0.2.7" + request);
  }

  @Test
  void aSecondHostInACellIsNoNote() throws IOException {
    Object[] options = {"--column", "host", "--delimiter", ",", "--key-type", "host"};
    build("host,id\na.example; b.example,1\n", options).failsWith("line 2", "several hosts");
    build("host,id\n192.0.2.0/24 ; REF1,1\n", options).succeeds();
    holds("192.0.2.7");
  }

  @Test
  void aUrlAmongHostsStopsARebuildAndAnUpdateAsItDoesABuild() throws IOException {
    String monday = "a.example\nb.example\n";
    String tuesday = monday + "https://c.example/x.exe\n";
    build(monday).succeeds();
    rebuild(tuesday).failsWith("line 3", "is a URL", "--allow-partial");
    pipe(tuesday, "update", filter(), "--from", write("monday.txt", monday), "--to", "-")
        .failsWith("line 3", "is a URL");
  }

  @Test
  void aBareNameStandsForItselfUnlessAnOptionSaysOtherwise() throws IOException {
    build("A.example", "--key-type", "host", "--ignore-case").succeeds();
    query(NAME_AND_BELOW).prints("a.example\n");
    build("a.example", "--subdomains").succeeds();
    query(NAME_AND_BELOW).prints(NAME_AND_BELOW);
    assertThat(run("inspect", filter()).out()).contains("host, with subdomains");
    assertThat(inspected(filter()).get("subdomains").getAsBoolean()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "--subdomains --key-type text, --subdomains is for hosts",
    "--subdomains --digest sha1, digests",
    "--key-type host --min-count 1, digests",
    "--key-type host --no-ignore-case, --key-type text",
    "--key-type host --bits 8, rate",
    "--key-type host --fpp 1%, rate",
    "--dialect hosts --column 1, takes no --column"
  })
  void anOptionThatDoesNotSuitHostsIsRefused(String options, String named) throws IOException {
    pipe("a.example\n", "build", "-o", filter(), options.split(" ", -1)).failsWith(named);
    assertThat(filesLeft()).isEmpty();
  }

  @Test
  void aRateThatIsTooHighIsRefusedForABlockListThatChoseItsType() {
    pipe("||a.example^", "build", "-o", filter(), "--family", "gbf").failsWith("default family");
    pipe("||a.example^", "build", "-o", filter()).succeeds();
    query(NAME_AND_BELOW).prints(NAME_AND_BELOW);
  }

  @Test
  void aRebuildKeepsSubdomainsUntilTheyAreTurnedOff() {
    build("b.example", "--subdomains").succeeds();
    for (Object[] options : new Object[][] {{}, {"--key-type", "host"}}) {
      assertThat(rebuild("a.example", options).err()).contains("stays host, with subdomains");
      query(NAME_AND_BELOW).prints(NAME_AND_BELOW);
    }
    rebuild("a.example", "--no-subdomains").succeeds();
    query(NAME_AND_BELOW).prints("a.example\n");
    assertThat(rebuild("a.example").err()).contains("stays host").doesNotContain("subdomains");
    rebuild("A\na\n", "--no-ignore-case").failsWith("add --key-type text");
    rebuild("A\na\n", "--no-ignore-case", "--key-type", "text").succeeds();
    query("A\na\n", "-c").prints("2\n");
  }

  @Test
  void aRebuildSaysThatADamagedFileCouldNotPassItsOptionsOn() throws IOException {
    byte[] whole = built("a.example", "--subdomains");
    Files.delete(filter());
    Files.write(filter(), Arrays.copyOf(whole, 100));
    assertThat(rebuild("a.example").succeeds().err()).contains("none of its options were kept");
  }

  @Test
  void aRebuildAsksIfTheChoiceOfSubdomainsIsDamaged() throws IOException {
    byte[] bytes = built(lines("host%d.example", 5000), "--subdomains");
    for (JsonElement element : inspected(filter()).getAsJsonArray("sections")) {
      if (element.getAsJsonObject().get("name").getAsString().equals("shapes")) {
        bytes[element.getAsJsonObject().get("offset").getAsInt()] ^= 1;
      }
    }
    Files.delete(filter());
    Files.write(filter(), bytes);
    rebuild(lines("%d.example", 5000)).failsWith("give --subdomains or --no-subdomains");
    rebuild(lines("%d.example", 5000), "--subdomains").succeeds();
    query("cdn.7.example").prints("cdn.7.example\n");
  }

  @Test
  void aPatternStopsABuildOrAnUpdateUntilItIsAccepted() {
    String list = "||a.example^\n/ad[0-9]/\n";
    build(list).failsWith("line 2", "--allow-partial");
    assertThat(build(list, "--allow-partial").succeeds().err()).contains("1 pattern skipped");

    build("||b.example^").succeeds();
    pipe(list, "update", filter(), "--add", "-").failsWith("line 2", "--allow-partial");
    assertThat(pipe(list, "update", filter(), "--add", "-", "--allow-partial").succeeds().err())
        .contains("1 pattern skipped");
    query(NAME_AND_BELOW).prints(NAME_AND_BELOW);
  }

  @Test
  void anUpdateSaysThatAWiderEntryStillBlocksARemovedHost() throws IOException {
    String list = "*.a.example\nb.example\nkept.example\n";
    Path removed = write("removed", "cdn.a.example\nb.example\n");
    build(list).succeeds();
    assertThat(run("update", filter(), "--remove", removed).succeeds().err())
        .contains("still blocks 1 of those removed, so remove that too, or build with --except");
    query(NAME_AND_BELOW).prints(NAME_AND_BELOW);

    assertThat(pipe("*.a.example", "update", filter(), "--remove", "-").succeeds().err())
        .doesNotContain("still blocks");
    assertThat(query(NAME_AND_BELOW).status()).isEqualTo(1);
    rebuild(list, "--except", removed).succeeds();
    query(NAME_AND_BELOW).prints("a.example\n");
  }

  @Test
  void aRangeCannotBeRemoved() {
    build("192.0.2.0/24").succeeds();
    pipe("192.0.2.0/24", "update", filter(), "--remove", "-").failsWith("line 1", "range");
    query("192.0.2.7").prints("192.0.2.7\n");
  }

  @Test
  void aBlockListIsNoUpdateForAFilterOfText() {
    build("a.example", "--key-type", "text").succeeds();
    pipe("||b.example^", "update", filter(), "--add", "-")
        .failsWith("block list", "the keys alone");
    pipe("b.example", "update", filter(), "--add", "-").succeeds();
    query("a.example\nb.example\n", "-c").prints("2\n");
  }

  @Test
  void removingAnAllowRuleBlocksItsHostsAgain() {
    build("||a.example^\n@@||cdn.a.example^\n").succeeds();
    assertThat(pipe("@@||cdn.a.example^", "update", filter(), "--remove", "-").succeeds().err())
        .contains("1 allow rule taken back");
    query(NAME_AND_BELOW).prints(NAME_AND_BELOW);
  }

  @Test
  void aQueryThatStartsLikeACommentIsNotDropped() {
    build("||spam.example^").succeeds();
    query("! note\n!ann@spam.example\n").prints("!ann@spam.example\n");
    query("//spam.example/x\n").failsWith("line 1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a.example ; b.example",
        "a.example ;b.example, c.example",
        "a.example ; ads ; 192.0.2.1",
        "a.example\t7 ; 2001:db8::1",
        "a.example ; bücher.example # two",
        "  a.example. ; b.example",
        "0.0.0.0 a.example ; 0.0.0.0 b.example",
        "||a.example^$important ; ||b.example^",
        "address=/a.example/ ; address=/b.example/"
      })
  void aHostAfterASemicolonIsNeverTakenForANote(String line) throws IOException {
    build(line).failsWith("after a semicolon", "--dialect plain");
    build("||c.example^\n" + line).failsWith("line 2", "after a semicolon");
    assertThat(build("||c.example^\n" + line, "--allow-partial").succeeds().err())
        .contains("1 unreadable");
    holdsExactly("a.example", "c.example");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a.example ; SBL123",
        "a.example # seen at b.example",
        "a.example # b.example ; c.example",
        "a.example ; see b.example # or ; c.example",
        "a.example ; e.g. ads; U.S.; v1.2; 2024.01.02; 12:30:45; ref:7",
        "a.example ; https://b.example/report",
        "a.example\n; b.example",
        "a.example CNAME . ; b.example",
        "||a.example^$dnsrewrite=NOERROR;A;192.0.2.1"
      })
  void otherNotesAreNotes(String line) throws IOException {
    build("||c.example^\n" + line).succeeds();
    holdsExactly("a.example", "c.example");
  }
}
