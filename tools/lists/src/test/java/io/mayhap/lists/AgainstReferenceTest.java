package io.mayhap.lists;

import static io.mayhap.lists.ReferenceMatcher.addWithAllBelow;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.FilterFile;
import io.mayhap.lists.results.Skipped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Filters of random and of published lists answer as {@link ReferenceMatcher} does. */
class AgainstReferenceTest extends HostListTest {
  private record Form(
      String line, Function<ReferenceMatcher, Set<String>> set, boolean name, boolean below) {}

  private static final List<Form> FORMS =
      List.of(
          new Form("%s # note", m -> m.blocked, true, false),
          new Form("0.0.0.0 %s", m -> m.blocked, true, false),
          new Form("*.%s", m -> m.blocked, true, true),
          new Form("||%s^", m -> m.blocked, true, true),
          new Form("://%s^", m -> m.blocked, true, false),
          new Form("||%s^$important", m -> m.important, true, true),
          new Form("|%s^$important", m -> m.important, true, false),
          new Form("@@||%s^|", m -> m.allowed, true, true),
          new Form("@@||%s^$important", m -> m.importantlyAllowed, true, true),
          new Form("||%s^$script", m -> m.blocked, false, false),
          new Form("address=/%s/0.0.0.0", m -> m.zonesBlocked, true, true),
          new Form("||%s^$document", m -> m.blocked, true, true),
          new Form("local-zone: \"%s.\" static", m -> m.zonesBlocked, true, true),
          new Form("server=/%s/#", m -> m.zonesAllowed, true, true),
          new Form("local-zone: \"%s\" always_transparent", m -> m.zonesAllowed, true, true),
          new Form("||%s^$dnsrewrite=REFUSED", m -> m.rewritten, true, true),
          new Form("local-data: \"%s A 0.0.0.0\"", m -> m.blocked, true, false),
          new Form("zone \"%s\" {\n  type master;\n};", m -> m.blocked, true, true),
          new Form("%s CNAME .", m -> m.blocked, true, false),
          new Form(
              "$ORIGIN rpz.\n@ SOA a. b. 1 2 3 4 5\n*.%s.rpz. CNAME .",
              m -> m.blocked, false, true),
          new Form("%s CNAME rpz-passthru.", m -> m.allowed, true, false),
          new Form("*.%s CNAME rpz-passthru.", m -> m.allowed, false, true));

  /** Every name of up to so many labels, each a or b, under "example". */
  static List<String> namesToDepth(int depth) {
    List<String> names = new ArrayList<>(List.of("example"));
    for (int i = 0; names.size() < (2 << depth) - 1; i++) {
      names.addAll(List.of("a." + names.get(i), "b." + names.get(i)));
    }
    return names;
  }

  @Test
  void randomRulesInEverySyntaxAndAnyOrder() throws IOException {
    List<String> names = namesToDepth(3);
    for (int seed = 0; seed < 100; seed++) {
      var random = new Random(seed);
      var reference = new ReferenceMatcher();
      List<String> rules = new ArrayList<>(List.of("[Adblock Plus 2.0]"));
      Set<String> chosen = new HashSet<>();
      for (int i = random.nextInt(16); i >= 0; i--) {
        Form form = FORMS.get(random.nextInt(FORMS.size()));
        String name = names.get(random.nextInt(names.size()));
        String rule = form.line().replace("%s", name);
        if (chosen.add(rule)) {
          rules.add(rule);
          if (rule.contains("^") && random.nextInt(4) == 0) {
            rules.add(rule + (rule.contains("$") ? "," : "$") + "badfilter");
          } else {
            form.set().apply(reference).addAll(form.name() ? List.of(name) : List.of());
            form.set().apply(reference).addAll(form.below() ? List.of("*." + name) : List.of());
          }
        }
      }
      String joined = String.join("\n", rules);
      try (FilterFile filter = build(joined).filter()) {
        for (String query : namesToDepth(4)) {
          assertThat(filter.mayContain(query))
              .as("%s against%n%s", query, joined)
              .isEqualTo(reference.blocks(query));
        }
      }
      // The header stays first, since the top of a list picks its key type.
      Collections.shuffle(rules.subList(1, rules.size()), random);
      assertThat(bytesOf(listsOf(rules.toArray(String[]::new))))
          .as(joined)
          .isEqualTo(bytesOf(listsOf(joined)));
    }
  }

