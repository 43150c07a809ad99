package io.mayhap.lists.internal.reading;

import io.mayhap.EncodedKey;
import io.mayhap.FilterStore;
import io.mayhap.lists.internal.form.Written;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Asks a store. Names are looked up only on demand, since most callers want none. */
final class StoreLookup implements Lookup {
  private final FilterStore store;
  private final List<EncodedKey> keys = new ArrayList<>();
  private final BitSet passing = new BitSet();

  StoreLookup(FilterStore store) {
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
