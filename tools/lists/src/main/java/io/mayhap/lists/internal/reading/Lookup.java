package io.mayhap.lists.internal.reading;

import io.mayhap.EncodedKey;
import io.mayhap.FilterFile;
import io.mayhap.FilterStore;
import io.mayhap.KeyBatch;
import io.mayhap.lists.internal.form.Form;
import io.mayhap.lists.internal.form.Written;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The keys of one batch, which are then asked about together. */
interface Lookup extends Form.Keys {
  int size();

  /** The answer for each key, in order. */
  boolean[] ask();

  /** The members that may hold a key, if a store is asked. */
  List<String> membersOf(int key);

  /** Asks one filter about a whole batch at once, so that the cache misses overlap. */
  final class OfFilter implements Lookup {
    private final FilterFile filter;
    private final KeyBatch keys;

    OfFilter(FilterFile filter) {
      this.filter = filter;
      this.keys = filter.newBatch();
    }

    @Override
    public void add(Written key) {
      keys.addUtf8(key.bytes, key.start, key.length());
    }

    @Override
    public int size() {
      return keys.size();
    }

    @Override
    public boolean[] ask() {
      boolean[] found = new boolean[keys.size()];
      filter.mayContain(keys, found);
      return found;
    }

    @Override
    public List<String> membersOf(int key) {
      return List.of();
    }
  }

  /** Asks a store. Names are looked up only on demand, since most callers want none. */
  final class OfStore implements Lookup {
    private final FilterStore store;
    private final List<EncodedKey> keys = new ArrayList<>();
    private final BitSet passing = new BitSet();

    OfStore(FilterStore store) {
      this.store = store;
    }

    @Override
    public void add(Written key) {
      EncodedKey encoded = store.encodeUtf8(key.bytes, key.start, key.length());
      // Asked now, so that a key which a member refuses is reported with its line.
      passing.set(keys.size(), store.mayContain(encoded));
      keys.add(encoded);
    }

    @Override
    public int size() {
      return keys.size();
    }

    @Override
    public boolean[] ask() {
      boolean[] found = new boolean[keys.size()];
      for (int i = 0; i < found.length; i++) {
        found[i] = passing.get(i);
      }
      return found;
    }

    @Override
    public List<String> membersOf(int key) {
      return store.which(keys.get(key));
    }
  }
}
