package io.mayhap.spark.query;

import io.mayhap.FilterInfo;
import io.mayhap.format.NotAFilterException;
import io.mayhap.options.KeyType;
import io.mayhap.spark.files.FileSystems;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/**
 * The filter that a query asks, or all those of a store.
 *
 * @param member the name of a store's one member that is asked, or null
 * @param keyType null for a store with no members
 * @param keyLength the bytes in each hex key, or 0
 */
public record PinnedFilter(
    PinnedFile file, @Nullable String member, @Nullable KeyType keyType, int keyLength)
    implements Serializable {

  /** Throws IllegalArgumentException if a store has no such member. */
  public static PinnedFilter at(String given, @Nullable String member, SparkSession session)
      throws IOException {
    return at(given, member != null, member, session);
  }

  static PinnedFilter at(
      String given, boolean isStore, @Nullable String member, SparkSession session)
      throws IOException {
    Configuration hadoop = session.sessionState().newHadoopConf();
    Path path = FileSystems.qualify(given, hadoop);
    var shared = FileSystems.broadcast(session.sparkContext(), hadoop);
    try {
      if (!isStore) {
        FilterInfo info = FileSystems.readInfo(path, hadoop);
        return of(new PinnedFile(path.toString(), info.id(), false, shared), null, List.of(info));
      }
      String id = FileSystems.readStoreInfo(path, hadoop).id();
      return ofStore(new PinnedFile(path.toString(), id, true, shared), member);
    } catch (NotAFilterException e) {
      if (!e.isOtherKind()) {
        throw e;
      }
      // The library's advice names calls that are of no use in a query.
      throw NotAFilterException.otherKind(
          path.toString(),
          isStore
              ? "it is one filter, not a store: use mayhap_may_contain, and leave out the member's name"
              : "it is a store of many filters: give a member's name after the path, or use mayhap_which");
    }
  }

  /** A store's header does not tell its members' names or key types, so the driver needs a copy. */
  private static PinnedFilter ofStore(PinnedFile store, @Nullable String member)
      throws IOException {
    try (Loan loan = LocalCopies.SHARED.borrow(store, member, UUID.randomUUID().toString())) {
      if (member != null) {
        return of(store, member, List.of(loan.filter().info()));
      }
      Optional<String> odd = loan.store().oddMember();
      if (odd.isPresent()) {
        throw new IllegalArgumentException(
            "%s: '%s' has other key rules than the members before it, so ask each by its name"
                .formatted(store.path(), odd.get()));
      }
      return of(store, null, loan.store().filters());
    }
  }

  /** The filters have the same key rules, but an empty one may not know the length of hex keys. */
  private static PinnedFilter of(
      PinnedFile file, @Nullable String member, List<FilterInfo> filters) {
    KeyType type = filters.isEmpty() ? null : filters.getFirst().keyType();
    int length =
        type == KeyType.HEX
            ? filters.stream().mapToInt(FilterInfo::keyLength).max().orElseThrow()
            : 0;
    return new PinnedFilter(file, member, type, length);
  }

  boolean isWholeStore() {
    return file.isStore() && member == null;
  }

  /** For a build's own file, which no one replaces and no later query needs. */
  public Loan borrowDraft() throws IOException {
    return LocalCopies.SHARED.borrowBriefly(file, "its build");
  }

  @Override
  public String toString() {
    return member == null ? file.toString() : file + ", " + member;
  }
}
