import pytest

from benchmarks import reasons
from benchmarks.reason_checker import Pair, faults
from benchmarks.recount import Table
from holeinone import GAMES, advise, deal, simulate
from holeinone.club.puzzles import GUIDE, lessons
from holeinone.coach.advice import analyse
from holeinone.coach.exact import size
from holeinone.coach.hint import first_slots
from holeinone.coach.packed_view import TO_BE_DRAWN, packed_view_of
from holeinone.coach.reasons.nudges import nudge
from holeinone.coach.reasons.sentences import sentence
from holeinone.coach.runs import RUNS
from holeinone.coach.words import Words
from holeinone.native.memory import new_record
from holeinone.rules.cards import RANK_OF
from holeinone.rules.view import without
from scripts.find_lessons import LESSONS, answer_to, position_of
from tests.helpers import FAMILIES, every_rule, wander


@pytest.mark.parametrize("name", LESSONS)
def test_a_lessons_words_are_true_of_each_of_its_positions(name):
    kinds = {place: kind for kind in LESSONS[name] for place in kind.places}
    assert len(lessons()[name]) == len(kinds) >= 4
    for place, exercise in enumerate(lessons()[name]):
        assert answer_to(kinds[place], position_of(exercise)) == exercise.answer
    assert set(lessons()) == {GUIDE, *LESSONS}


@pytest.mark.parametrize(("number", "game"), list(enumerate(GAMES, 1)))
def test_every_word_of_hints_and_of_a_review_is_true(game, number):
    found = reasons.checked_game(game, number)
    assert (len(found["hints"]), bool(found["errors"])) == (10, True)
    assert [each for each in (*found["hints"], *found["errors"]) if each["faults"]] == []


def checked(view, english, norwegian):
    advice = advise(view)
    figures = {run.moves: (run.win_chance, run.expected_strokes) for run in advice.runs}
    pair = Pair(advice.run, advice.against, (figures[advice.run], figures[advice.against]))
    return faults(Table.of(view.game.name, view.tableau, view.waste), [pair], english, norwegian)


def test_the_checker_catches_any_count_or_card_that_is_changed():
    lies = 0
    for exercise in (*lessons()["runs"], *lessons()["twins"], *lessons()["tripeaks"]):
        view = position_of(exercise).view()
        why = advise(view).why
        said = sentence(why, "en"), sentence(why, "nb")
        for swaps in (
            (("against two", "against one"), ("mot to", "mot ett")),
            (("five cards", "six cards"), ("fem kort", "seks kort")),
            (("of clubs", "of hearts"), ("kløver", "hjerter")),
        ):
            told = [text.replace(*swap) for text, swap in zip(said, swaps, strict=True)]
            if not why.stopping and told[0] != said[0]:
                assert checked(view, *said) == [] != checked(view, *told), told
                lies += 1
    assert lies >= 5


def test_a_run_that_stops_early_names_the_card_that_it_leaves():
    for exercise in (*lessons()["blockers"], *lessons()["stock"][4:]):
        view = position_of(exercise).view()
        advice = advise(view)
        why = advice.why.stopping or advice.why
        assert why.rival[0] in without(view, advice.run).playable
        assert "keep the" in advice.reason
        assert "behold" in sentence(advice.why, "nb")


@every_rule
def test_every_legal_move_begins_a_ranked_run(game, strict):
    for position in list(wander(deal(9, game, strict=strict).start(), 9).history())[1:-1:9]:
        advice = advise(position.view())
        best, *others = advice.runs
        assert (best.moves, best.win_chance) == (advice.run, advice.win_chance)
        assert {run.moves[0] for run in advice.runs} == set(position.legal)
        assert all(position.replay(run.moves) for run in others)
        assert advice.against in (None, *(run.moves for run in others))
        worths = [run.win_chance - 0.002 * run.expected_strokes for run in advice.runs]
        assert worths == pytest.approx(sorted(worths, reverse=True), abs=1e-4)


