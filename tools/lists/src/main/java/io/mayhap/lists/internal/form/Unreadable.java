package io.mayhap.lists.internal.form;

import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.lookalike.Lookalike;
import io.mayhap.lists.internal.text.Top;

/** A refused list whose lines must each get an answer: those that show the cause get an error. */
public final class Unreadable implements Form {
  private final Lookalike lookalike;
  private final Misfit refusal;
  private final Form others;

  public Unreadable(Lookalike lookalike, Misfit refusal, Form others) {
    this.lookalike = lookalike;
    this.refusal = refusal;
    this.others = others;
  }

  @Override
  public void read(Written entry, Keys keys) throws Misfit {
    if (lookalike.shows(Top.line(0, entry.bytes, entry.start, entry.end))) {
      throw refusal;
    }
    others.read(entry, keys);
  }
}
