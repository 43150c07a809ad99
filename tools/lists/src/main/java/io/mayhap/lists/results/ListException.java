package io.mayhap.lists.results;

import java.io.IOException;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A list that cannot be read for certain. The message names the place, the cause and the cure. */
public final class ListException extends IOException {
  private static final long serialVersionUID = 2L;

  /**
   * One thing that a user can do.
   *
   * @param name tells it from all other advice
   * @param sentence has {@code %s} where it names a way to do it
   * @param calls that way, in Java
   */
  public record Advice(String name, String sentence, String calls) implements Serializable {}

  /** What is told after the problem. */
  private final Advice[] advice;

  /**
   * Makes a refusal.
   *
   * @param problem the place and the cause
   * @param advice what would read the list
   */
  public ListException(String problem, List<Advice> advice) {
    super(problem);
    this.advice = advice.toArray(Advice[]::new);
  }

  @Override
  public String getMessage() {
    return getMessage(each -> each.sentence.replace("%s", each.calls));
  }

  /**
   * {@return the message, for a program that has options of its own}
   *
   * @param wording puts each piece of advice into words
   */
  public String getMessage(Function<Advice, String> wording) {
    return Arrays.stream(advice)
        .map(each -> "; " + wording.apply(each))
        .collect(Collectors.joining("", super.getMessage(), ""));
  }
}
