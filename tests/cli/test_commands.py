import re
import signal
import subprocess

import pytest

from holeinone import deal, read_board, review, simulate, solve
from holeinone.cli.main import COMMANDS
from tests.helpers import json_lines, run, winning
from tests.processes import COMMAND, started


@pytest.fixture
def board(tmp_path):
    def written(game, number):
        (tmp_path / f"{game} {number}").write_text(str(deal(number, game)))
        return tmp_path / f"{game} {number}"

    return written


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(cli, command):
    shown = cli(command, "--help")
    assert (shown.status, f"holeinone {command}" in shown.out) == (0, True)


def test_the_version(cli):
    assert cli("--version").out.startswith("holeinone 0.")


def test_deal_and_replay(cli):
    assert cli("deal", "--deal", 1).out == f"{deal(1)}\n"
    assert cli("replay", "--deal", 1, "--moves", "as, Draw", "--json").rows == [
        {"status": "playing", "draws": 1, "left": 30, "strokes": 2, "legal": ["draw"]}
        | {"game": "hole-in-one", "strict": False}
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("deal", "name one deal"),
        ("deal --deal 0", "no deal 0"),
        ("deal --deal 1 --game chess", "no game 'chess'"),
        ("replay missing.txt", "missing.txt: No such file"),
        ("replay --deal 1 --moves 2D", "move 1: 2D is covered"),
        ("solve", "in one way"),
        ("solve --pysol 1 --deal 1", "in one way"),
        ("hint --pysol ms0", "not a game number"),
        ("solve --deal 1 --game all_in_a_row", "All in a Row is not played"),
        ("simulate --deal 1 --player nowhere:choose", "No module named 'nowhere'"),
        ("simulate --deal 1 --player mine.py:choose", "write mine:choose"),
        ("solve --deals 9-1", "backwards"),
        ("solve --deals a-b", "not a range"),
        ("solve --deal 1 --game tripeaks --wrap-ranks", "for Golf"),
        ("solve --deal 1 --moves 2D", "Deal 1: move 1"),
        ("simulate --deal 1 --player tiger", "no player 'tiger'"),
        ("simulate --deal 1 --player tiger", "or module:function"),
        ("hint --deal 1 --language sv", "en or nb"),
        ("review --deal 1 --moves AS", "not over"),
        ("daily --date 2027-02-30", "not a date"),
        ("census --deals 1-5 --out /dev/null/x", "cannot write"),
        ("serve --public-url golf.example.org", "scheme and a host"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(cli, arguments, cause):
    refused = cli(*arguments.split())
    assert (refused.status, refused.out) == (2, "")
    assert cause in refused.err
    assert len(refused.err.splitlines()) == 1


def test_solve_counts_from_the_start_and_takes_standard_input():
    solved = run("solve", "-", "--moves", "AS draw", "--json", input=str(deal(1)))
    (row,) = json_lines(solved.stdout)
    assert (row["deal"], row["winnable"], row["draws"], row["strokes"]) == ("-", True, 13, 14)
    assert deal(1).start().replay(["AS", "draw", *row["moves"]]).strokes == 14


def test_a_bad_file_is_named_and_the_rest_are_solved(cli, board, tmp_path):
    (tmp_path / "bad").write_text("Talon: AS")
    files = [board("golf", 1), tmp_path / "bad", board("tripeaks", 1)]
    solved = cli("solve", *files, "--json")
    assert [(row["deal"], row["winnable"]) for row in solved.rows] == [
        (str(files[0]), False),
        (str(files[2]), True),
    ]
    assert (solved.status, str(files[1]) in solved.err) == (2, True)


def test_jobs_give_the_same_results_in_the_same_order(cli):
    for command in (("solve",), ("simulate", "--player", "strategies", "--seed", 4)):
        batch = (*command, "--game", "tripeaks", "--deals", "1-150", "--json")
        alone = cli(*batch).rows
        assert [row["deal"] for row in alone] == list(range(1, 151))
        assert cli(*batch, "--jobs", 2).rows == alone


def test_the_peers_flags_and_format(cli, board):
    flags = ("--game", "golf", "--wrap-ranks", "--rank-reach-prune", "--format", "bhs")
    dealt, lines = deal(2, "golf-wrap"), cli("solve", board("golf", 2), *flags).out.split("\n")
    assert lines[0] == "Solved!"
    position, columns = dealt.start(), [line.split() for line in str(dealt).splitlines()[2:]]
    for action, info in zip(lines[1:-6:7], lines[3:-6:7], strict=True):
        is_draw = action == "Deal talon"
        position = position.play("draw" if is_draw else columns[int(action.split()[5])].pop())
        assert info == f"Info: Card moved is {position.view().top}"
    assert (position.status, position.strokes) == ("won", solve(dealt).strokes)
    assert cli("solve", board("golf", 1), "--format", "bhs").out.startswith("Unsolved!\n\n\n--")
    queens = cli("solve", "--deal", 3, "--queens-on-kings", "--json").rows[0]
    assert queens["moves"] == list(solve(deal(3, "golf-queens")).moves)


def test_the_peers_other_flags_and_standard_input(cli, board, tmp_path):
    flags = ("--game", "golf", "--max-iters", "1", "--iters-display-step", "9", "--no-wrap-ranks")
    shown = run("solve", *flags, "--display-boards", input=str(deal(2, "golf"))).stdout
    boards = re.findall(r"\[START BOARD\]\n(.*?)\[END BOARD\]", shown, re.DOTALL)
    assert len(boards) == len(solve(deal(2, "golf")).moves) + 1
    assert {solve(read_board(each, "golf")).strokes for each in boards[::10]} == {17}
    quiet = ("--quiet", "--show-max-num-played-cards", "--output", tmp_path / "out")
    assert cli("solve", board("golf", 1), *flags, *quiet).out == ""
    assert (tmp_path / "out").read_text().splitlines() == [
        *("Unsolved!", "", "", "-" * 20, f"Total number of states checked is {6**7}."),
        *(f"This scan generated {6**7} states.", "At most 45 cards could be played."),
    ]
    file = board("golf", 1)
    assert (cli("solve", file, "--output", file).status, read_board(file).number) == (2, None)


def test_output_names_the_rules_and_what_the_reader_made_of_a_board(cli, tmp_path):
    decks = ["".join(card[0] for card in deal(number).cards) for number in (1, 2, 3)]
    (file := tmp_path / "decks").write_text("\n".join([decks[0], decks[1][1:], decks[2]]))
    solved = cli("solve", file, "--game", "golf-queens", "--quiet")
    assert solved.out.splitlines()[0] == "Rules: golf-queens (a queen goes on a king)"
    assert re.findall(r"line (\d): can", solved.out) == ["1", "3"]
    assert (solved.status, solved.err.count("no suits"), "line 2 has 51" in solved.err) == (
        2,
        1,
        True,
    )
    (row,) = cli("solve", "--pysol", "3", "--json").rows
    assert (row["game"], row["strokes"]) == ("golf-queens", solve(deal(3, "golf-queens")).strokes)


@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize("how", ["a closed pipe", "Ctrl-C"])
def test_a_batch_streams_and_stops_cleanly(how, jobs):
    batch = ("solve", "--game", "tripeaks", "--deals", "1-999999999", "--json", "--jobs", jobs)
    with started(*COMMAND, *batch, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert json_lines(process.stdout.readline())[0]["deal"] == 1
        if how == "Ctrl-C":
            process.send_signal(signal.SIGINT)
            assert all("moves" in row for row in json_lines(process.stdout.read()))
        else:
            process.stdout.close()
        complaints = [line for line in process.stderr if " deals, " not in line]
        assert (process.wait(), complaints) == (130 if how == "Ctrl-C" else 0, [])


def test_a_hint_for_a_real_deck(cli, tmp_path):
    dealt, text = deal(1), str(deal(1))
    for card in dealt.start().view().unseen:
        text = text.replace(card, "??")
    (tmp_path / "kitchen").write_text(text)
    at_the_table = cli(
        "hint", tmp_path / "kitchen", "--moves", f"AS draw={dealt.stock[0]}", "--json"
    )
    assert at_the_table.rows == cli("hint", "--deal", 1, "--moves", "AS draw", "--json").rows
    assert set(at_the_table.rows[0]) >= {"move", "win_chance", "expected_strokes", "reason"}
    assert "only plan, hint" in cli("solve", tmp_path / "kitchen").err


def test_a_review_of_a_real_deck_is_that_of_its_deal_but_for_hindsight(cli, tmp_path):
    end, text = simulate(deal(10, "tripeaks"), "random"), str(deal(10, "tripeaks"))
    for card in end.deal.start().view().unseen:
        text = text.replace(card, "??")
    (tmp_path / "kitchen").write_text(text)
    steps = zip(end.history(), end.moves, strict=False)
    named = " ".join("=".join([m, *end.deal.turned_up(p.view(), m)]) for p, m in steps)
    (row,), found = (
        cli("review", tmp_path / "kitchen", "--moves", named, "--json").rows,
        review(end),
    )
    assert len(end.view().unseen) > 1
    assert (row["skill"], row["luck"], row["lost_at"]) == (found.skill, found.luck, None)
    assert (
        cli("replay", tmp_path / "kitchen", "--moves", named, "--json").rows[0]["status"] == "lost"
    )


def test_review_gives_the_apis_account(cli):
    end = simulate(deal(2, "golf"), "random")
    arguments = ("review", "--deal", 2, "--game", "golf", "--moves", " ".join(end.moves))
    (row,), found = cli(*arguments, "--json").rows, review(end)
    assert (row["skill"], row["luck"], len(row["decisions"])) == (
        found.skill,
        found.luck,
        len(found.decisions),
    )
    explained = row["expected_strokes"] + sum(each["cost"] for each in row["decisions"])
    explained += sum(each["luck"] for each in row["turns"])
    assert abs(row["skill"] + row["luck"]) > 4
    assert explained == pytest.approx(end.strokes, abs=2)
    assert row["residual"] == pytest.approx(end.strokes - explained)
    assert cli(*arguments).out.startswith(found.summary())


def test_simulate_reports_a_line_that_replays(cli):
    number, _ = winning("tripeaks")
    (row,) = cli(
        "simulate", "--deal", number, "--game", "tripeaks", "--player", "coach", "--json"
    ).rows
    end = deal(number, "tripeaks").start().replay(row["moves"])
    assert (row["won"], row["left"], row["strokes"]) == (end.status == "won", end.left, end.strokes)


def test_daily_and_aces(cli):
    (row,) = cli("daily", "--game", "golf", "--date", "2027-01-15", "--json").rows
    assert (row["date"], solve(deal(row["deal"], "golf")).winnable) == ("2027-01-15", True)
    assert len({row["deal"] for row in cli("aces", "--json").rows}) >= 200
