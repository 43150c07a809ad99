package io.mayhap;

import io.mayhap.format.FilterFormatException;
import io.mayhap.format.NotAFilterException;
import io.mayhap.internal.container.FrontMatterReader;
import io.mayhap.internal.container.StoreHeader;
import io.mayhap.internal.keys.KeyCodec;
import io.mayhap.internal.keys.KeyForm;
import io.mayhap.internal.keys.KeyRules;
import io.mayhap.internal.keys.Probes;
import io.mayhap.internal.keys.Shapes;
import io.mayhap.internal.open.Evaluator;
import io.mayhap.internal.open.FileBytes;
import io.mayhap.internal.open.ParsedFilter;
import io.mayhap.internal.open.ParsedStore;
import io.mayhap.internal.open.SharedPart;
import io.mayhap.internal.open.StoreSummary;
import io.mayhap.internal.store.AllMembers;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Many named filters in one file, with one mapping. No answer comes from a byte that was not
 * verified. Safe for any number of threads.
 *
 * {@snippet :
 * try (var store = FilterStore.open(path)) {
 *   List<String> lists = store.which("ads.example");
 *   boolean isSpam = store.member("spam").mayContain("ads.example");
 * }
 * }
 */
public final class FilterStore extends Store {
  /** The members that are kept open, so that asking again is cheap and the heap stays small. */
  private static final int MOST_KEPT = 512;

  /** One with overrides takes far longer to open again. */
  private static final int MOST_KEPT_WITH_OVERRIDES = 4096;

  private final ParsedStore store;
  private final StoreInfo info;
  private final Map<String, FilterFile> kept = new ConcurrentHashMap<>();
  private final List<String> keptNames = new ArrayList<>();
  private volatile boolean isVerified;

  /** Each is made when it is first needed. Threads that race make equal ones. */
  private volatile @Nullable StoreSummary summary;

  private final Map<Integer, SharedPart> sharedParts = new ConcurrentHashMap<>();
  private volatile boolean wasAskedWhole;

  /** A volatile read would slow every query. Their own fields are final, so a race is harmless. */
  private @Nullable AllMembers all;

  /** One filter that answers for all the members, if there is one. */
  private @Nullable FilterFile asOne;

  private FilterStore(ParsedStore store) {
    this.store = store;
    this.info = StoreInfo.of(store.container().header(), store.size());
  }

  /** Takes the bytes over, and closes them if they are refused. */
  private static FilterStore of(FileBytes file, boolean isLazy) throws FilterFormatException {
    try {
      FilterStore store = new FilterStore(ParsedStore.of(file));
      if (!isLazy) {
        store.verify();
      }
      return store;
    } catch (Throwable e) {
      file.close();
      throw e;
    }
  }

  /**
   * Maps a store and verifies all of it.
   *
   * @param path the file
   * @return the store, to be closed
   * @throws FilterFormatException if it is not a store, is damaged, or is from a newer release
   * @throws IOException if it cannot be read
   */
  public static FilterStore open(Path path) throws IOException {
    return of(FileBytes.map(path), false);
  }

  /**
   * Maps a store, and verifies each 4 KiB when it is first needed. It suits a few look-ups in a few
   * members. The first query of all members verifies all but the filters that they share.
   *
   * @param path the file
   * @return the store, to be closed
   * @throws FilterFormatException if it is not a store, is damaged, or is from a newer release
   * @throws IOException if it cannot be read
   */
  public static FilterStore openLazily(Path path) throws IOException {
    return of(FileBytes.map(path), true);
  }

  /**
   * Takes a private copy off the heap and verifies it. Nothing done to the file can then matter.
   *
   * @param path the file
   * @return the store, to be closed
   * @throws FilterFormatException if it is not a store, is damaged, or is from a newer release
   * @throws IOException if it cannot be read
   */
  public static FilterStore load(Path path) throws IOException {
    return of(FileBytes.copy(path, mapped -> ParsedStore.of(mapped).verify()), false);
  }

