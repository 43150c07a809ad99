"""Every golden and malformed file, in every way of opening and asking."""

import dataclasses
import functools
import itertools
import json
import unittest

import mayhap
from kit import GOLDEN, MALFORMED, facts_of, key_of

VERDICTS = {
    "not a filter": mayhap.NotAFilterError,
    "damaged": mayhap.DamagedFilterError,
    "newer": mayhap.NewerFormatError,
}
# The lazy way is the last.
FILTER_OPENINGS = [
    mayhap.open,
    mayhap.load,
    lambda path: mayhap.from_bytes(path.read_bytes()),
    functools.partial(mayhap.open, lazily=True),
]
STORE_OPENINGS = [
    mayhap.open_store,
    mayhap.load_store,
    lambda path: mayhap.store_from_bytes(path.read_bytes()),
    functools.partial(mayhap.open_store, lazily=True),
]


def info_in(header, file_bytes):
    return mayhap.FilterInfo(
        id=int(header["id"], 16),
        keys=header["keys"],
        added_keys=header.get("addedKeys", 0),
        excepted_keys=header.get("exceptedKeys", 0),
        false_positive_rate=header["falsePositiveRate"],
        family=header["family"],
        bits=header["bits"],
        seed=int(header["seed"], 16),
        key_type=header["keyType"],
        ignore_case=header["ignoreCase"] or header["keyType"] == "host",
        digest=None if header["digest"] == "none" else header["digest"],
        key_bytes=header["keyLength"],
        subdomains=header.get("subdomains", False),
        file_bytes=file_bytes,
        universe_keys=header.get("universeKeys", 0),
    )


def is_refused(query):
    return query["answer"] == "error" or query.get("mayRefuse")


class Conformance(unittest.TestCase):
    def check_labels(self, opened, labels):
        self.assertEqual({name: opened.label(name) for name in labels}, labels)
        self.assertIsNone(opened.label("no such label"))

    def check_query(self, opened, query):
        if is_refused(query):
            error = mayhap.BadKeyError if query["answer"] == "error" else mayhap.UnsupportedKeyError
            self.assertRaises(error, opened.__contains__, key_of(query))
        else:
            self.assertIs(key_of(query) in opened, query["answer"] == "maybe", query)

    def check_filter(self, f, expected, file_bytes):
        self.assertEqual(f.info, info_in(expected["header"], file_bytes))
        self.check_labels(f, expected["labels"])
        for query in expected["queries"]:
            self.check_query(f, query)
            if is_refused(query):
                self.assertRaises(mayhap.BadKeyError, f.may_contain_each, [key_of(query)])
        answered = [query for query in expected["queries"] if not is_refused(query)]
        self.assertEqual(
            f.may_contain_each(map(key_of, answered)),
            [query["answer"] == "maybe" for query in answered],
        )
        self.assertTrue(all(f.may_contain_each(map(key_of, expected["listedKeys"]))))

    def check_many_integers(self, f, expected):
        self.assertTrue(all(f.may_contain_each(range(1, expected["countedKeys"] + 1))))
        if sweep := expected.get("sweep"):
            first, indexes = int(sweep["first"], 16), range(sweep["count"])
            answers = f.may_contain_each((first + i) % 2**64 for i in indexes)
            passing = list(itertools.compress(indexes, answers))
            self.assertEqual(
                (len(passing), sum(passing)), (sweep["passing"], sweep["sumOfIndexes"])
            )

    def check_store(self, store, expected):
        header, members = expected["header"], expected["members"]
        self.assertEqual(
            dataclasses.astuple(store.info),
            (int(header["id"], 16), header["members"], header["fileBytes"]),
        )
        self.check_labels(store, expected["labels"])
        self.assertEqual(store.names, tuple(member["name"] for member in members))
        for member in members:
            self.check_filter(store.member(member["name"]), member, header["fileBytes"])
        for name in expected["strangers"]:
            self.assertRaises(mayhap.UnknownMemberError, store.member, name)
        if members and "which" not in expected:
            self.assertRaises(mayhap.MixedKeyRulesError, store.which, "1")
        for query in expected.get("which", []):
            self.check_query(store, query)
            if is_refused(query):
                self.assertRaises(mayhap.BadKeyError, store.which, key_of(query))
            else:
                self.assertEqual(store.which(key_of(query)), query["names"])

    def check_golden(self, path):
        expected = facts_of(path)
        is_store = "members" in expected
        openings = STORE_OPENINGS if is_store else FILTER_OPENINGS
        for opening in openings:
            with opening(path) as opened:
                if is_store:
                    self.check_store(opened, expected)
                else:
                    self.check_filter(opened, expected, expected["header"]["fileBytes"])
        with openings[0](path) as opened:
            for part in expected.get("members", [expected]):
                self.check_many_integers(opened.member(part["name"]) if is_store else opened, part)

    def check_malformed(self, path, entry):
        *whole, lazily = STORE_OPENINGS if entry.get("open") == "store" else FILTER_OPENINGS
        for opening in whole:
            self.assertRaises(VERDICTS[entry["verdict"]], opening, path)
        if entry["lazy"] != "optional":
            with self.assertRaises(VERDICTS[entry["verdict"]]), lazily(path) as opened:
                f = opened.member(entry["member"]) if "member" in entry else opened
                if "query" in entry:
                    key_of(entry["query"]) in f


def add_test(name, check, *arguments):
    setattr(Conformance, f"test_{name}", lambda self: check(self, *arguments))


for version in "v1", "v2":
    for path in (GOLDEN / version).iterdir():
        if path.suffix == ".mayhap":
            add_test(f"{version}_{path.stem}_answers", Conformance.check_golden, path)
    for entry in json.loads((MALFORMED / version / "manifest.json").read_bytes())["files"]:
        path = MALFORMED / version / entry["file"]
        add_test(f"{version}_{path.stem}_is_refused", Conformance.check_malformed, path, entry)
