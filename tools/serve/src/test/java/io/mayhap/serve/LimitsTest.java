package io.mayhap.serve;

import static io.mayhap.serve.RawClient.repeated;
import static io.mayhap.serve.RawClient.request;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.serve.network.ClientLimits;
import java.io.IOException;
import java.net.SocketException;
import java.util.Arrays;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Slow, broken and greedy clients, each beside one that must go on getting its answers. */
@Tag("windows")
class LimitsTest extends ServerTest {
  private static final String LONGEST_KEY = "k".repeat(65_536);

  private static byte[] mexists(int keys, String key) {
    Object[] words = new Object[2 + keys];
    Arrays.fill(words, key);
    words[0] = "BF.MEXISTS";
    words[1] = "fruit";
    return request(words);
  }

  private static void isServed(RawClient client) throws IOException {
    assertThat(client.ask("BF.MEXISTS", "fruit", "apple", "plum")).isEqualTo("*2 :1 :0");
  }

  @Test
  void requestsUpToTheLimitsAreAnswered() throws IOException {
    RawClient client = connect();
    assertThat(client.send(mexists(100_000, "pear")).reply())
        .isEqualTo("*100000" + " :1".repeat(100_000));
    assertThat(client.send(mexists(63, LONGEST_KEY)).reply()).isEqualTo("*63" + " :0".repeat(63));
  }

  @Test
  void aLargerRequestGetsOneErrorAndTheNextIsAnswered() throws IOException {
    RawClient client = connect();
    assertThat(client.send(mexists(100_001, "pear")).reply()).contains("-ERR", "100000 keys");
    assertThat(client.send(mexists(2, LONGEST_KEY + "k")).reply()).contains("-ERR", "65536 bytes");
    assertThat(client.send(mexists(64, LONGEST_KEY)).reply()).contains("-ERR", "4194304 bytes");
    isServed(client);
  }

  @Test
  void itIsRefusedAtItsHeaderBeforeTheRestIsSent() throws IOException {
    assertThat(connect().send("*2147483647\r\n").reply()).startsWith("-ERR");
    assertThat(connect().send("*999999999999999999\r\n").reply()).startsWith("-ERR");
    assertThat(connect().send("*3\r\n$500000000\r\n").reply()).startsWith("-ERR");
  }

  @Test
  void aConnectionPastTheLimitIsRefusedUntilAnotherEnds() throws Exception {
    limits = new ClientLimits(2, limits.unreadBytes(), limits.heldBytes());
    RawClient first = connect();
    RawClient second = connect();
    isServed(second);
    assertThat(connect().rest()).isEqualTo("-ERR max number of clients reached\r\n");
    assertThat(first.ask("INFO")).contains("rejected_connections:1\r\n", "maxclients:2\r\n");
    second.send("*3\r\n$9\r\nBF.EX").reset();
    awaitInfo(first, "connected_clients:1");
    isServed(connect());
  }

