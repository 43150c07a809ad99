package io.mayhap.internal;

import io.mayhap.FilterInfo;
import io.mayhap.format.FilterFormatException;
import io.mayhap.format.NewerFormatException;
import io.mayhap.internal.container.FilterHeader;
import io.mayhap.internal.container.FrontMatter;
import io.mayhap.internal.container.FrontMatterReader;
import io.mayhap.internal.family.Scheme;
import io.mayhap.internal.filter.Schemes;
import io.mayhap.internal.keys.KeyRules;
import io.mayhap.options.Digest;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A header, with its codes resolved. */
@SuppressWarnings("exports") // The tools are given the same packages.
public record FilterDescription(
    FilterHeader header, Family family, KeyRules rules, long fileBytes, Map<String, String> labels)
    implements FilterInfo {

  /** Reads no more of a file than its heading. */
  public static FilterDescription read(Path path) throws IOException {
    FileBytes.checkRegular(path);
    try (SeekableByteChannel file = Files.newByteChannel(path)) {
      return of(new FrontMatterReader(file, path.toString()).read());
    }
  }

  static FilterDescription of(FrontMatter heading) throws FilterFormatException {
    FilterHeader header = heading.header();
    Family family = family(heading);
    KeyRules rules = KeyRules.read(heading);
    Scheme.BitRange bits = Schemes.of(family).bits();
    heading.checkRange("fingerprint bits", header.bits(), bits.min(), bits.max());
    return new FilterDescription(header, family, rules, heading.fileBytes(), heading.labels());
  }

  private static Family family(FrontMatter heading) throws NewerFormatException {
    int code = heading.header().family();
    for (Family family : Family.values()) {
      if (Schemes.of(family).code() == code) {
        return family;
      }
    }
    List<Integer> known = Arrays.stream(Family.values()).map(f -> Schemes.of(f).code()).toList();
    throw new NewerFormatException(heading.source(), "family", "one of " + known, code);
  }

  @Override
  public int formatVersion() {
    return FilterHeader.VERSION;
  }

  @Override
  public String id() {
    return HexFormat.of().toHexDigits(header.id());
  }

  @Override
  public int bits() {
    return header.bits();
  }

  @Override
  public KeyType keyType() {
    return rules.type();
  }

  @Override
  public boolean ignoreCase() {
    return rules.ignoreCase();
  }

  @Override
  public Optional<Digest> digest() {
    return Optional.ofNullable(rules.digest());
  }

  @Override
  public int keyLength() {
    return rules.length();
  }

  @Override
  public long keys() {
    return header.keys();
  }

  @Override
  public long seed() {
    return header.seed();
  }

  @Override
  public double falsePositiveRate() {
    return header.rate();
  }

  @Override
  public String toString() {
    return "%s filter %s: %s %s keys in %s bytes"
        .formatted(family, id(), keys(), keyType(), fileBytes);
  }
}
