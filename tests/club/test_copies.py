"""What one game of a deal shows counts against the player's other games of it."""

from dataclasses import replace

import pytest

from holeinone import deal
from holeinone.rules.games import GAMES
from holeinone.rules.view import without
from tests.club.playing import WIN, play, played


def assists(games, *records):
    return [games.get(record.id).assists for record in records]


def test_a_card_that_turns_up_marks_each_copy_of_its_family_that_still_hides_it(games):
    names = ("hole-in-one", "hole-in-one-deep", "golf", "hole-in-one")
    ours, deep, golf, same = (games.start(GAMES[name], 1, "number") for name in names)
    ours = play(games, ours, "AS")
    assert assists(games, ours, deep, golf, same) == [(), (), (), ()]
    play(games, ours, "draw")
    assert assists(games, ours, deep, golf, same) == [(), ("repeat",), (), ("repeat",)]


def test_a_copy_that_was_only_looked_at_tells_nothing_until_it_is_played(games):
    first, second = (games.start(GAMES["hole-in-one"], 1, "number") for _ in "12")
    assert play(games, first, "AS", "undo").assists == ()
    assert play(games, second, "AS").assists == ("repeat",)


@pytest.mark.parametrize(("source", "moves"), [("ace", ()), ("practice", ("AS",))])
def test_a_puzzle_or_a_practice_position_tells_before_any_move(games, source, moves):
    games.start(GAMES["hole-in-one"], 1, source, moves=moves)
    assert games.start(GAMES["hole-in-one"], 1, "number").assists == ("repeat",)
    assert games.start(GAMES["golf"], 1, "number").assists == ()


def test_help_marks_the_copies_under_way_and_not_one_that_has_ended(games):
    ended = played(games, "hole-in-one", 1, WIN.split())
    helped, other = (games.start(GAMES["golf"], 1, "number") for _ in "12")
    games.assist(helped.id, helped.revision, "hint")
    assert assists(games, helped, other) == [("hint",), ("repeat",)]
    games.watch(deal(1).start().replay("4C"))
    assert assists(games, ended) == [()]


def test_a_replay_spoils_a_game_unless_it_is_of_the_players_own_moves(games):
    ours, start = played(games, "hole-in-one", 1, ["AS", "draw"]), deal(1).start()
    assert games.spoiled_by(start.replay("AS")) == []
    assert games.spoiled_by(start.replay("4C")) == [ours]
    games.watch(start.replay("4C"))
    assert (assists(games, ours), games.spoiled_by(start.replay("4C"))) == ([("repeat",)], [])


def test_a_replay_with_moves_is_remembered_for_a_later_game(games):
    games.watch(deal(1).start())
    assert not games.has_seen(1)
    for _ in "12":
        games.watch(deal(1).start().replay("AS"))
    assert games.start(GAMES["hole-in-one"], 1, "number").assists == ("repeat",)
    assert games.read(lambda db, _: db.execute("SELECT count(*) FROM games").fetchone()[0]) == 2


def test_analysis_of_a_table_marks_the_game_that_it_is_from(games):
    ours, other, golf = (
        games.start(GAMES[name], number, "number")
        for name, number in (("hole-in-one", 1), ("hole-in-one", 2), ("golf", 1))
    )
    games.note_analysis(deal(1).start().replay("AS draw").view())
    assert assists(games, ours, other, golf) == [("hint",), (), ()]


@pytest.mark.parametrize(
    ("left", "is_its_waste", "is_marked"), [(8, False, True), (7, False, False), (7, True, True)]
)
def test_a_table_of_few_cards_is_known_only_by_its_waste(games, left, is_its_waste, is_marked):
    ours, dealt = games.start(GAMES["golf"], 1, "number"), deal(1, "golf")
    view = without(dealt.start().replay("draw draw").view(), dealt.tableau[left:])
    games.note_analysis(view if is_its_waste else replace(view, waste=view.waste[1:]))
    assert assists(games, ours) == [("hint",) * is_marked]
