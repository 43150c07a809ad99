package io.mayhap.vectors;

import static io.mayhap.vectors.Comparison.same;

import io.mayhap.FilterFile;
import io.mayhap.FilterStore;
import io.mayhap.InMemory;
import io.mayhap.vectors.plain.PlainFilter;
import io.mayhap.vectors.plain.PlainStore;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.Rule;
import io.mayhap.vectors.plain.Verdict;
import java.util.ArrayList;
import java.util.List;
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
      same("refusal of the member " + name + " for " + fault, fault != null, member == null);
      if (member != null) {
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
    } else if (plain.size == 0 || !plain.record(0).filter().mayRefuse(query)) {
      same(query, plain.which(query), query.which(eager));
      same(query, plain.which(query), query.which(lazy));
    }
  }

  /** The first query of all members verifies the store, unless the query is an error itself. */
  private void askDamaged(Query query) {
    Boolean answered =
        refusals.unlessRefused(() -> lazy.oddMember().isEmpty() && query.which(lazy).isPresent());
    same("a damaged store's answer to " + query, false, Boolean.TRUE.equals(answered));
  }

  private boolean hasNewerMember() {
    return IntStream.range(0, plain.size)
        .mapToObj(i -> Rule.brokenBy(() -> plain.record(i).filter()))
        .anyMatch(rule -> rule != null && rule.verdict() == Verdict.NEWER);
  }
}
