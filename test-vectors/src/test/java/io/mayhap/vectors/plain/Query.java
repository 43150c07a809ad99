package io.mayhap.vectors.plain;

import io.mayhap.FilterBuilder;
import io.mayhap.FilterFile;
import java.util.HexFormat;

/** A key in one of the three forms in which a user gives it. */
public sealed interface Query {
  record Text(String value) implements Query {}

  record Bytes(String hex) implements Query {
    public byte[] value() {
      return HexFormat.of().parseHex(hex);
    }
  }

  record Int(long value) implements Query {}

  static Query bytes(byte[] bytes) {
    return new Bytes(HexFormat.of().formatHex(bytes));
  }

  default void addTo(FilterBuilder builder) {
    switch (this) {
      case Text text -> builder.add(text.value());
      case Bytes bytes -> builder.add(bytes.value());
      case Int integer -> builder.add(integer.value());
    }
  }

  /** The library's answer. */
  default QueryAnswer ask(FilterFile filter) {
    try {
      return QueryAnswer.of(
          switch (this) {
            case Text text -> filter.mayContain(text.value());
            case Bytes bytes -> filter.mayContain(bytes.value());
            case Int integer -> filter.mayContain(integer.value());
          });
    } catch (IllegalArgumentException ignored) {
      return QueryAnswer.ERROR;
    }
  }
}
