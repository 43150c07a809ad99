package io.mayhap.vectors;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.FilterFile;
import io.mayhap.FilterOptions;
import io.mayhap.options.KeyType;
import io.mayhap.vectors.kit.Kit;
import io.mayhap.vectors.plain.PlainHost;
import io.mayhap.vectors.plain.PlainHostQuery;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.QueryAnswer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/**
 * The library reads mutations of the kit's host queries as the plain reader does. In these strings
 * a character stands for a byte, so that mutations also break UTF-8.
 */
@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HostQueriesTest {
  private static final int ROUNDS = Integer.getInteger("hosts.rounds", 100);
  private static final int QUERIES_A_ROUND = 400;
  private static final List<String> PIECES =
      Stream.of(
              ". . . : : :: @ / // :// [ ] 0 0 1 9 f F a x 0x - _ + 255 256 65535 ffff: 1.2.3.4 :80",
              "? # % \\ * mailto: http:// xn-- ü ß ς İ 。 ７ ／ ： ＠ \u00ad \u200d \u0301 \ufeff")
          .flatMap(line -> Stream.of(line.split(" ", 0)))
          .map(piece -> new String(piece.getBytes(UTF_8), ISO_8859_1))
          .toList();

  /** A writer refuses such a name, which looks like a mistyped range. */
  private static final Pattern NO_ENTRY = Pattern.compile("[0-9.-]*-[0-9.-]*");

  private final Random random = new Random(17);

  @Test
  void mutatedQueriesAreErrorsOrTheSameHosts() throws IOException {
    List<String> seeds = seeds();
    Map<Class<?>, Integer> kinds = new HashMap<>();
    for (int round = 0; round < ROUNDS; round++) {
      Map<Query, Optional<PlainHost>> hosts = new LinkedHashMap<>();
      while (hosts.size() < QUERIES_A_ROUND) {
        byte[] bytes = mutated(seeds).getBytes(ISO_8859_1);
        Query query =
            random.nextBoolean() ? Query.bytes(bytes) : new Query.Text(new String(bytes, UTF_8));
        hosts.put(query, PlainHostQuery.parse(query.utf8()));
      }
      compare(hosts);
      hosts
          .values()
          .forEach(
              host ->
                  kinds.merge(
                      host.isEmpty() ? Void.class : host.get().getClass(), 1, Integer::sum));
    }
    assertThat(kinds.values())
        .as("errors, names and addresses")
        .hasSize(3)
        .allMatch(count -> count > 1000);
  }

  /**
   * Two filters share out the hosts, so a query that is read as another host gets a wrong answer.
   */
  private void compare(Map<Query, Optional<PlainHost>> hosts) throws IOException {
    Map<Boolean, Set<String>> halves =
        hosts.values().stream()
            .flatMap(Optional::stream)
            .map(PlainHost::text)
            .filter(Predicate.not(NO_ENTRY.asMatchPredicate()))
            .distinct()
            .collect(Collectors.partitioningBy(unused -> random.nextBoolean(), Collectors.toSet()));
    for (Set<String> half : halves.values()) {
      try (FilterFile filter =
          FilterFile.build(FilterOptions.of(KeyType.HOST), builder -> builder.addAll(half))) {
        hosts.forEach(
            (query, host) -> {
              QueryAnswer expected =
                  host.map(one -> QueryAnswer.of(half.contains(one.text())))
                      .orElse(QueryAnswer.ERROR);
              QueryAnswer found = query.ask(filter);
              if (found != expected) {
                String shown = new String(query.utf8(), UTF_8);
                throw new AssertionError(
                    "%s, or %s, is %s: expected %s, found %s"
                        .formatted(query, shown, host, expected, found));
              }
            });
      }
    }
  }

  private String mutated(List<String> seeds) {
    StringBuilder query = new StringBuilder(any(seeds));
    for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
      int at = random.nextInt(query.length() + 1);
      String other = any(seeds);
      switch (random.nextInt(6)) {
        case 0 -> query.delete(at, at + 1 + random.nextInt(3));
        case 1 -> query.replace(at, at + 1, any(PIECES));
        case 2 ->
            query.replace(at, query.length(), other.substring(random.nextInt(other.length() + 1)));
        case 3 -> query.insert(at, (char) random.nextInt(0x84));
        default -> query.insert(at, any(PIECES));
      }
    }
    return query.toString();
  }

  private String any(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static List<String> seeds() throws IOException {
    List<String> seeds = new ArrayList<>();
    for (String name :
        List.of("forms", "bad-forms", "international", "names", "ranges", "ipv4", "ipv6")) {
      Kit.queries("hosts-" + name).stream()
          .filter(query -> !(query instanceof Query.Int))
          .forEach(query -> seeds.add(new String(query.utf8(), ISO_8859_1)));
    }
    return seeds;
  }
}
