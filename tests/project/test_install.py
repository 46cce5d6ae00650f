import subprocess
import sys
import venv

import httpx

from benchmarks.processes import server
from holeinone.coach.limits import WEIGHTS
from holeinone.web.page_files import STATIC
from tests.helpers import ROOT, winning


def assert_serves_a_playable_game(command, folder):
    number, line = winning("hole-in-one")
    with (
        server(folder, command=(command,), cwd=folder.parent) as (url, _),
        httpx.Client(base_url=url, trust_env=False, timeout=60) as client,
    ):
        assert 'id="table"' in client.get("/").text
        for file in STATIC.rglob("*.*"):
            client.get(f"/static/{file.relative_to(STATIC).as_posix()}").raise_for_status()
        for path in ("aces", "lessons"):
            assert client.get(f"/api/{path}").raise_for_status().json()
        assert client.post("/api/games", json={}).json()["known_winnable"]
        game = client.post("/api/games", json={"deal": number}).json()
        for revision, action in enumerate(line):
            move = {"revision": revision, "action": action}
            game = client.post(f"/api/games/{game['id']}/actions", json=move).json()
        assert game["frame"]["status"] == "won"


def test_a_wheel_and_a_git_url_install_a_playable_game(tmp_path):
    venv.create(tmp_path / "venv")
    pip, programs = [sys.executable, "-m", "pip", "-q"], tmp_path / "venv/bin"
    install = [*pip, "--python", programs / "python", "install", "--no-compile"]
    subprocess.run([*pip, "wheel", "--no-deps", "-w", tmp_path, ROOT], check=True)
    subprocess.run([*install, *tmp_path.glob("*.whl")], check=True)
    assert_serves_a_playable_game(programs / "holeinone", tmp_path / "from-wheel")

    subprocess.run([*install, "--no-deps", "--force-reinstall", f"git+{ROOT.as_uri()}"], check=True)
    assert_serves_a_playable_game(programs / "holeinone", tmp_path / "from-git")
    assert len(list(tmp_path.glob("venv/**/holeinone/coach/weights/*"))) == len(
        list(WEIGHTS.iterdir())
    )
