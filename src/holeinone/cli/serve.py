import sys
import threading
import webbrowser
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from holeinone.cli.parameters import Option
from holeinone.web.hosting import DEFAULT_HOST, DEFAULT_PORT, Hosting, read_public_url
from holeinone.web.server_urls import local_url, shared_url

Data = Annotated[
    Path | None,
    Option(metavar="DIR", help="The folder of the games. Default: your user data folder."),
]


def serve(
    host: Annotated[
        str, Option(metavar="H", help="With another host, each browser is its own player.")
    ] = DEFAULT_HOST,
    port: Annotated[
        int | None,
        Option(metavar="P", within=range(65536), help=f"Default: {DEFAULT_PORT} or the next free."),
    ] = None,
    data: Data = None,
    public_url: Annotated[
        str | None, Option(metavar="URL", help="The address that players use, behind a proxy.")
    ] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Do not open a browser.")] = False,
) -> None:
    """Serve the game and open it."""
    # FastAPI is slow to import, and the other commands do not need it.
    from holeinone.club.merging import local_games_waiting
    from holeinone.club.private_code import new_player_code
    from holeinone.club.store import Store, default_folder
    from holeinone.web import server
    from holeinone.web.listening import MOST_CONNECTIONS, listen

    hosting = Hosting(host, None if public_url is None else read_public_url(public_url))
    with listen(host, port) as listener, closing(Store(data or default_folder())) as store:
        url = local_url(listener)
        print(f"Hole in One is at {url}")
        if hosting.shared:
            hosting = replace(hosting, network_url=shared_url(listener, hosting).rstrip("/"))
            _invite(f"{hosting.network_url}/")
        if hosting.shared and (waiting := local_games_waiting(store)):
            hosting = replace(hosting, takeover_code=new_player_code())
            site = f"{hosting.public_url}/" if hosting.public_url else url
            url = f"{site}?sheet=take-over&code={hosting.takeover_code}"
            _offer_takeover(waiting, url)
        if hosting.shared and listener.room < MOST_CONNECTIONS:
            print(f"The limit on open files leaves room for {listener.room:,} connections.")
        print(f"Games are kept in {store.path}. Stop with Ctrl-C.", flush=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        server.run(listener, store, hosting)


def _offer_takeover(games: int, url: str) -> None:
    count = "1 game" if games == 1 else f"{games:,} games"
    print(
        f"This data holds {count} of the local player, which a club does not show. Plain"
        " `holeinone` still does."
    )
    print(f"To take them over in your browser, open this private link: {url}")


def _invite(url: str) -> None:
    import segno

    print(f"Each browser is its own player. On a phone, open {url}")
    # Half blocks make it small enough for a terminal, where the encoding has them.
    segno.make_qr(url).terminal(compact=sys.stdout.encoding.lower().startswith("utf"), border=2)
