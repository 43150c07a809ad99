package io.mayhap.serve.commands;

import io.mayhap.serve.filters.Askable;
import io.mayhap.serve.filters.RefusedRequest;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Gives each request of one client exactly one reply. */
public final class Conversation {
  private final ServerState server;
  private final Handshake handshake;
  private final Replies replies = new Replies(false);
  private @Nullable Transaction transaction;
  private boolean hasQuit;

  public Conversation(ServerState server, long clientId) {
    this.server = server;
    this.handshake = new Handshake(server.password(), clientId);
  }

  public static boolean isCommand(byte[] word) {
    return RedisCommand.named(word) != null;
  }

  /** The replies that are ready to be sent. */
  public Replies replies() {
    return replies;
  }

  /** The bytes of those replies, and of those that wait for EXEC. */
  public int replyBytes() {
    return replies.size() + (transaction == null ? 0 : transaction.size());
  }

  /** Whether it has given the password, or needs none. */
  public boolean isAdmitted() {
    return handshake.isAdmitted();
  }

  /** Whether the connection should end after its replies. */
  public boolean isOver() {
    return hasQuit || handshake.isGuessing();
  }

  /** Takes a command's name and its arguments. */
  public void answer(byte[][] request) {
    try {
      RedisCommand command = RedisCommand.named(request[0]);
      if (!isAdmitted() && (command == null || command.needsPassword())) {
        throw new RefusedRequest(Handshake.NO_AUTH);
      }
      if (command == null) {
        throw RedisCommand.refusalOf(request[0]);
      }
      command.checkArity(request);
      run(command, request, destinationOf(command));
    } catch (RefusedRequest e) {
      refuse(e.reply());
    }
  }

  /** Replies to a request that was too large to keep. */
  public void refuseOversized(String problem) {
    refuse(isAdmitted() ? "ERR " + problem : Handshake.NO_AUTH);
  }

  /** Replies to a request that is not run. */
  public void refuse(String reply) {
    replies.error(reply);
    if (transaction != null) {
      transaction.spoil();
    }
  }

  /** Lets go of every reply that was not sent. */
  public void abandon() {
    replies.discard();
    transaction = null;
  }

  private Replies destinationOf(RedisCommand command) {
    Transaction open = transaction;
    if (open == null) {
      return replies;
    }
    return switch (command) {
      case EXEC, DISCARD, QUIT -> replies;
      case MULTI, HELLO, AUTH, CLIENT ->
          throw new RefusedRequest("ERR '" + command.word() + "' cannot follow MULTI");
      default -> {
        replies.status("QUEUED");
        yield open.next();
      }
    };
  }

  private void run(RedisCommand command, byte[][] request, Replies out) {
    try {
      switch (command) {
        case BF_EXISTS -> out.answer(filterOf(request).mayContain(request[2]));
        case BF_MEXISTS -> BloomCommands.mexists(filterOf(request), request, out);
        case BF_INFO -> BloomCommands.info(filterOf(request).extent(), request, out);
        case BF_CARD -> out.integer(filterOf(request).extent().keys());
        case PING, ECHO -> {
          if (request.length == 1) {
            out.status("PONG");
          } else {
            out.string(request[1]);
          }
        }
        case HELLO -> handshake.hello(request, out);
        case AUTH -> handshake.auth(request, out);
        case SELECT -> Handshake.select(request[1], out);
        case CLIENT -> handshake.client(request, out);
        case INFO -> out.page(InfoPage.of(server, request));
        case COMMAND -> CommandListing.reply(request, out);
        case MULTI -> {
          transaction = new Transaction(out.isResp3());
          out.ok();
        }
        case EXEC -> endTransaction().exec(out);
        case DISCARD -> {
          endTransaction();
          out.ok();
        }
        case QUIT -> {
          hasQuit = true;
          out.ok();
        }
      }
    } catch (RefusedRequest e) {
      out.error(e.reply());
    } catch (UncheckedIOException e) {
      out.error("ERR the filter's file was cut or overwritten; replace it by a rename");
    }
  }

  private Askable filterOf(byte[][] request) {
    return server.catalog().find(request[1]);
  }

  private Transaction endTransaction() {
    Transaction ended = transaction;
    if (ended == null) {
      throw new RefusedRequest("ERR there was no MULTI");
    }
    transaction = null;
    return ended;
  }
}
