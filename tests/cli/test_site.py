"""`holeinone site`, with a few games, days and picks in place of all of them."""

import json
import re
import shutil
import subprocess
from datetime import date, timedelta
from functools import cache

import pytest

from benchmarks.running import COMMAND
from holeinone import solve
from holeinone.club import picking
from holeinone.club.daily import daily_deal
from holeinone.rules.games import game_named
from holeinone.web import page_files, site
from tests.helpers import OBEYING_PERMISSIONS

GAMES = ("golf", "tripeaks")
_FOUND_ONCE = {name: cache(getattr(picking, name)) for name in ("par_of", "hardness")}
_WINNABLE = cache(picking.winnable_among)


@pytest.fixture
def write(cli, monkeypatch):
    for name, value in {"DAYS_BEHIND": 1, "DAYS_AHEAD": 2, "PICKS": 2, "_DAYS_AT_ONCE": 2}.items():
        monkeypatch.setattr(site, name, value)
    monkeypatch.setattr("holeinone.cli.site.core_count", lambda: 1)
    monkeypatch.setattr(site, "GAMES", GAMES)
    monkeypatch.setattr(picking, "GAMES", GAMES)
    for name, remembered in _FOUND_ONCE.items():
        monkeypatch.setattr(picking, name, remembered)
    monkeypatch.setattr(picking, "winnable_among", lambda game, some: _WINNABLE(game, tuple(some)))
    return lambda folder: cli("site", folder)


@pytest.fixture
def written(write, tmp_path):
    assert write(tmp_path / "new/site").status == 0
    return tmp_path / "new/site"


@pytest.fixture
def sources(monkeypatch, tmp_path):
    """A copy of the page's files, to change."""
    monkeypatch.setattr(page_files, "STATIC", shutil.copytree(page_files.STATIC, tmp_path / "src"))
    return page_files.STATIC


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def data_in(folder, name):
    (path,) = folder.glob(f"page/*/{name}")
    return json.loads(path.read_bytes())


def test_a_site_has_three_years_of_daily_deals_and_fifty_picks_of_each_game():
    assert (site.DAYS_AHEAD > 3 * 365 + 1, site.DAYS_BEHIND > 0, site.PICKS >= 50) == (True,) * 3


def test_its_daily_deals_are_everyones(written):
    for game in GAMES:
        content = data_in(written, f"daily/{game}.json")
        days = [date.fromisoformat(content["first"]) + timedelta(step) for step in range(3)]
        numbers = [daily_deal(game, day) for day in days]
        assert date.today() in days[1:]
        assert content["deals"] == [[n, picking.par_of(game_named(game), n)] for n in numbers]


def test_its_own_picks_can_be_won(written):
    picks = data_in(written, "catalogue.json")["picks"]
    for game in picking.every_rule():
        own = picks[game.label][len(picking.starter_picks(game)) :]
        assert [solve(picking.dealt(game, number)).winnable for number, _, _ in own] == [True] * 2


@pytest.mark.parametrize("name", ["mine", "mine/index.html", "mine/.git/HEAD"])
def test_a_folder_or_file_that_it_did_not_make_is_left_as_it_is(write, tmp_path, name):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_text("my own")
    done = write(tmp_path / "mine")
    assert (done.status, "left as it is" in done.err) == (2, True)
    assert contents(tmp_path) == {name: b"my own"}


def test_writing_again_keeps_the_users_files_and_removes_the_old_version(write, written, sources):
    (old,) = written.glob("page/*")
    own = {"CNAME": b"golf.example.org", ".git/HEAD": b"main", "page/notes.txt": b"mine"}
    for name, content in own.items():
        (written / name).parent.mkdir(exist_ok=True)
        (written / name).write_bytes(content)
    (sources / "js/main.js").write_text("// a new version")
    assert write(written).status == write(fresh := written.with_name("fresh")).status == 0
    assert contents(written) == contents(fresh) | own
    assert not old.exists()


def test_a_changed_list_of_its_files_removes_nothing_outside_the_folder(write, written):
    (outside := written.with_name("letter.txt")).write_text("mine")
    (written / site.MARKER).write_text(f"../letter.txt\n{outside}\n\n")
    assert (write(written).status, outside.read_text()) == (0, "mine")


@pytest.mark.parametrize("place", ["locked", "locked/site"])
def test_an_unwritable_place_is_refused_at_once_with_a_message(tmp_path, place):
    (tmp_path / "locked").mkdir(mode=0o555)
    command = (*OBEYING_PERMISSIONS, *COMMAND, "site", tmp_path / place)
    done = subprocess.run(command, capture_output=True, text=True, timeout=30)
    assert (done.returncode, "cannot write" in done.stderr) == (2, True)
    assert "Traceback" not in done.stderr


def test_every_file_that_it_names_is_its_own_by_a_relative_path(written):
    files = contents(written)
    names = re.compile(r"""(?:href=|src=|url\(|from |import\(?\s?|new URL\(|fetch\()["']([^"']+)""")
    kinds = (".html", ".js", ".json", ".css", ".svg")
    texts = {name: data.decode() for name, data in files.items() if name.endswith(kinds)}
    for name, text in texts.items():
        assert not re.search(r"(?:https?|wss?)://(?!www\.w3\.org/)", text), name
        assert [path for path in names.findall(text) if path.startswith("/")] == [], name
        assert "url(/" not in text, name
    manifest = json.loads(files["manifest.json"])
    kept = json.loads(re.search(r"VERSION = (.*);", texts["service-worker.js"])[1])["files"]
    named = [path for path in names.findall(texts["index.html"]) if not path.startswith("#")]
    assert len(named) > 10
    assert {*named, *kept, *(icon["src"] for icon in manifest["icons"])} <= {*files, "./"}
    assert not any(manifest.get(key, "").startswith("/") for key in ("start_url", "scope", "id"))


def test_the_pages_folder_changes_when_any_kind_of_file_does(sources):
    def folder():
        (found,) = {name.split("/")[1] for name in page_files.page_files() if name[:5] == "page/"}
        return found

    kinds = {(path.parent == sources, path.suffix): path for path in sources.rglob("*.*")}
    folders = [folder()]
    assert folder() == folders[0]
    for path in (path for path in kinds.values() if path.suffix != ".ts"):
        path.write_bytes(path.read_bytes() + b"\n")
        folders.append(folder())
    assert len(set(folders)) == len(folders) > 5
