package io.mayhap.serve;

import static io.mayhap.serve.RawClient.repeated;
import static io.mayhap.serve.RawClient.request;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The shapes of the replies are those in Redis's and RedisBloom's manuals. */
@Tag("windows")
class ProtocolTest extends ServerTest {
  @Test
  void answersAreIntegersInResp2AndBooleansInResp3() throws IOException {
    RawClient client = connect();
    assertThat(client.ask("BF.EXISTS", "fruit", "apple")).isEqualTo(":1");
    assertThat(client.ask("bf.exists", "fruit", "plum")).isEqualTo(":0");
    assertThat(client.ask("BF.MEXISTS", "fruit", "pear", "", "apple")).isEqualTo("*3 :1 :0 :1");
    assertThat(client.ask("HELLO", 3)).startsWith("%7 ").contains("proto :3", "$2 bf");
    assertThat(client.ask("BF.EXISTS", "fruit", "apple")).isEqualTo("#t");
    assertThat(client.ask("Bf.Mexists", "fruit", "plum", "pear")).isEqualTo("*2 #f #t");
    assertThat(client.ask("BF.CARD", "fruit")).isEqualTo(":2");
    assertThat(client.ask("HELLO", 2)).startsWith("*14 ").contains("proto :2");
    assertThat(client.ask("BF.EXISTS", "fruit", "apple")).isEqualTo(":1");
  }

  @Test
  void bfInfoIsPairsOrAMap() throws IOException {
    RawClient client = connect();
    String fields =
        ("+Capacity :2 +Size :%d +Number of filters :1 +Number of items inserted :2"
                + " +Expansion rate :0")
            .formatted(Files.size(files.get("fruit")));
    assertThat(client.ask("BF.INFO", "fruit")).isEqualTo("*10 " + fields);
    assertThat(client.ask("BF.INFO", "fruit", "items")).isEqualTo("*1 :2");
    assertThat(client.ask("BF.INFO", "fruit", "colour")).startsWith("-ERR");
    client.ask("HELLO", 3);
    assertThat(client.ask("BF.INFO", "fruit")).isEqualTo("%5 " + fields);
    assertThat(client.ask("BF.INFO", "fruit", "FILTERS")).isEqualTo("%1 +Number of filters :1");
  }

  @Test
  void whatCannotBeAnsweredIsAnErrorThatQuotesNothing() throws IOException {
    RawClient client = connect();
    for (String words :
        List.of(
            "BF.EXISTS hunter2 fruit",
            "BF.EXISTS Fruit hunter2",
            "BF.EXISTS fruit:hunter2 apple",
            "BF.MEXISTS hunter2 a b",
            "BF.INFO hunter2",
            "BF.INFO fruit hunter2",
            "BF.CARD hunter2",
            "BF.EXISTS fruit",
            "BF.EXISTS fruit apple hunter2",
            "BF.MEXISTS fruit",
            "hunter2",
            "SISMEMBER fruit hunter2",
            "AUTH hunter2",
            "SELECT 1",
            "SELECT hunter2",
            "HELLO 3 hunter2",
            "HELLO 3 AUTH hunter2",
            "COMMAND hunter2",
            "CLIENT hunter2",
            "CLIENT SETNAME",
            "CLIENT TRACKING ON",
            "EXEC")) {
      assertThat(client.ask((Object[]) words.split(" ")))
          .as(words)
          .startsWith("-ERR ")
          .doesNotContain("hunter2");
    }
    assertThat(client.ask("HELLO", 4)).startsWith("-NOPROTO");
    assertThat(client.ask("BF.EXISTS", "fruit", "apple")).isEqualTo(":1");
    assertThat(logged).isEmpty();
  }

  @Test
  void writesAreRefused() throws IOException {
    RawClient client = connect();
    for (String write : List.of("BF.ADD", "bf.madd", "BF.INSERT", "BF.RESERVE", "DEL", "SET")) {
      assertThat(client.ask(write, "fruit", "plum")).startsWith("-READONLY ");
    }
    assertThat(client.ask("BF.MEXISTS", "fruit", "plum", "pear")).isEqualTo("*2 :0 :1");
  }

  @Test
  void itTakesWhatClientsSendWhenTheyConnect() throws IOException {
    RawClient client = connect();
    assertThat(client.ask("PING")).isEqualTo("+PONG");
    assertThat(client.ask("PING", "é")).isEqualTo("$2 é");
    assertThat(client.ask("ECHO", "")).isEqualTo("$0 ");
    assertThat(client.ask("SELECT", 0)).isEqualTo("+OK");
    assertThat(client.ask("CLIENT", "SETINFO", "LIB-NAME", "test")).isEqualTo("+OK");
    assertThat(client.ask("CLIENT", "GETNAME")).isEqualTo("$-1");
    assertThat(client.ask("CLIENT", "SETNAME", "a b")).startsWith("-ERR");
    assertThat(client.ask("CLIENT", "SETNAME", "web")).isEqualTo("+OK");
    assertThat(client.ask("CLIENT", "GETNAME")).isEqualTo("$3 web");
    assertThat(client.ask("CLIENT", "ID")).isNotEqualTo(connect().ask("CLIENT", "ID"));
    assertThat(client.ask("COMMAND", "INFO", "bf.exists", "get"))
        .isEqualTo("*2 *10 $9 bf.exists :3 *1 +readonly :1 :1 :1 *0 *0 *0 *0 $-1");
    String count = client.ask("COMMAND", "COUNT").substring(1);
    assertThat(client.ask("COMMAND")).startsWith("*" + count + " *10 ");
    assertThat(client.ask("COMMAND", "LIST")).startsWith("*" + count + " $9 bf.exists");
    client.ask("HELLO", 3, "AUTH", "default", "any", "SETNAME", "api");
    assertThat(client.ask("CLIENT", "INFO")).contains("name=api", "resp=3");
    assertThat(client.ask("COMMAND", "DOCS")).startsWith("%" + count + " ");
    assertThat(client.ask("INFO", "persistence"))
        .isEqualTo("=30 txt:# Persistence\r\nloading:0\r\n");
    assertThat(client.send("QUIT\r\nPING\r\n").rest()).isEqualTo("+OK\r\n");
  }

