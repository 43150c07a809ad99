package io.mayhap.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.serve.FilterServer;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class UniverseOptionTest extends CommandTest {
  private static final String ISSUED = lines("serial%d", 20_000);
  private static final String REVOKED = lines("serial%d", 400);

  @Test
  void theFilterIsExactAndSaysSo() throws IOException {
    assertThat(building(REVOKED, "--universe", write("issued", ISSUED)).succeeds().err())
        .contains(
            "exact among the 20,000 keys of its universe, and outside them 1 in 64 absent keys",
            "--universe gave 20,000 keys from 1 list");
    query(ISSUED).prints(REVOKED);
    assertThat(run("inspect", filter()).succeeds().out())
        .containsPattern("exact among +20,000 keys, unless .* a chance of 4.3e-13")
        .containsPattern("rate outside them +1.563%")
        .contains("the bound of 7.072, the least for an exact answer");
    assertThat(run("inspect", filter(), "--json").succeeds().out()).contains("\"universe\": 20000");
  }

  @Test
  void theUniverseMayBeAPipeOrSeveralListsOrATableLikeTheInputs() throws IOException {
    byte[] expected = bytes(REVOKED, "--universe", write("issued", ISSUED));
    Path revoked = write("revoked", REVOKED);
    building(ISSUED.substring(REVOKED.length()), revoked, "--universe", "-", "--universe", revoked)
        .succeeds();
    assertThat(filter()).hasBinaryContent(expected);
    Path table = write("issued.csv", "n,id\n" + lines("1,serial%d", 20_000));
    assertThat(
            bytes("id,why\n" + lines("serial%d,lost", 400), "--column", "id", "--universe", table))
        .isEqualTo(expected);
  }

  @Test
  void aRateBoundsThatOutsideAndExceptionsAndUpdatesKeepItExact() throws IOException {
    Path first = write("first", REVOKED.lines().findFirst().orElseThrow());
    assertThat(
            building(
                    REVOKED,
                    "--universe",
                    write("issued", ISSUED),
                    "--fpp",
                    "0.001",
                    "--except",
                    first)
                .succeeds()
                .err())
        .contains("outside them 1 in 1,024");
    query(ISSUED, "-c").prints("399\n");
    String next = lines("serial%d", 500);
    assertThat(
            run("update", filter(), "--from", write("old", REVOKED), "--to", write("new", next))
                .succeeds()
                .err())
        .contains("exact among the 20,000 keys");
    query(ISSUED).prints(next);
  }

  @Test
  void theServerAndAStoreAreExactToo() throws IOException {
    building(REVOKED, "--universe", write("issued", ISSUED)).succeeds();
    Path store = folder.resolve("store");
    run("pack", filter(), "-o", store).succeeds();
    var any = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    try (var server =
            FilterServer.start(
                Map.of("f", filter(), "s", store), Map.of(), any, null, new Silent());
        var socket = new Socket(any.getAddress(), server.address().getPort())) {
      var replies =
          new BufferedReader(
              new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8));
      List<String> keys = ISSUED.lines().limit(2000).toList();
      for (String name : List.of("f", "s")) {
        String request =
            Stream.concat(Stream.of("BF.MEXISTS", name), keys.stream())
                .map(word -> "$" + word.length() + "\r\n" + word + "\r\n")
                .collect(Collectors.joining("", "*2002\r\n", ""));
        socket.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
        assertThat(replies.readLine()).isEqualTo("*2000");
        for (int i = 0; i < keys.size(); i++) {
          assertThat(replies.readLine()).as(keys.get(i)).isEqualTo(i < 400 ? ":1" : ":0");
        }
      }
    }
  }

  @Test
  void whatCannotBeExactIsRefused() throws IOException {
    Path issued = write("issued", ISSUED);
    building("a.example\nb.example\n", "--universe", issued)
        .failsWith("hosts", "several keys", "--key-type text");
    building("", "--digest", "sha1", "--universe", write("digests", "ab".repeat(20)))
        .failsWith("passwords");
    building(REVOKED, "--universe", issued, "--bits", 8).failsWith("picks the bits", "--fpp");
    building(REVOKED, "--universe", issued, "--family", "gbf").failsWith("slide");
    building("", issued, "--universe", issued, "--member-per-file").failsWith("pack");
    building(REVOKED, "--universe", "-").failsWith("standard input cannot hold both");
    building("1", "--key-type", "u64", "--universe", issued).failsWith("in --universe", "line 1");
    assertThat(filter()).doesNotExist();
  }

  @Test
  void aUniverseThatIsEmptyOrCutShortKeepsTheOldFilter() throws IOException {
    building(REVOKED, "--universe", write("empty", "")).failsWith("the --universe has 0 keys");
    building(REVOKED, "--universe", write("empty", ""), "--min-keys", 100)
        .failsWith("--min-keys 0");
    byte[] old = bytes(REVOKED, "--universe", write("issued", ISSUED));
    Path cut = write("cut", lines("serial%d", 1000));
    building(REVOKED, "--universe", cut).failsWith("the --universe has 1,000 keys", "--min-keys 1");
    assertThat(filter()).hasBinaryContent(old);
    building(REVOKED, "--universe", cut, "--min-keys", 1).succeeds();
    assertThat(building(REVOKED).succeeds().err()).contains("not carried over", "--universe");
  }

  @Test
  void onlyALargeExceptListGetsTheAdvice() throws IOException {
    assertThat(building(REVOKED, "--except", write("few", lines("other%d", 5000))).succeeds().err())
        .doesNotContain("--universe");
    assertThat(
            building(REVOKED, "--except", write("all", lines("other%d", 20_000))).succeeds().err())
        .contains("--universe in place of --except");
  }

  private static final class Silent implements FilterServer.Log {
    @Override
    public void reloaded(String name, String id) {}

    @Override
    public void refused(String name, Exception cause) {}

    @Override
    public void failed(String what) {}
  }

  /** A build that leaves the bits to the command. */
  private Result building(String input, Object... arguments) {
    var in = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
    return stream(in, "build", "-o", filter(), arguments);
  }

  private byte[] bytes(String input, Object... arguments) throws IOException {
    building(input, arguments).succeeds();
    return Files.readAllBytes(filter());
  }
}
