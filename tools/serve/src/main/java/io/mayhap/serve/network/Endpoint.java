package io.mayhap.serve.network;

import io.mayhap.serve.commands.ServerPassword;
import io.mayhap.serve.filters.Catalog;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.AdaptiveRecvByteBufAllocator;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFactory;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.ServerChannel;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.SocketProtocolFamily;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetSocketAddress;
import java.nio.channels.spi.SelectorProvider;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The listening socket, and the one thread that serves all its connections. */
public final class Endpoint implements AutoCloseable {
  /** How long a client may take over its last replies when the server stops. */
  private static final int GRACE_SECONDS = 2;

  private final EventLoopGroup thread;
  private final Channel listening;
  private final Clients clients;
  private final InetSocketAddress address;

  private Endpoint(EventLoopGroup thread, Channel listening, Clients clients) {
    this.thread = thread;
    this.listening = listening;
    this.clients = clients;
    this.address = (InetSocketAddress) listening.localAddress();
  }

  public static Endpoint listen(
      InetSocketAddress address,
      Catalog catalog,
      @Nullable ServerPassword password,
      ClientLimits limits,
      Consumer<String> log)
      throws IOException {
    var clients = new Clients(catalog, password, limits, log);
    var thread =
        new MultiThreadIoEventLoopGroup(
            1,
            new DefaultThreadFactory("mayhap-serve"),
            NioIoHandler.newFactory(SelectorProvider.provider(), BriefPolling::new));
    ChannelFuture bound =
        new ServerBootstrap()
            .group(thread)
            .channelFactory(socketsFor(address))
            .childOption(ChannelOption.SO_KEEPALIVE, true)
            .childOption(ChannelOption.SO_SNDBUF, ClientLimits.SEND_BUFFER_BYTES)
            .childOption(ChannelOption.ALLOW_HALF_CLOSURE, true)
            .childOption(
                ChannelOption.RECVBUF_ALLOCATOR,
                new AdaptiveRecvByteBufAllocator(256, 1024, ClientLimits.READ_BYTES))
            .childHandler(
                new ChannelInitializer<SocketChannel>() {
                  @Override
                  protected void initChannel(SocketChannel channel) {
                    channel
                        .config()
                        .<AdaptiveRecvByteBufAllocator>getRecvByteBufAllocator()
                        .maxMessagesPerRead(1);
                    clients.accept(channel);
                  }
                })
            .bind(address)
            .awaitUninterruptibly();
    if (!bound.isSuccess()) {
      stop(thread);
      throw new IOException(
          "cannot listen on %s: %s"
              .formatted(NetUtil.toSocketAddressString(address), bound.cause().getMessage()),
          bound.cause());
    }
    return new Endpoint(thread, bound.channel(), clients);
  }

  /** Left to itself, Java would take 0.0.0.0 to mean every IPv6 address too. */
  private static ChannelFactory<ServerChannel> socketsFor(InetSocketAddress address) {
    SocketProtocolFamily family =
        address.getAddress() instanceof Inet4Address
            ? SocketProtocolFamily.INET
            : SocketProtocolFamily.INET6;
    return () -> new NioServerSocketChannel(SelectorProvider.provider(), family);
  }

  public InetSocketAddress address() {
    return address;
  }

  public void awaitEnd() throws InterruptedException {
    thread.terminationFuture().await();
  }

  @Override
  public synchronized void close() {
    if (!thread.isShuttingDown()) {
      listening.close().awaitUninterruptibly();
      thread.execute(clients::closeAll);
      clients.allClosed().completeOnTimeout(false, GRACE_SECONDS, TimeUnit.SECONDS).join();
      clients.worker().close();
      stop(thread);
    }
  }

  private static void stop(EventLoopGroup thread) {
    thread.shutdownGracefully(0, GRACE_SECONDS, TimeUnit.SECONDS).awaitUninterruptibly();
  }
}
