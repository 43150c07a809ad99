package io.mayhap.cli.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.keys.KeyEncoder;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;

/**
 * Points at the written key in a batch's current line or row. What that key means is left to the
 * library, which prepares keys in one way for everyone.
 */
public final class KeyFinder {
  private static final int LONGEST_QUOTE = 70;
  private final Batch batch;
  private final KeyForm form;
  private final DigestLine digest = new DigestLine();
  private final int prefixLength;

  /** A range file's prefix, then the rest of the current digest. */
  private byte[] joined;

  private byte[] bytes;
  private int start;
  private int end;

  public KeyFinder(Batch batch, KeyForm form) {
    this.batch = batch;
    this.form = form;
    this.joined = batch.rangePrefix().getBytes(ISO_8859_1);
    this.prefixLength = joined.length;
    this.bytes = batch.bytes;
  }

  /** Finds the current key. There is none in a blank line, nor in a comment among numbers. */
  public boolean find() throws InputException {
    boolean argument = batch.kind() == Batch.Kind.ARGUMENTS;
    pointAtCell();
    if (form != KeyForm.EXACT) {
      strip();
    }
    if (start == end) {
      return argument;
    }
    if (form == KeyForm.TEXT || form == KeyForm.EXACT) {
      return true;
    }
    if (bytes[start] == '#' && batch.kind() == Batch.Kind.LINES) {
      return false;
    }
    if (form == KeyForm.DIGEST) {
      if (!digest.parse(bytes, start, end)) {
        throw rejected("this is not a digest in hex digits");
      }
      pointAtDigest();
    }
    return true;
  }

  /**
   * For a line that may be a password: finds a digest of so many digits with something around it,
   * as when the line comes from the list itself.
   */
  public boolean findEnclosedDigest(int digits) throws InputException {
    pointAtCell();
    strip();
    if (start == end || !digest.parse(bytes, start, end)) {
      return false;
    }
    pointAtDigest();
    if (length() == digits - Ranges.PREFIX_DIGITS && digest.count != DigestLine.NO_COUNT) {
      throw batch.error("this is a line of a range file; put the file's name before its digits");
    }
    return length() == digits && length() < batch.keyEnd - batch.keyStart;
  }

  /** Whether {@link #refuseMisleadingText} could refuse any key of this batch. */
  public boolean mayMislead() {
    return form == KeyForm.TEXT && MisleadingText.isPossibleIn(batch);
  }

  public void refuseMisleadingText() throws InputException {
    String fault = MisleadingText.faultOf(bytes, start, end, batch.kind() == Batch.Kind.ROWS);
    if (fault != null) {
      throw batch.error(fault + " (--key-type text takes it as it is)");
    }
  }

  /** How often the current digest's password was seen. */
  public long count() throws InputException {
    if (digest.count == DigestLine.NO_COUNT) {
      throw batch.error("--min-count needs DIGEST:count lines, and this one has no count");
    }
    return digest.count;
  }

  /** The current key, in the 64 bits that a filter takes. */
  public long encode(KeyEncoder encoder) throws InputException {
    try {
      return encoder.encodeWritten(bytes, start, length());
    } catch (IllegalArgumentException e) {
      throw rejected(String.valueOf(e.getMessage()));
    }
  }

  public byte[] bytes() {
    return bytes;
  }

  public int offset() {
    return start;
  }

  public int length() {
    return end - start;
  }

  /** The error for a key that cannot be one, with what would read it. */
  public InputException rejected(String reason) {
    var written = ByteBuffer.wrap(batch.bytes, batch.keyStart, batch.keyEnd - batch.keyStart);
    return batch.error(explained(reason, written));
  }

  private String explained(String reason, ByteBuffer written) {
    if (form == KeyForm.EXACT) {
      return reason;
    }
    String text;
    try {
      text = UTF_8.newDecoder().decode(written).toString().strip();
    } catch (CharacterCodingException e) {
      return "this is not UTF-8; name its encoding, as in --encoding windows-1252"
          + (form == KeyForm.TEXT ? ", or build with --key-type bytes to take it as it is" : "");
    }
    if (text.indexOf(0) >= 0) {
      return "this holds a NUL, which text does not; for UTF-16 use --encoding UTF-16LE, and for"
          + " raw bytes build with --key-type bytes";
    }
    if (form == KeyForm.TEXT) {
      return reason;
    }
    String rounding = MisleadingText.roundingOf(text);
    if (rounding != null) {
      return rounding;
    }
    if (text.matches("-?\\d{1,20}\\.0+")) {
      return text
          + " is a floating-point number, which may have lost digits; export the column as integers";
    }
    boolean table = batch.kind() == Batch.Kind.LINES && text.matches("(?s).*[,;\t\"].*|\\D+");
    String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return reason
        + ": '"
        + shown
        + "'"
        + (table ? "; if this is a table, name the keys' column with --column" : "");
  }

  private void pointAtCell() {
    bytes = batch.bytes;
    start = batch.keyStart;
    end = batch.keyEnd;
  }

  private void pointAtDigest() {
    start = digest.start;
    end = digest.end;
    if (prefixLength > 0) {
      int length = prefixLength + length();
      joined = joined.length < length ? Arrays.copyOf(joined, length) : joined;
      System.arraycopy(bytes, start, joined, prefixLength, length());
      bytes = joined;
      start = 0;
      end = length;
    }
  }

  /** Drops white space, and the byte order mark that is left inside when cat joins two files. */
  private void strip() {
    if (batch.kind() == Batch.Kind.LINES
        && end - start >= 3
        && bytes[start] == (byte) 0xEF
        && bytes[start + 1] == (byte) 0xBB
        && bytes[start + 2] == (byte) 0xBF) {
      start += 3;
    }
    while (start < end && isSpace(bytes[start])) {
      start++;
    }
    while (start < end && isSpace(bytes[end - 1])) {
      end--;
    }
  }

  private static boolean isSpace(byte b) {
    return b == ' ' || (b >= '\t' && b <= '\r');
  }
}
