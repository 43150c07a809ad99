package io.mayhap.internal.container;

import io.mayhap.format.DamagedFilterException;
import java.util.List;

/**
 * One filter within a container.
 *
 * @param sections those of its family, in the file's order
 */
public record StoredFilter(Container container, FilterHeader header, List<FileSection> sections) {
  /** The sections, which must have exactly these names. */
  public List<FileSection> sectionsNamed(List<String> names) throws DamagedFilterException {
    SectionTable.checkNames(sections, names, container.source());
    return sections;
  }
}
