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
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * A filter of a real server's settings blocks all that the server does, and no more unless rules
 * contradict each other. The servers listen on the loopback and have no upstream, so a name that
 * they would look up gets one fixed reply.
 */
@Tag("slow")
@Tag("once")
@Timeout(300)
class DnsServersTest extends HostListTest {
  private static final int SERVER_FAILURE = 2;
  private static final int REFUSED = 5;
  private static final Pattern READY =
      Pattern.compile("(?m)started, version|start of service| running$");
  private static final int TREES = 60;
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

  private static final String SOA =
      "@ 60 SOA ns.invalid. me.invalid. (\n 1 1h 1h 1h 1h )\n NS ns.invalid.\n";

  private final List<String> queries = new ArrayList<>();

  /** The queries that the filter may block though the server does not. */
  private final Set<String> disputed = new HashSet<>();

  @TempDir Path folder;

  @Test
  void dnsmasq() throws Exception {
    Path program = outside("/usr/sbin/dnsmasq");
    String rules =
        randomRules(
            2,
            "server=/*.%s/#",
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
    compare(
        rules, port, hasCode(REFUSED), program.toString(), "--no-daemon", "--conf-file=" + file);
  }

  @Test
  void unbound() throws Exception {
    Path program = outside("/usr/sbin/unbound");
    String rules =
        "server:\n"
            + randomRules(
                2,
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
    compare(rules, port, hasCode(SERVER_FAILURE), program.toString(), "-d", "-c", file.toString());
  }

  @Test
  void bindZones() throws Exception {
    Files.writeString(folder.resolve("null"), SOA + "@ A 0.0.0.0\n* A 0.0.0.0\n");
    String rules =
        randomRules(
            1,
            "zone \"%s\" { type master; file \"null\"; };",
            "zone \"%s.\" IN\n{\n  file \"null\"; // note\n  type primary;\n};",
            "zone \"%s\" { type forward; forwarders { }; };",
            "zone \"%s\" {\n  type forward;\n  forwarders { };\n};");
    compareWithBind(rules, "", rules);
  }

  @Test
  void bindPolicyZone() throws Exception {
    String rules =
        "$ORIGIN blk.local.\n$TTL 60\n"
            + SOA
            + randomRules(
                1,
                "%s CNAME .",
                "%s.blk.local. 60 IN CNAME *. ; note",
                "%s A 0.0.0.0\n  AAAA ::\n*.%s CNAME ( . )",
                "*.%s CNAME .",
                "$ORIGIN %s.blk.local.\n@ A 0.0.0.0\n* CNAME .\n$ORIGIN blk.local.",
                "%s TXT \"blocked\"",
                "%s CNAME ( rpz-passthru. )",
                "%s CNAME %s.",
                "*.%s CNAME rpz-passthru.");
    // A wildcard of DNS stops at any name of the zone below it, where a filter's goes on.
    queries.stream()
        .filter(name -> !rules.contains("\n" + name) && !rules.contains(" " + name))
        .filter(
            name ->
                rules.contains("." + name)
                    || !rules.contains("*" + name.substring(name.indexOf('.'))))
        .forEach(disputed::add);
    Files.writeString(folder.resolve("policy"), rules);
    compareWithBind(
        rules,
        "response-policy { zone \"blk.local\"; };",
        "zone \"blk.local\" { type primary; file \"policy\"; };");
  }

  /** It holds a root zone of its own, which gives every name one address, so it asks nobody. */
  private void compareWithBind(String rules, String options, String zones) throws Exception {
    Path program = outside("/usr/sbin/named");
    int port = freePort();
    Files.writeString(folder.resolve("root"), SOA + "ns.invalid. A 127.0.0.1\n* A 192.0.2.99\n");
    String settings =
        """
        options {
          directory "%s"; pid-file none; session-keyfile none;
          listen-on port %d { 127.0.0.1; }; listen-on-v6 { none; };
          forward only; forwarders { 127.0.0.1 port %2$d; };
          dnssec-validation no; notify no; minimal-responses yes;
          %s
        };
        controls { };
        zone "." { type primary; file "root"; };
        """
            .formatted(folder, port, options);
    Path file = Files.writeString(folder.resolve("conf"), settings + zones);
    Predicate<ByteBuffer> fromRoot = reply -> reply.getInt(reply.limit() - 4) == 0xc0000263;
    compare(rules, port, fromRoot, program.toString(), "-g", "-n", "1", "-c", file.toString());
  }

  /**
   * Rules for the names of some small trees, which are also the queries. Half of the trees have at
   * most one for each name.
   */
  private String randomRules(int mostForAName, String... forms) {
    var random = new Random(1);
    var rules = new StringBuilder();
    for (int tree = 0; tree < TREES; tree++) {
      String top = "t" + tree + ".example";
      int most = tree % 2 == 0 ? 1 : mostForAName;
      for (String name : namesToDepth(2)) {
        for (int left = random.nextBoolean() ? most : 0; left > 0; left--) {
          String form = forms[random.nextInt(forms.length)];
          rules.append(form.replace("%s", name.replace("example", top))).append('\n');
        }
      }
      List<String> names = namesToDepth(3).stream().map(n -> n.replace("example", top)).toList();
      queries.addAll(names);
      disputed.addAll(most > 1 ? names : List.of());
    }
    return rules.toString();
  }

  private static Predicate<ByteBuffer> hasCode(int code) {
    return reply -> (reply.get(3) & 0xf) == code;
  }

  private void compare(String rules, int port, Predicate<ByteBuffer> isLookedUp, String... command)
      throws Exception {
    Path log = folder.resolve("log");
    Process server =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try (FilterFile filter = build(rules).filter();
        var socket = new DatagramSocket(0, LOOPBACK)) {
      socket.connect(LOOPBACK, port);
      socket.setSoTimeout(1000);
      // BIND answers before it has loaded its zones.
      while (server.isAlive() && !READY.matcher(Files.readString(log)).find()) {
        Thread.sleep(Duration.ofMillis(20));
      }
      List<String> blocked = new ArrayList<>();
      for (int id = 0; id < queries.size(); ) {
        assertThat(server.isAlive()).as(() -> contentOf(log.toFile())).isTrue();
        try {
          if (!isLookedUp.test(reply(socket, id, queries.get(id)))) {
            blocked.add(queries.get(id));
          }
          id++;
        } catch (PortUnreachableException | SocketTimeoutException notYet) {
          Thread.sleep(Duration.ofMillis(20));
        }
      }
      assertThat(blocked).hasSizeBetween(queries.size() / 4, 3 * queries.size() / 4 + TREES);
      assertThat(queries.stream().filter(filter::mayContain))
          .containsAll(blocked)
          .allMatch(name -> blocked.contains(name) || disputed.contains(name));
    } finally {
      server.destroyForcibly().waitFor();
    }
  }

  /** Asks for the name's IPv4 address. */
  private static ByteBuffer reply(DatagramSocket socket, int id, String name) throws IOException {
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
    return ByteBuffer.wrap(reply.getData(), 0, reply.getLength());
  }

  private static int freePort() throws IOException {
    try (var socket = new ServerSocket(0, 1, LOOPBACK)) {
      return socket.getLocalPort();
    }
  }
}
