"""The query that all the console's lists take."""

from typing import Annotated

from fastapi import Depends, Query

from serai.server.owners.lists import Search

NO_CONTROLS = r"^[^\x00-\x1f\x7f-\x9f]*$"

Text = Annotated[str, Query(max_length=200, pattern=NO_CONTROLS, description="A part of a player's name, or an id.")]
Skip = Annotated[int, Query(ge=0, lt=2**31, description="Leave out this many of the first.")]


async def _search(search: Text = "", skip: Skip = 0) -> Search:
    return Search(search.strip(), skip)


AskedSearch = Annotated[Search, Depends(_search)]
