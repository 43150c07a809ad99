package io.mayhap.vectors.plain;

/** Every rule of FORMAT.md that a reader enforces. */
public enum Rule {
  NOT_EMPTY(Verdict.NOT_A_FILTER, "Header: the file is not empty"),
  OUR_MAGIC(Verdict.NOT_A_FILTER, "Header: the file starts with something like the magic number"),
  WHOLE_MAGIC("Header: the magic number is whole"),
  PREAMBLE("Header: the file has 16 bytes, a version above 0, and the CRC of both"),
  VERSION(Verdict.NEWER, "Header: the version is 1 or 2"),
  STATED_LENGTH("Length and checksums: the file has a header, and the length that it states"),
  BODY_LENGTH("Length and checksums: the body is a multiple of 8, with a checksum a chunk"),
  CHECKSUM("Length and checksums: each chunk agrees with its checksum"),
  ID_COPY("Header: the two copies of the id are equal"),
  KEY_COUNT("Header: keys is at most 2^40"),
  RATE("Header: the rate is from 0 to 1"),
  UNITS("Header: units is from 1 to 2^40"),
  SECTION_COUNT("Header: there are 1 to 64 sections"),
  TABLE_IN_BODY("Section table: it lies within the body"),
  SECTION_KIND(Verdict.NEWER, "Section table: each kind is listed or optional"),
  OPTIONAL_LAST("Section table: optional sections come last"),
  SECTIONS_FILL_BODY("Section table: the body ends where the sections and their margins do"),
  FIRST_SECTION("Section table: the first section is labels"),
  PADDING("Section table: the bytes between sections are zero"),
  LABELS_LENGTH("Labels: they take at most 65,536 bytes"),
  LABEL_PAIRS("Labels: each is a name and a value, both ended by a zero byte"),
  LABEL_UTF8("Labels: they are well-formed UTF-8"),
  LABEL_ORDER("Labels: names are not empty, and rise strictly in byte order"),
  CODES(Verdict.NEWER, "Codes: the header's table lists each code"),
  BITS("Header: r is from 1 to 32, and 8 for gbf"),
  KEY_FIELDS("Keys: the key fields go together"),
  FAMILY_SECTIONS("Section table: the other sections are exactly the family's, in its order"),
  SECTION_LENGTH("Queries: each section has the length that its family gives"),
  BASES_ENDS("Queries: the first of the bases is 0, and the last is the number of blocks"),
  BASES_RISE("Queries: each of the bases is at least the one before"),
  BASES_STEP("Queries: each of the bases is at most 2^20 more than the one before"),
  STASH_ORDER("Queries: the stash rises strictly"),
  ONLY_MARK("Queries: if a slide filter has one unit, its mark is 128"),
  HAS_UNIVERSE("Universes: only an unshared slide filter with no hosts and no digest has one"),
  UNIVERSE_COUNT("Universes: the count has 8 bytes, and is from keys to 2^40"),
  VETO_SECTIONS("Universes: a veto has all five sections, in order, and only with a universe"),
  LATER_SECTIONS("Codes: shapes, added, excepted and spellings come only as listed, and in order"),
  OVERRIDES_NOT_EMPTY("Overrides: none of the sections is empty"),
  OVERRIDES_LENGTH("Overrides: each section has room for whole entries, or for its fences"),
  ADDED_ORDER("Overrides: the entries of added rise strictly"),
  EXCEPTED_ORDER("Overrides: the entries of excepted rise strictly"),
  IN_SPELLINGS("Overrides: each fence and record lies within spellings"),
  FENCE("Overrides: each fence is the offset of its record"),
  REASONS("Overrides: the reasons are never 0, and are 1 unless the key type is host"),
  LAST_SPELLING("Overrides: the last record ends where spellings does"),
  SHAPES_LENGTH("Hosts: shapes has 64 bytes"),
  IS_FILTER(Verdict.NOT_A_FILTER, "Stores: what is opened as a filter is not a store"),
  IS_STORE(Verdict.NOT_A_FILTER, "Stores: what is opened as a store is not a filter"),
  STORE_HEADER("Stores: bytes 40 to 77 of the header are zero"),
  STORE_SECTIONS(
      "Stores: the sections are labels, index and members, and perhaps the three of a roster"),
  INDEX_LENGTH("Stores: index has 8 bytes for each member"),
  MEMBER_COUNT("Stores: there are at most 2^24 members"),
  RECORD_OFFSET("Stores: a record's offset is a multiple of 8"),
  IN_MEMBERS("Stores: a record's table, name and sections lie within members"),
  RECORDS_ADJOIN("Stores: the records lie end to end, and fill members"),
  RECORD_PADDING("Stores: the bytes between a record's parts are zero"),
  NAME("Stores: a name is UTF-8 with no control, comma or =, and no space at either end"),
  NAME_ORDER("Stores: names rise strictly in byte order"),
  ROSTER_LENGTH("The roster: roster has whole entries, and seats has whole numbers and the sums"),
  PART_NAME("The roster: a record's name has the length 0"),
  NAME_END("The roster: a name has up to 255 bytes, from the end of the last, within names"),
  NAMES_FILLED("The roster: the last name ends where names does"),
  SUM_ENDS("The roster: the first sum is 0, and the last is the number of seats"),
  SEAT_COUNT("The roster: a part has 1 to 2^24 seats, within seats"),
  MEMBERS_SEAT("The roster: a member's part and seat exist"),
  SEATS_AGREE("The roster: a member's seat holds its number, and every other is vacant"),
  PART_IN_USE("The roster: every part has a member"),
  CODE_SECTIONS("Shared parts: they, and no others, end with widths, starts, codes and stashed"),
  SHARED_FILTER("Shared parts: the filter is a slide, with no added"),
  CODES_LENGTH("Shared parts: widths, starts and stashed have their lengths"),
  WIDTH("Shared parts: a code has at most 32 bits"),
  GROUP_IN_CODES("Shared parts: a group lies within codes, and has room for its blocks"),
  STARTS_ENDS("Shared parts: the first of the starts is 0, and the last is the length of codes"),
  V1_BODY_LENGTH("Version 1: the body is a multiple of 64"),
  V1_SECTION_COUNT("Version 1: there are 2 to 32 sections"),
  V1_RESERVED("Version 1: the reserved bytes are zero"),
  V1_SECTION_NAME("Version 1: a name is 1 to 15 small letters and digits, then zeros"),
  V1_SECTION_OFFSET("Version 1: a section starts at the first boundary after the one before"),
  V1_SECTION_IN_BODY("Version 1: a section ends within the body"),
  V1_LAST_SECTION("Version 1: the last section is checksums, and holds exactly them");

  private final Verdict verdict;
  private final String text;

  Rule(String text) {
    this(Verdict.DAMAGED, text);
  }

  Rule(Verdict verdict, String text) {
    this.verdict = verdict;
    this.text = text;
  }

  public Verdict verdict() {
    return verdict;
  }

  /** The heading in FORMAT.md, and what it demands. */
  public String text() {
    return text;
  }

  void require(boolean holds) {
    if (!holds) {
      throw new Broken(this);
    }
  }

  /** The rule for which the plain reader refuses what it reads, or null. */
  public static Rule brokenBy(Runnable reading) {
    try {
      reading.run();
      return null;
    } catch (Broken e) {
      return e.rule;
    }
  }

  /** The plain reader's refusal. It has no stack trace, as the tests cause millions. */
  public static final class Broken extends RuntimeException {
    private static final long serialVersionUID = 1;

    public final Rule rule;

    Broken(Rule rule) {
      super(rule.text, null, false, false);
      this.rule = rule;
    }
  }
}
