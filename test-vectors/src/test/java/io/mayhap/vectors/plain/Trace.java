package io.mayhap.vectors.plain;

import java.util.Map;

/**
 * How one 64-bit key was answered.
 *
 * @param values the intermediate values, under their names in FORMAT.md
 * @param path which way the query went, so that the kit can show one key for each way
 */
public record Trace(Map<String, Object> values, String path, boolean maybe) {
  /** A value that may need all 64 bits. */
  public record Word(long bits) {}
}
