"""Playing along with real cards."""

import re

from playwright.sync_api import expect

from holeinone import deal, read_board, simulate, solve
from tests.browser.conftest import in_english_on_a_laptop, in_norwegian_on_a_phone
from tests.page.engine import page_engine, seen
from tests.rules.test_other_boards import as_it_stands

ON_TABLE = """() => Object.fromEntries([...document.querySelectorAll(".card.up")]
  .map(({ dataset }) => [dataset.place, dataset.card]))"""


def tap(table, *cards):
    for card in cards:
        table.dock.locator(f'[data-rank="{card[0]}"]').click(force=True)
    return table


def shown(table):
    return {int(place): card for place, card in table.page.evaluate(ON_TABLE).items()}


@in_norwegian_on_a_phone
def test_a_whole_game_with_slips_a_reload_a_hint_and_a_review(visit, site_url, language, size):
    end = simulate(deal(10, "tripeaks"), "random")
    cards, table = end.deal.cards, visit("?game=tripeaks&deal=1", size, language, url=site_url)
    table.menu("deck")
    table.press("deck.begin")
    tap(table, *"77777")
    expect(table.message).to_contain_text(table.words("deck.fifth"))
    for _ in range(4):
        table.page.keyboard.press("u")
    slip = next(rank for rank in "23456" if rank != cards[18][0])
    tap(table, slip, *cards[19:29]).check_accessibility()
    table.press("tool.correct").page.locator('.card[data-place="18"]').click()
    tap(table, cards[18])
    assert {place: card[0] for place, card in shown(table).items()} == {
        place: cards[place][0] for place in range(18, 29)
    }
    for made, (position, move) in enumerate(zip(end.history(), end.moves, strict=False)):
        if made == 6:
            with page_engine() as think:
                strokes = think("advise", seen(position.view()))["expected_strokes"]
            expect(table.reload().press("tool.hint").dock).to_contain_text(
                f"{strokes:.1f}".replace(".", ",")
            )
            assert table.numbered()
        if move != "draw" or made == 6:
            table.play([move if move == "draw" else shown(table)[cards.index(move)]])
        for card in end.deal.turned_up(position.view(), move):
            if move == "draw" and made != 6:
                tap(table, card)
            else:
                table.page.keyboard.press(card[0].lower())
    expect(table.score("strokes")).to_have_text(str(end.strokes))
    friend = visit("?" + table.page.url.partition("?")[2], url=site_url)
    assert shown(friend) == shown(table)
    table.press("review")
    expect(table.dock.locator(".summary")).to_contain_text(str(end.strokes))
    expect(table.dock).to_contain_text(table.words("hindsight.unknown"))
    assert table.outcomes() == {}


def test_a_hint_names_cards_by_rank_and_place_and_assists_the_same_deal(visit, site_url):
    start = next(s for n in range(1, 99) if len((s := deal(n, "golf").start()).legal) > 2)
    table = visit(f"?game=golf&deal={start.deal.number}", url=site_url).play(["draw"])
    table.menu("deck")
    table.press("deck.begin")
    for slot in (*(slot for line in start.deal.game.lines for slot in line), 35):
        table.page.keyboard.press(start.deal.cards[slot][0].lower())
    table.press("tool.hint")
    expect(table.dock.locator(".sentence")).to_contain_text("in column")
    heard = table.dock.text_content() + table.page.locator("#spoken p").last.text_content()
    assert not re.search("[♣♦♥♠]|clubs|diamonds|hearts|spades", heard)
    table.check_accessibility()
    expect(table.leave().details).to_contain_text(table.words("assisted"))


@in_english_on_a_laptop
def test_a_pasted_board_its_best_line_and_going_on_later(visit, language, size):
    position = deal(2, "golf").start().replay(solve(deal(2, "golf")).moves[:12])
    board, table = as_it_stands(position), visit(size=size, language=language)
    table.menu("deck")
    table.sheet.locator("textarea").fill(board.replace("Talon", "Tallon"))
    expect(table.press("deck.begin").sheet.get_by_role("alert")).to_contain_text(
        "line 2: 'Tallon' is not a label"
    )
    table.sheet.locator("textarea").fill(board)
    table.press("deck.begin")
    expect(table.page.locator("#stock .count")).to_have_text(str(position.view().stock_left))
    table.menu("best.show")
    table.press("tool.last")
    expect(table.score("strokes")).to_have_text(str(solve(position).strokes))
    line = solve(read_board(board)).moves[:3]
    table.leave().play(line).expect_waste(16)

    played = next(move for move in line if move != "draw")
    table.press("tool.correct").dock.locator(".waste-cards button").nth(
        line[::-1].index(played)
    ).click()
    table.press("deck.erase")
    table.page.locator('.card.up[data-pile="tableau"]').first.click(position={"x": 9, "y": 9})
    table.press("deck.erase")
    table.page.reload()
    expect(table.dock).to_contain_text(table.words("deck.enter"))
    table.leave().menu("deck")
    expect(table.press("deck.resume").dock).to_contain_text(table.words("deck.enter"))
