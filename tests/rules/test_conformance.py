"""One suite for every game and rule."""

import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from holeinone import IllegalMove, deal, read_board, read_view
from holeinone.rules.cards import DECK, RANKS
from tests.helpers import deal_numbers, every_rule, reshuffled, seeds, wander

pytestmark = every_rule
games = given(number=deal_numbers, seed=seeds, moves=st.integers(0, 60))


def fits(game, top, card):
    """The rules' table, written apart from the engine's."""
    low, high = sorted(RANKS.index(each[0]) for each in (top, card))
    if game == "golf" and top[0] == "K":
        return False
    return high - low == 1 or (high - low == 12 and game not in ("golf", "golf-queens"))


@games
def test_there_are_always_52_cards(game, strict, number, seed, moves):
    position = wander(deal(number, game, strict=strict).start(), seed, moves)
    view, dealt = position.view(), position.deal
    on_table = [card for card, shown in zip(dealt.tableau, view.tableau, strict=True) if shown]
    assert sorted([*on_table, *view.waste, *dealt.stock[view.draws :]]) == sorted(DECK)


@games
def test_text_reads_back(game, strict, number, seed, moves):
    position = wander(deal(number, game, strict=strict).start(), seed, moves)
    board, line = str(position.deal), " ".join(position.moves)
    assert read_board(board, game, strict=strict).start().replay(line) == position
    assert read_view(board, line, game, strict=strict) == position.view()


@games
def test_undo_restores(game, strict, number, seed, moves):
    position = wander(deal(number, game, strict=strict).start(), seed, moves)
    for move in position.legal:
        back = position.play(move).undo()
        assert (back, back.view()) == (position, position.view())


@games
def test_a_view_hides_what_it_must(game, strict, number, seed, moves):
    position = wander(deal(number, game, strict=strict).start(), seed, moves)
    view = position.view()
    assert reshuffled(position, seed).view() == view
    assert set(position.deal.stock[view.draws :]) <= set(view.unseen)
    assert not [card for card in view.unseen if b"\x02" + card.encode() in pickle.dumps(view)]
    for slot, card in zip(view.game.slots, view.tableau, strict=True):
        is_covered = any(view.tableau[cover] for cover in slot.covered_by)
        assert (card == "??") == (slot.face_down and is_covered)


@games
def test_legal_moves_and_the_end_follow_the_rules(game, strict, number, seed, moves):
    position = wander(deal(number, game, strict=strict).start(), seed, moves)
    view = position.view()
    slots = zip(view.game.slots, view.tableau, strict=True)
    free = [
        card for slot, card in slots if card and not any(view.tableau[c] for c in slot.covered_by)
    ]
    cards = [card for card in free if not view.top or fits(game, view.top, card)]
    may_draw = view.left and view.top and view.stock_left and not (strict and cards)
    assert list(position.legal) == cards + ["draw"] * bool(may_draw)
    assert position.status == ("won" if not view.left else "playing" if position.legal else "lost")
    for move in {*DECK, "draw"} - set(position.legal):
        with pytest.raises(IllegalMove):
            position.play(move)


@given(number=deal_numbers, seed=seeds)
def test_strokes_at_the_end(game, strict, number, seed):
    end = wander(deal(number, game, strict=strict).start(), seed)
    assert end.strokes == 1 + end.moves.count("draw") + end.left
