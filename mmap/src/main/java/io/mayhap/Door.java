package io.mayhap;

import io.mayhap.internal.keys.KeyCodec;
import io.mayhap.internal.keys.KeyForm;
import io.mayhap.options.KeyType;

/**
 * What every {@link Membership} is. That interface turns each form of key into one of these calls,
 * so a new way to reach filters takes all the forms, and a new form reaches them all.
 */
abstract sealed class Door implements Membership permits FilterFile, ReloadingFilter, Store {
  abstract <T> boolean ask(KeyForm<T> form, T key, long offset, long length);

  /** Answers whole strings or arrays. */
  <K> void askAll(KeyForm<K> form, K[] keys, boolean[] answers) {
    checkRoom(keys.length, answers);
    for (int i = 0; i < keys.length; i++) {
      answers[i] = ask(form, keys[i], 0, lengthOf(keys[i]));
    }
  }

  /** The codec of queries. An empty store has no key rules, and takes the given type. */
  abstract KeyCodec codec(KeyType ifNone);

  final <T> EncodedKey encode(KeyForm<T> form, T key, long offset, long length) {
    KeyCodec own = codec(form == KeyForm.ADDRESS ? KeyType.HOST : KeyType.BYTES);
    // An empty filter takes hex keys of any length, but the next filter must learn this one's.
    KeyCodec codec = KeyCodec.forBuilding(own.rules(), own.shapes());
    var probes = codec.exactly(form, key, offset, length);
    return new EncodedKey(codec.rules(), probes);
  }

  static int lengthOf(Object whole) {
    return whole instanceof byte[] bytes ? bytes.length : 0;
  }

  static void checkRoom(int keys, boolean[] answers) {
    if (answers.length < keys) {
      throw new IllegalArgumentException(
          "there are " + keys + " keys, but room for " + answers.length + " answers");
    }
  }
}
