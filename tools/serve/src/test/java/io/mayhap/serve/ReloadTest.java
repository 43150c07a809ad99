package io.mayhap.serve;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.FilterUpdate;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.concurrent.FutureTask;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@Tag("windows")
class ReloadTest extends ServerTest {
  private static long age(RawClient client) throws IOException {
    return Pattern.compile("age_seconds=(\\d+)")
        .matcher(client.ask("INFO", "filters"))
        .results()
        .mapToLong(found -> Long.parseLong(found.group(1)))
        .sum();
  }

  @Test
  void aNewFileServesAndInfoTellsOfIt() throws Exception {
    String first = buildFruit("apple");
    Duration day = Duration.ofDays(1);
    Files.setLastModifiedTime(files.get("fruit"), FileTime.from(Instant.now().minus(day)));
    RawClient client = connect();
    assertThat(client.ask("BF.MEXISTS", "fruit", "apple", "plum")).isEqualTo("*2 :1 :0");
    assertThat(client.ask("INFO"))
        .contains("filter0:name=fruit,id=" + first + ",keys=1,")
        .contains("queries=2,matches=1,reloads=0,failed_reloads=0");
    assertThat(age(client)).isGreaterThanOrEqualTo(day.toSeconds());

    String second = buildFruit("plum", "fig");
    awaitLog("reloaded fruit " + second);
    assertThat(client.ask("BF.EXISTS", "fruit", "plum")).isEqualTo(":1");
    assertThat(client.ask("BF.CARD", "fruit")).isEqualTo(":2");
    assertThat(client.ask("INFO"))
        .containsPattern("id=" + second + ",.*queries=3,matches=2,reloads=[12],");
    assertThat(age(client)).isLessThan(day.toSeconds());
  }

  @Test
  void anUpdateServes() throws Exception {
    RawClient client = connect();
    try (FilterUpdate update = FilterUpdate.of(files.get("fruit"))) {
      update.additions().add("plum");
      update.removals().add("pear");
      update.finish();
    }
    awaitLog("reloaded");
    assertThat(client.ask("BF.MEXISTS", "fruit", "apple", "pear", "plum")).isEqualTo("*3 :1 :0 :1");
    assertThat(client.ask("BF.CARD", "fruit")).isEqualTo(":3");
  }

  @Test
  void aBadFileLeavesTheOldOneServing() throws Exception {
    RawClient client = connect();
    Path path = files.get("fruit");
    byte[] damaged = Files.readAllBytes(path);
    damaged[damaged.length / 2] ^= 1;
    Files.move(Files.write(folder.resolve("new"), damaged), path, ATOMIC_MOVE);
    awaitLog("refused fruit", "damaged");
    Files.delete(path);
    awaitLog("refused fruit");
    build("fruit", options(KeyType.U64), "1");
    awaitLog("refused fruit", "u64");
    assertThat(client.ask("BF.EXISTS", "fruit", "apple")).isEqualTo(":1");
    assertThat(client.ask("INFO")).containsPattern("failed_reloads=[3-6],last_refusal=[^,=]+\r");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the server has a copy")
  void aFileThatIsOverwrittenGivesErrorsUntilItIsReplaced() throws Exception {
    RawClient client = connect();
    Path path = files.get("fruit");
    assertThat(path.toFile().setWritable(true)).isTrue();
    Files.write(path, new byte[(int) Files.size(path)], StandardOpenOption.WRITE);
    assertThat(client.ask("BF.EXISTS", "fruit", "apple")).startsWith("-ERR").contains("rename");
    assertThat(client.ask("BF.MEXISTS", "fruit", "apple", "pear")).startsWith("-ERR");
    Files.delete(path);
    buildFruit("apple");
    await(() -> client.ask("BF.EXISTS", "fruit", "apple").equals(":1"));
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the server has a copy")
  void damageThatLeavesTheHeaderGivesErrorsOnceItIsSeen() throws Exception {
    buildFruit(IntStream.range(0, 1_000).mapToObj(i -> "k" + i).toArray(String[]::new));
    RawClient client = connect();
    Path path = files.get("fruit");
    byte[] sound = Files.readAllBytes(path);
    assertThat(path.toFile().setWritable(true)).isTrue();
    Files.write(path, Arrays.copyOf(sound, 600));
    awaitLog("refused fruit", "changed in place");
    assertThat(client.ask("BF.EXISTS", "fruit", "k7")).startsWith("-ERR").contains("rename");
    assertThat(client.ask("INFO")).contains("damaged=1");
    Files.write(path, sound);
    await(() -> client.ask("INFO").contains("damaged=0"));
    assertThat(client.ask("BF.EXISTS", "fruit", "k7")).isEqualTo(":1");
  }

  @Test
  void everyReplyComesFromOneFile() throws Exception {
    buildFruit("always", "even");
    RawClient client = connect();
    var swaps =
        new FutureTask<>(
            () -> {
              for (int i = 1; i <= 4; i++) {
                String id = buildFruit("always", i % 2 == 0 ? "even" : "odd");
                awaitLog(id);
              }
              return true;
            });
    Thread.ofPlatform().start(swaps);
    while (!swaps.isDone()) {
      assertThat(client.ask("BF.MEXISTS", "fruit", "even", "always", "odd"))
          .isIn("*3 :1 :1 :0", "*3 :0 :1 :1");
    }
    assertThat(swaps.get()).isTrue();
  }
}
