package io.mayhap.vectors.kit;

import static io.mayhap.vectors.kit.KeyRecipes.utf8;
import static io.mayhap.vectors.kit.OverrideRecipes.COLLIDING;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.mayhap.FilterOptions;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import io.mayhap.vectors.plain.PlainHost;
import io.mayhap.vectors.plain.Query;
import java.util.List;
import java.util.stream.IntStream;

/** The golden files of hosts. Each states every answer, so the plain reader is checked too. */
final class HostRecipes {
  static final FilterOptions HOSTS = FilterOptions.of(KeyType.HOST);

  private static final String LONGEST = ("a".repeat(63) + ".").repeat(3) + "b".repeat(61);
  private static final String DEEPEST = "a.".repeat(126) + "z";

  private HostRecipes() {}

  static List<GoldenRecipe> all() {
    return List.of(
        names(),
        subdomains(),
        prefixes("ipv4", 8),
        prefixes("ipv6", 32),
        ranges(),
        everyAddress(),
        forms(),
        badForms(),
        international(),
        allowed(),
        updated(),
        twins(),
        reasons(),
        shapes(),
        colliding(),
        empty());
  }

  static GoldenRecipe names() {
    return new GoldenRecipe("hosts-names", "Tags 1, 2 and 3", HOSTS)
        .keys("alone.example", "localhost", "_sip._tcp.-a-.example", LONGEST, DEEPEST)
        .entries("*.both.example", "?*.below.example", "*.zip")
        .present("both.example", "a.both.example", "a.b.c.d.both.example", "a.below.example")
        .present("zip", "a.zip", LONGEST + ".")
        .absent("a.alone.example", "below.example", "example", "notboth.example", "both.example.a")
        .errors("a" + LONGEST, LONGEST + "b", "a." + DEEPEST, "a".repeat(64) + ".zip");
  }

  private static GoldenRecipe subdomains() {
    FilterOptions options = HOSTS.withFamily(Family.RIBBON128).withSubdomains(true);
    return new GoldenRecipe("hosts-subdomains", "Bit 0 of shapes", options)
        .keys("built.example", "192.0.2.7")
        .update(List.of("added.example"), List.of())
        .present("a.built.example", "added.example", "a.b.added.example")
        .absent("example", "192.0.2.8");
  }

  /** The prefix of k digits is f…fe, so that none lies within another. */
  private static GoldenRecipe prefixes(String kind, int digits) {
    GoldenRecipe recipe =
        new GoldenRecipe(
            "hosts-" + kind, "A prefix of each length but 0", HOSTS.withFamily(Family.LINE));
    for (int k = 1; k <= digits; k++) {
      String prefix = "f".repeat(k - 1) + "e";
      recipe.entries(address(prefix + "0".repeat(digits - k)) + "/" + 4 * k);
      recipe.present(address(prefix + "9".repeat(digits - k)));
    }
    return recipe.absent(address("f".repeat(digits)), address("d" + "e".repeat(digits - 1)));
  }

  static GoldenRecipe ranges() {
    return new GoldenRecipe("hosts-ranges", "Ranges that end between two lengths", HOSTS)
        .entries("192.0.2.10-192.0.2.99", "198.51.100.64/26", "2001:db8:8000::/33")
        .entries("::ffff:203.0.113.0/120")
        .present("192.0.2.10", "192.0.2.16", "192.0.2.99", "198.51.100.64", "198.51.100.127")
        .present("2001:db8:8000::", "2001:db8:ffff:ffff:ffff:ffff:ffff:ffff", "203.0.113.255")
        .absent("192.0.2.9", "192.0.2.100", "198.51.100.63", "198.51.100.128", "203.0.114.0")
        .absent("2001:db8:7fff:ffff:ffff:ffff:ffff:ffff", "2001:db9::", "::192.0.2.10");
  }

  private static GoldenRecipe everyAddress() {
    return new GoldenRecipe(
            "hosts-empty-prefixes", "Tags 16 and 32", HOSTS.withFamily(Family.RIBBON64))
        .entries("0.0.0.0/0", "::/0")
        .present("0.0.0.0", "255.255.255.255", "::", "2001:db8::1")
        .absent("a.example");
  }

  private static GoldenRecipe forms() {
    return new GoldenRecipe("hosts-forms", "Every form of query", HOSTS)
        .keys("a.example", "192.0.2.7", "2001:db8::1", "1:2:3:4:5:6:7:0", "::c000:208", "1.0x1g")
        .present(
            "A.Example.", "\t a.example\r\n", utf8("a.EXAMPLE"), "a.example:0", "a.example.:65535")
        .present("a.example:00080", "192.0.2.7:53", "::ffff:192.0.2.7", "[::FFFF:c000:207]:1")
        .present(
            "2001:0DB8:0:0:0:0:0:0001", "2001:db8:0::0:1", "[2001:db8::1]", "[2001:db8::1]:443")
        .present("1:2:3:4:5:6:7::", "1:2:3:4:5:6:0.7.0.0", "::192.0.2.8")
        .present("https://a.example", "HTTP://A.EXAMPLE.:80/x", "a1+b-c.d://a.example?b@c.example")
        .present("ftp://ann:secret@a.example:21/", "http://@a.example#@b.example", "x://192.0.2.7/")
        .present(
            "http://a.example/\\%20 [\u00fc]", "http://[2001:db8::1]:8080/", "mailto://a.example")
        .present(latin1("http://a.example/\374\0"))
        .present(
            "ann@a.example", "MailTo:ann@A.example.", "a.b+c=d@192.0.2.7", "zo\u00eb@a.example")
        .absent("http://a.example@b.example", "http://b.example/a.example", "a.example@b.example")
        .absent(
            "http://a.example:80@b.example/", "192.0.2.8", "2001:db8::1:0", "::ffff:0:c000:207");
  }

