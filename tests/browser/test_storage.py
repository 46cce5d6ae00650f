"""What a device has stored opens whole, and browsers' storage fails in the ways that it does."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import FIREFOX, firefox
from tests.helpers import losing

SAMPLES = Path(__file__).with_name("samples")
FILL = """([format, rows]) => new Promise((resolve) => {
  const [name, keys] = format === 1
    ? ["items", { keyPath: "key" }] : ["batches", { autoIncrement: true }];
  const request = indexedDB.open("holeinone /", format);
  request.onupgradeneeded = () => {
    const table = request.result.createObjectStore(name, keys);
    for (const row of rows) table.put(format === 1 ? row : JSON.stringify(row));
  };
  request.onsuccess = () => resolve(request.result.close());
})"""
BATCHES = """() => new Promise((resolve) => {
  indexedDB.open("holeinone /").onsuccess = ({ target: { result } }) => {
    const all = result.transaction("batches").objectStore("batches").getAll();
    all.onsuccess = () => resolve(all.result);
  };
})"""
NO_STORAGE = """for (const name of ["localStorage", "indexedDB", "BroadcastChannel"])
  Object.defineProperty(window, name, { get() { throw new DOMException("forbidden"); } });"""
FULL_STORAGE = """const refuse = () => { throw new DOMException("", "QuotaExceededError"); };
  Storage.prototype.setItem = refuse;
  IDBObjectStore.prototype.add = function () { this.transaction.abort(); };"""
WATCH_CONNECTIONS = """const open = IDBFactory.prototype.open;
  Object.assign(window, { connections: [], isBroken: false });
  IDBFactory.prototype.open = function (name, version) {
    const request = open.call(this, name, isBroken ? 1 : version);
    request.addEventListener("success", () => connections.push(request.result));
    return request;
  };"""
LOSE_CONNECTION = (
    "(forGood) => { isBroken = forGood; for (const each of connections) each.close(); }"
)
# A transaction that never ends keeps every other waiting.
HOLD = """() => new Promise((resolve) => {
  indexedDB.open("holeinone /").onsuccess = ({ target: { result } }) => {
    const table = result.transaction("batches", "readwrite").objectStore("batches");
    const go = () => { table.count().onsuccess = go; };
    resolve(go());
  };
})"""


def stored_earlier(visit, url, format_):
    table = visit(url=url)
    table.page.goto(f"{url}/manifest.json")
    table.page.context.clear_cookies()
    table.page.context.new_cdp_session(table.page).send(
        "Storage.clearDataForOrigin", {"origin": url, "storageTypes": "indexeddb,local_storage"}
    )
    table.page.evaluate(
        FILL, [format_, json.loads((SAMPLES / f"device-{format_}.json").read_text())]
    )
    return table


@pytest.mark.parametrize("format_", [1, 2])
def test_a_sample_of_what_a_device_stores_opens_and_is_sent(visit, club_url, format_):
    table = stored_earlier(visit, club_url, format_)
    table.open("/?play=sample-under-way").expect_waste(3)
    games = {game.id: game for game in table.games_on_server()}
    assert list(games["sample-under-way"].moves) == ["draw", "draw"]
    daily = games["sample-daily"]
    assert (daily.occasion, list(daily.assists)) == ("2026-01-15", ["hint"])
    assert daily.result.outcome == "abandoned"


def test_a_move_in_a_page_of_format_1_that_was_still_open_is_found(visit, club_url):
    table = stored_earlier(visit, club_url, 1)
    table.open("/?play=sample-under-way").expect_waste(3)
    entry = {"n": 1798209957000, "at": 1798209957, "elapsed_ms": 900, "action": "draw"}
    table.page.evaluate(
        "(value) => localStorage.setItem(`holeinone / entry/sample-under-way/${value.n}`,"
        " JSON.stringify({ value, version: value.n }))",
        entry,
    )
    table.page.evaluate("new BroadcastChannel('holeinone /').postMessage({ key: 'hosting' })")
    table.reload().expect_waste(4)
    (game,) = (each for each in table.games() if each["id"] == "sample-under-way")
    assert (game["others"], game["assists"]) == ([], [])


@pytest.mark.parametrize("script", [NO_STORAGE, FULL_STORAGE], ids=["forbidden", "full"])
@pytest.mark.own_browser
def test_without_storage_the_game_plays_and_says_what_it_cannot_keep(visit, script):
    table = visit("?game=golf&deal=2")
    table.expect_saved("club")
    table.page.add_init_script(script)
    table.open("?game=golf&deal=1").page.keyboard.press("Escape")
    table.expect_saved("club")
    table.page.context.set_offline(True)
    table.play(["draw"]).expect_saved("nowhere")
    expect(table.message).to_have_text(table.words("saved.noStorage"))
    table.page.context.set_offline(False)
    table.expect_saved("club")
    table.reload().expect_waste(2)


@pytest.mark.skipif(not FIREFOX, reason="Firefox is not installed")
def test_firefox_with_cookies_blocked_plays_and_says_that_it_keeps_nothing(site_url, tmp_path):
    with firefox(tmp_path, **{"network.cookie.cookieBehavior": 2}) as browser:
        browser.open(f"{site_url}/?game=golf&deal=1")
        browser.skip_welcome()
        browser.play(["draw"])
        browser.shows("message", "storage is full or switched off")


@pytest.mark.own_browser
def test_a_lost_connection_is_made_again_and_a_deletion_is_never_only_claimed(visit, site_url):
    table = visit(url=site_url)
    table.page.add_init_script(WATCH_CONNECTIONS)
    table.open("?game=golf&deal=1").page.evaluate(LOSE_CONNECTION, False)
    table.play(["draw"]).inside("device/storage.js", "({ flush }) => flush()")
    assert '"log":"draw' in "".join(table.page.evaluate(BATCHES))

    table.page.evaluate(LOSE_CONNECTION, True)
    table.menu("data")
    table.press("data.delete").press("data.delete.yes")
    expect(table.sheet.get_by_role("alert")).to_have_text(table.words("error.storage-lost"))
    table.page.evaluate(LOSE_CONNECTION, False)
    with table.page.expect_event("load"):
        table.press("data.delete.yes")
    assert table.ready().outcomes() == {}
    assert '"log":"draw' not in "".join(table.page.evaluate(BATCHES))


@pytest.mark.own_browser
def test_a_slow_database_is_not_called_saved_and_its_games_come_when_it_opens(visit, site_url):
    holder = visit("?game=golf&deal=1", url=site_url).play(["draw"])
    holder.inside("device/storage.js", "({ flush }) => flush()")
    address = holder.page.url
    holder.page.goto(f"{site_url}/manifest.json")
    holder.page.evaluate(HOLD)
    table = holder.another_tab(address)
    table.expect_saved("unread")
    expect(table.message).to_have_text(table.words("saved.stillReading"))
    holder.page.close()
    table.expect_waste(2)
    table.expect_saved("device")


def test_many_batches_become_one_and_lose_nothing(visit, site_url):
    table = visit("?game=golf&deal=1", url=site_url)
    table.inside(
        "games/game-actions.js",
        """async ({ startGame, act }) => {
          const { flush } = await import(new URL("device/storage.js", document.scripts[0].src));
          for (let deal = 2; deal < 52; deal++) {
            const id = startGame({ game: "golf", deal, source: "number" });
            for (let draws = 0; draws < 5; draws++) act(id, "draw") ?? await flush();
          }
        }""",
    )
    before = table.games()
    assert len(table.reload().page.evaluate(BATCHES)) < 10
    assert table.reload().games() == before
    assert len(before) == 50


@pytest.mark.own_browser
def test_the_browser_is_asked_to_keep_the_storage_once_a_game_has_ended(visit, site_url):
    number, line = losing("tripeaks")
    table = visit(url=site_url)
    table.page.add_init_script("navigator.storage.persist = async () => true")
    table.open(f"?play={table.store('tripeaks', number, line[:-1])}")
    promised = ("device/storage.js", "({ persistence }) => persistence()")
    assert table.inside(*promised) == "refused"
    expect(table.play(line[-1:]).dock).to_contain_text(table.words("end.lost"))
    assert table.inside(*promised) == "granted"
