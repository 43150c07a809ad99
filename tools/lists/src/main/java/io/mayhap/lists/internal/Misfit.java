package io.mayhap.lists.internal;

import io.mayhap.lists.results.ListException;
import java.util.ArrayList;
import java.util.List;

/** Why something cannot be read, before it is known where that stands. */
public final class Misfit extends Exception {
  private static final long serialVersionUID = 1L;
  private static final int LONGEST_QUOTE = 70;

  private final String problem;
  private final transient List<Advice> advice;

  public Misfit(String problem, Advice... advice) {
    super(problem, null, false, false);
    this.problem = problem;
    this.advice = List.of(advice);
  }

  /** A piece of the list, cut to a length that suits a message. */
  public static String quote(String text) {
    return "'"
        + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text)
        + "'";
  }

  public Misfit with(String detail) {
    return new Misfit(problem + detail, advice.toArray(Advice[]::new));
  }

  /** For a problem that is worded to follow its subject. */
  public Misfit about(String subject) {
    return new Misfit(subject + " " + problem, advice.toArray(Advice[]::new));
  }

  public Misfit and(Advice more) {
    List<Advice> all = new ArrayList<>(advice);
    all.add(more);
    return new Misfit(problem, all.toArray(Advice[]::new));
  }

  public ListException at(String source, long line) {
    return at(source + ", line " + line);
  }

  public ListException at(String place) {
    return new ListException(place + ": " + problem, advice.stream().map(Advice::told).toList());
  }
}
