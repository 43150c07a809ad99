package io.mayhap;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.container.StoreIndex;
import io.mayhap.internal.keys.KeyRules;
import io.mayhap.internal.open.ParsedFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The stores at one path. Members may come and go, but one that stays must take the same keys. Once
 * the members have been asked together, every later store's must take those keys too.
 */
final class FollowedStores implements Reloader.Kind<FilterStore> {
  private @Nullable KeyRules askedBy;

  @Override
  public FilterStore open(Path path, boolean isCopy) throws IOException {
    return isCopy ? FilterStore.load(path) : FilterStore.open(path);
  }

  private static Map<KeyRules, String> firstMembers(FilterStore store) {
    return store.summary().firstMembers();
  }

  @Override
  public ParsedFile parsed(FilterStore store) {
    return store.parsed();
  }

  @Override
  public Optional<String> misfit(FilterStore old, FilterStore next) {
    Collection<KeyRules> before = firstMembers(old).keySet();
    if (old.wasAskedWhole()) {
      before.forEach(rules -> askedBy = askedBy == null ? rules : askedBy.narrowedBy(rules));
    }
    if (askedBy != null) {
      return newKind(List.of(askedBy), next, "the store has been asked as a whole");
    }
    // Names matter only where two members differ, so most reloads read no member again.
    if (firstMembers(next).keySet().stream()
        .allMatch(rules -> before.stream().allMatch(rules::agreeWith))) {
      return Optional.empty();
    }
    try {
      old.verify();
      return old.parsed().read(() -> changedMember(old, next));
    } catch (FilterFormatException | UncheckedIOException | IllegalStateException damaged) {
      return newKind(before, next, "the old members' names were overwritten");
    }
  }

  private Optional<String> newKind(Collection<KeyRules> known, FilterStore next, String reason) {
    return firstMembers(next).entrySet().stream()
        .filter(kind -> known.stream().noneMatch(kind.getKey()::agreeWith))
        .findFirst()
        .map(kind -> describe(known.iterator().next(), kind.getKey(), kind.getValue()))
        .map(problem -> problem + "; " + reason + ", so restart the program to take this file");
  }

  /** Both stores have their members in the order of their names, so one walk pairs them. */
  private static Optional<String> changedMember(FilterStore old, FilterStore next)
      throws FilterFormatException {
    StoreIndex was = old.parsed().index();
    StoreIndex is = next.parsed().index();
    for (int i = 0, j = 0; i < old.info().members() && j < next.info().members(); ) {
      int order = Arrays.compareUnsigned(was.name(i).getBytes(UTF_8), is.name(j).getBytes(UTF_8));
      if (order == 0) {
        KeyRules expected = KeyRules.read(was.member(i).front());
        KeyRules found = KeyRules.read(is.member(j).front());
        if (!expected.agreeWith(found)) {
          return Optional.of(describe(expected, found, is.name(j)));
        }
      }
      i += order <= 0 ? 1 : 0;
      j += order >= 0 ? 1 : 0;
    }
    return Optional.empty();
  }

  private static String describe(KeyRules expected, KeyRules found, String member) {
    return "expected %s, found %s in member '%s'".formatted(expected, found, member);
  }
}
