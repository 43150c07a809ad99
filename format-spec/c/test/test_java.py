"""Files cross between this library and the Java one, and are answered alike."""

import hashlib

from harness import ROOT, DriverTest, run
from key_sets import KEY_SETS

MAYHAP = ROOT / "tools/mayhap"


def lines(keys):
    return "".join(f"{key}\n" for key in keys)


class Java(DriverTest):
    def assert_alike(self, members, strangers):
        self.ok("open", self.path)
        queries = [str(key) for key in (*members, *strangers)]
        passing = [key for key in queries if self.ok("written", key)]
        self.assertEqual(passing[: len(members)], queries[: len(members)])
        # The tool fails if it prints nothing, so for an empty set it is asked for the others.
        options, expected = ([], passing) if members else (["-v"], queries)
        self.assertEqual(bool(passing), bool(members))
        printed = run(MAYHAP, "query", *options, self.path, input=lines(queries))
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
            run(MAYHAP, "build", *options, input=lines(members))
            self.assert_alike(members[::100], range(-5000, 0))
            self.assertEqual(self.ok("count_u64", [0, len(members)]), len(members))

    def test_long_keys_that_ignore_case_are_answered_alike(self):
        members = ["aB" * n + "c" * extra for n in (511, 512, 50_000) for extra in (0, 1)]
        run(MAYHAP, "build", "--ignore-case", "-o", self.path, input=lines(members))
        self.assert_alike([key.swapcase() for key in members], [key + "X" for key in members])

    def test_passwords_of_every_length_are_answered_alike(self):
        passwords = ["pé"[n % 2] * n for n in range(1, 200)]
        for digest in "md5", "sha1", "sha256":
            digests = [hashlib.new(digest, word.encode()).hexdigest() for word in passwords]
            options = ["--key-type", "hex", "--digest", digest, "-o", self.path]
            run(MAYHAP, "build", *options, input=lines(digests))
            self.assert_alike(passwords + digests, range(2000))
