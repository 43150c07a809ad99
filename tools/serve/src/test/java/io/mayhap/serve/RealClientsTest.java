package io.mayhap.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.RedisProtocol;
import redis.clients.jedis.Response;
import redis.clients.jedis.exceptions.JedisDataException;

/** Each client gives the password and a name, and then asks in all the ways that it has. */
@Tag("slow")
@Tag("once")
class RealClientsTest extends ProgramTest {
  @BeforeEach
  void prepare() throws IOException {
    buildFruit("apple", "груша");
    requirePassword();
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void redisCli(int protocol) throws Exception {
    needs("command -v redis-cli");
    String output =
        run(
            """
            cli() { REDISCLI_AUTH='open sesame' redis-cli -p "$PORT" -%d --no-raw "$@"; }
            cli BF.EXISTS fruit apple
            cli BF.MEXISTS fruit plum груша
            cli BF.CARD fruit
            cli BF.INFO fruit | tail -n 1
            cli BF.EXISTS friut apple || true
            cli BF.ADD fruit plum || true
            printf 'BF.EXISTS fruit apple\\r\\nPING\\r\\n' | cli --pipe | tail -n 1
            cli INFO filters | grep -o 'queries=.*matches=[0-9]*'
            """
                .formatted(protocol));
    String yes = protocol == 2 ? "(integer) 1" : "(true)";
    String no = protocol == 2 ? "(integer) 0" : "(false)";
    assertThat(output.lines().toList())
        .hasSize(9)
        .startsWith(yes, "1) " + no, "2) " + yes, "(integer) 2")
        .endsWith("errors: 0, replies: 2", "queries=4,matches=3");
    assertThat(output).contains("(error) ERR not found", "(error) READONLY");
  }

  @Test
  void redisPy() throws Exception {
    needs(PYTHON + " -c 'import redis'");
    Files.writeString(
        folder.resolve("client.py"),
        """
        import os, redis

        def connect(password):
            port = int(os.environ["PORT"])
            return redis.Redis("127.0.0.1", port, password=password, client_name="web")

        def fails(call):
            try:
                return call()
            except redis.RedisError as error:
                return type(error).__name__

        client = connect("open sesame")
        bf = client.bf()
        print(client.ping(), bf.exists("fruit", "apple"), bf.mexists("fruit", "plum", "груша"))
        print(bf.info("fruit").insertedNum, client.execute_command("BF.CARD", "fruit"))
        for transaction in True, False:
            pipeline = client.pipeline(transaction)
            for key in ["apple", "plum"] * 10_000:
                pipeline.execute_command("BF.EXISTS", "fruit", key)
            print(pipeline.execute() == [1, 0] * 10_000)
        print(client.info()["filter0"]["queries"], client.command()["bf.exists"]["arity"])
        print(fails(lambda: bf.exists("friut", "apple")), fails(lambda: bf.add("fruit", "plum")))
        print(fails(connect(None).ping))
        """);
    assertThat(run(PYTHON + " client.py"))
        .isEqualTo(
            """
            True 1 [0, 1]
            2 2
            True
            True
            40003 3
            ResponseError ReadOnlyError
            AuthenticationError
            """);
  }

  @Test
  void nodeRedis() throws Exception {
    needsNodeRedis();
    Files.writeString(
        folder.resolve("client.mjs"),
        """
        import { createClient } from 'redis';

        const url = `redis://127.0.0.1:${process.env.PORT}`;
        const code = (error) => error.message.split(' ')[0];
        for (const RESP of [2, 3]) {
          const client = await createClient({ url, RESP, password: 'open sesame', name: 'web' }).connect();
          const keys = Array.from({ length: 5000 }, (_, i) => (i % 2 ? 'apple' : 'plum'));
          const answers = await Promise.all(keys.map((key) => client.bf.exists('fruit', key)));
          console.log(JSON.stringify([
            answers.every((answer, i) => answer === (i % 2 === 1)),
            await client.bf.mExists('fruit', ['plum', 'груша']),
            await client.bf.card('fruit'),
            (await client.bf.info('fruit'))['Number of items inserted'],
            await client.multi().bf.exists('fruit', 'apple').exec(),
            await client.bf.exists('friut', 'apple').catch(code),
            await client.bf.add('fruit', 'plum').catch(code),
          ]));
          await client.close();
        }
        """);
    assertThat(run("node client.mjs"))
        .isEqualTo("[true,[false,true],2,2,[true],\"ERR\",\"READONLY\"]\n".repeat(2));
  }

  @ParameterizedTest
  @EnumSource(names = {"RESP2", "RESP3"})
  void jedis(RedisProtocol protocol) throws IOException {
    var config =
        DefaultJedisClientConfig.builder()
            .protocol(protocol)
            .password(PASSWORD)
            .clientName("web")
            .timeoutMillis(60_000)
            .build();
    try (RedisClient client =
        RedisClient.builder()
            .hostAndPort(address().getAddress().getHostAddress(), address().getPort())
            .clientConfig(config)
            .build()) {
      assertThat(client.bfExists("fruit", "apple")).isTrue();
      assertThat(client.bfMExists("fruit", "plum", "груша")).containsExactly(false, true);
      assertThat(client.bfCard("fruit")).isEqualTo(2);
      assertThat(client.bfInfo("fruit")).containsEntry("Number of items inserted", 2L);
      try (var pipeline = client.pipelined()) {
        List<Response<Boolean>> answers =
            IntStream.range(0, 5_000)
                .mapToObj(i -> pipeline.bfExists("fruit", i == 4_000 ? "plum" : "apple"))
                .toList();
        pipeline.sync();
        assertThat(answers).filteredOn(answer -> !answer.get()).containsExactly(answers.get(4_000));
      }
      assertThatThrownBy(() -> client.bfExists("friut", "apple"))
          .isInstanceOf(JedisDataException.class);
      assertThatThrownBy(() -> client.bfAdd("fruit", "plum")).hasMessageContaining("READONLY");
    }
  }
}
