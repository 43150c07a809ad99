package io.mayhap.format;

/**
 * The file is empty, is some other kind of file, or is a store where a filter was asked for, or the
 * reverse.
 */
public final class NotAFilterException extends FilterFormatException {
  private static final long serialVersionUID = 1;

  /** Whether the file is Mayhap's, but of the other kind. */
  private final boolean isOtherKind;

  /**
   * Describes a foreign file.
   *
   * @param source the path, or what stands for it
   * @param detail what was expected and found
   */
  public NotAFilterException(String source, String detail) {
    this(source, "not a Mayhap filter: " + detail, false);
  }

  private NotAFilterException(String source, String problem, boolean isOtherKind) {
    super(source, problem);
    this.isOtherKind = isOtherKind;
  }

  /**
   * Describes a store that was opened as a filter, or a filter that was opened as a store.
   *
   * @param source the path, or what stands for it
   * @param advice what the file is, and how to open it
   * @return the exception
   */
  public static NotAFilterException otherKind(String source, String advice) {
    return new NotAFilterException(source, advice, true);
  }

  /** {@return whether a store was opened as a filter, or a filter as a store} */
  public boolean isOtherKind() {
    return isOtherKind;
  }
}
