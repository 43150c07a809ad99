package io.mayhap.internal.keys;

/** What a user can say of a key, apart from building with it. */
public enum Verb {
  ADD,
  REMOVE,
  /** Takes back an earlier allow rule for the key, since an entry that covers it is added. */
  LIFT,
  /** Puts the key on a build's except list. */
  EXCEPT,
  /** The same, for an entry that is written as an allow rule. */
  EXCEPT_AS_ALLOWED,
  ALLOW,
  DISALLOW,
  /** The key is in the whole list that the filter has held so far. */
  FROM,
  /** The key is in the whole list that the filter is to hold. */
  TO
}
