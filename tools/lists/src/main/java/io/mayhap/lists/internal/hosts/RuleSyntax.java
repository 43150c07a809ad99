package io.mayhap.lists.internal.hosts;

/** How one tool writes its rules. */
interface RuleSyntax {
  /**
   * Reads a line whose cursor is on its first word.
   *
   * @return false, having given nothing, if the line is not of this syntax
   */
  boolean read(RuleLine line, RuleSink rules);
}
