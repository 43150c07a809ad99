"""run_foreign.py FOLDER PROCESSOR BITS BYTE_ORDER: tests FOLDER/driver, which is for that platform."""

import pathlib
import sys

from harness import DriverTest, Platform
from run import build, report, tests_of
from test_building import Building, SameBytes
from test_files import Files
from test_keys import Keys
from test_vectors import Vectors


class Claim(DriverTest):
    def test_the_driver_runs_on_the_platform_that_was_asked_for(self):
        self.assertEqual(self.platform, Platform(*sys.argv[2:]))


def main():
    folder = pathlib.Path(sys.argv[1]).resolve()
    tests = tests_of(SameBytes, build(f"native-beside-{folder.name}", "CFLAGS=-O2"))
    for case in Claim, Vectors, Keys, Files, Building, SameBytes:
        tests += tests_of(case, folder)
    return report(tests)


if __name__ == "__main__":
    sys.exit(main())
