"""Reads a reason as a player would, and recounts its words and its picture on the table.

It shares no code with the coach. The English is parsed, and a clause that it does not know is
untrue. The Norwegian must name the same cards, ranks and counts.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from tests.coach.recount import DRAW, FACE_DOWN, RANKS, Table, goes_on

Claim = Callable[..., object]

_SMALL = (
    "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    " sixteen seventeen eighteen nineteen twenty"
).split()
_NB_SMALL = (
    "ingen ett to tre fire fem seks sju åtte ni ti elleve tolv tretten fjorten femten seksten"
    " sytten atten nitten tjue"
).split()
_NAMES = ["ace", *_SMALL[2:11], "jack", "queen", "king"]
_NB_NAMES = ["ess", *_NB_SMALL[2:11], "knekt", "dame", "konge"]
_NB_NOUNS = "ess toer treer firer femmer sekser sjuer åtter nier tier knekt dame konge".split()
_NB_SUITS = {"kløver": "C", "ruter": "D", "hjerter": "H", "spar": "S"}
_PARTS = {
    "CARD": r"([A2-9TJQK][CDHS])",
    "NEEDY": r"([A2-9TJQK][CDHS*])",
    "COMING": r"(\w\?(?: or \w\?)?)",
    "COUNT": r"#(\d+)",
}
_FEW, _SOME = 2, 3  # neighbours to spare, where there are "few", and where a card is "needed"


def _counted(text: str, small: list[str], teens: str) -> str:
    """Number words as #N. `teens` joins twenty or thirty to a unit."""
    tens = {small[20]: 20, "thirty" if teens else "tretti": 30}
    numbers = {word: number for number, word in enumerate(small) if number} | tens
    for ten, size in tens.items():
        numbers |= {ten + teens + small[n].replace("ett", "en"): size + n for n in range(1, 10)}
    return re.sub(r"[\w-]+", lambda m: f"#{numbers[m[0]]}" if m[0] in numbers else m[0], text)


def english_in_signs(text: str) -> str:
    """A card becomes 8C, "the eights" 8*, "an eight" 8?, and a count #8."""
    for rank, name in zip(RANKS, _NAMES, strict=True):
        for suit in ("clubs", "diamonds", "hearts", "spades"):
            text = text.replace(f"the {name} of {suit}", rank + suit[0].upper())
        text = re.sub(rf"\ban? {name}\b", f"{rank}?", re.sub(rf"the {name}e?s\b", f"{rank}*", text))
    return _counted(text, _SMALL, "-")


def norwegian_in_signs(text: str) -> str:
    for rank, name, noun in zip(RANKS, _NB_NAMES, _NB_NOUNS, strict=True):
        for suit, letter in _NB_SUITS.items():
            text = re.sub(rf"\b{suit} {name}\b", rank + letter, text)
        text = re.sub(
            rf"\be[nt] {noun}\b", f"{rank}?", re.sub(rf"\b{noun}e?ne\b", f"{rank}*", text)
        )
    return _counted(text, _NB_SMALL, "")


@dataclass(frozen=True)
class Fork:
    """Where two runs part, what each plays from there, and the table that each leaves."""

    table: Table
    run: Sequence[str]
    rival: Sequence[str]
    ours: Table
    theirs: Table
    picture: Any

    @property
    def more_cleared(self) -> int:
        return len(self.theirs.cards) - len(self.ours.cards)

    def reach(self, table: Table) -> int:
        return len(self.table.cards) - len(table.cards) + (table.longest if table.turns else 0)

    def starts(self, rank: str) -> tuple[int, int]:
        if not self.ours.top == self.theirs.top == DRAW:
            raise ValueError("only one run draws")
        return self.ours.given(rank).longest, self.theirs.given(rank).longest

    def unseen_that(self, holds: Callable[[int, int], bool]) -> int:
        return sum(holds(*self.starts(card[0])) for card in self.table.unseen)

    def each_of(self, coming: str, holds: Callable[[int, int], bool]) -> bool:
        ranks = re.findall(r"(\w)\?", coming)
        may_come = {card[0] for card in self.table.unseen} >= set(ranks)
        is_lit = list(self.picture.coming) == ranks
        return may_come and is_lit and all(holds(*self.starts(rank)) for rank in ranks)

    def are_lit(self, needy: str, table: Table) -> bool:
        cards = table.of_rank(needy[0])
        is_named = len(cards) > 1 if needy[1] == "*" else cards == [needy]
        return is_named and sorted(self.picture.needy) == sorted(cards)

    def is_kept(self, needy: str, card: str) -> bool:
        rank, ours, theirs = needy[0], self.ours, self.theirs
        is_spent = card in self.rival and card in ours.cards and goes_on(ours.game, rank, card[0])
        is_short = theirs.to_spare(rank) < ours.to_spare(rank) and theirs.to_spare(rank) <= _SOME
        return is_spent and is_short and self.are_lit(needy, ours)

    def is_stranded(self, needy: str) -> bool:
        ours, theirs = self.ours.to_spare(needy[0]), self.theirs.to_spare(needy[0])
        return theirs < 0 <= ours and self.are_lit(needy, self.theirs)

    def is_scarce(self, card: str, table: Table) -> bool:
        is_lit = sorted(self.picture.needy) == sorted(table.of_rank(card[0]))
        return card in table.cards and table.to_spare(card[0]) <= _FEW and is_lit

    def has_hole(self) -> bool:
        return self.table.game.startswith("hole") and self.table.slots[0] == FACE_DOWN


