"""What devices send to the server, late, twice and from two places at once."""

from dataclasses import replace
from datetime import timedelta
from itertools import combinations

import pytest

from benchmarks.devices import Device
from holeinone import deal, solve
from holeinone.club import picking, tallies
from holeinone.club.daily import daily_deal
from holeinone.club.journal import MOST_ENTRIES
from holeinone.coach.players import par
from holeinone.rules.games import game_named
from holeinone.web import access
from holeinone.web.hosting import Hosting
from holeinone.web.routes.device import MOST_STRETCHES
from tests.web.conftest import CLUB, DAY_SECONDS, TODAY, line_of

PEAKS = "tripeaks"


@pytest.fixture
def phone(clock):
    return Device(clock)


@pytest.fixture
def laptop(clock):
    return Device(clock)


@pytest.fixture
def shared(home, phone, laptop):
    """A game that both devices have, before its first move."""
    key = phone.deal(PEAKS, 1)
    home.deliver(phone)
    home.deliver(laptop, catch_up=True)
    return key


def stored(client, key):
    return client.deliver(Device(), wanted=[key])["games"][0]["game"]


def finished(device, number, how="won", **details):
    key = device.deal(PEAKS, number, **details)
    device.enter(key, *line_of(PEAKS, number, how))
    return key


def daily(device, day=TODAY):
    return device.deal(PEAKS, daily_deal(PEAKS, day), "daily", occasion=str(day))


def finished_daily(device, how="won"):
    return finished(device, daily_deal(PEAKS, TODAY), how, source="daily", occasion=str(TODAY))


def standing(client, today=TODAY):
    return client.api(f"daily/standing?game={PEAKS}&day={TODAY}&today={today}")


def sums(client, kind="unassisted"):
    return client.api(f"statistics?game={PEAKS}")[kind]


def played(client):
    return sums(client)["played"] + sums(client, "assisted")["played"]


def others(game):
    return [line["moves"] for line in game["others"]]


# Once, and in order


@pytest.mark.parametrize("is_heard", [True, False], ids=["confirmed", "replies lost"])
def test_entries_take_effect_once_however_they_are_split_and_repeated(home, clock, is_heard):
    for cuts in combinations((1, 4, 6, 7), 2):
        phone = Device(clock)
        first, second = phone.deal(PEAKS, 1), phone.deal("golf", 2)
        phone.enter(first, "draw", "draw", "undo")
        phone.enter(second, "draw")
        phone.enter(first, "restart", "undo", "draw")
        total, sent = len(phone.waiting), []
        for cut in (*cuts, total):
            sent.append(phone.delivery(cut - (total - len(phone.waiting))))
            receipt = home.api("journal", sent[-1])
            assert receipt["refused"] == {}
            if is_heard:
                phone.confirm(receipt)
        # The first request comes once more, after the others.
        receipt = home.api("journal", {**sent[0], "wanted": [first, second]})
        assert [
            (
                each["game"]["moves"],
                each["game"]["revision"],
                each["game"]["undos"],
                each["applied"],
            )
            for each in sorted(receipt["games"], key=lambda each: each["game"]["deal"])
        ] == [("draw draw", 6, 1, 9), ("draw", 1, 0, 6)]
        assert not any(each["game"]["others"] for each in receipt["games"])
        home.api("player/delete", {})


def test_the_server_works_out_a_result_and_counts_it_once(home, phone):
    key = finished(phone, 1)
    for _ in range(2):
        home.api("journal", phone.delivery())
    result = home.rows()[key]["result"]
    assert (result["outcome"], result["assisted"]) == ("won", False)
    assert result["strokes"] == 1 + line_of(PEAKS, 1).count("draw")
    assert (sums(home)["played"], sums(home)["won"]) == (1, 1)


@pytest.mark.parametrize(
    "change",
    [
        {"action": "KS"},
        {"action": "redo"},
        {"action": "win"},
        {"action": "rewind", "moves": 9},
        {"n": 1},
        {"n": 2},
    ],
    ids=str,
)
def test_a_bad_entry_refuses_its_game_and_holds_up_no_other(home, phone, change):
    bad = phone.deal(PEAKS, 1)
    phone.enter(bad, "draw", "draw")
    good = finished(phone, 2, "lost")
    phone.enter(bad, "draw")
    delivery = phone.delivery()
    delivery["stretches"][0]["entries"][-1].update(change)
    receipt = home.api("journal", delivery)
    assert list(receipt["refused"]) == [bad]
    assert [each["game"]["id"] for each in receipt["games"]] == [good] == list(home.rows())


