"""Where the server is and whom it serves."""

import ipaddress
import socket
from dataclasses import dataclass
from urllib.parse import urlsplit

from holeinone.rules.errors import MalformedInput, quoted

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8018


@dataclass(frozen=True)
class Hosting:
    host: str = DEFAULT_HOST
    public_url: str | None = None
    network_url: str | None = None  # where a phone on the same network finds it
    takeover_code: str | None = None  # lets a club player copy the local player's games

    @property
    def shared(self) -> bool:
        """Whether each browser is a player of its own."""
        return self.public_url is not None or self.host not in (DEFAULT_HOST, "localhost")

    def expects(self, host_header: str) -> bool:
        """An address is safe to answer to; a stranger's name may have been rebound to ours."""
        name = host_name(host_header)
        if name == "localhost" or _is_address(name):
            return True
        if self.public_url:
            return name == urlsplit(self.public_url).hostname
        machine = socket.gethostname().lower()
        return self.shared and name in (self.host.lower(), machine, f"{machine}.local")


def host_name(host_header: str) -> str:
    try:
        return urlsplit(f"//{host_header}").hostname or ""
    except ValueError:
        return ""


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True


def read_public_url(text: str) -> str:
    """The URL as a browser writes its origin."""
    try:
        parts = urlsplit(text.strip())
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        name = ""
    if not name or parts.scheme not in ("http", "https") or parts.path.strip("/") or parts.query:
        raise MalformedInput(
            f"--public-url {quoted(text)} must be a scheme and a host with no path,"
            " such as https://golf.example.org"
        )
    usual_port = port in (None, {"http": 80, "https": 443}[parts.scheme])
    return f"{parts.scheme}://{bracketed(name)}{'' if usual_port else f':{port}'}"


def bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host
