"""Whether some cards can have made a waste pile. A draw starts a new run, so runs are counted."""

from collections import Counter
from collections.abc import Iterator, Sequence

from holeinone.rules.cards import RANK_OF, RANKS, Card
from holeinone.rules.games import Game

# Between a rank and the next: the cards of the upper that lie on the lower, and the other way.
_Link = tuple[int, int]


def fewest_runs(game: Game, pile: Sequence[Card]) -> int:
    """In any order of the cards that leaves the last on top.

    It goes once round the ranks, choosing how often each lies on its neighbours. A card that has
    nothing laid on it ends a run. Ranks that are linked can be ordered into runs if one ends there.
    """
    counts, top = Counter(RANK_OF[card] for card in pile), RANK_OF[pile[-1]]

    def links(lower: int) -> Iterator[_Link]:
        upper = (lower + 1) % len(RANKS)
        most = min(counts[lower], counts[upper])
        for up in range(1 + most * (game.follows[lower] >> upper & 1)):
            yield from ((up, down) for down in range(1 + most * (game.follows[upper] >> lower & 1)))

    def fewest(closing: _Link) -> int:
        # By the link below a rank, and whether a run ends among the ranks linked to it so far.
        runs = {(closing, True): 0}
        for step in range(len(RANKS)):
            rank, onward = (top + step) % len(RANKS), dict[tuple[_Link, bool], int]()
            choices = [closing] if step == len(RANKS) - 1 else list(links(rank))
            for ((from_below, to_below), has_end), so_far in runs.items():
                for link in choices:
                    ends = counts[rank] - to_below - link[0]
                    if from_below + link[1] > counts[rank] or ends < (rank == top):
                        continue
                    is_ended = has_end or ends > 0
                    if link == (0, 0) and counts[rank] and not is_ended:
                        continue
                    state = (link, is_ended and link != (0, 0))
                    onward[state] = min(onward.get(state, len(pile)), so_far + ends)
            runs = onward
        return min(runs.values(), default=len(pile))

    return min(map(fewest, links((top - 1) % len(RANKS))))
