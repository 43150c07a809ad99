package io.mayhap.lists.internal.rules;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.FilterFile;
import io.mayhap.FilterOptions;
import io.mayhap.lists.internal.hosts.Reach;
import io.mayhap.options.KeyType;
import java.util.List;

/**
 * Blocks that take their hosts out of allow rules. They are held in filters, since only the library
 * knows which spellings are one host. Two with different seeds err as seldom as 64-bit hashes meet.
 */
final class StrongBlocks implements Cancelling.Slice {
  /** A label that no list has, so that only a block of all below a name can hold such a child. */
  private static final String ANY_CHILD = "_-0-_-_-0-_.";

  private final List<FilterFile> filters;

  StrongBlocks(List<String> entries, boolean subdomains) {
    FilterOptions options =
        FilterOptions.of(KeyType.HOST).withSubdomains(subdomains).withThreads(1);
    this.filters =
        List.of(build(entries, options.withSeed(1)), build(entries, options.withSeed(2)));
  }

  static String decoded(String line) {
    return new String(line.getBytes(ISO_8859_1), UTF_8);
  }

  @Override
  public String restOf(String allowed) {
    Reach reach = Reach.ofEntry(allowed);
    String host = allowed.substring(reach.mark.length());
    boolean keepsName = reach != Reach.BELOW && !holds(host);
    boolean keepsBelow =
        (reach == Reach.BELOW || reach == Reach.NAME_AND_BELOW) && !holdsAllBelow(host);
    if (keepsBelow) {
      return (keepsName ? Reach.NAME_AND_BELOW : Reach.BELOW).mark + host;
    }
    return keepsName ? host : "";
  }

  @Override
  public void close() {
    filters.forEach(FilterFile::close);
  }

  private boolean holdsAllBelow(String name) {
    try {
      return holds(ANY_CHILD + name);
    } catch (IllegalArgumentException tooLong) {
      return holds(name);
    }
  }

  private boolean holds(String host) {
    String query = decoded(host);
    return filters.stream().allMatch(filter -> filter.mayContain(query));
  }

  private static FilterFile build(List<String> entries, FilterOptions options) {
    return FilterFile.build(
        options, builder -> builder.addAll(entries.stream().map(StrongBlocks::decoded)));
  }
}
