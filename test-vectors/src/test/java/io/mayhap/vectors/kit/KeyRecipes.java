package io.mayhap.vectors.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.FilterOptions;
import io.mayhap.options.Digest;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import io.mayhap.vectors.plain.PlainDigest;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.Query.Bytes;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.UUID;

/** The golden files that show how keys are prepared. */
final class KeyRecipes {
  private static final HexFormat HEX = HexFormat.of();
  static final String UUID = "123e4567-e89b-12d3-a456-426614174000";

  /** Enough that a reader which prepares a key wrongly is not saved by a false positive. */
  private static final int BITS = 12;

  private KeyRecipes() {}

  static List<GoldenRecipe> all() {
    List<GoldenRecipe> all = new ArrayList<>(List.of(example(), labels(), bytes(), u64()));
    all.addAll(ascii());
    all.addAll(unicode());
    all.addAll(hex());
    for (Digest digest : Digest.values()) {
      all.add(digest(digest));
    }
    return all;
  }

  static FilterOptions options(KeyType type) {
    return FilterOptions.of(type).withFamily(Family.LINE).withBits(BITS);
  }

  static Query utf8(String text) {
    return Query.bytes(text.getBytes(UTF_8));
  }

  private static GoldenRecipe example() {
    FilterOptions options =
        FilterOptions.of(KeyType.TEXT).withFamily(Family.SLIDE).withLabel("a", "b");
    return new GoldenRecipe("example", "The example in FORMAT.md", options)
        .keys("apple", "banana", "cherry")
        .absent("date");
  }

  private static GoldenRecipe labels() {
    FilterOptions options =
        FilterOptions.of(KeyType.U64)
            .withFamily(Family.LINE)
            .withLabel("empty", "")
            .withLabel("long", "0123456789".repeat(500))
            .withLabel("Z", "two\nlines, \"quoted\"")
            .withLabel("\uff5e", "before the next in UTF-8, after it in UTF-16")
            .withLabel("😀", "żółć");
    return new GoldenRecipe("labels", "Labels that reach into a second chunk", options).counting(3);
  }

  private static List<GoldenRecipe> ascii() {
    return List.of(
        new GoldenRecipe("text-ascii", "ASCII text, and the empty key", options(KeyType.TEXT))
            .keys("apple", "Two Words", " padded\t", "", "x".repeat(300))
            .present("padded", "\t\n\013\f\r apple \r\n", " ", utf8("apple\n"), new Bytes(""))
            .absent("Apple", "Two  Words", "\034apple", "apple\b")
            .errors("a\0b", new Bytes("00")),
        new GoldenRecipe(
                "text-ascii-folded", "ASCII text", options(KeyType.TEXT).withIgnoreCase(true))
            .keys("Apple", "AZ@[`{", "Xy".repeat(150))
            .present("apple", " APPLE\r\n", utf8("aPPle"), "az@[`{", "xY".repeat(150))
            .absent("az`{`{", "apples")
            .errors("A\0"));
  }

  private static List<GoldenRecipe> unicode() {
    return List.of(
        new GoldenRecipe("text-unicode", "Text that needs NFC", options(KeyType.TEXT))
            .keys("M\u00fcller", "東京", "😀", "\ud55c", "\u212b", "q\u0307\u0323", "\u0958")
            .keys("\ufb01", "e\u0378\u0301", "\u0301")
            // Two characters that are new in Unicode 16.0 and compose; a mark that is not in it.
            .keys(Character.toString(0x105d2) + "\u0307", "a\u1acf\u0323")
            .present("Mu\u0308ller", utf8(" Mu\u0308ller\n"), "\u1112\u1161\u11ab", "A\u030a")
            .present("\u00c5", "q\u0323\u0307", "\u0915\u093c", Character.toString(0x105c9))
            .absent("m\u00fcller", "fi", "\u00e9\u0378", "\u1ea1\u1acf", "\u00a0東京", "東京\u0085")
            .errors(new Bytes("4dfc"), new Bytes("c080"), new Bytes("eda080"), new Bytes("e69d"))
            .errors(new Bytes("f4908080"), "\u00fc\0"),
        new GoldenRecipe(
                "text-unicode-folded", "Case folding", options(KeyType.TEXT).withIgnoreCase(true))
            .keys("Stra\u00dfe", "\u0130stanbul", "ΟΔΟΣ", "ŻÓŁĆ", "\ufb01n", "\u212a", "\u1fb4")
            // A capital that is new in Unicode 16.0, and a code point that it leaves unassigned.
            .keys("\ua7cb", "\ua7ce", "\uab70")
            .present("STRASSE", "STRA\u1e9eE", "i\u0307stanbul", "οδος", "οδοσ", utf8("żółć"))
            .present("FIN", "k", "\u03b1\u0345\u0301", "\u0386\u0399", "\u0264", "\u13a0")
            .absent("istanbul", "\u0131stanbul", "zolc", "\ua7cf")
            .errors(new Bytes("53747261df65")));
  }

