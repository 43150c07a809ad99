"""Builds the library under the sanitisers, and runs every test."""

import sys
import unittest

from harness import LIBRARY, Leaks, run
from test_building import Building
from test_files import Files
from test_installed import Installed
from test_java import Java
from test_keys import Keys
from test_vectors import Vectors

SANITISED = "-O2 -g -Werror -fsanitize=address,undefined -fno-sanitize-recover=all"
BUILDS = {
    "gcc-sanitised": ["CC=gcc"],
    "clang-sanitised": ["CC=clang"],
    "portable-sanitised": ["CC=clang", "CPPFLAGS=-DMAYHAP_PORTABLE"],
}


def tests_of(case, build=None):
    tests = list(unittest.defaultTestLoader.loadTestsFromTestCase(case))
    for test in tests:
        test.build = build
    return tests


def main():
    tests = tests_of(Installed)
    for name, settings in BUILDS.items():
        flags = [f"BUILD=build/{name}", f"CFLAGS={SANITISED}", *settings]
        run("make", "-j2", "-C", LIBRARY, f"build/{name}/driver", *flags)
        java = [Java] if name == "gcc-sanitised" else []
        for case in Vectors, Keys, Files, Building, *java, Leaks:
            tests += tests_of(case, LIBRARY / "build" / name)

    result = unittest.TextTestRunner(stream=sys.stdout).run(unittest.TestSuite(tests))
    # A test counts once, however many of its parts failed.
    failed = {str(getattr(test, "test_case", test)) for test, _ in result.failures + result.errors}
    print(f"{result.testsRun - len(failed)} passed, {len(failed)} failed")
    return 0 if result.wasSuccessful() else 1


if __name__ == "__main__":
    sys.exit(main())
