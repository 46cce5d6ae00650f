import asyncio
import json
import os
import re
import resource
import shutil
import signal
import socket
import subprocess
import threading
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import httpx
import psutil
import pytest

from holeinone.club.player import LOCAL, Player
from holeinone.club.store import FILE_NAME, Store
from holeinone.web import listening as serving
from holeinone.web import server_urls
from holeinone.web.hosting import Hosting
from holeinone.web.worker import Worker
from tests.club.playing import record_of
from tests.helpers import OBEYING_PERMISSIONS, ROOT, run
from tests.processes import COMMAND, server
from tests.web.conftest import drawn


def connect(url):
    return httpx.Client(base_url=f"{url}/api", trust_env=False, timeout=240)


def draw(client):
    return client.post("/sync", json=drawn())


def plan():
    return {"name": "Cup", "nickname": "Ada", "holes": 3, "closes_at": time.time() + 999}


def test_the_next_port_is_taken_when_the_default_is_busy(monkeypatch, cli, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        monkeypatch.setattr(serving, "DEFAULT_PORT", port)
        with serving.listen("127.0.0.1", None) as listener:
            assert port < listener.getsockname()[1] < port + 50
        refused = cli("serve", "--port", port, "--data", tmp_path, "--no-browser")
    assert (refused.status, f"port {port} is in use" in refused.err) == (2, True)


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_it_invites_a_phone_and_stops_with_its_workers(tmp_path, how):
    with server(tmp_path, "--host", "0.0.0.0", stderr=subprocess.PIPE) as (url, process):
        assert httpx.get(f"{url}/health", trust_env=False, timeout=60).json() == {"status": "ok"}
        httpx.post(f"{url}/api/competitions", json=plan(), trust_env=False, timeout=240)
        workers = psutil.Process(process.pid).children()
        process.send_signal(how)
        out, err = process.stdout.read(), process.stderr.read()
    assert "On a phone, open http://" in out
    assert "0.0.0.0" not in out
    assert out.count("█") > 100
    assert workers
    for worker in psutil.wait_procs(workers, 5)[1]:
        assert worker.status() == psutil.STATUS_ZOMBIE
    if how != signal.SIGKILL:
        assert (process.returncode, err) == (0, "")
        assert [file.name for file in tmp_path.iterdir()] == [FILE_NAME]


def _stopped_during(tmp_path, request):
    """The reply to a request that is under way as the server stops, and what the server said."""
    uncompiled = {**os.environ, "NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    with server(tmp_path, stderr=subprocess.PIPE, env=uncompiled) as (url, process):
        address = httpx.URL(url)
        with socket.create_connection((address.host, address.port)) as line:
            line.sendall(request.encode())
            for _ in range(3):  # by the last, the request has been taken up
                httpx.get(f"{url}/api/player", trust_env=False, timeout=60)
            process.send_signal(signal.SIGINT)
            reply, err = line.recv(4096).decode(), process.stderr.read()
    assert process.returncode == 0
    return reply, err


def asking_for_holes():
    body = json.dumps(plan())
    return (
        "POST /api/competitions HTTP/1.1\r\nhost: localhost\r\n"
        f"content-type: application/json\r\ncontent-length: {len(body)}\r\n\r\n{body}"
    )


def test_it_plays_with_no_engine_loaded_and_no_other_process(tmp_path):
    with server(tmp_path) as (url, process), connect(url) as client:
        assert httpx.get(url, trust_env=False, timeout=60).is_success
        assert draw(client).json()["refused"] == {}
        assert client.get("/daily/leaderboard?day=2027-01-15").json() == []
        running = psutil.Process(process.pid)
        loaded = " ".join(each.path for each in running.memory_maps())
        assert (running.children(), re.findall("numba|llvmlite", loaded)) == ([], [])


def test_it_stops_without_waiting_for_a_compile(tmp_path):
    reply, err = _stopped_during(tmp_path, asking_for_holes())
    assert (reply.split()[1], err) == ("429", "")


def test_it_stops_without_a_traceback_while_a_request_is_half_sent(tmp_path):
    reply, err = _stopped_during(tmp_path, asking_for_holes()[:-5])
    assert reply.split()[1] == "503"
    assert "Traceback" not in err


def test_a_full_disk_confirms_nothing_and_play_goes_on_afterwards(tmp_path):
    with server(tmp_path, stderr=subprocess.PIPE) as (url, process), connect(url) as client:
        first, second = drawn(1), drawn(2)
        client.post("/sync", json=first)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        refused = client.post("/sync", json=second)
        assert (refused.status_code, refused.json()["code"]) == (507, "storage")
        assert client.post("/sync", json=first | {"items": []}).json()["items"] == first["items"]
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        client.post("/sync", json=second)
        assert client.get("/player").json()["games"] == 2


@pytest.mark.parametrize("has_games", [False, True])
def test_a_read_only_folder_gets_a_clear_message(tmp_path, has_games):
    if has_games:
        Store(tmp_path).close()
    subprocess.run(["chmod", "-R", "a-w", tmp_path], check=True)
    command = [
        *OBEYING_PERMISSIONS,
        *COMMAND,
        "serve",
        "--no-browser",
        "--port=0",
        "--data",
        tmp_path,
    ]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert ended.returncode == 2
    assert ended.stderr.startswith(f"holeinone: cannot write to {tmp_path}")


def test_it_works_with_no_cache_folder_in_a_path_with_spaces(tmp_path):
    home, data = tmp_path / "blåbær og rød saus", tmp_path / "mine spill æøå"
    shutil.copytree(ROOT / "src", home, ignore=shutil.ignore_patterns("__pycache__"))
    subprocess.run(["chmod", "-R", "a-w", home], check=True)
    where = {"PATH": os.environ["PATH"], "HOME": str(home), "PYTHONPATH": str(home)}
    command = (*OBEYING_PERMISSIONS, *COMMAND)
    with server(data, command=command, env=where) as (url, _), connect(url) as client:
        assert draw(client).json()["refused"] == {}
    kernel = ("simulate", "--deal=2", "--game=golf", "--player=random")
    subprocess.run([*command, *kernel], env=where, capture_output=True, check=True, timeout=240)
    assert not list(home.rglob("*.nbi"))
    assert run("backup", tmp_path, "--data", data).returncode == 0


def test_a_backup_is_whole_while_people_play(tmp_path):
    copy, done = tmp_path / "copy" / FILE_NAME, threading.Event()
    copy.parent.mkdir()
    with server(tmp_path / "data") as (url, _), connect(url) as client:
        client.post("/sync", json=(first := drawn()))

        def play_on():
            while not done.is_set():
                draw(client).raise_for_status()

        player = threading.Thread(target=play_on)
        player.start()
        backed_up = run("backup", copy, "--data", tmp_path / "data")
        assert player.is_alive()
        done.set()
        player.join()
    assert backed_up.returncode == 0
    with closing(Store(copy.parent)) as store:
        items = list(record_of(Player(store, LOCAL)).values())
    assert (first["items"][0] in items, len(items) > 1) == (True, True)
    assert "exists already" in run("backup", copy, "--data", tmp_path / "data").stderr


def test_connections_past_a_limit_that_can_be_met_are_refused_quietly(tmp_path):
    command = ("prlimit", "--nofile=300:400", *COMMAND)
    with server(tmp_path, command=command, stderr=subprocess.PIPE) as (url, process):
        address = (httpx.URL(url).host, httpx.URL(url).port)
        with ExitStack() as stack:
            lines = [stack.enter_context(socket.create_connection(address)) for _ in range(450)]
            assert lines[-1].recv(99).startswith(b"HTTP/1.1 503")
            lines[199].sendall(b"GET /api/player HTTP/1.1\r\nhost: localhost\r\n\r\n")
            assert lines[199].recv(99).startswith(b"HTTP/1.1 200")
        with httpx.Client(trust_env=False) as client:
            while True:  # until it has seen them close
                with suppress(httpx.TransportError):
                    if client.get(f"{url}/health").is_success:
                        break
        process.terminate()
        assert process.stderr.read() == ""


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this machine has no IPv6")
def test_on_every_ipv6_address_it_listens_on_the_ipv4_address_that_it_prints(monkeypatch):
    monkeypatch.setattr(server_urls, "_outward_address", lambda: "127.0.0.1")
    with serving.listen("::", 0) as listener:
        printed = httpx.URL(server_urls.shared_url(listener, Hosting("::")))
        with socket.create_connection((printed.host, printed.port)):
            listener.accept()[0].close()


def test_only_work_that_nobody_waits_for_gives_way():
    async def niceness(worker):
        with closing(worker):
            return await worker.run(os.nice, 0)

    assert asyncio.run(niceness(Worker())) == os.nice(0)
    assert asyncio.run(niceness(Worker(background=True))) == min(19, os.nice(0) + 15)


def test_an_endless_request_is_cut_off_under_a_cap_on_memory(tmp_path):
    with server(tmp_path) as (url, process), connect(url) as client:
        client.get("/player")
        before = psutil.Process(process.pid).memory_info().rss
        for path in ("/sync", "/import"):
            megabytes = (b" " * 2**20 for _ in range(200))
            assert client.post(path, content=megabytes).status_code == 413
        status = Path(f"/proc/{process.pid}/status").read_text()
    peak = int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024
    assert peak - before < 100 * 2**20
