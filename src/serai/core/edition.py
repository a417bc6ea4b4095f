"""Editions: a game's figures as data, so that the owner of a box can correct them without touching code."""

import hashlib
import json
import os
import unicodedata
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, ClassVar, Self, TypeAlias

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from serai.core.documents import fold, fold_keys, read_document
from serai.core.errors import BadEdition, BadFile
from serai.core.messages import quoted
from serai.core.mistakes import as_typed, mistake
from serai.core.text import MISTAKE
from serai.core.validation import mistakes_in

EditionSource: TypeAlias = "str | os.PathLike[str] | Mapping[str, Any] | Edition | None"

Folded = BeforeValidator(lambda value: fold(value) if isinstance(value, str) else value)
"""Annotates a field that is accepted in any letter case, with stray spaces."""


def _typed_number(value: object) -> object:
    if isinstance(value, bool):
        raise BadFile.saying(MISTAKE("not_whole", value=as_typed(value)))
    return fold(value) if isinstance(value, str) else value


Whole = Annotated[int, BeforeValidator(_typed_number)]
"""A whole number, which may also be typed as `4.0` or as text, in digits of any width."""


def _one_line(name: str) -> str:
    for letter in name:
        if unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp"):
            raise BadEdition.saying(MISTAKE("control_character", character=ascii(letter)))
    return name


def edition_files(folder: Path) -> dict[str, Path]:
    """The built-in editions in a folder, each in a file of its name."""
    return {file.stem: file for file in sorted(folder.glob("*.toml"))}


class Figures(BaseModel):
    """One table of an edition file. A key that it does not know is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)


class Edition(Figures):
    """A whole edition file. Each game's subclass states the limits of what an edition may change."""

    files: ClassVar[Mapping[str, Path]]
    """The built-in editions by name. One never changes once released: a correction gets a new name."""
    default_name: ClassVar[str]
    """The edition that is meant where none is named. Records rely on it, so it never changes."""
    page_default: ClassVar[str]
    """The built-in edition that the page offers first, until a club chooses its own."""
    assumed: ClassVar[tuple[str, ...]] = ()
    """The parts whose built-in figures are our own (†), in the order in which the editor leads through them."""

    game: Annotated[str, Folded]
    name: Annotated[str, Field(min_length=1, max_length=60), AfterValidator(_one_line)]

    @classmethod
    def load(cls, source: EditionSource = None) -> Self:
        """From a built-in edition's name, a file, or a whole edition."""
        if isinstance(source, cls):
            return source
        if isinstance(source, os.PathLike) or (isinstance(source, str) and fold(source) not in cls.files):
            if not os.path.exists(source):  # noqa: PTH110 - Path.exists raises on a name that is too long
                named, known = quoted(str(source), 200), ", ".join(cls.files)
                raise BadEdition(f"The edition {named} is neither a file nor a built-in one ({known})")
            return cls._checked(read_document(source, BadEdition))
        return cls.embedded(source)

    @classmethod
    def embedded(cls, source: object) -> Self:
        """From a record or a request, which may name a built-in edition or carry a whole one, but never a file."""
        if source is None:
            return cls.built_in(cls.default_name)
        if isinstance(source, str) and fold(source) in cls.files:
            return cls.built_in(fold(source))
        if isinstance(source, Mapping):
            return cls._checked(source)
        raise BadEdition.saying(MISTAKE("unknown_edition", value=as_typed(source), choices=list(cls.files)))

    @classmethod
    @cache
    def built_in(cls, name: str) -> Self:
        return cls.model_validate(read_document(cls.files[name]))

    def is_built_in(self) -> bool:
        return self.name in self.files and self == self.built_in(self.name)

    def digest(self) -> str:
        """Names the figures, whatever the edition is called. It is stored, so it is the same in every release."""
        return hashlib.sha256(json.dumps(self._canonical(), sort_keys=True).encode()).hexdigest()[:16]

    def board(self) -> object:
        """Where things lie, if an edition can change that. Weights for one edition learn it by heart."""
        return None

    def _canonical(self) -> dict[str, Any]:
        """The figures in one spelling. A game sorts those of its lists whose order means nothing."""
        return self.model_dump(mode="json", exclude={"name"}, exclude_defaults=True)

    @classmethod
    def _checked(cls, document: Mapping[str, Any]) -> Self:
        document = fold_keys(document, BadEdition)
        game = cls.built_in(cls.default_name).game
        if fold(str(document.setdefault("game", game))) != game:
            other = MISTAKE("other_game", value=as_typed(document["game"]), game=game)
            raise BadEdition.listing([mistake(other, "game", where=[])])
        try:
            return cls.model_validate(document)
        except ValidationError as invalid:
            raise BadEdition.listing(mistakes_in(invalid.errors()), "Bad edition: ") from None
