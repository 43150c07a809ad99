package io.mayhap.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.SharedBuilder;
import io.mayhap.StoreBuilder;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@Tag("windows")
class StoresTest extends ServerTest {
  /** Makes or replaces the store "lists" from NAME=KEY. A key of digits makes a u64 member. */
  private String pack(String... members) throws IOException {
    Path path = files.computeIfAbsent("lists", folder::resolve);
    try (StoreBuilder store = StoreBuilder.to(path)) {
      for (String member : members) {
        String[] parts = member.split("=", -1);
        KeyType type = parts[1].matches("\\d+") ? KeyType.U64 : KeyType.TEXT;
        store.add(parts[0], options(type), keys -> keys.add(parts[1]));
      }
      return store.finish().id();
    }
  }

  private String packMany(int members) throws IOException {
    return pack(IntStream.range(0, members).mapToObj(i -> i + "=k" + i).toArray(String[]::new));
  }

  @Test
  void aMemberHasItsOwnNameAndTheStoreAnswersForAny() throws IOException {
    String id = pack("ads=banner", "eu/spam=offer");
    RawClient client = connect();
    assertThat(client.ask("BF.MEXISTS", "lists/ads", "banner", "offer")).isEqualTo("*2 :1 :0");
    assertThat(client.ask("BF.EXISTS", "lists/eu/spam", "offer")).isEqualTo(":1");
    assertThat(client.ask("BF.MEXISTS", "lists", "banner", "offer", "x")).isEqualTo("*3 :1 :1 :0");
    assertThat(client.ask("BF.CARD", "lists/ads")).isEqualTo(":1");
    assertThat(client.ask("BF.CARD", "lists")).isEqualTo(":2");
    assertThat(client.ask("BF.INFO", "lists", "FILTERS")).isEqualTo("*1 :2");
    for (String name : new String[] {"ads", "lists/", "lists/eu", "lists/hunter2", "lists/a,\0"}) {
      assertThat(client.ask("BF.EXISTS", name, "banner"))
          .startsWith("-ERR not found")
          .doesNotContain("hunter2");
    }
    assertThat(client.ask("INFO", "filters"))
        .containsPattern("name=lists,id=" + id + ",keys=2,.*queries=3,matches=2,")
        .containsPattern("name=lists/ads,id=" + id + ",keys=1,.*queries=2,matches=1,")
        .containsPattern("name=lists/eu/spam,.*queries=1,matches=1,");
  }

  @Test
  void whichNamesTheMembersAndExistsCountsNames() throws IOException {
    buildFruit("apple");
    pack("ads=both", "eu/spam=both", "other=one");
    RawClient client = connect();
    assertThat(client.ask("MAYHAP.WHICH", "lists", "both")).isEqualTo("*2 $3 ads $7 eu/spam");
    assertThat(client.ask("mayhap.which", "lists", "none")).isEqualTo("*0");
    assertThat(client.ask("INFO")).containsPattern("name=lists,.*queries=2,matches=1,");
    assertThat(client.ask("MAYHAP.WHICH", "fruit", "apple")).contains("-ERR", "not of a store");
    assertThat(client.ask("MAYHAP.WHICH", "list", "both")).startsWith("-ERR not found");
    assertThat(client.ask("EXISTS", "fruit", "lists", "lists/eu/spam")).isEqualTo(":3");
    assertThat(client.ask("EXISTS", "apple", "lists/eu", "lists/", "x".repeat(600)))
        .isEqualTo(":0");
  }

  /** Member i is day=i, and holds the keys i and -1. */
  private void share(int members) throws IOException {
    Path path = files.computeIfAbsent("ids", folder::resolve);
    try (SharedBuilder builder = SharedBuilder.to(path, options(KeyType.U64))) {
      for (long i = 0; i < members; i++) {
        builder.member("day=" + i).addAll(new long[] {i, -1});
      }
      builder.finish();
    }
  }

  private void assertEveryCommandWorksWithShared(int members, RawClient client) throws IOException {
    int last = members - 1;
    String name = "day=" + last;
    assertThat(client.ask("MAYHAP.WHICH", "ids", last)).isEqualTo("*1 $%s %s", name.length(), name);
    assertThat(client.ask("MAYHAP.WHICH", "ids", members)).isEqualTo("*0");
    assertThat(client.ask("BF.MEXISTS", "ids/" + name, last, 0, -1)).isEqualTo("*3 :1 :0 :1");
    Object[] many =
        Stream.concat(Stream.of("BF.MEXISTS", "ids"), Collections.nCopies(2_000, -1).stream())
            .toArray();
    assertThat(client.ask(many)).isEqualTo("*2000" + " :1".repeat(2_000));
    assertThat(client.ask("EXISTS", "ids", "ids/" + name, "ids/day=" + members)).isEqualTo(":2");
    assertThat(client.ask("BF.CARD", "ids")).isEqualTo(":" + (members + 1));
    assertThat(client.ask("BF.INFO", "ids", "FILTERS")).isEqualTo("*1 :" + members);
    assertThat(client.ask("INFO", "filters")).contains(",keys=" + (members + 1) + ",");
  }

