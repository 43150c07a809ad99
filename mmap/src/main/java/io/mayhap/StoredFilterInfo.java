package io.mayhap;

import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.container.FileHeader;
import io.mayhap.internal.container.FrontMatter;
import io.mayhap.internal.filter.FilterDescription;
import io.mayhap.internal.open.CopiedSections;
import io.mayhap.internal.open.ParsedFilter;
import io.mayhap.options.Digest;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** The public view of a filter's description, and of the file that holds it. */
record StoredFilterInfo(FileHeader file, FilterDescription filter, int sharedBy)
    implements FilterInfo {
  static FilterInfo of(FrontMatter front) throws FilterFormatException {
    return new StoredFilterInfo(front.file(), FilterDescription.of(front), 1);
  }

  static FilterInfo of(ParsedFilter filter) {
    FileHeader file = filter.container().header();
    long bytes = filter.member() == null ? file.bytes() : CopiedSections.whole(filter).fileBytes();
    return new StoredFilterInfo(
        new FileHeader(file.version(), file.id(), bytes), filter.description(), filter.seats());
  }

  @Override
  public int formatVersion() {
    return file.version().number();
  }

  @Override
  public String id() {
    return file.hexId();
  }

  @Override
  public long fileBytes() {
    return file.bytes();
  }

  @Override
  public Family family() {
    return filter.family();
  }

  @Override
  public int bits() {
    return filter.header().bits();
  }

  @Override
  public KeyType keyType() {
    return filter.rules().type();
  }

  @Override
  public boolean ignoreCase() {
    return filter.rules().ignoresCaseOfQueries();
  }

  @Override
  public Optional<Digest> digest() {
    return Optional.ofNullable(filter.rules().digest());
  }

  @Override
  public int keyLength() {
    return filter.rules().length();
  }

  @Override
  public long keys() {
    return filter.header().keys();
  }

  @Override
  public long addedKeys() {
    return filter.sections().addedKeys();
  }

  @Override
  public long exceptedKeys() {
    return filter.sections().exceptedKeys();
  }

  @Override
  public long tableBytes() {
    return filter.sections().tableBytes();
  }

  @Override
  public long payloadBytes() {
    return filter.sections().payloadBytes();
  }

  @Override
  public OptionalLong universe() {
    return filter.header().universe();
  }

  @Override
  public long seed() {
    return filter.header().seed();
  }

  @Override
  public double falsePositiveRate() {
    return filter.header().rate();
  }

  @Override
  public Map<String, String> labels() {
    return filter.labels();
  }

  @Override
  public String toString() {
    return "%s filter %s: %s %s keys in %s bytes"
        .formatted(family(), id(), keys(), keyType(), fileBytes());
  }
}
