"""Builds the C library with its own Makefile, and puts it inside the package."""

import os
import pathlib
import shutil
import subprocess
import tempfile

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

LIBRARY = pathlib.Path(__file__).resolve().parent.parent / "c"
NEEDS = "make, gcc, libxxhash-dev, libmd-dev and libutf8proc-dev, as Debian names them"


class BuildLibrary(build_ext):
    def build_extension(self, extension):
        if not LIBRARY.is_dir():
            raise SystemExit(
                f"{LIBRARY} is missing: install from a whole checkout, with pip 21.3 or later"
            )
        target = pathlib.Path(self.get_ext_fullpath(extension.name))
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as folder:
            built = f"{folder}/libmayhap.so.0"
            jobs = f"-j{os.cpu_count() or 1}"
            try:
                subprocess.run(
                    ["make", "-s", jobs, "-C", LIBRARY, f"BUILD={folder}", built], check=True
                )
            except (OSError, subprocess.CalledProcessError):
                raise SystemExit(f"cannot build the C library, which needs {NEEDS}")
            shutil.copy(built, target)


# It is declared as an extension so that the wheel is marked for one platform. ctypes loads it.
setup(ext_modules=[Extension("mayhap._libmayhap", [])], cmdclass={"build_ext": BuildLibrary})
