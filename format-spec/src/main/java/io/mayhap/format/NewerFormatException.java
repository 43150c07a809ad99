package io.mayhap.format;

/** The file is intact, but has a version, section, family or key type from a later release. */
public final class NewerFormatException extends FilterFormatException {
  private static final long serialVersionUID = 1;

  /**
   * Describes a code that this release does not know.
   *
   * @param source the path, or what stands for it
   * @param field the header's field
   * @param known the codes that this release reads
   * @param found the file's code
   */
  public NewerFormatException(String source, String field, Object known, long found) {
    super(
        source,
        "written by a newer release of Mayhap: %s: expected %s, found %s"
            .formatted(field, known, found));
  }
}
