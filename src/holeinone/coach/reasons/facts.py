"""The facts that favour one run over another, and how much of the gap each accounts for.

Worth is in strokes or, where the runs differ more in winning, in tenths of a win. A fact is worth
the lesser of two things: what the coach's values say that it changes, and the most that a fact of
its kind and size can be believed to change.
"""

import math
from collections.abc import Iterator
from functools import cached_property
from statistics import fmean

from holeinone.coach.reasons.aftermath import Aftermath
from holeinone.coach.reasons.reason import Fact
from holeinone.coach.values import Value
from holeinone.rules.cards import RANK_OF, RANKS, UNSEEN, Card
from holeinone.rules.moves import DRAW
from holeinone.rules.view import without

Weighed = tuple[float, Fact]

_A_WIN = 10  # in strokes, as the labels of a review have it
_A_CARD, _A_TURN, _A_CARD_DUG, _A_CARD_NEAR, _A_CARD_COVERED = 0.7, 1.0, 0.5, 0.35, 0.25
_THE_HOLE_CARD = 1.5
_A_LAST_PARTNER = 5  # and half of that for one of two, and so on
_ALL_FITTING = 3  # if every unseen card fitted one table, and none the other
_LEAST_SHARE = 0.1  # of the gap, since a card's own worth is judged without any search
_MOST_RANKS, _DRAWS_AHEAD, _SPARE_PARTNERS, _LONG_RUN = 3, 4, 2, 3


