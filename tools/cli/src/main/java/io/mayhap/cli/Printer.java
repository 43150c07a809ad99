package io.mayhap.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.lists.results.Answer;
import io.mayhap.lists.results.Answers;
import io.mayhap.lists.results.ListException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Prints and counts a query's answers, in the order of the input. */
final class Printer implements Answers.Listener {
  private static final byte[] MAYBE = "maybe".getBytes(US_ASCII);
  private static final byte[] NO = "no".getBytes(US_ASCII);
  private static final byte[] ERROR = "error".getBytes(US_ASCII);

  private final Stdio stdio;
  private final Report report;
  private final boolean invert;
  private final QueryTarget target;
  private final boolean asksPasswords;
  private final Text text = new Text();
  private long selected;
  private @Nullable ListException firstFailure;

  Printer(Stdio stdio, Report report, boolean invert, QueryTarget target) {
    this.stdio = stdio;
    this.report = report;
    this.invert = invert;
    this.target = target;
    this.asksPasswords = target.asksPasswords();
  }

  /** Returns whether more input could change the result. */
  @Override
  public boolean take(Answers answers) throws IOException {
    boolean goesOn = true;
    while (goesOn && answers.next()) {
      if (report == Report.ALL) {
        answer(answers);
      } else {
        select(answers);
        goesOn = firstFailure == null && (report != Report.NOTHING || selected == 0);
      }
    }
    stdio.write(text.bytes, text.length);
    text.length = 0;
    return goesOn;
  }

  /** Returns the exit status, or throws for the first line that had no answer. */
  int finish() throws IOException {
    if (firstFailure != null) {
      throw firstFailure;
    }
    if (report == Report.COUNT) {
      try {
        stdio.print(Long.toString(selected));
      } catch (Stdio.OutputClosed e) {
        // The status is known, whether or not anyone reads the count.
      }
    }
    return selected > 0 ? Main.SUCCESS : Main.NOTHING_SELECTED;
  }

  private void select(Answers answers) throws IOException {
    Answer answer = answers.answer();
    // An empty line is mostly just that, but the empty password must not get a wrong "no".
    if (answers.isBlank() && !(asksPasswords && answer == Answer.MAYBE)) {
      return;
    }
    if (answer == Answer.ERROR) {
      firstFailure = answers.failure();
      return;
    }
    boolean isSelected = answer == (invert ? Answer.NO : Answer.MAYBE);
    selected += isSelected ? 1 : 0;
    if (report == Report.LINES && (isSelected || answer == Answer.HEADER)) {
      answers.writeLine(text);
      endLine(answers);
    }
  }

  private void answer(Answers answers) throws IOException {
    Answer answer = answers.answer();
    if (answer == Answer.HEADER) {
      return;
    }
    selected += answer == Answer.MAYBE ? 1 : 0;
    if (answer == Answer.ERROR && firstFailure == null) {
      firstFailure = answers.failure();
    }
    text.write(answer == Answer.MAYBE ? MAYBE : answer == Answer.NO ? NO : ERROR);
    if (!asksPasswords) {
      text.write('\t');
      int key = text.length;
      answers.writeKey(text);
      text.escapeLineBreaks(key);
    }
    endLine(answers);
  }

  private void endLine(Answers answers) throws IOException {
    if (target.tellsMembers()) {
      String names = answers.answer() == Answer.HEADER ? "which" : target.members(answers);
      text.write('\t');
      text.write(names.getBytes(UTF_8));
    }
    text.write('\n');
  }

  /** Unlike a ByteArrayOutputStream, it takes no lock for each line. */
  private static final class Text extends OutputStream {
    private byte[] bytes = new byte[256];
    private int length;

    @Override
    public void write(int b) {
      makeRoom(1);
      bytes[length++] = (byte) b;
    }

    @Override
    public void write(byte[] source, int offset, int count) {
      makeRoom(count);
      System.arraycopy(source, offset, bytes, length, count);
      length += count;
    }

    /**
     * A reader would take a key's line break for the end of its answer, and mismatch all others.
     */
    void escapeLineBreaks(int from) {
      int first = from;
      while (first < length && bytes[first] != '\n' && bytes[first] != '\r') {
        first++;
      }
      if (first == length) {
        return;
      }
      byte[] rest = Arrays.copyOfRange(bytes, first, length);
      length = first;
      for (byte b : rest) {
        if (b == '\n' || b == '\r') {
          write('\\');
        }
        write(b == '\n' ? 'n' : b == '\r' ? 'r' : b);
      }
    }

    private void makeRoom(int count) {
      if (count > bytes.length - length) {
        bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, length + count));
      }
    }
  }

  /** What a query prints. */
  enum Report {
    /** The lines that are selected. */
    LINES,
    COUNT,
    NOTHING,
    /** The answer to every line. */
    ALL;

    static Report of(boolean quiet, boolean count) {
      return quiet ? NOTHING : count ? COUNT : LINES;
    }
  }
}
