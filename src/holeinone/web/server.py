"""Listening on a port, and running the application there."""

import errno
import gc
import signal
import socket
import sys
from contextlib import suppress

import uvicorn

from holeinone.club.store import Store
from holeinone.rules.errors import HoleInOneError
from holeinone.web.app import create_app
from holeinone.web.hosting import DEFAULT_PORT, Hosting
from holeinone.web.workshop import Workshop

_SPARE_PORTS = 50
_MOST_CONNECTIONS = 2000
_SWITCH_SECONDS = 0.0002


def listen(host: str, port: int | None) -> socket.socket:
    """A listening socket. Only the default port gives way to the next when it is busy."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _SPARE_PORTS) if port is None else [port]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in ports:
        try:
            listener = socket.create_server((host, candidate), family=family, backlog=2048)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise HoleInOneError(f"cannot listen on {host}: {error.strerror}") from error
        else:
            # Connections inherit this. Without it, a reply waits 40 ms between head and body.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise HoleInOneError(f"port {ports[0]} is in use: choose another with --port")


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, workshop: Workshop) -> None:
        super().__init__(config)
        self._workshop = workshop

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._workshop.close()  # first, or stopping would wait for a hint that waits for a compile
        await super().shutdown(sockets)


def run(listener: socket.socket, store: Store, hosting: Hosting) -> None:
    workshop = Workshop()
    config = uvicorn.Config(
        create_app(store, hosting, workshop),
        log_level="warning",
        proxy_headers=False,
        server_header=False,
        limit_concurrency=_MOST_CONNECTIONS,
        timeout_graceful_shutdown=5,
    )
    _spare_the_collector()
    # SQLite lets go of the GIL for each column that it reads, and must get it back soon.
    sys.setswitchinterval(_SWITCH_SECONDS)
    # uvicorn stops cleanly on either signal, then raises it again.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        _Server(config, workshop).run([listener])


def _spare_the_collector() -> None:
    """A full collection holds up every player and finds next to nothing: make it short and rare."""
    gc.freeze()
    youngest, middle, oldest = gc.get_threshold()
    gc.set_threshold(youngest, middle, 10 * oldest)
