from dataclasses import replace
from itertools import permutations

import pytest

from holeinone import deal, plan, solve
from holeinone.dealing.puzzles import as_seen
from tests.helpers import every_rule, losing, wander, winning
from tests.page.engine import page_engine, played
from tests.planning.following import followed


def hiding(dealt, places):
    return replace(
        dealt, cards=tuple("??" if at in places else c for at, c in enumerate(dealt.cards))
    )


@every_rule
def test_following_it_wins_every_winnable_deal_and_proves_the_others_lost(game, strict):
    for number in range(1, 2 if game.startswith("hole") else 4):
        dealt = deal(number, game, strict=strict)
        assert followed(dealt)[0] == solve(dealt).winnable


def test_with_every_card_known_it_is_the_best_line_after_a_restart_if_need_be():
    number, line = winning("golf")
    start = deal(number, "golf").start()
    assert vars(plan(start)) == {"restart": False, "moves": line, "certain": True, "winnable": True}
    assert plan(start.replay(["draw"] * 16)) == replace(plan(start), restart=True)
    assert vars(plan(deal(1, "golf"))) == {
        "restart": False,
        "moves": (),
        "certain": False,
        "winnable": False,
    }


def test_a_win_that_needs_no_unknown_card_is_certain():
    dealt = deal(4242, "tripeaks")
    found = plan(hiding(dealt, range(29 + solve(dealt).draws, 52)))
    assert (found.certain, found.winnable) == (True, True)
    assert dealt.start().replay(found.moves).status == "won"


def test_a_line_ends_at_the_first_unknown_card_and_no_sooner():
    dealt = deal(4242, "tripeaks")
    known = hiding(dealt, {*range(9), *range(40, 52)})
    *before, last = plan(known).moves
    view = known.start().replay(before).view()
    assert "??" in known.turned_up(view, last)


def test_few_unknown_cards_leave_the_verdict_open_only_if_it_depends_on_them():
    verdicts = set()
    for number in range(1, 15):
        dealt = deal(number, "golf")
        orders = (
            replace(dealt, cards=(*dealt.cards[:49], *end))
            for end in permutations(dealt.cards[49:])
        )
        wins = {solve(each).winnable for each in orders}
        verdicts.add(verdict := plan(hiding(dealt, {49, 50, 51})).winnable)
        assert verdict == (None if len(wins) > 1 else wins.pop())
    assert verdicts == {None, True, False}


def test_a_deal_is_lost_just_when_no_line_reaches_an_unknown_card():
    def reaches(view):
        return any(view.turns_up(card) or reaches(view.play(card)) for card in view.playable)

    found = set()
    for number in range(1, 60):
        drawn_out = deal(number, "tripeaks").start().replay(["draw"] * 23)
        start = replace(as_seen(drawn_out), pile=drawn_out.view().waste).start()
        found.add((reaches(start.view()), bool(start.legal), plan(start).winnable))
    assert found == {(True, True, None), (False, True, False), (False, False, False)}


def test_the_page_plans_as_the_package_does():
    with page_engine() as think:
        for game, number in (("tripeaks", 3), ("golf", losing("golf")[0]), ("hole-in-one", 1)):
            dealt = deal(number, game)
            known = as_seen(wander(dealt.start(), 1, 40))
            for position in (
                known.start(),
                known.start().replay(wander(dealt.start(), 1, 40).moves),
            ):
                view = position.view()
                shown = {"tableau": view.tableau, "waste": view.waste, "draws": view.draws}
                ours = vars(plan(position))
                theirs = think(
                    "plan", {**played(position), "view": shown, "mayAsk": bool(view.legal)}
                )
                assert {**ours, "moves": list(ours["moves"])} == theirs


@pytest.mark.parametrize("command", ["plan", "hint"])
def test_the_commands_say_what_they_make_of_known_hidden_cards(cli, tmp_path, command):
    (file := tmp_path / "board").write_text(str(hiding(deal(4242, "tripeaks"), {50, 51})))
    ran = cli(command, file, "--json")
    assert ("plan" in ran.err, ran.rows[0].get("certain")) == (
        (False, True) if command == "plan" else (True, None)
    )
