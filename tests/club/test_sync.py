"""A record between devices and the server: deliveries, restores, merges and deletion."""

import shutil
from contextlib import ExitStack, closing
from dataclasses import replace

import pytest

from holeinone.club import backup, deleting, merging, sync
from holeinone.club.deleting import delete_everything
from holeinone.club.errors import NotFound
from holeinone.club.player import LOCAL
from holeinone.club.store import ROWS_A_TURN, Store
from holeinone.club.tidying import tidy
from tests.club.playing import DAY, WIN, Phone, count_rows, exported, imported, record_of


def with_games(player, *numbers):
    phone = Phone(player)
    for number in numbers:
        phone.played(number)
    return phone.sync()


def deals_of(items):
    return sorted(item["deal"] for item in items.values())


def test_what_one_device_plays_reaches_the_other_and_is_not_echoed(player):
    phone, tablet = Phone(player), Phone(player)
    key = phone.played()
    assert phone.send()[1]["items"] == []
    assert tablet.sync().items == phone.sync().items
    phone.enter(key, "draw")
    phone.sync()
    assert tablet.send()[1]["items"] == [phone.items[key]]


def test_a_delivery_that_comes_late_takes_back_no_move(player):
    key = (phone := Phone(player)).played()
    late = sync.Delivery(**phone.delivery())
    phone.enter(key, "draw")
    phone.sync()
    sync.sync(player, late)
    assert record_of(player) == phone.items


@pytest.mark.parametrize(
    "change",
    [
        {"at": 10**30},
        {"at": -1},
        {"at": float("nan")},
        {"log": "draw,999999999999999,0"},
        {"log": "draw,0,9999999999"},
        {"log": "KS,0,0 KS,0,0"},
        {"game": "chess"},
        {"game": "\ud800"},
        {"kind": "poem"},
        {"source": "daily", "occasion": "2027-01-15"},
        {"kind": "entry", "entry": {"name": "Cup"}},
        {"kind": "nickname", "nickname": "\u202eevil"},
    ],
    ids=range(12),
)
def test_one_absurd_item_is_refused_alone(player, change):
    phone = Phone(player)
    bad, good = phone.played(1), phone.played(2)
    delivery = phone.delivery()
    delivery["items"] = [None, phone.items[bad] | change, phone.items[good]]
    assert bad in sync.sync(player, sync.Delivery(**delivery)).refused
    assert list(record_of(player)) == [good]


@pytest.mark.parametrize(("limit", "value"), [("MOST_TOLD", 2), ("MOST_BYTES_TOLD", 700)])
def test_a_long_record_is_told_in_pages(player, monkeypatch, limit, value):
    first = with_games(player, *range(1, 6))
    monkeypatch.setattr(sync, limit, value)
    receipt = Phone(player).send()[1]
    assert (len(receipt["items"]), receipt["more"]) == (2, True)
    assert Phone(player).sync().items == first.items


def test_a_full_record_takes_no_more_until_it_is_deleted(player, monkeypatch):
    phone = with_games(player, 1)
    monkeypatch.setattr(sync, "MOST_RECORD_SIZE", 100)
    key = phone.played(2)
    assert phone.send()[1]["refused"] == {key: "record-full"}
    assert deals_of(with_games(replace(player, key=LOCAL), 1, 2).items) == [1, 2]
    delete_everything(player)
    with_games(player, 3)
    assert deals_of(record_of(player)) == [3]


def test_a_visitor_who_never_plays_leaves_nothing(player, bo, clock):
    Phone(player).sync()
    with_games(bo, 1)
    for each in (player, bo):
        each.choose_nickname(each.key)
    clock.now += DAY
    tidy(player.store, clock)
    assert (player.nickname(), bo.nickname()) == (None, "bo")
    assert count_rows(player.store, "generations") == 1


@pytest.fixture
def restored(tmp_path):
    """Backs up at once. What it returns puts the copy in a new folder, and moves phones there."""
    with ExitStack() as stack:

        def back_up(player, by_hand=False):
            backup.back_up(player.store.path.parent, copy := tmp_path / "copy")

            def restore(*phones):
                (folder := tmp_path / "restored").mkdir()
                if by_hand:
                    shutil.copy(copy, folder / player.store.path.name)
                else:
                    backup.restore(copy, folder)
                store = stack.enter_context(closing(Store(folder)))
                for phone in phones:
                    phone.player = replace(phone.player, store=store)
                return replace(player, store=store)

            return restore

        yield back_up


@pytest.mark.parametrize("by_hand", [False, True])
def test_after_a_restore_devices_send_again_what_the_server_lacks(player, bo, restored, by_hand):
    phone = Phone(player)
    key = phone.played(1, "AS", "hole-in-one")
    phone.sync()
    restore = restored(player, by_hand)
    phone.enter(key, *WIN.split()[1:])
    phone.played(2)
    hint = {"kind": "help", "id": "h", "at": 9, "game": "golf", "deal": 2, "of": None}
    phone.keep([hint | {"what": "hint"}])
    everything = dict(phone.sync().items)
    player = restore(phone)
    with_games(replace(bo, store=player.store), *range(1, 9))  # the count of items catches up
    assert phone.send()[1]["resend"]  # and this reply is lost
    assert phone.sync().items == record_of(player) == everything


