"""The parts of the build that pyproject.toml cannot declare: compiling the engine, and bundling the page.

Neither is required. Without a C compiler the engine's files run as they are, and without Node there is no page.
"""

import ast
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
    r"char \w+___Description___(?:kind|amount|amount_by)\(.*\)": "inline __attribute__((always_inline))",
}
"""The modules' top-level code is a fifth of the engine and runs once. The others are in every hot loop."""

SIGNATURE = re.compile(
    r'(?:\(PyCFunction\)CPyPy_(?P<function>\w+),|CPyType_(?P<type>\w+)_template_ = \{)[^}]*?PyDoc_STR\("[^\n]*--\\n\\n"'
)
"""What mypyc writes in place of the docstring of a function or a class."""

VEC_FROM_PYTHON = re.compile(r"(?P<name>\w+) = Vec(?P<items>\w+)Api\.unbox\((?:obj_\w+|value)\b.*\);")
"""Where a compiled function or setter takes a `vec` from plain Python, with a reference that mypyc never gives back."""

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
    text = "".join(lines).replace("int64_t", "__INT64_TYPE__").replace("PyObject", "struct _object")
    header.write_text(f"struct _object;\n{text}", encoding="utf-8")  # It precedes stdint.h and Python.h.
    return str(header)


def docstrings_in(path):
    """The docstrings of a module's classes, methods and functions, by every name that mypyc may give each in C."""
    found = {}
    module, tree = Path(path).with_suffix("").parts, ast.parse(Path(path).read_text(encoding="utf-8"))
    named = [([], node) for node in tree.body]
    named += [([node.name], member) for node in tree.body if isinstance(node, ast.ClassDef) for member in node.body]
    for owner, node in named:
        if isinstance(node, ast.ClassDef | ast.FunctionDef) and (text := ast.get_docstring(node)):
            found |= {"___".join([*module[start:], *owner, node.name]): text for start in range(len(module))}
    return found


def with_docstrings(code, modules):
    """The engine's C with the docstrings, which mypyc drops, so that `help` works when compiled."""
    from mypyc.codegen.cstring import c_string_initializer  # noqa: PLC0415

    docstrings = {name: text for module in modules for name, text in docstrings_in(module).items()}

    def documented(signature):
        text = docstrings.get(signature["function"] or signature["type"])
        return f"{signature[0]} {c_string_initializer(text.encode())}" if text else signature[0]

    return SIGNATURE.sub(documented, code)


def with_borrowed_vecs(code):
    """The engine's C without the leak of `VEC_FROM_PYTHON`. The caller keeps its `vec` alive during the call."""
    return VEC_FROM_PYTHON.sub(lambda vec: f"{vec[0]} VEC_{vec['items'].upper()}_DECREF({vec['name']});", code)


def mended(source, modules):
    """Writes a mended copy of the engine's C, and keeps its date if nothing has changed."""
    code = with_borrowed_vecs(with_docstrings(Path(source).read_text(encoding="utf-8"), modules))
    copy = Path(source).with_name("mended_engine.c")
    if not copy.exists() or copy.read_text(encoding="utf-8") != code:
        copy.write_text(code, encoding="utf-8")
    return str(copy)


def engine_extensions():
    """Every module that uses native integers becomes C, which is compiled only if it differs from the last build's."""
    from mypyc.build import include_dir, mypycify  # noqa: PLC0415 - slow, and most calls of this file build nothing

    sources = sorted(Path("src").rglob("*.py"))
    native = [str(path) for path in sources if "from mypy_extensions import" in path.read_text(encoding="utf-8")]
    flags = ["--follow-imports=silent", "--ignore-missing-imports", "--config-file=", "--cache-dir=build/mypy"]
    extensions = mypycify([*flags, *native], group_name="serai.engine", debug_level="0")
    library = extensions[0]  # The others are a few lines each, which only load a module from it.
    engine = next(source for source in library.sources if source.endswith("__native_engine.c"))
    library.sources[library.sources.index(engine)] = mended(engine, native)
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
