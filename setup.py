"""The parts of the build that pyproject.toml cannot declare: compiling the engine, and bundling the page.

Neither is required. Without a C compiler the engine's files run as they are, and without Node there is no page.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from setuptools import setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import CCompilerError, ExecError, PlatformError

SOURCE_ONLY = bool(os.environ.get("SERAI_SOURCE_ONLY"))
"""The Makefile sets it, because it builds the engine and the page itself, each when it is stale."""

INLINING = ["-fvisibility=hidden", "--param=max-inline-insns-auto=80", "--param=inline-unit-growth=200"]
"""An exported function is never inlined, and mypyc's error paths make small ones look large."""


def has_compiler():
    named = os.environ.get("CC") or sysconfig.get_config_var("CC")
    return not named or shutil.which(named.split()[0]) is not None  # Windows names none, and finds its own.


def engine_extensions():
    """Every module that uses native integers is compiled."""
    from mypyc.build import mypycify  # noqa: PLC0415 - slow to import, and most calls of this file build nothing

    sources = sorted(Path("src").rglob("*.py"))
    native = [str(path) for path in sources if "from mypy_extensions import" in path.read_text(encoding="utf-8")]
    flags = ["--follow-imports=silent", "--ignore-missing-imports", "--config-file=", "--cache-dir=build/mypy"]
    extensions = mypycify([*flags, *native], group_name="serai.engine", debug_level="0")
    for extension in extensions:
        # A newer compiler's new warning must not cost its user the fast engine.
        extension.extra_compile_args = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
        if os.name != "nt":
            extension.extra_compile_args += INLINING
    return extensions


class BuildEngine(build_ext):
    """All or nothing: each compiled module needs the library that they share."""

    def build_extensions(self):
        try:
            super().build_extensions()
        except (CCompilerError, ExecError, PlatformError) as error:
            self.warn(f"The engine stays uncompiled: {error}")
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []


class BuildWithPage(build_py):
    def run(self):
        # What an earlier build left behind would get into the wheel.
        shutil.rmtree(Path(self.build_lib, "serai"), ignore_errors=True)
        if not SOURCE_ONLY:
            self.build_page()
        super().run()

    def build_page(self):
        npm = shutil.which("npm") or "npm"
        try:
            subprocess.run([npm, "ci", "--include=dev", "--prefer-offline", "--no-audit"], cwd="web", check=True)
            subprocess.run([npm, "run", "build"], cwd="web", check=True)
        except (OSError, subprocess.CalledProcessError) as error:
            self.warn(f"The page is not built, for which Node 20.19 or later is needed: {error}")


builds_nothing = SOURCE_ONLY or {"egg_info", "dist_info", "sdist"} & set(sys.argv)
setup(
    ext_modules=engine_extensions() if has_compiler() and not builds_nothing else [],
    cmdclass={"build_ext": BuildEngine, "build_py": BuildWithPage},
)
