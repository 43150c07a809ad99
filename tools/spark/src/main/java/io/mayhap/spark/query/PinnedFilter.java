package io.mayhap.spark.query;

import io.mayhap.FilterInfo;
import io.mayhap.format.NotAFilterException;
import io.mayhap.options.KeyType;
import io.mayhap.spark.files.FileSystems;
import java.io.IOException;
import java.io.Serializable;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/**
 * The filter that a query asks.
 *
 * @param member its name if the file is a store, and otherwise null
 */
public record PinnedFilter(PinnedFile file, @Nullable String member, KeyType keyType)
    implements Serializable {

  /** Throws IllegalArgumentException if a store has no such member. */
  public static PinnedFilter at(String given, @Nullable String member, SparkSession session)
      throws IOException {
    Configuration hadoop = session.sessionState().newHadoopConf();
    Path path = FileSystems.qualify(given, hadoop);
    var shared = FileSystems.broadcast(session.sparkContext(), hadoop);
    try {
      if (member == null) {
        FilterInfo info = FileSystems.readInfo(path, hadoop);
        PinnedFile file = new PinnedFile(path.toString(), info.id(), false, shared);
        return new PinnedFilter(file, null, info.keyType());
      }
      String id = FileSystems.readStoreInfo(path, hadoop).id();
      return ofMember(new PinnedFile(path.toString(), id, true, shared), member);
    } catch (NotAFilterException e) {
      if (!e.isOtherKind()) {
        throw e;
      }
      // The library's advice names calls that are of no use in a query.
      throw NotAFilterException.otherKind(
          path.toString(),
          member == null
              ? "it is a store of many filters: give a member's name after the path"
              : "it is one filter, not a store: leave out the member's name");
    }
  }

  /** A store's header does not tell its members' names or key types, so the driver needs a copy. */
  private static PinnedFilter ofMember(PinnedFile store, String member) throws IOException {
    try (Loan loan = LocalCopies.SHARED.borrow(store, member, UUID.randomUUID().toString())) {
      return new PinnedFilter(store, member, loan.filter().info().keyType());
    }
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
