"""A table's page with the Open Graph tags from which a chat app unfolds its link.

Chat apps keep what they fetch, so the tags name no player, and nothing that soon changes.
"""

from html import escape

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from serai.server.alerts.delivery import info_of
from serai.server.alerts.destinations import Destinations
from serai.server.alerts.notes import Language, in_language, words
from serai.server.alerts.occasions import title_of
from serai.server.club import Club
from serai.server.http import page
from serai.server.http.caller import Caller, TableId
from serai.server.http.links import site_of
from serai.server.tables.info import TableInfo
from serai.server.text import Refused

router = APIRouter(include_in_schema=False)


@router.api_route("/tables/{id}", methods=["GET", "HEAD"])
async def table_page(table_id: TableId, request: Request) -> Response:
    if not page.is_built():
        raise Refused("no_page")
    club: Club = request.app.state.club
    html = (page.FOLDER / "index.html").read_text(encoding="utf-8")
    try:
        info = await club.database.read_one(info_of, table_id)
        language = (await club.database.read_one(Destinations.read)).language
        tags = _tags(info, language, site_of(Caller(club, request, None, None)), table_id) if info else ""
    except Refused:
        tags = ""  # The page opens all the same, and says what is wrong.
    return HTMLResponse(html.replace("</title>", f"</title>{tags}", 1), headers={"Cache-Control": "no-cache"})


def _tags(info: TableInfo, language: Language, site: str, table_id: str) -> str:
    title = words("invitation", game=title_of(info)) if info.status == "waiting" else title_of(info)
    properties = {
        "og:type": "website",
        "og:site_name": "Serai",
        "og:title": in_language(title, language),
        "og:description": in_language(words("invitation_text", seats=len(info.seats)), language),
        "og:url": f"{site}/tables/{table_id}",
        "og:image": f"{site}/previews/{info.game}.png",
        "og:image:width": "1200",
        "og:image:height": "630",
    }
    tags = [f'<meta property="{name}" content="{escape(value)}">' for name, value in properties.items()]
    return "\n".join(["", *tags, '<meta name="twitter:card" content="summary_large_image">'])