  @Test
  void randomAddressesAndRanges() throws IOException {
    for (int seed = 0; seed < 40; seed++) {
      var random = new Random(seed);
      String base = seed % 2 == 0 ? "192.0.2.%d" : "2001:db8::%x";
      var list = new StringBuilder();
      Set<Integer> listed = new HashSet<>();
      for (int i = 0; i < 4; i++) {
        int bits = random.nextInt(6);
        int first = random.nextInt(224);
        int last = first + random.nextInt(1 << bits);
        if (random.nextBoolean()) {
          first = first >> bits << bits;
          last = first + (1 << bits) - 1;
          list.append(base.formatted(first) + "/" + ((seed % 2 == 0 ? 32 : 128) - bits));
        } else {
          list.append(base.formatted(first) + (i % 2 == 0 ? "-" : " - ") + base.formatted(last));
        }
        list.append(" ; note\n");
        for (int address = first; address <= last; address++) {
          listed.add(address);
        }
      }
      try (FilterFile filter = build(list.toString()).filter()) {
        for (int address = 0; address < 256; address++) {
          assertThat(filter.mayContain(base.formatted(address)))
              .as("%d against%n%s", address, list)
              .isEqualTo(listed.contains(address));
        }
      }
    }
  }

  @Test
  void publishedListsTogether() throws IOException {
    Path folder = outside("../shared/lists/hosts");
    Path hosts = folder.resolve("adaway.hosts");
    Path adblock = folder.resolve("adguard-sdn.txt");
    Path bare = folder.resolve("disposable.conf");
    var reference = new ReferenceMatcher();
    reference.blocked.addAll(Files.readAllLines(bare));
    String name = "([\\w-]+(?:\\.[\\w-]+)*\\.[a-z][\\w-]*)";
    reference.blocked.addAll(found(hosts, "127\\.0\\.0\\.1\\s+" + name));
    reference.blocked.addAll(found(adblock, name));
    reference.blocked.addAll(found(adblock, "\\|?(?:https?:|:|ws\\*:)?//" + name + "\\^"));
    found(adblock, "(?:://\\*|\\*)?\\." + name + "\\^")
        .forEach(n -> reference.blocked.add("*." + n));
    found(adblock, "://\\*\\." + name).forEach(n -> reference.blocked.add("*." + n));
    found(adblock, "\\." + name).forEach(n -> addWithAllBelow(reference.blocked, n));
    found(adblock, "\\|\\|" + name + "[\\^/]?").forEach(n -> addWithAllBelow(reference.blocked, n));
    found(adblock, "(?!-)" + name + "\\^").forEach(n -> addWithAllBelow(reference.blocked, n));
    found(adblock, "@@(?:\\|\\|)?" + name + "\\^\\|?")
        .forEach(n -> addWithAllBelow(reference.allowed, n));

    assertThatThrownBy(() -> bytesOf(KeyList.of(adblock))).hasMessageContaining("patterns in all");
    Built built = build(KeyList.of(folder).withPartial(true), HOSTS);
    assertThat(built.summary().skipped()).doesNotContainKey(Skipped.UNREADABLE_RULE);
    assertThat(reference.blocked).hasSizeGreaterThan(60_000);
    assertThat(
            Stream.concat(reference.blocked.stream(), reference.allowed.stream())
                .map(level -> level.replace("*", "x"))
                .flatMap(
                    n ->
                        Stream.of(
                            n, "x." + n, "x" + n.substring(1), n.substring(n.indexOf('.') + 1)))
                .filter(query -> built.filter().mayContain(query) != reference.blocks(query)))
        .isEmpty();
    assertThat(List.of("хельга.рф", "203.183.90.6")).allMatch(built.filter()::mayContain);
    assertThat(bytesOf(KeyList.of(bare, hosts, adblock).withPartial(true)))
        .isEqualTo(bytesOf(KeyList.of(adblock, hosts, bare).withPartial(true)));
    assertThat(build(KeyList.of(hosts, bare), HOSTS).summary().keys()).isGreaterThan(14_000);
  }

  private static List<String> found(Path file, String line) throws IOException {
    return Files.readAllLines(file).stream()
        .map(Pattern.compile(line)::matcher)
        .filter(Matcher::matches)
        .map(match -> match.group(1))
        .toList();
  }
}
