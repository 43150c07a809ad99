package io.mayhap.cli.input;

import java.io.IOException;

/** A list that cannot be read as asked. The message names the place and the cause. */
public final class InputException extends IOException {
  private static final long serialVersionUID = 1L;

  InputException(String source, String problem) {
    super(source + ": " + problem);
  }

  InputException(String source, long line, String problem) {
    this(source + ", line " + line, problem);
  }
}
