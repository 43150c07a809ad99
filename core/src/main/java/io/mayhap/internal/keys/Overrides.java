package io.mayhap.internal.keys;

/** What a filter's exact table says of a key. */
public interface Overrides {
  /** The key is taken back from the family's sections. */
  int REMOVED = 1;

  /** An allow rule: it overrules the keys that are no closer to a query. */
  int ALLOWED = 2;

  /** It overrules every key of the build, however close. */
  int EXEMPT = 4;

  Overrides NONE =
      new Overrides() {
        @Override
        public boolean isAdded(CanonicalKey key) {
          return false;
        }

        @Override
        public int reasons(CanonicalKey key) {
          return 0;
        }
      };

  boolean isAdded(CanonicalKey key);

  /** Why the key is excepted, as a sum of the constants, or 0 if it is not. */
  int reasons(CanonicalKey key);
}