  @Test
  void thoseWithoutThePasswordCannotKeepOthersOut() throws IOException {
    requirePassword();
    limits = new ClientLimits(2, limits.unreadBytes(), limits.heldBytes());
    RawClient member = connect();
    member.ask("AUTH", PASSWORD);
    RawClient stranger = connect();
    assertThat(stranger.ask("PING")).startsWith("-NOAUTH");
    RawClient newcomer = connect();
    assertThat(newcomer.ask("AUTH", PASSWORD)).isEqualTo("+OK");
    assertThat(stranger.rest()).isEmpty();
    assertThat(connect().rest()).startsWith("-ERR max number");
    isServed(member);
    isServed(newcomer);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Wine may not reset a socket that was closed")
  void aClientThatDoesNotReadIsDropped() throws Exception {
    RawClient honest = connect();
    RawClient deaf = connect();
    byte[] echo = request("ECHO", LONGEST_KEY);
    // 8 MiB may wait, and a client that reads them in the end loses none.
    for (int i = 0; i < 120; i++) {
      deaf.send(echo);
    }
    isServed(honest);
    for (int i = 0; i < 120; i++) {
      assertThat(deaf.reply()).endsWith(LONGEST_KEY);
    }
    sendUntilDropped(deaf, echo, 200);
    awaitInfo(honest, "evicted_clients:1");
    isServed(honest);
  }

  @Test
  void repliesThatWaitForExecCountAsUnread() throws Exception {
    limits = new ClientLimits(10, 100_000, limits.heldBytes());
    RawClient client = connect();
    client.ask("MULTI");
    sendUntilDropped(client, request("ECHO", LONGEST_KEY), 2);
    awaitInfo(connect(), "evicted_clients:1");
  }

  @Test
  void aStrangerMayLeaveLittleUnread() throws Exception {
    requirePassword();
    RawClient honest = connect();
    honest.ask("AUTH", PASSWORD);
    sendUntilDropped(connect(), repeated(1_000, "PING"), 50);
    awaitInfo(honest, "evicted_clients:1");
  }

  @Test
  void whenMemoryIsShortTheLargestHolderGivesWay() throws Exception {
    limits = new ClientLimits(10, limits.unreadBytes(), 140_000);
    RawClient watcher = connect();
    // With what each key costs beside its bytes, this is over a connection's allowance.
    RawClient oldest = stalled("*202\r\n$10\r\nBF.MEXISTS\r\n$5\r\nfruit\r\n", 199);
    String head = "*3\r\n$9\r\nBF.EXISTS\r\n$5\r\nfruit\r\n";
    RawClient older = stalled(head + "$60000\r\n", 0);
    RawClient largest = stalled(head + "$65536\r\n", 0);
    RawClient newest = stalled(head + "$50000\r\n", 0);

    assertThat(largest.rest()).isEmpty();
    assertThat(oldest.send("$4\r\npear\r\n").reply()).isEqualTo("*200" + " :1".repeat(200));
    assertThat(older.send("k".repeat(60_000) + "\r\n").reply()).isEqualTo(":0");
    assertThat(newest.send("k".repeat(50_000) + "\r\n").reply()).isEqualTo(":0");
    // All of the memory is free again.
    assertThat(watcher.send(mexists(2, LONGEST_KEY)).reply()).isEqualTo("*2 :0 :0");
    assertThat(watcher.ask("INFO")).contains("evicted_clients:1\r\n");
  }

  /** A client whose request has this start and so many pears, and no end. */
  private RawClient stalled(String start, int pears) throws IOException {
    RawClient client = connect().send("PING\r\n" + start + "$4\r\npear\r\n".repeat(pears));
    client.reply();
    // Each round trip gives the stalled client a read too.
    RawClient other = connect();
    for (int i = 0; i < 4; i++) {
      isServed(other);
    }
    other.close();
    return client;
  }

  @Test
  void stoppingSendsWhatWasAnswered() throws Exception {
    RawClient idle = connect();
    RawClient busy = connect().send(repeated(100_000, "BF.EXISTS", "fruit", "pear"));
    await(() -> idle.ask("INFO").contains("queries=100000,"));
    Thread stopping = Thread.ofPlatform().start(server::close);
    assertThat(idle.rest()).isEmpty();
    assertThat(busy.rest()).isEqualTo(":1\r\n".repeat(100_000));
    stopping.join();
    server.awaitEnd();
  }

  @Test
  void stoppingDoesNotWaitForEverOnAClientThatDoesNotRead() throws Exception {
    RawClient idle = connect();
    RawClient deaf = connect().send(repeated(20, "ECHO", LONGEST_KEY));
    deaf.send(request("BF.EXISTS", "fruit", "pear"));
    await(() -> idle.ask("INFO").contains("queries=1,"));
    server.close();
    assertThat(deaf.rest().length()).isLessThan(20 * LONGEST_KEY.length());
  }

  private static void sendUntilDropped(RawClient client, byte[] bytes, int times)
      throws IOException {
    try {
      for (int i = 0; i < times; i++) {
        client.send(bytes);
      }
    } catch (SocketException dropped) {
      // The caller checks that the server counted it.
    }
  }
}
