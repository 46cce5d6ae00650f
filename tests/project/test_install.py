import json
import random
import re
import subprocess
import sys
import venv

import httpx

from holeinone.coach.limits import WEIGHTS
from holeinone.web.page_files import page_files
from tests.club.device import Device
from tests.helpers import ROOT
from tests.processes import server


def assert_serves_a_playable_game(command, folder):
    device = Device()
    device.play_out(device.deal("hole-in-one", 1), random.Random(0))
    with (
        server(folder, command=(command,), cwd=folder.parent) as (url, _),
        httpx.Client(base_url=url, trust_env=False, timeout=60) as client,
    ):
        assert 'id="table"' in client.get("/").text
        version = re.search(r"VERSION = (.*);", client.get("/service-worker.js").text)[1]
        names = json.loads(version)["files"]
        assert len(names) == len(page_files().keys() - {"index.html", "service-worker.js"})
        for name in names:
            client.get(f"/{name}").raise_for_status()
        assert client.post("/api/sync", json=device.delivery()).json()["refused"] == {}
        assert client.get("/api/player").json()["games"] == 1


def test_a_wheel_and_a_git_url_install_a_playable_game(tmp_path):
    venv.create(tmp_path / "venv")
    uv, programs = [sys.executable, "-m", "uv", "-q"], tmp_path / "venv/bin"
    install = [*uv, "pip", "install", "--python", programs / "python"]
    subprocess.run([*uv, "build", "--wheel", "--out-dir", tmp_path, ROOT], check=True)
    subprocess.run([*install, *tmp_path.glob("*.whl")], check=True)
    assert_serves_a_playable_game(programs / "holeinone", tmp_path / "from-wheel")

    subprocess.run([*install, "--no-deps", "--force-reinstall", f"git+{ROOT.as_uri()}"], check=True)
    assert_serves_a_playable_game(programs / "holeinone", tmp_path / "from-git")
    assert len(list(tmp_path.glob("venv/**/holeinone/coach/weights/*"))) == len(
        list(WEIGHTS.iterdir())
    )