  /**
   * Verifies a store in the caller's memory and uses it in place. Closing it frees nothing.
   *
   * @param bytes exactly one store, which must stay unchanged
   * @param name stands for the bytes in the messages of exceptions
   * @return the store, to be closed
   * @throws FilterFormatException if it is not a store, is damaged, or is from a newer release
   */
  public static FilterStore wrap(MemorySegment bytes, String name) throws FilterFormatException {
    return of(FileBytes.wrap(bytes, Objects.requireNonNull(name)), false);
  }

  /**
   * Tells a store from a filter by its header.
   *
   * @param path the file
   * @return true for a store, and false for a filter
   * @throws FilterFormatException if it is neither, or its header is damaged or from a newer
   *     release
   * @throws IOException if it cannot be read
   */
  public static boolean isStore(Path path) throws IOException {
    try {
      var unused = FilterFile.readInfo(path);
      return false;
    } catch (NotAFilterException e) {
      if (e.isOtherKind()) {
        return true;
      }
      throw e;
    }
  }

  /**
   * Reads what a store says of itself. Only its length and header are verified, and the rest is
   * skipped.
   *
   * @param in exactly one store; it is left open, at its end
   * @param name stands for the stream in the messages of exceptions
   * @return its facts
   * @throws FilterFormatException if it is not a store, is from a newer release, or its length or
   *     header is wrong
   * @throws IOException if it cannot be read
   */
  public static StoreInfo readInfo(InputStream in, String name) throws IOException {
    StoreHeader header = FrontMatterReader.readStore(in, name);
    return StoreInfo.of(header.file(), header.size());
  }

  @Override
  public StoreInfo info() {
    return info;
  }

  /** {@return the store's own labels, apart from those of its members} */
  public Map<String, String> labels() {
    return store.read(() -> store.container().labels(store.container().sections()));
  }

  /** {@return the members' names, in the order of their UTF-8} */
  public List<String> names() {
    return store.read(
        () -> {
          String[] names = new String[store.size()];
          for (int number = 0; number < names.length; number++) {
            names[number] = store.index().name(number);
          }
          return List.of(names);
        });
  }

  /**
   * {@return a view of what each of the store's filters says of itself} A query of all members asks
   * each of these. One that members share is there once.
   */
  public List<FilterInfo> filters() {
    return new AbstractList<>() {
      @Override
      public FilterInfo get(int index) {
        Objects.checkIndex(index, size());
        return store.read(() -> StoredFilterInfo.of(store.part(index)));
      }

      @Override
      public int size() {
        return store.parts();
      }
    };
  }

  /**
   * Looks for a member.
   *
   * @param name compared exactly
   * @return whether there is one of that name
   */
  public boolean hasMember(String name) {
    return store.read(() -> kept.containsKey(name) || store.index().find(name) >= 0);
  }

  /**
   * Gives a member as an ordinary filter, which lasts as long as the store. Closing it does
   * nothing. A member of a {@linkplain SharedBuilder shared filter} can be asked but not copied,
   * and its {@code info} describes that whole filter.
   *
   * @param name compared exactly
   * @return the member
   * @throws IllegalArgumentException if there is none of that name
   */
  public FilterFile member(String name) {
    FilterFile member = kept.get(name);
    if (member == null) {
      member =
          store
              .read(() -> openMember(name))
              .orElseThrow(
                  () ->
                      new IllegalArgumentException(
                          store.file().name() + ": it has no member named '" + name + "'"));
      keep(name, member);
    }
    return member;
  }

  @Override
  public List<String> which(long key) {
    List<String> names = all().whichQuickly(key);
    return names != null ? names : super.which(key);
  }

  @Override
  public List<String> which(EncodedKey key) {
    return all().which(probesOf(key));
  }

  @Override
  <T> List<String> which(KeyForm<T> form, T key, long offset, long length) {
    return all().which(form, key, offset, length);
  }

  @Override
  public boolean mayContain(long key) {
    FilterFile one = asOne;
    return one != null ? one.mayContain(key) : super.mayContain(key);
  }

  @Override
  public void mayContain(long[] keys, boolean[] answers) {
    FilterFile one = keys.length == 0 ? null : asOne();
    if (one != null) {
      one.mayContain(keys, answers);
    } else {
      super.mayContain(keys, answers);
    }
  }

  @Override
  public boolean mayContain(EncodedKey key) {
    return all().anyHolds(probesOf(key));
  }

