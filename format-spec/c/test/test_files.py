"""Opening and reopening paths."""

import os
import pathlib

from harness import DriverTest, Status, golden, malformed


class Files(DriverTest):
    def family(self):
        return self.call("info").text.split()[5]

    def test_what_is_not_a_regular_file_is_refused_without_waiting(self):
        self.fails("open", self.path, 0, Status.SYSTEM, "No such file")
        os.mkfifo(self.path)
        for path in self.path, self.folder:
            self.fails("open", path, 0, Status.NOT_A_FILTER, "regular")

    def test_the_limits_that_no_vector_reaches_are_kept(self):
        self.assertEqual(self.ok("sweep_limits"), 0)

    def test_a_long_path_leaves_room_for_the_cause(self):
        self.fails("open", self.folder.joinpath(*["é" * 100] * 5), 0, Status.SYSTEM, "No such file")

    def test_a_huge_file_of_another_kind_is_refused_before_it_is_read(self):
        self.path.write_text("words\n")
        os.truncate(self.path, 1 << 40)
        self.fails("load", self.path, 0, Status.NOT_A_FILTER)

    def test_reopen_follows_a_replacement_and_keeps_the_old_file_on_failure(self):
        for command in "open", "load":
            self.publish(golden("line-r8"))
            self.ok(command, self.path)
            self.assertEqual(self.ok("reopen"), 0)
            for name, status in ("version-3", Status.NEWER), ("payload-flipped", Status.DAMAGED):
                self.publish(malformed(name))
                self.fails("reopen", b"", -1, status, self.path.name)
            self.path.unlink()
            self.fails("reopen", b"", -1, Status.SYSTEM)
            self.assertEqual((self.family(), self.ok("count_u64", [1, 500])), ("line", 500))
            self.publish(golden("gbf-r8"))
            self.assertEqual((self.ok("reopen"), self.ok("reopen"), self.family()), (1, 0, "gbf"))

    def test_reopen_follows_a_switched_link_from_another_directory(self):
        self.path.symlink_to(golden("line-r8"))
        self.ok("open", pathlib.Path(self.path.name))
        self.assertEqual(self.ok("chdir", self.folder.parent), 0)
        self.path.unlink()
        self.path.symlink_to(golden("gbf-r8"))
        self.assertEqual((self.ok("reopen"), self.family()), (1, "gbf"))

    def test_overwriting_in_place_is_an_error_until_reopened(self):
        self.publish(golden("line-r8"))
        before = self.path.stat()
        self.ok("open", self.path)
        with self.path.open("r+b") as file:
            file.write(golden("gbf-r8").read_bytes())
            file.truncate()
        os.utime(self.path, ns=(before.st_atime_ns, before.st_mtime_ns))
        for key in range(1000):
            self.fails("u64", key, 1, Status.OVERWRITTEN, self.path.name)
        self.assertEqual((self.ok("reopen"), self.family()), (1, "gbf"))

    def test_overwriting_with_another_version_of_the_same_filter_is_noticed(self):
        self.publish(golden("line-r8", "v1"))
        self.ok("open", self.path)
        with self.path.open("r+b") as file:
            file.write(golden("line-r8").read_bytes())
        self.fails("u64", 1, 1, Status.OVERWRITTEN, self.path.name)

    def test_a_lazy_filter_reopens_and_notices_an_overwrite(self):
        self.publish(golden("line-r8"))
        self.ok("open_lazily", self.path)
        self.publish(golden("gbf-r8"))
        self.assertEqual((self.ok("reopen"), self.family()), (1, "gbf"))
        with self.path.open("r+b") as file:
            file.write(golden("line-r8").read_bytes())
        self.fails("u64", 1, 1, Status.OVERWRITTEN, self.path.name)

    def test_a_private_copy_outlasts_truncation(self):
        self.publish(golden("line-r8"))
        self.ok("load", self.path)
        os.truncate(self.path, 0)
        self.assertEqual(self.ok("count_u64", [1, 500]), 500)

    def test_reopening_leaks_no_mapping_or_descriptor(self):
        process = pathlib.Path(f"/proc/{self.driver.pid}")
        self.publish(golden("line-r8"))
        self.ok("open", self.path)
        descriptors = os.listdir(process / "fd")
        for _ in range(50):
            for source in malformed("payload-flipped"), golden("line-r8"):
                self.publish(source)
                self.assertNotEqual(self.call("reopen").value, 0)
        self.assertEqual(os.listdir(process / "fd"), descriptors)
        self.assertEqual((process / "maps").read_text().count(self.path.name), 1)

    def test_lack_of_memory_is_an_error(self):
        for command in "open", "load", "open_lazily":
            for reply in self.each_fault(lambda: self.call(command, golden("labels"))):
                self.assertEqual(reply[:2], (0, Status.SYSTEM))
