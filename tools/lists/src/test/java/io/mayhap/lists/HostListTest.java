package io.mayhap.lists;

import static io.mayhap.lists.KeyListTest.listOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.mayhap.FilterBuilder;
import io.mayhap.FilterFile;
import io.mayhap.FilterOptions;
import io.mayhap.lists.results.ListSummary;
import io.mayhap.options.KeyType;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the tests of block lists share. */
abstract class HostListTest {
  static final FilterOptions HOSTS = FilterOptions.of(KeyType.HOST);

  /** A filter in memory, and what its list said. */
  record Built(FilterFile filter, ListSummary summary) {
    /** Those of the hosts, which spaces part, that are blocked. */
    String blocked(String hosts) {
      return Arrays.stream(hosts.split(" ", -1))
          .filter(filter::mayContain)
          .collect(Collectors.joining(" "));
    }
  }

  static Built build(String... files) throws IOException {
    return build(listsOf(files), HOSTS);
  }

  static Built build(KeyList list, FilterOptions options) throws IOException {
    return build(list, options, listOf(""));
  }

  static Built build(KeyList list, FilterOptions options, KeyList exceptions) throws IOException {
    List<ListSummary> summary = new ArrayList<>();
    try {
      FilterFile filter =
          FilterFile.build(
              options,
              builder -> {
                try {
                  builder.except(exceptions::addTo);
                  summary.add(list.addTo(builder));
                } catch (IOException e) {
                  throw new UncheckedIOException(e);
                }
              });
      return new Built(filter, summary.getFirst());
    } catch (UncheckedIOException e) {
      throw new IOException(e.getCause().getMessage(), e.getCause());
    }
  }

  /** The file that a list gives when it chooses its own key type. */
  static byte[] bytesOf(KeyList list) throws IOException {
    var out = new ByteArrayOutputStream();
    List<FilterBuilder> started = new ArrayList<>();
    try {
      list.addTo(
          type -> {
            started.add(FilterBuilder.to(out, FilterOptions.of(type)));
            return started.getLast();
          });
      started.getFirst().finish();
    } finally {
      for (FilterBuilder builder : started) {
        builder.close();
      }
    }
    return out.toByteArray();
  }

  static KeyList listsOf(String... files) {
    KeyList list = KeyList.of();
    for (int i = 0; i < files.length; i++) {
      list = list.and(new ByteArrayInputStream(files[i].getBytes(UTF_8)), "list " + (i + 1));
    }
    return list;
  }

  /** Lines in which a count takes the place of each "%d". */
  static String lines(String format, int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> format.replace("%d", Integer.toString(i)) + "\n")
        .collect(Collectors.joining());
  }

  /** Something that the project does not hold, without which a test is skipped except in CI. */
  static Path outside(String path) {
    Path file = Path.of(System.getProperty("mayhap.root")).resolve(path);
    assumeTrue(Files.exists(file) || Boolean.getBoolean("mayhap.requireShared"), path);
    return file;
  }
}
