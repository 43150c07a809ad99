package io.mayhap.serve.commands;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import io.mayhap.serve.filters.RefusedRequest;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Who one client is: the commands that it sends when it connects, and what they leave behind. */
final class Handshake {
  static final String NO_AUTH = "NOAUTH Authentication required.";

  /** So that guesses cannot be pipelined. */
  private static final int MOST_WRONG_PASSWORDS = 3;

  private static final byte[] ONLY_USER = "default".getBytes(US_ASCII);
  private static final Pattern CLIENT_NAME = Pattern.compile("[!-~]{0,255}");

  /** RedisBloom 2.4.4 is the first with all four commands. */
  private static final int BLOOM_VERSION = 20404;

  private final @Nullable ServerPassword password;
  private final long id;
  private boolean isAdmitted;
  private int wrongPasswords;
  private String name = "";

  Handshake(@Nullable ServerPassword password, long id) {
    this.password = password;
    this.id = id;
    this.isAdmitted = password == null;
  }

  boolean isAdmitted() {
    return isAdmitted;
  }

  boolean isGuessing() {
    return wrongPasswords >= MOST_WRONG_PASSWORDS;
  }

  void auth(byte[][] request, Replies replies) {
    if (password == null && request.length == 2) {
      throw new RefusedRequest("ERR AUTH was given, but no password is set on this server");
    }
    admit(request.length == 2 ? ONLY_USER : request[1], request[request.length - 1]);
    replies.ok();
  }

  void hello(byte[][] request, Replies replies) {
    boolean wantsResp3 = request.length == 1 ? replies.isResp3() : isResp3(request[1]);
    String newName = name;
    for (int at = 2; at < request.length; ) {
      String option = RedisCommand.keyword(request[at]);
      if (option.equals("auth") && at + 2 < request.length) {
        admit(request[at + 1], request[at + 2]);
        at += 3;
      } else if (option.equals("setname") && at + 1 < request.length) {
        newName = clientName(request[at + 1]);
        at += 2;
      } else {
        throw new RefusedRequest("ERR HELLO takes AUTH with a user and password, and SETNAME");
      }
    }
    if (!isAdmitted) {
      throw new RefusedRequest(NO_AUTH);
    }
    name = newName;
    replies.setResp3(wantsResp3);
    replies.map(7).string("server").string("mayhap");
    replies.string("version").string(InfoPage.REDIS_VERSION);
    replies.string("proto").integer(wantsResp3 ? 3 : 2);
    replies.string("id").integer(id);
    replies.string("mode").string("standalone");
    replies.string("role").string("master");
    replies.string("modules").array(1);
    replies.map(2).string("name").string("bf").string("ver").integer(BLOOM_VERSION);
  }

  void client(byte[][] request, Replies replies) {
    String subcommand = RedisCommand.keyword(request[1]);
    int words =
        switch (subcommand) {
          case "id", "getname", "info" -> 2;
          case "setname" -> 3;
          case "setinfo" -> 4;
          // Above all TRACKING: a client's cache would keep a 0 past a reload.
          default ->
              throw new RefusedRequest(
                  "ERR unknown subcommand; CLIENT has GETNAME, ID, INFO, SETINFO and SETNAME");
        };
    if (request.length != words) {
      throw RedisCommand.CLIENT.wrongArity();
    }
    switch (subcommand) {
      case "id" -> replies.integer(id);
      case "info" ->
          replies.page(
              "id=" + id + " name=" + name + " db=0 resp=" + (replies.isResp3() ? 3 : 2) + "\n");
      case "getname" -> {
        if (name.isEmpty()) {
          replies.nothing();
        } else {
          replies.string(name);
        }
      }
      case "setname" -> {
        name = clientName(request[2]);
        replies.ok();
      }
      default -> replies.ok();
    }
  }

  static void select(byte[] database, Replies replies) {
    if (!RedisCommand.keyword(database).equals("0")) {
      throw new RefusedRequest("ERR DB index is out of range: this server has only 0");
    }
    replies.ok();
  }

  private void admit(byte[] user, byte[] guess) {
    if (!Arrays.equals(user, ONLY_USER) || (password != null && !password.matches(guess))) {
      wrongPasswords++;
      throw new RefusedRequest("WRONGPASS the password is wrong, or the user is not default");
    }
    isAdmitted = true;
  }

  private static boolean isResp3(byte[] version) {
    return switch (RedisCommand.keyword(version)) {
      case "2" -> false;
      case "3" -> true;
      default -> throw new RefusedRequest("NOPROTO this server speaks versions 2 and 3");
    };
  }

  private static String clientName(byte[] given) {
    String text = new String(given, ISO_8859_1);
    if (!CLIENT_NAME.matcher(text).matches()) {
      throw new RefusedRequest("ERR a client's name is up to 255 ASCII characters, with no space");
    }
    return text;
  }
}
