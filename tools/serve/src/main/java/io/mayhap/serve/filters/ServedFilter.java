package io.mayhap.serve.filters;

import io.mayhap.FilterFile;
import io.mayhap.FilterInfo;
import io.mayhap.ReloadingFilter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A path that holds one filter. */
final class ServedFilter implements ServedFile {
  private final FileHistory history;
  private final ReloadingFilter filter;
  private final Tally tally = new Tally();

  /** A file with other key rules is never taken, so these last. */
  private final ClientKeys clientKeys;

  /** A new file answers a moment before the filter's info shows it, but never before it is here. */
  private volatile @Nullable String incomingId;

  ServedFilter(Path path, FileHistory history) throws IOException {
    var listener =
        new ReloadingFilter.Listener() {
          @Override
          public void refused(Exception cause) {
            incomingId = null;
            history.refused(cause);
          }

          @Override
          public void reloaded(FilterInfo info) {
            history.reloaded(info.id());
          }
        };
    this.history = history;
    this.filter = ReloadingFilter.follow(path, listener, FileHistory.INTERVAL, this::announce);
    this.clientKeys = ClientKeys.of(filter);
  }

  @Override
  public boolean mayContain(byte[] key) {
    return tally.count(clientKeys.mayContain(key));
  }

  @Override
  public boolean[] mayContain(byte[][] keys, int from, int to) {
    return clientKeys.mayContainInOneBatch(filter, keys, from, to);
  }

  @Override
  public void count(boolean[] answers) {
    tally.count(answers);
  }

  @Override
  public @Nullable String version() {
    String incoming = incomingId;
    String id = filter.info().id();
    return incoming == null || incoming.equals(id) ? id : null;
  }

  @Override
  public Extent extent() {
    return Extent.of(filter.info());
  }

  @Override
  public List<FilterStatus> status() {
    FilterInfo info = filter.info();
    return List.of(history.status(history.name(), info.id(), Extent.of(info), tally));
  }

  @Override
  public void close() {
    filter.close();
  }

  private boolean announce(FilterFile incoming) {
    incomingId = incoming.info().id();
    return true;
  }
}