class Comparison:
    def __init__(self, ours: Aftermath, theirs: Aftermath, figures: tuple[Value, Value]) -> None:
        self.ours, self.theirs, self.survey = ours, theirs, ours.survey
        strokes, win = figures[1].strokes - figures[0].strokes, figures[0].win - figures[1].win
        self._is_for_wins = _A_WIN * win > strokes
        self.gap = max(strokes, _A_WIN * win, 0.01)

    def facts(self) -> list[Weighed]:
        finders = (
            *(self._length, self._face_down, self._next_card, self._ready, self._fits),
            *(self._stranded, self._kept, self._scarce, self._frees, self._covers),
        )
        return [(min(worth, self.gap), fact) for find in finders for worth, fact in find()]

    def _worth(self, value: Value) -> float:
        return _A_WIN * value.win if self._is_for_wins else -value.strokes

    @cached_property
    def _gains(self) -> tuple[dict[Card, float], dict[Card, float]]:
        return self._gain_of_each_card(self.ours), self._gain_of_each_card(self.theirs)

    def _gain_of_each_card(self, run: Aftermath) -> dict[Card, float]:
        """What playing it gains over drawing at that point, where the coach knows both."""
        survey, worths = self.survey, []
        for at in range(len(run.cards) + 1):
            moves = (*run.shared, *run.cards[:at], DRAW)
            if at == len(run.cards):
                moves = (*run.shared, *run.moves)
            elif (
                not survey.view.stock_left
                or (survey.is_exact and survey.view.game.strict)
                or (survey.is_exact and not without(survey.view, moves).waste)
            ):
                return {}
            worths.append(self._worth(survey.weigh(survey.stop_of(moves), 0)))
        return {card: worths[at + 1] - worths[at] for at, card in enumerate(run.cards)}

    def _worth_of_clearing(self, card: Card) -> float:
        ours, theirs = self._gains
        usual = min([0.0, *theirs.values()]) if len(theirs) != 1 else next(iter(theirs.values()))
        return max(ours.get(card, self.gap) - usual, _LEAST_SHARE * self.gap)

    def _worth_of_keeping(self, card: Card) -> float:
        ours, theirs = self._gains
        usual = max(0.0, fmean(ours.values())) if ours else 0.0
        return max(usual - theirs.get(card, -self.gap), _LEAST_SHARE * self.gap)

    def _length(self) -> Iterator[Weighed]:
        ours, theirs = self.ours, self.theirs
        if not ours.table.occupied:
            yield math.inf, Fact("clears", len(ours.cards))
            return
        mine, yours = ours.length_in_sight, theirs.length_in_sight
        if not theirs.cards:
            mine = len(ours.cards)
        if mine is None or yours is None or mine <= yours:
            return
        # With no stock to speak of, a card left is a whole stroke, or the game.
        each = _A_CARD if ours.table.stock_left > _DRAWS_AHEAD else 2 * _A_CARD
        is_whole = not (theirs.cards and (ours.turns or theirs.turns))
        yield each * (mine - yours), Fact("length" if is_whole else "sight", mine, yours)

    def _face_down(self) -> Iterator[Weighed]:
        ours, theirs, game = self.ours, self.theirs, self.survey.view.game
        if ours.turns > theirs.turns:
            each = _A_TURN if game.hole is None else _THE_HOLE_CARD
            yield each * (ours.turns - theirs.turns), Fact("turns", ours.turns, theirs.turns)
        elif ours.turns < theirs.turns or not ours.over_hidden:
            return
        elif game.hole is None:
            mine, yours = (run.over_hidden.count(1) for run in (ours, theirs))
            if mine > yours:
                yield _A_CARD_NEAR * (mine - yours), Fact("near", mine, yours)
        elif not game.slots[game.hole].lifted and ours.over_hidden < theirs.over_hidden:
            (mine,), (yours,) = ours.over_hidden, theirs.over_hidden
            yield _A_CARD_DUG * (yours - mine), Fact("digs", mine, yours)

    @cached_property
    def _next_runs(self) -> dict[int, tuple[int, int]]:
        """By the rank that is drawn: the longest run on our table, and on theirs."""
        ours, theirs = self.ours, self.theirs
        ranks = sorted(ours.unseen) if ours.draws and theirs.draws else ()
        lengths = {rank: (ours.run_after(rank), theirs.run_after(rank)) for rank in ranks}
        known = {r: (a, b) for r, (a, b) in lengths.items() if a is not None and b is not None}
        return known if len(known) == len(lengths) else {}

    @cached_property
    def _gain_by_rank(self) -> dict[int, float]:
        """How far our run is ahead once a card of each rank has been drawn."""
        stops = (self.survey.stop_of((*run.shared, *run.moves)) for run in (self.ours, self.theirs))
        mine, yours = (self.survey.outcomes(stop, 1)[1] for stop in stops)
        return {
            rank: self._worth(mine[rank]) - self._worth(yours[rank]) for rank in self._next_runs
        }

    def _chance_of(self, count: int) -> float:
        """That one of so many unseen cards comes soon. A run that is set up can wait for it."""
        among, draws = self.ours.unseen.total(), min(self.ours.table.stock_left, _DRAWS_AHEAD)
        return 1 - math.comb(among - count, draws) / math.comb(among, draws)

    def _next_card(self) -> Iterator[Weighed]:
        """The coming cards that make the difference, by the coach's value after each."""
        ours, theirs, lengths = self.ours, self.theirs, self._next_runs
        behind = len(theirs.cards) - len(ours.cards)
        ranks = [rank for rank, (mine, yours) in lengths.items() if mine - yours > max(0, behind)]
        if not ranks:
            return
        gains = self._gain_by_rank
        ranks.sort(key=lambda rank: gains[rank], reverse=True)
        ranks = [rank for rank in ranks[:_MOST_RANKS] if gains[rank] > 0]
        for count in range(1, len(ranks) + 1):
            if fact := self._if_drawn(sorted(ranks[:count])):
                comes = self._chance_of(fact.count)
                gain = fmean(gains[rank] for rank in ranks[:count])
                believed = 2 * _A_CARD * (fact.ours - fact.theirs - max(0, behind))
                yield comes * (gain if fact.kind == "finish" else min(gain, believed)), fact

    def _if_drawn(self, ranks: list[int]) -> Fact | None:
        lengths, unseen = [self._next_runs[rank] for rank in ranks], self.ours.unseen
        least, most = min(mine for mine, _ in lengths), max(yours for _, yours in lengths)
        they_may_finish = most == self.theirs.table.left or UNSEEN in self.theirs.table.tableau
        finishes = least == self.ours.table.left and not they_may_finish
        if least <= most:
            return None
        return Fact(
            "finish" if finishes else "next",
            least,
            most,
            ranks="".join(RANKS[rank] for rank in ranks),
            count=sum(unseen[rank] for rank in ranks),
            among=unseen.total(),
            is_even=len(set(lengths)) == 1,
        )

    def _ready(self) -> Iterator[Weighed]:
        """Where too many ranks start a long run to name them."""
        unseen, lengths = self.ours.unseen, self._next_runs
        for least in sorted({mine for mine, _ in lengths.values() if mine >= _LONG_RUN}):
            ranks = [rank for rank, (mine, yours) in lengths.items() if mine >= least > yours]
            mine, yours = (
                sum(unseen[rank] for rank, pair in lengths.items() if pair[side] >= least)
                for side in (0, 1)
            )
            if len(ranks) > _MOST_RANKS - 1 and mine >= 2 * yours:
                weights = [unseen[rank] for rank in ranks]
                gain = fmean((self._gain_by_rank[rank] for rank in ranks), weights)
                believed = _A_CARD * (least - fmean((lengths[rank][1] for rank in ranks), weights))
                fact = Fact("ready", mine, yours, count=least, among=unseen.total())
                yield self._chance_of(mine - yours) * min(gain, believed), fact

    def _fits(self) -> Iterator[Weighed]:
        unseen, lengths = self.ours.unseen, self._next_runs.items()
        mine, yours = (sum(unseen[r] for r, pair in lengths if pair[side]) for side in (0, 1))
        if mine > yours and unseen.total() > 1:
            fact = Fact("fits", mine, yours, among=unseen.total())
            yield _ALL_FITTING * (mine - yours) / fact.among, fact

    def _stranded(self) -> Iterator[Weighed]:
        """Each card needs one to go on, so a rank with too few can never all be played."""
        ours, theirs = self.ours, self.theirs
        if not theirs.draws and not theirs.turns:  # the game is over: no card has anything
            return
        for rank in theirs.ranks:
            needy, partners = theirs.of_rank(rank), theirs.partners(rank)
            short = len(needy) - partners
            if short > max(0, len(ours.of_rank(rank)) - ours.partners(rank)):
                under = theirs.cards_under(needy[0]) if len(needy) == 1 else 0
                fact = Fact("stranded", theirs=partners, needy=needy, count=under)
                yield math.inf if self._is_for_wins else 2 * short + under, fact

    def _kept(self) -> Iterator[Weighed]:
        """A card that the rival spends, though cards on the table need it to go on."""
        ours, theirs = self.ours, self.theirs
        for card in theirs.cards:
            rank = RANK_OF[card]
            if card in ours.cards or len(ours.of_rank(rank)) <= len(theirs.of_rank(rank)):
                continue
            worth, wanted = self._worth_of_keeping(card), ours.table.game.follows[rank]
            for other in ours.ranks:
                needy, partners = ours.of_rank(other), ours.partners(other)
                is_short = len(theirs.of_rank(other)) >= len(needy)
                if wanted >> other & 1 and is_short and theirs.partners(other) < partners:
                    believed = _A_LAST_PARTNER * len(needy) / partners
                    # Of two ranks that need it, the scarcer is named.
                    fact = Fact("kept", partners, card=card, needy=needy)
                    yield min(worth, believed) * (1 - 0.01 / believed), fact
            count = sum(unseen for other, unseen in ours.unseen.items() if wanted >> other & 1)
            if count and ours.over_hidden:
                share = count / ours.unseen.total()
                fact = Fact("wanted", card=card, count=count, among=ours.unseen.total())
                yield min(worth * 0.9, _ALL_FITTING * share), fact

    def _scarce(self) -> Iterator[Weighed]:
        """A card that only this run clears, and that has few others left to go on."""
        ours, theirs = self.ours, self.theirs
        for card in ours.cards:
            needy, partners = theirs.of_rank(RANK_OF[card]), theirs.partners(RANK_OF[card])
            is_fewer = card in needy and len(ours.of_rank(RANK_OF[card])) < len(needy)
            if is_fewer and _is_scarce(needy, partners):
                believed = _A_LAST_PARTNER * len(needy) / partners
                fact = Fact("scarce", theirs=partners, card=card, needy=needy)
                yield min(self._worth_of_clearing(card), believed), fact

    def _frees(self) -> Iterator[Weighed]:
        """A card with few others to go on must be free when one of them comes."""
        ours, theirs = self.ours, self.theirs
        for card in ours.table.free:
            if card == UNSEEN or card in theirs.table.free or card in theirs.cards:
                continue
            needy, partners = ours.of_rank(RANK_OF[card]), ours.partners(RANK_OF[card])
            is_first = sum(each in theirs.table.free for each in needy) == 0
            if is_first and _is_scarce(needy, partners):
                fact = Fact("frees", partners, card=card, needy=needy)
                yield _A_LAST_PARTNER / 2 * len(needy) / partners, fact

    def _covers(self) -> Iterator[Weighed]:
        ours, theirs = self.ours, self.theirs
        card, other = (
            max((c for c in one.cards if c not in two.cards), key=one.cards_under, default="")
            for one, two in ((ours, theirs), (theirs, ours))
        )
        mine, yours = (ours.cards_under(each) if each else 0 for each in (card, other))
        if mine > yours:
            worth = min(self._worth_of_clearing(card), _A_CARD_COVERED * (mine - yours))
            yield worth, Fact("covers", mine, yours, card, other)


def _is_scarce(needy: tuple[Card, ...], partners: int) -> bool:
    return len(needy) <= partners <= len(needy) + _SPARE_PARTNERS


def concession(ours: Aftermath, theirs: Aftermath) -> Fact | None:
    """What one of the five strategies would say for the rival. Drawing early speaks for itself."""
    if not (ours.cards and theirs.cards):
        return None
    mine, yours, game = ours.length_in_sight, theirs.length_in_sight, ours.table.game
    if mine is not None and yours is not None and yours > mine:
        return Fact("longer", mine, yours)
    can_dig = game.hole is not None and not game.slots[game.hole].lifted
    if theirs.turns > ours.turns or (can_dig and theirs.over_hidden < ours.over_hidden):
        return Fact("deeper")
    for rank in ours.ranks:
        needy, partners = ours.of_rank(rank), ours.partners(rank)
        is_spent = theirs.partners(rank) > partners and len(theirs.of_rank(rank)) <= len(needy)
        if is_spent and 0 < partners <= len(needy):
            return Fact("spends", partners, needy=needy)
    return None
