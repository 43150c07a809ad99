package io.mayhap.internal.open;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.container.Container;
import io.mayhap.internal.container.FileSection;
import io.mayhap.internal.container.FrontMatter;
import io.mayhap.internal.container.StoreIndex;
import io.mayhap.internal.container.StoredFilter;
import io.mayhap.internal.family.EmptyKernel;
import io.mayhap.internal.family.Kernel;
import io.mayhap.internal.family.Layout;
import io.mayhap.internal.family.slide.SeatCodes;
import io.mayhap.internal.filter.FilterDescription;
import io.mayhap.internal.filter.FilterSections;
import io.mayhap.internal.filter.Schemes;
import io.mayhap.internal.keys.Shapes;
import io.mayhap.internal.overrides.TableSections;
import io.mayhap.internal.query.Driver;
import io.mayhap.internal.query.Drivers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a filter whose description is verified, and whose sections have the right lengths.
 *
 * @param codes null unless members share it
 * @param member null unless it lies in a store
 */
public record ParsedFilter(
    FileBytes file,
    Container container,
    FilterDescription description,
    Layout layout,
    @Nullable SeatCodes codes,
    StoreIndex.@Nullable Member member)
    implements ParsedFile {
  public static ParsedFilter of(FileBytes file) throws FilterFormatException {
    return MappingFaults.guard(
        file.name(),
        () -> {
          Container container = Container.parse(file.segment(), file.name());
          return of(file, container, container.frontMatter(), null);
        });
  }

  /** The caller guards the reads. */
  static ParsedFilter of(
      FileBytes file, Container container, FrontMatter front, StoreIndex.@Nullable Member member)
      throws FilterFormatException {
    FilterDescription description = FilterDescription.of(front);
    StoredFilter stored =
        new StoredFilter(container, front.filter(), description.sections().payload());
    Layout layout = Schemes.of(description.family()).layout(stored);
    SeatCodes codes =
        codes(front, description.sections(), layout, member == null ? 1 : member.seats());
    return new ParsedFilter(file, container, description, layout, codes, member);
  }

  private static @Nullable SeatCodes codes(
      FrontMatter front, FilterSections sections, Layout layout, int seats)
      throws DamagedFilterException {
    int expected = seats == 1 ? 0 : SeatCodes.COLUMNS.size();
    front.checkRange("number of sections of codes", sections.codes().size(), expected, expected);
    if (seats == 1) {
      return null;
    }
    front.checkRange("length of section added", sections.added().length(), 0, 0);
    return new SeatCodes(layout, sections.codes(), seats);
  }

  /** How many members it was built for. */
  public int seats() {
    return codes == null ? 1 : codes.seats();
  }

  /** Every section of this filter, in the file's order. */
  public List<FileSection> sections() {
    return member == null ? container.sections() : member.sections();
  }

  /** Of a store, it verifies only this member. */
  @Override
  public void verify() throws FilterFormatException {
    MappingFaults.guard(
        file.name(),
        () -> {
          if (member == null) {
            container.verifyAll();
          } else {
            container.verify(member.record());
          }
          validate();
          return this;
        });
  }

  /** Checks the rules, where the checksums hold. */
  void validate() throws DamagedFilterException {
    layout.validate();
    if (codes != null) {
      codes.validate();
    }
    if (hasOverrides()) {
      table().validate();
    }
  }

  boolean hasOverrides() {
    return description.sections().tableBytes() > 0;
  }

  public TableSections table() {
    return new TableSections(container, description);
  }

  Shapes shapes() throws DamagedFilterException {
    FileSection shapes = description.sections().shapes();
    return shapes.length() == 0
        ? Shapes.NONE
        : Shapes.of(container.read(shapes.offset(), Shapes.BYTES));
  }

  Kernel kernel() {
    return description.header().keys() == 0 ? new EmptyKernel(container) : layout.kernel();
  }

  /** The family's answers, for a filter that is verified. */
  Driver driver() {
    return Drivers.of(kernel(), file.canChange());
  }
}
