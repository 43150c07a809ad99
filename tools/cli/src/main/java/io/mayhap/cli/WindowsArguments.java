package io.mayhap.cli;

import java.util.ArrayList;
import java.util.List;

/** Splits a command line of Windows into arguments, by the rules of Microsoft's C library. */
final class WindowsArguments {
  /**
   * @param isSound false if its quotes were more likely meant as a part of it: Windows PowerShell
   *     passes them on as they are, and a backslash before the last one escapes it
   */
  private record Word(String text, boolean isSound) {}

  private WindowsArguments() {}

  static List<String> split(String line) {
    return texts(words(line));
  }

  /**
   * The tool's arguments within the line that started java.exe. Those that it gave have passed
   * through a code page, which turns ł into l, and it has expanded their wildcards.
   */
  static List<String> ofJava(String line, List<String> given) {
    List<Word> words = words(line);
    boolean namesJar = false;
    for (int i = 1; i < words.size(); i++) {
      String word = words.get(i).text();
      if (namesJar ? !word.startsWith("-") : word.endsWith(Main.class.getName())) {
        return texts(words.subList(i + 1, words.size()));
      }
      namesJar |= word.equals("-jar");
    }
    // The jar is named in a file of options.
    if (!line.matches("[\\p{ASCII}&&[^*?]]*")) {
      throw new IllegalArgumentException(
          "Java may have changed the arguments; put -jar on its command line, or give the keys on standard input");
    }
    return given;
  }

  private static List<String> texts(List<Word> words) {
    List<String> texts = new ArrayList<>();
    for (Word word : words) {
      texts.add(word.text());
      if (!word.isSound()) {
        throw new IllegalArgumentException(
            "argument %d has a quote that is not closed or stands within it; put no \\ before a closing quote, and give a key with quotes on standard input"
                .formatted(texts.size()));
      }
    }
    return texts;
  }

  private static List<Word> words(String line) {
    List<Word> words = new ArrayList<>();
    for (int at = 0; at < line.length(); at++) {
      if (!endsWord(line, at)) {
        at = addWord(line, at, words);
      }
    }
    return words;
  }

  /** Returns where the word ends. */
  private static int addWord(String line, int start, List<Word> words) {
    var text = new StringBuilder();
    boolean isQuoted = false;
    boolean isSound = true;
    int backslashes = 0;
    int at = start;
    for (; isQuoted ? at < line.length() : !endsWord(line, at); at++) {
      char next = line.charAt(at);
      if (next != '"') {
        text.append(next);
      } else {
        // Only before a quote do backslashes escape each other, and then it.
        text.setLength(text.length() - (backslashes + 1) / 2);
        if (backslashes % 2 == 1) {
          text.append('"');
        } else if (isQuoted && line.startsWith("\"", at + 1)) {
          text.append(line.charAt(++at));
        } else {
          isSound &= isQuoted ? endsWord(line, at + 1) : at == start || line.charAt(at - 1) == '=';
          isQuoted = !isQuoted;
        }
      }
      backslashes = next == '\\' ? backslashes + 1 : 0;
    }
    words.add(new Word(text.toString(), isSound && !isQuoted));
    return at;
  }

  private static boolean endsWord(String line, int at) {
    return at == line.length() || line.charAt(at) == ' ' || line.charAt(at) == '\t';
  }
}
