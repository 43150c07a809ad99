package io.mayhap.internal.family;

/**
 * A kernel that rejects nearly all absent keys by the lines that {@link Kernel#touch} reads, and
 * needs more lines for the others. A batch fetches those for just the keys that are left.
 */
public interface Sieve {
  /** Nonzero only if {@link Kernel#mismatch} is. */
  int firstMismatch(long hash, long place);

  /** Reads a byte from each further cache line. */
  int touchRest(long place);
}
