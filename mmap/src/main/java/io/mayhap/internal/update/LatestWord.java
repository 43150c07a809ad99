package io.mayhap.internal.update;

import static io.mayhap.internal.keys.Overrides.ALLOWED;
import static io.mayhap.internal.keys.Overrides.REMOVED;

import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.container.FilterHeader;
import io.mayhap.internal.keys.CanonicalKey;
import io.mayhap.internal.keys.Verb;
import io.mayhap.internal.overrides.TableMerge;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Adds and removes single keys. An entry is kept only while it changes an answer, so the overrides
 * never grow by a key that came and went.
 */
public final class LatestWord implements TableMerge.Ruling {
  private static final int MOST_WATCHED = 100_000;

  private final Amendment amendment;
  private final List<CanonicalKey> removedHosts = new ArrayList<>();
  private long change;
  private long removalsThatPassed;
  private long removalsThatDidNot;

  public LatestWord(Amendment amendment) {
    this.amendment = amendment;
  }

  /** Throws IllegalArgumentException if a key is both added and removed. */
  @Override
  public void rule(TableMerge.Entry entry, Set<Verb> said) {
    if ((said.contains(Verb.ADD) && said.contains(Verb.REMOVE))
        || (said.contains(Verb.ALLOW) && said.contains(Verb.DISALLOW))) {
      // A removed key is no secret, since it could be read from the file.
      String key = amendment.codec().show(entry.key);
      String shown = key.replaceFirst("(?s)^(.{100}).+", "$1...").replaceAll("\\p{Cc}", "?");
      throw new IllegalArgumentException(
          "the key '" + shown + "' is both added and removed, so the update is refused");
    }
    boolean isBuilt = amendment.isBuilt(entry.key);
    change -= timesHeld(entry, isBuilt);
    if (said.contains(Verb.ADD)) {
      entry.set(REMOVED | ALLOWED, false);
      // Only an added host beats an exception, so it is kept even if it was built.
      entry.isAdded = amendment.hasLevels() || !isBuilt;
    } else if (said.contains(Verb.REMOVE)) {
      removalsThatPassed += isBuilt && !entry.has(REMOVED) ? 1 : 0;
      removalsThatDidNot += isBuilt || entry.isAdded ? 0 : 1;
      entry.set(REMOVED, isBuilt || entry.has(REMOVED));
      entry.isAdded = false;
      if (amendment.hasLevels() && removedHosts.size() < MOST_WATCHED) {
        removedHosts.add(entry.key);
      }
    }
    if (said.contains(Verb.ALLOW) || said.contains(Verb.DISALLOW) || said.contains(Verb.LIFT)) {
      entry.set(ALLOWED, said.contains(Verb.ALLOW));
    }
    change += timesHeld(entry, isBuilt);
  }

  /** Up to 100,000 of them. */
  public List<CanonicalKey> removedHosts() {
    return removedHosts;
  }

  /**
   * The keys that still match. It is exact if all that was ever removed or excepted was a key of
   * the filter. With no list, the others can be told from those only by their number.
   */
  public long matching() throws FilterFormatException {
    FilterHeader built = amendment.filter().description().header();
    long earlier = amendment.countExcepted(REMOVED, 0);
    long before =
        built.keys()
            + amendment.filter().description().sections().addedKeys()
            - (earlier > built.keys() ? 0 : earlier);
    long falsePositives = (long) (removalsThatDidNot * built.rate() / (1 - built.rate()));
    return Math.max(0, before + change + Math.min(removalsThatPassed, falsePositives));
  }

  private static int timesHeld(TableMerge.Entry entry, boolean isBuilt) {
    return (entry.isAdded ? 1 : 0) + (isBuilt && !entry.has(REMOVED) ? 1 : 0);
  }
}