  @Test
  void membersThatShareAFilterCountAsOne() throws Exception {
    share(3);
    RawClient client = connect();
    assertEveryCommandWorksWithShared(3, client);
    assertThat(client.ask("INFO", "filters")).contains("name=ids/day%3D2,");
    share(2_000);
    awaitLog("reloaded ids");
    assertEveryCommandWorksWithShared(2_000, client);
    assertThat(client.ask("MAYHAP.WHICH", "ids", -1)).startsWith("*2000 $5 day=0 $5 day=1 ");
  }

  @Test
  @Tag("slow")
  @Tag("once")
  void everyCommandWorksWithAMillionSharedMembers() throws Exception {
    share(1_000_000);
    RawClient client = connect();
    assertEveryCommandWorksWithShared(1_000_000, client);
    assertThat(client.ask("MAYHAP.WHICH", "ids", -1)).contains("-ERR", "1000000 members", "4 MiB");
    assertThat(client.ask("PING")).isEqualTo("+PONG");
  }

  @Test
  void membersComeAndGoWithAReload() throws Exception {
    pack("old=a", "kept=b");
    RawClient client = connect();
    assertThat(client.ask("BF.EXISTS", "lists/old", "a")).isEqualTo(":1");
    assertThat(client.ask("BF.EXISTS", "lists/kept", "b")).isEqualTo(":1");
    assertThat(client.ask("BF.EXISTS", "lists/new", "c")).startsWith("-ERR not found");

    String id = pack("new=c", "kept=b");
    awaitLog("reloaded lists " + id);
    assertThat(client.ask("BF.EXISTS", "lists/old", "a")).startsWith("-ERR not found");
    assertThat(client.ask("BF.EXISTS", "lists/new", "c")).isEqualTo(":1");
    assertThat(client.ask("INFO"))
        .doesNotContain("lists/old")
        .containsPattern("lists/kept,.*queries=1,matches=1,reloads=[12],");

    pack("kept=7");
    awaitLog("refused lists", "kept");
    build("lists", options(KeyType.TEXT), "b");
    awaitLog("refused lists", "not a store");
    assertThat(client.ask("BF.EXISTS", "lists/kept", "b")).isEqualTo(":1");
  }

  @Test
  void noRequestFailsDuringAReload() throws Exception {
    pack("kept=b");
    RawClient client = connect();
    var swaps =
        new FutureTask<>(
            () -> {
              for (int i = 0; i < 3; i++) {
                String id = pack("kept=b", "other" + i + "=c");
                awaitLog(id);
              }
              return true;
            });
    Thread.ofPlatform().start(swaps);
    while (!swaps.isDone()) {
      assertThat(client.ask("BF.EXISTS", "lists/kept", "b")).isEqualTo(":1");
      assertThat(client.ask("BF.EXISTS", "lists", "b")).isEqualTo(":1");
    }
    assertThat(swaps.get()).isTrue();
  }

  @Test
  void membersThatTakeOtherKeysAreAskedOneByOne() throws IOException {
    pack("a=word", "b=7");
    RawClient client = connect();
    assertThat(client.ask("BF.EXISTS", "lists", "7")).startsWith("-ERR the member 'b'");
    assertThat(client.ask("BF.EXISTS", "lists/b", "007")).isEqualTo(":1");
  }

  @Test
  void anEmptyStoreLetsNothingThrough() throws IOException {
    pack();
    assertThat(connect().ask("BF.EXISTS", "lists", "a")).contains("-ERR", "no members");
  }

  @Test
  void whatVisitsEveryMemberIsBounded() throws Exception {
    packMany(1_000);
    RawClient client = connect();
    assertThat(client.ask("BF.EXISTS", "lists", "k999")).isEqualTo(":1");
    Object[] tooMany =
        Stream.concat(Stream.of("BF.MEXISTS", "lists"), Collections.nCopies(1_001, "k").stream())
            .toArray();
    assertThat(client.ask(tooMany)).contains("-ERR", "1000 keys");

    packMany(1_001);
    awaitLog("reloaded");
    assertThat(client.ask("BF.EXISTS", "lists", "k999")).contains("-ERR", "over 1000 members");
    assertThat(client.ask("BF.EXISTS", "lists/1000", "k1000")).isEqualTo(":1");
    assertThat(client.ask("INFO", "filters")).containsOnlyOnce("name=").doesNotContain("keys=");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the server has a copy")
  void aStoreThatIsOverwrittenGivesErrorsAndInfoStillAnswers() throws IOException {
    pack("a=word");
    RawClient client = connect();
    Path path = files.get("lists");
    assertThat(path.toFile().setWritable(true)).isTrue();
    Files.write(path, new byte[(int) Files.size(path)], StandardOpenOption.WRITE);
    assertThat(client.ask("BF.EXISTS", "lists/a", "word")).startsWith("-ERR");
    assertThat(client.ask("BF.EXISTS", "lists", "word")).startsWith("-ERR");
    assertThat(client.ask("INFO")).contains("name=lists,");
  }

  @Test
  void noFileMayHaveANameThatAMemberCouldGet() throws IOException {
    buildFruit("apple");
    files.put("lists/fruit", files.get("fruit"));
    pack("a=word");
    assertThatThrownBy(this::address).hasMessageContaining("'lists/fruit'");
  }
}
