"""Exports of every version, and a device's older store, as the page and the server read them."""

import json

import pytest

from holeinone.record.export_file import export_text, read_export
from holeinone.record.older import items_of_game
from holeinone.rules.errors import MalformedInput
from tests.helpers import ROOT
from tests.record.devices import SAMPLES, WIN, RefusedError

EXPORTS = {
    **{version: ROOT / f"tests/club/samples/export-{version}.json" for version in (1, 2, 3)},
    4: SAMPLES / "export-4.json",
    "tangled": SAMPLES / "export-3-tangled.json",
}
DEVICE = ROOT / "tests/browser/samples/device-1.json"


def by_id(items):
    return {item["id"]: item for item in items}


@pytest.mark.parametrize("version", EXPORTS)
def test_the_page_and_the_server_read_the_same_items_and_each_others_files(phone, laptop, version):
    items = by_id(read_export(EXPORTS[version].read_bytes()))
    phone.take_file(EXPORTS[version].read_bytes())
    assert phone.items() == items == by_id(read_export(phone.do("exportFile").encode()))
    laptop.take_file("".join(export_text(items.values(), {"nickname": None, "competitions": []})))
    assert laptop.items() == items
    laptop.check_agreement()
    assert laptop.take_file(EXPORTS[version].read_bytes())["added"] == 0


def test_an_older_export_shows_what_its_own_version_showed(phone):
    """The sample is random play on few deals. What it showed is from the version that wrote it."""
    was = json.loads((SAMPLES / "export-3-tangled-shown.json").read_bytes())
    phone.take_file(EXPORTS["tangled"].read_bytes())
    for key, results in was["results"].items():
        game = phone.do("game", key)
        assert [game["result"], *game["other_attempts"]] == results
        assert [game["moves"], game["undone"], len(game["restarted"])] == was["tables"][key]
    for label, sums in was["sums"].items():
        game, _, assisted = label.partition(" ")
        statistics = phone.statistics(game)
        assert statistics[assisted or "unassisted"] == sums
        assert statistics["handicaps"] == pytest.approx(was["handicaps"][game])
        assert statistics["strategy_costs"] == pytest.approx(was["costs"])


@pytest.mark.parametrize("version", [3, 4])
def test_an_export_keeps_its_ratings_lessons_rounds_and_competitions(phone, version):
    phone.take_file(EXPORTS[version].read_bytes())
    assert phone.statistics()["handicaps"] == pytest.approx([1.3918358843])
    assert phone.do("total", "lessonProgress", ["lesson/stock/0"])["passed"] == [True]
    assert phone.do("scorecards")[0]["holes"][0]["id"] == "ctXYdanTiKA9fCfR"
    kinds = {item["kind"]: item for item in phone.items().values()}
    assert kinds["nickname"]["nickname"] == "=Åse, «B»"
    assert kinds["entry"]["entry"]["name"] == "Jul <b>"


def test_a_devices_unsent_entries_become_moves(phone):
    phone.do("upgradeFrom", json.loads(DEVICE.read_bytes()))
    under_way, daily = phone.game("sample-under-way"), phone.game("sample-daily")
    assert (under_way["moves"], under_way["par"], under_way["assists"]) == ("draw draw", 30, [])
    assert (daily["result"]["outcome"], daily["assists"]) == ("abandoned", ["hint"])
    assert (daily["source"], daily["started_at"]) == ("daily", pytest.approx(1768478400, abs=1))


@pytest.mark.parametrize("on_server", [10, 30, len(WIN)])
@pytest.mark.parametrize("on_device", [10, 20, 35, len(WIN)])
def test_an_old_devices_copy_and_the_servers_are_one_game(phone, laptop, on_server, on_device):
    """The device had ten moves confirmed. The server may have had more, and its reply been lost."""
    won = json.loads(EXPORTS[1].read_bytes())["games"][0]

    def after(count):
        moves = {"moves": " ".join(WIN[:count]), "revision": count, "elapsed_ms": 500 * count}
        return won if count == len(WIN) else won | moves | {"ending": None, "rating": None}

    rows = [{"key": f"game/{won['id']}", "value": {"game": after(10), "applied": 9}}]
    for n, move in enumerate(WIN[:on_device]):
        entry = {"n": n, "at": won["started_at"] + n, "action": move, "elapsed_ms": 500 * n}
        rows.append({"key": f"entry/{won['id']}/{n}", "value": entry})
    for device in (phone, laptop):
        device.do("upgradeFrom", rows)
    assert phone.items() == laptop.items()
    phone.do("keep", items_of_game(after(on_server)))
    game = phone.game(won["id"])
    assert game["moves"].split() == WIN[: max(on_server, on_device)]
    assert (game["others"], game["assists"], len(phone.do("summaries"))) == ([], [], 1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_that_an_editor_has_saved_is_the_same(phone, encoding):
    text = json.dumps(json.loads(EXPORTS[4].read_bytes()), indent=2, ensure_ascii=False)
    data = text.replace("\n", "\r\n").encode(encoding)
    phone.take_file(data)
    assert phone.items() == by_id(read_export(data)) == by_id(read_export(EXPORTS[4].read_bytes()))


@pytest.mark.parametrize(
    ("version", "old", "new", "code"),
    [
        (4, '"holeinone"', '"other"', "export-foreign"),
        (4, '"version":4', '"version":5', "export-version"),
        (4, "\n]}", "", "export-json"),
        (4, '"items"', '"games"', "export-field"),
        (4, '"kind":"help"', '"kind":"toString"', "export-field"),
        (4, '"game":"golf","deal"', '"game":"chess","deal"', "export-field"),
        (4, '"deal":100,', '"deal":0,', "export-field"),
        (4, '"skill":1.', '"skill":1000.', "export-field"),
        (4, ",end", "", "export-game"),
        (4, ",end", ",end give-up,99999,0", "export-game"),
        (4, "undo,", "redo,", "export-game"),
        (4, "undo,", "back-9,", "export-game"),
        (4, " draw,", " KS,", "export-game"),
        (4, " draw,", " draw,9999", "export-game"),
        (4, '"undone":"restart"', '"undone":"restart KS"', "export-game"),
        (4, '"given":0', '"given":1', "export-game"),
        (4, '"given":6', '"given":40', "export-game"),
        (4, "2027-01-15", "2027-01-16", "export-game"),
        (4, "2027-01-15", "2027-02-30", "export-game"),
        (4, "golf.9.7/1", "golf.9.7/2", "export-game"),
        (4, '"name":"golf.9.7"', '"name":"golf.9.8"', "export-game"),
        (3, '"abandoned": false', '"abandoned": true', "export-game"),
        (3, '"abandoned": true', '"abandoned": false', "export-game"),
        (3, '"moves": "3C 4C"', '"moves": "3C 5C"', "export-game"),
        (3, '"revision": 44', '"revision": -1', "export-field"),
        (3, '"holes": [{"deal"', '"holes": [7, {"deal"', "export-field"),
    ],
)
def test_a_bad_file_is_refused_whole_and_alike(phone, version, old, new, code):
    text = EXPORTS[version].read_text(encoding="utf-8")
    assert old in text
    data = text.replace(old, new).encode()
    with pytest.raises(MalformedInput) as on_server:
        read_export(data)
    with pytest.raises(RefusedError) as in_page:
        phone.take_file(data)
    assert (on_server.value.code, in_page.value.code, phone.items()) == (code, code, {})
