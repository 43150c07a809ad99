package io.mayhap.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/**
 * The command, against a real nginx with TLS on loopback. Each run is a process with none of the
 * machine's proxy variables, and with only the modules of the runtime that is packed.
 */
@EnabledOnOs(OS.LINUX)
@Tag("slow")
class FetchCommandTest extends CommandTest {
  private static final String CONFIGURATION =
      """
      daemon off; master_process off; pid nginx.pid; error_log stderr;
      events {}
      http {
        client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
        log_format statuses $status; access_log statuses.log statuses;
        server {
          listen 127.0.0.1:PORT ssl;
          ssl_certificate tls.pem; ssl_certificate_key tls.key;
          log_not_found off; root www; gzip on; gzip_types *;
          location /private/ {
            if ($http_authorization != "Bearer s3cret") { return 401; }
            if ($http_proxy_authorization) { return 400; }
            alias www/;
          }
          location = /plain { return 302 http://127.0.0.1:PORT/blocked.mayhap; }
        }
      }
      """;

  private Process nginx;
  private int port;
  private long publications;

  private static ServerSocket listen() throws IOException {
    return new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
  }

  @BeforeEach
  void startNginx() throws Exception {
    output(
        """
        mkdir www; PATH=$PATH:/usr/sbin nginx -v
        openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=test \\
          -addext subjectAltName=IP:127.0.0.1 -keyout tls.key -out tls.pem
        ssh-keygen -q -t ed25519 -N '' -f lists.key
        """);
    try (ServerSocket free = listen()) {
      port = free.getLocalPort();
    }
    write("nginx.conf", CONFIGURATION.replace("PORT", String.valueOf(port)));
    String start = "PATH=$PATH:/usr/sbin exec nginx -p \"$PWD\" -c nginx.conf -e stderr 2>errors";
    nginx = Shell.prepare(folder, start).start();
    // It writes this once the port is its own.
    while (!Files.exists(folder.resolve("nginx.pid"))) {
      assertThat(nginx.isAlive()).as("nginx has started").isTrue();
      Thread.sleep(10);
    }
  }

  @AfterEach
  void stopNginx() {
    if (nginx != null) {
      nginx.destroyForcibly().onExit().join();
    }
  }

  private String url(String path) {
    return "https://127.0.0.1:" + port + path;
  }

  private Path publish(int keys) throws IOException {
    Path served = folder.resolve("www/blocked.mayhap");
    Path made = folder.resolve("blocked.mayhap");
    pipe(lines("key%s", keys), "build", "-o", made).succeeds();
    run("sign", made, "--key", folder.resolve("lists.key")).succeeds();
    Files.setLastModifiedTime(made, FileTime.fromMillis(1000 * ++publications));
    return Files.move(made, served, ATOMIC_MOVE);
  }

