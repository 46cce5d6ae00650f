"""A layout as *chains*: slots whose cards can only go in order."""

from collections.abc import Sequence

Chains = tuple[tuple[int, ...], ...]


def chains_of(covers: Sequence[int], longest: int | None = None) -> Chains:
    """Each has its slots in the order that they go. `covers` is as in a `Game`."""
    chains: list[list[int]] = []
    for slot in reversed(range(len(covers))):
        fitting = (each for each in chains if covers[slot] >> each[-1] & 1 and len(each) != longest)
        if chain := next(fitting, None):
            chain.append(slot)
        else:
            chains.append([slot])
    return tuple(tuple(chain) for chain in chains)
