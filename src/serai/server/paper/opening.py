"""What a request for a dealer or a shared pad must pass."""

from serai.games.vegas.game import VegasRules
from serai.server.api.paper import PaperGame
from serai.server.editions import choosing
from serai.server.http.caller import Caller
from serai.server.paper.rows import Opened


async def opened_by(caller: Caller, request: PaperGame) -> Opened:
    host = caller.player
    caller.require_passphrase(request.passphrase)
    chosen = await choosing.resolve(caller.club.database, host.id, VegasRules, request.edition, request.edition_file)
    return Opened(host.id, chosen.edition.model_dump_json(), chosen.rated, request.players)
