package io.mayhap.lists.internal.rules;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.results.ListException;
import io.mayhap.lists.results.Skipped;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** Refuses a list that has rules whose hosts would be lost, by the first of them. */
final class LostRules {
  /** {@code batch} counts through all the inputs. */
  record Loss(long batch, String source, long line, Misfit misfit) {}

  private static final BinaryOperator<Loss> EARLIER =
      BinaryOperator.minBy(Comparator.comparingLong(Loss::batch).thenComparingLong(Loss::line));

  private @Nullable Loss first;

  synchronized void add(Loss loss) {
    first = first == null ? loss : EARLIER.apply(first, loss);
  }

  synchronized void refuseAny(Map<Skipped, Long> counts) throws ListException {
    if (first == null) {
      return;
    }
    List<String> kinds = new ArrayList<>();
    count(counts.get(Skipped.PATTERN), "pattern", kinds);
    count(counts.get(Skipped.UNREADABLE_RULE), "unreadable rule", kinds);
    throw first
        .misfit()
        .with(" (" + String.join(" and ", kinds) + " in all)")
        .and(Advice.SKIP_RULES)
        .at(first.source(), first.line());
  }

  private static void count(@Nullable Long count, String what, List<String> kinds) {
    if (count != null) {
      kinds.add(String.format(Locale.ROOT, "%,d %s%s", count, what, count == 1 ? "" : "s"));
    }
  }
}
