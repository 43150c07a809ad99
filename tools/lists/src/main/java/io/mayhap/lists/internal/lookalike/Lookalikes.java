package io.mayhap.lists.internal.lookalike;

import io.mayhap.lists.internal.text.Top.Line;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tries every lookalike on the top of a list. */
public final class Lookalikes {
  /** The particular come before the general, since their advice is better. */
  private static final List<Lookalike> ALL = all();

  /** A lookalike, and the first line that shows it. */
  public record Finding(Lookalike lookalike, Line first) {}

  private Lookalikes() {}

  public static @Nullable Finding find(List<Line> sample) {
    List<Line> suspects = sample.stream().filter(line -> !isBareWord(line.text())).toList();
    if (2 * suspects.size() <= sample.size()) {
      return null;
    }
    for (Lookalike lookalike : ALL) {
      List<Line> showing = suspects.stream().filter(lookalike::shows).toList();
      if (!showing.isEmpty() && lookalike.isSharedBy(showing, sample)) {
        return new Finding(lookalike, showing.getFirst());
      }
    }
    return null;
  }

  private static List<Lookalike> all() {
    List<Lookalike> all = new ArrayList<>();
    all.add(new BlockList());
    all.addAll(List.of(Marked.values()));
    all.addAll(List.of(Separated.values()));
    all.add(new Annotated());
    all.add(new Counted());
    all.addAll(List.of(Paired.values()));
    return List.copyOf(all);
  }

  /** Most lists are of such lines, and so meet no pattern. */
  private static boolean isBareWord(String line) {
    for (int at = 0; at < line.length(); at++) {
      char c = line.charAt(at);
      if (!Character.isLetterOrDigit(c) && (at == 0 || "._@-".indexOf(c) < 0)) {
        return false;
      }
    }
    boolean mayBeRange =
        line.indexOf('-') > 0
            && line.indexOf('.') > 0
            && Character.isDigit(line.charAt(line.length() - 1));
    return !line.endsWith(".0") && !mayBeRange;
  }
}
