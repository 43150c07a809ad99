package io.mayhap.lists.results;

import java.io.IOException;

/** A list that cannot be read for certain. The message names the place, the cause and the cure. */
public final class ListException extends IOException {
  private static final long serialVersionUID = 1L;

  /** The message for a user of the command line. */
  private final String commandLineMessage;

  /**
   * Makes a refusal.
   *
   * @param message with advice that names Java's methods
   * @param commandLineMessage the same, with advice that names the command line's options
   */
  public ListException(String message, String commandLineMessage) {
    super(message);
    this.commandLineMessage = commandLineMessage;
  }

  /** {@return the message, with the command line's options in place of Java's methods} */
  public String commandLineMessage() {
    return commandLineMessage;
  }
}
