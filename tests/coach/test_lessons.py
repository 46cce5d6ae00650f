"""A lesson's task, answer and reason agree."""

import pytest

from holeinone import advise, deal
from scripts.find_lessons import GUIDE, LESSONS, fault_of, stored

NAMES = sorted({lesson.name for lesson in LESSONS})
# The deals of the first positions by id, less 4,000,000. Players' progress names them.
FIRST_DEALS = {
    "first-game": [236],
    "opening": [371, 493, 571, 773],
    "hole": [19, 32, 40, 41],
    "stock": [29, 20, 1, 85, 2, 6, 7],
    "runs": [51, 109, 13, 28],
    "blockers": [3, 46, 16, 64],
    "set-up": [4, 8, 11, 15],
    "last-partner": [432, 433, 501, 553],
    "twins": [31, 73, 146, 155],
    "golf": [780, 794, 795, 803],
    "tripeaks": [804, 806, 807, 808],
}


@pytest.mark.parametrize("name", NAMES)
def test_obeying_passes_and_every_wrong_run_gets_a_reason(name):
    kinds = [lesson for lesson in LESSONS if lesson.name == name for _ in range(lesson.size)]
    for lesson, each in zip(kinds, stored()[name], strict=True):
        answer, tempting = tuple(each.answer.split()), tuple(each.tempting.split())
        assert fault_of(lesson, each.position, answer, tempting) is None, each
        hint = advise(each.position.view())
        assert (hint.run, hint.why.lesson) == (answer, name)


def test_a_position_where_doing_as_told_fails_is_refused():
    (golf,) = (lesson for lesson in LESSONS if lesson.name == "golf")
    position = deal(4000794, "golf").start().replay("draw draw")
    advice = advise(position.view())
    assert fault_of(golf, position, advice.run, advice.against)


def test_an_id_keeps_its_position_for_ever():
    assert set(stored()) == {GUIDE, *NAMES}
    for name, positions in stored().items():
        assert len({each.id for each in positions}) == len(positions)
        for each in positions:
            first = dict(enumerate(FIRST_DEALS[name]))
            assert first.get(each.id, each.deal - 4_000_000) == each.deal - 4_000_000
