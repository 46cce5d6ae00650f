"""The facts that favour one run over another. The one that tells most is kept.

A fact's *worth* is how much of the gap between the runs it can be believed to account for: in
strokes or, where the runs differ more in winning, in tenths of a win.
"""

from typing import TypeAlias

import numpy as np

from holeinone.coach.choosing import STOCK, unseen_count
from holeinone.coach.packed_view import RANK_COUNT, PackedView, free_among
from holeinone.coach.reasons.aftermath import AFTERMATH, DRAWS, ENDS
from holeinone.coach.reasons.names import named
from holeinone.native.arrays import Record
from holeinone.native.compiling import helper
from holeinone.native.vectors import count_bits, lowest_bit, word

Reason: TypeAlias = Record
Kind: TypeAlias = tuple[int, int, float]

# `subject` and `needy` are slots, and `coming` is ranks, as bits.
_FACT = np.dtype(
    [
        *((name, "i8") for name in ("name", "topic", "count", "subject", "needy", "coming")),
        *((name, "f8") for name in ("worth", "appeal")),
    ]
)
# `win` and `strokes` are what the rival costs. See `reason.Reason` for the rest.
REASON = np.dtype(
    [
        *((name, AFTERMATH) for name in ("run", "rival")),
        ("fact", _FACT),
        *((name, "f8") for name in ("win", "strokes")),
        *((name, "i8") for name in ("shared", "has_hole", "has_rows", "is_general")),
        *((name, "i8") for name in ("verdict", "choice", "nudge", "strategy")),
        ("lesson", "i8", 2),
    ]
)

# What a fact is about, which also names its nudge.
CLEARING, LENGTH, HIDDEN, NEXT = named("clears"), named("length"), named("hidden"), named("next")
PARTNERS, SCARCITY, UNDER = named("partners"), named("scarce"), named("under")
GENERAL = named("general")


def _kind(name: str, topic: int, plainness: float) -> Kind:
    """Its message is `reason.why.NAME`. Of two facts of one worth, the plainer is told."""
    return named(name), topic, plainness


_CLEARS = _kind("clears", CLEARING, 9.0)
_STRANDED = _kind("stranded", PARTNERS, 1.4)
_FINISH = _kind("finish", NEXT, 1.35)
_LONGER = _kind("length", LENGTH, 1.3)
_GRATIS = _kind("gratis", LENGTH, 1.3)
_REACH = _kind("reach", LENGTH, 1.2)
_HOLE = _kind("hole", HIDDEN, 1.3)
_TURNS = _kind("turns", HIDDEN, 1.3)
_TURNS_MORE = _kind("turnsmore", HIDDEN, 1.3)
_NEXT = _kind("next", NEXT, 1.15)
_MOST = _kind("most", NEXT, 1.15)
_KEPT = _kind("kept", PARTNERS, 1.1)  # the card that the run stops at
_NEEDS = _kind("needs", PARTNERS, 1.1)  # the card that the rival takes first
_SPENDS = _kind("spends", PARTNERS, 1.0)  # one that it takes later
_CHANCE = _kind("chance", SCARCITY, 1.05)  # the card that is played before drawing
_SCARCE = _kind("scarce", SCARCITY, 1.0)
_DIGS = _kind("digs", HIDDEN, 1.0)
_FREES = _kind("frees", SCARCITY, 0.9)
_NEAR = _kind("near", HIDDEN, 0.9)
_FITS = _kind("fits", NEXT, 0.8)
_COVERS = _kind("covers", UNDER, 0.75)
_OPENS = _kind("opens", UNDER, 0.7)
_NONE = _kind("none", GENERAL, 0.0)

_A_WIN = 10.0  # in strokes, as the labels of a review have it
_A_CARD, _A_TURN, _THE_HOLE_CARD = 0.7, 1.0, 1.5
_A_CARD_DUG, _A_CARD_NEAR, _A_CARD_FREE, _A_CARD_COVERED = 0.5, 0.35, 0.4, 0.3
_A_LAST_PARTNER = 4.0  # and half of that for one of two, and so on
_ALL_FITTING = 3.0  # if every unseen card fitted one table, and none the other
_DRAWS_AHEAD = 4  # a run that is set up can wait so long for its card
_FEW_TO_SPARE, _SOME_TO_SPARE = 2, 3  # partners
_BIG_GAP, _LEAST_SHARE = 0.5, 1 / 3  # a big cost needs a reason of its size


@helper
def _gap(reason: Reason) -> float:
    return float(max(reason.strokes, _A_WIN * reason.win, 0.01))


@helper
def _is_for_wins(reason: Reason) -> bool:
    return bool(_A_WIN * reason.win > reason.strokes)


@helper
def _is_enough(reason: Reason, worth: float) -> bool:
    return worth > 0 and (_gap(reason) < _BIG_GAP or worth >= _LEAST_SHARE * _gap(reason))


