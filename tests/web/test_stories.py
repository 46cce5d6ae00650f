"""Two players do everything in any order. A model says what each of their games must be.

The model knows the rules of the cards, and nothing of the club's code. It is told when a game
becomes assisted, and which of two games keeps a day or a hole, and holds each to its limits.
"""

import csv
import io
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cache
from importlib import import_module

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from benchmarks.devices import Device
from holeinone import deal
from holeinone.club.codes import new_player_code
from holeinone.club.daily import daily_deal
from holeinone.club.puzzles import aces, lessons
from holeinone.club.tidying import forget_untouched
from tests.web.conftest import DAY_SECONDS, ROUND, TODAY, line_of

PEAKS = "tripeaks"
ACE = next(iter(aces()))
picks = st.integers(0, 5)
lengths = st.sampled_from([2, 1, 5, 99])  # of a line of moves; the last one ends the game
daily_number = cache(daily_deal)


@cache
def position_of(game, number, moves):
    if not moves:
        return deal(number, game).start()
    return position_of(game, number, moves[:-1]).play(moves[-1])


@dataclass
class Game:
    id: str
    game: str
    deal: int
    kind: str
    slot: object  # its day, or its hole's number
    given: int
    moves: tuple
    revision: int
    assisted: bool
    spare: bool = False
    begun: bool = False
    redo: list = field(default_factory=list)
    swept: list = field(default_factory=list)  # by restarts
    counted: tuple | None = None
    given_up: bool = False
    others: list = field(default_factory=list)

    def at(self, moves):
        return position_of(self.game, self.deal, moves)

    @property
    def counts(self):
        return self.kind not in ("ace", "practice")

    @property
    def is_waiting(self):
        return self.counts and self.begun and self.counted is None

    @property
    def attempts(self):
        return [self.moves if self.counted is None else self.counted, *self.others]

    @property
    def progress(self):
        return self.begun + (self.counted is not None) * (1 if self.given_up else 2)

    def score(self, attempt=0):
        """Its outcome, its strokes and the cards left."""
        end = self.at(self.attempts[attempt])
        if end.status == "playing":
            return "abandoned" if attempt or self.given_up else "playing", None, end.left
        is_won = end.strokes == 1 if self.kind == "ace" else end.left == 0
        return "won" if is_won else "lost", end.strokes, end.left

    def play(self, move):
        self.moves, self.begun = (*self.moves, move), True
        self.redo = self.redo[1:] if self.redo[:1] == [move] else []
        if self.at(self.moves).status == "playing":
            return
        if self.counted is None:
            self.counted = self.moves
        elif self.kind == "ace" and self.at(self.moves).strokes == 1 and self.score()[0] != "won":
            self.counted, self.others = self.moves, [*self.others, self.counted]
        elif self.moves not in self.attempts:
            self.others.append(self.moves)

    def restart(self):
        self.swept.append(self.moves)
        self.moves = self.moves[: self.given]

    def rewind(self, length):
        self.moves, self.redo = self.moves[:length], [*self.moves[length:], *self.redo]

    def give_up(self):
        self.counted, self.given_up = self.moves, True

    def go_back_to(self, earlier):
        """For a device that knows nothing of the moves since. They are kept as a line."""
        if self.moves not in (self.counted, *self.others):
            self.others.append(self.moves)
        self.moves, self.redo = earlier.moves, earlier.redo

    def drop_beginnings(self):
        def goes_on(line):
            longer = {self.moves, self.attempts[0], *(set(self.others) - {line})}
            return self.at(line).legal and any(each[: len(line)] == line for each in longer)

        self.others = [line for line in self.others if not goes_on(line)]


@dataclass
class Player:
    code: str = field(default_factory=new_player_code)
    games: dict = field(default_factory=dict)

    @property
    def begun(self):
        return {key: game for key, game in self.games.items() if game.begun}

    @property
    def holders(self):
        held = [game for game in self.begun.values() if game.slot and not game.spare]
        assert len({game.slot for game in held}) == len(held)
        return {game.slot: game for game in held}


