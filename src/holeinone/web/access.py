"""Every request passes here: who asks, the limits on rate and size, and the reply's headers."""

import asyncio
import re
from functools import partial
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import cookie_parser
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from holeinone.club.player import LOCAL
from holeinone.club.private_code import bare, digest_of, is_player_code, new_player_code
from holeinone.record.export_file import MAX_EXPORT_SIZE
from holeinone.web.hosting import Hosting
from holeinone.web.page_files import POLICY
from holeinone.web.problems import problem
from holeinone.web.rate_limiter import RateLimiter

COOKIE = "holeinone"
MAX_BODY = 16 * 1024
_LARGER_BODIES = {"/api/import": MAX_EXPORT_SIZE, "/api/sync": 512 * 1024}
# A second, and at once: a player's requests, and the bytes that one address adds to the store.
PLAYER_RATE, STORAGE_RATE = (100, 1000), (64 * 1024, 64 * 1024 * 1024)
_ROWS_COST = 16 * 1024  # bytes, for each request that matches `_MAKES_ROWS`

_COOKIE_LIFETIME = 400 * 24 * 60 * 60  # the most that browsers allow; each visit renews it
_PROXY_HEADER = re.compile(r"forwarded|via|x-forwarded-.*|x-real-ip|(cf-connecting|true-client)-ip")
# These can store something for a visitor who has nothing yet, and cookies cost nothing.
_MAKES_ROWS = re.compile(r"POST /api/(import|player/.*|competitions(/[^/]*/(join|next))?)")
_SAFETY_HEADERS = {
    "content-security-policy": f"{POLICY}; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
}


class AccessMiddleware:
    def __init__(self, app: ASGIApp, hosting: Hosting) -> None:
        self.app = app
        self.hosting = hosting
        self._by_player, self._by_address = RateLimiter(*PLAYER_RATE), RateLimiter(*STORAGE_RATE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        headers, state = Headers(scope=scope), scope.setdefault("state", {})
        is_api = scope["path"].startswith("/api/")
        cookie = cookie_parser(headers.get("cookie", "")).get(COOKIE, "")
        state.update(player=LOCAL, code=None, replied=False)
        state["may_store"] = partial(self._may_store, scope)
        # Safari cuts the life of a cookie that any other reply sets, so only the page renews it.
        renews = scope["path"] == "/" and is_player_code(cookie)
        if self.hosting.shared and (is_api or renews):
            code = _code_in(headers, cookie)
            state.update(player=digest_of(code), code=code)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                state["replied"] = True
                reply = MutableHeaders(scope=message)
                reply.update(_SAFETY_HEADERS)
                reply.setdefault("cache-control", "no-store" if is_api else "no-cache")
                if renews:  # no shared cache may hand the cookie on
                    reply["cache-control"] = "private, no-cache"
                # A route may have changed the code.
                if state["code"] and (state["code"] != cookie or renews):
                    reply["set-cookie"] = self._cookie(state["code"], headers)
            await send(message)

        limit = _LARGER_BODIES.get(scope["path"], MAX_BODY)
        if refusal := self._refusal(headers, is_api, limit) or self._too_fast(scope):
            state["code"] = None  # or another site's request could replace a player's cookie
            return await refusal(scope, receive, send_with_headers)
        try:
            return await self.app(scope, _limited(receive, limit), send_with_headers)
        except asyncio.CancelledError:  # uvicorn cancels a request only as it stops
            if not state["replied"]:
                stopping = problem(503, "busy", "The server is stopping.")
                await stopping(scope, receive, send_with_headers)

    def _refusal(self, headers: Headers, is_api: bool, limit: int) -> Response | None:
        if not self.hosting.shared and any(_PROXY_HEADER.fullmatch(name) for name in headers):
            return problem(
                403, "proxy", "This server has one local player. Behind a proxy, use --public-url."
            )
        if not self.hosting.expects(headers.get("host", "")):
            return problem(400, "host", "Unexpected Host. Name the right one with --public-url.")
        if is_api and self._from_elsewhere(headers):
            return problem(403, "origin", "A page from another site cannot act for a player.")
        if int(headers.get("content-length", 0)) > limit:
            return problem(413, "too-large", _too_large(limit))
        return None

    def _too_fast(self, scope: Scope) -> Response | None:
        if not scope["state"]["code"]:
            return None
        makes_rows = _MAKES_ROWS.fullmatch(f"{scope['method']} {scope['path']}")
        if self._by_player.allows(scope["state"]["player"]) and (
            not makes_rows or self._may_store(scope, _ROWS_COST)
        ):
            return None
        return problem(429, "too-fast", "Too many requests: wait a moment.")

    def _may_store(self, scope: Scope, size: int) -> bool:
        address = (scope.get("client") or ("",))[0]
        return not self.hosting.shared or self._by_address.allows(address, size)

    def _from_elsewhere(self, headers: Headers) -> bool:
        if headers.get("sec-fetch-site") in ("cross-site", "same-site"):
            return True
        host = headers["host"]
        ours = (None, self.hosting.public_url, f"http://{host}", f"https://{host}")
        return headers.get("origin") not in ours

    def _cookie(self, code: str, headers: Headers) -> str:
        scheme = urlsplit(self.hosting.public_url or "").scheme or headers.get("x-forwarded-proto")
        secure = "; Secure" if scheme == "https" else ""
        return (
            f"{COOKIE}={code}; Path=/; Max-Age={_COOKIE_LIFETIME}; HttpOnly; SameSite=Lax{secure}"
        )


def _code_in(headers: Headers, cookie: str) -> str:
    """A device keeps the code beside its record, and that outranks a cookie, which may be lost."""
    kept = bare(headers.get("authorization", "").removeprefix("Bearer "))
    return next(filter(is_player_code, (kept, cookie)), None) or new_player_code()


def _too_large(limit: int) -> str:
    return f"This request is at most {limit // 1024:,} KiB."


def _limited(receive: Receive, limit: int) -> Receive:
    size = 0

    async def counted() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > limit:
            raise HTTPException(413, _too_large(limit))
        return message

    return counted
