package io.mayhap.lists.internal.lookalike;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.text.Top.Line;
import java.util.List;
import java.util.regex.Pattern;

/** Lines with a note after the key, behind a comment's mark, another sign or a parenthesis. */
final class Annotated implements Lookalike {
  private static final Pattern NOTE =
      Pattern.compile(
          "(?s).*\\S\\s+(?:#\\s*+\\D|#\\s|//|--\\s).*"
              + "|\\S+\\s+(?:[^\\p{L}\\p{N}\\s&]{1,3}\\s+(?!(?<=- )\\p{Lu})\\S.*|\\([^()]*\\)|\\[.*\\])");

  @Override
  public boolean shows(Line line) {
    return NOTE.matcher(line.text()).matches();
  }

  @Override
  public Misfit refusal(List<Line> showing) {
    return new Misfit("its keys seem to have notes after them", Advice.ONE_KEY_A_LINE);
  }
}
