import json
import os
import shutil
from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from holeinone.web.site import write_site
from tests.browser.answers import Answers
from tests.browser.days import lasting_day
from tests.browser.hosts import file_host
from tests.browser.sparing import SPARING, Tabs, nothing_lasting
from tests.browser.table import UNHURRIED, Table
from tests.processes import server

PATIENCE_MS = int(os.environ.get("PATIENCE_MS", 90_000))  # a competition may wait for a compile
expect.set_options(timeout=PATIENCE_MS)
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# By name, the test's own server is as insecure to a browser as one at home.
FLAGS += ["--host-resolver-rules=MAP golf.test 127.0.0.1", "--no-proxy-server"]
# With no graphics card, drawing in plain software costs far less than emulating one.
FLAGS += ["--disable-gpu", "--disable-software-rasterizer", "--disable-audio-output"]
# The shell opens a page in half the time. With neither, Playwright takes its own.
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")
USUAL = {"reduced_motion": "reduce", "locale": "en-GB", "timezone_id": "UTC"}
# Playwright's clock would move the times of presses too.
CALENDAR = """{
  const ahead = () => { try { return Number(localStorage.ahead ?? 0) } catch { return 0 } };
  const Real = Date;
  globalThis.setTime = (moment) => (localStorage.ahead = Real.parse(moment) - Real.now());
  globalThis.Date = class extends Real {
    static now = () => Real.now() + ahead();
    constructor(...given) { super(...(given.length ? given : [Date.now()])); }
  };
}"""
PHONE, DESKTOP = (360, 700), (1280, 760)
# Long stories take turns at these two, which keeps the suite short.
in_english_on_a_laptop = pytest.mark.parametrize(("language", "size"), [("en", DESKTOP)])
in_norwegian_on_a_phone = pytest.mark.parametrize(("language", "size"), [("nb", PHONE)])


@pytest.fixture(scope="session")
def driver():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def chromium(driver):
    with driver.chromium.launch(executable_path=CHROMIUM, args=FLAGS) as browser:
        yield browser


@pytest.fixture(scope="session")
def club_url(tmp_path_factory):
    """A club's server, so that each test's browser is a player of its own."""
    with server(tmp_path_factory.mktemp("club"), "--public-url", "http://golf.test") as (url, _):
        yield url


@pytest.fixture(scope="session")
def site_url(tmp_path_factory):
    """A static site, which has no server."""
    write_site(folder := tmp_path_factory.mktemp("site"))
    for file in folder.glob("page/**/*"):
        os.utime(file, (10**9, 10**9))  # a browser does not ask again for a file that is old
    with file_host(folder) as url:
        yield url


@pytest.fixture
def today():
    return lasting_day()


@pytest.fixture(scope="session")
def tabs(chromium, tmp_path_factory, worker_id):
    own = tmp_path_factory.getbasetemp()
    return Tabs(chromium, Answers((own if worker_id == "master" else own.parent) / "answers"))


@pytest.fixture
def prepared():
    """Any error in the page's scripts, or any refused resource, fails the test."""
    errors = []
    listeners = {
        "weberror": lambda failure: errors.append(failure.error.stack),
        "console": lambda line: "Content Security" in line.text and errors.append(line.text),
    }

    @contextmanager
    def while_prepared(context, settings=None):
        context.set_default_timeout(PATIENCE_MS)
        stored = json.dumps(json.dumps({"welcomed": True, **(settings or {})}))
        chosen = f'try {{ localStorage["holeinone.settings"] ??= {stored} }} catch {{}}'
        with context.add_init_script(chosen + UNHURRIED + CALENDAR + SPARING):
            for each in listeners.items():
                context.on(*each)
            yield
            for each in listeners.items():
                context.remove_listener(*each)

    yield while_prepared
    assert errors == []


@pytest.fixture
def visit(chromium, tabs, prepared, request):
    """Opens the page as a new player. Under `own_browser`, none of its files is at hand."""
    may_share = not request.node.get_closest_marker("own_browser")

    def open_page(
        query="", size=DESKTOP, language="en", url=None, settings=None, insecure=False, **how
    ):
        url = url or request.getfixturevalue("club_url")
        url = url.replace("127.0.0.1", "golf.test") if insecure else url
        viewport = dict(zip(("width", "height"), size, strict=True))
        locale = {"en": "en-GB", "nb": "nb-NO"}[language]
        is_shared = may_share and set(how) <= {"has_touch", "color_scheme"}
        # Keeping the whole page takes time, and few tests go on without it.
        how = {**USUAL, "service_workers": "block", "has_touch": False, "locale": locale, **how}
        if is_shared:
            page = stack.enter_context(tabs.lent(url, viewport, **how))
            stack.enter_context(nothing_lasting())
        else:
            page = stack.enter_context(chromium.new_context(viewport=viewport, **how)).new_page()
        stack.enter_context(prepared(page.context, settings))
        return Table(page, language).open(f"{url}/{query}")

    with ExitStack() as stack:
        yield open_page


@pytest.fixture
def installed(driver, prepared, tmp_path):
    """A browser that can be closed, and started again with all that it had stored."""

    @contextmanager
    def running():
        start = driver.chromium.launch_persistent_context
        with (
            start(tmp_path / "profile", executable_path=CHROMIUM, args=FLAGS, **USUAL) as context,
            prepared(context),
        ):
            yield lambda url: Table(context.new_page(), "en").open(url)

    return running
