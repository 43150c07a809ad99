package io.mayhap.serve.network;

import static io.mayhap.serve.network.ClientLimits.ALLOWANCE;
import static io.mayhap.serve.network.ClientLimits.MOST_KEYS;
import static io.mayhap.serve.network.ClientLimits.MOST_REQUEST_BYTES;
import static io.mayhap.serve.network.ClientLimits.MOST_WORD_BYTES;
import static java.nio.charset.StandardCharsets.US_ASCII;

import io.mayhap.serve.commands.Conversation;
import io.netty.buffer.ByteBuf;
import io.netty.handler.codec.redis.ArrayHeaderRedisMessage;
import io.netty.handler.codec.redis.BulkStringHeaderRedisMessage;
import io.netty.handler.codec.redis.BulkStringRedisContent;
import io.netty.handler.codec.redis.FullBulkStringRedisMessage;
import io.netty.handler.codec.redis.InlineCommandRedisMessage;
import io.netty.handler.codec.redis.LastBulkStringRedisContent;
import io.netty.handler.codec.redis.RedisCodecException;
import java.util.Arrays;
import java.util.regex.Pattern;

/**
 * Joins the pieces that Netty decodes into requests. Netty's own aggregators would gather a request
 * before its size is known. Here one that is too large is refused at the header that shows it, and
 * its rest is passed over.
 */
final class RequestReader {
  private static final byte[] EMPTY = {};
  private static final byte[][] NONE = {};

  /** An array's header and padding on the heap, and the reference to it. */
  private static final int WORD_OVERHEAD = 32;

  private static final int FIRST_WORDS = 8;

  /** Quotes and escapes would have to be undone just as Redis does, or the key would be another. */
  private static final Pattern PLAIN_LINE = Pattern.compile("[\\t -~&&[^\"'\\\\]]*");

  private final Conversation conversation;
  private final Backlog backlog;

  /** The words that are still to come, the one being read included. */
  private long wordsLeft;

  private boolean isRefused;
  private byte[][] words = NONE;
  private int wordCount;
  private int requestBytes;
  private int filled;

  RequestReader(Conversation conversation, Backlog backlog) {
    this.backlog = backlog;
    this.conversation = conversation;
  }

  /** The memory that the unfinished request takes. */
  int heldBytes() {
    return requestBytes + wordCount * WORD_OVERHEAD;
  }

  /** Throws RedisCodecException for a piece that no request has at that place. */
  void read(Object piece) {
    if (wordsLeft == 0) {
      start(piece);
    } else if (piece instanceof BulkStringHeaderRedisMessage header) {
      startWord(header.bulkStringLength());
    } else if (piece instanceof FullBulkStringRedisMessage whole) {
      // The decoder gives this only for the empty string and for null.
      check(!whole.isNull());
      startWord(0);
      endWord();
    } else if (piece instanceof BulkStringRedisContent part) {
      append(part.content());
      if (part instanceof LastBulkStringRedisContent) {
        endWord();
      }
    } else {
      check(false);
    }
  }

  /** Lets go of the unfinished request. */
  void abandon() {
    words = NONE;
    wordCount = 0;
    requestBytes = 0;
  }

  private void start(Object piece) {
    if (piece instanceof ArrayHeaderRedisMessage header) {
      wordsLeft = Math.max(0, header.length());
      isRefused = false;
      if (wordsLeft > MOST_KEYS + 2) {
        refuse("a request may have " + MOST_KEYS + " keys");
      }
    } else if (piece instanceof InlineCommandRedisMessage inline) {
      answerLine(inline.content());
    } else {
      check(false);
    }
  }

  /** Health checks send a bare line, and redis-cli sends an empty one. */
  private void answerLine(String line) {
    check(line.length() <= ALLOWANCE && PLAIN_LINE.matcher(line).matches());
    if (!line.isBlank()) {
      byte[][] request =
          Arrays.stream(line.strip().split("[ \t]+"))
              .map(word -> word.getBytes(US_ASCII))
              .toArray(byte[][]::new);
      // Anything else is another protocol, such as a web page's request to this port.
      check(Conversation.isCommand(request[0]));
      backlog.answer(request, line.length() + request.length * WORD_OVERHEAD);
    }
  }

  private void startWord(int length) {
    if (isRefused) {
      return;
    }
    if (length > MOST_WORD_BYTES) {
      refuse("a key or other argument may have " + MOST_WORD_BYTES + " bytes");
    } else if (requestBytes + length > MOST_REQUEST_BYTES) {
      refuse("a request's arguments may have " + MOST_REQUEST_BYTES + " bytes in all");
    } else if (!conversation.isAdmitted() && heldBytes() + length + WORD_OVERHEAD > ALLOWANCE) {
      refuse("the request is too large");
    } else {
      if (wordCount == words.length) {
        // It grows as words come, since a header is only a claim. It ends up exactly full.
        long more = Math.min(wordsLeft, Math.max(FIRST_WORDS, wordCount));
        words = Arrays.copyOf(words, wordCount + (int) more);
      }
      words[wordCount++] = length == 0 ? EMPTY : new byte[length];
      requestBytes += length;
      filled = 0;
    }
  }

  private void append(ByteBuf part) {
    if (!isRefused) {
      int length = part.readableBytes();
      part.getBytes(part.readerIndex(), words[wordCount - 1], filled, length);
      filled += length;
    }
  }

  private void endWord() {
    if (--wordsLeft == 0 && !isRefused) {
      byte[][] request = words;
      int bytes = heldBytes();
      abandon();
      backlog.answer(request, bytes);
    }
  }

  private void refuse(String problem) {
    isRefused = true;
    abandon();
    backlog.inOrder(() -> conversation.refuseOversized(problem));
  }

  private static void check(boolean isWellFormed) {
    if (!isWellFormed) {
      throw new RedisCodecException("not a request");
    }
  }
}
