"""Every failure becomes a `Problem`."""

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from serai.core.errors import Refusal, SeraiError
from serai.core.messages import quoted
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
    response = response_to(_as_refusal(error))
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def _as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, RequestValidationError):
        return Refused("invalid", cause=_first_fault(error))
    if isinstance(error, HTTPException):
        return Refused("method" if error.status_code == 405 else "no_route")
    return Refused("invalid", cause=str(error)) if isinstance(error, SeraiError) else Refused("fault")


def _first_fault(error: RequestValidationError) -> str:
    """A misspelt key comes before the missing one that it causes."""
    fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
    place = ".".join(quoted(part).strip("'") for part in fault["loc"][1:]) or "The body"
    return f"{place}: {'there is no such key' if fault['type'] == 'extra_forbidden' else fault['msg']}"
