"""A plan, as Python uses it. The kernels load on first use."""

from dataclasses import dataclass

from holeinone.coach.advice import advise
from holeinone.coach.limits import has_coach
from holeinone.rules.cards import RANK_OF
from holeinone.rules.errors import require_type
from holeinone.rules.moves import DRAW, Move
from holeinone.rules.position import Deal, Position


@dataclass(frozen=True)
class Plan:
    """`moves` go on from the position or, after a `restart`, from the deal's start.

    They end with the game, or with the first that turns up a `??`. They are `certain` if they win.
    `winnable` is of the deal, and is None while that depends on a `??`.
    """

    restart: bool
    moves: tuple[Move, ...]
    certain: bool
    winnable: bool | None


def plan(position: Position | Deal) -> Plan:
    """The way to a win for a player who may restart. It uses every card that the board names."""
    from holeinone.native.entries import thread_record
    from holeinone.odds.shuffles import NOT_SEEN
    from holeinone.planning.choosing import LOST, OPEN, PLANNING, plan_step
    from holeinone.solver.entries import BATCH, SOLVER
    from holeinone.solver.layout import EMPTY_WASTE, layout_of
    from holeinone.solver.trace import DRAWN

    require_type(position, Position | Deal, "plan takes a Deal or a Position, such as deal(1)")
    here = position.start() if isinstance(position, Deal) else position
    dealt, view, planning = here.deal, here.view(), thread_record(PLANNING)
    planning["seen"] = [RANK_OF.get(card, NOT_SEEN) for card in dealt.cards]
    for name, each in (("here", view), ("start", dealt.start().view())):
        planning[name] = each.occupied, each.stock_left, RANK_OF.get(each.top or "", EMPTY_WASTE)
    # With no stock, the coach may end a lost game where another line would show a card.
    may_ask = view.status == "playing" and view.stock_left > 0
    planning["asks_coach"] = may_ask and has_coach(dealt.game.name)
    plan_step(layout_of(dealt.game), thread_record(SOLVER), thread_record(BATCH), planning)
    way, verdict = planning["ways"][0], planning["verdict"]
    slots = way["line"][: way["length"]].tolist()
    moves = tuple(DRAW if slot == DRAWN else dealt.cards[slot] for slot in slots)
    if planning["asks_coach"]:
        moves = advise(view).run
    origin = dealt.start().view() if planning["restart"] else view
    winnable = None if verdict == OPEN else bool(verdict != LOST)
    wins = len(moves) - moves.count(DRAW) == origin.left
    return Plan(bool(planning["restart"]), moves, wins, winnable)