@helper
def _offer(reason: Reason, kind: Kind, worth: float) -> bool:
    """Keeps a fact if it tells most so far. The caller then fills in what it is about."""
    fact, worth = reason.fact, min(worth, _gap(reason))
    appeal = worth * kind[2] * (1 + _is_enough(reason, worth))
    if appeal <= fact.appeal:
        return False
    fact.name, fact.topic, fact.worth, fact.appeal = kind[0], kind[1], worth, appeal
    fact.count = fact.subject = fact.needy = fact.coming = 0
    return True


@helper
def _offer_count(reason: Reason, kind: Kind, each: float, count: int) -> None:
    if count > 0 and _offer(reason, kind, each * count):
        reason.fact.count = count


@helper
def _offer_cards(reason: Reason, kind: Kind, worth: float, subject: int, needy: int) -> None:
    if _offer(reason, kind, worth):
        fact = reason.fact
        fact.subject, fact.needy, fact.count = subject, needy, count_bits(needy)


@helper
def _first(after: Record, shared: int) -> int:
    """The card with which a run parts from the other, as a bit. There is none for a draw."""
    slot = after.line.slots[shared]
    return 0 if slot == STOCK else int(1 << slot)


@helper
def _length(packed: PackedView, reason: Reason) -> None:
    ours, theirs = reason.run, reason.rival
    more = count_bits(ours.played) - count_bits(theirs.played)
    # With no stock to speak of, a card left is a whole stroke, or the game.
    each = _A_CARD if packed.stock > _DRAWS_AHEAD else 2 * _A_CARD
    if not ours.line.occupied:
        _offer(reason, _CLEARS, np.inf)
    elif not theirs.played:
        _offer_count(reason, _GRATIS, each, more)
    elif not (ours.turns or theirs.turns):
        _offer_count(reason, _LONGER, each, more)
    elif reason.has_rows:
        _offer_count(reason, _REACH, each, ours.reach - theirs.reach)


@helper
def _under(packed: PackedView, reason: Reason) -> None:
    ours, theirs = reason.run, reason.rival
    _offer_count(reason, _OPENS, _A_CARD_FREE, ours.free - theirs.free)
    card, other = _first(ours, reason.shared), _first(theirs, reason.shared)
    if card & ~theirs.played and other:
        mine, yours = packed.below[lowest_bit(card)], packed.below[lowest_bit(other)]
        more = count_bits(mine) - count_bits(yours)
        _offer_cards(reason, _COVERS, _A_CARD_COVERED * more, card, word(0))


@helper
def _face_down(packed: PackedView, reason: Reason) -> None:
    ours, theirs = reason.run, reason.rival
    more = ours.turns - theirs.turns
    if reason.has_hole:
        _offer_count(reason, _HOLE, _THE_HOLE_CARD, more)
        # Where every column covers it, any card digs, and length has said so.
        if not ours.turns and packed.above[0] & packed.occupied != packed.occupied ^ 1:
            _offer_count(reason, _DIGS, _A_CARD_DUG, theirs.over - ours.over)
    elif more:
        _offer_count(reason, _TURNS_MORE if theirs.turns else _TURNS, _A_TURN, more)
    else:
        _offer_count(reason, _NEAR, _A_CARD_NEAR, ours.near - theirs.near)


@helper
def _gain(reason: Reason, rank: int) -> float:
    """How far our run is ahead, by the coach's values, once this rank has been drawn."""
    ours, theirs = reason.run.ranks[rank], reason.rival.ranks[rank]
    by_wins = _A_WIN * (ours.win - theirs.win)
    return float(by_wins if _is_for_wins(reason) else theirs.strokes - ours.strokes)


@helper
def _lead(reason: Reason, rank: int) -> int:
    """How much longer a run this rank starts, less any cards that the rival has cleared more."""
    behind = max(0, count_bits(reason.rival.played) - count_bits(reason.run.played))
    return int(reason.run.ranks[rank].length - reason.rival.ranks[rank].length - behind)


@helper
def _offer_ranks(packed: PackedView, reason: Reason, kind: Kind, ranks: int) -> None:
    """Worth their mean gain, as far as their runs make it credible, if one of them comes soon."""
    count, gain, misses, among = 0, 0.0, 1.0, unseen_count(packed)
    for rank in range(RANK_COUNT):
        if ranks >> rank & 1:
            credible = np.inf if kind[0] == _FINISH[0] else 2 * _A_CARD * _lead(reason, rank)
            gain += packed.unseen[rank] * min(_gain(reason, rank), credible)
            count += packed.unseen[rank]
    for drawn in range(min(packed.stock, _DRAWS_AHEAD)):
        misses *= max(0, among - count - drawn) / (among - drawn)
    if count and _offer(reason, kind, (1 - misses) * gain / count):
        reason.fact.coming = ranks


