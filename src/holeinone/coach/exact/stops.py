"""The exact value of each run's stop, and of each card that may turn up there."""

from holeinone.coach.exact.tables import face_shift
from holeinone.coach.exact.within_effort import MOST_PROBES, Exact, answer_to, ask_for
from holeinone.coach.packed_view import RANK_COUNT, TO_BE_DRAWN, PackedView, next_to_turn
from holeinone.native.arrays import Floats
from holeinone.native.compiling import helper
from holeinone.native.vectors import word

_PROBES_A_STOP = 1 + RANK_COUNT
MOST_STOPS = MOST_PROBES // _PROBES_A_STOP


@helper
def ask_for_stop(packed: PackedView, exact: Exact, occupied: int, top: int) -> None:
    """Where no card of a rank is unseen, the stop itself is asked for in its place."""
    multisets, no_faces = exact.work.multisets, word(0)
    ask_for(exact, occupied, no_faces, top, multisets.whole)
    for rank in range(RANK_COUNT):
        place = multisets.whole - multisets.offsets[rank]
        if not packed.unseen[rank]:
            ask_for(exact, occupied, no_faces, top, multisets.whole)
        elif top == TO_BE_DRAWN:
            ask_for(exact, occupied, no_faces, rank, place)
        else:
            faces = rank + 1 << face_shift(packed, next_to_turn(packed, occupied))
            ask_for(exact, occupied, faces, top, place)


@helper
def stop_value(exact: Exact, occupied: int, top: int, outcomes: Floats) -> tuple[float, float]:
    """Of a stop that was asked for. `outcomes` gets the value once each rank has turned up."""
    first = 0
    for first in range(0, exact.probe_count, _PROBES_A_STOP):
        if exact.probes[first].occupied == occupied and exact.probes[first].top == top:
            break
    for rank in range(RANK_COUNT):
        win, strokes = answer_to(exact, first + 1 + rank)
        outcomes[rank, 0], outcomes[rank, 1] = win, strokes + (top == TO_BE_DRAWN)
    return answer_to(exact, first)
