package io.mayhap.cli.input;

/** How keys are written in a list. */
public enum KeyForm {
  TEXT,
  /** Every byte of a line counts, but for its ending. */
  EXACT,
  DIGEST,
  NUMBER
}
