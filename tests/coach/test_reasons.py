from string import Formatter

import pytest

from holeinone import advise, deal, simulate
from holeinone.club.puzzles import lessons
from holeinone.coach.hint import first_slots
from holeinone.coach.players import STRATEGIES
from holeinone.coach.reasons import without
from holeinone.coach.runs import RUNS
from holeinone.coach.sentences import SENTENCES, Reason
from holeinone.coach.sight import TO_BE_DRAWN, sight_of
from holeinone.native.memory import new_record
from holeinone.rules.cards import RANK_OF
from scripts.find_lessons import deciding_strategy


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_each_strategy_is_the_reason_in_its_lessons_positions(strategy):
    assert len(lessons()[strategy]) >= 3
    for exercise in lessons()[strategy]:
        position = deal(exercise.deal).start().replay(exercise.moves)
        advice = advise(position.view())
        assert (advice.strategy, advice.run) == (strategy, exercise.answer)
        assert deciding_strategy(position) == strategy


def test_every_sentence_is_whole_in_both_languages():
    for code, pair in SENTENCES.items():
        english, norwegian = (
            {name for _, name, _, _ in Formatter().parse(s) if name} for s in pair
        )
        assert english - {"are"} == norwegian, code
        for language in ("en", "nb"):
            sentence = Reason(code, "9C", "5H", 3, 1, "6").sentence(language)
            assert sentence[0].isupper()
            assert sentence.endswith(".")


def test_sentences_read_as_people_speak():
    keep = Reason("blockers.draw", "draw", "5H", 3, rank="6")
    assert keep.sentence() == "Draw, and keep the five of hearts: three sixes are still buried."
    assert (
        keep.sentence("nb")
        == "Snu kort, og behold hjerter fem: tre seksere ligger fortsatt begravd."
    )
    frees = Reason("runs.frees", "9C", "8D", 5).sentence()
    assert (
        frees == "Take the nine of clubs: it frees the eight of diamonds and makes a run of five."
    )


@pytest.mark.parametrize("game", ["hole-in-one", "golf", "tripeaks"])
def test_what_a_reason_says_is_true(game):
    codes = set()
    for position in list(simulate(deal(12, game), "random").history())[:-1]:
        view = position.view()
        advice = advise(view)
        why, cards = advice.why, [move for move in advice.run if move != "draw"]
        rest = without(view, cards)
        codes.add(why.code.partition(".")[0])
        assert position.replay(advice.run).moves[len(position.moves)] == advice.move
        assert why.code.startswith("forced") == (len(view.legal) == 1)
        if why.code in ("opening", "runs.frees", "runs.longer", "stock.first"):
            assert why.count == len(cards) > why.against
        if why.code.startswith(("blockers.keep", "blockers.draw")):
            assert why.other in rest.tableau
            assert why.count == sum(bool(card) and card[0] == why.rank for card in rest.tableau)
        if why.code.endswith(".turns"):
            assert "??" in rest.free
        if why.code == "equal":
            assert {why.card, why.other} <= set(view.legal)
    assert len(codes) >= 3


def test_two_orders_of_one_run_are_the_same_choice():
    view = deal(1).start().view()
    rest = without(view, ("4C", "3C", "4D")).occupied
    starts = first_slots(sight_of(view), new_record(RUNS), rest, TO_BE_DRAWN, RANK_OF["4D"])
    assert {card for slot, card in enumerate(view.tableau) if starts >> slot & 1} == {"4C", "4D"}