  private static GoldenRecipe badForms() {
    return new GoldenRecipe("hosts-bad-forms", "Queries that are errors, even with no keys", HOSTS)
        .errors(
            "", " ", ".", ".a.example", "a..example", "a.example..", "a .example", "a\0.example")
        .errors("*.a.example", "?*.a.example", "192.0.2.0/24", "192.0.2.1-192.0.2.9", "a.example/x")
        .errors("a.example:", "a.example:65536", "a.example:000080", "a.example:+80", "a.example:x")
        .errors(":80", "a.example:80:80", "a%2eexample", "a.example\\")
        .errors(
            "127.1", "0x7f.0.0.1", "010.0.0.1", "2130706433", "0x7f000001", "a.0X", "a.1", "a.1.")
        .errors(
            "192.0.2.256",
            "192.0.2.7.",
            "192.0.2.7.1",
            "192.0..7",
            "192.0.2.00",
            "1.1.1.4294967297")
        .errors(
            ":::", "::1::", ":1::", "::1:", "1:2:3:4:5:6:7", "1:2:3:4:5:6:7:8:9", "::12345", "::g")
        .errors(
            "1:2:3:4:5:6:7::8", "fe80::1%eth0", "::1.2.3", "::01.2.3.4", "1.2.3.4::", "::1.2.3.4:5")
        .errors("1:2:3:4:5:6:7:1.2.3.4", "[::1", "::1]", "[::1]80", "[::1]:", "[]", "[192.0.2.7]")
        .errors("[a.example]", "[[::1]]", "[::1].")
        .errors("http://", "http:///a.example", "http://:80", "http://ann@", "http://a.example:/")
        .errors("http://2001:db8::1/", "http://a.example\\@b.example", "http://a.example\\b")
        .errors("http://a%40b@a.example", "http://a@b@a.example", "http://a b@a.example")
        .errors(
            "http://[a]@a.example",
            "http://zo\u00eb@a.example",
            "http://%61.example",
            "http://127.1")
        .errors(
            "http://a.exa\tmple",
            "//a.example",
            "://a.example",
            "1http://a.example",
            "http:a.example")
        .errors("http:/a.example", "http:\\\\a.example")
        .errors("@a.example", "ann@", "mailto:@a.example", "mailto:a.example", "a@b@a.example")
        .errors("ann@a.example:25", "ann@[192.0.2.7]", "ann@[::1]", "ann@::1", "ann@127.1")
        .errors("Ann <ann@a.example>", "\"ann\"@a.example", "a b@a.example", "a\177@a.example")
        .errors("a%b@a.example", "b.example/@a.example", "sip:ann@a.example", "a,b@a.example")
        .errors(
            "mailto:ann@a.example?subject=x",
            latin1("zo\353@a.example"),
            latin1("b\374cher.example"));
  }

  private static GoldenRecipe international() {
    return new GoldenRecipe("hosts-international", "Names that are not ASCII", HOSTS)
        .keys("xn--bcher-kva.example", "a.example", "192.0.2.7", "xn--.example")
        .entries("fa\u00df.example", "*.\u0440\u0444")
        .present("B\u00dcCHER.example", utf8("bu\u0308cher.example"), "XN--BCHER-KVA.example")
        .present("xn--fa-hia.example", "\uff41\u3002example\uff0e", "a\u00ad.example:80")
        .present("https://b\u00fccher.example/", "ann@b\u00fccher.example", "_a.xn--p1ai")
        .absent("fass.example", "bucher.example")
        .errors("a\u200d.example", "\u0301a.example", "\ufffd.example", "\u00fc..example", "\u00ad")
        .errors(
            "a.example\uff0fb", "a.example\uff1a80", "\u00a0a.example", "\u00fc".repeat(60) + ".a")
        .errors("192.0.2.\uff17", "192\u30020\u30022\u30027", "\u00fc.1");
  }

  static GoldenRecipe allowed() {
    return new GoldenRecipe("hosts-allowed", "The closest rule wins, but for exceptions", HOSTS)
        .entries("*.example", "ads.ok.example", "tie.example", "ads.exempt.example", "192.0.2.0/24")
        .entries("2001:db8::/32")
        .allowing("*.ok.example", "tie.example", "?*.only.example", "192.0.2.7", "2001:db8::1")
        .except("*.exempt.example", "one.example", "192.0.2.8")
        .present("example", "ads.ok.example", "a.tie.example", "only.example", "a.one.example")
        .present("192.0.2.9", "2001:db8::2")
        .absent("ok.example", "a.ok.example", "a.ads.ok.example", "tie.example", "a.only.example")
        .absent("exempt.example", "ads.exempt.example", "one.example", "192.0.2.7", "192.0.2.8")
        .absent("2001:db8::1");
  }

