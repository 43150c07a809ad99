"""What the vectors leave out about stores: their lifetimes and their errors."""

import pathlib

from harness import DriverTest, Status, golden, lines, mayhap


class Stores(DriverTest):
    def pack(self, **members):
        mayhap(
            "pack", *(f"{name}={golden(file)}" for name, file in members.items()), "-o", self.path
        )

    def mappings(self):
        return pathlib.Path(f"/proc/{self.driver.pid}/maps").read_text().count(self.path.name)

    def test_the_wrong_kind_of_file_names_the_right_call(self):
        self.pack(a="example")
        self.fails("open", self.path, 0, Status.NOT_A_FILTER, "use mayhap_store_open")
        for version in "v1", "v2":
            self.fails(
                "store_open", golden("example", version), 0, Status.NOT_A_FILTER, "use mayhap_open"
            )

    def test_a_member_keeps_its_version_and_the_last_to_close_unmaps_it(self):
        self.pack(a="example")
        self.ok("store_open", self.path)
        self.ok("member", "a\0")
        self.assertEqual((self.ok("store_reopen"), self.mappings()), (0, 1))
        self.pack(b="text-unicode", c="example")
        self.assertEqual((self.ok("store_reopen"), self.mappings()), (1, 2))
        self.assertEqual(self.which("written", "Müller".encode(), 2).answers, [True, False])
        self.path.unlink()
        self.fails("store_reopen", b"", -1, Status.SYSTEM, self.path.name)
        self.assertEqual(self.which("written", b"apple", 2).answers, [False, True])
        self.ok("store_close")
        self.assertEqual((self.ok("written", "apple"), self.ok("written", "date")), (1, 0))
        self.fails("reopen", b"", -1, Status.MISUSE, "reopen its store")
        self.ok("reset")
        self.assertEqual(self.mappings(), 0)

    def test_a_query_that_fails_selects_every_member(self):
        self.pack(a="example", b="text-unicode")
        self.ok("store_open", self.path)
        for key, room, status in [
            (b"date", 1, Status.MISUSE),
            (b"\xff", 2, Status.BAD_KEY),
            ("\ufeffapple".encode(), 2, Status.BAD_KEY),
            ("\ufeffapple".encode(), 0, Status.BAD_KEY),
        ]:
            reply = self.which("written", key, room)
            self.assertEqual((reply.value, reply.status, reply.answers), (1, status, [True] * room))

    def test_mixed_key_rules_name_the_odd_member(self):
        self.pack(a="text-ascii-folded", b="example", c="text-unicode")
        self.ok("store_open", self.path)
        reply = self.which("written", b"date", 3)
        self.assertEqual(reply[:2], (1, Status.MIXED_KEY_RULES))
        self.assertRegex(reply.text, "a has text keys that ignore case, but . has text keys$")

    def test_a_hex_member_with_no_length_goes_with_any_but_joins_none(self):
        self.pack(a="hex-empty", b="hex-one-byte")
        self.ok("store_open", self.path)
        self.assertEqual(self.which("written", b"00", 2).status, Status.OK)
        self.assertEqual(self.which("written", b"0000", 2).status, Status.BAD_KEY)
        self.pack(a="hex-empty", b="hex-one-byte", c="hex")
        self.ok("store_open", self.path)
        self.assertEqual(self.which("written", b"00", 3).status, Status.MIXED_KEY_RULES)

    def test_mixed_key_rules_name_a_member_of_each_part(self):
        self.ok("store_open", golden("shared-mixed"))
        self.assertRegex(self.which("written", b"1", 2).text, "c has text keys")
        self.assertRegex(self.which("written", b"1", 2).text, "b has u64 keys")

    def test_a_mark_that_hides_a_key_of_a_shared_part_is_an_error(self):
        self.ok("store_open", golden("shared-text"))
        for room in 0, 2:
            reply = self.which("written", "\ufeffBonn".encode(), room)
            self.assertEqual((reply.value, reply.status), (1, Status.BAD_KEY))

    def test_thousands_of_members_share_a_part_and_no_damaged_chunk_answers(self):
        members = 2500
        owners = {key: {key % members, key * (1 + key % 2 * 6) % members} for key in range(1, 9000)}
        owners[0] = set(range(members))
        table = self.folder / "pairs.csv"
        rows = (f"{key},member {i:04}" for key in owners for i in owners[key])
        table.write_text(lines(["id,name", *rows]))
        options = "--column id --member-column name --key-type u64".split()
        mayhap("build", table, *options, "-o", self.path)
        self.ok("store_open", self.path)
        for key in range(0, 9000, 31):
            answers = self.which("u64", key, members).answers
            self.assertEqual({i for i in range(members) if answers[i]}, owners[key])
            self.remember("u64", key)
        self.assertEqual(self.ok("sweep_lazy", self.path.read_bytes()), 0)

    def test_lack_of_memory_and_an_overwrite_are_errors(self):
        self.pack(a="example", b="text-unicode")
        for attempt, value in [
            (lambda: self.call("store_open_lazily", self.path), 0),
            (lambda: self.call("member", "a\0"), 0),
            (lambda: self.which("written", b"date", 2), 1),
        ]:
            for reply in self.each_fault(attempt):
                self.assertEqual(reply[:2], (value, Status.SYSTEM))
        self.path.chmod(0o600)
        with self.path.open("r+b") as file:
            file.write(golden("example").read_bytes())
        self.assertEqual(self.which("written", b"date", 2)[:2], (1, Status.OVERWRITTEN))
        self.fails("written", "date", 1, Status.OVERWRITTEN)
        self.fails("member", "b\0", 0, Status.OVERWRITTEN)
        self.fails("name", 0, 0, Status.OVERWRITTEN)