  @Override
  <T> boolean ask(KeyForm<T> form, T key, long offset, long length) {
    FilterFile one = asOne;
    return one != null
        ? one.ask(form, key, offset, length)
        : all().anyHolds(form, key, offset, length);
  }

  @Override
  <K> void askAll(KeyForm<K> form, K[] keys, boolean[] answers) {
    FilterFile one = keys.length == 0 ? null : asOne();
    if (one != null) {
      one.askAll(form, keys, answers);
    } else {
      super.askAll(form, keys, answers);
    }
  }

  /** {@return the first member whose key rules differ from those before it, if there is one} */
  public Optional<String> oddMember() {
    return summary().oddMember();
  }

  /** {@return the share of absent keys that pass at least one member} */
  public double falsePositiveRate() {
    return summary().rate();
  }

  /**
   * Verifies every byte now, as opening does unless it is lazy.
   *
   * @throws FilterFormatException if the file is damaged or was changed in place, or a member is
   *     from a newer release
   */
  public void verify() throws FilterFormatException {
    summary = store.verifyAndSummarise();
    isVerified = true;
  }

  @Override
  public void close() {
    store.file().close();
    kept.clear();
  }

  @Override
  public String toString() {
    return "store %s: %s members in %s bytes"
        .formatted(info.id(), info.members(), info.fileBytes());
  }

  @Override
  KeyCodec codec(KeyType ifNone) {
    KeyRules rules = summary().sharedRules();
    return KeyCodec.of(rules == null ? new KeyRules(ifNone, false, null, 0) : rules, Shapes.NONE);
  }

  /** The store, which is verified now unless it was before. */
  ParsedStore verified() throws FilterFormatException {
    if (!isVerified) {
      verify();
    }
    return store;
  }

  ParsedStore parsed() {
    return store;
  }

  boolean wasAskedWhole() {
    return wasAskedWhole;
  }

  StoreSummary summary() {
    StoreSummary known = summary;
    if (known == null) {
      known = store.summarise();
      summary = known;
    }
    return known;
  }

  private Optional<FilterFile> openMember(String name) throws FilterFormatException {
    int number = store.index().find(name);
    if (number < 0) {
      return Optional.empty();
    }
    int part = store.index().partOf(number);
    SharedPart shared = sharedParts.get(part);
    if (shared == null) {
      ParsedFilter parsed = store.part(part);
      if (parsed.seats() == 1) {
        return Optional.of(FilterFile.of(Evaluator.of(parsed, !isVerified)));
      }
      shared = sharedPart(part);
    }
    return Optional.of(FilterFile.of(shared.member(store.index().seatOf(number))));
  }

  private SharedPart sharedPart(int number) {
    return sharedParts.computeIfAbsent(
        number, part -> store.read(() -> new SharedPart(store.part(part), !isVerified)));
  }

  /** One member leaves at random, so a few too many in turn still find most of them open. */
  private void keep(String name, FilterFile member) {
    int most = member.info().tableBytes() > 0 ? MOST_KEPT_WITH_OVERRIDES : MOST_KEPT;
    synchronized (keptNames) {
      if (kept.putIfAbsent(name, member) != null) {
        return;
      } else if (keptNames.size() < most) {
        keptNames.add(name);
      } else {
        kept.remove(keptNames.set(ThreadLocalRandom.current().nextInt(keptNames.size()), name));
      }
    }
  }

  private Probes probesOf(EncodedKey key) {
    return key.probesFor(summary().sharedRules());
  }

  private @Nullable FilterFile asOne() {
    var unused = all();
    return asOne;
  }

  private AllMembers all() {
    AllMembers members = all;
    return members != null ? members : openAll();
  }

  private AllMembers openAll() {
    KeyRules rules = summary().sharedRules();
    if (store.index().header().roster().isEmpty()) {
      var unused = store.read(this::verified);
    }
    AllMembers members = AllMembers.of(store, rules, !isVerified, this::sharedPart);
    Evaluator one = members.asOne();
    wasAskedWhole = true;
    asOne = one == null ? null : FilterFile.of(one);
    all = members;
    return members;
  }
}