  static GoldenRecipe updated() {
    return new GoldenRecipe("hosts-updated", "Added and removed entries", HOSTS)
        .entries(
            "gone.test", "*.half.test", "*.wide.test", "a.wide.test", "192.0.2.7", "*.all.test")
        .allowing("ok.new.test")
        .except("*.exempt.test")
        .update(
            List.of("*.new.test", "ads.exempt.test", "198.51.100.0/23", "2001:db8::1"),
            List.of("gone.test", "half.test", "a.wide.test", "192.0.2.7", "*.all.test"))
        .present("new.test", "a.new.test", "ads.exempt.test", "198.51.101.9", "2001:db8::1")
        .present("half.test", "a.half.test", "a.wide.test")
        .absent("gone.test", "192.0.2.7", "all.test", "a.all.test", "ok.new.test")
        .absent("a.exempt.test", "198.51.102.0");
  }

  private static GoldenRecipe twins() {
    return new GoldenRecipe("hosts-twins", "A key and its twin are removed and added apart", HOSTS)
        .entries("a.test", "*.a.test", "b.test", "*.b.test", "192.0.2.1", "192.0.2.0/30")
        .entries("2001:db8::1", "2001:db8::/127")
        .update(
            List.of("198.51.100.1", "198.51.100.0/31", "::2/127"), List.of("a.test", "*.b.test"))
        .update(List.of(), List.of("192.0.2.1", "2001:db8::1", "198.51.100.1"))
        .present("a.test", "x.a.test", "b.test", "192.0.2.1", "2001:db8::1", "198.51.100.1", "::3")
        .absent("x.b.test", "192.0.2.4", "2001:db8::2", "198.51.100.2", "::4");
  }

  /** The name rN.example gets the reasons N. A wider entry lists them all. */
  private static GoldenRecipe reasons() {
    List<String> names = IntStream.rangeClosed(1, 7).mapToObj(n -> "r" + n + ".example").toList();
    return new GoldenRecipe("hosts-reasons", "Every combination of reasons", HOSTS)
        .entries("*.example")
        .allowing(names.toArray(String[]::new))
        .edited(file -> withRisingReasons(file, names))
        .present(names.getFirst())
        .absent(names.subList(1, names.size()).toArray());
  }

  private static byte[] withRisingReasons(byte[] file, List<String> names) {
    byte[] edited = file;
    for (int i = 0; i < names.size(); i++) {
      String spelling = (char) PlainHost.ALONE + names.get(i);
      int at = new String(file, ISO_8859_1).indexOf(spelling);
      edited = Forgery.patch(edited, at - 4, 4, spelling.length() << 3 | (i + 1));
    }
    return edited;
  }

  private static GoldenRecipe shapes() {
    return new GoldenRecipe("hosts-shapes", "Keys that pass, but whose bits are not set", HOSTS)
        .keys("a.b.example", "2001:db8::1")
        .entries("a.example", "*.both.example", "192.0.2.7")
        .update(List.of("added.example"), List.of())
        .edited(HostRecipes::withOtherShapes)
        .present("added.example")
        .absent("a.example", "both.example", "a.both.example", "192.0.2.7");
  }

  /** Sets every bit, also those that mean nothing, but those of IPv4 and of two labels. */
  private static byte[] withOtherShapes(byte[] file) {
    long butDepthTwo = ~(1L << 2);
    return Forgery.of(file)
        .words("shapes", -2, ~0x1ffL, butDepthTwo, -1, butDepthTwo, -1, butDepthTwo, -1)
        .bytes();
  }

  private static GoldenRecipe colliding() {
    return new GoldenRecipe("hosts-colliding", "Names with one XXH3-64", HOSTS)
        .entries(COLLIDING.get(0), COLLIDING.get(1), COLLIDING.get(2), COLLIDING.get(3))
        .allowing(COLLIDING.get(0))
        .except(COLLIDING.get(1))
        .update(List.of("?*." + COLLIDING.get(4)), List.of(COLLIDING.get(2)))
        .present(COLLIDING.get(3), "a." + COLLIDING.get(4))
        .absent(COLLIDING.get(0), COLLIDING.get(1), COLLIDING.get(2), "a." + COLLIDING.get(3));
  }

  private static GoldenRecipe empty() {
    return new GoldenRecipe("hosts-empty", "No keys, and yet some are added", HOSTS)
        .update(List.of("*.a.example", "192.0.2.0/24"), List.of())
        .present("a.example", "b.a.example", "192.0.2.7")
        .absent("example", "192.0.3.0");
  }

  private static String address(String digits) {
    return new PlainHost.Address(digits).text();
  }

  private static Query latin1(String bytes) {
    return Query.bytes(bytes.getBytes(ISO_8859_1));
  }
}
