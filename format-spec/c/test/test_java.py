"""Files cross between this library and the Java one, and are answered alike."""

import collections
import hashlib

from harness import DriverTest, Status, java, lines, mayhap
from host_queries import Hosts
from key_sets import KEY_SETS

FAMILIES = ["slide", "line", "gbf", "ribbon64", "ribbon128"]


class Java(DriverTest):
    def assert_alike(self, members, strangers):
        self.ok("open", self.path)
        queries = [str(key) for key in (*members, *strangers)]
        passing = [key for key in queries if self.ok("written", key)]
        self.assertEqual(passing[: len(members)], queries[: len(members)])
        # The tool fails if it prints nothing, so for an empty set it is asked for the others.
        options, expected = ([], passing) if members else (["-v"], queries)
        self.assertEqual(bool(passing), bool(members))
        printed = mayhap("query", *options, self.path, input=lines(queries))
        self.assertTrue(printed == lines(expected), "the answers differ")

    def test_java_answers_saved_files_alike(self):
        for name, keys in KEY_SETS.items():
            with self.subTest(name):
                self.ok("allocate", len(keys))
                self.ok("populate", keys)
                self.ok("save", self.path)
                self.assert_alike(sorted(set(keys)), range(1, 5000))

    def test_slide_files_of_several_groups_are_answered_alike(self):
        members = range(140_000)
        for bits in "3", "32":
            options = ["--family", "slide", "--key-type", "u64", "--bits", bits, "-o", self.path]
            mayhap("build", *options, input=lines(members))
            self.assert_alike(members[::100], range(-5000, 0))
            self.assertEqual(self.ok("count_u64", [0, len(members)]), len(members))

    def test_long_keys_that_ignore_case_are_answered_alike(self):
        members = ["aB" * n + "c" * extra for n in (511, 512, 50_000) for extra in (0, 1)]
        options = ("--key-type", "text", "--ignore-case")
        mayhap("build", *options, "-o", self.path, input=lines(members))
        self.assert_alike([key.swapcase() for key in members], [key + "X" for key in members])

    def test_passwords_of_every_length_are_answered_alike(self):
        passwords = ["pé"[n % 2] * n for n in range(1, 200)]
        for digest in "md5", "sha1", "sha256":
            digests = [hashlib.new(digest, word.encode()).hexdigest() for word in passwords]
            options = ["--key-type", "hex", "--digest", digest, "-o", self.path]
            mayhap("build", *options, input=lines(digests))
            self.assert_alike(passwords + digests, range(2000))

    def listed(self, name, keys):
        (self.folder / name).write_text(lines(keys))
        return self.folder / name

    def assert_lazily_sound(self, form, keys):
        for key in keys:
            self.remember(form, key)
        self.assertEqual(self.ok("sweep_lazy", self.path.read_bytes()), 0)

    def test_large_files_of_each_family_are_never_answered_from_a_damaged_chunk(self):
        members = self.listed("members", range(300_000))
        for key in range(0, 400_000, 2000):
            self.remember("u64", key)
        for family in FAMILIES:
            bits = "8" if family == "gbf" else "9"
            mayhap(
                "build",
                members,
                "--key-type",
                "u64",
                "--family",
                family,
                "--bits",
                bits,
                "-o",
                self.path,
            )
            self.assertEqual(self.ok("sweep_lazy", self.path.read_bytes()), 0, family)

    def test_updates_are_honoured_in_every_way_of_asking(self):
        def digest(word):
            return hashlib.sha1(word.encode()).hexdigest()

        for options, asked, listed in [
            (["--key-type", "u64"], str, str),
            (["--key-type", "text", "--ignore-case"], "ŻO\u0301ŁĆ {}".format, "żółć {}".format),
            (["--key-type", "hex", "--digest", "sha1"], "é{}".format, lambda n: digest(f"é{n}")),
        ]:
            numbers = {
                "built": range(4000),
                "except": range(3000, 20_000),
                "add": range(19_000, 21_000),
                "remove": range(1000),
            }
            lists = {name: self.listed(name, map(listed, keys)) for name, keys in numbers.items()}
            mayhap(
                "build",
                lists["built"],
                *options,
                "--bits",
                "4",
                "--except",
                lists["except"],
                "-o",
                self.path,
            )
            mayhap("update", self.path, "--add", lists["add"], "--remove", lists["remove"])
            keys = [asked(n).encode() for n in range(21_000)]
            expected = [1000 <= n < 3000 or n >= 19_000 for n in range(21_000)]
            for opening in "open", "open_lazily":
                self.ok(opening, self.path)
                self.assertTrue(self.each("written", keys).answers == expected, options)
            self.assertEqual([self.ok("written", key) for key in keys[::50]], expected[::50])
            self.assert_lazily_sound("written", keys[::100])
            self.path.unlink()

    def assert_hosts_alike(self, queries):
        self.ok("open", self.path)
        answers = java("Ask.java", self.path, input=lines(queries))
        for query, expected in zip(queries, answers, strict=True):
            reply = self.call("written", query)
            if reply.status == Status.UNSUPPORTED_KEY:
                self.assertFalse(query.isascii())
            else:
                self.assertEqual(
                    str(reply.value) if reply.status == Status.OK else "E", expected, ascii(query)
                )
        self.assertGreater(min(collections.Counter(answers)[c] for c in "01E"), len(queries) / 25)

    def test_seeded_hosts_are_answered_alike(self):
        hosts = Hosts(17)
        queries = [query for query in (hosts.query() for _ in range(30_000)) if query]
        blocks = self.listed("blocks", [hosts.entry() for _ in range(900)])
        options = ["--key-type", "host", "-o", self.path]
        mayhap("build", blocks, *options)
        self.assert_hosts_alike(queries)

        rules = [f"{mark}||{hosts.name()}^" for mark in ["", "@@"] * 30]
        excepted = self.listed("except", [hosts.entry() for _ in range(60)])
        mayhap("build", blocks, self.listed("rules", rules), "--except", excepted, *options)
        for option in "--remove", "--add":
            mayhap(
                "update",
                self.path,
                option,
                self.listed("changes", [hosts.exact_entry() for _ in range(300)]),
            )
        self.assert_hosts_alike(queries)
        self.assert_lazily_sound("written", [query.encode() for query in queries[:1000]])

    def test_a_packed_store_names_the_same_members(self):
        for index, family in enumerate(FAMILIES):
            keys = lines(f"é{n}" for n in range(0, 30_000, 1 + index**3))
            mayhap("build", "--family", family, "-o", self.folder / f"{family}.mayhap", input=keys)
        names = sorted(FAMILIES)
        mayhap("pack", *(self.folder / f"{name}.mayhap" for name in names), "-o", self.path)
        self.ok("store_open", self.path)
        queries, expected = [f"e\u0301{n}" for n in range(0, 60_000, 18)], []
        for query in queries:
            answers = self.which("written", query.encode(), len(names)).answers
            if any(answers):
                expected.append(
                    query + "\t" + ",".join(n for n, maybe in zip(names, answers) if maybe)
                )
        printed = mayhap("query", "--which", self.path, input=lines(queries))
        self.assertTrue(printed == lines(expected), "the answers differ")
        self.assert_lazily_sound("written", [query.encode() for query in queries[::10]])
