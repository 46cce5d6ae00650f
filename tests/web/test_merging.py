"""Games that arrive by a merge, an import or from the local player cost no game that is here."""

import re
from contextlib import closing

import httpx
import pytest

from benchmarks.processes import server
from holeinone.club.games import Games
from holeinone.club.puzzles import aces
from holeinone.club.store import Store
from holeinone.web.hosting import Hosting
from tests.club.playing import played
from tests.web.conftest import CLUB, ROUND, TODAY, line_of

pytestmark = pytest.mark.usefixtures("quick")
WON = line_of("tripeaks", 1)


@pytest.fixture(params=["merge", "import"])
def bring_to(request, club):
    """Brings this browser's games to the player with that cookie, and becomes them."""

    def bring(cookie):
        if request.param == "merge":
            club.api("player/join", {"code": cookie})
        else:
            file = club.api("export.json")
            club.become(cookie)
            club.api("import", file)

    return bring


def copy_to_another_browser(club):
    file, cookie = club.api("export.json"), club.become()
    club.api("import", file)
    return cookie


def test_switching_without_a_merge_leaves_both_players_as_they_were(club):
    first, code = club.dealt(1, "draw"), club.become()
    second, own = club.dealt(2, "draw"), club.api("player")
    assert own["games"] == 1
    club.api("player/join", {"code": code, "merge": False})
    assert list(club.rows()) == [first["id"]]
    club.api("player/join", {"code": own["code"], "merge": False})
    assert list(club.rows()) == [second["id"]]


def result_of_slot(club, slot):
    if slot == "hole":
        return club.api("rounds")[0]["holes"][0]["result"]
    return club.api(f"daily?game=tripeaks&today={TODAY}")["days"][str(TODAY)]["result"]


def take(club, table, how):
    if how in ("won", "lost"):
        return club.finish(table, how)
    table = table if how == "untouched" else club.play(table, "draw")
    return club.about(table, "give-up") if how == "given up" else table


@pytest.mark.parametrize("slot", ["hole", "daily"])
@pytest.mark.parametrize(
    ("here", "arriving", "stays"),
    [
        ("lost", "won", True),
        ("lost", "begun", True),
        ("given up", "begun", True),
        ("untouched", "lost", False),
        ("begun", "lost", False),
        ("given up", "lost", False),
    ],
)
def test_a_finished_hole_or_day_is_never_blanked_or_replaced(
    club, bring_to, slot, here, arriving, stays
):
    ours, cookie = take(club, getattr(club, slot)(), here), club.become()
    theirs = take(club, getattr(club, slot)(), arriving)
    bring_to(cookie)
    holder, spare = (ours, theirs) if stays else (theirs, ours)
    assert result_of_slot(club, slot) == holder["result"]
    assert [club.fresh(each)["played_as"]["spare"] for each in (holder, spare)] == [False, True]
    assert club.fresh(spare)["frame"] == spare["frame"]


def test_a_hole_finished_elsewhere_fills_the_card_though_its_start_was_spare_here(club, bring_to):
    club.play(club.hole(), "draw")
    laptop = club.become()
    table = club.hole()
    line = line_of("tripeaks", table["deal"])
    table, file = club.play(table, line[0]), club.api("export.json")
    phone = club.become(laptop)
    club.api("import", file)
    club.become(phone)
    result = club.play(table, *line[1:])["result"]
    bring_to(laptop)
    assert result_of_slot(club, "hole") == result
    assert club.hole()["occasion"] == f"{ROUND}/2"


def test_an_ace_solved_elsewhere_is_solved_here(club, bring_to):
    table = club.finish(club.api(f"aces/{next(iter(aces()))}", {}), "lost")
    cookie = copy_to_another_browser(club)
    club.finish(club.play(table, "restart"))
    bring_to(cookie)
    assert club.api("aces")[0]["solved"]
    assert [each["outcome"] for each in club.fresh(table)["other_attempts"]] == ["lost"]


def test_of_two_ends_of_one_game_the_one_here_counts_and_the_other_is_kept(club, bring_to):
    table = club.dealt(1, WON[0])
    cookie = copy_to_another_browser(club)
    theirs = club.play(table, *WON[1:])
    elsewhere = club.become(cookie)
    ours = club.about(table, "give-up")
    club.become(elsewhere)
    bring_to(cookie)
    table = club.fresh(table)
    assert (table["result"], table["frame"]) == (ours["result"], ours["frame"])
    assert [each["strokes"] for each in table["other_attempts"]] == [theirs["result"]["strokes"]]


@pytest.mark.parametrize("since", [WON[3:6], WON[3:], ["restart"]])
def test_an_older_export_changes_nothing(home, since):
    table, file = home.dealt(1, *WON[:3]), home.api("export.json")
    table = home.play(table, *since)
    assert home.api("import", file) == {"games": 1, "added": 0}
    assert home.fresh(table) == table


