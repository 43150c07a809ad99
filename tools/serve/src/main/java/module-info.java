import org.jspecify.annotations.NullMarked;

/** The server behind {@code mayhap serve}. */
@NullMarked
module io.mayhap.serve {
  requires io.mayhap;
  requires io.mayhap.lists;
  requires io.netty.buffer;
  requires io.netty.codec;
  requires io.netty.codec.redis;
  requires io.netty.common;
  requires io.netty.transport;
  requires static org.jspecify;

  exports io.mayhap.serve to
      io.mayhap.cli;
}
