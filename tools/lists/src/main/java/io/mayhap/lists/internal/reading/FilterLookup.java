package io.mayhap.lists.internal.reading;

import io.mayhap.FilterFile;
import io.mayhap.KeyBatch;
import io.mayhap.lists.internal.form.Written;
import java.util.List;

/** Asks one filter about a whole batch at once, so that the cache misses overlap. */
final class FilterLookup implements Lookup {
  private final FilterFile filter;
  private final KeyBatch keys;

  FilterLookup(FilterFile filter) {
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
