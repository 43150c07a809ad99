"""Text gives the keys that it gives in Java, whichever Unicode utf8proc has."""

import functools
import pathlib
import random
import tempfile
import unicodedata

from harness import ROOT, DriverTest, Status, java, mayhap

TABLE = ROOT / "core/src/main/java/io/mayhap/internal/keys/Unicode16Data.java"
JAMO = [chr(code) for code in range(0x1100, 0x1200)]
SYLLABLES = list("\uabff\uac00\uac01\uac1c\ud788\ud7a3\ud7a4")
# Unicode 17 made these marks and letters with case, so a newer utf8proc would move or fold them.
LATER = list("\u1acf\u1add\u1aeb\ua7ce\ua7cf\ua7d2\ua7d4\U00016ea0\U0001e6e3")


def table(kind):
    """Each item of a kind, as its range of characters and its values."""
    rows = (line.split() for line in TABLE.read_text().splitlines())
    for item in (item for row in rows if row[:1] == [kind] for item in row[1:]):
        codes, *values = item.split(":")
        ends = [int(code, 16) for code in codes.split("-")]
        yield range(ends[0], ends[-1] + 1), [int(value, 16) for value in values]


def characters(kind):
    return [chr(code) for codes, _ in table(kind) for code in codes]


def every_character():
    return [chr(code) for code in range(1, 0x110000) if not 0xD800 <= code < 0xE000]


def composing_pairs():
    mappings = (unicodedata.decomposition(c).split() for c in every_character())
    older = [[int(code, 16) for code in m] for m in mappings if len(m) == 2 and m[0][0] != "<"]
    return [(chr(a), chr(b)) for a, b in older + [pair for _, pair in table("pair")]]


def seeded_sequences(pairs):
    draw = random.Random(19)
    pools = [characters(kind) for kind in ("class", "cased", "changes", "recent")]
    pools += [JAMO, SYLLABLES, LATER, list("aAiI \u0345\u0301\u0307\u0323\u034f\u200d")]
    pools += [["".join(pair) for pair in pairs], *map(list, zip(*pairs))]
    pools += [[chr(code) for codes, pair in table("pair") for code in [*codes, *pair]]]
    for _ in range(100_000):
        chosen = draw.choices(pools, k=3)
        yield "".join(draw.choice(draw.choice(chosen)) for _ in range(draw.randint(2, 8)))


@functools.cache
def corpus():
    """Texts, and Java's filters of them. Each ends in its index, so only its own key can pass."""
    pairs = composing_pairs()
    firsts, seconds = (sorted(set(side)) for side in zip(*pairs))
    texts = [a + b for a in firsts for b in seconds]
    texts += [a + b for a in JAMO + SYLLABLES for b in JAMO]
    texts += seeded_sequences(pairs)
    texts += ["a" + "\u0344" * 999 + "\u0323", "\u1f82" * 5000, "\u0390" * 128, "\u0390" * 129]
    sequences = len(texts)
    texts += [f"|{c}a\u0345{c}\u0334" for c in every_character()]
    texts = [f"{text}|{index}" for index, text in enumerate(texts)]
    with tempfile.TemporaryDirectory() as folder:
        keys, *filters = (pathlib.Path(folder, name) for name in ("keys", "exact", "folded"))
        keys.write_bytes("\0".join(texts).encode())
        java("BuildText.java", keys, *filters)
        return texts, sequences, [path.read_bytes() for path in filters]


def as_release_0_1_0_asked(text, fold):
    return unicodedata.normalize(
        "NFC", unicodedata.normalize("NFD", text).casefold() if fold else text
    )


class Unicode(DriverTest):
    def assert_all_found(self, texts):
        reply = self.call("first_missed", "\0".join(texts) + "\0")
        self.assertEqual(reply.value, -1, ascii(texts[reply.value]))
        refused, version = reply.text.split()
        if int(version.split(".")[0]) >= 15:
            self.assertEqual(refused, "0")
        self.assertLess(int(refused), len(texts) / 10)

    def test_every_character_and_sequence_gives_javas_key(self):
        texts, _, filters = corpus()
        for file in filters:
            self.ok("wrap", file)
            self.assert_all_found(texts)
            self.assertEqual(self.call("first_missed", f"{texts[0]}\0é\0").value, 1)

    def test_text_that_the_caller_normalised_gives_the_same_key(self):
        texts, sequences, filters = corpus()
        unassigned = set(characters("unassigned")) | set(characters("recent"))
        known = [
            t
            for t in texts[:sequences]
            if all(c not in unassigned and unicodedata.category(c) != "Cn" for c in t)
        ]
        for fold, file in enumerate(filters):
            self.ok("wrap", file)
            self.assert_all_found([as_release_0_1_0_asked(text, fold) for text in known])

    def test_a_byte_order_mark_never_hides_a_key(self):
        for options, key, commands in [
            (["--ignore-case"], " \ufeff\ufeff Żółć", ["written", "bytes", "normalised"]),
            (["--key-type", "bytes"], "\ufeffżółć", ["written"]),
        ]:
            mayhap("build", "--bits", "32", *options, "-o", self.path, input="żółć\n")
            self.ok("open", self.path)
            for command in commands:
                self.fails(command, key, 1, Status.BAD_KEY, "byte order mark")
                self.assertEqual(self.ok(command, key + "x"), 0)
        self.assertEqual(self.ok("bytes", key), 0)