def _is_longer(ours: int, theirs: int) -> bool:
    return ours > theirs


_WHY: dict[str, Claim] = {
    "you clear the table": lambda f: not f.ours.cards and bool(f.theirs.cards),
    "you clear COUNT more cards?": lambda f, count: f.more_cleared == int(count),
    "you clear COUNT cards for free": lambda f, count: (
        f.rival[0] == DRAW and f.more_cleared == int(count)
    ),
    "it costs no stroke": lambda f: f.rival[0] == DRAW != f.run[0],
    "you reach COUNT more face-up cards?": lambda f, count: (
        f.reach(f.ours) - f.reach(f.theirs) == int(count)
    ),
    "you turn up the hole card": lambda f: f.has_hole() and f.ours.turns > f.theirs.turns,
    "you turn up a face-down card": lambda f: (f.ours.turns, f.theirs.turns) == (1, 0),
    "you turn up COUNT face-down cards": lambda f, count: (
        (f.ours.turns, f.theirs.turns) == (int(count), 0)
    ),
    "you turn up more cards at once": lambda f: f.ours.turns > f.theirs.turns,
    "you dig closer to the hole card": lambda f: (
        f.has_hole() and f.ours.over_face_down < f.theirs.over_face_down
    ),
    "more face-down cards are then nearly free": lambda f: (
        f.ours.over_face_down.count(1) > f.theirs.over_face_down.count(1)
    ),
    "more cards lie under CARD": lambda f, card: (
        card == f.run[0] and f.table.cards_under(card) > f.table.cards_under(f.rival[0])
    ),
    "more cards are then free": lambda f: len(f.ours.free) > len(f.theirs.free),
    "COMING then starts a longer run": lambda f, coming: f.each_of(coming, _is_longer),
    "COMING then clears the table": lambda f, coming: f.each_of(
        coming, lambda ours, theirs: ours == len(f.ours.cards) and theirs < len(f.theirs.cards)
    ),
    "most draws then start a longer run": lambda f: (
        2 * f.unseen_that(_is_longer) > len(f.table.unseen)
    ),
    "more of the unseen cards then start a run": lambda f: (
        f.unseen_that(lambda ours, _: ours > 0) > f.unseen_that(lambda _, theirs: theirs > 0)
    ),
    "NEEDY needs? it": lambda f, needy: f.run[0] == DRAW and f.is_kept(needy, f.rival[0]),
    "NEEDY needs? CARD": lambda f, needy, card: f.is_kept(needy, card),
    "you save CARD for NEEDY": lambda f, card, needy: f.is_kept(needy, card),
    "otherwise CARD has nothing to go on": lambda f, card: f.is_stranded(card),
    "otherwise NEEDY run out of cards to go on": lambda f, needy: f.is_stranded(needy),
    "it has few cards left to go on": lambda f: (
        f.rival[0] == DRAW and f.is_scarce(f.run[0], f.theirs)
    ),
    "you clear CARD, which has few cards to go on": lambda f, card: (
        card in f.run and f.is_scarce(card, f.theirs)
    ),
    "you free CARD, which has few cards to go on": lambda f, card: (
        card in f.ours.free and card not in f.theirs.free and f.is_scarce(card, f.ours)
    ),
    "that does better, for no simple reason": lambda f: f.picture.is_general,
}
_CHOICES: dict[str, Claim] = {
    "take CARD(?:, not| or) CARD": lambda f, card, other: (card, other) == (f.run[0], f.rival[0]),
    "open with CARD, not CARD": lambda f, card, other: (
        not f.table.top and (card, other) == (f.run[0], f.rival[0])
    ),
    "play CARD before (?:you draw|drawing)": lambda f, card: (card, DRAW) == (f.run[0], f.rival[0]),
    "keep CARD and draw": lambda f, card: (DRAW, card) == (f.run[0], f.rival[0]),
    "play CARD or draw": lambda f, card: {card, DRAW} == {f.run[0], f.rival[0]},
    "either order will do": lambda f: f.ours.effect == f.theirs.effect,
}
_FORCED: dict[str, Claim] = {
    "No card fits, so draw.": lambda table, run: not table.playable and list(run) == [DRAW],
    "Play CARD: there is no other run.": lambda table, run, card: (
        card == run[0] and list(table.runs()) == [tuple(run)]
    ),
    "Start with CARD: every order takes the same cards.": lambda table, run, card: (
        card == run[0] and len({table.after(*other).effect for other in table.runs()}) == 1
    ),
}


