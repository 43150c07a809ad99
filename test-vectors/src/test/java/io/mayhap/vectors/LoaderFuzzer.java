package io.mayhap.vectors;

import static io.mayhap.vectors.plain.Spec.CHUNK_BYTES;
import static io.mayhap.vectors.plain.Spec.MIN_BODY_BYTES;
import static io.mayhap.vectors.plain.Spec.NAME_BYTES;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.vectors.kit.Forgery;
import io.mayhap.vectors.plain.Kinds;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.Rule;
import io.mayhap.vectors.plain.Spec;
import io.mayhap.vectors.plain.Spec.Field;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * Jazzer's target. An input is a filter or a store, so that the kit's files serve as seeds. Its id,
 * which no rule constrains, says how it is repaired and what it is asked.
 */
public final class LoaderFuzzer {
  static final int REPAIR = Field.ID.offset;

  private static final int EXTRA = REPAIR + 1;
  private static final int QUERY_LENGTH = REPAIR + 2;
  private static final int SOURCE = REPAIR + 3;
  private static final int PLACE = REPAIR + 4;
  private static final int MAX_QUERY_BYTES = 80;
  private static final int MAX_SECTIONS = 66;
  private static final int MAX_SECTION_BYTES = 2 * CHUNK_BYTES;
  private static final String[] KNOWN_KEYS = {
    "banana",
    "date",
    "k100",
    "k119",
    "a.example",
    "a.ok.example",
    "b.example",
    "a.new.test",
    "192.0.2.7",
    "2001:db8::1"
  };

  enum Repair {
    NONE,
    /** The length, the copy of the id, and the checksums. */
    SEAL,
    /**
     * The places of the sections too. Sections may then grow past the input, and past the first
     * chunk.
     */
    LAY_OUT,
    /** As above, and then one bit is flipped, for the lazy reader to meet. */
    LAY_OUT_AND_FLIP
  }

  private enum Extra {
    STRING,
    BYTES,
    INTEGER,
    INSPECTION
  }

  private enum Source {
    END,
    WITHIN,
    KNOWN
  }

  private LoaderFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    run(input);
  }

  /**
   * Returns the rule that the repaired input breaks as the kind that it is, or null if it is sound.
   */
  static Rule run(byte[] input) {
    if (input.length < MIN_BODY_BYTES) {
      return Comparison.of(input).broken;
    }
    long id = Field.ID.in(input);
    int place = (int) Spec.get(input, PLACE, Integer.BYTES);
    byte[] file = repair(input, place);
    Extra extra = choose(Extra.values(), input[EXTRA]);
    Query query = query(input, extra, place);
    Consumer<Comparison> questions =
        comparison -> {
          // The kit's members are the integers from 1.
          comparison.test(id >>> 60, id, Spec.get(input, input.length - Long.BYTES, Long.BYTES));
          if (extra == Extra.INSPECTION) {
            comparison.inspect(place);
          } else {
            comparison.ask(query);
          }
        };
    Comparison filter = Comparison.of(file);
    if (filter.broken != Rule.IS_FILTER) {
      questions.accept(filter);
      return filter.broken;
    }
    StoreComparison store = new StoreComparison(file);
    store.members().forEach(questions);
    store.ask(query);
    return store.broken;
  }

  /** Bytes from within the input may be a spelling, and the known keys are in the kit's tables. */
  private static Query query(byte[] input, Extra extra, int place) {
    int length = Math.floorMod(input[QUERY_LENGTH], MAX_QUERY_BYTES);
    int within = Math.floorMod(place, input.length - length);
    byte[] bytes =
        switch (choose(Source.values(), input[SOURCE])) {
          case END -> Arrays.copyOfRange(input, input.length - length, input.length);
          case WITHIN -> Arrays.copyOfRange(input, within, within + length);
          case KNOWN -> choose(KNOWN_KEYS, input[QUERY_LENGTH]).getBytes(UTF_8);
        };
    return switch (extra) {
      case STRING -> new Query.Text(new String(bytes, UTF_8));
      case BYTES -> Query.bytes(bytes);
      case INTEGER, INSPECTION -> new Query.Int(input[QUERY_LENGTH]);
    };
  }

  private static byte[] repair(byte[] input, int place) {
    return switch (choose(Repair.values(), input[REPAIR])) {
      case NONE -> input;
      case SEAL -> seal(input);
      case LAY_OUT -> layOut(input);
      case LAY_OUT_AND_FLIP -> {
        byte[] file = layOut(input);
        file[Math.floorMod(place, file.length)] ^= 1;
        yield file;
      }
    };
  }

  private static byte[] seal(byte[] input) {
    int body = Math.max(MIN_BODY_BYTES, Spec.body(input) & (Spec.isVersion1(input) ? -64 : -8));
    byte[] file = Arrays.copyOf(input, body + 4 * Math.ceilDiv(body, CHUNK_BYTES));
    Field.LENGTH.set(file, file.length);
    Field.ID_COPY.set(file, Field.ID.in(file));
    return Forgery.seal(file);
  }

  private static byte[] layOut(byte[] input) {
    return Spec.isVersion1(input) ? layOutVersion1(input) : layOutVersion2(input);
  }

  private static byte[] layOutVersion2(byte[] input) {
    Forgery forgery = new Forgery(input);
    int count = (int) Math.min(MAX_SECTIONS, Field.SECTIONS.in(input));
    long end = Spec.entry(count);
    for (int i = 0; i < count && Spec.entry(i + 1) <= input.length; i++) {
      int length = (int) Spec.get(input, Spec.entry(i) + 2, 2) % MAX_SECTION_BYTES;
      int offset = (int) Math.min(input.length, Spec.start(end, length));
      forgery.add(
          Kinds.name((int) Spec.get(input, Spec.entry(i), 2)),
          Arrays.copyOfRange(input, offset, offset + length));
      end = (long) offset + length;
    }
    return forgery.bytes();
  }

  private static byte[] layOutVersion1(byte[] input) {
    Forgery forgery = new Forgery(input);
    long count = Math.min(MAX_SECTIONS, Field.SECTIONS.in(input));
    for (int i = 0; i < count - 1 && Spec.entryV1(i + 1) <= input.length; i++) {
      int entry = Spec.entryV1(i);
      int offset = (int) Math.min(input.length, Spec.get(input, entry + NAME_BYTES, 2));
      int length = (int) Spec.get(input, entry + NAME_BYTES + Long.BYTES, 2) % MAX_SECTION_BYTES;
      forgery.add(
          new String(input, entry, NAME_BYTES, ISO_8859_1),
          Arrays.copyOfRange(input, offset, offset + length));
    }
    return forgery.bytes();
  }

  private static <T> T choose(T[] choices, byte choice) {
    return choices[Math.floorMod(choice, choices.length)];
  }
}