def true_answers(view):
    """Why not each other run, once its words and its figures have been checked."""
    advice, whys = analyse(view)
    table, best = Table.of(view.game.name, view.tableau, view.waste), advice.runs[0]
    for run, why in list(zip(advice.runs, whys, strict=True))[1:]:
        pairs = [Pair((*why.shared, *why.run), why.against, why.figures)]
        if why.stopping:
            pairs.append(Pair(advice.run, why.stopping.against, why.stopping.figures))
        assert faults(table, pairs, sentence(why, "en"), sentence(why, "nb")) == []
        assert why.is_opening == (not view.waste and not why.shared)
        if set(why.against) == set(run.moves):
            for told, ranked in zip(why.figures, (best, run), strict=True):
                assert told == pytest.approx((ranked.win_chance, ranked.expected_strokes))
        else:  # another order of the best run is explained as the best
            assert set(run.moves) == set(best.moves)
        yield why


@pytest.mark.parametrize("game", FAMILIES)
def test_the_analysis_has_a_true_answer_to_each_why_not(game):
    views = [each.view() for each in simulate(deal(12, game), "random").history()][:-1]
    for view in [view for view in views if len(view.legal) > 2][:3]:
        assert list(true_answers(view))


@pytest.mark.parametrize(
    ("game", "kinds"),
    [
        ("hole-in-one-deep", "length next scarce kept frees stranded longer"),
        ("golf", "length next scarce kept frees stranded longer"),
        ("golf-wrap", "length next scarce kept frees stranded longer spends ready fits covers"),
        ("tripeaks", "turns deeper"),
    ],
)
def test_in_endgames_every_kind_of_fact_is_found_and_few_big_costs_go_unexplained(game, kinds):
    ends = (wander(deal(number, game).start(), number) for number in range(1, 13))
    views = [each.view() for end in ends for each in end.history()]
    small = (view for view in views if len(view.playable) > 1 and size.pairs(view) < 1e6)
    whys = [why for view in small for why in true_answers(view)]
    found = {fact.kind for why in whys for fact in (*why.facts, why.concession) if fact}
    assert found >= set(kinds.split())
    costly = [why for why in whys if why.figures[1].strokes - why.figures[0].strokes >= 1]
    assert sum(why.is_general for why in costly) < len(costly) / 10
    assert all(why.verdict == "better" for why in costly)


def test_orders_that_turn_up_different_cards_are_different_runs():
    line = "2D AD KD QC draw 5H 6H draw draw QD draw"
    view = deal(5_000_004, "tripeaks", strict=True).start().replay(line).view()
    assert {advise(view).run, advise(view).against} == {("TH", "9C"), ("TH", "9D")}


@pytest.mark.parametrize("name", ["set-up", "last-partner", "twins"])
def test_a_mistake_leads_to_the_lesson_that_teaches_it(name):
    whys = [advise(position_of(exercise).view()).why for exercise in lessons()[name]]
    assert {why.lesson for why in whys if why.run[0] != "draw"} <= {name, "twins"}
    assert name in {why.lesson for why in whys}


def test_a_nudge_names_no_card_to_play():
    for exercise in (each[0] for name, each in lessons().items() if name != GUIDE):
        why = advise(position_of(exercise).view()).why
        cards = [move for move in (*why.shared, *why.run) if move != "draw"]
        assert not cards or Words("en").card(cards[0]) not in nudge(why, "en")
        assert nudge(why, "nb") != nudge(why, "en")


def test_two_orders_of_one_run_are_the_same_choice():
    view = deal(1).start().view()
    rest = without(view, ("4C", "3C", "4D")).occupied
    starts = first_slots(packed_view_of(view), new_record(RUNS), rest, TO_BE_DRAWN, RANK_OF["4D"])
    assert {card for slot, card in enumerate(view.tableau) if starts >> slot & 1} == {"4C", "4D"}
