package io.mayhap.internal.open;

import io.mayhap.internal.build.FilterImage;
import io.mayhap.internal.build.HashedContent;
import io.mayhap.internal.build.HashingStream;
import io.mayhap.internal.container.FileSection;
import io.mayhap.internal.container.FilterHeader;
import io.mayhap.internal.filter.FilterSections;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.OptionalLong;

/**
 * A filter's sections as the contents of another file. No byte gets a new checksum unless its old
 * one holds.
 */
public final class CopiedSections {
  private CopiedSections() {}

  /** The whole filter, less any optional section, which might describe only the old file. */
  public static FilterImage whole(ParsedFilter filter) {
    FilterImage image = withoutOverrides(filter, filter.description().header());
    FilterSections own = filter.description().sections();
    copy(filter, List.of(own.added(), own.excepted(), own.spellings()), image);
    own.codes()
        .forEach(section -> image.sections().put(section.name(), new Copied(filter, section)));
    return image;
  }

  public static FilterImage withoutOverrides(ParsedFilter filter, FilterHeader header) {
    FilterSections own = filter.description().sections();
    FilterImage image = FilterImage.start(header, filter.description().labels());
    own.payload()
        .forEach(section -> image.sections().put(section.name(), new Copied(filter, section)));
    copy(filter, List.of(own.shapes()), image);
    return image;
  }

  private static void copy(ParsedFilter filter, List<FileSection> unlessEmpty, FilterImage image) {
    for (FileSection section : unlessEmpty) {
      if (section.length() > 0) {
        image.sections().put(section.name(), new Copied(filter, section));
      }
    }
  }

  private static final class Copied implements HashedContent {
    private final ParsedFilter filter;
    private final FileSection section;
    private OptionalLong hash = OptionalLong.empty();

    Copied(ParsedFilter filter, FileSection section) {
      this.filter = filter;
      this.section = section;
    }

    @Override
    public long size() {
      return section.length();
    }

    @Override
    public long hash() throws IOException {
      if (hash.isEmpty()) {
        HashingStream stream = new HashingStream(OutputStream.nullOutputStream());
        drainTo(stream);
        hash = OptionalLong.of(stream.hash());
      }
      return hash.getAsLong();
    }

    @Override
    public void drainTo(OutputStream out) throws IOException {
      MappingFaults.guard(
          filter.file().name(),
          () -> {
            filter.container().copy(section, out);
            return out;
          });
    }
  }
}
