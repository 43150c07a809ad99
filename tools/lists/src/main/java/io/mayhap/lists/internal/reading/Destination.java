package io.mayhap.lists.internal.reading;

import io.mayhap.FilterOptions;
import io.mayhap.KeyBatch;
import io.mayhap.KeySink;
import io.mayhap.SharedBuilder;
import io.mayhap.internal.roles.Role;
import io.mayhap.lists.internal.form.Written;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Where a list's keys go: to a store's members by name, or to one sink whatever the name. */
public record Destination(
    FilterOptions options,
    Role role,
    Function<String, KeySink> members,
    Supplier<Pairs> batches,
    Consumer<Throwable> abandon) {

  /** One thread's batch of members' keys. */
  public record Pairs(BiConsumer<String, Written> add, Runnable handOver, Runnable clear) {}

  public static Destination of(KeySink sink) {
    Supplier<Pairs> batches =
        () -> {
          KeyBatch keys = sink.newBatch();
          return new Pairs(
              (member, key) -> keys.addUtf8(key.bytes, key.start, key.length()),
              () -> sink.addAll(keys),
              keys::clear);
        };
    return new Destination(sink.options(), Role.of(sink), member -> sink, batches, sink::abandon);
  }

  public static Destination of(SharedBuilder store) {
    Supplier<Pairs> batches =
        () -> {
          SharedBuilder.Batch pairs = store.newBatch();
          return new Pairs(
              (member, key) -> pairs.addUtf8(member, key.bytes, key.start, key.length()),
              () -> store.addAll(pairs),
              pairs::clear);
        };
    return new Destination(store.options(), Role.BUILD, store::member, batches, store::abandon);
  }
}
