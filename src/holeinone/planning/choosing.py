"""One step of a plan: guess the unknown cards many times, and take the line that serves most."""

import numpy as np

from holeinone.native.arrays import Record
from holeinone.native.compiling import helper
from holeinone.native.entries import entry
from holeinone.native.vectors import word
from holeinone.odds.shuffles import NOT_SEEN, few_orders, fill_deck
from holeinone.planning.reaching import SEARCH, STANDING, WAY, find_any, make_move
from holeinone.rules.cards import DECK
from holeinone.solver.entries import BATCH, SOLVER, lanes_in_kernel, score_decks, solve_decks
from holeinone.solver.layout import LAYOUT

OPEN, WINNABLE, LOST = range(3)
_PLACES = len(DECK)
_GUESSES, _FEW_GUESSES, _MANY_TABLEAUS = 32, 8, 200_000
_MOST_WAYS = 6
_A_WIN = 100  # in cards cleared, each of which brings the player nearer to more

# The caller gives `seen`, a rank for each place, and where play stands and would start again.
PLANNING = np.dtype(
    [
        *((name, "i8", _PLACES) for name in ("seen", "guess")),
        *((name, STANDING) for name in ("here", "start")),
        ("ways", WAY, _GUESSES + 1),  # the first is the answer
        ("votes", "i8", _GUESSES + 1),
        *((name, "i8") for name in ("restart", "verdict", "asks_coach")),
        ("search", SEARCH),
    ]
)


@helper
def _deal_guesses(
    layout: Record, batch: Record, planning: Record, standing: Record, guesses: tuple[int, int]
) -> None:
    """As many from the first of these on as one sweep takes."""
    first, last = guesses
    batch.occupied, batch.stock, batch.width = standing.occupied, standing.stock, standing.stock + 1
    batch.count = min(last - first, lanes_in_kernel(batch.width))
    for lane in range(batch.count):
        fill_deck(planning.seen, layout.slot_count, first + lane, planning.guess)
        deck, drawn = batch.decks[lane], planning.guess[_PLACES - standing.stock - 1]
        for place in range(_PLACES):
            deck.ranks[place] = planning.guess[place]
        deck.top = drawn if standing.top == NOT_SEEN else standing.top


@helper
def _cut(layout: Record, planning: Record, deck: Record, standing: Record, way: Record) -> None:
    """A guess's best line, up to the first card that was only guessed."""
    way.end, way.length, way.learns = standing, 0, 0
    while way.length < deck.length and not way.learns:
        way.line[way.length] = deck.line[way.length]
        way.learns = make_move(layout, planning.seen, way.end, way.line[way.length])
        way.length += 1


@helper
def _wins(way: Record) -> bool:
    return bool(way.end.occupied == 0)


@helper
def _vote(planning: Record, count: int, weight: int) -> int:
    """For the way after the last, or for an earlier one that ends as it does. Returns the count."""
    end, place = planning.ways[count].end, 0
    while place < count:
        other = planning.ways[place].end
        if (other.occupied, other.stock, other.top) == (end.occupied, end.stock, end.top):
            break
        place += 1
    planning.votes[place] = weight + (planning.votes[place] if place < count else 0)
    return max(count, place + 1)


@helper
def _points(
    layout: Record, solver: Record, batch: Record, planning: Record, end: Record, guesses: int
) -> int:
    points = done = word(0)
    while done < guesses:
        _deal_guesses(layout, batch, planning, end, (done, guesses))
        score_decks(layout, solver, batch)
        for lane in range(batch.count):
            points += _A_WIN * (batch.decks[lane].left == 0) - batch.decks[lane].left
        done += batch.count
    return points


