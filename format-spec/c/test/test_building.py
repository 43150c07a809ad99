"""The mayhap8 calls."""

import errno
import os
import shutil
import stat

from harness import DriverTest, Status, golden, malformed, run
from key_sets import KEY_SETS

STRANGERS = range(1 << 50, (1 << 50) + 100_000)


class Saving(DriverTest):
    def populate(self, keys):
        self.assertEqual((self.ok("allocate", len(keys)), self.ok("populate", keys)), (1, 1))

    def saved(self, keys):
        self.populate(keys)
        self.assertEqual(self.ok("save", self.path), 1)
        return self.path.read_bytes()


class SameBytes(Saving):
    """Compares each build with the first that ran this."""

    first_files = {}

    def test_every_build_saves_the_same_files(self):
        for name, keys in KEY_SETS.items():
            file = self.saved(keys)
            self.assertTrue(file == self.first_files.setdefault(name, file), name)


class Building(Saving):
    def mode(self):
        return stat.S_IMODE(self.path.stat().st_mode)

    def test_every_set_holds_in_memory_and_in_its_file(self):
        for name, keys in KEY_SETS.items():
            with self.subTest(name):
                self.assertEqual(len(self.saved(keys)), self.ok("size"))
                self.assertEqual(self.ok("contain", keys), len(keys))
                passing = self.ok("contain", STRANGERS)
                self.assertLessEqual(passing, 470 if keys else 0)  # 391, and four deviations
                self.ok("open", self.path)
                self.assertEqual(int(self.call("info").text.split()[1]), len(set(keys)))
                self.assertEqual(self.ok("count_u64", [STRANGERS[0], len(STRANGERS)]), passing)

    def test_every_small_size_holds(self):
        self.assertEqual(self.ok("sweep_sizes", [0, 2000]), 0)

    def test_random_keys_take_under_8_7_bits_each(self):
        self.populate(range(500_000))
        self.assertLess(8 * self.ok("size") / 500_000, 8.7)

    def test_stashed_keys_take_eight_bytes_more_each(self):
        for name in "one bin", "255 stashed buckets and then a cut":
            keys = KEY_SETS[name]
            more = len(self.saved(keys)) - len(self.saved(range(len(keys))))
            self.assertAlmostEqual(more / len(keys), 8, delta=0.1)

    def test_order_and_duplicates_do_not_change_the_file(self):
        keys = KEY_SETS["random"]
        self.assertEqual(self.saved(keys), self.saved(keys[::-1] + keys[:999]))

    def test_populating_again_or_past_the_allocation_gives_the_new_set(self):
        expected = self.saved(range(1000))
        self.ok("allocate", 1)
        for keys in range(5000, 9000), range(1000):
            self.assertEqual(self.ok("populate", keys), 1)
        self.ok("save", self.path)
        self.assertEqual(self.path.read_bytes(), expected)

    def test_a_failed_populate_never_answers_no(self):
        self.populate([])
        for reply in self.each_fault(lambda: self.call("populate", range(1000))):
            self.assertEqual((reply.value, self.ok("contain", range(2000))), (0, 2000))

    def test_a_saved_file_is_read_only_and_keeps_its_readers(self):
        self.saved([1])
        self.assertEqual(self.mode(), 0o444)
        self.path.chmod(0o640)
        self.saved([2])
        self.assertEqual((self.mode(), os.listdir(self.folder)), (0o440, [self.path.name]))

    def test_saving_keeps_the_files_acl_and_takes_nothing_from_the_directorys(self):
        self.saved([1])
        for default in "", "u:4003:r":
            if default:
                run("setfacl", "--default", "--modify", default, self.folder)
            for entries in "u::r,u:4001:r,g::-,o::-", "u::r,u:4001:-,g::r,o::r", "u::r,g::r,o::-":
                run("setfacl", "--set", entries, self.path)
                before = run("getfacl", "--numeric", self.path)
                self.saved([2])
                self.assertEqual(run("getfacl", "--numeric", self.path), before)

    def test_saving_succeeds_where_directories_have_no_fsync(self):
        expected = self.saved([1])
        self.saved([2])
        self.ok("directory_fault", errno.EINVAL)
        self.assertEqual(self.saved([1]), expected)

    def test_saving_leaves_an_open_filter_alone(self):
        self.saved(range(1000))
        self.ok("open", self.path)
        self.saved([])
        self.assertEqual(self.ok("count_u64", [0, 1000]), 1000)

    def test_saving_replaces_damaged_newer_and_empty_files(self):
        expected = self.saved([1])
        for name in "payload-flipped", "version-3", "empty":
            self.path.unlink()
            shutil.copyfile(malformed(name), self.path)
            self.assertEqual(self.saved([1]), expected)

    def test_saving_replaces_nothing_else(self):
        self.populate([1])
        self.path.write_text("the only copy of a list\n")
        os.mkfifo(self.folder / "pipe")
        for path in self.path, self.folder / "pipe", self.folder:
            self.fails("save", path, 0, Status.NOT_A_FILTER, "not replaced")
        self.fails("save", self.folder / "absent/set", 0, Status.SYSTEM, "directory")
        self.assertEqual(self.path.read_text(), "the only copy of a list\n")
        self.assertEqual(len(os.listdir(self.folder)), 2)

    def test_saving_through_a_link_keeps_the_link(self):
        target = shutil.copyfile(golden("example"), self.folder / "target")
        self.path.symlink_to("target")
        self.assertEqual(self.saved([1]), target.read_bytes())
        self.assertTrue(self.path.is_symlink())

    def test_a_failed_save_leaves_one_whole_file(self):
        new, old = self.saved(range(3000)), self.saved([1])
        self.populate(range(3000))
        causes = []
        for reply in self.each_fault(lambda: self.call("save", self.path)):
            self.assertEqual(reply[:2], (0, Status.SYSTEM))
            self.assertEqual(self.path.read_bytes(), new if "crash" in reply.text else old)
            self.assertEqual(os.listdir(self.folder), [self.path.name])
            causes.append(reply.text)
        self.assertRegex(" ".join(causes), "write it.*flush it to.*into place.*flush its directory")
