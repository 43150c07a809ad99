package io.mayhap.internal.keys;

import java.text.Normalizer;
import java.text.Normalizer.Form;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/**
 * Normalises text that holds a recent character: one that Unicode 16.0 has and Java 21's 15.0
 * lacks. That JDK would neither order nor compose it. So these are the steps of Unicode's annex 15,
 * which ask the JDK only about older characters. Every Java takes this path, and gives one answer.
 */
final class RecentNormalizer {
  private static final int NO_COMPOSITE = -1;

  private final BitSet recent = new BitSet();
  private final Map<Integer, Pair> decompositions = new HashMap<>();
  private final Map<Pair, Integer> compositions = new HashMap<>();
  private final IntUnaryOperator combiningClass;

  private record Pair(int first, int second) {}

  RecentNormalizer(IntUnaryOperator combiningClass) {
    this.combiningClass = combiningClass;
  }

  void addCharacters(int first, int end) {
    recent.set(first, end);
  }

  /** No recent character decomposes in any other way than into a pair that composes again. */
  void addComposite(int composite, int first, int second) {
    decompositions.put(composite, new Pair(first, second));
    compositions.put(new Pair(first, second), composite);
  }

  boolean isRecent(int codePoint) {
    return recent.get(codePoint);
  }

  String nfd(String text) {
    int[] characters = decomposeInOrder(text);
    return new String(characters, 0, characters.length);
  }

  String nfc(String text) {
    int[] characters = decomposeInOrder(text);
    int length = 0;
    int starter = -1;
    for (int next : characters) {
      int nextClass = combiningClass.applyAsInt(next);
      boolean reachesStarter =
          starter >= 0
              && (starter == length - 1
                  || combiningClass.applyAsInt(characters[length - 1]) < nextClass);
      int composite = reachesStarter ? compose(characters[starter], next) : NO_COMPOSITE;
      if (composite != NO_COMPOSITE) {
        characters[starter] = composite;
      } else {
        starter = nextClass == 0 ? length : starter;
        characters[length++] = next;
      }
    }
    return new String(characters, 0, length);
  }

  private int[] decomposeInOrder(String text) {
    StringBuilder decomposed = new StringBuilder(text.length());
    text.codePoints().forEachOrdered(codePoint -> decompose(codePoint, decomposed));
    int[] characters = decomposed.codePoints().toArray();
    for (int i = 1; i < characters.length; i++) {
      int mark = characters[i];
      int markClass = combiningClass.applyAsInt(mark);
      int at = i;
      while (markClass != 0
          && at > 0
          && combiningClass.applyAsInt(characters[at - 1]) > markClass) {
        characters[at] = characters[at - 1];
        at--;
      }
      characters[at] = mark;
    }
    return characters;
  }

  private void decompose(int codePoint, StringBuilder out) {
    Pair pair = decompositions.get(codePoint);
    if (pair != null) {
      decompose(pair.first, out);
      decompose(pair.second, out);
    } else if (isRecent(codePoint)) {
      out.appendCodePoint(codePoint);
    } else {
      out.append(Normalizer.normalize(Character.toString(codePoint), Form.NFD));
    }
  }

  /** The marks come in order, so two older characters have a composite if their NFC is just one. */
  private int compose(int starter, int next) {
    if (isRecent(starter) || isRecent(next)) {
      return compositions.getOrDefault(new Pair(starter, next), NO_COMPOSITE);
    }
    String nfc = Normalizer.normalize(new String(new int[] {starter, next}, 0, 2), Form.NFC);
    return nfc.codePointCount(0, nfc.length()) == 1 ? nfc.codePointAt(0) : NO_COMPOSITE;
  }
}
