package io.mayhap.internal.keys;

/** Use {@link KeyEncoder#queryOf}. */
public interface Expander {
  Probes queryOf(SpelledKey key);
}
