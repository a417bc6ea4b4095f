"""The part of the build that pyproject.toml cannot declare: compiling the engine."""

from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup


def engine_extensions():
    """Every module that uses native integers is compiled. Without a C compiler the same files run as they are."""
    sources = sorted(Path("src").rglob("*.py"))
    native = [str(path) for path in sources if "from mypy_extensions import" in path.read_text(encoding="utf-8")]
    flags = ["--follow-imports=silent", "--ignore-missing-imports", "--config-file="]
    extensions = mypycify([*flags, *native], group_name="serai.engine", debug_level="0")
    for extension in extensions:
        extension.optional = True
    return extensions


setup(ext_modules=engine_extensions())
