"""The page as files, for the server and for a static site alike.

All but the first few lie in a folder that is named by their digest. So a browser or a cache can
never put together a page from two versions.
"""

import hashlib
import json
import re
from collections.abc import Mapping
from pathlib import Path
from posixpath import normpath

from pydantic import BaseModel, Field

from holeinone.club import picking, puzzles
from holeinone.club.sources import Grade
from holeinone.rules.games import GAMES
from holeinone.web.replies import Game

STATIC = Path(__file__).with_name("static")
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self';"
    " style-src 'self'; img-src 'self'; connect-src 'self'; manifest-src 'self';"
    " base-uri 'none'; form-action 'none'"
)
_AT_THE_ROOT = ("index.html", "manifest.json", "service-worker.js")
_IMPORT = re.compile(rb'^import (?:[^;"]* from )?"([^"]+)";', re.MULTILINE)
# Comments and indentation are a fifth of the page's compressed code.
_UNREAD = re.compile(rb"^ *(?:/\*(?s:.*?)\*/|//.*)?", re.MULTILINE)


class GuidedGame(BaseModel):
    deal: int
    line: list[str]


class Catalogue(BaseModel):
    """What the page needs in order to deal."""

    games: list[Game]
    picks: dict[str, list[tuple[int, int, Grade]]] = Field(
        description="Winnable deals with their par, by game and rule."
    )
    aces: list[tuple[int, Grade]]
    guide: GuidedGame


def catalogue(more_picks: Mapping[str, list[picking.Pick]]) -> Catalogue:
    (guide,) = puzzles.lessons()[puzzles.GUIDE]
    return Catalogue(
        games=[Game.of(game) for game in GAMES.values()],
        picks={
            game.label: [*picking.starter_picks(game), *more_picks.get(game.label, ())]
            for game in picking.every_rule()
        },
        aces=list(puzzles.aces().items()),
        guide=GuidedGame(deal=guide.deal, line=list(guide.answer)),
    )


def page_files(
    more_picks: Mapping[str, list[picking.Pick]] = {},
    site_data: Mapping[str, bytes] | None = None,
) -> dict[str, bytes]:
    """By path. With `site_data`, it is a page that has no server."""
    sources = {
        path.relative_to(STATIC).as_posix(): path.read_bytes()
        for path in sorted(STATIC.rglob("*.*"))
        if path.suffix != ".ts"
    }
    sources["catalogue.json"] = catalogue(more_picks).model_dump_json().encode()
    sources |= site_data or {}
    digest = hashlib.sha256(repr(sources).encode()).hexdigest()[:12]
    folder = f"page/{digest}/"
    # A home screen remembers where its icons are.
    icons = {f"static/{name}": data for name, data in sources.items() if "/icon-" in name}
    files = {
        folder + name: _trimmed(data) if name.endswith((".js", ".css")) else data
        for name, data in sources.items()
        if name not in _AT_THE_ROOT and f"static/{name}" not in icons
    }
    files |= {**icons, "manifest.json": sources["manifest.json"]}
    version = json.dumps({"folder": folder, "files": list(files)})
    files["service-worker.js"] = (
        f"const VERSION = {version};\n".encode() + sources["service-worker.js"]
    )
    files["index.html"] = _index(sources, folder, is_site=site_data is not None)
    return files


def _trimmed(source: bytes) -> bytes:
    """Each line keeps its number, so that an error still points into the source."""
    return _UNREAD.sub(lambda found: b"\n" * found[0].count(b"\n"), source)


def _index(sources: Mapping[str, bytes], folder: str, is_site: bool) -> bytes:
    # Named up front, the modules come together and not one import after another.
    head = [f'<link rel="modulepreload" href="static/{name}">' for name in _imported(sources)]
    page = sources["index.html"].decode().replace("  </head>", f"{''.join(head)}</head>")
    if is_site:
        policy = f'<meta http-equiv="content-security-policy" content="{POLICY}">'
        page = page.replace("<html ", "<html data-site ").replace("<title>", f"{policy}<title>")
    return re.sub(r'"static/(?!img/icon-)', f'"{folder}', page).encode()


def _imported(sources: Mapping[str, bytes]) -> list[str]:
    names = ["js/main.js"]
    for name in names:
        for path in _IMPORT.findall(sources[name]):
            if (other := normpath(f"{name}/../{path.decode()}")) not in names:
                names.append(other)
    return names[1:]
