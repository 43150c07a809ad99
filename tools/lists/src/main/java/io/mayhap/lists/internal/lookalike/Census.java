package io.mayhap.lists.internal.lookalike;

import static java.util.Objects.requireNonNull;

import io.mayhap.lists.internal.form.Batch;
import io.mayhap.lists.internal.form.Form;
import io.mayhap.lists.internal.form.LineBatch;
import io.mayhap.lists.internal.form.Written;
import io.mayhap.lists.internal.text.Chunk;
import io.mayhap.lists.internal.text.Top;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Counts the looks of a file's keys, in their order. The same shares propose a key type from its
 * top, and then judge the whole of it. Comments and blank lines count for nothing.
 */
@SuppressWarnings("EnumOrdinal") // Every line of a build is counted.
public final class Census {
  private static final int RULES_IN_A_ROW = 40;
  private static final int ONE_RULE_IN = 100;
  private static final int ONE_HOST_OR_DIGEST_IN = 10;

  private final long[] counts = new long[Looks.values().length];
  private final Map<Looks, Top.Line> firsts = new EnumMap<>(Looks.class);
  private long lines;
  private int rulesInARow;

  /** One of them may be for files, as "*.min.css" is, but a list of them is for hosts. */
  private long wildcards;

  private boolean hasRemark;

  public static Census of(Top top) {
    var census = new Census();
    for (Chunk chunk : top.chunks()) {
      census.add(new LineBatch("", chunk, Form.EXACT));
    }
    return census;
  }

  /** Leaves the batch before its first key. */
  public void add(Batch batch) {
    while (batch.kind != Batch.Kind.HEADER && !hasRunOfRules() && batch.next()) {
      Written key = batch.key();
      Looks looks = Looks.of(key);
      if (looks == Looks.COMMENT) {
        hasRemark =
            hasRemark || (lines == 0 && batch.kind == Batch.Kind.LINES && key.text().contains(" "));
        continue;
      }
      if (counts[looks.ordinal()]++ == 0) {
        firsts.put(looks, Top.line(batch.line, key.bytes, key.start, key.end));
      }
      lines++;
      if (looks == Looks.WITH_DOTTED && key.bytes[key.start] == '*') {
        wildcards += key.bytes[key.start + 1] == '.' ? 1 : 0;
      }
      rulesInARow = looks == Looks.RULE ? rulesInARow + 1 : 0;
    }
    batch.rewind();
  }

  /** Whether no later line can make it anything but a block list. */
  public boolean hasRunOfRules() {
    return rulesInARow == RULES_IN_A_ROW;
  }

  public boolean isBlockList() {
    return hasRunOfRules()
        || hasOneIn(ONE_RULE_IN, looks -> looks == Looks.RULE)
        || 2 * wildcards > lines;
  }

  /** Only for a block list. */
  public Top.Line firstRule() {
    return requireNonNull(firsts.getOrDefault(Looks.RULE, firsts.get(Looks.WITH_DOTTED)));
  }

  public boolean hasHostsOrDigests() {
    return hasOneIn(ONE_HOST_OR_DIGEST_IN, Looks::isCounted);
  }

  public boolean isMostly(Predicate<Looks> wanted) {
    return 2 * count(wanted) > lines;
  }

  /** Unlike a password, none of these can have a note or a marker. */
  public boolean isOfNamesOrEmails() {
    Predicate<Looks> isSure = looks -> looks == Looks.HOST || looks == Looks.EMAIL;
    return isMostly(isSure.or(looks -> looks == Looks.DOTTED))
        && hasOneIn(ONE_HOST_OR_DIGEST_IN, isSure);
  }

  /** Unlike a list of hashtags, such a file has words after a mark. */
  public boolean hasOnlyComments() {
    return lines == 0 && hasRemark;
  }

  public Top.@Nullable Line first(Predicate<Looks> wanted) {
    return firsts.entrySet().stream()
        .filter(first -> wanted.test(first.getKey()))
        .map(Map.Entry::getValue)
        .min(Comparator.comparingLong(Top.Line::number))
        .orElse(null);
  }

  private boolean hasOneIn(int share, Predicate<Looks> wanted) {
    return lines > 0 && share * count(wanted) >= lines;
  }

  private long count(Predicate<Looks> wanted) {
    return firsts.keySet().stream()
        .filter(wanted)
        .mapToLong(looks -> counts[looks.ordinal()])
        .sum();
  }
}
