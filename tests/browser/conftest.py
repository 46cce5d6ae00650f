import json
import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.processes import server
from tests.browser.table import Table

PATIENCE_MS = int(os.environ.get("PATIENCE_MS", 90_000))  # the first answer may wait for a compile
expect.set_options(timeout=PATIENCE_MS)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# The shell opens a page in half the time. With neither, Playwright takes its own.
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")
PHONE, DESKTOP = (360, 700), (1280, 760)


@pytest.fixture(scope="session")
def driver():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def chromium(driver):
    with driver.chromium.launch(executable_path=CHROMIUM, args=QUIET) as browser:
        yield browser


@pytest.fixture(scope="session")
def club_url(tmp_path_factory):
    """A club's server, so that each test's browser is a player of its own."""
    with server(tmp_path_factory.mktemp("club"), "--public-url", "http://golf.test") as (url, _):
        yield url


@pytest.fixture
def visit(chromium, club_url):
    """Opens the page. Any error in its scripts, or any refused resource, fails the test."""
    contexts, errors = [], []

    def open_page(query="", size=DESKTOP, language="en", url=club_url, settings=None, **how):
        viewport = dict(zip(("width", "height"), size, strict=True))
        how = {
            "reduced_motion": "reduce",
            "locale": {"en": "en-GB", "nb": "nb-NO"}[language],
            **how,
        }
        contexts.append(context := chromium.new_context(viewport=viewport, **how))
        context.set_default_timeout(PATIENCE_MS)
        stored = json.dumps(json.dumps({"welcomed": True, **(settings or {})}))
        context.add_init_script(
            f'if (location.host) localStorage["holeinone.settings"] ??= {stored}'
        )
        context.on("weberror", lambda failure: errors.append(failure.error.stack))
        context.on(
            "console", lambda line: "Content Security" in line.text and errors.append(line.text)
        )
        return Table(context.new_page(), language).open(f"{url}/{query}")

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
