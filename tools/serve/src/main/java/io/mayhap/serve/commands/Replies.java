package io.mayhap.serve.commands;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.Unpooled;

/**
 * Gathers replies in one buffer, to be sent in one write. Netty's encoder knows no RESP3, and takes
 * a buffer for each value.
 */
public final class Replies {
  private static final int IDLE_CAPACITY = 256;
  private static final int CRLF = ('\r' << 8) | '\n';
  private static final int RESP2_NO = fourBytes(":0\r\n");
  private static final int RESP2_YES = fourBytes(":1\r\n");
  private static final int RESP3_NO = fourBytes("#f\r\n");
  private static final int RESP3_YES = fourBytes("#t\r\n");

  /** On the heap, so it needs no release. */
  private final ByteBuf bytes = Unpooled.buffer(IDLE_CAPACITY);

  private boolean isResp3;

  Replies(boolean isResp3) {
    this.isResp3 = isResp3;
  }

  private static int fourBytes(String reply) {
    return Unpooled.wrappedBuffer(reply.getBytes(US_ASCII)).readInt();
  }

  public int size() {
    return bytes.readableBytes();
  }

  /** Moves what was gathered to a buffer that the caller must write or release. */
  public ByteBuf take(ByteBufAllocator allocator) {
    ByteBuf taken = allocator.ioBuffer(size()).writeBytes(bytes);
    discard();
    return taken;
  }

  public void discard() {
    bytes.clear().capacity(IDLE_CAPACITY);
  }

  boolean isResp3() {
    return isResp3;
  }

  void setResp3(boolean isResp3) {
    this.isResp3 = isResp3;
  }

  void answer(boolean mayContain) {
    int yes = isResp3 ? RESP3_YES : RESP2_YES;
    int no = isResp3 ? RESP3_NO : RESP2_NO;
    bytes.writeInt(mayContain ? yes : no);
  }

  void ok() {
    status("OK");
  }

  Replies status(String text) {
    return line('+', text);
  }

  /** A line break in it would be taken for the start of the next reply. */
  void error(String text) {
    line('-', text.replace('\r', ' ').replace('\n', ' '));
  }

  Replies integer(long value) {
    return line(':', Long.toString(value));
  }

  Replies string(String text) {
    return string(text.getBytes(UTF_8));
  }

  Replies string(byte[] value) {
    return blob('$', value);
  }

  void nothing() {
    line(isResp3 ? '_' : '$', isResp3 ? "" : "-1");
  }

  /** Text that a client should show as it is. */
  void page(String text) {
    blob(isResp3 ? '=' : '$', ((isResp3 ? "txt:" : "") + text).getBytes(UTF_8));
  }

  Replies array(int elements) {
    return line('*', Integer.toString(elements));
  }

  Replies set(int elements) {
    return isResp3 ? line('~', Integer.toString(elements)) : array(elements);
  }

  Replies map(int pairs) {
    return isResp3 ? line('%', Integer.toString(pairs)) : array(2 * pairs);
  }

  void append(Replies others) {
    bytes.writeBytes(others.bytes);
  }

  private Replies blob(char type, byte[] value) {
    line(type, Integer.toString(value.length));
    bytes.writeBytes(value).writeShort(CRLF);
    return this;
  }

  private Replies line(char type, String text) {
    bytes.writeByte(type).writeBytes(text.getBytes(UTF_8)).writeShort(CRLF);
    return this;
  }
}
