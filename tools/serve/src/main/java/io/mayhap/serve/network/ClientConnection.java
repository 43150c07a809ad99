package io.mayhap.serve.network;

import io.mayhap.serve.commands.Conversation;
import io.mayhap.serve.filters.Inquiry;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.codec.redis.RedisCodecException;
import io.netty.util.ReferenceCountUtil;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One client's socket: it passes requests on, sends the replies, and counts what waits. */
@SuppressWarnings("FutureReturnValueIgnored") // A write that fails closes the channel.
final class ClientConnection extends ChannelInboundHandlerAdapter {
  /** Netty's objects for one write that waits. */
  private static final int WRITE_OVERHEAD = 256;

  /** Closing while a client still sends would reset the socket, and lose the last reply. */
  private static final int LINGER_SECONDS = 2;

  private static final String NO_REQUEST =
      "ERR Protocol error: send an array of bulk strings, or a line of plain words that starts"
          + " with a command of this server and ends in CRLF";

  private final SocketChannel channel;
  private final Clients clients;
  private final Conversation conversation;
  private final Backlog backlog;
  private final RequestReader reader;
  private long unsentBytes;
  private boolean isEnding;
  private boolean isWaiting;

  ClientConnection(SocketChannel channel, Clients clients, Conversation conversation) {
    this.channel = channel;
    this.clients = clients;
    this.conversation = conversation;
    this.backlog = new Backlog(conversation);
    this.reader = new RequestReader(conversation, backlog);
  }

  boolean isAdmitted() {
    return conversation.isAdmitted();
  }

  long heldBytes() {
    return reader.heldBytes() + backlog.heldBytes() + unreadBytes();
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object piece) {
    try {
      if (isEnding) {
        return;
      }
      reader.read(piece);
    } finally {
      ReferenceCountUtil.release(piece);
    }
    if (mayGoOn() && reader.heldBytes() > ClientLimits.ALLOWANCE) {
      clients.account(this);
    }
  }

  @Override
  public void channelReadComplete(ChannelHandlerContext context) {
    endTurn();
  }

  /** While it has a backlog, what the client sends waits in the kernel. */
  private void endTurn() {
    send();
    if (!isAdmitted() && unreadBytes() > ClientLimits.ALLOWANCE) {
      clients.drop(this);
      return;
    }
    clients.account(this);
    conversation.renewShare();
    if (!isWaiting) {
      isWaiting = !backlog.isEmpty();
      channel.config().setAutoRead(!isWaiting);
      if (isWaiting) {
        queue(conversation.costly());
      }
    }
  }

  /**
   * Each slice goes to the back of the worker's queue, so costly requests take turns. A client that
   * has only had its share of cheap ones waits for a turn too.
   */
  private void queue(@Nullable Inquiry costly) {
    Runnable turn =
        () -> {
          try {
            if (costly == null || costly.advance()) {
              channel.eventLoop().execute(this::resume);
            } else {
              queue(costly);
            }
          } catch (Error failure) {
            channel.eventLoop().execute(() -> fail(failure));
          }
        };
    clients.worker().execute(turn);
  }

  private void resume() {
    try {
      isWaiting = false;
      conversation.finish();
      while (mayGoOn() && backlog.advance()) {}
      endTurn();
    } catch (RuntimeException | Error failure) {
      fail(failure);
    }
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    stopReading();
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (event instanceof ChannelInputShutdownEvent) {
      backlog.inOrder(this::closeAfterReplies);
    }
  }

  /** No failure's message is passed on, since the decoder's quote what the client sent. */
  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
    if (failure instanceof IOException) {
      close();
    } else if (!(failure instanceof RedisCodecException || failure instanceof DecoderException)) {
      fail(failure);
    } else if (!isEnding) {
      isEnding = true;
      backlog.inOrder(
          () -> {
            conversation.refuse(NO_REQUEST);
            endAfterReplies();
          });
    }
  }

  void closeAfterReplies() {
    lastWrite().addListener(ChannelFutureListener.CLOSE);
  }

  void close() {
    stopReading();
    channel.close();
  }

  /** Ends the connection if its last request calls for that. */
  private boolean mayGoOn() {
    if (conversation.isOver()) {
      endAfterReplies();
      return false;
    }
    if (unreadBytes() > clients.limits().unreadBytes()) {
      clients.drop(this);
      return false;
    }
    return true;
  }

  private void fail(Throwable failure) {
    clients.failed(failure);
    clients.drop(this);
  }

  private void endAfterReplies() {
    lastWrite()
        .addListener(
            written -> {
              channel.shutdownOutput();
              var deadline =
                  channel.eventLoop().schedule(this::close, LINGER_SECONDS, TimeUnit.SECONDS);
              channel.closeFuture().addListener(closed -> deadline.cancel(false));
            });
  }

  private ChannelFuture lastWrite() {
    send();
    stopReading();
    return channel.writeAndFlush(Unpooled.EMPTY_BUFFER);
  }

  private void stopReading() {
    isEnding = true;
    reader.abandon();
    backlog.abandon();
    conversation.abandon();
  }

  private long unreadBytes() {
    return unsentBytes + conversation.replyBytes();
  }

  private void send() {
    if (conversation.replies().size() == 0) {
      return;
    }
    ByteBuf replies = conversation.replies().take(channel.alloc());
    int held = replies.readableBytes() + WRITE_OVERHEAD;
    ChannelFuture write = channel.writeAndFlush(replies);
    if (!write.isDone()) {
      unsentBytes += held;
      write.addListener(
          done -> {
            unsentBytes -= held;
            clients.account(this);
          });
    }
  }
}
