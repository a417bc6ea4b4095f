"""Reads a request to record a result."""

from serai.core.documents import fold_keys
from serai.core.edition import Edition
from serai.core.result import Result
from serai.games import find_game
from serai.server import user_text
from serai.server.api.paper import NewResult, ScoreOf
from serai.server.paper.results.store import Finisher, Report
from serai.server.paper.text import PaperRefused


def report_of(request: NewResult, edition: Edition, rated: bool, name_length: int) -> Report:
    """The engine scores a description, so a result from a pad is never the sender's arithmetic."""
    result = _result_of(request, edition)
    finishers = [
        Finisher(score, rank, each.player, _name_of(each, name_length), lines if request.description else None)
        for each, score, rank, lines in zip(request.players, result.scores, result.ranks, result.breakdown, strict=True)
    ]
    return Report(edition, rated, finishers)


def _result_of(request: NewResult, edition: Edition) -> Result:
    totals = [{"total": each.score} for each in request.players if each.score is not None]
    if request.description is None and len(totals) == len(request.players):
        return Result.ranked(totals, [each.tiebreak for each in request.players])
    if request.description is not None and not totals:
        description = {"game": edition.game, **fold_keys(request.description)}
        result = find_game(edition.game).tally(description, edition).result
        if len(result.scores) == len(request.players):
            return result
    raise PaperRefused("which_scores")


def _name_of(each: ScoreOf, name_length: int) -> str | None:
    if (each.player is None) == (each.name is None):
        raise PaperRefused("who")
    return None if each.name is None else user_text.name(each.name, name_length)
