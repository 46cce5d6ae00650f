"""What spares the browser tests work that they do not look at."""

from collections import defaultdict
from contextlib import contextmanager
from unittest.mock import patch
from urllib.parse import urlsplit

from playwright.sync_api import BrowserContext, Page

# The page thinks ahead while a player pauses. A test that waits for that is a player who pauses.
_AHEAD_IN_PAUSES = """{
  const [post, held] = [Worker.prototype.postMessage, new Map()];
  let pause = 0;
  const release = () => { pause = 0; held.forEach((send) => send()); held.clear(); };
  const act = () => { clearTimeout(pause); pause = setTimeout(release, 4000); };
  for (const kind of ["pointerdown", "keydown", "resize"]) addEventListener(kind, act, true);
  act();
  Worker.prototype.postMessage = function (task) {
    if (pause && task.isBackground) held.set(task.id, () => post.call(this, task));
    else if (!held.delete(task.id)) post.call(this, task);
  };
}"""
# No test reads a pixel, and drawing them is dear. All is still laid out, and can be pressed.
_UNDRAWN = """{
  globalThis.undrawn = new CSSStyleSheet();
  undrawn.replaceSync("html, dialog, ::backdrop { opacity: 0 !important }");
  document.adoptedStyleSheets = [undrawn];
}"""
SPARING = _AHEAD_IN_PAUSES + _UNDRAWN


def _refused(*_):
    raise AssertionError("this needs a browser of its own: mark the test `own_browser`")


@contextmanager
def nothing_lasting():
    """What these do would outlast the test, or be spoilt by files that are at hand."""
    lasting = dict.fromkeys(("add_init_script", "route", "on", "clock"), property(_refused))
    with (
        patch.multiple(Page, create=True, **lasting),
        patch.object(BrowserContext, "route", _refused),
    ):
        yield


class Tabs:
    """One test leaves them to the next. With its files at hand, the page opens twice as fast."""

    def __init__(self, browser, answers):
        self.browser, self.answers, self.free = browser, answers, defaultdict(list)

    @contextmanager
    def lent(self, origin, viewport, **how):
        """It has nothing stored, no cookie and no history."""
        free = self.free[repr(sorted(how.items()))]
        page = free.pop() if free else self._new_tab(how)
        page.set_viewport_size(viewport)
        yield page
        self._wipe(page, origin)
        free.append(page)

    def _new_tab(self, how):
        context = self.browser.new_context(**how)
        self.answers.serve(context)
        return context.new_page()

    def _wipe(self, page, origin):
        context = page.context
        context.set_offline(True)  # a page syncs as it closes
        for other in context.pages[1:]:
            other.close()
        page.goto("about:blank")
        page.mouse.move(0, 0)
        tools, origin = context.new_cdp_session(page), urlsplit(origin)._replace(path="").geturl()
        tools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
        tools.send("Page.resetNavigationHistory")
        tools.detach()
        context.clear_cookies()
        context.set_offline(False)
