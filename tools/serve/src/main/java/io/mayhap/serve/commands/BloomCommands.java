package io.mayhap.serve.commands;

import io.mayhap.serve.filters.Extent;
import io.mayhap.serve.filters.RefusedRequest;
import java.util.List;

/** The replies of RedisBloom's commands. Each has its whole answer before it writes any. */
final class BloomCommands {
  private record Field(String option, String label, long value) {}

  private BloomCommands() {}

  /** An error in one element's place would read as false in some clients, so there is none. */
  static void mexists(boolean[] answers, Replies replies) {
    replies.array(answers.length);
    for (boolean answer : answers) {
      replies.answer(answer);
    }
  }

  static void info(Extent extent, byte[][] request, Replies replies) {
    List<Field> fields =
        List.of(
            new Field("capacity", "Capacity", extent.keys()),
            new Field("size", "Size", extent.bytes()),
            new Field("filters", "Number of filters", extent.filters()),
            new Field("items", "Number of items inserted", extent.keys()),
            new Field("expansion", "Expansion rate", 0));
    if (request.length > 2) {
      String option = RedisCommand.keyword(request[2]);
      fields = fields.stream().filter(field -> field.option().equals(option)).toList();
      if (fields.isEmpty()) {
        throw new RefusedRequest("ERR BF.INFO takes CAPACITY, SIZE, FILTERS, ITEMS or EXPANSION");
      }
      if (!replies.isResp3()) {
        replies.array(1).integer(fields.getFirst().value());
        return;
      }
    }
    replies.map(fields.size());
    fields.forEach(field -> replies.status(field.label()).integer(field.value()));
  }
}
