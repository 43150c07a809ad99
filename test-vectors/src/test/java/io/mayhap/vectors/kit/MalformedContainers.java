package io.mayhap.vectors.kit;

import static io.mayhap.options.Family.LINE;
import static io.mayhap.vectors.kit.Forgery.patch;
import static io.mayhap.vectors.kit.GoldenRecipe.counting;
import static io.mayhap.vectors.kit.GoldenRecipe.u64;
import static io.mayhap.vectors.plain.Spec.CHUNK_BYTES;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.mayhap.vectors.plain.Kinds;
import io.mayhap.vectors.plain.PlainContainer;
import io.mayhap.vectors.plain.PlainContainer.Span;
import io.mayhap.vectors.plain.Rule;
import io.mayhap.vectors.plain.Spec;
import io.mayhap.vectors.plain.Spec.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Files that break the rules of the container. */
final class MalformedContainers {
  private static final int DIRECTORY = 2;
  private static final int STASH = 3;

  private final byte[] small = counting(u64(LINE), 3);
  private final byte[] large = counting(u64(LINE), 12_000);
  private final List<Malformed> files = new ArrayList<>();

  List<Malformed> all() {
    preamble();
    length();
    checksums();
    header();
    table();
    kinds();
    labels();
    return files;
  }

  private void preamble() {
    String asText = new String(small, ISO_8859_1);
    add("empty", Rule.NOT_EMPTY, new byte[0]);
    add("word-list", Rule.OUR_MAGIC, latin1("apple\nbanana\ncherry\n".repeat(10)));
    add("all-zero", Rule.OUR_MAGIC, new byte[small.length]);
    add("png", Rule.OUR_MAGIC, patch(small, Field.MAGIC, 0x0a1a0a0d474e5089L));
    add("magic-first-byte", Rule.WHOLE_MAGIC, flipped(small, 0));
    add("magic-crlf-to-lf", Rule.WHOLE_MAGIC, latin1(asText.replace("\r\n", "\n")));
    add("cut-in-magic", Rule.PREAMBLE, Arrays.copyOf(small, 5));
    add("cut-in-version", Rule.PREAMBLE, Arrays.copyOf(small, 15));
    add("version-0", Rule.PREAMBLE, patch(small, Field.VERSION, 0));
    add("version-flipped", Rule.PREAMBLE, flipped(small, Field.VERSION.offset));
    add("version-3", Rule.VERSION, patch(small, Field.VERSION, 3));
    add("version-3-short", Rule.VERSION, Arrays.copyOf(patch(small, Field.VERSION, 3), 16));
  }

  private void length() {
    add("cut-in-header", Rule.STATED_LENGTH, Arrays.copyOf(small, 100));
    add("cut-by-a-byte", Rule.STATED_LENGTH, Arrays.copyOf(small, small.length - 1));
    add("byte-appended", Rule.STATED_LENGTH, Arrays.copyOf(small, small.length + 1));
    add("length-terabytes", Rule.STATED_LENGTH, patch(small, Field.LENGTH, 4100L << 30));
    add("length-all-ones", Rule.STATED_LENGTH, patch(small, Field.LENGTH, -1));
    add("length-128", Rule.STATED_LENGTH, resized(small, Spec.MIN_BODY_BYTES));
    add("body-not-aligned", Rule.BODY_LENGTH, resized(small, small.length + 4));
    add("checksum-without-chunk", Rule.BODY_LENGTH, resized(small, CHUNK_BYTES + 8));
  }

  private void checksums() {
    int entries = Spec.body(large);
    add("header-flipped", Rule.CHECKSUM, flipped(small, Field.SEED.offset));
    add("id-flipped", Rule.CHECKSUM, flipped(small, Field.ID.offset));
    add("family-flipped", Rule.CHECKSUM, flipped(small, Field.FAMILY.offset));
    add("payload-flipped", Rule.CHECKSUM, flipped(large, CHUNK_BYTES + 100));
    add("last-chunk-flipped", Rule.CHECKSUM, flipped(large, entries - 1));
    add("checksum-flipped", Rule.CHECKSUM, flipped(large, entries + 4));
    add("chunk-repeated", Rule.CHECKSUM, Chunks.copy(large, 1, large, 2, true));
    byte[] other = patch(large, Field.ID, ~Field.ID.in(large));
    add("chunk-of-another-id", Rule.CHECKSUM, Chunks.copy(other, 1, large, 1, true));
    byte[] labelled = counting(u64(LINE).withLabel("a", "b".repeat(CHUNK_BYTES)), 3);
    add("label-flipped", Rule.CHECKSUM, flipped(labelled, CHUNK_BYTES));
  }

  private void header() {
    long id = Field.ID.in(small);
    add("id-copy-low-bit", Rule.ID_COPY, patch(small, Field.ID_COPY, id ^ 1));
    add("id-copy-top-bit", Rule.ID_COPY, patch(small, Field.ID_COPY, id ^ Long.MIN_VALUE));
    add("keys-too-many", Rule.KEY_COUNT, patch(small, Field.KEYS, (1L << 40) + 1));
    add("keys-top-bit", Rule.KEY_COUNT, patch(small, Field.KEYS, Long.MIN_VALUE));
    add("rate-negative", Rule.RATE, rate(-0.5));
    add("rate-above-1", Rule.RATE, rate(Math.nextUp(1.0)));
    add("rate-nan", Rule.RATE, rate(Double.NaN));
    add("units-0", Rule.UNITS, patch(small, Field.UNITS, 0));
    add("units-too-many", Rule.UNITS, patch(small, Field.UNITS, (1L << 40) + 1));
    add("units-all-ones", Rule.UNITS, patch(small, Field.UNITS, -1));
    add("sections-0", Rule.SECTION_COUNT, patch(small, Field.SECTIONS, 0));
    Forgery crowded = Forgery.of(small);
    for (long count = Field.SECTIONS.in(small); count < 65; count++) {
      crowded.add(Kinds.name(32_768), new byte[0]);
    }
    add("sections-65", Rule.SECTION_COUNT, crowded.bytes());
  }

