package io.mayhap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.management.ThreadMXBean;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Asking a store's members together, and one by one. */
class MembersTest {
  @TempDir Path folder;

  private FilterStore copies(int members, KeyType type, Consumer<FilterBuilder> keys)
      throws IOException {
    Path path = folder.resolve("store");
    try (StoreBuilder store = StoreBuilder.to(path);
        FilterBuilder builder = FilterBuilder.to(folder.resolve("one"), FilterOptions.of(type))) {
      keys.accept(builder);
      builder.finish();
      try (FilterFile filter = FilterFile.open(folder.resolve("one"))) {
        for (int i = 0; i < members; i++) {
          store.add("m" + i, filter);
        }
      }
      store.finish();
    }
    return FilterStore.open(path);
  }

  private static long bytesAQuery(BooleanSupplier query) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    assertThat(query.getAsBoolean()).isFalse();
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < 1000; i++) {
      var unused = query.getAsBoolean();
    }
    return (threads.getCurrentThreadAllocatedBytes() - before) / 1000;
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.b.other.example", "198.51.100.7", "2001:db9::1"})
  void aHostIsEncodedOnceAndInPlaceForAllMembers(String host) throws IOException {
    byte[] utf8 = host.getBytes(UTF_8);
    List<String> entries = List.of("*.ads.example", "192.0.2.0/24", "2001:db8::/32", "::1");
    try (FilterStore store = copies(20, KeyType.HOST, keys -> keys.addAll(entries))) {
      assertThat(store.which("x.ads.example")).hasSize(20);
      assertThat(bytesAQuery(() -> !store.which(utf8).isEmpty())).isLessThan(500);
      FilterFile member = store.member("m3");
      assertThat(member.info().ignoreCase()).isTrue();
      assertThat(bytesAQuery(() -> member.mayContain(utf8))).isLessThan(16);
    }
  }

  @Test
  void whichRefusesAMarkedKeyOnlyWhereAMemberDoes() throws IOException {
    try (FilterStore store = copies(2, KeyType.TEXT, keys -> keys.add("admin"))) {
      assertThat(store.which("\uFEFFguest")).isEmpty();
      assertThatIllegalArgumentException()
          .isThrownBy(() -> store.which("\uFEFFadmin"))
          .withMessageContaining("byte order mark");
    }
  }

  @ParameterizedTest
  @CsvSource({"129, false", "513, false", "129, true", "4097, true"})
  void membersThatAreAskedInTurnStayOpen(int members, boolean haveOverrides) throws IOException {
    List<String> exceptions = haveOverrides ? List.of("8") : List.of();
    try (FilterStore store =
        copies(
            members,
            KeyType.U64,
            keys -> {
              keys.addAll(new long[] {7, 8});
              keys.except(exceptions);
            })) {
      assertThat(store.member("m3").info().tableBytes() > 0).isEqualTo(haveOverrides);
      List<FilterFile> first = store.names().stream().map(store::member).toList();
      List<FilterFile> again = store.names().stream().map(store::member).toList();
      assertThat(
              IntStream.range(0, members).filter(i -> !first.get(i).equals(again.get(i))).count())
          .isLessThanOrEqualTo(members / 100);
    }
  }
}
