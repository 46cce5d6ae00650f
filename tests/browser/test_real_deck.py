"""Playing along with real cards."""

import re

from playwright.sync_api import expect

from holeinone import deal, simulate, solve
from tests.browser.conftest import PHONE, in_english_on_a_laptop, in_norwegian_on_a_phone
from tests.page.engine import page_engine, seen
from tests.planning.following import followed
from tests.rules.test_other_boards import as_it_stands

ON_TABLE = """() => Object.fromEntries([...document.querySelectorAll(".card.up")]
  .map(({ dataset }) => [dataset.place, dataset.card]))"""
NEXT_STEP = """() => document.querySelector(".card.marked")?.dataset.place
  ?? (dock.querySelector(".primary") && dock.querySelector("h2").textContent)"""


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


def pasted(table, text):
    table.menu("deck")
    table.sheet.locator("textarea").fill(text)
    return table.press("paste.lay")


@in_english_on_a_laptop
def test_a_pasted_game_under_way_its_best_line_and_going_on_later(visit, site_url, language, size):
    position = deal(2, "golf").start().replay(solve(deal(2, "golf")).moves[:12])
    board, table = as_it_stands(position), visit("?game=golf&deal=9", size, language, site_url)
    expect(pasted(table, board.replace("QD", "Q7")).dock).to_contain_text("“q7” is not a card.")
    pasted(table, board).check_accessibility()
    expect(table.page.locator("#stock .count")).to_have_text(str(position.view().stock_left))
    table.press("paste.confirm").menu("best.show")
    expect(table.press("tool.last").score("strokes")).to_have_text(str(solve(position).strokes))
    table.leave().play(["draw"]).leave().menu("deck")
    table.press("deck.resume").expect_waste(14)
    table.menu("deck")
    expect(table.sheet.locator("textarea")).to_have_value(board)


def test_the_player_says_the_order_and_is_asked_about_a_missing_card(visit, site_url):
    cards, table = deal(4242, "tripeaks").cards, visit("?game=tripeaks&deal=9", PHONE, url=site_url)
    rows = [cards[18:28], cards[9:18], cards[3:9], cards[:3]]
    pasted(table, " ".join([*cards[29:], *sum(rows, ()), cards[28]]))
    table.dock.locator("select").first.select_option("bottom")
    table.dock.locator("select").last.select_option(label="Stock, tableau, waste")
    assert shown(table) == dict(enumerate(cards[:29]))
    king = next(card for card in cards[29:] if card[0] == "K")
    pasted(table, str(deal(4242, "tripeaks")).replace(f" {king}", ""))
    expect(table.dock).to_contain_text("Missing: king. Was it left out")
    expect(table.press("paste.leftOut").sheet.locator("textarea")).to_be_visible()


def test_moves_are_dropped_only_on_request_and_undo_brings_them_back(visit, site_url):
    dealt, table = deal(2, "golf"), visit("?game=golf&deal=9", PHONE, url=site_url)
    line = solve(dealt).moves[:18]
    hidden = str(dealt).replace(dealt.cards[-1], "??").replace(dealt.cards[-2], "??")
    pasted(table, hidden).press("paste.confirm").play(line).expect_waste(19)
    first = next(move for move in line if move != "draw")

    def rename(at, rank):
        table.press("tool.correct", table.tools)
        table.dock.locator('[data-pile="waste"] button').nth(at).click()
        tap(table, rank)

    before = (*dealt.waste, *dealt.stock)[line.index(first)]
    rename(len(line) - line.index(first), dealt.cards[-1])
    expect(table.dock).to_contain_text(table.words("deck.misfit"))
    table.page.keyboard.press("d")
    expect(table.message).to_have_text(table.words("deck.misfit.first"))
    table.press("deck.drop").reload().press("tool.undo")
    rename(0, before)
    table.expect_waste(19)


def test_the_plan_gets_through_a_deal_offline_and_asks_for_each_card_once(visit, site_url):
    number = next(n for n in range(1, 30) if followed(deal(n, "tripeaks"))[:2] == (True, 1))
    real = deal(number, "tripeaks")
    table = visit("?game=tripeaks&deal=99", PHONE, url=site_url, service_workers="allow")
    table.keep_offline().page.context.set_offline(True)
    table.menu("deck")
    table.sheet.locator("[name=plan]").check()
    table.press("deck.begin")
    asked, restarts = [], 0
    while (state := table.page.wait_for_function(NEXT_STEP).json_value()) != "You won!":
        if state.isdigit():
            asked.append(int(state))
            table.page.keyboard.press(real.cards[int(state)][0].lower())
        else:
            restarts += state == "Restart the deal"
            table.dock.locator(".primary").dispatch_event("click")
    assert (len(asked), restarts > 0) == (len(set(asked)), True)


def test_a_board_of_only_the_cards_in_sight_is_a_new_deal(visit, site_url):
    cards, table = deal(7, "tripeaks").cards, visit("?game=tripeaks&deal=9", PHONE, url=site_url)
    row = " ".join(cards[18:28])
    hidden = "\n".join(" ".join(["??"] * count) for count in (3, 6, 9))
    for text in (
        f"{hidden}\n{row}\nWaste: {cards[28]}",
        f"Bottom row: {row}\nPile: {cards[28]}",
        f"{row} {cards[28]}",
    ):
        expect(pasted(table, text).dock).to_contain_text(table.words("paste.check"))
        assert shown(table) == {place: cards[place] for place in range(18, 29)}
        expect(table.page.locator("#stock .count")).to_have_text("23")
