package io.mayhap.internal.update;

import static io.mayhap.internal.keys.Overrides.ALLOWED;
import static io.mayhap.internal.keys.Overrides.EXEMPT;
import static io.mayhap.internal.keys.Overrides.REMOVED;

import io.mayhap.internal.keys.Verb;
import io.mayhap.internal.overrides.TableMerge;
import java.io.IOException;
import java.util.Locale;
import java.util.Set;

/**
 * Takes a filter from one whole list to the next. A key's entry depends only on today's lists and
 * on the built filter, so the overrides hold the difference from that filter, and no history.
 */
public final class Comparison implements TableMerge.Ruling {
  private final Amendment amendment;
  private final Amendment.Exceptions exceptions;
  private long oldKeys;
  private long matching;
  private long added;
  private long removed;

  /** Keys of the old list that the filter never had. */
  private long strangers;

  /** Keys that only the old list has, and that the filter has removed already. */
  private long gone;

  private long unlisted;

  /**
   * Built keys that no list names, and that still match. A false positive passes for a built key,
   * so it may be too low, but is never too high.
   */
  private long unnamed;

  /** Call it when all the exceptions have been given. */
  public Comparison(Amendment amendment) throws IOException {
    this.amendment = amendment;
    this.exceptions = amendment.endExceptions();
    this.unlisted = amendment.filter().description().sections().addedKeys();
    this.unnamed =
        amendment.filter().description().header().keys() - amendment.countExcepted(REMOVED, 0);
  }

  /** The allow rules and the exceptions of hosts are given anew. */
  @Override
  public int kept(int reasons) {
    return reasons & REMOVED;
  }

  @Override
  public void rule(TableMerge.Entry entry, Set<Verb> said) {
    boolean isOld = said.contains(Verb.FROM);
    boolean isNew = said.contains(Verb.TO);
    boolean isBuilt = amendment.isBuilt(entry.key);
    boolean isExcepted = exceptions.cover(entry.key, said);
    if (isOld && !isExcepted && !entry.isAdded) {
      strangers += !isBuilt && !entry.has(REMOVED) ? 1 : 0;
      gone += !isNew && entry.has(REMOVED) ? 1 : 0;
    }
    oldKeys += isOld ? 1 : 0;
    added += isNew && !isOld ? 1 : 0;
    removed += isOld && !isNew ? 1 : 0;
    matching += isNew && !isExcepted ? 1 : 0;
    if (isOld || isNew || isExcepted) {
      unlisted -= entry.isAdded ? 1 : 0;
      unnamed += (entry.has(REMOVED) ? 1 : 0) - (isBuilt ? 1 : 0);
      entry.isAdded = isNew && !isExcepted && !isBuilt;
      // A new key that is excepted leaves a trace, so that tomorrow it is no stranger.
      boolean needsEntry = isExcepted && (!isBuilt || !amendment.hasLevels());
      entry.set(REMOVED, isNew ? needsEntry : isBuilt);
    }
    // An added key beats an exemption, but no allow rule that is as close.
    boolean isExempt = amendment.hasLevels() && Amendment.excepts(said);
    entry.set(EXEMPT, isExempt);
    entry.set(ALLOWED, isExempt || said.contains(Verb.ALLOW));
  }

  /**
   * Throws IllegalArgumentException if the filter was not made from the old list. That a key has
   * been removed already does no harm, and it may have been an exception. But where the filter also
   * has keys that neither list has, the old list is out of date, and those would stay for ever. So
   * would built keys that neither list has.
   */
  public void checkOldList() {
    long unmatched = strangers + (unlisted > 0 ? gone : 0);
    if (unmatched > 0) {
      throw new IllegalArgumentException(
          String.format(
              Locale.ROOT,
              "the old list does not match the filter, which says \"no\" to %,d of its %,d keys",
              strangers + gone,
              oldKeys));
    }
    if (unnamed > 0) {
      throw new IllegalArgumentException(
          String.format(
              Locale.ROOT,
              "the old list does not match the filter, since neither list has %,d or more of the"
                  + " keys that it was built from",
              unnamed));
    }
  }

  /** The keys of the new list that are not excepted. */
  public long matching() {
    return matching;
  }

  public long added() {
    return added;
  }

  public long removed() {
    return removed;
  }

  /** Keys that an earlier update added, and that stay since neither list names them. */
  public long unlisted() {
    return unlisted;
  }
}
