package io.mayhap.internal;

import io.mayhap.FilterInfo;
import io.mayhap.format.container.Header;
import io.mayhap.keys.KeyRules;
import io.mayhap.options.Digest;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;

/** A header, with its codes resolved. */
@SuppressWarnings("exports") // The tools are given the same packages.
public record Description(
    Header header, Family family, KeyRules rules, long fileBytes, Map<String, String> labels)
    implements FilterInfo {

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