def test_a_restart_makes_no_device_send_anything_again(player):
    phone = with_games(player, 1)
    with closing(Store(player.store.path.parent)) as again:
        phone.player = replace(player, store=again)
        assert not phone.send()[1]["resend"]


@pytest.mark.parametrize("cursor", ["", "a.b.c.d", "1.2", f"ada.x.{'9' * 99}.0"])
def test_a_cursor_that_is_not_the_servers_starts_from_the_beginning(player, cursor):
    phone = with_games(player, 1)
    phone.cursor = cursor
    receipt = phone.send()[1]
    assert (receipt["resend"], len(receipt["items"])) == (True, 1)


def test_other_devices_learn_of_a_deletion_and_an_import_brings_the_games_back(player):
    phone, tablet = with_games(player, 1), Phone(player).sync()
    file = exported(player)
    tablet.played(2)
    delete_everything(player)
    assert count_rows(player.store, "items") == 0
    assert tablet.sync().items == phone.sync().items == record_of(player) == {}
    assert imported(player, file) == 1
    tablet.played(3)
    assert deals_of(tablet.sync().items) == deals_of(phone.sync().items) == [1, 3]


def test_a_deletion_outlasts_a_restore(player, restored):
    phone = with_games(player, 1)
    imported(player, exported(with_games(replace(player, key="other"), 2).player))
    player.choose_nickname("Ada")
    restore = restored(player)
    delete_everything(player)
    phone.sync().played(3)
    player = restore(phone)
    assert deals_of(phone.sync().items) == deals_of(record_of(player)) == [3]
    assert (player.nickname(), count_rows(player.store, "items")) == (None, 2)  # one is the other's


def test_a_deletion_that_was_cut_off_shows_nothing_and_is_finished_later(player, monkeypatch):
    with_games(player, *range(1, ROWS_A_TURN + 2))
    with monkeypatch.context() as killed:
        killed.setattr(deleting, "sweep", lambda *_: None)
        delete_everything(player)
    assert deals_of(with_games(player, 1).items) == [1]
    tidy(player.store, player.clock)
    assert count_rows(player.store, "items") == 1


def test_a_merged_players_other_devices_follow(player, bo):
    phone, tablet = with_games(player, 1), with_games(bo, 2)
    bo.choose_nickname("Bo")
    tablet.played(3)
    merging.join(bo, player)
    assert deals_of(tablet.sync().items) == deals_of(phone.sync().items) == [1, 2, 3]
    merging.join(player, cy := with_games(replace(player, key="cy"), 4).player)
    merging.join(cy, bo)  # who is the same player by now
    assert (deals_of(tablet.sync().items), cy.nickname()) == ([1, 2, 3, 4], "Bo")
    delete_everything(cy)
    assert tablet.sync().items == {}


def test_nothing_that_is_delivered_during_a_merge_is_lost(player, bo, monkeypatch):
    with_games(player, 999)
    tablet, turn = with_games(bo, *range(1, 2 * ROWS_A_TURN + 2)), Store.turn
    going_on = list(tablet.items)[-1]

    def after_a_delivery(store):
        tablet.enter(going_on, "draw")
        tablet.played(len(tablet.items) + 1000)
        tablet.sync()
        return turn(store)

    monkeypatch.setattr(Store, "turn", after_a_delivery)
    merging.join(bo, player)
    assert len(tablet.items) > 2 * ROWS_A_TURN + 4
    assert record_of(player) == tablet.items


def test_a_merge_that_was_cut_off_is_finished_and_revives_nothing(player, bo, monkeypatch):
    with_games(player, 1), with_games(bo, 2), with_games(cy := replace(bo, key="cy"), 3)
    monkeypatch.setattr(merging, "move_items", lambda *_: 0)
    merging.join(bo, player)
    delete_everything(player)
    merging.join(cy, player)
    monkeypatch.undo()
    tidy(player.store, player.clock)
    assert (deals_of(record_of(player)), count_rows(player.store, "items")) == ([3], 1)


def test_joining_without_a_merge_or_with_a_wrong_code_changes_nobody(player, bo):
    with_games(player, 1), with_games(bo, 2)
    merging.join(bo, player, merge=False)
    with pytest.raises(NotFound):
        merging.join(bo, replace(bo, key="nobody"))
    assert [deals_of(record_of(each)) for each in (player, bo)] == [[1], [2]]


def test_a_takeover_copies_every_local_game_once(player):
    local = with_games(replace(player, key=LOCAL), *range(1, ROWS_A_TURN + 2))
    assert merging.local_games_waiting(player.store) == ROWS_A_TURN + 1
    assert [merging.take_over_local(player) for _ in "12"] == [ROWS_A_TURN + 1, 0]
    assert merging.local_games_waiting(player.store) == 0
    assert record_of(player) == local.items
    delete_everything(player)
    assert len(local.sync().items) == len(record_of(local.player)) == ROWS_A_TURN + 1
