package io.mayhap.lists;

import static io.mayhap.lists.KeyListTest.listOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.FilterOptions;
import io.mayhap.FilterStore;
import io.mayhap.StoreBuilder;
import io.mayhap.lists.results.Answers;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreQueriesTest {
  private final List<String> seen = new ArrayList<>();

  @TempDir Path folder;

  private FilterStore storeOf(KeyType type, Map<String, String> lists) throws IOException {
    try (var builder = StoreBuilder.to(folder.resolve("store"))) {
      for (var list : lists.entrySet()) {
        builder.add(
            list.getKey(), FilterOptions.of(type).withBits(32), listOf(list.getValue())::addTo);
      }
      builder.finish();
    }
    return FilterStore.open(folder.resolve("store"));
  }

  private boolean see(Answers answers) {
    while (answers.next()) {
      seen.add(answers.answer() + " " + answers.members());
    }
    return true;
  }

  @Test
  void eachLineRowAndKeyIsToldItsMembers() throws IOException {
    try (var store =
        storeOf(KeyType.HOST, Map.of("ads", "||a.example^", "bad", "0.0.0.0 x.a.example"))) {
      List<String> expected = List.of("MAYBE [ads, bad]", "MAYBE [ads]", "NO []", "ERROR []");
      String lines = "x.a.example\nhttps://a.example/\nb.example\n127.1\n";
      listOf(lines).ask(store, this::see);
      listOf(lines).askEveryLine(store, this::see);
      listOf(lines.replace("\n", ",1\n")).withColumn(1).ask(store, this::see);
      see(KeyList.ask(store, lines.lines().toList()));
      assertThat(seen).hasSize(16);
      for (int from = 0; from < seen.size(); from += 4) {
        assertThat(seen.subList(from, from + 4)).isEqualTo(expected);
      }
    }
  }

  @Test
  void aCellWithTwoReadingsIsToldTheMembersOfBoth() throws IOException {
    try (var store = storeOf(KeyType.TEXT, Map.of("a", "x\ny\n7.0", "b", "7", "c", "8"))) {
      listOf("id\n7.0\n").withColumn("id").ask(store, this::see);
    }
    assertThat(seen).containsExactly("HEADER []", "MAYBE [a, b]");
  }

  @Test
  void aStoreWithNoMembersHoldsNothing() throws IOException {
    try (var store = storeOf(KeyType.TEXT, Map.of())) {
      listOf("a\n").ask(store, this::see);
    }
    assertThat(seen).containsExactly("NO []");
  }

  @Test
  void membersWithDifferentRulesAreRefusedEvenForAnEmptyList() throws IOException {
    try (var builder = StoreBuilder.to(folder.resolve("store"))) {
      builder.add("hosts", FilterOptions.of(KeyType.HOST), listOf("a.example")::addTo);
      builder.add("words", FilterOptions.of(KeyType.TEXT), listOf("ada")::addTo);
      builder.finish();
    }
    try (var store = FilterStore.open(folder.resolve("store"))) {
      assertThatThrownBy(() -> listOf("").ask(store, this::see))
          .isInstanceOf(IllegalStateException.class)
          .hasMessageContaining("words");
    }
  }
}
