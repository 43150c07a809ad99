"""What the tests share: the test vectors, and a folder to publish them in."""

import json
import os
import pathlib
import shutil
import tempfile
import unittest

PACKAGE = pathlib.Path(__file__).resolve().parent.parent
ROOT = PACKAGE.parent.parent
GOLDEN = ROOT / "test-vectors/golden"
MALFORMED = ROOT / "test-vectors/malformed"


def golden(name):
    return GOLDEN / "v2" / f"{name}.mayhap"


def facts_of(path):
    return json.loads(path.with_suffix(".json").read_bytes())


def key_of(query):
    if "integer" in query:
        return int(query["integer"], 16)
    return bytes.fromhex(query["bytes"]) if "bytes" in query else query["string"]


class FolderTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.path = pathlib.Path(folder.name, "set.mayhap")

    def publish(self, source):
        shutil.copyfile(source, self.path.with_name("next"))
        os.replace(self.path.with_name("next"), self.path)

    def mappings(self):
        return pathlib.Path("/proc/self/maps").read_text().count(str(self.path))
