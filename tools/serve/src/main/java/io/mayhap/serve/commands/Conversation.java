package io.mayhap.serve.commands;

import io.mayhap.serve.filters.Askable;
import io.mayhap.serve.filters.Inquiry;
import io.mayhap.serve.filters.RefusedRequest;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives each request of one client exactly one reply. */
public final class Conversation {
  private static final String OVERWRITTEN =
      "ERR the filter's file was cut or overwritten; replace it by a rename";

  /** Finding a member bisects its store. */
  private static final int WORK_OF_A_NAME = 100;

  /** A request whose keys are not all answered, and where its reply goes. */
  private record Unanswered(Inquiry inquiry, Replies out) {}

  private final ServerState server;
  private final Handshake handshake;
  private final Replies replies = new Replies(false);
  private @Nullable Transaction transaction;
  private @Nullable Unanswered unanswered;
  private boolean hasQuit;

  /** The work that may still be done at once, before other clients have been looked at. */
  private long share = Inquiry.SLICE_WORK;

  public Conversation(ServerState server, long clientId) {
    this.server = server;
    this.handshake = new Handshake(server.password(), clientId);
  }

  public static boolean isCommand(byte[] word) {
    return RedisCommand.named(word) != null || RedisCommand.isWrite(word);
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

  /** The last request, if it is too costly to answer at once. Advance it, then {@link #finish}. */
  public @Nullable Inquiry costly() {
    return unanswered == null ? null : unanswered.inquiry();
  }

  /** Whether further requests should wait. Nothing is costly before the password is given. */
  public boolean hasHadItsShare() {
    return share <= 0 && isAdmitted();
  }

  public void renewShare() {
    share = Inquiry.SLICE_WORK;
  }

  /** Replies to the costly request, if there is one. */
  public void finish() {
    Unanswered request = unanswered;
    unanswered = null;
    if (request != null) {
      reply(request.inquiry(), request.out());
    }
  }

  /** Takes a command's name and its arguments. The request before it must have been answered. */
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
    if (unanswered != null) {
      unanswered.inquiry().abandon();
      unanswered = null;
    }
    renewShare();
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
    int sizeBefore = out.size();
    try {
      switch (command) {
        case BF_EXISTS, BF_MEXISTS -> {
          byte[][] keys = Arrays.copyOfRange(request, 2, request.length);
          inquire(new Inquiry(filterOf(request), keys, command == RedisCommand.BF_MEXISTS), out);
        }
        case MAYHAP_WHICH -> inquire(Inquiry.which(filterOf(request), request[2]), out);
        case EXISTS -> {
          out.integer(Arrays.stream(request).skip(1).filter(server.catalog()::has).count());
          share -= (long) WORK_OF_A_NAME * request.length;
        }
        case BF_INFO -> InfoPage.ofFilter(filterOf(request).extent(), request, out);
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
    } catch (RefusedRequest | UncheckedIOException e) {
      out.error(errorOf(e));
    }
    // What has no keys, such as INFO, takes time by the length of its reply.
    share -= out.size() - sizeBefore;
  }

  private void inquire(Inquiry inquiry, Replies out) {
    if (inquiry.work() <= share && inquiry.advance()) {
      share -= inquiry.work();
      reply(inquiry, out);
    } else {
      unanswered = new Unanswered(inquiry, out);
    }
  }

  /** An error in one element's place would read as false in some clients, so there is none. */
  private static void reply(Inquiry inquiry, Replies out) {
    try {
      boolean[] answers = inquiry.finish();
      Set<String> members = inquiry.members();
      if (members != null) {
        out.array(members.size());
        members.forEach(out::string);
        return;
      }
      if (inquiry.isArray()) {
        out.array(answers.length);
      }
      for (boolean answer : answers) {
        out.answer(answer);
      }
    } catch (RefusedRequest | UncheckedIOException e) {
      out.error(errorOf(e));
    }
  }

  private static String errorOf(RuntimeException failure) {
    return failure instanceof RefusedRequest refused ? refused.reply() : OVERWRITTEN;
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
