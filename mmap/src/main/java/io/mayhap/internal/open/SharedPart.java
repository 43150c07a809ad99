package io.mayhap.internal.open;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.family.Kernel;
import io.mayhap.internal.family.slide.SeatCodes;
import io.mayhap.internal.keys.Probes;
import io.mayhap.internal.query.Driver;
import java.util.Objects;
import java.util.function.IntPredicate;

/** A filter of many members' keys, and the way from each key that passes it to their seats. */
public final class SharedPart {
  /** It knows nothing of seats, and so nothing of one member's allow rules. */
  public final Evaluator whole;

  private final SeatCodes codes;
  private final boolean isLazy;

  /** Unless it is lazy, the part must have been verified. */
  public SharedPart(ParsedFilter part, boolean isLazy) throws FilterFormatException {
    this.whole = Evaluator.of(part, isLazy);
    this.codes = Objects.requireNonNull(part.codes());
    this.isLazy = isLazy;
  }

  public int seats() {
    return codes.seats();
  }

  /** Answers as a filter of one member's keys would. */
  public Evaluator member(int seat) {
    return whole.forSeat(
        seat,
        new Driver() {
          @Override
          public boolean mayContain(long key) {
            return whole.driver.mayContain(key) && anySeat(key, code(key), own -> own == seat);
          }

          @Override
          public void mayContain(long[] keys, int count, boolean[] answers) {
            whole.driver.mayContain(keys, count, answers);
            for (int i = 0; i < count; i++) {
              answers[i] = answers[i] && anySeat(keys[i], code(keys[i]), own -> own == seat);
            }
          }
        });
  }

  /**
   * Offers the seats that may hold a query, some perhaps twice, until one is taken. The probes must
   * be exact unless they settle it.
   */
  public boolean anySeat(Probes query, IntPredicate takes) {
    boolean mayBeOverruled = whole.meetsOverride(query);
    for (int i = 0; i < query.count(); i++) {
      long key = query.bits()[i];
      if (whole.tries(query, i) && whole.passes(key)) {
        // An override can only take a key away, so each key that passes is judged by itself.
        IntPredicate unlessOverruled =
            seat -> whole.holdsDespiteOverrides(query, seat, own -> own == key) && takes.test(seat);
        if (anySeat(key, code(key), mayBeOverruled ? unlessOverruled : takes)) {
          return true;
        }
      }
    }
    return false;
  }

  /** See {@link SeatCodes#code}. */
  public long code(long key) {
    try {
      if (isLazy) {
        codes.require(key);
      }
      return codes.code(key);
    } catch (DamagedFilterException e) {
      throw MappingFaults.unchecked(e);
    } catch (Kernel.FileChanged | IndexOutOfBoundsException | InternalError e) {
      throw whole.changed(e);
    }
  }

  /** See {@link SeatCodes#anySeat}. The caller guards the reads. */
  public boolean anySeat(long key, long code, IntPredicate takes) {
    try {
      return codes.anySeat(key, code, takes);
    } catch (DamagedFilterException e) {
      throw MappingFaults.unchecked(e);
    }
  }
}