def score_in(result):
    return result["outcome"], result["strokes"], result["left"]


def words(text):
    return tuple(text.split())


def has_games(story):
    return story.me.games


def has_results(story):
    return story.ended


class Story(RuleBasedStateMachine):
    def __init__(self, client, store, clock):
        super().__init__()
        self.client, self.store, self.clock = client, store, clock
        self.me, self.other, self.today, self.files = Player(), Player(), TODAY, []
        self.touched = set()  # the deals that this step may have told something of
        self.had_ended = set()  # before this step
        self.summary = None  # of the games, when every account of them was last read
        self.devices = Device(clock), Device(clock)
        clock.now = type(clock).now
        client.become(self.me.code)

    @property
    def ended(self):
        return [game for game in self.me.games.values() if game.counted is not None]

    def pick(self, number, among=None):
        """Small numbers choose the games that were opened last."""
        games = list(self.me.games.values() if among is None else among)
        return games[-1 - number % len(games)]

    def opened(self, state, kind=None, slot=None, given=()):
        """Opening gives a game as it was left, or a new one that nobody has moved in."""
        game = self.me.games.pop(state["id"], None)
        if game is None:
            shown = state["played_as"]
            slot = slot or shown["day"] or shown["hole"]
            names = (state["id"], state["game"], state["deal"], kind or shown["kind"], slot)
            marks = (state["revision"], state["assisted"], shown["spare"])
            game = Game(*names, len(given), given, *marks)
        self.me.games[game.id] = game
        self.touched.add(game.deal)
        self.shows(game, state)
        return game

    def shows(self, game, state):
        position, frame = game.at(game.moves), state["frame"]
        assert (frame["played"], frame["left"]) == (len(game.moves), position.left)
        assert frame["legal"] == list(position.legal)
        assert score_in(state["result"]) == game.score()
        assert state["ended"] == (game.counted is not None)
        assert state["can_redo"] == bool(game.redo)
        assert state["can_undo"] == (len(game.moves) > game.given or bool(game.swept))
        assert state["can_give_up"] == game.is_waiting
        is_a_stop = game.counted is not None and game.moves in game.attempts
        assert state["attempt"] == (game.attempts.index(game.moves) if is_a_stop else None)

    def ask(self, game, question, status=200, **body):
        self.touched.add(game.deal)
        return self.client.about(vars(game), question, status, **body)

    def changed(self, game, question, **body):
        """Sends what the model has just done."""
        was_over = game.id in self.had_ended
        state = self.ask(game, question, **body)
        self.shows(game, state)
        game.revision = state["revision"]
        if not was_over or game.kind == "ace":
            game.assisted = state["assisted"]

    def play(self, game, moves):
        for move in moves:
            game.play(move)
            self.changed(game, "actions", action=move, today=str(self.today))
        unseen = set(game.at(game.moves).view().unseen)
        for copy in self.copies(game):
            lines = (copy.moves, *copy.swept, *copy.others)
            hidden = set.intersection(*(set(copy.at(line).view().unseen) for line in lines))
            if moves and hidden - unseen:
                self.must_be_assisted(copy)

    def copies(self, game):
        same = (each for each in self.me.games.values() if each.deal == game.deal)
        return [each for each in same if each is not game and each.counts and each.counted is None]

    def must_be_assisted(self, *games):
        for game in games:
            assert self.client.fresh(vars(game))["assisted"]

    # Opening games

    @initialize()
    def both_give_up_a_game_and_begin_the_daily_deal_and_a_round(self):
        for _ in range(2):
            self.change_browser()
            self.deal(1, keep=True)
            self.give_up(0)
            self.open_a_hole()
            self.open_a_day(0)
            self.play(self.pick(0), ["draw"])
        self.deal_on_a_device(False, 1, 1)

    @rule(pick=picks, keep=st.booleans())
    def deal(self, pick, keep):
        numbers = [1, *(game.deal for game in self.me.games.values() if game.game == PEAKS)]
        for game in () if keep else self.me.games.values():
            if game.is_waiting and game.kind == "deal":
                game.assisted = self.client.fresh(vars(game))["assisted"]
                game.give_up()
        choice = {"game": PEAKS, "deal": numbers[-pick % len(numbers)]}
        state = self.client.api("games", {**choice, "keep_unfinished": True} if keep else choice)
        assert state["id"] not in self.me.games
        game = self.opened(state, "deal")
        if any(each.begun and each.deal == game.deal for each in self.me.games.values()):
            assert state["assisted"]
        self.play(game, ["draw"] * (pick % 3))

    @rule(number=st.sampled_from([None, 1, 2]))
    def follow_a_link(self, number):
        game = self.opened(self.client.api("resume", {"game": PEAKS, "deal": number}))
        if any(each.is_waiting and each.deal == number for each in self.me.games.values()):
            assert game.is_waiting

    @precondition(has_games)
    @rule(pick=picks)
    def go_back_to_a_game(self, pick):
        game = self.pick(pick)
        assert self.opened(self.client.api(f"games/{game.id}/open", {})) is game

    @rule(ago=st.integers(0, 2))
    def open_a_day(self, ago):
        day = self.today - timedelta(ago)
        holder = self.me.holders.get(str(day))
        game = self.opened(self.client.daily(day, self.today), "daily", str(day))
        assert game is holder if holder else not game.begun

    @rule()
    def open_a_hole(self):
        holders = self.me.holders
        unfinished = (at for at in range(1, 10) if at not in holders or holders[at].progress < 2)
        hole = next(unfinished, 9)
        game = self.opened(self.client.hole(), "hole", hole)
        assert game.slot == hole
        assert game is holders[hole] if hole in holders else not game.begun

    @rule(then=st.sampled_from(["leave", "fail", "solve"]))
    def open_an_ace(self, then):
        games = self.me.games.values()
        left = [each for each in games if each.kind == "ace" and each.at(each.moves).legal]
        game = self.opened(self.client.api(f"aces/{ACE}", {}), "ace")
        assert game in left or not left
        if then != "leave":
            self.play_to_the_end(0, well=then == "solve")

    @rule(place=st.integers(0, 1), resume=st.booleans())
    def open_a_lesson(self, place, resume):
        state = self.client.api(f"lessons/hole/{place}?resume={resume}", {})
        self.opened(state, "practice", given=lessons()["hole"][place].moves)

    @precondition(has_results)
    @rule(pick=picks, attempt=picks, made=st.integers(0, 30))
    def practise(self, pick, attempt, made):
        game = self.pick(pick, self.ended)
        attempt %= len(game.attempts)
        given = game.attempts[attempt][:-1][:made]
        path = f"practice?attempt={attempt}"
        if game.kind == "ace":
            self.ask(game, path, 422, moves=0)
        else:
            self.opened(self.ask(game, path, moves=len(given)), "practice", given=given)
            self.must_be_assisted(*self.copies(game))

    # Playing

    @precondition(has_games)
    @rule(pick=picks, choices=st.lists(picks, min_size=1, max_size=3))
    def move(self, pick, choices):
        game = self.pick(pick)
        for choice in choices:
            if legal := game.at(game.moves).legal:
                self.play(game, [legal[choice % len(legal)]])

    @precondition(has_games)
    @rule(pick=picks, well=st.booleans())
    def play_to_the_end(self, pick, well):
        game = self.pick(pick)
        best = line_of(game.game, game.deal)
        if well and best[: len(game.moves)] == game.moves:
            self.play(game, best[len(game.moves) :])
        while legal := game.at(game.moves).legal:
            self.play(game, ["draw" if "draw" in legal else legal[0]])

    @precondition(has_results)
    @rule(pick=picks, well=st.booleans())
    def try_again(self, pick, well):
        game = self.pick(pick, self.ended)
        self.opened(self.client.api(f"games/{game.id}/open", {}))
        self.restart(0, False)
        self.play_to_the_end(0, well)
        for attempt in range(len(game.attempts)):
            self.replay(game, attempt)
        self.review(0, -1)

    @rule(is_a_day=st.booleans(), both=st.booleans())
    def finish_the_day_or_a_hole(self, is_a_day, both):
        for _ in range(1 + both):
            self.change_browser()
            if is_a_day:
                self.open_a_day(0)
            else:
                self.open_a_hole()
            self.play_to_the_end(0, well=False)
            self.check_games(self.me)
        if both:
            self.carry_the_games_to_the_other_player()

    @precondition(has_games)
    @rule(pick=picks, redone=st.booleans())
    def undo(self, pick, redone):
        game = self.pick(pick)
        if len(game.moves) > game.given:
            game.rewind(len(game.moves) - 1)
        elif game.swept:
            game.moves, game.redo = game.swept.pop(), ["restart", *game.redo]
        else:
            self.ask(game, "actions", 422, action="undo")
            return
        self.changed(game, "actions", action="undo")
        if redone:
            self.redo(pick)

    @precondition(has_games)
    @rule(pick=picks)
    def redo(self, pick):
        game = self.pick(pick)
        if not game.redo:
            self.ask(game, "actions", 422, action="redo")
            return
        if game.redo[0] == "restart":
            game.redo.pop(0)
            game.restart()
        else:
            game.play(game.redo[0])
        self.changed(game, "actions", action="redo")

    @precondition(has_games)
    @rule(pick=picks, undone=st.booleans())
    def restart(self, pick, undone):
        game = self.pick(pick)
        if len(game.moves) > game.given:
            game.restart()
            game.redo = []
        self.changed(game, "actions", action="restart")
        if undone:
            self.undo(pick, False)

    @precondition(has_games)
    @rule(pick=picks, length=st.integers(0, 12))
    def rewind(self, pick, length):
        game = self.pick(pick)
        if game.given <= length < len(game.moves):
            game.rewind(length)
            self.changed(game, "rewind", moves=length)
        else:
            self.ask(game, "rewind", 422, moves=length)

    @precondition(has_games)
    @rule(pick=picks)
    def give_up(self, pick):
        game = self.pick(pick)
        if game.is_waiting:
            game.give_up()
            self.changed(game, "give-up")
        else:
            self.ask(game, "give-up", 422)

    @precondition(has_games)
    @rule(pick=picks, question=st.sampled_from(["actions", "give-up", "rewind"]))
    def act_from_a_tab_that_is_behind(self, pick, question):
        game = self.pick(pick)
        behind = {"id": game.id, "revision": abs(game.revision - 1)}
        self.client.about(behind, question, 409, action="restart", moves=0)

    @rule(days=st.integers(1, 2))
    def let_days_pass(self, days):
        self.today += timedelta(days)
        self.clock.now += days * DAY_SECONDS + 1
        forget_untouched(self.store, self.clock.now)
        for player in (self.me, self.other):
            player.games = player.begun

    # Devices, which play first and tell the server later

    def play_on(self, device, game, length, choice):
        for _ in range(length):
            if legal := game.at(game.moves).legal:
                game.play(move := legal[choice % len(legal)])
                device.enter(game.id, move, today=self.today)

    def deliver(self, device, game, lost):
        """The reply to the first few entries is lost, and then everything is sent twice."""
        self.client.api("journal", device.delivery(lost))
        again = device.delivery()
        assert self.client.deliver(device) == self.client.api("journal", again)
        assert device.waiting == []
        self.touched.add(game.deal)
        state, held = self.client.fresh(vars(game)), self.me.games.values()
        self.shows(game, state)
        game.revision = state["revision"]
        if game.id not in self.had_ended or game.kind == "ace":
            game.assisted = state["assisted"]
        for rival in (each for each in held if game.slot and each.slot == game.slot):
            rival.spare = self.client.fresh(vars(rival))["played_as"]["spare"]
        if game.slot and game.id not in self.had_ended and game.counted is not None:
            assert self.me.holders[game.slot].progress >= game.progress

    def fetch(self, device, game):
        device.games.clear()
        self.client.deliver(device, wanted=[game.id])

    @rule(is_a_day=st.booleans(), length=lengths, pick=picks)
    def deal_on_a_device(self, is_a_day, length, pick):
        device, day = self.devices[pick % 2], str(self.today) if is_a_day else None
        number = daily_number(PEAKS, self.today) if day else 1 + pick % 2
        is_known = any(each.deal == number for each in self.me.begun.values())
        key = device.deal(PEAKS, number, "daily" if day else "number", occasion=day or "")
        game = Game(key, PEAKS, number, "daily" if day else "deal", day, 0, (), 0, False)
        self.me.games[key] = game
        self.play_on(device, game, length, pick)
        self.deliver(device, game, pick)
        assert game.assisted or not is_known

    @precondition(has_games)
    @rule(pick=picks, length=lengths, lost=picks, then=st.sampled_from(["hint", "undo", "give-up"]))
    def go_on_with_a_game_on_a_device(self, pick, length, lost, then):
        game, device = self.pick(pick), self.devices[lost % 2]
        self.fetch(device, game)
        self.play_on(device, game, length, lost)
        if then == "undo" and len(game.moves) > game.given:
            game.rewind(len(game.moves) - 1)
            device.enter(game.id, "undo")
        elif then == "give-up" and game.is_waiting:
            game.give_up()
            device.enter(game.id, "give-up")
        elif then == "hint":
            device.enter(game.id, "assist", assist="hint")
        self.deliver(device, game, lost)
        if then == "hint":
            self.must_be_assisted(*self.copies(game), *[game] * (game.counted is None))

    @precondition(has_games)
    @rule(pick=picks, first=lengths, second=lengths, choice=picks)
    def play_one_game_on_two_devices(self, pick, first, second, choice):
        game, (phone, laptop) = self.pick(pick), self.devices
        if not game.at(game.moves).legal:
            return
        for device in self.devices:
            self.fetch(device, game)
        earlier = deepcopy(game)
        self.play_on(phone, game, first, 0)
        self.deliver(phone, game, choice)
        game.go_back_to(earlier)
        self.play_on(laptop, game, second, choice)
        game.drop_beginnings()
        self.deliver(laptop, game, choice)

    # Looking

    @precondition(has_games)
    @rule(pick=picks, question=st.sampled_from(["hint", "outlook"]))
    def ask_for_help(self, pick, question):
        game = self.pick(pick)
        if game.at(game.moves).legal and (game.kind, question) != ("ace", "hint"):
            self.ask(game, question)
            self.must_be_assisted(*self.copies(game), *[game] * (game.counted is None))

    @rule(ago=st.integers(0, 2))
    def ask_for_help_with_a_copy_of_a_day(self, ago):
        self.open_a_day(ago)
        self.opened(self.client.dealt(self.pick(0).deal), "deal")
        self.ask_for_help(0, "outlook")

    @precondition(has_results)
    @rule(pick=picks)
    def read_the_best_line(self, pick):
        game = self.pick(pick, self.ended)
        self.touched.add(game.deal)
        self.client.api(f"games/{game.id}/best-line")
        self.must_be_assisted(*self.copies(game))

    @precondition(has_results)
    @rule(pick=picks, attempt=picks)
    def review(self, pick, attempt):
        game = self.pick(pick, self.ended)
        attempt %= len(game.attempts)
        if game.kind != "ace":
            line, account = game.attempts[attempt], self.ask(game, f"review?attempt={attempt}")
            assert account["strokes"] == game.at(line).strokes
            for decision in account["decisions"]:
                played = tuple(decision["played"])
                assert line[decision["move"] - 1 :][: len(played)] == played
            self.must_be_assisted(*self.copies(game))

    def replay(self, game, attempt):
        self.touched.add(game.deal)
        replay = self.client.api(f"games/{game.id}/replay?attempt={attempt}")
        assert tuple(each["last_move"] for each in replay["frames"][1:]) == game.attempts[attempt]
        return replay

    @precondition(has_results)
    @rule(pick=picks, attempt=picks)
    def send_a_code_to_the_other_player(self, pick, attempt):
        game = self.pick(pick, self.ended)
        attempt %= len(game.attempts)
        replay, line = self.replay(game, attempt), game.attempts[attempt]
        self.must_be_assisted(*self.copies(game))
        self.check_games(self.me)
        self.change_browser()
        assert self.client.api(f"replays/{replay['code']}") == replay
        self.must_be_assisted(*(e for e in self.copies(game) if e.moves[: len(line)] != line))

    # Players and their data

    @rule()
    def change_browser(self):
        self.me, self.other = self.other, self.me
        self.client.become(self.me.code)

    @rule()
    def export(self):
        self.files.append((self.client.api("export.json"), deepcopy(self.me.begun)))

    @precondition(lambda story: story.files)
    @rule(pick=picks)
    def import_an_earlier_export(self, pick):
        file, games = self.files[pick % len(self.files)]
        assert self.client.api("import", file)["games"] == len(games)
        self.receive(games)
        assert self.client.api("import", file)["added"] == 0

    @rule()
    def carry_the_games_to_the_other_player(self):
        self.export()
        self.change_browser()
        self.import_an_earlier_export(-1)

    @precondition(lambda story: story.other.begun)
    @rule(merge=st.booleans())
    def join(self, merge):
        self.client.api("player/join", {"code": self.other.code, "merge": merge})
        assert self.client.become(self.other.code) == self.other.code
        self.me, self.other = self.other, self.me
        if merge:
            self.receive(self.other.begun)
            self.other.games = {}  # and its code is a new player's

    @precondition(lambda story: len(story.me.begun) > 3)
    @rule()
    def delete_everything(self):
        self.client.api("player/delete", {})
        self.me = Player()
        assert self.stored() == {}
        self.client.become(self.me.code)

    def receive(self, arriving):
        before = deepcopy(self.me.holders)
        self.me.games, stored = self.me.begun, self.stored()
        for theirs in deepcopy(arriving).values():
            self.touched.add(theirs.deal)
            ours = self.me.games.get(theirs.id, theirs)
            game = self.me.games[theirs.id] = self.one_of(ours, theirs)
            entry, lines = stored[game.id], {*ours.attempts, *theirs.attempts}
            others = [words(line["moves"]) for line in entry["others"]]
            # The end that stands on the table is an attempt without being listed.
            is_unlisted = game.moves in game.others or game.moves in lines
            if is_unlisted and not game.at(game.moves).legal and game.moves != game.counted:
                others += [game.moves] * (game.moves not in others)
            assert set(game.others) <= set(others) <= lines
            assert {line for line in lines if not game.at(line).legal} <= {game.counted, *others}
            game.others, game.revision = others, entry["revision"]
        for game in self.me.games.values():
            game.spare = stored[game.id]["spare"]
        after = self.me.holders
        for slot, held in before.items():
            assert after[slot].id == held.id or after[slot].progress > held.progress
        for theirs in arriving.values():
            if theirs.slot and not theirs.spare:
                assert after[theirs.slot].progress >= self.me.games[theirs.id].progress

    def one_of(self, ours, theirs):
        """A result stands, but a puzzle may be solved. Without one, the later state is taken."""
        if ours.counted is None:
            is_later = theirs.counted is not None or theirs.revision > ours.revision
            return theirs if is_later else ours
        if ours.kind == "ace" and theirs.score()[0] == "won" != ours.score()[0]:
            others = [*ours.others, ours.counted]
            marks = {"counted": theirs.counted, "assisted": theirs.assisted, "others": others}
            return Game(**{**vars(ours), **marks})
        return ours

    # What must hold after every step

    def stored(self):
        return {entry["id"]: entry for entry in self.client.api("export.json")["games"]}

    def check_games(self, player):
        self.client.become(player.code)
        stored = self.stored()
        assert stored.keys() == player.begun.keys()
        for game in player.begun.values():
            entry, ending = stored[game.id], stored[game.id]["ending"]
            assert (words(entry["moves"]), entry["revision"]) == (game.moves, game.revision)
            assert (list(words(entry["undone"])), entry["spare"]) == (game.redo, game.spare)
            assert [words(line["moves"]) for line in entry["restarted"]] == game.swept
            assert (ending and words(ending["moves"])) == game.counted
            listed = [words(line["moves"]) for line in entry["others"]]
            assert game.others in (listed, [*listed, game.moves])
            if ending:
                assert (ending["abandoned"], ending["assisted"]) == (game.given_up, game.assisted)
            elif game.assisted != bool(entry["assists"] or entry["restarted"]):
                assert (game.assisted, player, game.deal in self.touched) == (False, self.me, True)
                game.assisted = True
        self.client.become(self.me.code)

    def check_history(self):
        rows, is_more = [], True
        while is_more:
            page = self.client.api(f"history?skip={len(rows)}")
            rows, is_more = rows + page["games"], page["more"]
        listed = {key: game for key, game in self.me.begun.items() if game.kind != "practice"}
        assert sorted(row["id"] for row in rows) == sorted(listed)
        for row in rows:
            game, results = listed[row["id"]], [row["result"], *row["other_attempts"]]
            scores = [game.score(at) for at in range(len(game.attempts))]
            assert list(map(score_in, results)) == scores
            assert (row["played_as"]["kind"], results[0]["assisted"]) == (game.kind, game.assisted)

    def check_spreadsheet(self):
        text = self.client.get("/api/export.csv").content.decode("utf-8-sig")
        columns = ("deal", "outcome", "strokes", "cards_left", "assisted", "moves")
        rows = Counter(tuple(map(row.get, columns)) for row in csv.DictReader(io.StringIO(text)))
        cells = (
            (game.deal, *game.score(), game.assisted, " ".join(game.attempts[0]))
            for game in self.me.begun.values()
        )
        assert rows == Counter(tuple("" if c is None else str(c) for c in row) for row in cells)

    def check_statistics(self):
        statistics = self.client.api(f"statistics?game={PEAKS}")
        for name, assisted in (("unassisted", False), ("assisted", True)):
            scores = [e.score() for e in self.ended if e.counts and e.assisted == assisted]
            strokes = [count for _, count, _ in scores if count]
            expected = {
                "played": len(scores),
                "won": sum(outcome == "won" for outcome, _, _ in scores),
                "finished": len(strokes),
                "strokes": sum(strokes),
                "best_strokes": min(strokes, default=None),
            }
            assert {key: statistics[name][key] for key in expected} == expected
        only_puzzles = self.client.api("statistics?game=hole-in-one")
        assert only_puzzles["assisted"]["played"] == only_puzzles["unassisted"]["played"] == 0
        waiting = {game.id for game in self.me.games.values() if game.is_waiting}
        short_list = self.client.api("unfinished")
        assert statistics["unfinished"] == short_list["count"] == len(waiting)
        assert {game["id"] for game in short_list["games"]} <= waiting

    def check_days_and_holes(self):
        days = self.client.api(f"daily?game={PEAKS}&today={self.today}")["days"]
        shown = {day: score_in(each["result"]) for day, each in days.items()}
        for card in self.client.api("rounds"):
            assert card["id"] == ROUND
            holes = enumerate(card["holes"], 1)
            shown |= {at: score_in(hole["result"]) for at, hole in holes if hole["result"]}
        held = self.me.holders.items()
        assert shown == {at: e.score() for at, e in held if e.kind == "daily" or e.progress > 1}

    @invariant()
    def everything_agrees_with_the_model(self):
        self.check_games(self.other)
        self.check_games(self.me)
        summary = [
            (e.id, e.attempts, e.progress, e.assisted, e.spare) for e in self.me.begun.values()
        ]
        if (summary := {repr(each) for each in (self.me.code, *summary)}) != self.summary:
            self.summary = summary
            self.check_history()
            self.check_spreadsheet()
            self.check_statistics()
            self.check_days_and_holes()
        self.touched, self.had_ended = set(), {game.id for game in self.ended}


def test_no_game_changes_unasked_and_every_account_of_it_agrees(quick, club, store, clock):
    # Hypothesis looks into NumPy, which the server's warm-up may be half-way through importing.
    import_module("numpy")
    run_state_machine_as_test(
        lambda: Story(club, store, clock),
        settings=settings(max_examples=6, stateful_step_count=30),
    )
