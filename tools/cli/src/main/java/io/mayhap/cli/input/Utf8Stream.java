package io.mayhap.cli.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * Text of another encoding, as UTF-8. A {@code Reader} would drop the text just before a bad byte,
 * and with it the number of the line.
 */
final class Utf8Stream extends InputStream {
  private static final int BUFFER_SIZE = 1 << 16;

  private record ByteOrderMark(String bytes, Charset charset) {}

  /** UTF-32LE comes before UTF-16LE, whose mark begins its own. */
  private static final List<ByteOrderMark> MARKS =
      List.of(
          new ByteOrderMark("\357\273\277", UTF_8),
          new ByteOrderMark("\377\376\0\0", StandardCharsets.UTF_32LE),
          new ByteOrderMark("\0\0\376\377", StandardCharsets.UTF_32BE),
          new ByteOrderMark("\377\376", StandardCharsets.UTF_16LE),
          new ByteOrderMark("\376\377", StandardCharsets.UTF_16BE));

  private final InputStream in;
  private final CharsetDecoder decoder;
  private final ByteBuffer undecoded = ByteBuffer.allocate(BUFFER_SIZE).flip();
  private final CharBuffer text = CharBuffer.allocate(BUFFER_SIZE);
  private ByteBuffer utf8 = ByteBuffer.allocate(0);
  private boolean ended;

  private Utf8Stream(InputStream in, Charset charset) {
    this.in = in;
    this.decoder = charset.newDecoder();
  }

  /** The text as UTF-8, read in the encoding of its byte order mark or else in {@code named}. */
  static InputStream of(Head head, Charset named) throws IOException {
    String start = head.start();
    for (ByteOrderMark mark : MARKS) {
      if (start.startsWith(mark.bytes())) {
        head.skipNBytes(mark.bytes().length());
        return from(head, mark.charset());
      }
    }
    return from(head, named);
  }

  private static InputStream from(InputStream in, Charset charset) {
    return charset.equals(UTF_8) ? in : new Utf8Stream(in, charset);
  }

  @Override
  public int read() throws IOException {
    return fill() ? Byte.toUnsignedInt(utf8.get()) : -1;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (!fill()) {
      return -1;
    }
    int count = Math.min(length, utf8.remaining());
    utf8.get(into, offset, count);
    return count;
  }

  private boolean fill() throws IOException {
    while (!utf8.hasRemaining()) {
      CoderResult result = decoder.decode(undecoded, text.clear(), ended);
      if (text.position() > 0) {
        utf8 = UTF_8.encode(text.flip());
      } else if (result.isError()) {
        throw new CharConversionException("this is not valid " + decoder.charset() + " text");
      } else if (ended) {
        return false;
      } else {
        undecoded.compact();
        int count = in.read(undecoded.array(), undecoded.position(), undecoded.remaining());
        ended = count < 0;
        undecoded.position(undecoded.position() + Math.max(count, 0)).flip();
      }
    }
    return true;
  }
}
