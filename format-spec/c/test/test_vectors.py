"""One test for each golden and malformed file."""

import json

from harness import GOLDEN, MALFORMED, DriverTest, Status

VERDICTS = {"not a filter": Status.NOT_A_FILTER, "damaged": Status.DAMAGED, "newer": Status.NEWER}
SWEPT = {
    "v1": "example line-r13 line-stash gbf-stash ribbon64-r7 ribbon128-r7 ribbon128-stash",
    "v2": "example labels line-r13 line-stash gbf-stash ribbon64-r7 ribbon128-r7 ribbon128-stash"
    " slide-r1 slide-r5 slide-one-block optional-sections overrides-text hosts-reasons store-one",
}
# All files of these kinds are swept too, bit by bit if they have one chunk.
SWEPT_KINDS = ("overrides-", "hosts-", "store-", "shared-", "universe-")
ONE_CHUNK_BYTES = 4100
OPENINGS = ["wrap", "load", "open_lazily", "open"]
DEFAULTS = {"subdomains": False, "addedKeys": 0, "exceptedKeys": 0, "universeKeys": 0}


def form_and_key(query):
    if "integer" in query:
        return "u64", int(query["integer"], 16)
    if "bytes" in query:
        return "bytes", bytes.fromhex(query["bytes"])
    return "written", query["string"].encode(errors="surrogatepass")


def has_lone_surrogate(query):
    return any("\ud800" <= c <= "\udfff" for c in query.get("string", ""))


def is_inexpressible(header, query):
    """No C string holds a lone surrogate, and to these files its three bytes are just bytes."""
    return has_lone_surrogate(query) and (
        header["keyType"] in ("bytes", "host") or header["digest"] != "none"
    )


def source_for(command, path):
    return path.read_bytes() if command.endswith("wrap") else path


def facts_of(path):
    return json.loads(path.with_suffix(".json").read_bytes())


class Vectors(DriverTest):
    def check_labels(self, command, labels):
        for name, value in labels.items():
            self.assertEqual(self.ok(command, f"{name}\0{value}\0"), 1, name)
        self.assertEqual(self.ok(command, "no such label\0\0"), -1)

    def check_facts(self, header):
        id_, keys, seed, size, rate, family, key_type, digest, *rest = self.call(
            "info"
        ).text.split()
        numbers = ["bits", "keyLength", "ignoreCase", "subdomains", "addedKeys", "exceptedKeys"]
        numbers.append("universeKeys")
        found = {
            "id": id_,
            "keys": int(keys),
            "seed": f"{int(seed):016x}",
            "fileBytes": int(size),
            "falsePositiveRate": float.fromhex(rate),
            "family": family,
            "keyType": key_type,
            "digest": digest,
            **dict(zip(numbers, map(int, rest), strict=True)),
        }
        header = header | {"ignoreCase": header["ignoreCase"] or key_type == "host"}
        self.assertEqual(found, {name: (DEFAULTS | header)[name] for name in found})

    def check_reply(self, reply, query):
        if reply.status == Status.UNSUPPORTED_KEY:
            self.assertTrue(query.get("mayRefuse") or query["answer"] == "error")
            self.assertEqual(reply.value, 1)
        else:
            status = Status.BAD_KEY if query["answer"] == "error" else Status.OK
            self.assertEqual(reply[:2], (query["answer"] != "no", status), reply.text)

    def check_query(self, header, query):
        form, key = form_and_key(query)
        reply = self.call(form, key)
        self.check_reply(reply, query)
        batch = self.each(form, [key, key])
        self.assertEqual((batch.status, batch.answers), (reply.status, [reply.value] * 2))
        for test in query["tests"] if reply.status == Status.OK else []:
            spelling = bytes.fromhex(test.get("hashed", ""))
            if header["keyType"] == "text":
                self.assertEqual(self.ok("normalised", spelling), reply.value)
            if header["digest"] != "none":
                maybe = not test.get("reasons") if test["maybe"] else test.get("added", False)
                self.assertEqual(self.ok("raw_digest", spelling), maybe)
                self.assertEqual(self.ok("hex_digest", spelling.hex().upper()), maybe)
            if test.get("tag") in (16 + 8, 32 + 32):
                self.assertEqual(self.ok("address", spelling), reply.value)

    def check_filter(self, expected, header):
        self.check_facts(header)
        self.check_labels("label", expected["labels"])
        self.assertTrue(expected["queries"])
        for query in expected["queries"]:
            if not is_inexpressible(header, query):
                with self.subTest(query=query):
                    self.check_query(header, query)
        for key in expected["listedKeys"]:
            self.assertEqual(self.call(*form_and_key(key)).value, 1, key)
        if counted := expected["countedKeys"]:
            self.assertEqual(self.ok("count_u64", [1, counted]), counted)

    def check_absent_keys(self, expected):
        if sweep := expected.get("sweep"):
            span = [int(sweep["first"], 16), sweep["count"]]
            self.assertEqual(self.ok("count_u64", span), sweep["passing"])
            self.assertEqual(self.ok("sum_u64", span), sweep["sumOfIndexes"])

    def check_which(self, expected):
        members = expected["members"]
        if members and "which" not in expected:
            reply = self.which("written", b"1", len(members))
            self.assertEqual((reply.value, reply.status), (1, Status.MIXED_KEY_RULES))
        for query in expected.get("which", []):
            if is_inexpressible(members[0]["header"], query):
                continue
            self.check_reply(self.which(*form_and_key(query), 0), query)
            reply = self.which(*form_and_key(query), len(members))
            self.check_reply(reply, query)
            failed = reply.status != Status.OK
            holders = [failed or member["name"] in query["names"] for member in members]
            self.assertEqual(reply.answers, holders, query)

    def check_store(self, expected):
        header = expected["header"]
        facts = f"{header['id']} {header['fileBytes']} {header['members']}"
        self.assertEqual(self.call("store_info").text, facts)
        self.check_labels("store_label", expected["labels"])
        for index, member in enumerate(expected["members"]):
            self.assertEqual(self.call("name", index)[:3], (1, Status.OK, member["name"]))
            self.ok("member", member["name"] + "\0")
            self.check_filter(member, member["header"] | {"fileBytes": header["fileBytes"]})
            self.check_absent_keys(member)
        self.fails("name", header["members"], 0, Status.NO_MEMBER)
        for name in expected["strangers"]:
            if "\0" not in name:
                self.fails("member", name + "\0", 0, Status.NO_MEMBER)
        self.check_which(expected)

    def check_golden(self, path):
        expected = facts_of(path)
        for opening in OPENINGS:
            with self.subTest(opening):
                if "members" in expected:
                    self.ok(f"store_{opening}", source_for(opening, path))
                    self.check_store(expected)
                else:
                    self.ok(opening, source_for(opening, path))
                    self.check_filter(expected, expected["header"])
        self.check_absent_keys(expected)

    def check_malformed(self, path, entry):
        verdict, prefix = (
            VERDICTS[entry["verdict"]],
            "store_" if entry.get("open") == "store" else "",
        )
        self.fails(f"{prefix}open", path, 0, verdict, path.name)
        self.fails(f"{prefix}load", path, 0, verdict, path.name)
        self.fails(f"{prefix}wrap", path.read_bytes(), 0, verdict)
        reply = self.call(f"{prefix}open_lazily", path)
        if reply.status == Status.OK and "member" in entry:
            reply = self.call("member", entry["member"] + "\0")
        if reply.status == Status.OK and "query" in entry:
            reply = self.call(*form_and_key(entry["query"]))
            self.assertEqual(reply.value, 1)
        if entry["lazy"] != "optional":
            self.assertEqual(reply.status, verdict, reply.text)