@pytest.mark.parametrize(
    "change",
    [{"deal": 2}, {"game": "golf"}, {"strict": True}, {"source": "ace"}, {"given": 1}],
    ids=str,
)
def test_entries_for_another_game_with_the_same_id_are_refused(home, phone, shared, change):
    phone.enter(shared, "draw")
    before = home.deliver(phone)["games"]
    phone.enter(shared, "draw")
    delivery = phone.delivery()
    delivery["stretches"][0]["game"].update(change)
    receipt = home.api("journal", delivery)
    assert (list(receipt["refused"]), receipt["games"]) == ([shared], before)


@pytest.mark.parametrize(
    "change",
    [{"revision": 2**30 - 1}, {"assists": list("abcdefghijklmnop")}],
    ids=["moves", "help"],
)
def test_a_game_that_could_not_be_sent_back_is_not_stored(home, phone, change):
    key = phone.deal(PEAKS, 1)
    phone.enter(key, "draw", "assist")
    delivery = phone.delivery(catch_up=True)
    delivery["stretches"][0]["game"].update(change)
    receipt = home.api("journal", delivery)
    assert (list(receipt["refused"]), receipt["games"]) == ([key], [])


# On the journal's word


def test_a_hint_taken_offline_marks_the_game_and_its_copy(home, phone):
    copy, key, other = (phone.deal(PEAKS, number) for number in (1, 1, 2))
    phone.enter(key, "assist", assist="hint")
    home.deliver(phone)
    assert [stored(home, each)["assists"] for each in (key, copy, other)] == [
        ["hint"],
        ["repeat"],
        [],
    ]


def test_a_date_in_the_past_is_believed(home, phone, clock):
    key = finished(phone, 1)
    clock.now += 3 * DAY_SECONDS
    home.deliver(phone)
    game, ours = stored(home, key), phone.games[key]
    assert (game["started_at"], game["ending"]["at"]) == (ours.started_at, ours.ending.at)
    assert game["ending"]["arrived_at"] > ours.ending.at + 3 * DAY_SECONDS


@pytest.mark.parametrize("known", [0, 1, 999], ids=["nothing", "the deal", "all, and deleted"])
@pytest.mark.parametrize("is_lost", [False, True])
def test_no_date_in_the_future_is_stored(home, clock, known, is_lost):
    phone = Device(lambda: clock() + 9 * DAY_SECONDS)
    key = finished(phone, 1)
    home.deliver(phone, known)
    if known > 1:
        home.api("player/delete", {})
    if is_lost:  # as when the server is restored from an older backup
        phone.waiting.clear()
    phone.enter(key, "restart")
    assert home.deliver(phone)["refused"] == {}
    game = stored(home, key)
    times = (game["dealt_at"], game["opened_at"], game["started_at"], game["ending"]["at"])
    assert max(times) <= clock.now


# A game that went on elsewhere


@pytest.mark.parametrize("is_in_order", [True, False])
def test_of_two_unfinished_lines_the_later_is_on_the_table(
    home, phone, laptop, shared, is_in_order
):
    phone.enter(shared, *line_of(PEAKS, 1)[:2])
    laptop.enter(shared, "draw", "draw")
    for device in (phone, laptop) if is_in_order else (laptop, phone):
        home.deliver(device)
    game = stored(home, shared)
    assert (game["moves"], others(game)) == ("draw draw", [" ".join(line_of(PEAKS, 1)[:2])])
    assert (game["ending"], game["assists"], len(home.rows())) == (None, ["repeat"], 1)


def test_a_parted_line_that_comes_in_pieces_is_kept_as_one(home, phone, laptop, shared):
    phone.enter(shared, *line_of(PEAKS, 1)[:4])
    laptop.enter(shared, "draw")
    home.deliver(laptop)
    while phone.waiting:
        home.deliver(phone, 1)
    game = stored(home, shared)
    assert (game["moves"], others(game)) == ("draw", [" ".join(line_of(PEAKS, 1)[:4])])


