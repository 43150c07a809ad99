package io.mayhap.vectors;

import io.mayhap.FilterFile;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.QueryAnswer;
import java.util.List;
import java.util.stream.IntStream;

/** Asks queries through the batch methods. */
final class Batches {
  private Batches() {}

  /** The queries are all of one form. If the batch is refused, its only answer is the error. */
  static List<QueryAnswer> ask(FilterFile filter, List<Query> queries) {
    boolean[] answers = new boolean[queries.size()];
    try {
      switch (queries.getFirst()) {
        case Query.Text unused ->
            filter.mayContain(
                queries.stream().map(q -> ((Query.Text) q).value()).toArray(String[]::new),
                answers);
        case Query.Bytes unused ->
            filter.mayContain(
                queries.stream().map(q -> ((Query.Bytes) q).value()).toArray(byte[][]::new),
                answers);
        case Query.Int unused ->
            filter.mayContain(
                queries.stream().mapToLong(q -> ((Query.Int) q).value()).toArray(), answers);
      }
    } catch (IllegalArgumentException ignored) {
      return List.of(QueryAnswer.ERROR);
    }
    return IntStream.range(0, answers.length).mapToObj(i -> QueryAnswer.of(answers[i])).toList();
  }
}
