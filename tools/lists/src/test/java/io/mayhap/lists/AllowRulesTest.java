package io.mayhap.lists;

import static io.mayhap.lists.KeyListTest.listOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.FilterFile;
import io.mayhap.FilterUpdate;
import io.mayhap.lists.results.Skipped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
            "@@||x.xn--strae-oqa.example^\n@@||192.0.2.1^\n@@||strasse.example^");
    assertThat(built.blocked("x.straße.example 192.0.2.1")).isEqualTo("x.straße.example 192.0.2.1");
    assertThat(built.summary().allowRules()).isEqualTo(1);
    assertThat(built.summary().skipped()).containsEntry(Skipped.CANCELLED_RULE, 2L);
  }

  @Test
  void subdomainsWidenBareBlocksAndNoAllowRule() throws IOException {
    KeyList list = listOf("0.0.0.0 a\nx.a CNAME rpz-passthru.\n|b^$important\n@@||x.b^\n");
    assertThat(build(list, HOSTS.withSubdomains(true)).blocked("a x.a y.x.a x.b"))
        .isEqualTo("a y.x.a x.b");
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
    for (String irremovable : List.of("@@||x.a^", "192.0.2.0/24")) {
      try (var update = FilterUpdate.of(file)) {
        assertThatThrownBy(() -> listOf(irremovable).addTo(update.removals()))
            .hasMessageContainingAll("line 1", irremovable);
      }
    }
  }
}
