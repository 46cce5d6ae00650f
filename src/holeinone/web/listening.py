"""A listening socket that turns connections away before the process runs out of files."""

import errno
import socket
import sys
from contextlib import suppress
from weakref import WeakSet

from holeinone.rules.errors import HoleInOneError
from holeinone.web.hosting import DEFAULT_PORT

MOST_CONNECTIONS = 2000
_SPARE_PORTS = 50
_OTHER_FILES = 256  # for the database's readers, uploads, and pipes to the workers
_FULL_BODY = b'{"code":"busy","message":"The server has too many connections."}'
_FULL = (
    b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\nretry-after: 1\r\n"
    b"content-type: application/json\r\ncontent-length: %d\r\n\r\n%s"
    % (len(_FULL_BODY), _FULL_BODY)
)


def room_for_connections() -> int:
    """Raises the process's limit on open files, as far as it may and needs to."""
    if sys.platform == "win32":  # sockets are not files there
        return MOST_CONNECTIONS
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_CONNECTIONS + _OTHER_FILES
    if allowed == resource.RLIM_INFINITY or allowed >= wanted:
        return MOST_CONNECTIONS
    with suppress(OSError, ValueError):
        raised = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, most))
        allowed = raised
    return max(allowed // 2, allowed - _OTHER_FILES)


class Listener(socket.socket):
    def __init__(self, bound: socket.socket) -> None:
        super().__init__(bound.family, bound.type, bound.proto, bound.detach())
        self.room = room_for_connections()
        self._open: WeakSet[socket.socket] = WeakSet()

    def accept(self) -> tuple[socket.socket, object]:
        connection, address = super().accept()
        if len(self._open) >= self.room:
            self._open = WeakSet(each for each in self._open if each.fileno() >= 0)
        if len(self._open) < self.room:
            self._open.add(connection)
            return connection, address
        with connection, suppress(OSError):
            connection.setblocking(False)
            connection.send(_FULL)
            connection.recv(1 << 16)  # closing with a request unread would reset the connection
        raise ConnectionAbortedError  # asyncio takes that calmly, and accepts again later


def listen(host: str, port: int | None) -> Listener:
    """Only the default port gives way to the next when it is busy. `::` takes IPv4 too."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _SPARE_PORTS) if port is None else [port]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    takes_both = ":" in host and not host.strip(":0") and socket.has_dualstack_ipv6()
    for candidate in ports:
        try:
            bound = socket.create_server(
                (host, candidate), family=family, backlog=2048, dualstack_ipv6=takes_both
            )
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise HoleInOneError(f"cannot listen on {host}: {error.strerror}") from error
        else:
            # Connections inherit this. Without it, a reply waits 40 ms between head and body.
            bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return Listener(bound)
    raise HoleInOneError(f"port {ports[0]} is in use: choose another with --port")
