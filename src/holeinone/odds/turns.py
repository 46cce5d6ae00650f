"""The cards that a run turned up, each with its luck."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from holeinone.rules.cards import RANK_OF, Card
from holeinone.rules.moves import DRAW, Move
from holeinone.rules.position import Position


@dataclass(frozen=True)
class Turn:
    """A card that move number `move` turned up. Bad luck is positive: it adds strokes."""

    move: int
    card: Card
    luck: float
    win_luck: float


def turns_after(before: Position, after: Position, depth: int) -> tuple[Turn, ...]:
    """This thread's mind must have surveyed the view before the run, and is used up."""
    from holeinone.coach.choosing import MIND
    from holeinone.coach.hint import QUESTION
    from holeinone.native.entries import thread_record
    from holeinone.odds.luck import TURNS, weigh_turns

    last, turns = after.moves[-1], thread_record(TURNS)
    view = before.replay(after.moves[len(before.moves) : -1]).view()
    cards = after.deal.turned_up(view, last)
    turns["occupied"], turns["depth"], turns["count"] = after.view().occupied, depth, len(cards)
    turns["is_draw"], turns["top"] = last == DRAW, RANK_OF.get(last, 0)
    turns["ranks"][: len(cards)] = [RANK_OF[card] for card in cards]
    weigh_turns(thread_record(QUESTION), thread_record(MIND), turns)
    figures = zip(cards, turns["lucks"].tolist(), turns["win_lucks"].tolist(), strict=False)
    return tuple(Turn(len(after.moves), *each) for each in figures)


def allow_for_step(
    before: Position,
    after: Position,
    best: Sequence[Move],
    win_chance: float,
    cost: float,
    turns: Sequence[Turn],
) -> tuple[float, tuple[Turn, ...]]:
    """The cost and the turns in a winnable deal. `win_chance` is the played run's, allowed for."""
    from holeinone.native.memory import new_record
    from holeinone.odds.allowance import ACCOUNT, allow_for_account
    from holeinone.odds.winnable import allowance_at

    account, count = new_record(ACCOUNT), len(turns)
    account["before"] = allowance_at(before)
    if cost > 0:
        account["best"] = allowance_at(before, run=best)
        account["played"] = allowance_at(before, run=after.moves[len(before.moves) :])
    account["after"] = allowance_at(after)
    account["win"], account["cost"], account["count"] = win_chance, cost, count
    account["lucks"][:count] = [turn.luck for turn in turns]
    account["win_lucks"][:count] = [turn.win_luck for turn in turns]
    allow_for_account(account)
    figures = zip(turns, account["lucks"].tolist(), account["win_lucks"].tolist(), strict=False)
    allowed = (replace(turn, luck=luck, win_luck=win_luck) for turn, luck, win_luck in figures)
    return float(account["cost"]), tuple(allowed)
