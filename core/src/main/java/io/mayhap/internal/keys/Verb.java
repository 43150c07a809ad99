package io.mayhap.internal.keys;

/** What a user can say of a key, apart from building with it. */
public enum Verb {
  ADD,
  REMOVE,
  /** Adds the key as one of an entry's several. It can overrule the removal of that key alone. */
  ADD_PART,
  REMOVE_PART,
  /** Puts the key on a build's except list. */
  EXCEPT,
  ALLOW,
  DISALLOW
}
