package io.mayhap.serve;

import static io.mayhap.serve.RawClient.repeated;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("windows")
class PasswordTest extends ServerTest {
  @Test
  void nothingIsToldBeforeThePassword() throws IOException {
    requirePassword();
    RawClient client = connect();
    for (String words :
        List.of("BF.EXISTS fruit apple", "BF.CARD x", "INFO", "PING", "HELLO 3", "MULTI", "X")) {
      assertThat(client.ask((Object[]) words.split(" "))).as(words).startsWith("-NOAUTH");
    }
    assertThat(client.send("INFO\r\n").reply()).startsWith("-NOAUTH");
    assertThat(client.ask("AUTH", "x".repeat(5_000))).startsWith("-NOAUTH");
    assertThat(client.ask("AUTH", "open")).startsWith("-WRONGPASS").doesNotContain("open");
    assertThat(client.ask("HELLO", 3, "AUTH", "root", PASSWORD)).startsWith("-WRONGPASS");
    assertThat(client.ask("BF.EXISTS", "fruit", "apple")).startsWith("-NOAUTH");
    assertThat(client.ask("AUTH", PASSWORD)).isEqualTo("+OK");
    assertThat(client.ask("BF.EXISTS", "fruit", "apple")).isEqualTo(":1");
    assertThat(connect().ask("PING")).startsWith("-NOAUTH");
    assertThat(logged).isEmpty();
  }

  @Test
  void itMayComeWithTheDefaultUserOrInHello() throws IOException {
    requirePassword();
    assertThat(connect().ask("AUTH", "default", PASSWORD)).isEqualTo("+OK");
    RawClient client = connect();
    assertThat(client.ask("HELLO", 3, "AUTH", "default", PASSWORD)).startsWith("%");
    assertThat(client.ask("BF.EXISTS", "fruit", "apple")).isEqualTo("#t");
  }

  @Test
  void theThirdWrongGuessEndsTheConnection() throws IOException {
    requirePassword();
    String replies = connect().send(repeated(100, "AUTH", "")).rest();
    assertThat(replies.lines()).hasSize(3).allMatch(line -> line.startsWith("-WRONGPASS"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"сезам à", "сезам à\r\n", "\uFEFFсезам à \n\n"})
  void theFileIsReadAsEditorsSaveIt(String saved) throws IOException {
    passwordFile = Files.writeString(folder.resolve("password"), saved);
    assertThat(connect().ask("AUTH", "сезам à")).isEqualTo("+OK");
  }

  @Test
  void aFileWithNoOnePasswordIsRefused() throws IOException {
    passwordFile = folder.resolve("password");
    for (String saved : List.of("", " \n", "\uFEFF", "hunter2\nb\n", "hunter2".repeat(200))) {
      Files.writeString(passwordFile, saved);
      assertThatThrownBy(this::address)
          .hasMessageContaining("the password file")
          .hasMessageNotContaining("hunter2");
    }
    Files.writeString(passwordFile, "hunter2", UTF_16);
    assertThatThrownBy(this::address).hasMessageContaining("UTF-16");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.0.0.0", "::"})
  void anAddressBeyondLoopbackNeedsOne(String host) {
    // The file is missing, so nothing would listen even without this check.
    var missing = Map.of("f", folder.resolve("missing"));
    assertThatThrownBy(
            () -> FilterServer.start(missing, Map.of(), new InetSocketAddress(host, 0), null, log))
        .hasMessageContaining("--password-file");
  }
}
