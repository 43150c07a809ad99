package io.mayhap.lists.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import org.jspecify.annotations.Nullable;

/**
 * UTF-16 or the like, as UTF-8. A {@code Reader} would drop the text just before a bad byte, and
 * with it the number of the line.
 */
final class WideText {
  private static final int BUFFER_SIZE = 1 << 16;

  private final InputStream in;
  private final CharsetDecoder decoder;
  private final @Nullable AppendedAscii watcher;
  private final ByteBuffer undecoded = ByteBuffer.allocate(BUFFER_SIZE).flip();
  private final CharBuffer text = CharBuffer.allocate(BUFFER_SIZE);
  private ByteBuffer utf8 = ByteBuffer.allocate(0);
  private boolean ended;

  WideText(InputStream in, Charset charset, @Nullable AppendedAscii watcher) {
    this.in = in;
    this.decoder = charset.newDecoder();
    this.watcher = watcher;
  }

  int read(byte[] into, int offset, int length) throws IOException, Misfit {
    if (!fill()) {
      return -1;
    }
    int count = Math.min(length, utf8.remaining());
    utf8.get(into, offset, count);
    return count;
  }

  private boolean fill() throws IOException, Misfit {
    while (!utf8.hasRemaining()) {
      if (watcher != null) {
        watcher.check(false);
      }
      CoderResult result = decoder.decode(undecoded, text.clear(), ended);
      if (text.position() > 0) {
        text.flip();
        utf8 = UTF_8.encode(watcher == null ? text : text.limit(watcher.soundLength(text)));
      } else if (result.isError()) {
        throw new Misfit(
            "this is not valid " + decoder.charset() + ", so it was cut or joined to other text",
            Advice.SEPARATE_INPUTS);
      } else if (ended) {
        if (watcher != null) {
          watcher.check(true);
        }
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
