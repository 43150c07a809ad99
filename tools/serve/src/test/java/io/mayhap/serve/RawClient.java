package io.mayhap.serve;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;

/** Sends any bytes, and gives replies just as they come, so that a test sees their shapes. */
final class RawClient implements AutoCloseable {
  private static final int PATIENCE_MILLIS = 60_000;

  private final Socket socket = new Socket();
  private final InputStream in;

  RawClient(InetSocketAddress server) throws IOException {
    // Small, so that replies that are not read soon wait in the server.
    socket.setReceiveBufferSize(16 << 10);
    socket.setTcpNoDelay(true);
    socket.setSoTimeout(PATIENCE_MILLIS);
    socket.connect(server);
    in = new BufferedInputStream(socket.getInputStream());
  }

  /** A word is its bytes, or else the UTF-8 of its string. */
  static byte[] request(Object... words) {
    var bytes = new ByteArrayOutputStream();
    bytes.writeBytes(("*" + words.length + "\r\n").getBytes(UTF_8));
    for (Object word : words) {
      byte[] raw = word instanceof byte[] given ? given : word.toString().getBytes(UTF_8);
      bytes.writeBytes(("$" + raw.length + "\r\n").getBytes(UTF_8));
      bytes.writeBytes(raw);
      bytes.writeBytes("\r\n".getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  static byte[] repeated(int times, Object... words) {
    return new String(request(words), ISO_8859_1).repeat(times).getBytes(ISO_8859_1);
  }

  RawClient send(byte[] bytes) throws IOException {
    socket.getOutputStream().write(bytes);
    return this;
  }

  RawClient send(String text) throws IOException {
    return send(text.getBytes(UTF_8));
  }

  String ask(Object... words) throws IOException {
    return send(request(words)).reply();
  }

  /** One whole reply, with a space for each CRLF but the last. */
  String reply() throws IOException {
    String head = line();
    var whole = new StringBuilder(head);
    char type = head.charAt(0);
    int count = "*~%$=".indexOf(type) < 0 ? -1 : Integer.parseInt(head.substring(1));
    if (type == '$' || type == '=') {
      if (count >= 0) {
        whole.append(' ').append(new String(in.readNBytes(count), UTF_8)).append(line());
      }
    } else {
      for (int i = 0; i < (type == '%' ? 2 * count : count); i++) {
        whole.append(' ').append(reply());
      }
    }
    return whole.toString();
  }

  private String line() throws IOException {
    var line = new ByteArrayOutputStream();
    for (int b = in.read(); b != '\r'; b = in.read()) {
      if (b < 0) {
        throw new EOFException("the server closed the connection");
      }
      line.write(b);
    }
    if (in.read() != '\n') {
      throw new IOException("a CR without its LF");
    }
    return line.toString(UTF_8);
  }

  /** Waits for the connection's end, and gives what came before it. */
  String rest() throws IOException {
    var rest = new ByteArrayOutputStream();
    try {
      in.transferTo(rest);
    } catch (SocketException reset) {
      // That is an end too.
    }
    return rest.toString(UTF_8);
  }

  void endOutput() throws IOException {
    socket.shutdownOutput();
  }

  void reset() throws IOException {
    socket.setSoLinger(true, 0);
    socket.close();
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
