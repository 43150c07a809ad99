package io.mayhap.bench.filters;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Another library's filter. One with no serial form is built in each fork. */
record Peer<F>(
    Function<long[], F> builder,
    Subject.Query<F> query,
    ToLongFunction<F> bytes,
    @Nullable SerialForm<F> form)
    implements Adapter {

  interface Writer<F> {
    void write(F filter, OutputStream out) throws IOException;
  }

  interface Reader<S, F> {
    F read(S source) throws IOException;
  }

  record SerialForm<F>(String name, Writer<F> writer, Reader<Path, F> reader) {
    static <F> SerialForm<F> onHeap(String name, Writer<F> writer, Reader<InputStream, F> reader) {
      return new SerialForm<>(
          name,
          writer,
          file -> {
            try (var in = new BufferedInputStream(Files.newInputStream(file))) {
              return reader.read(in);
            }
          });
    }
  }

  @Override
  public F build(long[] keys, int threads) {
    return builder.apply(keys);
  }

  @Override
  public void prepare(int keys) throws IOException {
    if (form != null) {
      file(form, keys);
    }
  }

  @Override
  public Subject<F> open(int keys) throws IOException {
    F filter = form == null ? build(keys) : form.reader().read(file(form, keys));
    return new Subject<>(filter, query, bytes.applyAsLong(filter));
  }

  private F build(int keys) {
    return builder.apply(Keys.members(keys).toArray());
  }

  private Path file(SerialForm<F> form, int keys) throws IOException {
    return Cache.file(
        form.name() + "-" + keys + ".peer",
        file -> {
          try (var out = new BufferedOutputStream(Files.newOutputStream(file))) {
            form.writer().write(build(keys), out);
          }
        });
  }
}