@pytest.mark.parametrize("is_first", [True, False])
def test_a_finished_line_counts_and_the_unfinished_one_is_kept(
    home, phone, laptop, shared, is_first
):
    laptop.enter(shared, "draw", "draw")
    phone.enter(shared, *line_of(PEAKS, 1))
    for device in (phone, laptop) if is_first else (laptop, phone):
        home.deliver(device)
    row = home.rows()[shared]
    assert (row["result"]["outcome"], row["result"]["assisted"]) == ("won", not is_first)
    assert (others(stored(home, shared)), played(home)) == (["draw draw"], 1)


def test_of_two_finished_lines_the_first_to_arrive_counts(home, phone, laptop, shared):
    phone.enter(shared, *line_of(PEAKS, 1))
    laptop.enter(shared, *line_of(PEAKS, 1, "lost"))
    home.deliver(laptop)
    home.deliver(phone)
    row = home.rows()[shared]
    assert [each["outcome"] for each in (row["result"], *row["other_attempts"])] == ["lost", "won"]
    assert (played(home), sums(home)["played"], sums(home)["won"]) == (1, 1, 0)


@pytest.mark.parametrize("lengths", [(3, 3), (2, 5), (5, 2), (3, 99), (99, 99)], ids=str)
def test_the_same_moves_on_two_devices_are_one_line(home, phone, laptop, shared, lengths):
    for device, length in zip((phone, laptop), lengths, strict=True):
        device.enter(shared, *line_of(PEAKS, 1)[:length])
        home.deliver(device)
    game = stored(home, shared)
    assert game["moves"] == " ".join(line_of(PEAKS, 1)[: lengths[1]])
    longer = [" ".join(line_of(PEAKS, 1)[:5])] if lengths == (5, 2) else []
    assert (others(game), played(home)) == (longer, 99 in lengths)


@pytest.mark.parametrize(("length", "outcome"), [(99, "won"), (12, "abandoned")])
def test_a_stale_give_up_takes_back_no_move_and_no_win(
    home, phone, laptop, shared, length, outcome
):
    line = line_of(PEAKS, 1)[:length]
    phone.enter(shared, line[0])
    home.deliver(phone)
    home.deliver(laptop, catch_up=True)
    phone.enter(shared, *line[1:])
    home.deliver(phone)
    laptop.enter(shared, "give-up")
    assert home.deliver(laptop)["refused"] == {}
    game = stored(home, shared)
    assert game["moves"] == game["ending"]["moves"] == " ".join(line)
    assert (home.rows()[shared]["result"]["outcome"], sums(home)["played"]) == (outcome, 1)


def test_opening_a_stale_game_changes_neither_its_table_nor_its_clock(home, phone, laptop, shared):
    phone.enter(shared, "draw", "draw", elapsed_ms=700)
    home.deliver(phone)
    laptop.enter(shared, "open", "clock", elapsed_ms=3000)
    home.deliver(laptop)
    game = stored(home, shared)
    assert (game["moves"], game["elapsed_ms"], game["assists"]) == ("draw draw", 700, [])


def test_a_deleted_game_is_not_brought_back_by_opening_it(home, phone):
    key = finished(phone, 1)
    home.deliver(phone)
    home.api("player/delete", {})
    phone.enter(key, "open", "clock", "assist")
    assert (home.deliver(phone)["refused"], home.rows()) == ({key: "not-found"}, {})


def test_a_deleted_game_that_is_opened_and_later_played_comes_back(home, phone):
    phone.enter(key := phone.deal(PEAKS, 1), "draw")
    home.deliver(phone)
    home.api("player/delete", {})
    phone.enter(key, "open")
    phone.deal(PEAKS, 2)
    phone.enter(key, "draw")
    assert (home.deliver(phone)["refused"], phone.waiting) == ({}, [])
    assert stored(home, key)["moves"] == "draw draw"


# The daily deal


@pytest.mark.parametrize(("hours", "absence"), [(23, None), (25, "arrived-late")])
def test_a_daily_finished_offline_keeps_the_streak_but_must_arrive_in_time_for_a_place(
    club, phone, clock, hours, absence
):
    club.api("player/nickname", {"nickname": "Ada"})
    finished_daily(phone)
    clock.now += hours * 60 * 60  # from noon in Greenwich; the last zone is twelve hours behind
    club.deliver(phone)
    found = standing(club, TODAY + timedelta(1))
    assert (found["streak"], found["absence"]) == (1, absence)
    assert len(club.api(f"daily/leaderboard?game={PEAKS}&day={TODAY}")) == (absence is None)


