package io.mayhap.internal.open;

import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.container.Container;
import io.mayhap.internal.family.EmptyKernel;
import io.mayhap.internal.family.Kernel;
import io.mayhap.internal.family.Layout;
import io.mayhap.internal.filter.FilterDescription;
import io.mayhap.internal.filter.Schemes;
import io.mayhap.internal.query.FastQueries;
import io.mayhap.internal.query.KeyQueries;

/** The parts of a file whose header is verified, and whose sections have the right lengths. */
public record ParsedFilter(
    FileBytes file, Container container, FilterDescription description, Layout layout) {
  public static ParsedFilter of(FileBytes file) throws FilterFormatException {
    return MappingFaults.guard(
        file.name(),
        () -> {
          Container container = Container.parse(file.segment(), file.name());
          FilterDescription description = FilterDescription.of(container.frontMatter());
          Layout layout = Schemes.of(description.family()).layout(container.filter());
          return new ParsedFilter(file, container, description, layout);
        });
  }

  /** Verifies every byte and rule. */
  public void verify() throws FilterFormatException {
    MappingFaults.guard(
        file.name(),
        () -> {
          container.verifyAll();
          layout.validate();
          return this;
        });
  }

  /** Verifies the whole file, and gives the fastest way to ask it. */
  public KeyQueries verifiedQueries() throws FilterFormatException {
    verify();
    Kernel kernel = kernel();
    return MappingFaults.guard(
        file.name(),
        () ->
            FastQueries.of(kernel, file.canChange())
                .orElseGet(() -> new SearchingQueries(kernel, null)));
  }

  /** Queries that each verify what they read. */
  public KeyQueries lazyQueries() {
    return new SearchingQueries(kernel(), layout);
  }

  private Kernel kernel() {
    return description.header().keys() == 0 ? new EmptyKernel(container) : layout.kernel();
  }
}