  @Test
  void aTransactionHasOneReplyForEachCommand() throws IOException {
    RawClient client = connect();
    assertThat(client.ask("MULTI")).isEqualTo("+OK");
    assertThat(client.ask("BF.EXISTS", "fruit", "plum")).isEqualTo("+QUEUED");
    assertThat(client.ask("BF.EXISTS", "friut", "pear")).isEqualTo("+QUEUED");
    assertThat(client.ask("BF.MEXISTS", "fruit", "pear")).isEqualTo("+QUEUED");
    assertThat(client.ask("EXEC")).startsWith("*3 :0 -ERR not found").endsWith(" *1 :1");

    client.ask("MULTI");
    client.ask("PING");
    assertThat(client.ask("DISCARD")).isEqualTo("+OK");
    assertThat(client.ask("PING")).isEqualTo("+PONG");
  }

  @Test
  void aTransactionThatLostACommandGivesNoAnswers() throws IOException {
    RawClient client = connect();
    for (byte[] lost :
        List.of(
            request("BF.ADD", "fruit", "plum"),
            request("BF.EXISTS", "fruit"),
            request("HELLO", 3),
            request("BF.EXISTS", "fruit", new byte[70_000]))) {
      client.ask("MULTI");
      assertThat(client.send(lost).reply()).startsWith("-");
      client.ask("BF.EXISTS", "fruit", "plum");
      assertThat(client.ask("EXEC")).startsWith("-EXECABORT");
    }
  }

  @Test
  void aPipelineIsAnsweredInOrderHoweverItIsCut() throws IOException {
    RawClient client = connect();
    RawClient other = connect();
    byte[] bytes = request("BF.MEXISTS", "fruit", "apple", "", "a\r\nb", "pear");
    for (byte b : bytes) {
      client.send(new byte[] {b});
      // By this reply, the server has had a turn in which to read that byte alone.
      other.ask("PING");
    }
    assertThat(client.reply()).isEqualTo("*4 :1 :0 :0 :1");

    List<Boolean> isApple = new Random(1).ints(5_000).mapToObj(i -> i > 0).toList();
    for (boolean apple : isApple) {
      client.send(request("BF.EXISTS", "fruit", apple ? "apple" : "plum"));
    }
    for (boolean apple : isApple) {
      assertThat(client.reply()).isEqualTo(apple ? ":1" : ":0");
    }
  }

  @Test
  void aClientThatEndsItsOutputStillGetsEveryReply() throws IOException {
    RawClient client = connect().send(repeated(100_000, "PING"));
    client.endOutput();
    assertThat(client.rest()).isEqualTo("+PONG\r\n".repeat(100_000));
  }

  @Test
  void plainLinesAreCommands() throws IOException {
    RawClient client = connect().send("\r\n*0\r\nping\r\n BF.EXISTS  fruit apple\r\n");
    assertThat(client.reply()).isEqualTo("+PONG");
    assertThat(client.reply()).isEqualTo(":1");
    assertThat(client.send("BF.ADD a b\r\n").reply()).startsWith("-READONLY");
    assertThat(client.send("GET a\r\n").rest()).contains("starts with a command of this server");
  }

  @Test
  void whatIsNoRequestEndsThatConnectionAfterTheRepliesBeforeIt() throws IOException {
    for (String broken :
        List.of(
            "BF.EXISTS fruit \"apple\"\r\n",
            "BF.EXISTS fruit äpple\r\n",
            "POST /hunter2 HTTP/1.1\r\nHost: x\r\n\r\n",
            "PING\n",
            "+hunter2\r\n",
            "$4\r\nPING\r\n",
            "*hunter2\r\n",
            "*1\r\n$hunter2\r\n",
            "*1\r\n:1\r\n",
            "*1\r\n*1\r\n",
            "*1\r\n$-1\r\n",
            "*1\r\n$-2\r\n",
            "*1\r\n$2\r\nhunter2\r\n",
            "*1\r\n$9999999999999999999\r\n",
            "*" + "1".repeat(20_000),
            "x".repeat(20_000))) {
      assertThat(connect().send("PING\r\n" + broken + "PING\r\n").rest())
          .as(broken)
          .startsWith("+PONG\r\n-ERR Protocol error")
          .hasLineCount(2)
          .doesNotContain("hunter2");
    }
    assertThat(logged).isEmpty();
  }

  @Test
  void noDamageToARequestTroublesTheServer() throws IOException {
    var random = new Random(2);
    for (int round = 0; round < 300; round++) {
      byte[] bytes = repeated(3, "BF.MEXISTS", "fruit", "apple", "pear");
      for (int i = 0; i <= round % 3; i++) {
        bytes[random.nextInt(bytes.length)] = (byte) "*$-+:09\r\n\0ÿ".charAt(random.nextInt(11));
      }
      try (var client = new RawClient(address())) {
        client.send(bytes).endOutput();
        client.rest();
      }
    }
    assertThat(logged).isEmpty();
    assertThat(connect().ask("INFO")).contains("evicted_clients:0\r\n");
  }
}
