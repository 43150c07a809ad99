package io.mayhap.lists.internal.form;

import io.mayhap.StoreBuilder;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.results.ListException;
import java.util.List;

/** A cursor over some lines or rows of a list, for one thread. It makes no object for each. */
public abstract class Batch {
  /** What the entries of a batch are. */
  public enum Kind {
    LINES,
    /** A table's rows, which are worth keeping even when they have no key. */
    ROWS,
    /** Just a table's header. */
    HEADER,
    /** Keys that were given one by one. A blank one is a key too. */
    KEYS
  }

  public final Kind kind;
  public final int size;

  /** The UTF-8 that the offsets below point into. */
  public final byte[] bytes;

  public int start;

  /** Where the line or row ends, less its line ending. */
  public int end;

  public int keyStart;
  public int keyEnd;
  public long line;

  public final String source;

  /** The name of the current key's member, where a store is built. */
  public String member = "";

  /** What {@link #line} counts. */
  protected String unit = "line";

  protected Batch(String source, Kind kind, byte[] bytes, int size) {
    this.source = source;
    this.kind = kind;
    this.bytes = bytes;
    this.size = size;
  }

  /** The number of the first line. */
  public abstract long firstLine();

  /** Moves to the next line or row, if there is one. */
  public abstract boolean next();

  /** Moves back to before the first. */
  public abstract void rewind();

  /** The current line or key cell, as it is written. */
  public abstract Written key();

  /** Gives the keys of the current line or row, as {@link Form#read} does. */
  public abstract void read(Form.Keys keys) throws Misfit;

  /** The same entries, in batches that each have one {@link #member}. They share one form. */
  public List<? extends Batch> byMember() {
    return List.of(this);
  }

  /** The name, if a member can have it. */
  public static String checkMember(String name) throws Misfit {
    if (name.indexOf('\uFFFD') >= 0) {
      throw new Misfit("the member's name " + Misfit.quote(name) + " is not UTF-8");
    }
    try {
      StoreBuilder.checkName(name);
      return name;
    } catch (IllegalArgumentException e) {
      throw new Misfit(
          name.isEmpty() ? "nothing names this key's member" : String.valueOf(e.getMessage()));
    }
  }

  /** The error for a misfit at the current line. */
  public final ListException locate(Misfit misfit) {
    return kind == Kind.KEYS
        ? misfit.at("key " + line)
        : misfit.at(source + ", " + unit + " " + line);
  }
}
