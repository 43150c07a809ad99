package io.mayhap.serve.filters;

import io.mayhap.FilterFile;
import io.mayhap.FilterStore;
import io.mayhap.ReloadingStore;
import io.mayhap.StoreInfo;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;

/** A path that holds a store. Asked itself, it tells whether any member may hold the key. */
final class ServedStore implements ServedFile {
  static final char BEFORE_MEMBER = '/';

  /** Whatever visits every member is bounded by this, since other clients wait meanwhile. */
  private static final int MOST_MEMBERS_VISITED = 1_000;

  /** Bounds how long one request goes on. */
  private static final int MOST_VISITS = 1_000_000;

  private final FileHistory history;
  private final ReloadingStore store;
  private final Tally tally = new Tally();
  private final Map<String, Tally> memberTallies = new HashMap<>();

  /** The members of one version of the store. There are none if it has too many to visit. */
  private record Roll(String storeId, Map<String, Extent> members, long keys) {
    Roll(String storeId, Map<String, Extent> members) {
      this(storeId, members, members.values().stream().mapToLong(Extent::keys).sum());
    }
  }

  private Roll roll = new Roll("", Map.of());

  ServedStore(Path path, FileHistory history) throws IOException {
    var listener =
        new ReloadingStore.Listener() {
          @Override
          public void refused(Exception cause) {
            history.refused(cause);
          }

          @Override
          public void reloaded(StoreInfo info) {
            history.reloaded(info.id());
          }
        };
    this.history = history;
    this.store = ReloadingStore.follow(path, listener, FileHistory.INTERVAL, unused -> true);
  }

  /** Whether it is there is found out when it is asked, from the version that answers. */
  Askable member(String name) {
    return new Member(name);
  }

  @Override
  public boolean mayContain(byte[] key) {
    boolean answer = store.read(version -> allMembers(version, 1).mayContain(key));
    return tally.count(answer);
  }

  @Override
  public boolean[] mayContain(byte[][] keys, int from, int to) {
    return store.read(version -> allMembers(version, keys.length).mayContainEach(keys, from, to));
  }

  @Override
  public void count(boolean[] answers) {
    tally.count(answers);
  }

  @Override
  public String version() {
    return store.info().id();
  }

  @Override
  public int breadth() {
    return Math.clamp(store.info().members(), 1, MOST_MEMBERS_VISITED);
  }

  @Override
  public Extent extent() {
    return store.read(
        version -> {
          checkVisitable(version);
          StoreInfo info = version.info();
          return new Extent(rollOf(version).keys(), info.fileBytes(), info.members());
        });
  }

  @Override
  public List<FilterStatus> status() {
    return store.read(this::statusOf);
  }

  @Override
  public void close() {
    store.close();
  }

  private List<FilterStatus> statusOf(FilterStore version) {
    String id = version.info().id();
    Roll now;
    try {
      now = rollOf(version);
    } catch (UncheckedIOException overwritten) {
      // INFO is how an operator finds out, so it must still answer.
      now = new Roll(id, Map.of());
    }
    OptionalLong keys =
        now.members().size() == version.info().members()
            ? OptionalLong.of(now.keys())
            : OptionalLong.empty();
    List<FilterStatus> lines = new ArrayList<>();
    lines.add(history.status(history.name(), id, keys, version.info().fileBytes(), tally));
    for (Map.Entry<String, Extent> member : now.members().entrySet()) {
      String name = history.name() + BEFORE_MEMBER + member.getKey();
      Tally asked = memberTallies.getOrDefault(member.getKey(), new Tally());
      lines.add(history.status(name, id, member.getValue(), asked));
    }
    return lines;
  }

  private Roll rollOf(FilterStore version) {
    updateRoll(version);
    return roll;
  }

  private void updateRoll(FilterStore version) {
    if (!roll.storeId().equals(version.info().id())) {
      Map<String, Extent> members = new LinkedHashMap<>();
      if (version.info().members() <= MOST_MEMBERS_VISITED) {
        version.names().forEach(name -> members.put(name, Extent.of(version.member(name).info())));
      }
      memberTallies.keySet().retainAll(members.keySet());
      roll = new Roll(version.info().id(), members);
    }
  }

  private ClientKeys allMembers(FilterStore version, int keys) {
    checkVisitable(version);
    if ((long) keys * version.info().members() > MOST_VISITS) {
      throw new RefusedRequest(
          "ERR a request to this store may have "
              + MOST_VISITS / version.info().members()
              + " keys");
    }
    Optional<String> odd = version.oddMember();
    if (odd.isPresent()) {
      throw new RefusedRequest(
          "ERR the member '"
              + odd.get()
              + "' takes other keys than the rest; ask each as STORE/MEMBER");
    }
    String first =
        rollOf(version).members().keySet().stream()
            .findFirst()
            .orElseThrow(() -> new RefusedRequest("ERR the store has no members"));
    return new ClientKeys(
        version.member(first).info(),
        bytes -> version.mayContain(version.encode(bytes)),
        text -> version.mayContain(version.encode(text)));
  }

  private static void checkVisitable(FilterStore version) {
    if (version.info().members() > MOST_MEMBERS_VISITED) {
      throw new RefusedRequest(
          "ERR the store has over " + MOST_MEMBERS_VISITED + " members; ask each as STORE/MEMBER");
    }
  }

  private final class Member implements Askable {
    private final String name;

    Member(String name) {
      this.name = name;
    }

    @Override
    public boolean mayContain(byte[] key) {
      boolean answer = read(filter -> ClientKeys.of(filter).mayContain(key));
      return tally().count(answer);
    }

    @Override
    public boolean[] mayContain(byte[][] keys, int from, int to) {
      return read(filter -> ClientKeys.of(filter).mayContainInOneBatch(filter, keys, from, to));
    }

    @Override
    public void count(boolean[] answers) {
      tally().count(answers);
    }

    @Override
    public String version() {
      return ServedStore.this.version();
    }

    @Override
    public Extent extent() {
      return read(filter -> Extent.of(filter.info()));
    }

    private <T> T read(Function<FilterFile, T> question) {
      return store.read(
          version -> {
            if (!version.hasMember(name)) {
              throw Catalog.unknownName();
            }
            updateRoll(version);
            return question.apply(version.member(name));
          });
    }

    /** Only what INFO shows is kept, so a store of a million members takes no heap here. */
    private Tally tally() {
      return roll.members().containsKey(name)
          ? memberTallies.computeIfAbsent(name, unused -> new Tally())
          : new Tally();
    }
  }
}
