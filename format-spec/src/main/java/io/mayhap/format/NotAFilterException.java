package io.mayhap.format;

/** The file is empty, or is some other kind of file. */
public final class NotAFilterException extends FilterFormatException {
  private static final long serialVersionUID = 1;

  /**
   * Describes a foreign file.
   *
   * @param source the path, or what stands for it
   * @param detail what was expected and found
   */
  public NotAFilterException(String source, String detail) {
    super(source, "not a Mayhap filter: " + detail);
  }
}
