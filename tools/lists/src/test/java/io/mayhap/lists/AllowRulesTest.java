package io.mayhap.lists;

import static io.mayhap.lists.KeyListTest.listOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.FilterBuilder;
import io.mayhap.FilterFile;
import io.mayhap.FilterUpdate;
import io.mayhap.lists.results.ListSummary;
import io.mayhap.lists.results.Skipped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What rules do to each other, within a list and as exceptions or changes. */
class AllowRulesTest extends HostListTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      value = {
        "||a^ & @@||x.a^| → a",
        "||a^ & @@||a^ → ''",
        "||x.a^ & @@||a^ → x.a y.x.a",
        "||a^ & @@|x.a^ → a y.x.a",
        "||a^ & server=/x.a/# → a",
        "||a^ & local-zone: x.a always_transparent → a",
        "||a^ & x.a CNAME rpz-passthru. → a y.x.a",
        "||a^ & *.x.a CNAME rpz-passthru. → a x.a",
        "||a^ & x.a CNAME x.a. → a y.x.a",
        "||a^ & x.a CNAME ( rpz-passthru. ) → a y.x.a",
        "||a^ & *.x.a CNAME *.x.a. → a x.a y.x.a",
        "||a^$dnsrewrite=127.0.0.1 & @@||a^ & @@||x.a^$important → a x.a y.x.a",
        "||a^$dnsrewrite=127.0.0.1 & @@||a^$dnsrewrite → ''",
        "||a^$dnsrewrite=127.0.0.1 & @@||a^$dnsrewrite=127.0.0.1 → ''",
        "||a^$dnsrewrite=127.0.0.1 & @@||a^$dnsrewrite=127.0.0.2 → a x.a y.x.a",
        "||a^$dnsrewrite=REFUSED & @@||a^$dnsrewrite & @@||a^$dnsrewrite,badfilter → a x.a y.x.a",
        "||a^ & @@||a^$dnsrewrite → a x.a y.x.a",
        "address=/a/0.0.0.0 & server=/A./# → a x.a y.x.a",
        "address=/*.a/0.0.0.0 & server=/a/# → x.a y.x.a",
        "address=/a/0.0.0.0 & server=/x.a/# → a",
        "local-zone: a static & local-zone: a transparent → a x.a y.x.a",
        "||a^$important & @@||x.a^ & server=/a/# → a x.a y.x.a",
        "||a^$important & @@||x.a^$important → a",
        "||a^ & |x.a^$important & @@||x.a^ → a x.a",
        "||a^ & ||*.x.a^$important & @@||x.a^ → a y.x.a",
        "||a^ & ||x.a^$important & @@||a^ → x.a y.x.a",
        "||a^ & ||A^$badfilter & x.a → x.a",
        "||a^ & @@||x.a^ & @@||x.a^$badfilter → a x.a y.x.a",
        "||a^$important & ||a^$badfilter → a x.a y.x.a",
        "||a^ & ||a^$important & ||a^$badfilter,important & @@||x.a^ → a",
        "||a^ & ||a*^ & ||a*^$badfilter → a x.a y.x.a",
        "*.a & ||a^$badfilter → a x.a y.x.a",
        "||a^ & local-zone: x.a transparent & local-data: \"x.a A 0.0.0.0\" → a x.a",
        "||a^ & @@||x.a^ & local-data: \"x.a A 0.0.0.0\" → a"
      })
  void rulesActOnEachOtherAcrossInputsInEitherOrder(String rules, String blocked)
      throws IOException {
    List<String> files = List.of(rules.split(" & ", -1));
    for (List<String> order : List.of(files, files.reversed())) {
      assertThat(build(order.toArray(String[]::new)).blocked("a x.a y.x.a")).isEqualTo(blocked);
    }
  }

  @Test
  void anImportantBlockCancelsHoweverItsHostIsSpelled() throws IOException {
    Built built =
        build(
            "||Straße.example.^$important\n||::ffff:192.0.2.1^$important",
            "@@||x.xn--strae-oqa.example^\n@@||y.straße.example^\n@@||192.0.2.1^\n@@||strasse.example^");
    String blocked = "x.xn--strae-oqa.example y.xn--strae-oqa.example 192.0.2.1";
    assertThat(built.blocked(blocked)).isEqualTo(blocked);
    assertThat(built.summary().allowRules()).isEqualTo(1);
    assertThat(built.summary().skipped()).containsEntry(Skipped.CANCELLED_RULE, 3L);
  }

  @Test
  void subdomainsWidenBareBlocksAndNoAllowRule() throws IOException {
    KeyList list =
        listOf("0.0.0.0 a\nx.a CNAME rpz-passthru.\nb.c$important\n@@||x.b.c^\n=d\n|e^\n");
    assertThat(build(list, HOSTS.withSubdomains(true)).blocked("a x.a y.x.a x.b.c d x.d e x.e"))
        .isEqualTo("a y.x.a x.b.c d e");
  }

  @Test
  void moreRulesThanAreHeldInMemoryStillCancelEachOther() throws IOException {
    int count = 120_000;
    String rules = lines("||ad%d.example^$important", count) + "||last.example^$important\n";
    String cancelling = lines("||ad%d.example^$important,badfilter", count) + "@@||last.example^";
    Built built = build(listsOf(rules, cancelling).withTempDir(folder), HOSTS);
    assertThat(built.summary().keys()).isEqualTo(1);
    assertThat(built.summary().skipped()).containsEntry(Skipped.CANCELLED_RULE, count + 1L);
    assertThat(built.filter().mayContain("last.example")).isTrue();
    assertThat(folder).isEmptyDirectory();
    assertThatThrownBy(() -> build(listOf(rules).withTempDir(folder.resolve("none")), HOSTS))
        .hasMessageContaining("withTempDir");
  }

  @Test
  void everyRuleOfAnExceptListIsAnException() throws IOException {
    String blocks = "||example^\n||y.b.example^$important\n192.0.2.0/24";
    KeyList allowed = listOf("a.example # ours\n@@||b.example^\n||c.example^\n192.0.2.0/25");
    assertThat(
            build(listOf(blocks), HOSTS, allowed)
                .blocked("a.example x.a.example y.b.example x.c.example 192.0.2.1 192.0.2.200"))
        .isEqualTo("x.a.example 192.0.2.200");
    assertThatThrownBy(() -> build(listOf(blocks), HOSTS, listOf("@@||b*.example^")))
        .hasMessageContaining("1 pattern");
  }

  @Test
  void anUpdateTakesRulesToo() throws IOException {
    Path file = Files.write(folder.resolve("filter"), bytesOf(listOf("||a^\n||b^\n")));
    try (var update = FilterUpdate.of(file)) {
      listOf("0.0.0.0 c\n192.0.2.0/24\n@@||x.a^\n").addTo(update.additions());
      listOf("||b^").addTo(update.removals());
      update.finish();
    }
    try (var filter = FilterFile.open(file)) {
      assertThat(List.of("a", "c", "192.0.2.7")).allMatch(filter::mayContain);
      assertThat(List.of("x.a", "b", "x.b")).noneMatch(filter::mayContain);
    }
    assertThatThrownBy(() -> update(file, "", "192.0.2.0/24"))
        .hasMessageContainingAll("line 1", "192.0.2.0/24");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      value = {
        "=a.b → x.a.b",
        "@a.b → x.a.b",
        "|a.b^ → x.a.b",
        "://a.b^ → x.a.b",
        "https://a.b/ → x.a.b",
        "@@|a.b^ → x.a.b",
        "@@a.b → x.a.b",
        "a.b CNAME . → x.a.b",
        "a.b CNAME rpz-passthru. → x.a.b",
        "local-data: \"a.b A 0.0.0.0\" → x.a.b",
        "a.b → ''",
        "0.0.0.0 a.b → ''"
      })
  void subdomainsWidenOnlyAnExceptionThatIsABareName(String line, String blocked)
      throws IOException {
    Built built = build(listOf("a.b\nx.a.b"), HOSTS.withSubdomains(true), listOf(line));
    assertThat(built.blocked("a.b x.a.b")).isEqualTo(blocked);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a.b",
        "0.0.0.0 a.b",
        "=a.b",
        "@a.b",
        "|a.b^",
        "||a.b^$important",
        "?*.a.b",
        "a.b CNAME ."
      })
  void removingALineUndoesBuildingOrAddingIt(String line) throws IOException {
    for (boolean subdomains : List.of(false, true)) {
      Path file = fileOf(line, subdomains);
      String built = update(file, "", "");
      assertThat(built).isNotEmpty();
      assertThat(update(file, "", line)).isEmpty();
      assertThat(update(file, line, "")).isEqualTo(built);
      assertThat(update(file, "", line)).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      value = {
        "||a.b^ → 0.0.0.0 a.b → a.b x.a.b",
        "0.0.0.0 a.b → ||a.b^ → a.b",
        "*.a.b CNAME . → ||a.b^ → x.a.b",
        "||a.b^ → @@||a.b^ → a.b x.a.b",
        "||a.b^ → @@|x.a.b^$important → a.b x.a.b",
        "||a.b^ → server=/x.a.b/# → a.b x.a.b",
        "||a.b^ → local-zone: x.a.b transparent → a.b x.a.b",
        "||a.b^ → x.a.b CNAME rpz-passthru. → a.b x.a.b"
      })
  void removingOneLineLeavesWhatTheOtherBlocks(String kept, String removed, String blocked)
      throws IOException {
    assertThat(update(fileOf(kept + "\n" + removed, false), "", removed)).isEqualTo(blocked);
  }

  @Test
  void aBadFilterThatWouldBringABlockBackStopsEvenAPartialUpdate() throws IOException {
    Path file = fileOf("||a.b^\n||a.b^$badfilter\n||x.a.b^\n@@||x.a.b^", false);
    try (var update = FilterUpdate.of(file)) {
      assertThatThrownBy(
              () -> listOf("c\n||a.b^$badfilter").withPartial(true).addTo(update.removals()))
          .hasMessageContainingAll("line 2", "$badfilter", "acts on other rules");
    }
    try (var update = FilterUpdate.of(file)) {
      assertThatThrownBy(
              () -> listOf("@@||x.a.b^$badfilter").withPartial(true).addTo(update.additions()))
          .hasMessageContainingAll("line 1", "$badfilter", "acts on other rules");
    }
  }

  private Path fileOf(String list, boolean subdomains) throws IOException {
    Path file = folder.resolve("filter");
    try (var builder = FilterBuilder.to(file, HOSTS.withSubdomains(subdomains))) {
      listOf(list).addTo(builder);
      builder.finish();
    }
    return file;
  }

  /** Returns which of a.b and x.a.b are blocked afterwards. */
  private static String update(Path file, String added, String removed) throws IOException {
    ListSummary summary;
    try (var update = FilterUpdate.of(file)) {
      summary = listOf(added).addTo(update.additions());
      listOf(removed).addTo(update.removals());
      update.finish();
    }
    try (var filter = FilterFile.open(file)) {
      return new Built(filter, summary).blocked("a.b x.a.b");
    }
  }
}
