package io.mayhap.serve.filters;

import io.mayhap.FilterInfo;
import io.mayhap.ReloadingFilter;
import io.mayhap.Trust;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A path that holds one filter. */
final class ServedFilter extends ServedFile {
  private final ReloadingFilter filter;

  ServedFilter(
      Path path, @Nullable Trust trust, Consumer<String> onReload, Consumer<Exception> onRefusal)
      throws IOException {
    var listener =
        new ReloadingFilter.Listener() {
          @Override
          public void refused(Exception cause) {
            onRefusal.accept(cause);
          }

          @Override
          public void reloaded(FilterInfo info) {
            onReload.accept(info.id());
          }
        };
    this.filter =
        trust == null
            ? ReloadingFilter.follow(path, listener, INTERVAL, unused -> true)
            : ReloadingFilter.follow(path, listener, INTERVAL, unused -> true, trust);
  }

  @Override
  <T> T read(Function<ClientKeys, T> question) {
    return filter.read(file -> question.apply(new ClientKeys(file.info().id(), file.info(), file)));
  }

  @Override
  public Extent extent() {
    return Extent.of(filter.info());
  }

  @Override
  List<String> status(String name) {
    return List.of(ownLine(name, extent(), filter.status()));
  }

  @Override
  void close() {
    filter.close();
  }
}
