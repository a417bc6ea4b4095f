"""The parts of the build that pyproject.toml cannot declare: compiling the engine, and bundling the page.

Neither is required. Without a C compiler the engine's files run as they are, and without Node there is no page.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from setuptools import setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import CCompilerError, ExecError, PlatformError

SOURCE_ONLY = bool(os.environ.get("SERAI_SOURCE_ONLY"))
"""The Makefile sets it, because it builds the engine and the page itself, each when it is stale."""

INLINING = ["-fvisibility=hidden", "--param=max-inline-insns-auto=80", "--param=inline-unit-growth=200"]
"""An exported function is never inlined, and mypyc's error paths make small ones look large."""

ON_EVERY_CORE = "-flto=auto"
"""The engine is one C file, which GCC can share out between the cores only while it links."""

HINTS = {
    r"char \w+__top_level__\(void\)": '__attribute__((optimize("O0")))',
    r"int64_t \w+_bits___(?:highest|lowest)\(.*\)": "inline __attribute__((always_inline))",
}
"""The modules' top-level code is a fifth of the engine and runs once. The other two are in every hot loop."""

COMPILER = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "")
"""Windows names none, and finds its own."""


def has_compiler():
    return not COMPILER or shutil.which(COMPILER[0]) is not None


def links_with(flag):
    """Whether the compiler and its linker both take a flag."""
    with tempfile.TemporaryDirectory() as folder:
        command = [*COMPILER, flag, "-x", "c", "-", "-o", f"{folder}/probe"]
        return subprocess.run(command, input=b"int main(void) { return 0; }", capture_output=True).returncode == 0


def header_of_hints():
    """Writes a header that declares some of the engine's functions again, with their `HINTS`."""
    declared = Path("build/serai/__native_internal_engine.h").read_text(encoding="utf-8")
    lines = [f"{hint} {each};\n" for pattern, hint in HINTS.items() for each in re.findall(pattern, declared)]
    header = Path("build/hints.h")
    header.write_text("".join(lines).replace("int64_t", "__INT64_TYPE__"), encoding="utf-8")  # It precedes stdint.h.
    return str(header)


def engine_extensions():
    """Every module that uses native integers becomes C, which is compiled only if it differs from the last build's."""
    from mypyc.build import include_dir, mypycify  # noqa: PLC0415 - slow, and most calls of this file build nothing

    sources = sorted(Path("src").rglob("*.py"))
    native = [str(path) for path in sources if "from mypy_extensions import" in path.read_text(encoding="utf-8")]
    flags = ["--follow-imports=silent", "--ignore-missing-imports", "--config-file=", "--cache-dir=build/mypy"]
    extensions = mypycify([*flags, *native], group_name="serai.engine", debug_level="0")
    library = extensions[0]  # The others are a few lines each, which only load a module from it.
    for extension in extensions:
        extension.depends += ["setup.py", include_dir()]  # They hold the flags and mypyc's runtime.
        # A newer compiler's new warning must not cost its user the fast engine.
        extension.extra_compile_args = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
        if os.name != "nt":
            extension.extra_compile_args += INLINING if extension is library else ["-O0"]
    if os.name != "nt" and links_with(ON_EVERY_CORE):
        library.extra_link_args = [*library.extra_compile_args, ON_EVERY_CORE]
        library.extra_compile_args += [ON_EVERY_CORE, "-include", header_of_hints()]
    return extensions


class BuildEngine(build_ext):
    """All or nothing: each compiled module needs the library that they share."""

    def build_extensions(self):
        self.parallel = os.name != "nt"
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
            self.warn(f"The page is not built. It needs Node 20.19 to 20.x, or 22.12 or later: {error}")


builds_nothing = SOURCE_ONLY or {"egg_info", "dist_info", "sdist"} & set(sys.argv)
setup(
    ext_modules=engine_extensions() if has_compiler() and not builds_nothing else [],
    cmdclass={"build_ext": BuildEngine, "build_py": BuildWithPage},
)