def test_a_daily_begun_after_the_players_midnight_is_late(home, phone):
    key = daily(phone)
    phone.enter(key, *line_of(PEAKS, phone.games[key].deal), today=TODAY + timedelta(1))
    home.deliver(phone)
    assert (standing(home)["streak"], standing(home)["absence"]) == (0, "late")


def test_a_daily_whose_first_moves_the_server_never_saw_has_no_place(home, phone):
    finished_daily(phone)
    del phone.waiting[:3]
    home.deliver(phone)
    assert standing(home)["absence"] == "imported"


def test_only_the_days_own_deal_is_a_daily_and_its_par_is_the_servers(home, phone):
    number = daily_deal(PEAKS, TODAY)
    rival = next(each for each in picking.candidates(f"daily {PEAKS} {TODAY}") if each != number)
    wrong = [phone.deal(PEAKS, each, "daily", occasion=str(TODAY)) for each in (1, rival)]
    wrong.append(phone.deal(PEAKS, number, "daily", occasion="some-day"))
    strict, early = daily(phone), daily(phone, TODAY + timedelta(2))
    right = phone.deal(PEAKS, number, "daily", occasion=str(TODAY), par=60)
    delivery = phone.delivery()
    delivery["stretches"][3]["game"]["strict"] = True
    receipt = home.api("journal", delivery)
    assert (set(receipt["refused"]), receipt["refused"][early]) == (
        {*wrong, strict, early},
        "clock",
    )
    assert stored(home, right)["par"] == par(deal(number, PEAKS).start().view())


def test_of_two_devices_that_dealt_the_daily_the_first_to_finish_holds_the_day(home, phone, laptop):
    laptop.enter(begun := daily(laptop), "draw")
    home.deliver(laptop)
    lost = finished_daily(phone, "lost")
    home.deliver(phone)
    laptop.enter(begun, "undo", *line_of(PEAKS, daily_deal(PEAKS, TODAY)))
    home.deliver(laptop)
    assert home.api(f"daily?game={PEAKS}&today={TODAY}")["days"][str(TODAY)]["id"] == lost
    assert [stored(home, key)["spare"] for key in (lost, begun)] == [False, True]
    assert (standing(home)["streak"], standing(home)["absence"]) == (1, "assisted")


def test_a_daily_that_was_only_opened_elsewhere_costs_no_place(club, phone, laptop):
    club.api("player/nickname", {"nickname": "Ada"})
    daily(laptop)
    club.deliver(laptop)
    finished_daily(phone)
    club.deliver(phone)
    assert standing(club)["place"] == 1


# Statistics


def assert_equal_to_a_fresh_count(client, store, **expected):
    cached = sums(client)
    with store.transaction() as db:
        tallies.start_over(db, "local")
    assert cached == sums(client)
    assert {name: cached[name] for name in expected} == expected


def test_an_older_game_that_arrives_late_takes_its_place_in_the_streak(home, store, phone, laptop):
    finished(phone, 2, "lost")
    finished(laptop, 1)
    home.deliver(laptop)
    home.deliver(phone)
    assert_equal_to_a_fresh_count(home, store, played=2, streak=1)


def test_a_late_win_comes_before_a_game_that_was_given_up_unopened(home, store, phone):
    waiting = home.dealt(2, "draw")
    finished(phone, 1)
    home.about(waiting, "give-up")
    home.deliver(phone)
    assert_equal_to_a_fresh_count(home, store, played=2, streak=0)


def test_an_ended_game_that_only_the_device_had_takes_its_place_too(home, store, phone, laptop):
    key = finished(phone, 2, "lost")
    phone.waiting.clear()
    finished(laptop, 1)
    home.deliver(laptop)
    phone.enter(key, "restart")
    home.deliver(phone)
    assert_equal_to_a_fresh_count(home, store, played=2, streak=1)


def test_games_that_end_at_the_same_moment_are_always_counted_in_one_order(home, store, clock):
    phone = Device(lambda: clock() + DAY_SECONDS)
    first, second = phone.deal(PEAKS, 1), phone.deal(PEAKS, 2)
    phone.enter(second, *line_of(PEAKS, 2, "lost"))
    phone.enter(first, *line_of(PEAKS, 1))
    home.deliver(phone)
    assert_equal_to_a_fresh_count(home, store, played=2, won=1)


# Limits and other players