  private ProcessBuilder command(Object... arguments) throws IOException {
    String pom = Files.readString(ROOT.resolve("tools/cli/pom.xml"));
    var modules = Pattern.compile("--add-modules=([^<]*)<").matcher(pom).results().findFirst();
    List<String> all = new ArrayList<>();
    all.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    all.addAll(List.of("-Xmx32m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
    // That runtime is a later Java, in which elliptic curves are a part of java.base.
    String curves = Runtime.version().feature() < 22 ? ",jdk.crypto.ec" : "";
    all.add("--limit-modules=" + modules.orElseThrow().group(1) + curves);
    all.addAll(
        words("-cp", System.getProperty("java.class.path"), Main.class.getName(), arguments));
    var builder = new ProcessBuilder(all).directory(folder.toFile());
    builder.environment().clear();
    return builder;
  }

  private ProcessBuilder fetching(String path, Object... options) throws IOException {
    return command("fetch", url(path), "-o", filter(), "--ca-file", "tls.pem", options);
  }

  private static Result finish(ProcessBuilder command) throws Exception {
    Process process = command.start();
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Result(
        process.waitFor(), new String(process.getInputStream().readAllBytes(), UTF_8), err);
  }

  @Test
  void itFetchesOnlyWhatChangedAndKeepsTheOldFileOtherwise() throws Exception {
    publish(2000);
    assertThat(finish(fetching("/blocked.mayhap")).succeeds().err()).contains("a new file");
    assertThat(finish(fetching("/blocked.mayhap")).succeeds().err()).contains("up to date");
    Path served = publish(100);
    finish(fetching("/blocked.mayhap")).failsWith("a tenth", "use --min-keys 100");
    assertThat(Files.readAllLines(folder.resolve("statuses.log"))).startsWith("200", "304");
    finish(fetching("/plain")).failsWith("HTTPS may not lead to plain HTTP");
    finish(command("fetch", url("/?s3cret"), "-o", filter()))
        .failsWith(url("/: "), "no trusted authority");
    holds("key1999");
    finish(fetching("/blocked.mayhap", "--min-keys", 100, "--max-size", "1M")).succeeds();
    assertThat(filter()).hasSameBinaryContentAs(served);
  }

  @Test
  void repeatingOutlastsAFailureAndTakesEachNewFile() throws Exception {
    Process fetcher = fetching("/blocked.mayhap", "--every", "1s").start();
    try {
      var said = fetcher.errorReader(UTF_8).lines().iterator();
      assertThat(said.next()).contains("status 404; the next try is in");
      for (int keys : new int[] {10, 20}) {
        Path served = publish(keys);
        while (!said.next().endsWith("a new file")) {
          // It may have failed again meanwhile.
        }
        assertThat(filter()).hasSameBinaryContentAs(served);
      }
    } finally {
      fetcher.destroyForcibly().onExit().join();
    }
  }

  /** Carries one tunnel to nginx, and returns the request for it. */
  private String tunnel(ServerSocket proxy) throws Exception {
    try (Socket client = proxy.accept();
        Socket server = new Socket(proxy.getInetAddress(), port)) {
      var request = new StringBuilder();
      while (!request.toString().endsWith("\r\n\r\n")) {
        request.append(Character.toChars(client.getInputStream().read()));
      }
      client.getOutputStream().write("HTTP/1.1 200 OK\r\n\r\n".getBytes(UTF_8));
      var back =
          new FutureTask<>(() -> server.getInputStream().transferTo(client.getOutputStream()));
      var forth =
          new FutureTask<>(() -> client.getInputStream().transferTo(server.getOutputStream()));
      Thread.ofPlatform().daemon().start(back);
      forth.run();
      return request.toString();
    }
  }

  @Test
  void theProxyGetsOnlyItsPasswordAndTheServerOnlyItsToken() throws Exception {
    Path served = publish(10);
    write("token", "s3cret\n");
    try (ServerSocket proxy = listen()) {
      var asked = new FutureTask<>(() -> tunnel(proxy));
      Thread.ofPlatform().daemon().start(asked);
      ProcessBuilder fetch = fetching("/private/blocked.mayhap", "--token-file", "token");
      fetch.environment().put("https_proxy", "http://ann:p%40ss@127.0.0.1:" + proxy.getLocalPort());
      finish(fetch).succeeds();
      assertThat(asked.get())
          .startsWith("CONNECT 127.0.0.1:" + port)
          .contains("Basic " + Base64.getEncoder().encodeToString("ann:p@ss".getBytes(UTF_8)))
          .doesNotContain("s3cret");
      assertThat(filter()).hasSameBinaryContentAs(served);
      // The proxy answers no more.
      fetch.environment().put("no_proxy", "127.0.0.0/8");
      finish(fetch).succeeds();
    }
  }

  @Test
  void theManualsUnitsAreValidAndTheirCommandFetches() throws Exception {
    Path served = publish(10);
    String page =
        Files.readString(ROOT.resolve("docs/fetching.md"))
            .replace("/usr/local/bin/mayhap", ROOT.resolve("tools/mayhap").normalize().toString())
            .replace("https://lists.example", url(""))
            .replaceAll("/(etc|var/lib)/mayhap", folder.toString());
    for (var unit :
        Pattern.compile("(?s)```ini\n# (\\S+)\n(.*?)```").matcher(page).results().toList()) {
      write(unit.group(1), unit.group(2));
    }
    String complaints =
        new String(output("systemd-analyze verify ./blocked.{service,timer} 2>&1"), UTF_8);
    assertThat(complaints).doesNotContain("blocked.");
    Object[] arguments = page.replaceFirst("(?s).*\nExecStart=\\S+ ([^\n]*).*", "$1").split(" ");
    finish(command(arguments, "--ca-file", "tls.pem")).succeeds();
    assertThat(folder.resolve("blocked.mayhap")).hasSameBinaryContentAs(served);
  }
}
