package io.mayhap.vectors.kit;

import static io.mayhap.options.Family.GBF;
import static io.mayhap.options.Family.LINE;
import static io.mayhap.options.Family.RIBBON128;
import static io.mayhap.options.Family.RIBBON64;
import static io.mayhap.options.Family.SLIDE;
import static io.mayhap.vectors.kit.GoldenRecipe.counting;
import static io.mayhap.vectors.kit.GoldenRecipe.u64;

import io.mayhap.options.Family;
import io.mayhap.vectors.plain.PlainContainer.Span;
import io.mayhap.vectors.plain.PlainFilter;
import io.mayhap.vectors.plain.Rule;
import io.mayhap.vectors.plain.Spec.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Sound containers that break the rules of the keys and the families. */
final class MalformedFilters {
  private static final int KEYS = 100;

  private final List<Malformed> files = new ArrayList<>();

  List<Malformed> all() {
    codes();
    keyFields();
    line();
    slide();
    for (Family family : Family.values()) {
      sections(family);
    }
    List.of(GBF, RIBBON64, RIBBON128, SLIDE).forEach(this::bases);
    return files;
  }

  private void codes() {
    add("family-0", Rule.CODES, small(LINE).set(Field.FAMILY, 0));
    add("family-6", Rule.CODES, small(LINE).set(Field.FAMILY, 6).rename("plane0", "seeds"));
    add("slide-in-version-1", Rule.CODES, small(SLIDE).inVersion1());
    add("key-type-0", Rule.CODES, keyFields(0, 0, 0, 0, 0));
    add("key-type-6", Rule.CODES, keyFields(6, 0, 0, 0, 0));
    add("host-in-version-1", Rule.CODES, keyFields(5, 1, 0, 0, 0).inVersion1());
    add("key-hash-2", Rule.CODES, keyFields(2, 2, 0, 0, 0));
    add("normalisation-3", Rule.CODES, keyFields(1, 1, 3, 0, 0));
    add("digest-5", Rule.CODES, keyFields(3, 1, 0, 5, 64));
    add("bits-0", Rule.BITS, small(RIBBON64).set(Field.BITS, 0));
    add("bits-33", Rule.BITS, small(RIBBON128).set(Field.BITS, 33).grow("solution", 2 * 16 * 26));
    add("gbf-bits-7", Rule.BITS, small(GBF).set(Field.BITS, 7));
  }

  private void keyFields() {
    add("text-without-hash", Rule.KEY_FIELDS, keyFields(1, 0, 1, 0, 0));
    add("text-not-normalised", Rule.KEY_FIELDS, keyFields(1, 1, 0, 0, 0));
    add("text-with-digest", Rule.KEY_FIELDS, keyFields(1, 1, 1, 1, 0));
    add("bytes-folded", Rule.KEY_FIELDS, keyFields(2, 1, 2, 0, 0));
    add("bytes-with-length", Rule.KEY_FIELDS, keyFields(2, 1, 0, 0, 16));
    add("hex-normalised", Rule.KEY_FIELDS, keyFields(3, 1, 1, 0, 16));
    add("hex-length-0", Rule.KEY_FIELDS, keyFields(3, 1, 0, 0, 0));
    add("hex-length-1025", Rule.KEY_FIELDS, keyFields(3, 1, 0, 0, 1025));
    add("sha1-length-16", Rule.KEY_FIELDS, keyFields(3, 1, 0, 1, 16));
    add("u64-with-hash", Rule.KEY_FIELDS, keyFields(4, 1, 0, 0, 0));
  }

  private void line() {
    add("line-plane-missing", Rule.FAMILY_SECTIONS, small(LINE).set(Field.BITS, 16));
    add("line-sections-swapped", Rule.FAMILY_SECTIONS, small(LINE).swap("plane0", "directory"));
    add("line-section-extra", Rule.FAMILY_SECTIONS, small(LINE).add("seeds", new byte[0]));
    byte[] planes = counting(u64(LINE).withBits(19), KEYS);
    add("line-plane1-short", Rule.SECTION_LENGTH, Forgery.of(planes).grow("plane1", -64));
    add("line-tail-short", Rule.SECTION_LENGTH, Forgery.of(planes).grow("tail", -24));
    add("line-block-missing", Rule.SECTION_LENGTH, small(LINE).grow("plane0", -64));
    add("line-block-extra", Rule.SECTION_LENGTH, small(LINE).grow("plane0", 64));
  }

