package io.mayhap.serve.commands;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import io.mayhap.serve.filters.RefusedRequest;
import io.netty.util.AsciiString;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The commands that are answered, with the busiest first. */
enum RedisCommand {
  BF_EXISTS(3, 3, "Tells whether a filter may hold a key"),
  BF_MEXISTS(3, Integer.MAX_VALUE, "Tells which keys a filter may hold"),
  MAYHAP_WHICH(3, 3, "Names the members of a store that may hold a key"),
  BF_INFO(2, 3, "Gives a filter's size and number of keys"),
  BF_CARD(2, 2, "Gives a filter's number of keys"),
  EXISTS(2, 1 + RedisCommand.MOST_TOPICS, "Counts the names that a filter, store or member has"),
  PING(1, 2, "Tells whether the server is there"),
  ECHO(2, 2, "Gives its argument back"),
  HELLO(1, 7, "Chooses the protocol's version, and may give the password"),
  AUTH(2, 3, "Gives the password"),
  SELECT(2, 2, "Chooses database 0, the only one"),
  CLIENT(2, Integer.MAX_VALUE, "Names this connection, or describes it"),
  INFO(1, 1 + RedisCommand.MOST_TOPICS, "Describes the server and its filters"),
  COMMAND(1, 1 + RedisCommand.MOST_TOPICS, "Describes the commands"),
  MULTI(1, 1, "Holds replies back until EXEC"),
  EXEC(1, 1, "Gives the replies since MULTI"),
  DISCARD(1, 1, "Drops the replies since MULTI"),
  QUIT(1, Integer.MAX_VALUE, "Closes the connection");

  static final List<RedisCommand> ALL = List.of(values());

  private static final int LONGEST_WORD = 32;

  /** The reply to EXISTS, INFO or COMMAND is made in one go, while other clients wait. */
  private static final int MOST_TOPICS = 1_000;

  /** These get the code that clients know for a write. Any other write is unknown. */
  private static final Set<String> WRITES =
      Set.of(
          "bf.add",
          "bf.madd",
          "bf.insert",
          "bf.reserve",
          "bf.loadchunk",
          "set",
          "sadd",
          "del",
          "unlink",
          "expire",
          "rename",
          "restore",
          "flushdb",
          "flushall");

  private final String word = name().toLowerCase(Locale.ROOT).replace('_', '.');
  private final int fewestWords;
  private final int mostWords;
  private final String summary;

  RedisCommand(int fewestWords, int mostWords, String summary) {
    this.fewestWords = fewestWords;
    this.mostWords = mostWords;
    this.summary = summary;
  }

  static @Nullable RedisCommand named(byte[] name) {
    for (RedisCommand command : ALL) {
      if (command.isNamed(name)) {
        return command;
      }
    }
    return null;
  }

  static boolean isWrite(byte[] name) {
    return WRITES.contains(keyword(name));
  }

  static RefusedRequest refusalOf(byte[] unknownName) {
    return new RefusedRequest(
        isWrite(unknownName)
            ? "READONLY this server takes no writes; change the file with mayhap update or build"
            : "ERR unknown command; COMMAND LIST gives those that this server has");
  }

  /** A subcommand or option in lower case. It is empty if the word is too long to be one. */
  static String keyword(byte[] word) {
    return word.length > LONGEST_WORD ? "" : new String(word, US_ASCII).toLowerCase(Locale.ROOT);
  }

  private boolean isNamed(byte[] name) {
    return name.length == word.length()
        && AsciiString.contentEqualsIgnoreCase(word, new String(name, ISO_8859_1));
  }

  String word() {
    return word;
  }

  String summary() {
    return summary;
  }

  /** As Redis counts: the number of words, negated if there may be more. */
  int arity() {
    return fewestWords == mostWords ? fewestWords : -fewestWords;
  }

  boolean namesAFilter() {
    return word.contains(".") || this == EXISTS;
  }

  boolean needsPassword() {
    return this != AUTH && this != HELLO && this != QUIT;
  }

  void checkArity(byte[][] request) {
    if (request.length < fewestWords || request.length > mostWords) {
      throw wrongArity();
    }
  }

  RefusedRequest wrongArity() {
    return new RefusedRequest("ERR wrong number of arguments for '" + word + "' command");
  }
}
