"""The page that the service worker keeps, on hosts as they are."""

import json
import re
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from holeinone.web.site import write_site

FIRST_WORKER = Path(__file__).with_name("samples") / "service-worker-1.js"
IS_KEPT = "async () => Boolean(await caches.match(new URL('.', location.href)))"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    write_site(written := tmp_path_factory.mktemp("kept"))
    return written


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if target := self.server.redirect(urlsplit(self.path)):
            self.send_response(302)
            self.send_header("Location", target)
            self.end_headers()
        else:
            super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # so only the worker can keep a file
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder, redirect=lambda _: None):
    """A file host whose `folder` and `redirect` can be changed while it runs."""
    address = ("127.0.0.1", 0)
    with ThreadingHTTPServer(address, lambda *a: Handler(*a, directory=host.folder)) as host:
        host.folder, host.redirect, host.asked = folder, redirect, []
        host.url = f"http://127.0.0.1:{host.server_port}"
        Thread(target=host.serve_forever, daemon=True).start()
        yield host
        host.shutdown()


def until(page, condition):
    for _ in range(600):
        if page.evaluate(condition):
            return
        page.wait_for_timeout(100)
    pytest.fail(condition)


def test_on_a_host_that_redirects_to_index_html_all_of_it_works_offline(visit, folder):
    with hosting(folder, lambda url: url.path == "/" and f"/index.html?{url.query}") as host:
        table = visit("?game=golf&deal=1", url=host.url, service_workers="allow").keep_offline()
        table.play(["draw"]).reload().expect_waste(2)
    table.open("/?game=tripeaks&deal=5")
    expect(table.score("par")).to_have_text(re.compile(r"\d"))
    table.menu("lessons")
    table.sheet.locator(".item").nth(1).click()
    expect(table.dock).to_contain_text(table.words("lesson.opening"))


def test_a_cache_that_a_neighbour_cleared_is_filled_again(visit, folder):
    with hosting(folder) as host:
        table = visit("?game=golf&deal=1", url=host.url, service_workers="allow").keep_offline()
        table.page.evaluate(
            "async () => { for (const n of await caches.keys()) await caches.delete(n) }"
        )
        assert not table.page.evaluate(IS_KEPT)
        until(table.reload().page, IS_KEPT)
    table.reload().play(["draw"]).expect_waste(2)


def test_a_visit_reaches_the_host_even_when_the_page_is_kept(visit, folder):
    """Only that renews a cookie for long in Safari."""
    with hosting(folder) as host:
        table = visit(url=host.url, service_workers="allow").keep_offline()
        table.open("?game=golf&deal=7").expect_deal(7)
        assert "/?game=golf&deal=7" in host.asked


def test_after_a_move_the_player_takes_their_games_to_the_new_address(visit, folder, tmp_path):
    with hosting(folder) as old, hosting(folder) as new:
        table = visit("?game=golf&deal=1", url=old.url, service_workers="allow")
        table.play(["draw"]).keep_offline()
        old.redirect = lambda url: new.url + url.geturl()
        expect(table.reload().sheet).to_contain_text(table.words("moved.games"))
        with table.page.expect_download() as download:
            table.press("data.json")
        download.value.save_as(tmp_path / "copy.json")
        with table.page.expect_navigation():
            table.press("moved.go")
        assert table.ready().site == table.open(old.url).site == f"{new.url}/"
        table.menu("data")
        table.sheet.locator("#import").set_input_files(tmp_path / "copy.json")
        expect(table.sheet).to_contain_text(table.words("data.imported"))
        assert table.outcomes() == {1: "playing"}


def test_a_page_that_the_first_worker_kept_is_upgraded(visit, folder, tmp_path):
    version = json.dumps({"folder": "page/first/", "files": []})
    (tmp_path / "index.html").write_text("<title>page/first/</title>")
    worker = f"const VERSION = {version};\n{FIRST_WORKER.read_text()}"
    (tmp_path / "service-worker.js").write_text(worker)
    with hosting(folder) as elsewhere, hosting(tmp_path) as host:
        table = visit(url=elsewhere.url, service_workers="allow")
        table.page.goto(host.url)
        table.page.evaluate("navigator.serviceWorker.register('service-worker.js').then(() => {})")
        table.keep_offline()
        host.folder = folder
        table.page.reload()
        assert table.page.title() == "page/first/"
        until(
            table.page,
            "async () => !(await (await navigator.serviceWorker.ready).update()).installing",
        )
        until(table.page, "async () => (await navigator.serviceWorker.ready).waiting === null")
    table.open("?game=golf&deal=1").expect_deal(1)