@pytest.mark.parametrize("over", [0, 1])
def test_a_delivery_has_only_so_many_entries_and_stretches(home, phone, laptop, over):
    for number in (1, 2):
        phone.enter(phone.deal(PEAKS, number), *["clock"] * (MOST_ENTRIES // 2 - 1 + over))
    for number in range(1, MOST_STRETCHES + 1):
        laptop.deal(PEAKS, number)
    many = laptop.delivery()
    many["stretches"] += many["stretches"][:over]
    for delivery in (phone.delivery(999), many):
        home.api("journal", delivery, 422 if over else 200)
    assert bool(home.deliver(Device(), catch_up=True)["games"]) != over


@pytest.mark.parametrize(("kibibytes", "status"), [(511, 200), (512, 413)])
def test_a_delivery_has_only_so_many_bytes(home, kibibytes, status):
    body, kind = b'{"device": "a"}' + b" " * kibibytes * 1024, {"content-type": "application/json"}
    assert home.post("/api/journal", content=body, headers=kind).status_code == status


def test_new_games_are_limited_by_address_and_moves_are_not(serve, monkeypatch, phone, laptop):
    monkeypatch.setattr(access, "DEAL_RATE", (0.001, 2))
    club = serve(Hosting(public_url=CLUB), CLUB)
    key, _ = phone.deal(PEAKS, 1), phone.deal(PEAKS, 2)
    club.deliver(phone)
    first = club.become()
    laptop.deal(PEAKS, 3)
    club.api("journal", laptop.delivery(), 429)
    club.become(first)
    phone.enter(key, "draw")
    assert club.deliver(phone)["games"][0]["game"]["moves"] == "draw"


def test_another_players_ids_reach_nothing_of_theirs(club, phone):
    phone.enter(key := phone.deal(PEAKS, 1), "draw")
    first = phone.delivery()
    before, owner = club.deliver(phone), club.become()
    receipt = club.deliver(phone, wanted=[key], catch_up=True)
    assert receipt == {"games": [], "refused": {key: "not-found"}, "seen": []}
    first["stretches"][0]["entries"].append({"n": 99, "at": phone.clock(), "action": "give-up"})
    assert club.api("journal", first)["games"][0]["game"]["ending"]["moves"] == "draw"
    club.become(owner)
    assert club.deliver(phone, wanted=[key]) == before


# What a device needs offline


def test_a_catch_up_brings_games_under_way_the_latest_days_and_the_last_opened(home, phone, laptop):
    starter = picking.starter_picks(game_named(PEAKS))[0].deal
    phone.enter(waiting := phone.deal(PEAKS, 1), "draw")
    old, day = phone.deal(PEAKS, starter), daily(phone)
    for key in (old, day):
        phone.enter(key, "draw", "give-up")
    latest = [phone.deal(PEAKS, number) for number in range(2, 14)]
    home.deliver(phone)
    assert home.deliver(laptop) == {"games": [], "refused": {}, "seen": []}
    receipt = home.deliver(laptop, catch_up=True)
    assert (set(laptop.games), receipt["seen"]) == ({waiting, day, *latest}, [starter])
    assert {each["applied"] for each in receipt["games"]} == {0}
    assert replace(laptop.games[waiting], imported=False) == phone.games[waiting]


@pytest.mark.parametrize("strict", [False, True])
def test_picks_can_be_won_and_have_their_true_par(home, strict):
    picks = home.api("picks", {"game": PEAKS, "strict": strict, "count": 5})
    assert len({pick["deal"] for pick in picks}) == 5
    for pick in picks:
        dealt = deal(pick["deal"], PEAKS, strict=strict)
        assert (solve(dealt).winnable, pick["par"]) == (True, par(dealt.start().view()))
    home.api("picks", {"count": 25}, 422)


def test_the_coming_week_has_each_games_daily_deals(home, monkeypatch):
    monkeypatch.setattr("holeinone.web.routes.device.GAMES", games := ("golf", PEAKS))
    coming = home.api(f"daily/coming?today={TODAY}")
    days = [TODAY + timedelta(ahead) for ahead in range(8)]
    assert {game: list(found) for game, found in coming.items()} == {
        game: list(map(str, days)) for game in games
    }
    for game in games:
        number = daily_deal(game, days[-1])
        assert coming[game][str(days[-1])] == [number, par(deal(number, game).start().view())]
    assert home.api(f"daily/coming?today={days[2]}", status=422)["code"] == "clock"