  private static GoldenRecipe bytes() {
    GoldenRecipe recipe =
        new GoldenRecipe(
                "bytes",
                "Each length at which XXH3 changes its method",
                options(KeyType.BYTES).withFamily(Family.RIBBON128))
            .keys(" M\u00fcller\n", new Bytes("00ff00"))
            .present("", utf8(" M\u00fcller\n"))
            .absent("M\u00fcller", " Mu\u0308ller\n", "\0");
    for (int length : new int[] {0, 1, 3, 4, 8, 9, 16, 17, 128, 129, 240, 241, 1025}) {
      byte[] key = new byte[length];
      for (int i = 0; i < length; i++) {
        key[i] = (byte) (length + 37 * i);
      }
      recipe.keys(Query.bytes(key));
    }
    return recipe;
  }

  private static GoldenRecipe u64() {
    return new GoldenRecipe("u64-written", "Integers that are written out", options(KeyType.U64))
        .keys("0", "42", "-1", "9223372036854775808")
        .present("+42", " 042\r\n", "-0", "18446744073709551615", "-9223372036854775808")
        .present("0".repeat(30) + "42", new Query.Int(42), new Query.Int(-1))
        .absent("-42", "9223372036854775807")
        .errors("", "-", "+-1", "4 2", "0x2a", "4.0", "1e3", "\u0664", "18446744073709551616")
        .errors("-9223372036854775809", "36893488147419103274", utf8("42"));
  }

  private static List<GoldenRecipe> hex() {
    String digits = UUID.replace("-", "");
    return List.of(
        new GoldenRecipe(
                "hex", "Keys of 16 bytes", FilterOptions.of(KeyType.HEX).withFamily(Family.GBF))
            .keys(UUID, "00".repeat(16), new Bytes("ff".repeat(16)))
            .present(digits, " " + UUID.toUpperCase(Locale.ROOT) + "\r\n", new Bytes(digits))
            .present("fF".repeat(16))
            .errors("", digits + "0", digits + "00", digits.substring(2), "0x" + digits)
            .errors("g" + digits.substring(1), "123e4567e-89b-12d3-a456-426614174000", utf8(digits))
            .strangers(i -> new Query.Text("%032x".formatted(i + 1))),
        new GoldenRecipe(
                "hex-one-byte",
                "The shortest keys",
                FilterOptions.of(KeyType.HEX).withFamily(Family.LINE).withBits(4))
            .keys("00", "7f", "A0")
            .errors("0", "0000", UUID)
            .strangers(i -> new Query.Text(HEX.toHexDigits((byte) i))),
        new GoldenRecipe("hex-empty", "No keys, and so no key length", options(KeyType.HEX))
            .absent("00", UUID, new Bytes("ab".repeat(1024)))
            .errors("", "abc", new Bytes("ab".repeat(1025)))
            .strangers(i -> new Query.Text(HEX.toHexDigits(i))));
  }

  private static GoldenRecipe digest(Digest digest) {
    PlainDigest plain = PlainDigest.valueOf(digest.name());
    GoldenRecipe recipe =
        new GoldenRecipe("digest-" + digest, "Passwords", options(KeyType.HEX).withDigest(digest));
    String first = HEX.formatHex(plain.of("password".getBytes(UTF_8)).orElseThrow());
    String likeADigest = "a".repeat(first.length());
    for (String password :
        List.of("password", "", " pad ", "has\u0142o😀", "a\0b", "x".repeat(120), likeADigest)) {
      recipe.keys(HEX.formatHex(plain.of(password.getBytes(UTF_8)).orElseThrow()));
      recipe.present(password);
    }
    recipe
        .keys("ff".repeat(first.length() / 2))
        .present(utf8("password"), utf8("has\u0142o😀"), new Bytes(first), utf8(first))
        .present(" " + first.toUpperCase(Locale.ROOT) + "\n")
        .present(utf8(" " + first + "\n"))
        .present(new Bytes("ff".repeat(first.length() / 2)))
        .absent("Password", "pad", "password\n", first.substring(2))
        .absent(new Bytes("fe".repeat(first.length() / 2)));
    Query latin1 = new Bytes("4dfc");
    return digest == Digest.NTLM ? recipe.errors(latin1) : recipe.absent(latin1);
  }
}
