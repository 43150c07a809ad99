package io.mayhap.internal.family;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.internal.container.Container;
import io.mayhap.internal.container.FileSection;
import io.mayhap.internal.container.FilterHeader;
import io.mayhap.internal.container.StoredFilter;
import io.mayhap.internal.family.Plan.Column;
import java.util.List;

/** A family's view of one filter whose sections have the right names and lengths. */
public abstract class Layout {
  public final Container container;
  public final FilterHeader header;
  public final long routingOffset;

  /** What the header's units are in this family, in the plural. */
  public final String unitName;

  public final int unknownsInBlock;

  protected Layout(StoredFilter filter, long routingOffset, String unitName, int unknownsInBlock) {
    this.container = filter.container();
    this.header = filter.header();
    this.routingOffset = routingOffset;
    this.unitName = unitName;
    this.unknownsInBlock = unknownsInBlock;
  }

  /** The filter's sections for these columns, in their order. */
  protected static List<FileSection> sections(StoredFilter filter, List<Column> columns)
      throws DamagedFilterException {
    return filter.sectionsNamed(columns.stream().map(Column::name).toList());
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

  public abstract long blocks();

  /** Where one block's bytes lie. The file must have been validated. */
  public abstract List<Excerpt> excerpts(long block);

  /** Some of the file's bytes, or none, and what they are. */
  public record Excerpt(String caption, long offset, int length) {
    public static Excerpt note(String caption) {
      return new Excerpt(caption, 0, 0);
    }
  }
}
