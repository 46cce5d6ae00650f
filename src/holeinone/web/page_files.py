"""The page as files, for the server and for a static site alike.

All but the first few lie in a folder that is named by their digest. So a browser or a cache can
never put together a page from two versions.
"""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from posixpath import normpath

from rcssmin import cssmin
from rjsmin import jsmin

from holeinone.coach.limits import has_coach
from holeinone.coach.values import COACH_VERSION
from holeinone.dealing.picking import GRADES, every_rule, graded_aces, starters
from holeinone.rules.games import GAMES, Game

STATIC = Path(__file__).with_name("static")
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self';"
    " style-src 'self'; img-src 'self'; connect-src 'self'; manifest-src 'self';"
    " base-uri 'none'; form-action 'none'"
)
_AT_THE_ROOT = ("index.html", "manifest.json", "service-worker.js")
_IMPORT = re.compile(rb'^import (?:[^;"]* from )?"([^"]+)";', re.MULTILINE)
_MINIFIERS = {".js": jsmin, ".css": cssmin}


def game_data(game: Game) -> dict[str, object]:
    """From this the page lays out its table, and plays. `js/rules/view.js` has its type."""
    copied = (
        "name",
        "family",
        "hole",
        "stock_size",
        "waste_starts_empty",
        "follows",
        "scores_runs",
    )
    return {
        **{name: getattr(game, name) for name in copied},
        "slots": list(map(asdict, game.slots)),
        "in_codes": game.number,
        "coached": has_coach(game.name),
    }


def catalogue() -> dict[str, object]:
    """What the page needs for its first deal. `js/rules/catalogue.js` has its type."""
    (guide,) = json.loads((STATIC / "lessons.json").read_bytes())["first-game"]
    picks = starters()
    return {
        "games": list(map(game_data, GAMES.values())),
        "picks": {
            label: [
                (*pick, grade) for grade in GRADES for pick in picks.get(label, {}).get(grade, ())
            ]
            for label in (game.label for game in every_rule())
        },
        "aces": graded_aces(),
        "coach": COACH_VERSION,
        "guide": {"deal": guide["deal"], "line": guide["answer"].split()},
    }


def page_files(is_site: bool = False) -> dict[str, bytes]:
    """By path. A site has no server."""
    sources = {
        path.relative_to(STATIC).as_posix(): path.read_bytes()
        for path in sorted(STATIC.rglob("*.*"))
        if path.suffix != ".ts"
    }
    sources["catalogue.json"] = json.dumps(catalogue(), separators=(",", ":")).encode()
    digest = hashlib.sha256(repr(sources).encode()).hexdigest()[:12]
    folder = f"page/{digest}/"
    # A home screen remembers where its icons are.
    icons = {f"static/{name}": data for name, data in sources.items() if "/icon-" in name}
    files = {
        folder + name: _MINIFIERS.get(Path(name).suffix, bytes)(data)
        for name, data in sources.items()
        if name not in _AT_THE_ROOT and f"static/{name}" not in icons
    }
    files |= {**icons, "manifest.json": sources["manifest.json"]}
    version = json.dumps({"folder": folder, "files": list(files)})
    files["service-worker.js"] = (
        f"const VERSION = {version};\n".encode() + sources["service-worker.js"]
    )
    files["index.html"] = _index(sources, folder, is_site)
    return files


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
