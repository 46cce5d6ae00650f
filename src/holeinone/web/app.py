"""The application: routes and static files behind the access checks."""

import asyncio
import mimetypes
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import cache
from importlib.metadata import version

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.middleware.gzip import GZipMiddleware

from holeinone.club.errors import StoreError
from holeinone.club.store import Store
from holeinone.club.tidying import tidy
from holeinone.web.access import AccessMiddleware
from holeinone.web.group_commit import Writer
from holeinone.web.hosting import Hosting
from holeinone.web.importer import Importer
from holeinone.web.page_files import page_files
from holeinone.web.problems import explain_errors
from holeinone.web.reviewer import Reviewer
from holeinone.web.routes import competitions, data, leaderboard, sync
from holeinone.web.worker import Worker

_LEAST_COMPRESSED = 700  # bytes
_TIDY_INTERVAL = 60 * 60

# Windows takes types from its registry, where they can be ones that a browser will not use.
_MEDIA_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}


def create_app(
    store: Store,
    hosting: Hosting,
    clock: Callable[[], float] = time.time,
) -> FastAPI:
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app = FastAPI(
        title="Hole in One",
        version=version("holeinone"),
        lifespan=_lifespan,
        # The interactive documentation loads its scripts from another host.
        docs_url=None,
        redoc_url=None,
    )
    state = app.state
    state.store, state.hosting, state.clock = store, hosting, clock
    state.dealer, state.importer, state.reviewer = Worker(), Importer(), Reviewer(store, clock)
    state.checker, state.writer = Worker(background=True), Writer(store)
    app.add_middleware(GZipMiddleware, minimum_size=_LEAST_COMPRESSED, compresslevel=6)
    app.add_middleware(AccessMiddleware, hosting=hosting)
    explain_errors(app)
    # Routes are tried in this order, and nearly every request is a delivery.
    for part in (sync, competitions, leaderboard, data):
        app.include_router(part.router, prefix="/api")
    app.add_api_route("/health", _health)
    for path in (
        "/",
        "/manifest.json",
        "/service-worker.js",
        "/page/{name:path}",
        "/static/{name:path}",
    ):
        app.add_api_route(path, _page, methods=["GET", "HEAD"], include_in_schema=False)
    return app


@cache
def _files() -> dict[str, bytes]:
    """Read once, so that an upgrade under a running server cannot mix two versions."""
    return page_files()


async def _page(request: Request) -> Response:
    name = request.url.path.removeprefix("/") or "index.html"
    if name not in _files():
        raise HTTPException(404, "Not Found")
    # The folder's name changes with its content.
    kept = {"cache-control": "max-age=31536000, immutable"} if name.startswith("page/") else None
    return Response(_files()[name], headers=kept, media_type=mimetypes.guess_type(name)[0])


async def _health() -> dict[str, str]:
    return {"status": "ok"}


def close_workers(app: FastAPI) -> None:
    state = app.state
    for worker in (state.dealer, state.checker, state.importer.worker, state.reviewer.worker):
        worker.close()


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    state = app.state
    await _tidy(app)
    chores = asyncio.gather(_keep_tidying(app), state.reviewer.work())
    yield
    chores.cancel()
    close_workers(app)
    with suppress(asyncio.CancelledError):
        await chores


async def _tidy(app: FastAPI) -> None:
    with suppress(StoreError):  # a move reports it; tidying can wait
        await asyncio.to_thread(tidy, app.state.store, app.state.clock)


async def _keep_tidying(app: FastAPI) -> None:
    while True:
        await asyncio.sleep(_TIDY_INTERVAL)
        await _tidy(app)
        app.state.dealer.rest()
        app.state.reviewer.worker.rest()
        app.state.checker.rest()
