package io.mayhap.vectors.plain;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.FilterFile;
import io.mayhap.FilterStore;
import io.mayhap.KeySink;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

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

  /** The bytes of a query that is not an integer. */
  default byte[] utf8() {
    return this instanceof Text text ? text.value().getBytes(UTF_8) : ((Bytes) this).value();
  }

  default void addTo(KeySink keys) {
    switch (this) {
      case Text text -> keys.add(text.value());
      case Bytes bytes -> keys.add(bytes.value());
      case Int integer -> keys.add(integer.value());
    }
  }

  /** The library's answer. */
  default QueryAnswer ask(FilterFile filter) {
    return answer(
        () ->
            switch (this) {
              case Text text -> filter.mayContain(text.value());
              case Bytes bytes -> filter.mayContain(bytes.value());
              case Int integer -> filter.mayContain(integer.value());
            });
  }

  /** The library's answer, by way of a key that is encoded first. */
  default QueryAnswer askEncoded(FilterFile filter) {
    return answer(
        () ->
            filter.mayContain(
                switch (this) {
                  case Text text -> filter.encode(text.value());
                  case Bytes bytes -> filter.encode(bytes.value());
                  case Int integer -> filter.encode(integer.value());
                }));
  }

  /** The library's answer for all members together. */
  default QueryAnswer askAny(FilterStore store) {
    return answer(
        () ->
            store.mayContain(
                switch (this) {
                  case Text text -> store.encode(text.value());
                  case Bytes bytes -> store.encode(bytes.value());
                  case Int integer -> store.encode(integer.value());
                }));
  }

  /** The members that the library names. It is empty if the query is an error. */
  default Optional<List<String>> which(FilterStore store) {
    return unlessRefused(
        () ->
            switch (this) {
              case Text text -> store.which(text.value());
              case Bytes bytes -> store.which(bytes.value());
              case Int integer -> store.which(integer.value());
            });
  }

  private static QueryAnswer answer(Supplier<Boolean> asking) {
    return unlessRefused(asking).map(QueryAnswer::of).orElse(QueryAnswer.ERROR);
  }

  private static <T> Optional<T> unlessRefused(Supplier<T> asking) {
    try {
      return Optional.of(asking.get());
    } catch (IllegalArgumentException ignored) {
      return Optional.empty();
    }
  }
}
