package io.mayhap.serve;

import static io.mayhap.serve.RawClient.repeated;
import static io.mayhap.serve.RawClient.request;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.StoreBuilder;
import io.mayhap.options.KeyType;
import io.mayhap.serve.network.ClientLimits;
import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Legal requests that take long, beside clients that must not wait for them. */
@Tag("slow")
class CostlyRequestsTest extends ServerTest {
  private static final String DEEP_HOST = "a.".repeat(125) + "x";

  private static byte[] mexists(String name, int keys, String key, String last) {
    Object[] words = new Object[2 + keys];
    Arrays.fill(words, key);
    words[0] = "BF.MEXISTS";
    words[1] = name;
    words[words.length - 1] = last;
    return request(words);
  }

  private void packHosts() throws IOException {
    buildFruit("apple", "pear");
    try (var store = StoreBuilder.to(files.computeIfAbsent("hosts", folder::resolve))) {
      for (int i = 0; i < 1_000; i++) {
        store.add("m" + i, options(KeyType.HOST), keys -> keys.add("*.ads.example"));
      }
      store.finish();
    }
  }

  /** Each round trip gives every other client a read, so what they had sent has then arrived. */
  private static void isServedOften(RawClient client) throws IOException {
    for (int i = 0; i < 40; i++) {
      assertThat(client.ask("BF.EXISTS", "fruit", "apple")).isEqualTo(":1");
    }
  }

  @Test
  void othersAreAnsweredDuringOneCostlyRequest() throws IOException {
    packHosts();
    connect().send(mexists("hosts", 1_000, DEEP_HOST, DEEP_HOST));
    RawClient other = connect();
    isServedOften(other);
    assertThat(other.ask("BF.MEXISTS", "hosts", "x.ads.example", "b.example"))
        .isEqualTo("*2 :1 :0");
    assertThat(other.send(mexists("fruit", 5_000, "plum", "pear")).reply()).endsWith(":0 :1");
    assertThat(other.ask("INFO")).containsPattern("name=hosts,[^\r]*queries=2,");
  }

  @Test
  void othersAreAnsweredDuringAPipelineOfCostlyKeys() throws IOException {
    packHosts();
    RawClient other = connect();
    RawClient greedy = connect().send(repeated(400, "BF.EXISTS", "hosts", DEEP_HOST));
    assertThat(greedy.reply()).isEqualTo(":0");
    isServedOften(other);
    assertThat(other.ask("INFO")).doesNotContainPattern("name=hosts,[^\r]*queries=400,");
  }

  @Test
  void whatFollowsACostlyRequestIsAnsweredInOrder() throws IOException {
    String costly = new String(mexists("fruit", 5_000, "plum", "pear"), ISO_8859_1);
    String answers = "*5000\r\n" + ":0\r\n".repeat(4_999) + ":1\r\n";
    assertThat(connect().send(costly + "PING\r\n" + costly + "QUIT\r\nPING\r\n").rest())
        .isEqualTo(answers + "+PONG\r\n" + answers + "+OK\r\n");
    assertThat(connect().send(costly + "+broken\r\nPING\r\n").rest())
        .startsWith(answers + "-ERR Protocol error")
        .doesNotContain("PONG");

    RawClient ending = connect().send("MULTI\r\n" + costly + "PING\r\nEXEC\r\n" + costly);
    ending.send("*100003\r\n").endOutput();
    assertThat(ending.rest())
        .startsWith(
            "+OK\r\n+QUEUED\r\n+QUEUED\r\n*2\r\n" + answers + "+PONG\r\n" + answers + "-ERR a req");
  }

  @Test
  void aBadKeyInALateSliceSpoilsTheWholeRequest() throws IOException {
    RawClient client = connect();
    assertThat(client.send(mexists("fruit", 5_000, "pear", "\0")).reply())
        .startsWith("-ERR key 5000 \"");
    assertThat(client.ask("INFO")).contains("queries=0,");
  }

  @Test
  void aRequestThatIsBeingAnsweredCountsAsMemory() throws Exception {
    packHosts();
    limits = new ClientLimits(10, limits.unreadBytes(), 400_000);
    RawClient other = connect();
    RawClient largest = connect().send(mexists("hosts", 1_000, DEEP_HOST, DEEP_HOST));
    isServedOften(other);
    connect().send(mexists("hosts", 600, DEEP_HOST, DEEP_HOST));
    assertThat(largest.rest()).isEmpty();
    awaitInfo(other, "evicted_clients:1");
  }
}
