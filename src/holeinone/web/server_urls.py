"""The address that a phone on the same network can use."""

import ipaddress
import socket

from holeinone.web.hosting import Hosting, bracketed

# Reserved for documentation. Connecting a UDP socket only picks a route, and sends nothing.
_ELSEWHERE = ("192.0.2.1", 9)


def local_url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://{bracketed(host)}:{port}/"


def shared_url(listener: socket.socket, hosting: Hosting) -> str:
    if hosting.public_url:
        return f"{hosting.public_url}/"
    host, port = listener.getsockname()[:2]
    if not ipaddress.ip_address(host).is_unspecified:
        return local_url(listener)
    takes_ipv4 = listener.family == socket.AF_INET or socket.has_dualstack_ipv6()
    return f"http://{(takes_ipv4 and _outward_address()) or socket.gethostname()}:{port}/"


def _outward_address() -> str | None:
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_ELSEWHERE)
            return str(probe.getsockname()[0])
    except OSError:
        return None
