"""An entry in a competition through merges and deletion, and its handicap."""

import random
from dataclasses import replace

import pytest

from holeinone import deal, review
from holeinone.club import merging
from holeinone.club.competitions import engine, organising, playing, reviewing
from holeinone.club.competitions.handicap import handicap_of
from holeinone.club.deleting import delete_everything
from holeinone.club.errors import Refused
from holeinone.club.tables import competition_rows
from tests.club.playing import (
    LOSS,
    WIN,
    Phone,
    count_rows,
    exported,
    imported,
    played_hole,
    rows,
    started,
)


def in_play(player, key):
    return rows(player, organising.entry_in, key, rows(player, player.id)).number


@pytest.mark.parametrize("joins", ["the organiser", "the other"])
def test_a_player_with_only_a_competition_keeps_entry_and_organisers_place(player, bo, joins):
    played_hole(player, key := started(player), 1, "AS")
    (phone := Phone(bo)).played()
    phone.sync()
    merging.join(*((player, bo) if joins == "the organiser" else (bo, player)))
    assert playing.own_hole(bo, key, 1).position.moves == ("AS",)
    organising.close(bo, key)


@pytest.mark.parametrize(
    ("first", "second", "plays_on"),
    [
        ([], [], 1),
        ([], ["AS"], 2),
        (["AS"], [WIN, "AS"], 2),
        ([WIN], ["AS"], 1),
        ([WIN] * 3, ["AS"], 2),
        ([], [WIN] * 3, 2),
    ],
)
def test_of_two_merged_entries_the_one_in_play_goes_on(player, bo, first, second, plays_on):
    organising.join(bo, key := started(player), "Bo")
    for each, lines in ((player, first), (bo, second)):
        for hole, line in enumerate(lines, 1):
            played_hole(each, key, hole, line)
    merging.join(bo, player)
    assert in_play(player, key) == in_play(bo, key) == plays_on


def test_when_one_merged_entry_is_complete_the_other_can_be_finished(player, bo):
    organising.join(bo, key := started(player), "Bo")
    played_hole(player, key, 1, "AS")
    played_hole(bo, key, 1)
    merging.join(bo, player)
    for hole in (2, 3):
        played_hole(player, key, hole)
    assert playing.own_hole(player, key, 1).position.moves == ("AS",)


@pytest.mark.parametrize("before", ["played", "was removed", "looked"])
def test_deleting_everything_gives_no_second_attempt(player, bo, before):
    organising.join(bo, key := started(player), "Bo")
    if before == "played":
        played_hole(bo, key, 1, "AS draw")
    if before == "was removed":
        organising.remove(player, key, 2)
    for _ in "12":
        delete_everything(bo)
    assert "Bo" not in [entry.nickname for entry in rows(bo, competition_rows.entries, key)]
    assert (count_rows(bo.store, "attempts"), rows(bo, competition_rows.of_player, "bo")) == (0, [])
    if before == "looked":
        organising.join(bo, key, "Bo")
    else:
        with pytest.raises(Refused, match="no second attempt"):
            organising.join(bo, key, "Bo")


def test_a_copy_of_a_competition_stays_one_however_often_it_is_exported_and_imported(player):
    played_hole(player, started(player), 1, "AS")
    for name in ("bo", "cy", "cy", "di"):
        file, player = exported(player), replace(player, key=name)
        imported(player, file)
        assert len(rows(player, competition_rows.of_player, name)) == 1


@pytest.mark.parametrize(
    ("skills", "handicap"),
    [([], 0), ([-1], 0), ([0.26], 0.3), ([40], 3), ([40] * 4, 12), ([40] * 5, 15), ([40] * 9, 15)],
)
def test_the_full_handicap_takes_five_games(skills, handicap):
    assert handicap_of(skills) == handicap


def work(player, answer):
    """Does the background work that is not a hole's review. Returns the deals reviewed."""
    reviewed = []
    while job := reviewing.next_job(player.store, player.clock(), ()):
        reviewed.append(job.position.deal.number)
        job.keep(player.store, answer(job))
    return reviewed


def test_a_handicap_rests_on_the_servers_review_of_unassisted_games_before_joining(player):
    phone, game = Phone(player), "hole-in-one"
    key = phone.played(1, LOSS, game)
    about = {"id": "r", "at": 9, "game": game, "deal": 1, "of": key, "moves": LOSS}
    phone.keep([{"kind": "rating", **about, "coach": "3", "skill": 0.1, "costs": {}}])
    phone.keep([{"kind": "help", **about, "id": "h", "deal": 2, "of": None, "what": "hint"}])
    for number, name, details in ((2, game, {}), (3, "golf", {}), (4, game, {"strict": True})):
        phone.play_out(phone.deal(name, number, **details), random.Random(0))
    phone.played(5, deal(5).start().legal[0], game)
    phone.sync()
    cup = started(player)
    phone.play_out(phone.deal(game, 6), random.Random(0))
    phone.sync()
    assert work(player, lambda job: job.work(job.position)) == [1]
    (entry,) = rows(player, competition_rows.entries, cup)
    assert review(deal(1).start().replay(LOSS)).skill > 3
    assert (entry.handicap, entry.handicap_due_from) == (3, None)


def test_the_last_twenty_games_count_and_each_is_reviewed_once(player):
    phone = Phone(player)
    for number in range(1, 22):
        phone.play_out(phone.deal("hole-in-one", number), random.Random(0))
    phone.sync()
    cups = [started(player) for _ in "12"]
    assert sorted(work(player, lambda job: job.position.deal.number / 2)) == list(range(2, 22))
    assert {rows(player, competition_rows.entries, cup)[0].handicap for cup in cups} == {5.8}
    delete_everything(player)
    assert count_rows(player.store, "skills") == 0


def test_a_holes_review_allows_for_its_being_winnable():
    end = deal(2, "golf").start().replay(["draw"] * 16)
    while end.legal:
        end = end.play(end.legal[0])
    sealed = replace(end.deal, number=None).start().replay(end.moves)
    allowing = review(end, winnable=True)
    assert engine.skill_and_luck(sealed) == (allowing.skill, allowing.luck)
    assert allowing.luck != review(end).luck
