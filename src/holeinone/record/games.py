"""What counts on one deal, as far as a server needs it. It follows the page's `record/games.js`."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby
from math import inf
from typing import Literal

from holeinone.record.assistance import assists_of
from holeinone.record.items import Attempt, Item, OnDeal, Rating, Source
from holeinone.record.story import Story, story_of
from holeinone.record.table import counts, rules_of
from holeinone.rules.games import Game, game_named
from holeinone.rules.moves import DRAW, Move
from holeinone.rules.strokes import strokes_for

DAILY = ("daily", "past-daily")  # begun on its own day, or later


@dataclass(frozen=True)
class Result:
    outcome: Literal["won", "lost", "abandoned", "playing"]
    strokes: int | None  # only of a game played to its end
    left: int
    longest_run: int
    assisted: bool
    elapsed_ms: int


@dataclass(frozen=True)
class Ending:
    at: float
    attempt: str  # the one that holds it
    attempts: tuple[str, ...]  # each that had been played in by then


@dataclass(frozen=True)
class PlayedGame:
    """Its times are in seconds."""

    id: str
    game: str
    strict: bool
    deal: int
    source: Source
    occasion: str
    known_winnable: bool
    rules: Game
    counts: bool  # in the statistics
    par: int | None
    started_at: float | None
    assists: tuple[str, ...]
    moves: tuple[Move, ...]  # the line that counts, or will once it ends
    result: Result
    ending: Ending | None
    rating: Rating | None
    spare: bool = False  # another game holds its day or its hole


def games_of(shelf: Iterable[Item]) -> list[PlayedGame]:
    """From every item of one deal number. The earliest comes first."""
    items = sorted(shelf, key=lambda item: (item["at"], item["id"]))
    by_game: defaultdict[object, list[Attempt]] = defaultdict(list)
    for item in items:
        if item["kind"] == "attempt":
            by_game[item["of"], rules_of(item), item["given"], item["source"] == "ace"].append(item)
    stories = list(map(story_of, by_game.values()))
    games = [_game_of(story, stories, items) for story in stories]
    claimants = sorted((each for each in games if each.source in (*DAILY, "round")), key=_claim)
    holders = {(each.game, each.occasion): each for each in reversed(claimants)}
    spare = [each for each in claimants if holders[each.game, each.occasion] is not each]
    return [replace(each, spare=each in spare) for each in games]


def _claim(game: PlayedGame) -> tuple[bool, bool, bool, bool, float]:
    progress = game.result.strokes is None, game.ending is None, game.started_at is None
    return *progress, game.source == "past-daily", game.started_at or 0


def _are_kin(one: OnDeal, other: OnDeal) -> bool:
    """Games of one family lay a deal's cards out alike."""
    return game_named(one["game"]).family == game_named(other["game"]).family


def _game_of(story: Story, stories: list[Story], items: list[Item]) -> PlayedGame:
    heading, ending = story.heading, story.ending
    family = [other for other in stories if _are_kin(other.heading, heading)]
    helps = [item for item in items if item["kind"] == "help" and _are_kin(item, heading)]
    assists = assists_of(story, family, helps)
    return PlayedGame(
        *(heading["of"], heading["game"], heading["strict"], heading["deal"], heading["source"]),
        *(heading["occasion"], heading["known_winnable"]),
        rules=rules_of(heading),
        counts=counts(heading),
        par=_par_of(story, items),
        started_at=story.began / 1000 if story.began < inf else None,
        assists=tuple(sorted(assists)),
        moves=tuple((ending.after if ending else story.table)["moves"].split()),
        result=_result_of(story, bool(assists or (not ending and story.table["restarted"]))),
        ending=_ending_of(story),
        rating=_rating_of(story, items),
    )


def _rating_of(story: Story, items: list[Item]) -> Rating | None:
    wanted = story.heading["of"], story.ending and story.ending.after["moves"]
    ratings = [i for i in items if i["kind"] == "rating" and (i["of"], i["moves"]) == wanted]
    return max(ratings, key=lambda r: (len(r["coach"]), r["coach"], "luck" in r), default=None)


def _par_of(story: Story, items: list[Item]) -> int | None:
    wanted = "par", story.heading["game"], story.heading["strict"]
    scores = (item for item in items if item["kind"] == "score")
    found = [s["strokes"] for s in scores if (s["who"], s["game"], s["strict"]) == wanted]
    return next(filter(None, [*(attempt["par"] for attempt in story.attempts), *found]), None)


def _ending_of(story: Story) -> Ending | None:
    if not (last := story.ending):
        return None
    played = {step.attempt["id"]: None for step in story.steps if step.at <= last.at}
    return Ending(last.at / 1000, last.attempt["id"], tuple(played))


def _result_of(story: Story, is_assisted: bool) -> Result:
    """By counting the moves, which were checked when they were stored."""
    line = story.ending.after if story.ending else story.table
    moves = line["moves"].split()
    runs = [len(list(run)) for is_draw, run in groupby(moves, DRAW.__eq__) if not is_draw]
    left = len(rules_of(story.heading).slots) - sum(runs)
    details = left, max(runs, default=0), is_assisted, line["elapsed_ms"]
    if not (story.ending and story.ending.ends):
        return Result("abandoned" if story.ending else "playing", None, *details)
    strokes = strokes_for(moves.count(DRAW), left)
    is_won = strokes == 1 if story.heading["source"] == "ace" else left == 0
    return Result("won" if is_won else "lost", strokes, *details)
