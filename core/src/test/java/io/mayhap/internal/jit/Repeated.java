package io.mayhap.internal.jit;

import java.util.function.Supplier;

/** A template for {@link ClassCopiesTest}. */
final class Repeated implements Supplier<String> {
  private final String text;

  Repeated(String piece, Integer times) {
    this.text = piece.repeat(times);
  }

  @Override
  public String get() {
    return text;
  }
}