  private void table() {
    Span directory = new PlainContainer(small).sections().get(DIRECTORY);
    byte[] withTail = counting(u64(LINE).withBits(7), 3);
    add("table-past-body", Rule.TABLE_IN_BODY, patch(small, Field.SECTIONS, 64));
    add("section-into-margin", Rule.SECTIONS_FILL_BODY, sectionLength(STASH, 8));
    add("section-outside", Rule.SECTIONS_FILL_BODY, sectionLength(STASH, 1L << 32));
    add("section-all-ones", Rule.SECTIONS_FILL_BODY, sectionLength(STASH, -1));
    add("body-too-long", Rule.SECTIONS_FILL_BODY, resized(small, small.length + 8));
    add("margin-missing", Rule.SECTIONS_FILL_BODY, resized(small, small.length - 8));
    add("margin-of-tail-short", Rule.SECTIONS_FILL_BODY, resized(withTail, withTail.length - 8));
    add("first-not-labels", Rule.FIRST_SECTION, renamed("labels", "seeds"));
    add("padding-after-section", Rule.PADDING, patch(small, directory.end(), 1, 1));
    add("padding-after-table", Rule.PADDING, patch(large, Spec.entry(STASH + 1), 1, 1));
    add("padding-in-margin", Rule.PADDING, patch(small, Spec.body(small) - 1, 1, 1));
  }

  private void kinds() {
    for (int kind : new int[] {0, 32_767}) {
      add("kind-" + kind, Rule.SECTION_KIND, withSection(kind, 0).bytes());
    }
    byte[] required = withSection(32_766, 8).bytes();
    add("kind-32766-and-no-units", Rule.SECTION_KIND, patch(required, Field.UNITS, 0));
    add("kind-32766-and-another-layout", Rule.SECTION_KIND, resized(required, required.length + 8));
    add("kind-32766-and-two-ids", Rule.ID_COPY, patch(required, Field.ID_COPY, 0));
    add("kind-32766-for-labels", Rule.SECTION_KIND, renamed("labels", Kinds.name(32_766)));
    Forgery afterOptional = withSection(32_768, 8).add(Kinds.name(32_766), new byte[8]);
    add("kind-32766-after-optional", Rule.SECTION_KIND, afterOptional.bytes());
    Forgery planes = Forgery.of(counting(u64(LINE).withBits(16), 3));
    add(
        "optional-between-planes",
        Rule.OPTIONAL_LAST,
        planes.insert(2, Kinds.name(32_768), new byte[64]).bytes());
    add("optional-for-stash", Rule.FAMILY_SECTIONS, renamed("stash", Kinds.name(32_770)));
    byte[] optional = withSection(32_768, CHUNK_BYTES).bytes();
    add("optional-flipped", Rule.CHECKSUM, flipped(optional, CHUNK_BYTES - 1));
  }

  private void labels() {
    add("labels-too-long", Rule.LABELS_LENGTH, labelled("a\0" + "b".repeat(65_534) + "\0"));
    add("label-without-value", Rule.LABEL_PAIRS, labelled("a\0"));
    add("label-unended", Rule.LABEL_PAIRS, labelled("a\0b"));
    add("label-name-latin1", Rule.LABEL_UTF8, labelled("\374\0b\0"));
    add("label-overlong", Rule.LABEL_UTF8, labelled("a\0\300\200\0"));
    add("label-surrogate", Rule.LABEL_UTF8, labelled("a\0\355\240\200\0"));
    add("label-name-empty", Rule.LABEL_ORDER, labelled("\0b\0"));
    add("label-repeated", Rule.LABEL_ORDER, labelled("a\0b\0a\0c\0"));
    add("labels-falling", Rule.LABEL_ORDER, labelled("\303\274\0\0a\0\0"));
  }

  private void add(String name, Rule rule, byte[] file) {
    files.add(new Malformed(name, rule, file));
  }

  private static byte[] resized(byte[] file, int length) {
    return patch(Arrays.copyOf(file, length), Field.LENGTH, length);
  }

  private byte[] rate(double rate) {
    return patch(small, Field.RATE, Double.doubleToLongBits(rate));
  }

  private byte[] renamed(String name, String newName) {
    return Forgery.of(small).rename(name, newName).bytes();
  }

  private Forgery withSection(int kind, int length) {
    return Forgery.of(small).add(Kinds.name(kind), new byte[length]);
  }

  private byte[] sectionLength(int section, long length) {
    return patch(small, Spec.entry(section) + 2, 6, length);
  }

  private byte[] labelled(String labels) {
    return Forgery.of(small).replace("labels", latin1(labels)).bytes();
  }

  static byte[] flipped(byte[] file, int at) {
    byte[] copy = file.clone();
    copy[at] ^= 8;
    return copy;
  }

  static byte[] latin1(String text) {
    return text.getBytes(ISO_8859_1);
  }
}
