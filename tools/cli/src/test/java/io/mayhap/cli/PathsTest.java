package io.mayhap.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Paths and folders mean the same on every system. */
@Tag("windows")
class PathsTest extends CommandTest {
  @Test
  void aFolderGivesTheSameStoreOnEverySystem() throws IOException {
    byte[] ofTable =
        built(
            "key,in\nbob,b.txt\ncy,C.txt\nada,Zoo/a.txt\n",
            "--column",
            "key",
            "--member-column",
            "in");
    write("in/b.txt", "bob\r\n");
    write("in/Zoo/a.txt", "ada\n");
    write("in/C.txt", "cy\n");
    Path store = folder.resolve("in/all.mayhap");
    for (int round = 0; round < 2; round++) {
      run("build", folder.resolve("in"), "--member-per-file", "--bits", 32, "-o", store).succeeds();
      run("query", store, "--which", "ada", "bob").prints("ada\tZoo/a.txt\nbob\tb.txt\n");
      assertThat(store).hasBinaryContent(ofTable);
    }
  }

  @Test
  void aListThatWasKeptOnDiskLeavesNoFile() throws IOException {
    build(lines("||%050d.%1$050d.%1$050d.example^", 15_000)).succeeds();
    assertThat(filesLeft()).containsExactly("out.mayhap");
  }

  @Test
  void wildcardsMatchFilesInOrderAndNeverKeys() throws IOException {
    for (String name : List.of("d1/b.txt", "d1/a[1].txt", "d1/.c.txt", "d2/b.txt", "d2/b.csv")) {
      write(name, "");
    }
    assertThat(expanded("build", "d1/*.txt")).containsExactly("d1/a[1].txt", "d1/b.txt");
    assertThat(expanded("build", "d?/b.txt")).containsExactly("d1/b.txt", "d2/b.txt");
    assertThat(expanded("build", "*/a[1].*")).containsExactly("d1/a[1].txt");
    assertThat(expanded("build", "d1/.*")).containsExactly("d1/.c.txt");
    assertThat(expanded("build", "d3/*")).containsExactly("d3/*");
    assertThat(expanded("query", "d1/*.txt")).containsExactly("d1/*.txt");
    List<String> fetch = List.of("fetch", "https://lists.example/a?b=c", "--label", "why=*:?");
    assertThat(Wildcards.expand(fetch)).isEqualTo(fetch);
  }

  private List<String> expanded(String command, String pattern) throws IOException {
    String start = folder + File.separator;
    return Wildcards.expand(List.of(command, start + pattern)).stream()
        .skip(1)
        .map(path -> path.substring(start.length()).replace('\\', '/'))
        .toList();
  }

  @Test
  @EnabledOnOs(OS.WINDOWS)
  void aNameThatNoFileCanHaveIsOneLine() {
    run("build", "*.none", "-o", filter()).failsWith("*.none: no file has such a name");
    run("query", "a|b", "key").failsWith("a|b: no file has such a name");
    run("pack", "a=*.none", "-o", filter()).failsWith("*.none: no file has such a name");
  }

  @Test
  void aFetchReplacesTheFileThatItComparedWith() throws Exception {
    byte[] newer = built("new\n");
    build("old\n").succeeds();
    try (var server = new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}))) {
      var served = new FutureTask<>(() -> answer(server, newer));
      Thread.ofPlatform().daemon().start(served);
      run("fetch", "http://127.0.0.1:" + server.getLocalPort() + "/f?a=b", "-o", filter())
          .succeeds();
      assertThat(served.get()).startsWith("GET /f?a=b ");
    }
    assertThat(filter()).hasBinaryContent(newer);
  }

  /** Returns the request's first line. */
  private static String answer(ServerSocket server, byte[] body) throws IOException {
    try (Socket client = server.accept()) {
      var reader = new BufferedReader(new InputStreamReader(client.getInputStream(), US_ASCII));
      List<String> request = reader.lines().takeWhile(line -> !line.isEmpty()).toList();
      String head = "HTTP/1.1 200 OK\r\nContent-Length: " + body.length + "\r\n\r\n";
      client.getOutputStream().write(head.getBytes(US_ASCII));
      client.getOutputStream().write(body);
      return request.getFirst();
    }
  }
}
