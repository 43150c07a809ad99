package io.mayhap.lists.results;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** A cursor over the answers to some lines or rows, in the order of the list. */
public interface Answers {
  /** Takes answers as they are ready, on the thread that asked. */
  @FunctionalInterface
  interface Listener {
    /**
     * Is called as soon as there is an answer, without waiting for more of the list.
     *
     * @param answers before their first line
     * @return whether to go on
     * @throws IOException to end the asking
     */
    boolean take(Answers answers) throws IOException;
  }

  /** {@return whether there was another line or row to move to} */
  boolean next();

  /** {@return the answer to this one} */
  Answer answer();

  /**
   * {@return the members of a store that may hold this one's key, in the store's order; none where
   * a single filter was asked}
   */
  default List<String> members() {
    return List.of();
  }

  /** {@return whether it is a blank line or a comment, whose answer is for the empty key} */
  boolean isBlank();

  /**
   * {@return why its answer is {@link Answer#ERROR}; any other answer has no reason, and throws}
   */
  ListException failure();

  /**
   * Writes the whole line or row as UTF-8, less its line ending.
   *
   * @param out receives it
   * @throws IOException if that fails
   */
  void writeLine(OutputStream out) throws IOException;

  /**
   * Writes a row's key cell, or else the whole line.
   *
   * @param out receives it
   * @throws IOException if that fails
   */
  void writeKey(OutputStream out) throws IOException;
}