@helper
def _is_certain(
    layout: Record, solver: Record, batch: Record, planning: Record, standing: Record, way: Record
) -> bool:
    """A best line takes the fewest draws, so one guess finds a win that needs no unknown card."""
    way.end, way.length, way.learns = standing, 0, 0
    for slot in range(layout.slot_count):
        if planning.seen[slot] == NOT_SEEN:
            return False
    if standing.occupied:
        _deal_guesses(layout, batch, planning, standing, (word(0), word(1)))
        solve_decks(layout, solver, batch)
        _cut(layout, planning, batch.decks[0], standing, way)
    return _wins(way)


@helper
def _choose(
    layout: Record, solver: Record, batch: Record, planning: Record, standing: Record
) -> None:
    """Leaves the way to learn a card from here as the first, if there is any."""
    guesses = _GUESSES if layout.product < _MANY_TABLEAUS else _FEW_GUESSES
    guesses = min(guesses, few_orders(planning.seen) or guesses)
    ways, count, done = planning.ways, word(0), word(0)
    while done < guesses:
        _deal_guesses(layout, batch, planning, standing, (done, guesses))
        solve_decks(layout, solver, batch)
        for lane in range(batch.count):
            _cut(layout, planning, batch.decks[lane], standing, ways[count])
            if ways[count].learns:
                count = _vote(planning, count, 1 + guesses * (batch.decks[lane].left == 0))
        done += batch.count
    if not count:
        find_any(layout, planning.seen, standing, planning.search, ways[0])
    best, most = 0, -_A_WIN * guesses
    for _ in range(min(count, _MOST_WAYS) if count > 1 else 0):
        place = 0
        for other in range(count):
            place = other if planning.votes[other] > planning.votes[place] else place
        planning.votes[place] = 0
        points = _points(layout, solver, batch, planning, ways[place].end, guesses)
        if points > most:
            best, most = place, points
    ways[0] = ways[best]


@helper
def _verdict(layout: Record, solver: Record, batch: Record, planning: Record) -> int:
    """On the deal. Where the unknown cards have few orders, it tries them all."""
    if _is_certain(layout, solver, batch, planning, planning.start, planning.ways[1]):
        return WINNABLE
    orders, done, won = few_orders(planning.seen), word(0), 0
    while done < orders and won in (0, done):
        _deal_guesses(layout, batch, planning, planning.start, (done, orders))
        score_decks(layout, solver, batch)
        for lane in range(batch.count):
            won += batch.decks[lane].left == 0
        done += batch.count
    return OPEN if not orders or 0 < won < done else WINNABLE if won else LOST


@helper
def _knows_no_hidden_card(layout: Record, planning: Record) -> bool:
    here = planning.here
    for place in range(_PLACES):
        is_hidden = place >= _PLACES - here.stock or (
            layout.face_down[place] == 1 and layout.covers[place] & here.occupied != 0
        )
        if is_hidden and planning.seen[place] != NOT_SEEN:
            return False
    return True


@entry(LAYOUT, SOLVER, BATCH, PLANNING)
def plan_step(layout: Record, solver: Record, batch: Record, planning: Record) -> None:
    """`asks_coach` comes in as whether the coach could play here, and says whether it should.

    A restart is never advised while a card can still be learnt, or the game won, without one.
    """
    may_ask, way = planning.asks_coach, planning.ways[0]
    planning.restart, planning.asks_coach, planning.verdict = 0, 0, WINNABLE
    if _is_certain(layout, solver, batch, planning, planning.here, way):
        return
    planning.verdict = _verdict(layout, solver, batch, planning)
    if planning.verdict != LOST and may_ask and _knows_no_hidden_card(layout, planning):
        find_any(layout, planning.seen, planning.here, planning.search, way)
        planning.asks_coach = way.learns
    if planning.verdict == LOST or planning.asks_coach:
        way.length = 0
        return
    _choose(layout, solver, batch, planning, planning.here)
    if way.learns:
        return
    planning.restart = 1
    if not _is_certain(layout, solver, batch, planning, planning.start, way):
        _choose(layout, solver, batch, planning, planning.start)
        if not way.learns:
            planning.restart, planning.verdict, way.length = 0, LOST, 0
