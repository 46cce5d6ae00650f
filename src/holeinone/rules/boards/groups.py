"""A board's text as groups of cards: one for each line, or for each word of several cards."""

import re
from dataclasses import dataclass, field, replace

from holeinone.rules.cards import RANKS, SUITS, UNSEEN, plain, read_card, spell, words
from holeinone.rules.errors import MalformedInput, quoted

GONE = "-"
STOCK, HOLE, WASTE = "Talon:", "Hole:", "Foundations:"
ZERO = "0"  # a ten to some programs, and an unseen card to others

_LABELS = {
    **dict.fromkeys(("talon", "stock", "deck", "draw pile", "stokk"), STOCK),
    **dict.fromkeys(("foundations", "foundation", "waste", "discard", "kastebunke"), WASTE),
    "hole": HOLE,
}
# A label may have a count, and in a spreadsheet it needs no colon.
_LABELLED = re.compile(
    rf"""[\s,;"]*({"|".join(_LABELS)})(?:(?: +pile)? *(?:\d+ *)?:|"?[\t,;])(.*)""", re.IGNORECASE
)
_ROW_NAME = re.compile(
    r"\s*(((row|col|column|pile|tableau|peaks|pyramid)\s*\d*\s*)?:|\d\d?\.\s)", re.IGNORECASE
)
_CELLS = re.compile(r"[\t,;]")
_BRACKETS = str.maketrans("[]()", "    ")
_DIVIDERS = re.compile(r"[|/]")
_SUITED = re.compile(rf"[{RANKS}0][{SUITS}]|[{SUITS}][{RANKS}]")
_SUITED_WORD = re.compile(rf"(?:{_SUITED.pattern}|\?\?|XX|--)+")
_SUITLESS_WORD = re.compile(rf"[{RANKS}0?X-]+")
_PLACEHOLDERS = {"??": UNSEEN, "?": UNSEEN, "XX": UNSEEN, "X": UNSEEN, "-": GONE, "--": GONE}
_COUNT = re.compile(r"(1[1-9]|[2-5][0-9])")


@dataclass(frozen=True)
class Group:
    """A card is its name, its rank alone, `??`, `-` or `0`."""

    line: int
    cards: tuple[str, ...]
    count: int | None = None  # in place of cards: how many the text says will follow
    cells: tuple[str, ...] = ()  # of a spreadsheet's line, with `-` for each that is empty


@dataclass
class Board:
    labelled: dict[str, Group] = field(default_factory=dict)
    rows: list[Group] = field(default_factory=list)

    @property
    def groups(self) -> list[Group]:
        return sorted([*self.labelled.values(), *self.rows], key=lambda group: group.line)


def split_board(text: str, first_line: int = 1) -> Board:
    lines = [plain(raw).partition("#")[0] for raw in text.rstrip("\x1a").splitlines()]
    lines = [line.translate(_BRACKETS) for line in lines]
    reader, board = _Reader(lines), Board()
    for number, line in enumerate(lines, first_line):
        try:
            if match := _LABELLED.match(line):
                label = _LABELS[match[1].casefold()]
                if label in board.labelled:
                    raise MalformedInput(f"a second {label} line; give one board a file")
                board.labelled[label] = Group(number, reader.cards(_words(match[2])))
            elif board.labelled or board.rows or not reader.is_title(line):
                board.rows += reader.groups(number, line)
        except MalformedInput as error:
            raise MalformedInput(f"line {number}: {error}") from None
    _take_piles_from_under_their_labels(board)
    if not board.labelled and not board.rows:
        raise MalformedInput("the board is empty: it has no line of cards")
    return board


def _take_piles_from_under_their_labels(board: Board) -> None:
    """Where no label has cards beside it. An empty stock has a waste card on the next label."""
    if any(group.cards for group in board.labelled.values()):
        return
    for label, group in board.labelled.items():
        if under := next((row for row in board.rows if row.line == group.line + 1), None):
            board.rows.remove(under)
            board.labelled[label] = under


def _words(line: str) -> list[str]:
    return words(_DIVIDERS.sub(" ", line))


def _without_name(line: str) -> str:
    named = _ROW_NAME.match(line)
    return line[named.end() :] if named else line


class _Reader:
    """What a word means depends on the whole board: `24` may be a count, or a two and a four."""

    def __init__(self, lines: list[str]) -> None:
        found = [spell(word) for line in lines for word in _words(line.rpartition(":")[2])]
        suited = sum(len(_SUITED.findall(word)) for word in found if _SUITED_WORD.fullmatch(word))
        bare = (word for word in found if _SUITLESS_WORD.fullmatch(word))
        self.has_suits = suited >= sum(letter in RANKS for word in bare for letter in word)
        self.has_counts = not any(map(_LABELLED.match, lines))

    def _cards_in(self, word: str) -> tuple[str, ...] | None:
        spelt = spell(word).replace("–", GONE).replace("—", GONE)
        if spelt in _PLACEHOLDERS or spelt == ZERO:
            return (_PLACEHOLDERS.get(spelt, ZERO),)
        if _SUITED_WORD.fullmatch(spelt) and _SUITED.search(spelt):
            cards = tuple(map(_suited, re.findall("..", spelt)))
            return cards if self.has_suits else tuple(_rank_alone(card) for card in cards)
        if not self.has_suits and _SUITLESS_WORD.fullmatch(spelt):
            return tuple(_PLACEHOLDERS.get(letter, letter) for letter in spelt)
        return None

    def cards(self, found: list[str]) -> tuple[str, ...]:
        return tuple(card for word in found for card in self._cards_in(word) or [read_card(word)])

    def _is_count(self, found: list[str]) -> bool:
        is_apart = self.has_suits or len(found) == 1
        return self.has_counts and is_apart and bool(_COUNT.fullmatch(found[0].rstrip(":")))

    def is_title(self, line: str) -> bool:
        """Tells a first row, even with a slip in it, from a title, even one with "as" in it."""
        found = _words(_without_name(line))
        if not found or (len(found) == 1 and re.fullmatch("-{3,}", found[0])):
            return True
        if self._is_count(found) and len(found) == 1:
            return False
        return 2 * sum(self._cards_in(word) is not None for word in found) <= len(found)

    def groups(self, number: int, line: str) -> list[Group]:
        if line.strip() == ":":  # black-hole-solver's empty column
            return [Group(number, (GONE,))]
        if unknown := re.match(r"\s*([^\W\d][\w ]*):", _without_name(line)):
            raise MalformedInput(f"{quoted(unknown[1])} is not a label: use Stock, Waste or Hole")
        groups = []
        for found in filter(None, map(words, _DIVIDERS.split(_without_name(line)))):
            if self._is_count(found):
                groups.append(Group(number, (), int(found.pop(0).rstrip(":"))))
            by_word = [self.cards([word]) for word in found]
            if all(len(cards) == 1 for cards in by_word):
                by_word = [self.cards(found)] * bool(found)
            groups += [Group(number, cards) for cards in by_word]
        if len(groups) != 1 or groups[0].count or _ROW_NAME.match(line):
            return groups
        cells = [self.cards(_words(cell)) or (GONE,) for cell in _CELLS.split(line)]
        if len(cells) > 1 and all(len(cell) == 1 for cell in cells):
            return [replace(groups[0], cells=tuple(card for (card,) in cells))]
        return groups


def _suited(pair: str) -> str:
    if pair in _PLACEHOLDERS:
        return _PLACEHOLDERS[pair]
    return pair[::-1] if pair[0] in SUITS else pair.replace(ZERO, "T")


def _rank_alone(card: str) -> str:
    return card if card in (UNSEEN, GONE) else card[0]
