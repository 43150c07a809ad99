package io.mayhap.serve.commands;

import io.mayhap.serve.filters.RefusedRequest;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** COMMAND, from which clients learn each command's arity and where its key stands. */
final class CommandListing {
  private CommandListing() {}

  static void reply(byte[][] request, Replies replies) {
    List<byte[]> names = Arrays.stream(request).skip(2).toList();
    switch (request.length == 1 ? "info" : RedisCommand.keyword(request[1])) {
      case "count" -> replies.integer(RedisCommand.ALL.size());
      case "list" -> {
        if (!names.isEmpty()) {
          throw RedisCommand.COMMAND.wrongArity();
        }
        replies.array(RedisCommand.ALL.size());
        RedisCommand.ALL.forEach(command -> replies.string(command.word()));
      }
      case "info" -> info(names, replies);
      case "docs" -> docs(names, replies);
      default ->
          throw new RefusedRequest(
              "ERR unknown subcommand; COMMAND has COUNT, DOCS, INFO and LIST");
    }
  }

  private static void info(List<byte[]> names, Replies replies) {
    if (names.isEmpty()) {
      replies.array(RedisCommand.ALL.size());
      RedisCommand.ALL.forEach(command -> describe(command, replies));
      return;
    }
    replies.array(names.size());
    for (byte[] name : names) {
      RedisCommand command = RedisCommand.named(name);
      if (command == null) {
        replies.nothing();
      } else {
        describe(command, replies);
      }
    }
  }

  private static void describe(RedisCommand command, Replies replies) {
    int keyAt = command.namesAFilter() ? 1 : 0;
    replies.array(10).string(command.word()).integer(command.arity());
    replies.set(1).status(command.namesAFilter() ? "readonly" : "fast");
    // The first key, the last and the step; then categories, tips, key specs and subcommands.
    replies.integer(keyAt).integer(command == RedisCommand.EXISTS ? -1 : keyAt).integer(keyAt);
    replies.set(0).set(0).set(0).set(0);
  }

  private static void docs(List<byte[]> names, Replies replies) {
    List<RedisCommand> commands =
        names.isEmpty()
            ? RedisCommand.ALL
            : names.stream().map(RedisCommand::named).filter(Objects::nonNull).distinct().toList();
    replies.map(commands.size());
    for (RedisCommand command : commands) {
      replies.string(command.word()).map(2);
      replies.string("summary").string(command.summary());
      replies
          .string("group")
          .string(
              command == RedisCommand.EXISTS
                  ? "generic"
                  : command.namesAFilter() ? "module" : "connection");
    }
  }
}
