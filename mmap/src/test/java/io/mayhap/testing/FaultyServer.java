package io.mayhap.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** An HTTP server on loopback that sends whatever bytes a test likes. */
public final class FaultyServer implements AutoCloseable {
  public interface Reply {
    void send(Exchange exchange) throws Exception;
  }

  /** Headers' names are in lower case. */
  public record Exchange(String line, Map<String, String> headers, Socket socket) {
    public OutputStream head(int status, String... lines) throws IOException {
      var text = new StringBuilder("HTTP/1.1 " + status + " X\r\nConnection: close\r\n");
      Arrays.stream(lines).forEach(line -> text.append(line).append("\r\n"));
      socket.getOutputStream().write((text + "\r\n").getBytes(ISO_8859_1));
      return socket.getOutputStream();
    }

    /** Waits until the client hangs up. */
    public void stall() throws IOException {
      socket.getInputStream().readAllBytes();
    }
  }

  public final List<Exchange> requests = new CopyOnWriteArrayList<>();
  private final Set<Socket> open = ConcurrentHashMap.newKeySet();
  private final ServerSocket listener;
  private volatile Reply reply = exchange -> exchange.head(404);

  public FaultyServer() throws IOException {
    listener = new ServerSocket(0, 200, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
    Thread.ofPlatform().daemon().start(this::acceptAll);
  }

  public static String tagOf(byte[] file) {
    return "\"" + Arrays.hashCode(file) + "\"";
  }

  /** What a sound server does. */
  public static Reply file(byte[] file) {
    String tag = tagOf(file);
    return exchange -> {
      if (tag.equals(exchange.headers.get("if-none-match"))) {
        exchange.head(304);
      } else {
        exchange.head(200, "ETag: " + tag, "Content-Length: " + file.length).write(file);
      }
    };
  }

  public static Reply redirect(Object location) {
    return exchange -> exchange.head(302, "Location: " + location);
  }

  public URI url(String path) {
    return URI.create("http://127.0.0.1:" + listener.getLocalPort() + path);
  }

  public void answer(Reply next) {
    requests.clear();
    reply = next;
  }

  /** A header of each request since the last {@link #answer}, or "" where it was missing. */
  public List<String> seen(String header) {
    return requests.stream().map(request -> request.headers.getOrDefault(header, "")).toList();
  }

  private void acceptAll() {
    try {
      while (true) {
        Socket socket = listener.accept();
        open.add(socket);
        Thread.ofPlatform().daemon().start(() -> serve(socket));
      }
    } catch (IOException closed) {
      // The test is over.
    }
  }

  private void serve(Socket socket) {
    try (socket) {
      var in = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
      var exchange = new Exchange(in.readLine(), new TreeMap<>(), socket);
      for (String line = in.readLine(); !line.isEmpty(); line = in.readLine()) {
        String[] parts = line.split(": ?", 2);
        exchange.headers.put(parts[0].toLowerCase(Locale.ROOT), parts[1]);
      }
      requests.add(exchange);
      reply.send(exchange);
    } catch (Exception hungUp) {
      // The client's side is what is tested.
    } finally {
      open.remove(socket);
    }
  }

  @Override
  public void close() throws IOException {
    listener.close();
    for (Socket socket : open) {
      socket.close();
    }
  }
}