@helper
def _offer_one_or_two(packed: PackedView, reason: Reason, kind: Kind, ranks: int) -> None:
    for first in range(RANK_COUNT):
        for second in range(first + 1):
            if ranks >> first & ranks >> second & 1:
                _offer_ranks(packed, reason, kind, 1 << first | 1 << second)


@helper
def _next_card(packed: PackedView, reason: Reason) -> None:
    ours, theirs = reason.run, reason.rival
    longer = finishing = fitting = longer_count = more_fit = 0
    for rank in range(RANK_COUNT):
        mine, yours = ours.ranks[rank].length, theirs.ranks[rank].length
        if _lead(reason, rank) > 0:
            longer |= 1 << rank
            longer_count += packed.unseen[rank]
        they_finish = yours == count_bits(theirs.line.occupied)
        finishing |= (mine == count_bits(ours.line.occupied) and not they_finish) << rank
        fitting |= (mine > 0 and yours == 0) << rank
        more_fit += packed.unseen[rank] * (min(1, mine) - min(1, yours))
    among = unseen_count(packed)
    if 2 * longer_count > among and count_bits(longer) > 2:
        _offer_ranks(packed, reason, _MOST, longer)
    _offer_one_or_two(packed, reason, _NEXT, longer)
    _offer_one_or_two(packed, reason, _FINISH, finishing)
    if more_fit > 0 and _offer(reason, _FITS, _ALL_FITTING * more_fit / among):
        reason.fact.coming = fitting


@helper
def _spare(row: Record) -> int:
    """Each card needs one to go on, so a rank with fewer than none to spare is stranded."""
    return int(row.partners - count_bits(row.cards))


@helper
def _pressure(row: Record) -> float:
    return float(_A_LAST_PARTNER * count_bits(row.cards) / max(1, row.partners))


@helper
def _kept(packed: PackedView, reason: Reason, rank: int) -> None:
    """A card that the rival spends, though the cards of this rank need it to go on."""
    ours, theirs, row = reason.run, reason.rival, reason.run.ranks[rank]
    other = _first(theirs, reason.shared)
    for top in range(RANK_COUNT):
        mine, yours = ours.ranks[top].cards, theirs.ranks[top].cards
        if packed.follows[top] >> rank & 1 and count_bits(mine) > count_bits(yours):
            if mine & other:
                kind = _NEEDS if ours.played else _KEPT
                _offer_cards(reason, kind, _pressure(row), other, row.cards)
            else:
                subject = 1 << lowest_bit(mine & ~yours)
                _offer_cards(reason, _SPENDS, _pressure(row), subject, row.cards)


@helper
def _partners(packed: PackedView, reason: Reason, rank: int) -> None:
    ours, theirs = reason.run, reason.rival
    mine, yours = ours.ranks[rank], theirs.ranks[rank]
    is_fewer = count_bits(mine.cards) < count_bits(yours.cards)
    if _spare(yours) < 0 <= _spare(mine):
        worth = np.inf if _is_for_wins(reason) else -2.0 * _spare(yours)
        _offer_cards(reason, _STRANDED, worth, word(0), yours.cards)
    elif is_fewer and yours.partners and _spare(yours) <= _FEW_TO_SPARE:
        cleared, first = yours.cards & ~mine.cards, _first(ours, reason.shared)
        kind = _CHANCE if cleared & first and not theirs.played else _SCARCE
        subject = first if cleared & first else cleared & -cleared
        _offer_cards(reason, kind, _pressure(yours), subject, yours.cards)
    is_as_many = count_bits(mine.cards) <= count_bits(yours.cards)
    is_short = yours.partners < mine.partners and _spare(yours) <= _SOME_TO_SPARE
    if mine.cards and is_as_many and is_short:
        _kept(packed, reason, rank)
    freed = free_among(packed, mine.cards & yours.cards, ours.line.occupied)
    is_first = freed != 0 and not free_among(packed, yours.cards, theirs.line.occupied)
    if is_first and 0 <= _spare(mine) <= _FEW_TO_SPARE:
        _offer_cards(reason, _FREES, _pressure(mine) / 2, freed & -freed, mine.cards)


@helper
def choose_fact(packed: PackedView, reason: Reason) -> None:
    """From the two aftermaths, and the cost."""
    reason.fact.appeal = -1.0
    _offer(reason, _NONE, 0.0)
    _length(packed, reason)
    _face_down(packed, reason)
    if reason.has_rows and reason.run.ending == reason.rival.ending == DRAWS:
        _next_card(packed, reason)
    if reason.run.ending != ENDS and reason.rival.ending != ENDS:
        _under(packed, reason)
        for rank in range(RANK_COUNT):
            _partners(packed, reason, rank)
    reason.is_general = not _is_enough(reason, reason.fact.worth)
