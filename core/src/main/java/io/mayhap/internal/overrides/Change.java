package io.mayhap.internal.overrides;

import io.mayhap.internal.keys.CanonicalKey;
import io.mayhap.internal.keys.Verb;
import java.util.Comparator;

/** One thing that a user said of one key. */
public record Change(CanonicalKey key, Verb verb) {
  /** The longest key that the overrides take. The format has room for more. */
  public static final int MAX_SPELLING_BYTES = 16 << 20;

  public static final Comparator<Change> ORDER =
      Comparator.comparing(Change::key, CanonicalKey.ORDER);

  public Change {
    if (key.bytes().length > MAX_SPELLING_BYTES) {
      throw new IllegalArgumentException(
          "a key of over 16 MiB cannot be added, removed or excepted");
    }
  }
}
