package io.mayhap.internal.overrides;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.internal.keys.CanonicalKey;
import io.mayhap.internal.keys.Verb;
import java.io.IOException;
import java.util.EnumSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Walks the old overrides and sorted changes together, and writes the new overrides. */
public final class TableMerge {
  private final TableSections old;
  private final Ruling ruling;
  private final TableWriter out;

  /** The entries that share the 64 bits in hand. Unless hashes collide, there is one at most. */
  private final SortedSet<CanonicalKey> added = new TreeSet<>(CanonicalKey.ORDER);

  private final SortedMap<CanonicalKey, Integer> excepted = new TreeMap<>(CanonicalKey.ORDER);
  private long nextAdded;
  private long nextExcepted;

  /** Gives changes in {@link Change#ORDER}, and then null. */
  public interface SortedChanges {
    @Nullable Change next() throws IOException;
  }

  /** Decides what becomes of each key. */
  public interface Ruling {
    /** Changes the entry of a key, given all that was said of it. */
    void rule(Entry entry, Set<Verb> said);

    /** What is left of any old entry's reasons, before a key is ruled on. */
    default int kept(int reasons) {
      return reasons;
    }
  }

  /** What the overrides say of one key. */
  public static final class Entry {
    public final CanonicalKey key;
    public boolean isAdded;
    private int reasons;

    private Entry(CanonicalKey key, boolean isAdded, int reasons) {
      this.key = key;
      this.isAdded = isAdded;
      this.reasons = reasons;
    }

    public boolean has(int reason) {
      return (reasons & reason) != 0;
    }

    public void set(int reason, boolean holds) {
      reasons = holds ? reasons | reason : reasons & ~reason;
    }
  }

  public TableMerge(TableSections old, Ruling ruling, TableWriter out) {
    this.old = old;
    this.ruling = ruling;
    this.out = out;
  }

  /** Counts the excepted keys that have one reason, and not another. */
  public static long count(TableSections table, int reason, int without)
      throws DamagedFilterException {
    long count = 0;
    for (long i = 0; i < table.exceptedKeys(); i++) {
      count += (table.excepted(i, 0).reasons() & (reason | without)) == reason ? 1 : 0;
    }
    return count;
  }

  public void apply(SortedChanges changes) throws IOException {
    Set<Verb> said = EnumSet.noneOf(Verb.class);
    Change change = changes.next();
    while (change != null) {
      long bits = change.key().key();
      advanceTo(bits);
      while (change != null && change.key().key() == bits) {
        CanonicalKey key = change.key();
        said.clear();
        for (;
            change != null && CanonicalKey.ORDER.compare(change.key(), key) == 0;
            change = changes.next()) {
          said.add(change.verb());
        }
        rule(key, said);
      }
      flush();
    }
    advanceTo(-1);
    flush();
  }

  private void rule(CanonicalKey key, Set<Verb> said) {
    // Most keys meet no added entry, and so need no SHA-256.
    boolean wasAdded = !added.isEmpty() && added.remove(old.asAdded(key));
    Integer reasons = excepted.remove(key);
    var entry = new Entry(key, wasAdded, reasons == null ? 0 : reasons);
    ruling.rule(entry, said);
    if (entry.isAdded) {
      added.add(old.asAdded(key));
    }
    if (entry.reasons != 0) {
      excepted.put(key, entry.reasons);
    }
  }

  /** Copies the old entries below these bits, and takes those that have them in hand. */
  private void advanceTo(long bits) throws IOException {
    for (;
        nextAdded < old.addedKeys() && Long.compareUnsigned(old.addedKey(nextAdded), bits) <= 0;
        nextAdded++) {
      CanonicalKey entry = old.added(nextAdded);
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
      int reasons = ruling.kept(entry.reasons());
      if (reasons != 0 && entry.key().key() == bits) {
        excepted.put(entry.key(), reasons);
      } else if (reasons != 0) {
        out.writeExcepted(entry.key(), reasons);
      }
    }
  }

  private void flush() throws IOException {
    for (CanonicalKey entry : added) {
      out.writeAdded(entry);
    }
    for (var entry : excepted.entrySet()) {
      out.writeExcepted(entry.getKey(), entry.getValue());
    }
    added.clear();
    excepted.clear();
  }
}
