package io.mayhap.serve.filters;

/** What a name stands for: a filter, a store's member, or all members of a store. */
public interface Askable {
  boolean mayContain(byte[] key);

  /** All answers come from one file. If any key is refused, there are none. */
  boolean[] mayContain(byte[][] keys);

  Extent extent();
}
