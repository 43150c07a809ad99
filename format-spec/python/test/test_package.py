"""The package as it is installed and described."""

import importlib.metadata
import pathlib
import re
import subprocess
import sys
import unittest

import mayhap
from kit import PACKAGE, golden


class Package(unittest.TestCase):
    def test_it_is_installed_with_its_types_and_the_c_librarys_version(self):
        folder = pathlib.Path(mayhap.__file__).parent
        self.assertTrue(folder.is_relative_to(sys.prefix) and (folder / "py.typed").exists())
        version = re.match("VERSION = (.*)", (PACKAGE.parent / "c/Makefile").read_text())[1]
        self.assertEqual(importlib.metadata.version("mayhap"), version)

    def test_the_manuals_example_runs(self):
        example = PACKAGE / "examples/query.py"
        self.assertIn(example.read_text(), (PACKAGE / "README.md").read_text(encoding="utf-8"))
        command = [sys.executable, example, golden("text-unicode"), "Mu\u0308ller", "пароль"]
        self.assertEqual(subprocess.check_output(command), b"maybe\nno\n")

    def test_the_manual_names_all_that_is_public(self):
        manual = (PACKAGE / "README.md").read_text(encoding="utf-8")
        self.assertEqual(
            [name for name in mayhap.__all__ if not re.search(rf"\b{name}\b", manual)], []
        )
