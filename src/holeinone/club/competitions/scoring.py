"""The common scorecard, and a series' standing."""

import sqlite3
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from holeinone.club.competitions.model import Competition, Entry
from holeinone.club.tables import competition_rows

COUNTBACK = (9, 6, 3, 1)  # the last so many holes decide a tie, in this order

Score = TypeVar("Score", float, tuple[int, ...])


@dataclass
class EntryCard:
    """One entry's. Places are by strokes over par so far, and after the close need every hole."""

    entry: int
    nickname: str
    handicap: float
    strokes: list[int]
    gross: int
    net: float
    place: int | None = None
    net_place: int | None = None
    # After the close, once each of its holes has been reviewed. Both are in strokes lost.
    skill: float | None = None
    luck: float | None = None
    skill_place: int | None = None
    is_handicap_pending: bool = False


@dataclass
class SeriesPlace:
    place: int
    nickname: str
    points: int
    played: int
    is_you: bool


def cards_of(db: sqlite3.Connection, competition: Competition, is_closed: bool) -> list[EntryCard]:
    """In the order of the net places."""
    pars = [hole.par for hole in competition_rows.holes(db, competition.id)]
    cards, finished = [], competition_rows.finished(db, competition.id)
    for entry in competition_rows.entries(db, competition.id):
        strokes, skill, luck, rated = finished.get(entry.number, ([], 0.0, 0.0, 0))
        if not entry.is_removed:
            cards.append(card := _card(entry, strokes))
            if is_closed and rated == len(strokes) > 0:
                card.skill, card.luck = round(skill, 1), round(luck, 1)
    ranked = [c for c in cards if len(c.strokes) >= (competition.hole_count if is_closed else 1)]
    by_gross = places([_rank(card.strokes, pars, 0) for card in ranked])
    by_net = places([_rank(card.strokes, pars, card.handicap) for card in ranked])
    for card, place, net_place in zip(ranked, by_gross, by_net, strict=True):
        card.place, card.net_place = place, net_place
    skills = [(card, card.skill) for card in ranked if card.skill is not None]
    for (card, _), place in zip(skills, places([skill for _, skill in skills]), strict=True):
        card.skill_place = place
    return sorted(cards, key=lambda c: (c.net_place is None, c.net_place, -len(c.strokes)))


def _card(entry: Entry, strokes: list[int]) -> EntryCard:
    net = round(sum(strokes) - entry.handicap * len(strokes), 1)
    card = EntryCard(entry.number, entry.nickname, entry.handicap, strokes, sum(strokes), net)
    card.is_handicap_pending = entry.handicap_due_from is not None
    return card


def _rank(strokes: list[int], pars: list[int], handicap: float) -> tuple[int, ...]:
    """In tenths of a stroke, so that a tie is exact. Only whole cards are counted back."""
    pairs = zip(strokes, pars, strict=False)
    over = [10 * (score - par) - round(10 * handicap) for score, par in pairs]
    lasts = [last for last in COUNTBACK if last < len(pars) == len(over)]
    return sum(over), -len(over), *(sum(over[-last:]) for last in lasts)


def places(scores: Sequence[Score]) -> list[int]:
    """The lowest is first. Equal ones share a place, and the places after it are left out."""
    first: dict[Score, int] = {}
    for place, score in enumerate(sorted(scores), 1):
        first.setdefault(score, place)
    return [first[score] for score in scores]


def standing(db: sqlite3.Connection, series: str, player: str, now: float) -> list[SeriesPlace]:
    """A whole card in a closed competition gets a point, and one for each that it beat, net."""
    totals: dict[str, SeriesPlace] = {}
    for competition in competition_rows.of_series(db, series):
        if not competition.is_closed(now):
            continue
        players = {
            each.number: each.player for each in competition_rows.entries(db, competition.id)
        }
        placed = [card for card in cards_of(db, competition, True) if card.net_place]
        net_places = sorted(card.net_place or 0 for card in placed)
        # Of one player's two entries, the first counts.
        counted = {players[card.entry]: card for card in sorted(placed, key=lambda c: -c.entry)}
        for who, card in counted.items():
            line = totals.setdefault(who, SeriesPlace(0, "", 0, 0, who == player))
            line.points += 1 + len(placed) - bisect_right(net_places, card.net_place or 0)
            line.nickname, line.played = card.nickname, line.played + 1
    lines = sorted(totals.values(), key=lambda line: (-line.points, line.nickname))
    for line, place in zip(lines, places([-line.points for line in lines]), strict=True):
        line.place = place
    return lines