  private void slide() {
    byte[] large = counting(u64(SLIDE).withBits(1), 4000);
    add("slide-bits-33", Rule.BITS, small(SLIDE).set(Field.BITS, 33));
    add("slide-systems-swapped", Rule.FAMILY_SECTIONS, small(SLIDE).swap("first", "second"));
    add("slide-first-in-small-set", Rule.SECTION_LENGTH, small(SLIDE).grow("first", 2 * 64));
    add("slide-first-block-missing", Rule.SECTION_LENGTH, Forgery.of(large).grow("first", -8));
    add("slide-first-block-extra", Rule.SECTION_LENGTH, Forgery.of(large).grow("first", 8));
    add("slide-mark-missing", Rule.SECTION_LENGTH, Forgery.of(large).grow("marks", -1));
    add("slide-base-extra", Rule.SECTION_LENGTH, Forgery.of(large).grow("bases", 8));
    for (int mark : new int[] {0, 127, 129}) {
      add("slide-only-mark-" + mark, Rule.ONLY_MARK, small(SLIDE).set("marks", 0, 1, mark));
    }
  }

  private void sections(Family family) {
    add(family + "-stash-missing", Rule.FAMILY_SECTIONS, small(family).remove("stash"));
    add(family + "-units-huge", Rule.SECTION_LENGTH, small(family).set(Field.UNITS, 1L << 40));
    List<Span> sections = PlainFilter.eagerly(small(family).bytes()).part.sections();
    for (Span section : sections.subList(1, sections.size() - 1)) {
      String name = section.name();
      add(family + "-" + name + "-length", Rule.SECTION_LENGTH, small(family).grow(name, 4));
    }
    add(family + "-stash-falling", Rule.STASH_ORDER, small(family).words("stash", -1, 1));
    add(family + "-stash-repeats", Rule.STASH_ORDER, small(family).words("stash", 1, 2, 2));
  }

  private void bases(Family family) {
    long blocks = PlainFilter.eagerly(small(family).bytes()).blocks();
    String name = family + "-bases-";
    add(name + "first-not-0", Rule.BASES_ENDS, small(family).words("bases", 1, blocks));
    add(name + "last-short", Rule.BASES_ENDS, small(family).words("bases", 0, blocks - 1));
    add(name + "last-past-blocks", Rule.BASES_ENDS, small(family).words("bases", 0, blocks + 1));
    add(name + "falling", Rule.BASES_RISE, threeRanges(family, 0, blocks, blocks - 1, blocks));
    add(name + "top-bit", Rule.BASES_RISE, threeRanges(family, 0, blocks, -1, blocks));
  }

  private static Forgery threeRanges(Family family, long... bases) {
    if (family == SLIDE) {
      return threeGroups(bases);
    }
    Forgery forgery = small(family).words("bases", bases).set(Field.UNITS, 3);
    return family == RIBBON128 ? forgery.grow("seeds", 2 * 8) : forgery;
  }

  /** Every key is bumped, so that any query meets the bases. One bit keeps the file small. */
  private static Forgery threeGroups(long... bases) {
    int units = 3 * 1024;
    byte[] marks = new byte[units / 4];
    Arrays.fill(marks, (byte) 128);
    return Forgery.of(counting(u64(SLIDE).withBits(1), KEYS))
        .set(Field.UNITS, units)
        .replace("first", new byte[8 * (units + 1)])
        .replace("second", new byte[8 * (int) bases[3]])
        .replace("marks", marks)
        .words("bases", bases);
  }

  private static Forgery keyFields(int type, int hash, int normalisation, int digest, int length) {
    return small(LINE)
        .set(Field.KEY_TYPE, type)
        .set(Field.KEY_HASH, hash)
        .set(Field.NORMALISATION, normalisation)
        .set(Field.DIGEST, digest)
        .set(Field.KEY_LENGTH, length);
  }

  private static Forgery small(Family family) {
    return Forgery.of(counting(u64(family), KEYS));
  }

  private void add(String name, Rule rule, Forgery forgery) {
    files.add(new Malformed(name, rule, forgery.bytes()));
  }
}
