package io.mayhap.internal.family;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.internal.container.Container;
import io.mayhap.internal.container.FileSection;
import io.mayhap.internal.family.Plan.Column;
import java.util.List;

/** A family's view of one file whose sections have the right names and lengths. */
public abstract class Layout {
  public final Container container;
  public final long routingOffset;

  protected Layout(Container container, long routingOffset) {
    this.container = container;
    this.routingOffset = routingOffset;
  }

  /** The file's sections for these columns, in their order. */
  protected static List<FileSection> sections(Container container, List<Column> columns)
      throws DamagedFilterException {
    return container.familySections(columns.stream().map(Column::name).toList());
  }

  public abstract Kernel kernel();

  public abstract Stash stash();

  /** Checks, in a file whose checksums hold, everything that the kernel relies on. */
  public final void validate() throws DamagedFilterException {
    validateRanges();
    stash().validate(container);
  }

  /** A family's own rules, if it has any. */
  protected void validateRanges() throws DamagedFilterException {}

  /** Verifies and checks every byte that the kernel will read for this key. */
  public abstract void require(long key) throws DamagedFilterException;

  /** Facts for people, from the header and the sections' lengths alone. */
  public abstract List<Fact> describe();

  public abstract long blocks();

  /** One block, for people. The file must have been validated. */
  public abstract List<String> dump(long block);

  /** One line of a description. */
  public record Fact(String name, String value) {}
}
