package io.mayhap.internal.open;

import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.container.Container;
import io.mayhap.internal.container.StoreIndex;
import io.mayhap.internal.family.Kernel;
import io.mayhap.internal.filter.FilterDescription;

/** A store whose header is verified. Its members are parsed when they are asked for. */
public record ParsedStore(FileBytes file, Container container, StoreIndex index)
    implements ParsedFile {
  public static ParsedStore of(FileBytes file) throws FilterFormatException {
    return MappingFaults.guard(
        file.name(),
        () -> {
          Container container = Container.parse(file.segment(), file.name());
          return new ParsedStore(file, container, container.storeIndex());
        });
  }

  public int size() {
    return index.header().size();
  }

  public int parts() {
    return index.header().parts();
  }

  @Override
  public void verify() throws FilterFormatException {
    var unused = verifyAndSummarise();
  }

  /** Verifies every byte and rule, and sums the members up on the way. */
  public StoreSummary verifyAndSummarise() throws FilterFormatException {
    return MappingFaults.guard(
        file.name(),
        () -> {
          StoreSummary summary = new StoreSummary();
          container.verifyAll();
          index.validate(
              member -> {
                ParsedFilter parsed = parse(member);
                parsed.validate();
                summary.add(parsed.description(), index);
              });
          return summary;
        });
  }

  /** Sums the members up from their descriptions alone. */
  public StoreSummary summarise() {
    return read(
        () -> {
          StoreSummary summary = new StoreSummary();
          for (int number = 0; number < parts(); number++) {
            summary.add(FilterDescription.of(index.part(number).front()), index);
          }
          return summary;
        });
  }

  /** Call it within {@link #read}. */
  public ParsedFilter part(int number) throws FilterFormatException {
    return parse(index.part(number));
  }

  /**
   * Reads from the store as a query does: damage, or a change in place, throws
   * UncheckedIOException.
   */
  public <T> T read(MappingFaults.Read<T, FilterFormatException> read) {
    try {
      T result = read.run();
      if (container.isUnchanged()) {
        return result;
      }
      throw new Kernel.FileChanged();
    } catch (Kernel.FileChanged | IndexOutOfBoundsException | InternalError e) {
      throw MappingFaults.inQuery(file.name(), e);
    } catch (FilterFormatException e) {
      throw MappingFaults.unchecked(e);
    }
  }

  private ParsedFilter parse(StoreIndex.Member member) throws FilterFormatException {
    return ParsedFilter.of(file, container, member.front(), member);
  }
}
