package io.mayhap.lists.internal.lookalike;

import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.text.Top.Line;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tries every lookalike on the top of a list. */
public final class Lookalikes {
  /** The particular come before the general, since their advice is better. */
  private static final List<Lookalike> ALL = all();

  /** A lookalike, and the lines that show it. */
  public record Finding(Lookalike lookalike, List<Line> showing) {
    public Misfit refusal() {
      return lookalike.refusal(showing);
    }
  }

  private Lookalikes() {}

  public static @Nullable Finding find(List<Line> sample) {
    List<Line> suspects = sample.stream().filter(line -> !isBareWord(line.text())).toList();
    if (2 * suspects.size() <= sample.size()) {
      return null;
    }
    for (Lookalike lookalike : ALL) {
      List<Line> showing = suspects.stream().filter(lookalike::shows).toList();
      if (!showing.isEmpty() && lookalike.isSharedBy(showing, sample)) {
        return new Finding(lookalike, showing);
      }
    }
    return null;
  }

  /**
   * The same for some lines further down, where another file may have been joined to a list of
   * words. Only a table or a block list counts, and not a stretch of a sorted list with one start.
   */
  public static @Nullable Finding findBelowTop(List<Line> sample) {
    Finding finding = find(sample);
    if (finding == null
        || !(finding.lookalike() instanceof Separated
            || finding.lookalike() instanceof BlockList)) {
      return null;
    }
    long starts =
        finding.showing().stream()
            .map(line -> line.text().split("[\t,;|]", 2)[0])
            .distinct()
            .count();
    return 10 * starts >= 9L * sample.size() ? finding : null;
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