class Sweeps(DriverTest):
    """Those of the files with overrides, hosts or members, which take too long for every build."""


def check_sweep(test, sweep, path):
    expected = facts_of(path)
    for part in expected.get("members", [expected]):
        for query in part["queries"]:
            test.remember(*form_and_key(query))
    for query in expected.get("which", []):
        test.remember(*form_and_key(query))
    test.assertEqual(test.ok(sweep, path.read_bytes()), 0)


def add_test(name, check, *arguments, case=Vectors):
    setattr(case, f"test_{name}", lambda self: check(self, *arguments))


def add_tests(version):
    goldens = sorted((GOLDEN / version).glob("*.mayhap"))
    malformed = sorted((MALFORMED / version).glob("*.mayhap"))
    if not goldens or not malformed:
        raise SystemExit(f"no files of {version} in {GOLDEN} or none in {MALFORMED}")
    for path in goldens:
        add_test(f"{version}_{path.stem}_answers", Vectors.check_golden, path)

    manifest = json.loads((MALFORMED / version / "manifest.json").read_bytes())
    entries = {entry["file"]: entry for entry in manifest["files"]}
    if set(entries) != {path.name for path in malformed}:
        raise SystemExit(f"the files in {MALFORMED / version} are not those of its manifest")
    for path in malformed:
        name = f"{version}_{path.stem}_is_refused"
        add_test(name, Vectors.check_malformed, path, entries[path.name])

    for path in goldens:
        name, small = f"{version}_{path.stem}_passes", path.stat().st_size <= ONE_CHUNK_BYTES
        if not small:
            add_test(f"{name}_sweep_lazy", check_sweep, "sweep_lazy", path)
        for sweep in "sweep_damage", "sweep_resealed", "sweep_overwritten":
            if path.stem in SWEPT[version].split():
                add_test(f"{name}_{sweep}", check_sweep, sweep, path)
            elif small and path.stem.startswith(SWEPT_KINDS):
                add_test(f"{name}_{sweep}", check_sweep, sweep, path, case=Sweeps)


for folder in sorted(GOLDEN.iterdir()):
    add_tests(folder.name)
