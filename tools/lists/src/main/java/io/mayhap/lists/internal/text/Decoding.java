package io.mayhap.lists.internal.text;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.internal.hosts.Bytes;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.files.Head;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a list into UTF-8: line by line where its line endings are ASCII, and else as a stream. */
public final class Decoding {
  private record ByteOrderMark(String bytes, String charset) {}

  /** UTF-32LE comes before UTF-16LE, whose mark begins its own. */
  private static final List<ByteOrderMark> MARKS =
      List.of(
          new ByteOrderMark("\357\273\277", "UTF-8"),
          new ByteOrderMark("\377\376\0\0", "UTF-32LE"),
          new ByteOrderMark("\0\0\376\377", "UTF-32BE"),
          new ByteOrderMark("\377\376", "UTF-16LE"),
          new ByteOrderMark("\376\377", "UTF-16BE"));

  private final InputStream in;
  private final Charset charset;
  private final @Nullable WideText wide;
  private final @Nullable Charset legacy;

  private Decoding(InputStream in, Charset charset, boolean isNamed) {
    boolean extendsAscii = charset.decode(US_ASCII.encode("a\r\n")).toString().equals("a\r\n");
    boolean watch = !isNamed && (charset.equals(UTF_16LE) || charset.equals(UTF_16BE));
    this.in = in;
    this.charset = charset;
    this.wide =
        extendsAscii ? null : new WideText(in, charset, watch ? new AppendedAscii(charset) : null);
    this.legacy = extendsAscii && !charset.equals(UTF_8) ? charset : null;
  }

  /** For a library that reads characters. */
  public static Reader reader(Head head, @Nullable Charset named) throws IOException {
    return new InputStreamReader(head, of(head, named).charset.newDecoder());
  }

  /** Reads the encoding of the byte order mark, or else {@code named}, or else UTF-8. */
  public static Decoding of(Head head, @Nullable Charset named) throws IOException {
    String start = head.start();
    for (ByteOrderMark mark : MARKS) {
      if (start.startsWith(mark.bytes())) {
        head.readNBytes(mark.bytes().length());
        boolean isNamed = named != null && mark.charset().startsWith(named.name());
        return new Decoding(head, Charset.forName(mark.charset()), isNamed);
      }
    }
    return unmarked(head, named);
  }

  public static Decoding unmarked(Head head, @Nullable Charset named) {
    return new Decoding(head, named == null ? UTF_8 : named, true);
  }

  @Nullable Charset legacy() {
    return legacy;
  }

  int read(byte[] into, int offset, int length) throws IOException, Misfit {
    return wide == null ? in.read(into, offset, length) : wide.read(into, offset, length);
  }

  /** A line that is not in the encoding stays as it is: it is UTF-8, or is refused as a key. */
  byte[] linesAsUtf8(byte[] lines, int length) {
    if (legacy == null) {
      return Arrays.copyOf(lines, length);
    }
    CharsetDecoder decoder = legacy.newDecoder();
    var utf8 = new ByteArrayOutputStream(length);
    for (int start = 0, end; start < length; start = end) {
      end = Math.min(Bytes.indexOf(lines, start, length, '\n') + 1, length);
      try {
        String line = decoder.decode(ByteBuffer.wrap(lines, start, end - start)).toString();
        utf8.writeBytes(line.getBytes(UTF_8));
      } catch (CharacterCodingException e) {
        utf8.write(lines, start, end - start);
      }
    }
    return utf8.toByteArray();
  }
}