def test_a_tab_learns_that_its_game_has_come_further_elsewhere(club, bring_to):
    table = club.dealt(1, WON[0])
    cookie = copy_to_another_browser(club)
    further = club.play(table, *WON[1:4])
    bring_to(cookie)
    club.about(table, "actions", 409, action="draw")
    assert club.fresh(table) == further


def test_a_line_of_the_same_game_that_turned_up_other_cards_makes_it_assisted(club, bring_to):
    table = club.dealt(1, WON[0])
    cookie = copy_to_another_browser(club)
    club.play(table, "draw", "draw")
    elsewhere = club.become(cookie)
    ours = club.play(table, *WON[1:4])
    club.become(elsewhere)
    bring_to(cookie)
    assert (club.fresh(table)["frame"], club.fresh(table)["assisted"]) == (ours["frame"], True)


@pytest.mark.parametrize("knowledge", ["none", "hint", "swept away"])
def test_what_an_arriving_copy_has_told_the_player_marks_the_game_here(club, bring_to, knowledge):
    table, cookie = club.dealt(1, "draw", "draw"), club.become()
    copy = club.dealt(1, "draw", "undo", "draw")
    if knowledge == "hint":
        club.about(copy, "hint")
    elif knowledge == "swept away":
        club.play(copy, "draw", "draw", "restart")
    bring_to(cookie)
    assert club.fresh(table)["assisted"] == (knowledge != "none")


def test_a_copy_that_was_only_opened_does_not_make_a_merged_game_assisted(club):
    _, code = club.dealt(2, "draw"), club.become()
    table = club.dealt(1, "draw")
    club.dealt(1)
    club.api("player/join", {"code": code})
    assert club.fresh(table) == table


def test_a_place_on_the_board_outlasts_a_merge_with_an_imported_copy(club):
    club.finish(club.daily())
    phone = copy_to_another_browser(club)
    club.api("player/nickname", {"nickname": "Ada"})
    path = f"daily/standing?game=tripeaks&day={TODAY}&today={TODAY}"
    assert club.api(path)["absence"] == "imported"
    club.api("player/join", {"code": club.become(phone)})
    assert club.api(path)["place"] == 1


def test_the_local_players_games_are_taken_over_with_the_printed_code_alone(home, serve):
    code = "7" * 24
    won, begun = home.dealt(1, *WON), home.dealt(2, "draw")
    home.dealt(2)
    home.api("player/take-over", {"code": ""}, 404)
    club = serve(Hosting(public_url=CLUB, takeover_code=code), CLUB)
    for wrong in ("", "8" * 24, "æ" * 24):
        club.api("player/take-over", {"code": wrong}, 404)
    assert club.rows() == {}
    assert [club.api("player/take-over", {"code": code})["added"] for _ in range(2)] == [2, 0]
    assert [club.fresh(each) for each in (won, begun)] == [won, begun]
    assert club.api("statistics?game=tripeaks") == home.api("statistics?game=tripeaks")
    assert club.rows() == home.rows()


def said_by(process):
    lines = []
    for line in process.stdout:
        lines.append(line)
        if "Stop with Ctrl-C" in line:
            break
    return "".join(lines)


def test_a_club_on_a_local_players_data_says_how_to_take_the_games_over(tmp_path):
    with closing(Store(tmp_path)) as store:
        for number in (1, 2):
            played(Games(store, "local"), "golf", number, ["draw"])
        played(Games(store, "local"), "golf", 3, [])
    flags = ("--public-url", "http://golf.test")
    with (
        server(tmp_path, *flags) as (url, process),
        httpx.Client(base_url=f"{url}/api", trust_env=False, timeout=60) as client,
    ):
        said = said_by(process)
        assert "holds 2 games of the local player" in said
        code = re.search(r" http://golf\.test/\?sheet=take-over&code=(\w+)\n", said)[1]
        assert client.post("/player/take-over", json={"code": code}).json() == {"added": 2}
        assert client.get("/setup").json()["share_url"] == "http://golf.test"
    with server(tmp_path, *flags) as (_, process):
        said = said_by(process)
    assert ("Games are kept in" in said, "local player" in said) == (True, False)


@pytest.mark.parametrize(
    ("hosting", "share_url"),
    [
        (Hosting(), None),
        (Hosting("0.0.0.0", network_url="http://desk.test:8018"), "http://desk.test:8018"),
        (Hosting("0.0.0.0", CLUB, "http://desk.test:8018"), CLUB),
    ],
)
def test_links_are_shared_at_an_address_that_a_friend_can_reach(serve, hosting, share_url):
    assert serve(hosting, "http://localhost").api("setup")["share_url"] == share_url
