package io.mayhap.internal;

import io.mayhap.FilterInfo;
import io.mayhap.family.Scheme;
import io.mayhap.format.FilterFormatException;
import io.mayhap.format.NewerFormatException;
import io.mayhap.format.container.Header;
import io.mayhap.format.container.Heading;
import io.mayhap.format.container.HeadingReader;
import io.mayhap.keys.KeyRules;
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
public record Description(
    Header header, Family family, KeyRules rules, long fileBytes, Map<String, String> labels)
    implements FilterInfo {

  /** Reads no more of a file than its heading. */
  public static Description read(Path path) throws IOException {
    Source.checkRegular(path);
    try (SeekableByteChannel file = Files.newByteChannel(path)) {
      return of(new HeadingReader(file, path.toString()).read());
    }
  }

  static Description of(Heading heading) throws FilterFormatException {
    Header header = heading.header();
    Family family = family(heading);
    KeyRules rules = KeyRules.read(heading);
    Scheme.BitRange bits = family.scheme().bits();
    heading.checkRange("fingerprint bits", header.bits(), bits.min(), bits.max());
    return new Description(header, family, rules, heading.fileBytes(), heading.labels());
  }

  private static Family family(Heading heading) throws NewerFormatException {
    int code = heading.header().family();
    for (Family family : Family.values()) {
      if (family.scheme().code() == code) {
        return family;
      }
    }
    List<Integer> known = Arrays.stream(Family.values()).map(f -> f.scheme().code()).toList();
    throw new NewerFormatException(heading.source(), "family", "one of " + known, code);
  }

  @Override
  public int formatVersion() {
    return Header.VERSION;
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
