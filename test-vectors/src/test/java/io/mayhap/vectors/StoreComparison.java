package io.mayhap.vectors;

import static io.mayhap.vectors.Comparison.same;

import io.mayhap.FilterFile;
import io.mayhap.FilterStore;
import io.mayhap.InMemory;
import io.mayhap.vectors.plain.PlainFilter;
import io.mayhap.vectors.plain.PlainStore;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.QueryAnswer;
import io.mayhap.vectors.plain.Rule;
import io.mayhap.vectors.plain.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Opens any bytes as a store, eagerly and lazily, and demands that both do as the plain reader
 * does.
 */
final class StoreComparison {
  /** Why the plain reader refuses the file, or null if it is sound. */
  final Rule broken;

  /** Each is null if that way of opening refuses the file. */
  private final PlainStore plain;

  private final FilterStore lazy;
  private final FilterStore eager;
  private final Refusals refusals;

  StoreComparison(byte[] file) {
    PlainStore opened = null;
    Rule rule = null;
    try {
      opened = PlainStore.lazily(file);
      opened.verifyAll();
    } catch (Rule.Broken e) {
      rule = e.rule;
    }
    broken = rule;
    plain = opened;
    refusals = new Refusals(broken, broken != null && plain != null && hasNewerMember());
    lazy = refusals.open(() -> InMemory.storeLazily(file), plain == null);
    eager = refusals.open(() -> InMemory.storeEagerly(file), broken != null);
  }

  /** Opens each member, and returns those that a lazy reader can open. */
  List<Comparison> members() {
    if (lazy == null) {
      return List.of();
    }
    List<String> found = refusals.unlessRefused(lazy::names);
    if (Rule.brokenBy(plain::names) != null) {
      // What a search of faulty names finds is left open, but it ends in nothing but a refusal.
      for (String name : List.of("a", "b", "z")) {
        refusals.unlessRefused(() -> lazy.hasMember(name) ? lazy.member(name) : null);
      }
      return List.of();
    }
    same("names", plain.names(), found);
    List<Comparison> members = new ArrayList<>();
    for (String name : found) {
      FilterFile member = refusals.unlessRefused(() -> lazy.member(name));
      Rule fault = Rule.brokenBy(() -> plain.member(name));
      // How much of a faulty roster a lazy reader reads for one member is left open.
      if (Rule.brokenBy(plain::verifyRoster) == null) {
        same("refusal of the member " + name + " for " + fault, fault != null, member == null);
      }
      if (member != null && fault == null) {
        PlainFilter filter = plain.member(name).orElseThrow();
        members.add(
            new Comparison(refusals, filter, member, eager == null ? null : eager.member(name)));
      }
    }
    return members;
  }

  /** Asks all members at once. */
  void ask(Query query) {
    if (lazy == null) {
      return;
    }
    if (eager == null) {
      askDamaged(query);
    } else if (!plain.hasOneSetOfKeyRules()) {
      same("members that differ", true, eager.oddMember().isPresent());
    } else if (plain.size == 0 || !plain.member(0).mayRefuse(query)) {
      same(query, plain.which(query), query.which(eager));
      same(query, plain.which(query), query.which(lazy));
      QueryAnswer any =
          plain
              .which(query)
              .map(names -> QueryAnswer.of(!names.isEmpty()))
              .orElse(QueryAnswer.ERROR);
      same(query, any, query.askAny(eager));
      same(query, any, query.askAny(lazy));
    }
  }

  /**
   * The first query of all members verifies the store, unless it has a roster or the query is an
   * error.
   */
  private void askDamaged(Query query) {
    List<String> names =
        refusals.unlessRefused(
            () -> lazy.oddMember().isEmpty() ? query.which(lazy).orElse(null) : null);
    if (!plain.part.has("roster")) {
      same("a damaged store's answer to " + query, null, names);
    } else if (names != null && isDetermined(query)) {
      same(query, plain.which(query), Optional.of(names));
    }
  }

  /** Whether the faults leave the answer to one query as it is. */
  private boolean isDetermined(Query query) {
    return Rule.brokenBy(plain::verifyRoster) == null
        && Rule.brokenBy(plain::names) == null
        && Rule.brokenBy(() -> plain.which(query)) == null
        && members().stream().noneMatch(Comparison::isUpToTheSearch);
  }

  private boolean hasNewerMember() {
    return IntStream.range(0, plain.parts)
        .mapToObj(i -> Rule.brokenBy(() -> plain.record(i).filter()))
        .anyMatch(rule -> rule != null && rule.verdict() == Verdict.NEWER);
  }
}
