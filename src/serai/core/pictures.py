"""Boards outside a terminal: as HTML for notebooks, and as plain text."""

import io
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console, RenderableType

FRAME = '<pre style="font-family:monospace;line-height:1.2;padding:1em;color:#222;background:#fff">{code}</pre>'


def to_html(drawing: "RenderableType") -> str:
    return _printed(drawing).export_html(inline_styles=True, code_format=FRAME)


def to_text(drawing: "RenderableType") -> str:
    return _printed(drawing).export_text()


def _printed(drawing: "RenderableType") -> "Console":
    from rich.console import Console  # noqa: PLC0415 - `import serai` does not pay for Rich

    console = Console(record=True, width=100, file=io.StringIO(), force_jupyter=False)
    console.print(drawing)
    return console
