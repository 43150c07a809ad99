package io.mayhap.serve.network;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.mayhap.serve.commands.Conversation;
import io.mayhap.serve.commands.ServerPassword;
import io.mayhap.serve.commands.ServerState;
import io.mayhap.serve.filters.Catalog;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.redis.FixedRedisMessagePool;
import io.netty.handler.codec.redis.RedisDecoder;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.SequencedSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** All connections, and who gives way when they reach a limit that they share. */
@SuppressWarnings("FutureReturnValueIgnored") // Only listeners are added.
final class Clients {
  private static final String FULL = "-ERR max number of clients reached\r\n";

  private final ClientLimits limits;
  private final ServerState server;
  private final Consumer<String> log;
  private final ThreadPoolExecutor worker =
      new ThreadPoolExecutor(
          1,
          1,
          0,
          TimeUnit.SECONDS,
          new LinkedBlockingQueue<>(),
          Thread.ofPlatform().name("mayhap-serve-costly").daemon().factory(),
          new ThreadPoolExecutor.DiscardPolicy());
  private final Set<ClientConnection> open = new HashSet<>();
  private final Set<Class<?>> loggedFailures = new HashSet<>();
  private final CompletableFuture<Boolean> allClosed = new CompletableFuture<>();

  /** Those that came without the password, oldest first. Some have given it since. */
  private final SequencedSet<ClientConnection> strangers = new LinkedHashSet<>();

  /** The bytes of those that are over their allowance, in the order in which they passed it. */
  private final SequencedMap<ClientConnection, Long> holders = new LinkedHashMap<>();

  private long heldBytes;
  private int port;
  private long accepted;
  private long refused;
  private long dropped;
  private boolean isClosing;

  Clients(
      Catalog catalog,
      @Nullable ServerPassword password,
      ClientLimits limits,
      Consumer<String> log) {
    this.limits = limits;
    this.log = log;
    this.server = new ServerState(catalog, password, System.nanoTime(), this::traffic);
  }

  ClientLimits limits() {
    return limits;
  }

  /** The thread that answers costly requests, so that the thread of the sockets never waits. */
  ExecutorService worker() {
    return worker;
  }

  void accept(SocketChannel channel) {
    if (isClosing || (open.size() >= limits.connections() && !dropOldestStranger())) {
      refused++;
      channel
          .writeAndFlush(Unpooled.copiedBuffer(FULL, US_ASCII))
          .addListener(ChannelFutureListener.CLOSE);
      return;
    }
    port = channel.localAddress().getPort();
    var connection = new ClientConnection(channel, this, new Conversation(server, ++accepted));
    open.add(connection);
    if (!connection.isAdmitted()) {
      strangers.add(connection);
    }
    channel.closeFuture().addListener(closed -> forget(connection));
    var decoder = new RedisDecoder(ClientLimits.ALLOWANCE, FixedRedisMessagePool.INSTANCE, true);
    channel.pipeline().addLast(decoder, connection);
  }

  /** Notes what a connection holds now. If that is too much in all, the largest give way. */
  void account(ClientConnection connection) {
    long bytes = connection.heldBytes();
    if (bytes <= ClientLimits.ALLOWANCE) {
      release(connection);
    } else if (open.contains(connection)) {
      heldBytes += bytes - Objects.requireNonNullElse(holders.put(connection, bytes), 0L);
      while (heldBytes > limits.heldBytes()) {
        drop(Collections.max(holders.entrySet(), Map.Entry.comparingByValue()).getKey());
      }
    }
  }

  void drop(ClientConnection connection) {
    dropped += open.contains(connection) ? 1 : 0;
    forget(connection);
    connection.close();
  }

  /** Logs each kind once, so that no client can fill the log, and never a message. */
  void failed(Throwable failure) {
    if (loggedFailures.add(failure.getClass())) {
      log.accept(
          "dropped a connection after an unexpected "
              + failure.getClass().getName()
              + " at "
              + Arrays.stream(failure.getStackTrace()).limit(4).toList());
    }
  }

  /** Closes each connection once its replies are sent. */
  void closeAll() {
    isClosing = true;
    List.copyOf(open).forEach(ClientConnection::closeAfterReplies);
    noteIfAllClosed();
  }

  /** Any thread may wait for this. */
  CompletableFuture<Boolean> allClosed() {
    return allClosed;
  }

  /** So that those who lack the password cannot keep out those who have it. */
  private boolean dropOldestStranger() {
    while (!strangers.isEmpty()) {
      ClientConnection oldest = strangers.removeFirst();
      if (!oldest.isAdmitted()) {
        drop(oldest);
        return true;
      }
    }
    return false;
  }

  private void forget(ClientConnection connection) {
    open.remove(connection);
    strangers.remove(connection);
    release(connection);
    noteIfAllClosed();
  }

  private void release(ClientConnection connection) {
    if (!holders.isEmpty()) {
      heldBytes -= Objects.requireNonNullElse(holders.remove(connection), 0L);
    }
  }

  private void noteIfAllClosed() {
    if (isClosing && open.isEmpty()) {
      allClosed.complete(true);
    }
  }

  private ServerState.Traffic traffic() {
    return new ServerState.Traffic(
        port, open.size(), limits.connections(), accepted, refused, dropped);
  }
}
