"""The best line by the plain rules, with no kernel."""

from functools import cache


def naive_strokes(start):
    """Tries every move by the plain rules."""
    positions = {}

    @cache
    def fewest(key):
        position = positions[key]
        return min((best(position.play(m)) for m in position.legal), default=position.strokes)

    def best(position):
        view = position.view()
        positions[key := (view.occupied, view.top and view.top[0], view.draws)] = position
        return fewest(key)

    return best(start)


def assert_replays(position, best):
    end = position.replay(best.moves)
    assert end.status == ("won" if best.winnable else "lost")
    assert (end.draws, end.left, end.strokes) == (best.draws, best.left, best.strokes)
