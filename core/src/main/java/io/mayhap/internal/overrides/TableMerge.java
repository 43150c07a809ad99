package io.mayhap.internal.overrides;

import static io.mayhap.internal.keys.Overrides.ALLOWED;
import static io.mayhap.internal.keys.Overrides.EXEMPT;
import static io.mayhap.internal.keys.Overrides.REMOVED;

import io.mayhap.internal.keys.KeyEncoder;
import io.mayhap.internal.keys.SpelledKey;
import io.mayhap.internal.keys.Verb;
import java.io.IOException;
import java.util.EnumSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Applies changes to a table in one pass. An entry is kept only while it changes an answer, so the
 * table depends on the latest word on each key, and never grows by a key that came and went.
 */
public final class TableMerge {
  private final TableSections old;
  private final KeyEncoder encoder;
  private final LongPredicate passes;
  private final TableWriter out;

  /** The entries that share the 64 bits in hand. Unless hashes collide, there is one at most. */
  private final SortedSet<SpelledKey> added = new TreeSet<>(SpelledKey.ORDER);

  private final SortedMap<SpelledKey, Integer> excepted = new TreeMap<>(SpelledKey.ORDER);
  private long nextAdded;
  private long nextExcepted;

  /** Gives changes in {@link Change#ORDER}, and then null. */
  public interface SortedChanges {
    @Nullable Change next() throws IOException;
  }

  /** {@code passes} gives the family's answers. */
  public TableMerge(TableSections old, KeyEncoder encoder, LongPredicate passes, TableWriter out) {
    this.old = old;
    this.encoder = encoder;
    this.passes = passes;
    this.out = out;
  }

  /** Throws IllegalArgumentException if a key is both added and removed. */
  public void apply(SortedChanges changes) throws IOException {
    Change change = changes.next();
    while (change != null) {
      long bits = change.key().key();
      advanceTo(bits);
      while (change != null && change.key().key() == bits) {
        SpelledKey key = change.key();
        Set<Verb> said = EnumSet.noneOf(Verb.class);
        for (;
            change != null && SpelledKey.ORDER.compare(change.key(), key) == 0;
            change = changes.next()) {
          said.add(change.verb());
        }
        apply(key, said);
      }
      flush();
    }
    advanceTo(-1);
    flush();
  }

  private void apply(SpelledKey key, Set<Verb> said) {
    if (said.containsAll(EnumSet.of(Verb.ADD, Verb.REMOVE))
        || said.containsAll(EnumSet.of(Verb.ALLOW, Verb.DISALLOW))) {
      // A removed key is no secret, since it could be read from the file.
      String shown =
          encoder.show(key).replaceFirst("(?s)^(.{100}).+", "$1...").replaceAll("\\p{Cc}", "?");
      throw new IllegalArgumentException(
          "the key '" + shown + "' is both added and removed, so the update is refused");
    }
    // Where keys overrule each other, an entry matters whatever the family says of it.
    boolean areRanked = encoder.rules().hasShapes();
    int reasons = excepted.getOrDefault(key, 0);
    if (said.contains(Verb.ADD)) {
      reasons &= ~(REMOVED | ALLOWED);
      if (areRanked || !encoder.isListed(key, passes)) {
        added.add(old.asAdded(key));
      }
    } else if (said.contains(Verb.REMOVE)) {
      reasons |= encoder.isListed(key, passes) ? REMOVED : 0;
      if (!added.isEmpty()) {
        added.remove(old.asAdded(key));
      }
    }
    if (said.contains(Verb.EXCEPT) || said.contains(Verb.EXCEPT_AS_ALLOWED)) {
      reasons |= areRanked ? EXEMPT : REMOVED;
    }
    reasons &= said.contains(Verb.DISALLOW) || said.contains(Verb.LIFT) ? ~ALLOWED : -1;
    reasons |= said.contains(Verb.ALLOW) ? ALLOWED : 0;
    if (reasons == 0) {
      excepted.remove(key);
    } else {
      excepted.put(key, reasons);
    }
  }

  /** Copies the old entries below these bits, and takes those that have them in hand. */
  private void advanceTo(long bits) throws IOException {
    for (;
        nextAdded < old.addedKeys() && Long.compareUnsigned(old.addedKey(nextAdded), bits) <= 0;
        nextAdded++) {
      SpelledKey entry = old.added(nextAdded);
      if (entry.key() == bits) {
        added.add(entry);
      } else {
        out.writeAdded(entry);
      }
    }
    for (;
        nextExcepted < old.exceptedKeys()
            && Long.compareUnsigned(old.exceptedKey(nextExcepted), bits) <= 0;
        nextExcepted++) {
      TableSections.Excepted entry = old.excepted(nextExcepted, Integer.MAX_VALUE);
      if (entry.key().key() == bits) {
        excepted.put(entry.key(), entry.reasons());
      } else {
        out.writeExcepted(entry.key(), entry.reasons());
      }
    }
  }

  private void flush() throws IOException {
    for (SpelledKey entry : added) {
      out.writeAdded(entry);
    }
    for (var entry : excepted.entrySet()) {
      out.writeExcepted(entry.getKey(), entry.getValue());
    }
    added.clear();
    excepted.clear();
  }
}