def _holds(claims: dict[str, Claim], clause: str, *given: object) -> bool:
    for pattern, claim in claims.items():
        if found := re.fullmatch(re.sub("|".join(_PARTS), lambda m: _PARTS[m[0]], pattern), clause):
            return bool(claim(*given, *found.groups()))
    return False


def _row_is_true(table: Table, rank: str, cards: Sequence[str]) -> bool:
    if table.top != DRAW and not table.turns:
        return not cards
    table = table.given(rank)
    if len(cards) != table.longest:
        return False
    for card in (f"{rank}?" if card == FACE_DOWN else card for card in cards):
        if card not in table.playable:
            return False
        table = table.without(card)
    return True


def _rows_are_true(fork: Fork) -> bool:
    rows, tables = fork.picture.ranks, (fork.ours, fork.theirs)
    goes_on = any(table.top == DRAW or table.turns for table in tables)
    shown = [row.rank for row in rows for _ in range(row.unseen)]
    return shown == [card[0] for card in fork.table.unseen if goes_on] and all(
        _row_is_true(table, row.rank, cards)
        for row in rows
        for table, cards in zip(tables, (row.run, row.rival), strict=True)
    )


def _sentence_is_true(fork: Fork, said: str) -> bool:
    shared, (win, strokes) = fork.picture.shared, fork.picture.cost
    start = f"After {shared[-1]}, " if shared else ""
    choice, _, why = said.removeprefix(start).removesuffix(".").partition(": ")
    if not (said.startswith(start) and _holds(_CHOICES, choice[0].lower() + choice[1:], fork)):
        return False
    if choice.startswith("Either"):
        return why == "both take the same cards"
    if " or " in choice:
        return why == "they are about equally good" and abs(win) < 0.01 and abs(strokes) < 0.1
    is_better = win + 0.002 * strokes > 0
    return is_better and _holds(_WHY, why.removeprefix("partly because "), fork)


def faults(
    table: Table, runs: Sequence[Sequence[str]], picture: Any, english: str, norwegian: str
) -> list[str]:
    """What is untrue of a reason for the first of one or two whole runs."""
    said, signs = english_in_signs(english), r"\b[A2-9TJQK][CDHS*?]|#(?!1\b)\d+"
    drawn = [(*picture.shared, *run) for run in (picture.run, picture.rival) if run]
    try:
        ends = [table.after(*run) for run in drawn]
        found = {
            "the Norwegian": sorted(re.findall(signs, said))
            == sorted(re.findall(signs, norwegian_in_signs(norwegian))),
            "the runs": not any(end.legal for end in ends)
            and [end.effect for end in ends] == [table.after(*run).effect for run in runs],
        }
        if picture.rival:
            start, (ours, theirs) = table.after(*picture.shared), ends
            fork = Fork(start, picture.run, picture.rival, ours, theirs, picture)
            found |= {"the words": _sentence_is_true(fork, said), "the rows": _rows_are_true(fork)}
        else:
            found["the words"] = _holds(_FORCED, said, table, picture.run)
    except ValueError as error:
        return [str(error)]
    return [name for name, is_true in found.items() if not is_true]
