package io.mayhap;

import static io.mayhap.testing.Updates.passing;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded rules, builds and updates, against sets and a walk of the parents. */
class HostRulesTest {
  private static final List<String> NAMES = names(4);
  private static final List<String> ADDRESSES =
      IntStream.range(0, 600).mapToObj(HostRulesTest::address).toList();
  private static final List<String> QUERIES =
      Stream.concat(NAMES.stream(), ADDRESSES.stream()).toList();

  private final Set<Rule> blocked = new HashSet<>();
  private final Set<Rule> added = new HashSet<>();

  /** These hold "name" for a name alone, and ".name" for those below it. */
  private final Set<String> allowed = new HashSet<>();

  private final Set<String> exempt = new HashSet<>();

  @TempDir Path folder;

  private static List<String> names(int depth) {
    List<String> names = new ArrayList<>(List.of("a", "b"));
    for (int i = 0; names.get(i).length() < 2 * depth - 1; i++) {
      names.addAll(List.of("a." + names.get(i), "b." + names.get(i), "c." + names.get(i)));
    }
    return names;
  }

  /** Both versions, across the end of a byte and of a word. */
  private static String address(int index) {
    return index < 300
        ? "10.0.%d.%d".formatted((index + 100) / 256, (index + 100) % 256)
        : index < 450
            ? "1::ffff:ffff:ffff:%x".formatted(0x10000 - 450 + index)
            : "1:0:0:1::%x".formatted(index - 450);
  }

  /** An entry, and what it puts in a set. */
  private record Rule(String entry, List<String> parts) {}

  private static Rule name(SplittableRandom random) {
    String name = NAMES.get(random.nextInt(1 + random.nextInt(NAMES.size())));
    return switch (random.nextInt(3)) {
      case 0 -> new Rule(name, List.of(name));
      case 1 -> new Rule("*." + name, List.of(name, "." + name));
      default -> new Rule("?*." + name, List.of("." + name));
    };
  }

  private static Rule range(SplittableRandom random) {
    int first = random.nextInt(ADDRESSES.size());
    first -= first % 300 == 299 ? 1 : 0;
    int last = Math.min(first + 1 + random.nextInt(80), first < 300 ? 299 : 599);
    return new Rule(address(first) + "-" + address(last), ADDRESSES.subList(first, last + 1));
  }

  private static void give(
      SplittableRandom random,
      int most,
      Supplier<Rule> rules,
      Consumer<String> sink,
      Consumer<Rule> model) {
    for (int count = random.nextInt(most + 1); count > 0; count--) {
      Rule rule = rules.get();
      sink.accept(rule.entry);
      model.accept(rule);
    }
  }

  private boolean matches(String query) {
    List<String> levels = new ArrayList<>(List.of(query));
    for (int dot = query.indexOf('.'); dot >= 0; dot = query.indexOf('.', dot + 1)) {
      levels.add(query.substring(dot));
    }
    List<String> reached = levels.stream().takeWhile(level -> !allowed.contains(level)).toList();
    return covers(added, reached)
        || (covers(blocked, reached) && levels.stream().noneMatch(exempt::contains));
  }

  private static boolean covers(Set<Rule> rules, List<String> levels) {
    return rules.stream().anyMatch(rule -> !Collections.disjoint(rule.parts, levels));
  }

  private static Rule oneAddress(SplittableRandom random) {
    String address = ADDRESSES.get(random.nextInt(ADDRESSES.size()));
    return new Rule(address, List.of(address));
  }

  static IntStream seeds() {
    return IntStream.range(0, 20);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aFilterMatchesWhatItsRulesDo(int seed) throws IOException {
    var random = new SplittableRandom(seed);
    List<Family> families = List.of(Family.SLIDE, Family.LINE, Family.RIBBON64, Family.RIBBON128);
    Path path = folder.resolve("f");
    try (FilterBuilder builder =
        FilterBuilder.to(path, FilterOptions.of(KeyType.HOST).withFamily(families.get(seed % 4)))) {
      give(random, 20, () -> name(random), builder::add, blocked::add);
      give(random, 100, () -> oneAddress(random), builder::add, blocked::add);
      give(random, 6, () -> range(random), builder::add, blocked::add);
      give(
          random, seed % 5, () -> name(random), builder::allow, rule -> allowed.addAll(rule.parts));
      builder.except(
          keys -> {
            give(
                random, seed % 5, () -> name(random), keys::add, rule -> exempt.addAll(rule.parts));
            give(
                random,
                seed % 5,
                () -> range(random),
                keys::add,
                rule -> exempt.addAll(rule.parts));
          });
      builder.finish();
    }
    for (int step = 0; step < 8; step++) {
      assertThat(passing(path, QUERIES)).isEqualTo(QUERIES.stream().filter(this::matches).toList());
      try (FilterUpdate update = FilterUpdate.of(path)) {
        switch (random.nextInt(4)) {
          case 0 ->
              give(
                  random,
                  4,
                  () -> random.nextBoolean() ? name(random) : range(random),
                  update.additions()::add,
                  rule -> {
                    added.add(rule);
                    rule.parts.forEach(allowed::remove);
                  });
          case 1 ->
              give(
                  random,
                  100,
                  () -> random.nextInt(10) == 0 ? name(random) : oneAddress(random),
                  update.removals()::add,
                  rule -> {
                    added.remove(rule);
                    blocked.remove(rule);
                  });
          case 2 ->
              give(
                  random,
                  2,
                  () -> name(random),
                  update.additions()::allow,
                  rule -> allowed.addAll(rule.parts));
          default ->
              give(
                  random,
                  8,
                  () -> name(random),
                  update.removals()::allow,
                  rule -> rule.parts.forEach(allowed::remove));
        }
        update.finish();
      }
    }
  }
}
