"""Builds the library under the sanitisers, and runs every test."""

import os
import sys
import unittest

from harness import LIBRARY, Leaks, run
from test_building import Building, SameBytes
from test_files import Files
from test_installed import Installed
from test_java import Java
from test_keys import Keys
from test_stores import Stores
from test_unicode import Unicode
from test_vectors import Sweeps, Vectors

SANITISED = "-O2 -g -Werror -fsanitize=address,undefined -fno-sanitize-recover=all"
BUILDS = {
    "gcc-sanitised": ["CC=gcc"],
    "clang-sanitised": ["CC=clang"],
    "portable-sanitised": ["CC=clang", "CPPFLAGS=-DMAYHAP_PORTABLE"],
}


# Folders with other releases of utf8proc in "include" and "lib", to compare with Java as well.
OTHER_UTF8PROC = os.environ.get("OTHER_UTF8PROC", "").split()


def build(name, *settings):
    flags = [f"BUILD=build/{name}", f"CFLAGS={SANITISED}", *settings]
    run("make", "-j2", "-C", LIBRARY, f"build/{name}/driver", *flags)
    return LIBRARY / "build" / name


def tests_of(case, build=None):
    tests = list(unittest.defaultTestLoader.loadTestsFromTestCase(case))
    for test in tests:
        test.build = build
    return tests


def main():
    tests = tests_of(Installed)
    for name, settings in BUILDS.items():
        folder = build(name, *settings)
        once = [Sweeps, Java, Stores, Unicode] if name == "gcc-sanitised" else []
        for case in Vectors, Keys, Files, Building, SameBytes, *once, Leaks:
            tests += tests_of(case, folder)
    for prefix in OTHER_UTF8PROC:
        paths = [f"CPPFLAGS=-I{prefix}/include", f"LDFLAGS=-L{prefix}/lib -Wl,-rpath,{prefix}/lib"]
        folder = build("utf8proc" + prefix.replace("/", "-"), "CC=gcc", *paths)
        tests += tests_of(Unicode, folder) + tests_of(Leaks, folder)
    return report(tests)


def report(tests):
    """Runs the tests, and returns the exit status."""
    result = unittest.TextTestRunner(stream=sys.stdout).run(unittest.TestSuite(tests))
    # A test counts once, however many of its parts failed.
    failed = {str(getattr(test, "test_case", test)) for test, _ in result.failures + result.errors}
    passed = result.testsRun - len(failed) - len(result.skipped)
    print(f"{passed} passed, {len(failed)} failed, {len(result.skipped)} skipped")
    return 0 if passed and result.wasSuccessful() else 1


if __name__ == "__main__":
    sys.exit(main())
