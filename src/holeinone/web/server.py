"""Running the application on a listening socket."""

import gc
import signal
import socket
import sys
from contextlib import suppress

import uvicorn
from fastapi import FastAPI

from holeinone.club.store import Store
from holeinone.web.app import close_workers, create_app
from holeinone.web.hosting import Hosting
from holeinone.web.listening import MOST_CONNECTIONS

_SWITCH_SECONDS = 0.0002


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, app: FastAPI) -> None:
        super().__init__(config)
        self._app = app

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        close_workers(self._app)  # first, or stopping would wait for holes that wait for a compile
        await super().shutdown(sockets)


def run(listener: socket.socket, store: Store, hosting: Hosting) -> None:
    app = create_app(store, hosting)
    config = uvicorn.Config(
        app,
        log_level="warning",
        proxy_headers=False,
        server_header=False,
        loop="asyncio",  # uvloop would not call the listener's own `accept`
        limit_concurrency=MOST_CONNECTIONS + 1,  # nor does Windows
        timeout_graceful_shutdown=5,
    )
    _spare_the_collector()
    # SQLite lets go of the GIL for each column that it reads, and must get it back soon.
    sys.setswitchinterval(_SWITCH_SECONDS)
    # uvicorn stops cleanly on either signal, then raises it again.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        _Server(config, app).run([listener])


def _spare_the_collector() -> None:
    """A full collection holds up every player and finds next to nothing: make it short and rare."""
    gc.freeze()
    youngest, middle, oldest = gc.get_threshold()
    gc.set_threshold(youngest, middle, 10 * oldest)
