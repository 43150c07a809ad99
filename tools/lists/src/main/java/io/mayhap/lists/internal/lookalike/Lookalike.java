package io.mayhap.lists.internal.lookalike;

import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.text.Top.Line;
import java.util.List;
import java.util.regex.Pattern;

/** A structure that the lines of a list of keys would not share. */
public interface Lookalike {
  boolean shows(Line line);

  /** What the input seems to be, and how to read that. */
  Misfit refusal(List<Line> showing);

  /** Whether the lines that show it are enough to refuse the sample. */
  default boolean isSharedBy(List<Line> showing, List<Line> sample) {
    return 2 * showing.size() > sample.size();
  }

  /** Whether most of the lines match, for what tells a whole list of real keys. */
  static boolean areMostly(List<Line> lines, Pattern pattern) {
    return 2 * lines.stream().filter(line -> pattern.matcher(line.text()).matches()).count()
        > lines.size();
  }

  /** The stricter share, for a structure that real keys have now and then. A header may lack it. */
  static boolean areNearlyAll(List<Line> showing, List<Line> sample) {
    boolean firstShows = !showing.isEmpty() && showing.getFirst().equals(sample.getFirst());
    int others = sample.size() - (firstShows ? 0 : 1);
    return 2 * showing.size() > sample.size() && 10 * showing.size() >= 9 * others;
  }
}
