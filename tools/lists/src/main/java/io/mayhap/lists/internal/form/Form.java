package io.mayhap.lists.internal.form;

import io.mayhap.internal.roles.Role;
import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.text.ByteScan;
import io.mayhap.lists.internal.text.Top;
import io.mayhap.lists.results.Skipped;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How the keys of a list are written. What a written key means is left to the library, which
 * prepares keys in one way for everyone. One instance serves one thread.
 */
@FunctionalInterface
public interface Form {
  /** Every byte counts. */
  Form EXACT =
      (entry, keys) -> {
        if (!entry.isEmpty()) {
          keys.add(entry);
        }
      };

  /** Takes what one line or cell gives. A blank one gives nothing. */
  interface Keys {
    /**
     * The first key of a line is the one as written, and a second is another reading of it. A build
     * adds both and a query asks about both, so that neither reading gets a wrong "no".
     *
     * @throws IllegalArgumentException if it cannot be a key of the filter
     */
    void add(Written key);

    /** For a digest that has a count. */
    default void add(Written key, long count) {
      add(key);
    }

    /** Throws as {@link #add} does, since a spoilt key is an error even where it is not wanted. */
    default void leaveOut(Written key, Skipped reason) {
      add(key);
    }

    /** A query leaves nothing out, and counts nothing. */
    default void skip(Skipped reason) {}
  }

  void read(Written entry, Keys keys) throws Misfit;

  /** A second spelling may be a listed key in its own right, so it is never made to get "no". */
  static boolean takesSecondSpellings(Role role) {
    return role != Role.EXCEPT && role != Role.REMOVE;
  }

  /** Text that the user has vouched for: all of it counts but the white space at its ends. */
  static void readVerbatim(Written entry, Keys keys) throws Misfit {
    EXACT.read(entry.strip(), keys);
  }

  /** Integers or hosts, in which an invisible character is never meant. */
  static void readAsItLooks(Written entry, Keys keys) {
    if (!entry.strip().isEmpty()) {
      Written visible = Invisible.without(entry);
      keys.add(visible == null ? entry : visible);
    }
  }

  /** Words or any other text. One with invisible characters is also taken as it looks. */
  static void readText(Written entry, Keys keys) throws Misfit {
    readVerbatim(entry, keys);
    if (Invisible.mayBeIn(entry)) {
      Written visible = Invisible.without(entry);
      if (visible != null) {
        EXACT.read(visible, keys);
      }
      // Editors show Unicode's own line separators as line breaks, and others do not.
      String[] lines = entry.text().split("[\\u0085\\u2028\\u2029]", -1);
      for (int i = 0; lines.length > 1 && i < lines.length; i++) {
        readVerbatim(Written.of(lines[i]), keys);
      }
    }
  }

  /** An e-mail address may start with a comment's mark, and so does a URL with no scheme. */
  default Form amongComments(boolean areHosts) {
    return (entry, keys) -> {
      if (!entry.strip().isEmpty()
          && Top.isComment(entry.bytes, entry.start, entry.end)
          && !(areHosts
              && Pattern.matches(
                  "(?s)[^\\s@]++@\\S++[\\s\\p{Z}\\p{C}]*+|//++\\S.*", entry.text()))) {
        keys.skip(Skipped.COMMENT);
      } else {
        read(entry, keys);
      }
    };
  }

  /**
   * Lines in an older encoding may be UTF-8 after all, as when two lists were joined. One that is
   * valid in both cannot be told apart, so it gives both keys.
   */
  default Form alsoAsUtf8(@Nullable Charset legacy) {
    if (legacy == null) {
      return this;
    }
    return (entry, keys) -> {
      String text = entry.isPlain ? "" : entry.text();
      byte[] saved = text.getBytes(legacy);
      boolean differs =
          !text.isEmpty()
              && !Arrays.equals(saved, 0, saved.length, entry.bytes, entry.start, entry.end)
              && new String(saved, legacy).equals(text);
      read(entry, keys);
      if (differs && ByteScan.isUtf8(saved, 0, saved.length)) {
        read(new Written().set(saved, 0, saved.length, false), keys);
      }
    };
  }

  /** Where one line must get one answer, a lone CR cannot end a line, and must not hide a key. */
  default Form oneLineEach() {
    return refusing(
        entry ->
            !entry.strip().isPlain && entry.has('\r')
                ? new Misfit("this line has a CR inside, so it may be several", Advice.SAVE_WITH_LF)
                : null);
  }

  /** {@code judge} sees a copy of each entry, and gives null for one that may be read. */
  default Form refusing(Function<Written, @Nullable Misfit> judge) {
    var copy = new Written();
    return (entry, keys) -> {
      Misfit refusal = judge.apply(copy.set(entry.bytes, entry.start, entry.end, entry.isPlain));
      if (refusal != null) {
        throw refusal;
      }
      read(entry, keys);
    };
  }
}
