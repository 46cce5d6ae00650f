"""The guided first game."""

import json
from collections import Counter

from playwright.sync_api import expect

from holeinone import deal
from holeinone.web.page_files import STATIC
from tests.browser.table import MESSAGES

WORDS = MESSAGES["en"]


def name(card):
    return WORDS["card"].format(rank=WORDS[f"rank.{card[0]}"], suit=WORDS[f"suit.{card[1]}"])


def true_sentences(before, move):
    """Each thing that the guide may truly say before this move, with its topic."""
    view, after = before.view(), before.play(move).view()
    top, freed = view.top, set(after.free) - set(view.free)
    is_card = move != "draw"
    facts = {
        "open": top is None,
        "draw": not view.playable,
        "drawAgain": not view.playable,
        "follow": is_card and top,
        "costless": is_card,
        "take": is_card,
        "frees": freed,
        "turn": is_card and len(view.waste) > 1 and view.waste[-2][0] == move[0],
        "wrap": top and {top[0], move[0]} == {"K", "A"},
        "turnsUp": is_card and len(after.unseen) < len(view.unseen),
        "hole": move == before.deal.cards[before.deal.game.hole],
        "last": is_card and before.left == 1,
    }
    cards = {"card": is_card and move, "top": top, "freed": min(freed, default=None)}
    names = {key: card and name(card) for key, card in cards.items()}
    return {WORDS[f"guide.{key}"].format(**names): key for key, holds in facts.items() if holds}


def test_every_sentence_is_true_of_its_table_and_every_rule_is_told_once(visit, site_url):
    table, told = visit(url=site_url, settings={"welcomed": False}), Counter()
    (guide,) = json.loads((STATIC / "lessons.json").read_bytes())["first-game"]
    position, line = deal(guide["deal"]).start(), guide["answer"].split()
    table.open("?guide=1").expect_deal(guide["deal"])
    table.check_accessibility()
    table.play([next(move for move in position.legal if move != line[0])])
    expect(table.dock).to_contain_text(table.words("guide.strayed"))
    table.press("guide.back")
    for made, move in enumerate(line):
        table.expect_waste(made)
        assert table.numbered() == (move,)
        told[true_sentences(position, move)[table.dock.locator(".caption").inner_text()]] += 1
        table.play([move])
        position = position.play(move)
    expect(table.dock).to_contain_text(f"in {position.strokes} strokes")
    del told["take"]
    assert set(told.values()) == {1}
    assert set(told) >= {"open", "follow", "frees", "turn", "wrap", "draw", "hole"}
    table.press("lessons")
    expect(table.sheet.locator(".item").first).to_contain_text(table.words("lessons.done"))
