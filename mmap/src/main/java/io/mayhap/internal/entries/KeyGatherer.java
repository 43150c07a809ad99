package io.mayhap.internal.entries;

/** What a batch does with written keys. */
public interface KeyGatherer {
  /** Takes the batch's next key. If that is none, it throws and stays as it was. */
  void add(int index, byte[] utf8, int offset, int length);

  void clear();
}
