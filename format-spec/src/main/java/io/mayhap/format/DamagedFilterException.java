package io.mayhap.format;

/** The file was a filter once, but has been cut, extended or altered. */
public final class DamagedFilterException extends FilterFormatException {
  private static final long serialVersionUID = 1;

  /**
   * Describes a field that breaks a rule of the format.
   *
   * @param source the path, or what stands for it
   * @param field the field or byte range
   * @param expected what the format allows there
   * @param found what the file holds
   */
  public DamagedFilterException(String source, String field, Object expected, Object found) {
    super(source, "damaged: " + field + ": expected " + expected + ", found " + found);
  }
}
