"""One test for each golden and malformed file."""

import json

from harness import GOLDEN, MALFORMED, DriverTest, Status, golden

VERDICTS = {"not a filter": Status.NOT_A_FILTER, "damaged": Status.DAMAGED, "newer": Status.NEWER}
SWEPT = {
    "v1": "example line-r13 line-stash gbf-stash ribbon64-r7 ribbon128-r7 ribbon128-stash",
    "v2": "example labels line-r13 line-stash gbf-stash ribbon64-r7 ribbon128-r7 ribbon128-stash"
    " slide-r1 slide-r5 slide-one-block optional-sections",
}


class Vectors(DriverTest):
    def check_facts(self, header, labels):
        id_, keys, seed, size, rate, *words, bits, key_bytes, fold = self.call("info").text.split()
        found = {
            "id": id_,
            "keys": int(keys),
            "seed": f"{int(seed):016x}",
            "fileBytes": int(size),
            "falsePositiveRate": float.fromhex(rate),
            **dict(zip(["family", "keyType", "digest"], words)),
            "bits": int(bits),
            "keyLength": int(key_bytes),
            "ignoreCase": fold == "1",
        }
        self.assertEqual(found, {name: header[name] for name in found})
        for name, value in labels.items():
            self.assertEqual(self.ok("label", f"{name}\0{value}\0"), 1, name)
        self.assertEqual(self.ok("label", "no such label\0\0"), -1)

    def check_query(self, header, query):
        if "integer" in query:
            command, key = "u64", int(query["integer"], 16)
        elif "bytes" in query:
            command, key = "bytes", bytes.fromhex(query["bytes"])
        else:
            command, key = "written", query["string"].encode(errors="surrogatepass")
            lone_surrogate = any("\ud800" <= c <= "\udfff" for c in query["string"])
            if lone_surrogate and (header["keyType"] == "bytes" or header["digest"] != "none"):
                return  # No C string holds one, and to these files its three bytes are just bytes.
        if query["answer"] == "error":
            return self.fails(command, key, 1, Status.BAD_KEY)
        if header["keyType"] == "text" and not key.isascii():
            self.fails(command, key, 1, Status.NEEDS_NORMALISING)
            command, key = "normalised", bytes.fromhex(query["tests"][0]["hashed"])
        self.assertEqual(self.ok(command, key), query["answer"] == "maybe")
        for test in query["tests"] if header["digest"] != "none" else []:
            self.assertEqual(self.ok("raw_digest", bytes.fromhex(test["hashed"])), test["maybe"])
            self.assertEqual(self.ok("hex_digest", test["hashed"].upper()), test["maybe"])

    def check_golden(self, path):
        expected = json.loads(path.with_suffix(".json").read_bytes())
        self.assertTrue(expected["queries"])
        for command, source in ("wrap", path.read_bytes()), ("load", path), ("open", path):
            self.assertEqual(self.ok(command, source), 1)
            self.check_facts(expected["header"], expected["labels"])
            for query in expected["queries"]:
                with self.subTest(command, query=query):
                    self.check_query(expected["header"], query)
        if expected["countedKeys"]:
            self.assertEqual(
                self.ok("count_u64", [1, expected["countedKeys"]]), expected["countedKeys"]
            )
        for key in expected["listedKeys"]:
            if "integer" in key:
                self.assertEqual(self.ok("u64", int(key["integer"], 16)), 1, key)
        if sweep := expected.get("sweep"):
            span = [int(sweep["first"], 16), sweep["count"]]
            self.assertEqual(self.ok("count_u64", span), sweep["passing"])
            self.assertEqual(self.ok("sum_u64", span), sweep["sumOfIndexes"])

    def check_malformed(self, path, verdict):
        self.fails("open", path, 0, VERDICTS[verdict], path.name)
        self.fails("load", path, 0, VERDICTS[verdict], path.name)
        self.fails("wrap", path.read_bytes(), 0, VERDICTS[verdict])

    def check_sweep(self, sweep, path):
        self.assertEqual(self.ok(sweep, path.read_bytes()), 0)


def add_test(name, check, *arguments):
    setattr(Vectors, f"test_{name}", lambda self: check(self, *arguments))


def add_tests(version):
    goldens = sorted((GOLDEN / version).glob("*.mayhap"))
    malformed = sorted((MALFORMED / version).glob("*.mayhap"))
    if not goldens or not malformed:
        raise SystemExit(f"no files of {version} in {GOLDEN} or none in {MALFORMED}")
    for path in goldens:
        add_test(f"{version}_{path.stem}_answers", Vectors.check_golden, path)

    manifest = json.loads((MALFORMED / version / "manifest.json").read_bytes())
    verdicts = {entry["file"]: entry["verdict"] for entry in manifest["files"]}
    if set(verdicts) != {path.name for path in malformed}:
        raise SystemExit(f"the files in {MALFORMED / version} are not those of its manifest")
    for path in malformed:
        name = f"{version}_{path.stem}_is_refused"
        add_test(name, Vectors.check_malformed, path, verdicts[path.name])

    for name in SWEPT[version].split():
        for sweep in "sweep_damage", "sweep_resealed", "sweep_overwritten":
            path = golden(name, version)
            add_test(f"{version}_{name}_passes_{sweep}", Vectors.check_sweep, sweep, path)


for folder in sorted(GOLDEN.iterdir()):
    add_tests(folder.name)
