package io.mayhap.lists;

import static io.mayhap.lists.AgainstReferenceTest.namesToDepth;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import io.mayhap.FilterFile;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.PortUnreachableException;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * The real servers block a name exactly when a filter of their settings does. They listen on the
 * loopback and have no upstream, so a name that they would look up gets one fixed error.
 */
@Tag("slow")
@Timeout(300)
class DnsServersTest extends HostListTest {
  private static final int SERVER_FAILURE = 2;
  private static final int REFUSED = 5;
  private static final int TREES = 60;
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

  private final List<String> queries = new ArrayList<>();

  @TempDir Path folder;

  @Test
  void dnsmasq() throws Exception {
    Path program = outside("/usr/sbin/dnsmasq");
    String rules =
        randomRules(
            "address=/%s/0.0.0.0",
            "address=/other.example/%s/#",
            "address=/.%s/",
            "address=/*.%s/192.0.2.1 # note",
            "local=/%s/",
            "server=/%s/",
            "server=/%s/#",
            "server=/%s/#");
    int port = freePort();
    String settings =
        "port=%d\nlisten-address=127.0.0.1\nbind-interfaces\nno-resolv\nno-hosts\npid-file=\n"
            .formatted(port);
    Path file = Files.writeString(folder.resolve("conf"), settings + rules);
    compare(rules, port, REFUSED, program.toString(), "--no-daemon", "--conf-file=" + file);
  }

  @Test
  void unbound() throws Exception {
    Path program = outside("/usr/sbin/unbound");
    String rules =
        "server:\n"
            + randomRules(
                "local-zone: \"%s.\" always_nxdomain",
                "local-zone: \"%s\" always_null # note",
                "local-zone: %s always_refuse",
                "  local-zone: '%s' static",
                "local-zone: \"%s\" refuse",
                "local-zone: \"%s\" redirect\nlocal-data: \"%s A 0.0.0.0\"",
                "local-zone: \"%s\" transparent",
                "local-zone: \"%s\" typetransparent",
                "local-zone: \"%s\" inform",
                "local-zone: \"%s\" always_transparent",
                "local-zone: \"%s\" transparent\nlocal-data: \"%s. 60 IN A 0.0.0.0\"");
    int port = freePort();
    // Its only forwarder is itself, which it is told never to ask.
    String settings =
        """
        forward-zone:
          name: "."
          forward-addr: 127.0.0.1@%1$d
        server:
          do-not-query-localhost: yes
          interface: 127.0.0.1
          port: %1$d
          do-ip6: no
          module-config: "iterator"
          username: ""
          chroot: ""
          pidfile: ""
          directory: ""
          use-syslog: no
        """
            .formatted(port);
    Path file = Files.writeString(folder.resolve("conf"), settings + rules);
    compare(rules, port, SERVER_FAILURE, program.toString(), "-d", "-c", file.toString());
  }

  /** At most one rule for each name of some small trees, whose names are also the queries. */
  private String randomRules(String... forms) {
    var random = new Random(1);
    var rules = new StringBuilder();
    for (int tree = 0; tree < TREES; tree++) {
      String top = "t" + tree + ".example";
      for (String name : namesToDepth(2)) {
        if (random.nextBoolean()) {
          String form = forms[random.nextInt(forms.length)];
          rules.append(form.replace("%s", name.replace("example", top))).append('\n');
        }
      }
      namesToDepth(3).forEach(name -> queries.add(name.replace("example", top)));
    }
    return rules.toString();
  }

  private void compare(String rules, int port, int lookedUp, String... command) throws Exception {
    Path log = folder.resolve("log");
    Process server =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try (FilterFile filter = build(rules).filter();
        var socket = new DatagramSocket(0, LOOPBACK)) {
      socket.connect(LOOPBACK, port);
      socket.setSoTimeout(1000);
      List<String> blocked = new ArrayList<>();
      for (int id = 0; id < queries.size(); ) {
        assertThat(server.isAlive()).as(() -> contentOf(log.toFile())).isTrue();
        try {
          if (replyCode(socket, id, queries.get(id)) != lookedUp) {
            blocked.add(queries.get(id));
          }
          id++;
        } catch (PortUnreachableException | SocketTimeoutException notYet) {
          Thread.sleep(Duration.ofMillis(20));
        }
      }
      assertThat(blocked).hasSizeBetween(queries.size() / 4, 3 * queries.size() / 4 + TREES);
      assertThat(queries.stream().filter(filter::mayContain))
          .as(rules)
          .containsExactlyElementsOf(blocked);
    } finally {
      server.destroyForcibly().waitFor();
    }
  }

  /** Asks for the name's IPv4 address. */
  private static int replyCode(DatagramSocket socket, int id, String name) throws IOException {
    ByteBuffer query = ByteBuffer.allocate(512);
    query.putShort((short) id).putShort((short) 0x0100).putShort((short) 1).put(new byte[6]);
    for (String label : name.split("\\.", -1)) {
      query.put((byte) label.length()).put(label.getBytes(US_ASCII));
    }
    query.put((byte) 0).putShort((short) 1).putShort((short) 1);
    socket.send(new DatagramPacket(query.array(), query.position()));
    var reply = new DatagramPacket(new byte[512], 512);
    do {
      socket.receive(reply);
    } while (ByteBuffer.wrap(reply.getData()).getShort() != id);
    return reply.getData()[3] & 0xf;
  }

  private static int freePort() throws IOException {
    try (var socket = new ServerSocket(0, 1, LOOPBACK)) {
      return socket.getLocalPort();
    }
  }
}
