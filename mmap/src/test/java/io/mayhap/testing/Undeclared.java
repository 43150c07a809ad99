package io.mayhap.testing;

/** Throws a checked exception that nothing declares, as code in Kotlin or Scala can. */
public final class Undeclared {
  private Undeclared() {}

  /** It never returns. The result only lets it stand in an expression. */
  @SuppressWarnings({"unchecked", "DoNotCallSuggester"})
  public static <E extends Throwable> long raise(Throwable failure) throws E {
    throw (E) failure;
  }
}
