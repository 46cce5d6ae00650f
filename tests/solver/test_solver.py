import csv
import platform
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, settings
from llvmlite.binding import TargetMachine

from holeinone import Deal, deal, solve, solve_all
from holeinone.native.arguments import kinds_of
from holeinone.native.emitting import machine_code
from holeinone.native.memory import new_record
from holeinone.rules.cards import DECK
from holeinone.rules.games import game_named
from holeinone.solver import entries, lines, sweep
from holeinone.solver.solving import last_winnable
from tests.helpers import deal_numbers, every_rule, losing, seeds, shared, wander
from tests.solver.naive import assert_replays, naive_strokes


@every_rule
def test_every_shared_verdict(game, strict):
    with (shared("verdicts") / f"{game_named(game, strict).label}.csv").open() as file:
        rows = [{name: int(cell) for name, cell in row.items()} for row in csv.DictReader(file)]
    deals = [deal(row["deal"], game, strict=strict) for row in rows]
    for row, dealt, best in zip(rows, deals, solve_all(deals), strict=True):
        assert {"deal": dealt.number, "draws": best.draws, "left": best.left} == row
        assert_replays(dealt.start(), best)


@every_rule
@settings(max_examples=12)
@given(number=deal_numbers, seed=seeds)
def test_it_equals_a_naive_search(game, strict, number, seed):
    history = list(wander(deal(number, game, strict=strict).start(), seed).history())
    small = [each for each in history if each.left + each.view().stock_left <= 22]
    position = (small or history[-9:])[0]
    best = solve(position)
    assert best.strokes == naive_strokes(position)
    assert_replays(position, best)


@every_rule
def test_a_batch_in_narrow_lanes_equals_one_by_one(game, strict):
    deals = [deal(number, game, strict=strict) for number in range(5001, 5061)]
    together = solve_all(deals)
    for dealt, best in zip(deals, together, strict=True):
        assert_replays(dealt.start(), best)
    assert together[::7] == [solve(dealt) for dealt in deals[::7]]


def test_a_batch_that_begins_with_short_games_widens_its_lanes_again(monkeypatch):
    widths = []

    def counted(layout, solver, batch):
        widths.append(batch["width"])
        entries.solve_decks(layout, solver, batch)

    deals, at_once = [deal(number) for number in range(1, 401)], entries.lanes_at(22)
    short = [
        each for each, best in zip(deals, solve_all(deals[:99]), strict=False) if best.draws < 7
    ]
    monkeypatch.setattr(lines, "solve_decks", counted)
    solve_all([*short[:at_once], *deals])
    assert widths[1] <= 8 < max(set(widths) - {22})
    assert len(widths) < 0.7 * len(deals) / at_once  # which the full width would take


def test_about_a_quarter_of_golf_deals_can_be_won():
    found = solve_all([deal(number, "golf") for number in range(1, 1001)])
    assert sum(best.winnable for best in found) == 262


@every_rule
def test_a_deck_in_order_with_runs_everywhere(game, strict):
    rules = game_named(game, strict)
    by_parity = sorted(DECK, key=lambda card: "78695T4J3Q2KA".index(card[0]))
    for cards in (DECK, DECK[::-1], tuple(by_parity), tuple(by_parity[::-1])):
        assert_replays(Deal(rules, cards).start(), solve(Deal(rules, cards)))


def test_the_last_position_that_could_be_won():
    number, line = losing("hole-in-one")
    end = deal(number).start().replay(line)
    kept, history = last_winnable(end), list(end.history())
    assert solve(history[kept]).winnable
    assert not solve(history[kept + 1]).winnable
    assert last_winnable(history[kept]) == kept
    assert last_winnable(deal(1, "golf").start()) is None


def test_threads_can_share_the_solver():
    deals = [deal(number, "golf-wrap") for number in range(1, 17)]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(solve, deals)) == solve_all(deals)


@pytest.mark.skipif(platform.machine() != "x86_64", reason="reads x86 assembly")
def test_the_hot_loop_is_vectorised_and_unrolled(monkeypatch):
    words, fields = np.zeros(64, np.int64), ((0, 1),) * 7
    arguments = (words, fields, 0, new_record(sweep.LANES), words, words, False, True, 1)
    monkeypatch.setattr(TargetMachine, "emit_object", TargetMachine.emit_assembly)
    assembly = machine_code(sweep.sweep.dispatcher, kinds_of(arguments))[0][0]
    assert sum(map(assembly.count, ("pand", "andps", "pternlog"))) >= 7 * 7
