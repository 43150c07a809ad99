package io.mayhap.serve.filters;

import io.mayhap.FilterFile;
import io.mayhap.FilterInfo;
import io.mayhap.FilterStore;
import io.mayhap.ReloadStatus;
import io.mayhap.ReloadingStore;
import io.mayhap.StoreInfo;
import io.mayhap.Trust;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A path that holds a store. Asked itself, it tells whether any member may hold the key. */
final class ServedStore extends ServedFile {
  static final char BEFORE_MEMBER = '/';

  /** Whatever visits each filter or member is bounded by this, since other clients wait. */
  private static final int MOST_VISITED = 1_000;

  private final ReloadingStore store;

  /**
   * What is worked out once for each version.
   *
   * @param first the first filter, unless there are none or too many to visit
   * @param members those that INFO shows; none if there are too many to visit
   */
  private record Roll(
      String version, @Nullable FilterInfo first, long keys, Map<String, Entry> members) {}

  private record Entry(Member member, Extent extent) {}

  private volatile Roll roll = new Roll("", null, 0, Map.of());

  ServedStore(
      Path path, @Nullable Trust trust, Consumer<String> onReload, Consumer<Exception> onRefusal)
      throws IOException {
    var listener =
        new ReloadingStore.Listener() {
          @Override
          public void refused(Exception cause) {
            onRefusal.accept(cause);
          }

          @Override
          public void reloaded(StoreInfo info) {
            onReload.accept(info.id());
          }
        };
    this.store =
        trust == null
            ? ReloadingStore.follow(path, listener, INTERVAL, unused -> true)
            : ReloadingStore.follow(path, listener, INTERVAL, unused -> true, trust);
  }

  /** Whether it is there is found out when it is asked, from the version that answers. */
  Askable member(String name) {
    return memberOf(store.read(this::rollOf), name);
  }

  @Override
  <T> T read(Function<ClientKeys, T> question) {
    return store.read(
        version -> {
          FilterInfo first = wholeOf(version).first;
          Optional<String> odd = version.oddMember();
          if (first == null) {
            throw new RefusedRequest("ERR the store has no members");
          } else if (odd.isPresent()) {
            throw new RefusedRequest(
                "ERR the member '%s' takes other keys than the rest; ask each as STORE/MEMBER"
                    .formatted(odd.get()));
          }
          return question.apply(new ClientKeys(version.info().id(), first, version));
        });
  }

  @Override
  int breadth() {
    return Math.clamp(store.<Integer>read(version -> version.filters().size()), 1, MOST_VISITED);
  }

  int members() {
    return store.info().members();
  }

  @Override
  public Extent extent() {
    return store.read(
        version ->
            new Extent(
                wholeOf(version).keys, version.info().fileBytes(), version.info().members()));
  }

  @Override
  List<String> status(String name) {
    ReloadStatus file = store.status();
    try {
      List<String> lines = new ArrayList<>(List.of(ownLine(name, extent(), file)));
      for (Entry one : roll.members.values()) {
        lines.add(line(name + BEFORE_MEMBER + one.member.name, one.member, one.extent, file));
      }
      return lines;
    } catch (RefusedRequest | UncheckedIOException tooManyOrOverwritten) {
      // INFO is how an operator finds out, so it must still answer.
      StoreInfo info = store.info();
      return List.of(
          ownLine(name, new Extent(Extent.UNCOUNTED, info.fileBytes(), info.members()), file));
    }
  }

  @Override
  void close() {
    store.close();
  }

  /** Members that share a filter count as one, however many they are. */
  private Roll wholeOf(FilterStore version) {
    if (version.filters().size() > MOST_VISITED) {
      throw new RefusedRequest(
          "ERR the store has over %s members with filters of their own; ask each as STORE/MEMBER, or build them together"
              .formatted(MOST_VISITED));
    }
    return rollOf(version);
  }

  /** A member that stays keeps its counts. */
  private Roll rollOf(FilterStore version) {
    Roll last = roll;
    if (last.version.equals(version.info().id())) {
      return last;
    }
    List<FilterInfo> filters =
        version.filters().size() <= MOST_VISITED ? version.filters() : List.of();
    long keys = filters.stream().mapToLong(filter -> Extent.of(filter).keys()).sum();
    var next =
        new Roll(
            version.info().id(),
            filters.isEmpty() ? null : filters.getFirst(),
            keys,
            new LinkedHashMap<>());
    if (version.info().members() <= MOST_VISITED) {
      for (String name : version.names()) {
        Extent extent = Extent.of(version.member(name).info());
        next.members.put(name, new Entry(memberOf(last, name), extent));
      }
    }
    roll = next;
    return next;
  }

  private Member memberOf(Roll known, String name) {
    Entry entry = known.members.get(name);
    return entry == null ? new Member(name) : entry.member;
  }

  private final class Member extends Askable {
    private final String name;

    Member(String name) {
      this.name = name;
    }

    @Override
    <T> T read(Function<ClientKeys, T> question) {
      return store.read(
          version -> {
            if (!version.hasMember(name)) {
              throw Catalog.unknownName();
            }
            FilterFile member = version.member(name);
            return question.apply(new ClientKeys(version.info().id(), member.info(), member));
          });
    }

    @Override
    boolean exists() {
      return store.read(version -> version.hasMember(name));
    }

    @Override
    public Extent extent() {
      return read(keys -> Extent.of(keys.info()));
    }
  }
}
