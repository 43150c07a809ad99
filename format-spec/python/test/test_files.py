"""Opening, reopening and closing, also under other threads."""

import concurrent.futures
import copy
import gc
import pickle
import threading

import mayhap
from kit import GOLDEN, MALFORMED, FolderTest, facts_of, golden, key_of

THREADS = 4


def golden_store(wanted):
    """The first golden store whose facts are wanted, and those facts."""
    stores = ((path, facts_of(path)) for path in sorted((GOLDEN / "v2").glob("store-*.mayhap")))
    return next((path, facts) for path, facts in stores if wanted(facts))


def store_and_hit():
    """A store, a key and the members that hold it."""
    path, facts = golden_store(lambda facts: "which" in facts)
    hit = next(q for q in facts["which"] if q["answer"] == "maybe" and not q.get("mayRefuse"))
    return path, key_of(hit), hit["names"]


class Files(FolderTest):
    def test_a_failed_system_call_raises_its_own_error(self):
        for opening in mayhap.open, mayhap.load, mayhap.open_store:
            self.assertRaisesRegex(FileNotFoundError, self.path.name, opening, self.path)

    def test_the_wrong_kind_of_file_names_the_right_call(self):
        with self.assertRaisesRegex(mayhap.NotAFilterError, r"use mayhap\.open$"):
            mayhap.open_store(golden("example"))
        with self.assertRaisesRegex(mayhap.NotAFilterError, r"use mayhap\.open_store$"):
            mayhap.open(store_and_hit()[0])

    def test_reopen_follows_a_replacement_and_keeps_the_old_file_on_failure(self):
        self.publish(golden("example"))
        with mayhap.open(self.path) as f:
            self.assertFalse(f.reopen())
            self.publish(MALFORMED / "v2/payload-flipped.mayhap")
            self.assertRaises(mayhap.DamagedFilterError, f.reopen)
            self.assertEqual(("apple" in f, "Müller" in f), (True, False))
            self.publish(golden("text-unicode"))
            self.assertTrue(f.reopen())
            self.assertEqual(("apple" in f, "Müller" in f, self.mappings()), (False, True, 1))
        self.assertEqual(self.mappings(), 0)

    def test_an_overwritten_file_raises(self):
        self.publish(golden("example"))
        with mayhap.open(self.path) as f, self.path.open("r+b", buffering=0) as file:
            file.write(golden("text-unicode").read_bytes())
            self.assertRaises(mayhap.OverwrittenError, f.__contains__, "date")

    def test_a_closed_filter_raises_and_a_forgotten_one_is_unmapped(self):
        self.publish(golden("example"))
        f = mayhap.open(self.path)
        f.close()
        f.close()
        self.assertTrue(f.closed)
        for use in lambda: "date" in f, lambda: f.may_contain_each([]), lambda: f.info, f.reopen:
            self.assertRaises(mayhap.ClosedError, use)
        self.assertIn("apple", mayhap.open(self.path))
        self.assertEqual(self.mappings(), 0)

    def test_an_open_file_cannot_be_copied(self):
        for duplicate in copy.copy, copy.deepcopy, pickle.dumps:
            self.assertRaisesRegex(TypeError, "again", duplicate, mayhap.open(golden("example")))

    def test_bytes_may_change_or_go_after_they_were_given(self):
        data = bytearray(golden("example").read_bytes())
        f = mayhap.from_bytes(data)
        data[:] = bytes(len(data))
        path, key, names = store_and_hit()
        member = mayhap.store_from_bytes(path.read_bytes()).member(names[0])
        gc.collect()
        self.assertTrue("apple" in f and key in member)

    def test_a_member_follows_its_store(self):
        path, key, names = store_and_hit()
        self.publish(path)
        with mayhap.open_store(self.path) as store:
            member = store.member(names[0])
            for name in names[0] + "\0x", "\ud800":
                self.assertRaises(mayhap.UnknownMemberError, store.member, name)
            self.publish(golden_store(lambda facts: not facts["members"])[0])
            self.assertTrue(store.reopen())
            self.assertEqual((store.names, store.which(key)), ((), []))
            self.assertRaises(mayhap.UnknownMemberError, member.__contains__, key)
            self.publish(path)
            self.assertTrue(store.reopen() and key in member)
        self.assertRaises(mayhap.ClosedError, member.__contains__, key)
        self.assertEqual(self.mappings(), 0)

    def test_a_batch_outlasts_a_close(self):
        self.publish(golden("line-r8"))
        f = mayhap.open(self.path)

        def keys():
            yield from [1] * 5000
            f.close()
            self.assertEqual(self.mappings(), 1)
            yield from [2] * 5000

        self.assertEqual(f.may_contain_each(keys()), [True] * 10_000)
        self.assertEqual(self.mappings(), 0)

    def race(self, source, opening, finds):
        """Reopens and then closes a file while threads ask it, which must never get "no"."""

        def ask(opened, started):
            started.wait()
            with self.assertRaises(mayhap.ClosedError):
                while True:
                    self.assertTrue(finds(opened))

        self.publish(source)
        with concurrent.futures.ThreadPoolExecutor(THREADS) as pool:
            for turn in range(10):
                with opening(self.path, lazily=turn % 2 == 0) as opened:
                    started = threading.Barrier(THREADS + 1)
                    askers = [pool.submit(ask, opened, started) for _ in range(THREADS)]
                    started.wait()
                    for _ in range(3):
                        self.publish(source)
                        self.assertTrue(opened.reopen())
                for asker in askers:
                    asker.result()
        self.assertEqual(self.mappings(), 0)

    def test_a_filter_may_be_reopened_and_closed_under_threads(self):
        self.race(
            golden("line-r8"),
            mayhap.open,
            lambda f: 1 in f and all(f.may_contain_each(range(1, 500))),
        )

    def test_a_store_may_be_reopened_and_closed_under_threads(self):
        path, key, names = store_and_hit()
        self.race(
            path,
            mayhap.open_store,
            lambda store: store.which(key) == names and key in store.member(names[0]),
        )
