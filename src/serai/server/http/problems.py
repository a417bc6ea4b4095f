"""Every failure becomes a `Problem`."""

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from serai.core.errors import Refusal, SeraiError
from serai.core.messages import Mistake
from serai.core.mistakes import keys_in_words
from serai.core.text import PLACE
from serai.core.validation import mistakes_in
from serai.server.api.answers import Problem
from serai.server.text import Refused

SECONDS_BEFORE_RETRY = 5
EXPECTED = (SeraiError, RequestValidationError, HTTPException)


def problem_of(refusal: Refusal) -> Problem:
    return {"detail": str(refusal), "code": refusal.code, "params": refusal.params}


def response_to(refusal: Refusal) -> JSONResponse:
    status = refusal.status if isinstance(refusal, Refused) else 422
    response = JSONResponse(problem_of(refusal), status)
    if status in (429, 503):
        response.headers["Retry-After"] = str(refusal.params.get("seconds", SECONDS_BEFORE_RETRY))
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


async def handle(request: Request, error: Exception) -> JSONResponse:
    response = response_to(as_refusal(error))
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, RequestValidationError):
        found = mistakes_in([{**fault, "loc": fault["loc"][1:]} for fault in error.errors()])
        error = SeraiError.listing(map(_in_request, found))
    if isinstance(error, SeraiError):
        return Refused("invalid", cause=str(error), mistakes=list(error.mistakes))
    if isinstance(error, HTTPException):
        return Refused("method" if error.status_code == 405 else "no_route")
    return Refused("fault")


def _in_request(found: Mistake) -> Mistake:
    """A program writes a request, so its lists count from 0."""
    return {**found, "where": keys_in_words(list(map(str, found["place"]))) or [PLACE("body")]}
