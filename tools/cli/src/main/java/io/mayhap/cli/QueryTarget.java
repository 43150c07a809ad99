package io.mayhap.cli;

import io.mayhap.FileSignature;
import io.mayhap.FilterFile;
import io.mayhap.FilterInfo;
import io.mayhap.FilterStore;
import io.mayhap.Trust;
import io.mayhap.format.NotAFilterException;
import io.mayhap.lists.KeyList;
import io.mayhap.lists.results.Answer;
import io.mayhap.lists.results.Answers;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a query asks: a filter, one member of a store, or all its members. */
final class QueryTarget implements AutoCloseable {
  /**
   * The arguments that choose it.
   *
   * @param member the value of --in
   * @param which whether the matching members are to be named
   */
  record Choice(Path file, @Nullable String member, boolean which, @Nullable Trust trust) {}

  private final Choice choice;

  /** Null where all members are asked. */
  private final @Nullable FilterFile filter;

  /** Shows what the keys are. */
  private final FilterInfo info;

  private final @Nullable FilterStore store;
  private final @Nullable FilterStore askedWhole;

  private QueryTarget(Choice choice, @Nullable FilterFile filter, @Nullable FilterStore store) {
    this.choice = choice;
    this.filter = filter;
    this.store = store;
    this.info = filter != null ? filter.info() : Objects.requireNonNull(store).filters().getFirst();
    this.askedWhole = choice.member() == null ? store : null;
  }

  static QueryTarget open(Choice choice, boolean lazily) throws IOException {
    Path file = choice.file();
    FilterFile filter;
    try {
      filter = lazily ? FilterFile.openLazily(file) : FilterFile.open(file);
    } catch (NotAFilterException e) {
      // Not asked beforehand, so that a filter's header is read only once.
      if (e.isOtherKind()) {
        return of(lazily ? FilterStore.openLazily(file) : FilterStore.open(file), choice);
      }
      throw e;
    }
    if (choice.member() != null || choice.which()) {
      filter.close();
      throw Stores.neededBy(choice.which() ? "--which" : "--in", file);
    }
    return new QueryTarget(choice, filter, null);
  }

  private static QueryTarget of(FilterStore store, Choice choice) throws IOException {
    try {
      return new QueryTarget(choice, memberOf(store, choice), store);
    } catch (IOException | RuntimeException e) {
      store.close();
      throw e;
    }
  }

  private static @Nullable FilterFile memberOf(FilterStore store, Choice choice)
      throws IOException {
    String member = choice.member();
    if (member != null) {
      return Stores.member(store, choice.file(), member);
    }
    if (store.info().members() == 0) {
      throw new IOException(choice.file() + ": the store has no member to ask");
    }
    Optional<String> mismatch = Stores.mismatch(store);
    if (mismatch.isPresent()) {
      throw new IOException(choice.file() + ": " + mismatch.get());
    }
    return null;
  }

  FileSignature checkWith(Trust trust) throws IOException {
    return store == null ? trust.check(filter()) : trust.check(store);
  }

  KeyType keyType() {
    return info.keyType();
  }

  boolean asksPasswords() {
    return info.digest().isPresent();
  }

  double falsePositiveRate() {
    return askedWhole == null ? info.falsePositiveRate() : askedWhole.falsePositiveRate();
  }

  Answers ask(List<String> keys) {
    return askedWhole == null ? KeyList.ask(filter(), keys) : KeyList.ask(askedWhole, keys);
  }

  void ask(KeyList list, Answers.Listener listener) throws IOException {
    if (askedWhole == null) {
      list.ask(filter(), listener);
    } else {
      list.ask(askedWhole, listener);
    }
  }

  void askEveryLine(KeyList list, Answers.Listener listener) throws IOException {
    if (askedWhole == null) {
      list.askEveryLine(filter(), listener);
    } else {
      list.askEveryLine(askedWhole, listener);
    }
  }

  boolean tellsMembers() {
    return choice.which();
  }

  /** The members that may hold the current key, with commas between them. */
  String members(Answers answers) {
    if (answers.answer() != Answer.MAYBE) {
      return "";
    }
    String member = choice.member();
    return member == null ? String.join(",", answers.members()) : member;
  }

  @Override
  public void close() {
    if (store == null) {
      filter().close();
    } else {
      store.close();
    }
  }

  private FilterFile filter() {
    return Objects.requireNonNull(filter);
  }
}
