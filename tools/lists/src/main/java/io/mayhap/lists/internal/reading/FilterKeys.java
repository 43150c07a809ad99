package io.mayhap.lists.internal.reading;

import io.mayhap.lists.internal.Advice;
import io.mayhap.options.KeyType;

/**
 * The filter that a list is read for.
 *
 * @param passwordDigits the length of its digests, if a line is a password; else 0
 * @param source what chose the key type
 */
record FilterKeys(KeyType type, boolean ignoreCase, int passwordDigits, Source source) {
  enum Source {
    /** The list's looks. */
    LIST,
    USER,
    /** A filter that is asked or updated, so no advice may name another type. */
    FILE
  }

  boolean isOfFile() {
    return source == Source.FILE;
  }

  /** How to say that each line is a key, whatever it looks like. */
  Advice wholeLines() {
    return isOfFile()
        ? Advice.WHOLE_QUERY
        : type == KeyType.BYTES ? Advice.WHOLE_BYTES : Advice.WHOLE_TEXT;
  }

  boolean asksPasswords() {
    return passwordDigits > 0;
  }

  boolean takesDigests() {
    return type == KeyType.HEX && !asksPasswords();
  }

  /** Whether every byte of a line is a part of its key. */
  boolean isExact() {
    return type == KeyType.BYTES || asksPasswords();
  }

  /**
   * Whether its keys are digests, integers or hosts, so that much can be told from being no key.
   */
  boolean isTyped() {
    return (type == KeyType.HEX || type == KeyType.U64 || type == KeyType.HOST) && !asksPasswords();
  }
}
