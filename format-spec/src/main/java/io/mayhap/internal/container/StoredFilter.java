package io.mayhap.internal.container;

import io.mayhap.format.DamagedFilterException;
import java.util.List;

/**
 * One filter within a container.
 *
 * @param sections the filter's own, in the file's order
 */
public record StoredFilter(Container container, FilterHeader header, List<FileSection> sections) {
  /** The sections, which must have exactly these names. */
  public List<FileSection> sectionsNamed(List<String> names) throws DamagedFilterException {
    List<String> found = sections.stream().map(FileSection::name).toList();
    if (!found.equals(names)) {
      throw container.damaged("sections", names, found);
    }
    return sections;
  }
}
