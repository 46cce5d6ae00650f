"""Places on a competition's scorecard and in a series, and who may see whose hole."""

from dataclasses import replace

import pytest

from holeinone.club.competitions import organising, playing, scoring
from holeinone.club.competitions.model import Attempt, Competition, Entry
from holeinone.club.errors import NotFound, Refused
from holeinone.club.tables import competition_rows
from tests.club.playing import HOLES, LOSS, WIN, played_hole, rows, started


def scored(player, cards, key="cup", edition=1, closes_at=1, handicaps=None):
    """A competition with these strokes. A nickname's first letter is its player."""
    holes = max([3, *map(len, cards.values())])
    competition = Competition(key, "cup", edition, "Cup", "hole-in-one", False, holes, closes_at, 1)
    with player.store.transaction() as db:
        competition_rows.save(db, competition)
        competition_rows.add_holes(db, key, [replace(HOLES[0], number=n + 1) for n in range(holes)])
        for number, (name, strokes) in enumerate(cards.items(), 1):
            entry = Entry(number, name[0], name, (handicaps or {}).get(name, 0))
            competition_rows.save_entry(db, key, entry)
            for hole, score in enumerate(strokes, 1):
                competition_rows.save_attempt(db, key, Attempt(number, hole, ("draw",), score))
    return competition


def order(player, competition, is_closed):
    return [
        (c.nickname, c.net_place) for c in rows(player, scoring.cards_of, competition, is_closed)
    ]


def test_while_it_is_open_places_go_by_strokes_over_par_and_then_by_holes_played(player):
    competition = scored(player, {"Al": [], "Bo": [14], "Cy": [15, 14], "Di": [13, 13, 15]})
    assert order(player, competition, False) == [("Di", 1), ("Cy", 2), ("Bo", 3), ("Al", None)]
    assert order(player, competition, True) == [("Di", 1), ("Cy", None), ("Bo", None), ("Al", None)]


def test_a_handicap_counts_for_each_hole_and_can_make_an_exact_tie(player):
    cards = {"Al": [15] * 3, "Bo": [20] * 3, "Cy": [16] * 3}
    competition = scored(player, cards, handicaps={"Bo": 5, "Cy": 0.9})
    assert order(player, competition, True) == [("Al", 1), ("Bo", 1), ("Cy", 3)]
    assert [card.net for card in rows(player, scoring.cards_of, competition, True)] == [
        45,
        45,
        45.3,
    ]


def test_skill_and_luck_show_in_tenths_once_each_of_a_cards_holes_is_reviewed(player, monkeypatch):
    competition = scored(player, {"Al": [], "Bo": [], "Cy": []})
    finished = {1: ([14], 1.26, -0.44, 1), 2: ([14, 15], 1, 1, 1)}
    monkeypatch.setattr(competition_rows, "finished", lambda *_: finished)
    shown = {
        c.nickname: (c.skill, c.luck) for c in rows(player, scoring.cards_of, competition, True)
    }
    assert shown == {"Al": (1.3, -0.4), "Bo": (None, None), "Cy": (None, None)}


def test_a_series_counts_closed_competitions_and_a_players_first_entry(player):
    scored(player, {"Al": [14] * 3}, closes_at=99)
    scored(player, {"Al": [16] * 3, "Bo": [15] * 3, "Also": [14] * 3}, "second", 2)
    lines = rows(player, scoring.standing, "cup", "B", 50)
    assert [(e.place, e.nickname, e.points, e.played, e.is_you) for e in lines] == [
        (1, "Bo", 2, 1, True),
        (2, "Al", 1, 1, False),
    ]


def test_a_competition_is_closed_at_its_closing_time(player):
    competition = scored(player, {}, closes_at=99)
    assert [competition.is_closed(now) for now in (98, 99)] == [False, True]


def test_after_the_close_each_entrys_holes_are_shown_unless_it_was_removed(player):
    key, (bo, cy) = started(player), (replace(player, key=name) for name in ("bo", "cy"))
    for other in (bo, cy):
        organising.join(other, key, other.key)
        played_hole(other, key, 1, "AS")
    for hole, line in enumerate((WIN, LOSS, "4C"), 1):
        played_hole(player, key, hole, line)
    assert [playing.own_hole(player, key, hole).position.moves[0] for hole in (1, 2, 3)] == [
        "AS",
        "3C",
        "4C",
    ]
    with pytest.raises(Refused, match="sealed"):
        playing.anyones_hole(bo, key, 1, 1)
    organising.remove(player, key, 3)
    organising.close(player, key)
    assert playing.anyones_hole(bo, key, 1, 2).position.moves == tuple(LOSS.split())
    assert playing.anyones_hole(player, key, 2, 1).position.moves == ("AS",)
    for entry, hole in ((3, 1), (2, 2)):
        with pytest.raises(NotFound):
            playing.anyones_hole(player, key, entry, hole)


def test_the_organiser_of_two_entries_keeps_the_one_that_organises(player):
    competition = replace(scored(player, {"al": [], "ada": []}), organiser=2)
    with player.store.transaction() as db:
        competition_rows.save(db, competition)
    organiser = replace(player, key="a")
    new = organising.planned_next(organiser, "cup", None, player.clock() + 99)
    organising.start_next(organiser, "cup", new, HOLES)
    assert [entry.nickname for entry in rows(player, competition_rows.entries, new.id)] == ["ada"]


def test_a_tie_over_the_last_six_holes_goes_to_the_last_three(player):
    cards = {"Al": [15] * 5 + [14, 17, 15, 14], "Bo": [15] * 5 + [16, 14, 15, 15]}
    assert order(player, scored(player, cards), True) == [("Bo", 1), ("Al", 2)]
