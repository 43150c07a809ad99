"""The installed library, as programs in C and C++ use it."""

import json
import os
import re
import subprocess

from harness import LIBRARY, FolderTest, golden, lines, run

STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]


class Installed(FolderTest):
    def install(self, compiler):
        settings = [f"CC={compiler}", "CFLAGS=-O2 -Werror", f"BUILD=build/{compiler}"]
        run("make", "-j2", "-C", LIBRARY, "install", f"PREFIX={self.folder}", *settings)
        self.lib = self.folder / "lib"
        self.env = {
            **os.environ,
            "LD_LIBRARY_PATH": str(self.lib),
            "PKG_CONFIG_PATH": str(self.lib / "pkgconfig"),
        }

    def compile(self, compiler, standard, source, *linking):
        flags = run("pkg-config", "--cflags", "--libs", *linking, "mayhap", env=self.env).split()
        program = self.folder / "program"
        run(compiler, standard, *STRICT, *linking, LIBRARY / source, *flags, "-o", program)
        return program

    def assert_example(self, *command):
        fruit = golden("example")
        self.assertEqual(
            run(*command, fruit, "apple", "date", "пароль", env=self.env), "maybe\nno\nno\n"
        )
        for path, key, cause in (fruit, b"\xff", b"not UTF-8"), (
            __file__,
            "a",
            b"not a Mayhap filter",
        ):
            done = subprocess.run([*command, path, key], env=self.env, capture_output=True)
            self.assertEqual((done.returncode, done.stdout), (1, b""))
            self.assertIn(cause, done.stderr)

    def test_c_and_cpp_programs_link_it_shared_and_static(self):
        for c, cpp in ("gcc", "g++"), ("clang", "clang++"):
            self.install(c)
            for linking in [], ["--static"]:
                self.assert_example(self.compile(c, "-std=c99", "examples/query.c", *linking))
                run(self.compile(cpp, "-std=c++11", "test/consumer.cc", *linking), env=self.env)

    def test_the_example_of_a_store_names_the_members(self):
        self.install("gcc")
        program, store = self.compile("gcc", "-std=c99", "examples/which.c"), golden("store-hosts")
        queries = json.loads(store.with_suffix(".json").read_bytes())["which"]
        plain = [q for q in queries if q["answer"] != "error" and q.get("string", "é").isascii()]
        self.assertEqual({query["answer"] for query in plain}, {"maybe", "no"})
        for query in plain:
            self.assertEqual(
                run(program, store, query["string"], env=self.env), lines(query["names"])
            )

    def test_it_exports_what_the_header_declares_and_no_more(self):
        self.install("gcc")
        declared = re.findall(r"(mayhap\w+)\(", (self.folder / "include/mayhap.h").read_text())
        exported = run("nm", "-D", "--defined-only", "-j", self.lib / "libmayhap.so").split()
        self.assertEqual(sorted(exported), sorted(declared))

    def test_the_manual_shows_the_examples_as_they_are(self):
        manual = (LIBRARY / "README.md").read_text(encoding="utf-8")
        for name in "query.c", "which.c":
            self.assertIn((LIBRARY / "examples" / name).read_text(), manual)
