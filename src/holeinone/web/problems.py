"""Errors as replies: a code that the page translates, and an English message for programs."""

import logging

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from holeinone.club.errors import Busy, NotFound, Refused, Stale, StoreError, Taken
from holeinone.rules.errors import HoleInOneError

_KNOWN: dict[type[Exception], tuple[int, str]] = {
    NotFound: (404, "not-found"),
    Stale: (409, "stale"),
    Taken: (409, "taken"),
    Busy: (429, "busy"),
    ClientDisconnect: (400, "malformed"),
}
_HTTP_CODES = {404: "not-found", 413: "too-large"}


def problem(status: int, code: str, message: str) -> JSONResponse:
    printable = message.encode(errors="replace").decode()
    headers = {"retry-after": "1"} if status == 429 else None
    return JSONResponse({"code": code, "message": printable}, status, headers)


async def _reply(_: Request, error: Exception) -> JSONResponse:
    match error:
        case HoleInOneError():
            return problem(422, error.code, str(error))
        case Refused():
            return problem(409, error.code, str(error))
        case StoreError():
            logging.getLogger("holeinone").error("Nothing was saved: %s", error)
            return problem(507, "storage", "Nothing was saved: the server cannot write its data.")
        case RequestValidationError():
            first = error.errors()[0]
            return problem(422, "malformed", f"{'.'.join(map(str, first['loc']))}: {first['msg']}")
        case HTTPException():
            code = _HTTP_CODES.get(error.status_code, "malformed")
            return problem(error.status_code, code, error.detail)
    return problem(*_KNOWN[type(error)], str(error))


def explain_errors(app: FastAPI) -> None:
    for kind in (
        *_KNOWN,
        HoleInOneError,
        Refused,
        StoreError,
        RequestValidationError,
        HTTPException,
    ):
        app.add_exception_handler(kind, _reply)
