"""Reads the editions that the editor sends, and the files that players and owners bring."""

import json
from pathlib import Path

from serai.core.documents import fold, fold_keys, parse_document, read_document
from serai.core.edition_file import checked_in
from serai.core.errors import BadEdition
from serai.core.mistakes import as_typed
from serai.core.rules import Rules
from serai.core.text import MISTAKE
from serai.games import game_named_in
from serai.server import user_text
from serai.server.api.editions import EditionDraft
from serai.server.api.requests import Upload
from serai.server.editions.keeping import Draft

LONGEST_NAME = 60


def from_request(kind: type[Rules], body: EditionDraft) -> Draft:
    """The name is tidied as a player's is, since others will see it in lists."""
    edition = kind.edition_type.embedded(body.figures)
    for index, part in enumerate(body.checked):
        if part not in edition.assumed:
            unknown = MISTAKE("not_a_choice", choices=list(edition.assumed), value=as_typed(part))
            raise BadEdition.saying(unknown, "checked", index)
    named = edition.model_copy(update={"name": user_text.name(edition.name, LONGEST_NAME)})
    return Draft(named, [part for part in edition.assumed if part in body.checked])


def from_upload(kind: type[Rules], file: Upload) -> Draft:
    edition = kind.edition_type.embedded(parse_document(file.text.encode(), file.filename, BadEdition))
    return Draft(edition, checked_in(file.text, edition))


def from_file(path: Path) -> Draft:
    """An edition for the club, which cannot go by the name of a built-in one."""
    document = fold_keys(read_document(path, BadEdition), BadEdition)
    edition = game_named_in(document).edition_type.embedded(document)
    if fold(edition.name) in edition.files and not edition.is_built_in():
        raise BadEdition(f"{path.name} differs from the built-in {fold(edition.name)}: give it a name of its own")
    content = path.read_bytes()
    return Draft(edition, checked_in(content.decode(json.detect_encoding(content)), edition))
