"""What the tests share: paths, and a conversation with test/driver.c."""

import collections
import enum
import os
import pathlib
import shutil
import struct
import subprocess
import tempfile
import unittest

LIBRARY = pathlib.Path(__file__).resolve().parent.parent
ROOT = LIBRARY.parent.parent
GOLDEN = ROOT / "test-vectors/golden"
MALFORMED = ROOT / "test-vectors/malformed"

Status = enum.Enum(
    "Status",
    "OK NOT_A_FILTER DAMAGED NEWER SYSTEM BAD_KEY NEEDS_NORMALISING OVERWRITTEN MISUSE"
    " UNSUPPORTED_KEY NO_MEMBER MIXED_KEY_RULES",
    start=0,
)
Platform = collections.namedtuple("Platform", "processor bits byte_order")
Reply = collections.namedtuple("Reply", "value status text answers")
# The driver's commands for single queries, in the order of mayhap_form.
FORMS = ["written", "bytes", "u64", "raw_digest", "hex_digest", "address"]


def golden(name, version="v2"):
    return GOLDEN / version / f"{name}.mayhap"


def malformed(name):
    return MALFORMED / "v2" / f"{name}.mayhap"


def run(*command, **options):
    """Returns what the command prints, and fails if the command does."""
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    if done.returncode != 0:
        raise AssertionError(f"{command} gave {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def mayhap(*arguments, **options):
    return run(ROOT / "tools/mayhap", *arguments, **options)


def java(program, *arguments, **options):
    """Runs a program against the jars that the tool has built."""
    mayhap("--version")
    home = ROOT / "tools/cli/target/launcher"
    jars = home / (home / "current").read_text().strip() / "*"
    return run(
        run(ROOT / "tools/find-jdk").strip() + "/bin/java",
        "-cp",
        jars,
        LIBRARY / "test" / program,
        *arguments,
        **options,
    )


def lines(keys):
    return "".join(f"{key}\n" for key in keys)


class FolderTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)
        self.path = self.folder / "set.mayhap"


class DriverTest(FolderTest):
    """Runs once for each build. A build's tests share a driver, as its leak check takes seconds."""

    build = None
    drivers = {}

    def __str__(self):
        return f"{self.build.name}: {super().__str__()}"

    def setUp(self):
        super().setUp()
        if self.build not in self.drivers:
            self.drivers[self.build] = subprocess.Popen(
                self.build / "driver", stdin=subprocess.PIPE, stdout=subprocess.PIPE, umask=0o022
            )
        self.driver = self.drivers[self.build]
        self.ok("reset")
        self.platform = Platform(*self.call("platform").text.split())
        self.assertEqual(self.ok("chdir", self.folder), 0)
        self.addCleanup(self.leave_folder)

    def leave_folder(self):
        if self.build in self.drivers:
            self.ok("chdir", LIBRARY)

    def stop_driver(self):
        self.drivers.pop(self.build, None)
        self.driver.communicate()
        return self.driver.returncode

    def encode(self, data):
        """Takes bytes, a path, a string, or one or more numbers, which get the driver's order."""
        if isinstance(data, bytes):
            return data
        if isinstance(data, pathlib.Path):
            return os.fsencode(data) + b"\0"
        if isinstance(data, str):
            return data.encode()
        numbers = [data] if isinstance(data, int) else data
        order = {"little": "<", "big": ">"}[self.platform.byte_order]
        return struct.pack(f"{order}{len(numbers)}Q", *numbers)

    def call(self, command, *parts):
        data = b"".join(map(self.encode, parts))
        self.driver.stdin.write(f"{command} {len(data)}\n".encode() + data)
        self.driver.stdin.flush()
        line = self.driver.stdout.readline().decode()
        if not line:
            self.fail(f"the driver died in {command}, with {self.stop_driver()}")
        rest, answers = line[:-1].rsplit("\t", 1)
        value, status, text = rest.split(" ", 2)
        return Reply(int(value), Status(int(status)), text, [digit == "1" for digit in answers])

    def each(self, form, keys):
        keys = list(map(self.encode, keys))
        return self.call("each", [FORMS.index(form), len(keys), *map(len, keys)], *keys)

    def which(self, form, key, room):
        return self.call("which", [FORMS.index(form), room], key)

    def remember(self, form, key):
        self.ok("remember", FORMS.index(form), key)

    def publish(self, source):
        shutil.copyfile(source, self.folder / "next")
        os.replace(self.folder / "next", self.path)

    def ok(self, command, *parts):
        reply = self.call(command, *parts)
        self.assertEqual(reply.status, Status.OK, reply.text)
        return reply.value

    def fails(self, command, data, value, status, cause=""):
        reply = self.call(command, data)
        self.assertEqual((reply.value, reply.status), (value, status), reply.text)
        self.assertTrue(reply.text)
        self.assertIn(cause, reply.text)

    def each_fault(self, attempt):
        """Yields what `attempt` gives when its first fallible call fails, its second, and so on."""
        for n in range(1, 1000):
            self.call("fault", n)
            result = attempt()
            if self.ok("fault", 0) > 0:
                self.assertGreater(n, 1)
                return
            yield result
        self.fail("the faults never ran out")


class Leaks(DriverTest):
    def test_the_tests_before_this_one_leaked_nothing(self):
        self.assertEqual(self.stop_driver(), 0)
