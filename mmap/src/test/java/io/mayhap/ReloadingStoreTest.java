package io.mayhap;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.options.KeyType;
import io.mayhap.testing.Child;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Tag("windows")
class ReloadingStoreTest {
  private static final Duration NEVER = Duration.ofDays(1);

  @TempDir Path folder;
  private final List<String> refusals = new ArrayList<>();

  /** Each member is NAME=TYPE, and holds the key 1. Whoever runs this may write into the file. */
  private Path pack(String file, String... members) throws IOException {
    Path path = folder.resolve(file);
    try (StoreBuilder store = StoreBuilder.to(path)) {
      for (String member : members) {
        String[] parts = member.split("=", -1);
        store.add(parts[0], FilterOptions.of(KeyType.valueOf(parts[1])), keys -> keys.add("1"));
      }
      store.finish();
    }
    assertThat(path.toFile().setWritable(true)).isTrue();
    return path;
  }

  private ReloadingStore follow(Path path) throws IOException {
    return ReloadingStore.follow(path, cause -> refusals.add(cause.getMessage()), NEVER, s -> true);
  }

  @Test
  void membersOfMixedKindsArePairedByName() throws IOException {
    // Java puts the last two in the other order than UTF-8 does.
    try (var store = follow(pack("s", "a=TEXT", "c=U64", "\uFF21=TEXT", "\uD83D\uDE00=U64"))) {
      pack("s", "b=BYTES", "c=U64", "\uD83D\uDE00=TEXT");
      assertThat(store.reload()).isFalse();
      assertThat(refusals.getLast()).endsWith("found text keys in member '\uD83D\uDE00'");
      pack("s", "b=BYTES", "c=U64", "d=TEXT", "\uD83D\uDE00=U64");
      assertThat(store.reload()).isTrue();
    }
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "a follower has a copy")
  void aStoreThatIsSeenToBeDamagedStopsAnsweringUntilOneOfItsKindsIsThere() throws IOException {
    Path path = pack("s", "a=TEXT", "b=U64");
    try (var store = follow(path)) {
      assertThat(store.<Boolean>read(now -> now.member("b").mayContain(1))).isTrue();
      Files.write(path, Arrays.copyOf(Files.readAllBytes(path), (int) Files.size(path) - 40));
      assertThat(store.reload()).isFalse();
      assertThatThrownBy(() -> store.read(now -> now.member("b").mayContain(1)))
          .isInstanceOf(UncheckedIOException.class);
      pack("s", "a=BYTES");
      assertThat(store.reload()).isFalse();
      assertThat(refusals.getLast()).contains("in member 'a'", "restart");
      pack("s", "a=TEXT", "b=U64", "c=U64");
      assertThat(store.reload()).isTrue();
      assertThat(store.<Boolean>read(now -> now.member("b").mayContain(1))).isTrue();
    }
  }

  @Test
  @Tag("slow")
  void itSwitchesInAHeapThatCannotHoldTheNames() throws Exception {
    String[] members =
        IntStream.range(0, 60_000)
            .mapToObj(i -> "%0250d=%s".formatted(i, i % 2 == 0 ? "TEXT" : "U64"))
            .toArray(String[]::new);
    Path first = pack("first", Arrays.copyOf(members, 40_000));
    Path second = pack("second", members);
    try (Child child =
        Child.start(Child.command(List.of("-Xmx12m"), Switch.class, first, second))) {
      assertThat(child.finish()).isEqualTo("60000");
    }
  }

  static final class Switch {
    public static void main(String[] args) throws IOException {
      Path path = Path.of(args[0]);
      try (var store = ReloadingStore.follow(path, cause -> {}, NEVER, unused -> true)) {
        Files.move(Path.of(args[1]), path, ATOMIC_MOVE);
        store.reload();
        System.out.println(store.info().members());
      }
    }
  }
}
