"""The application: routes and static files behind the access checks."""

import asyncio
import mimetypes
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from functools import cache
from importlib.metadata import version

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from holeinone.club.errors import StoreError
from holeinone.club.store import Store
from holeinone.club.tidying import tidy
from holeinone.web import jobs
from holeinone.web.access import AccessMiddleware
from holeinone.web.hosting import Hosting
from holeinone.web.importer import Importer
from holeinone.web.job_queue import Busy, JobQueue, Urgency
from holeinone.web.marker import Marker
from holeinone.web.page_files import STATIC, page_files
from holeinone.web.problems import explain_errors
from holeinone.web.ready_deals import ReadyDeals
from holeinone.web.routes import (
    advice,
    analysis,
    competitions,
    data,
    decks,
    device,
    events,
    learning,
    play,
    records,
)

_LEAST_COMPRESSED = 700  # bytes; the reply with a player's private code is below it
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
    job_queue: JobQueue | None = None,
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
    state.job_queue = job_queue or JobQueue()
    state.chores = state.job_queue.for_chores()
    state.ready_deals, state.daily_deals, state.importer = ReadyDeals(state.chores), {}, Importer()
    state.marker = Marker(store, state.chores)
    # Deliveries take turns in any case, and many threads would spend their time on the locks.
    state.referee = ThreadPoolExecutor(1)
    app.add_middleware(GZipMiddleware, minimum_size=_LEAST_COMPRESSED, compresslevel=6)
    app.add_middleware(AccessMiddleware, hosting=hosting)
    explain_errors(app)
    # Routes are tried in this order, and nearly every request is a delivery.
    parts = (device, competitions, play, advice, analysis, decks, learning, events, records, data)
    for part in parts:
        app.include_router(part.router, prefix="/api")
    app.add_api_route("/health", _health)
    app.mount("/static", StaticFiles(directory=STATIC))
    for path in ("/", "/manifest.json", "/service-worker.js", "/page/{name:path}"):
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


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    state = app.state
    await state.importer.finish_what_was_left(state.store, state.clock)
    chores = asyncio.gather(
        _tidy(state.store, state.clock, state.importer),
        _warm_up(state.chores, state.job_queue),
        state.marker.work(),
    )
    yield
    chores.cancel()
    state.job_queue.close()
    state.chores.close()
    state.referee.shutdown()
    with suppress(asyncio.CancelledError):
        await chores


async def _warm_up(chores: JobQueue, job_queue: JobQueue) -> None:
    """Compiles the kernels before anyone needs them. The players' worker then only loads them."""
    for work in jobs.WARM_UPS:
        with suppress(Busy):
            await chores.run("", Urgency.IDLE, work)
            await job_queue.run("", Urgency.IDLE, work)


async def _tidy(store: Store, clock: Callable[[], float], importer: Importer) -> None:
    while True:
        with suppress(StoreError):  # a move reports it; tidying can wait
            await asyncio.to_thread(tidy, store, clock())
            await importer.finish_what_was_left(store, clock)
        await asyncio.sleep(_TIDY_INTERVAL)
