"""A board's text as groups of cards: one for each line, or for each part of one."""

import re
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from holeinone.rules.boards.spelling import GONE, Spelling
from holeinone.rules.cards import DECK, UNSEEN, plain
from holeinone.rules.errors import MalformedInput, quoted

STOCK, HOLE, WASTE = "Stock:", "Hole:", "Waste:"

_LABELS = {
    **dict.fromkeys(("talon", "stock", "deck", "draw", "stokken", "stokk"), STOCK),
    **dict.fromkeys(("foundations", "foundation", "waste", "discard"), WASTE),
    **dict.fromkeys(("kastebunken", "kastebunke"), WASTE),
    **dict.fromkeys(("hole", "det skjulte kortet", "skjult kort"), HOLE),
}
_LABEL = rf"""[\s,;"-]*(({"|".join(_LABELS)})(?: ?pile| cards?)?)\b *(?:\d+ *(?=:))?([:=]?)"""
_LABELLED = re.compile(rf"{_LABEL}(.*)", re.IGNORECASE)
_LINE_WORDS = "row|rad|col|column|kolonne|pile|stack|bunke|tableau|tablå|peaks|pyramid"
_LINE_NAME = re.compile(
    rf"""[\s"]*(?:(?:{_LINE_WORDS})s?(?![a-z])[ .]*(?:\d\d?\b)? *[:.=]?"""
    r"""|(?:\d|10)(?:\.\s|:)|:|[*+•]\s)"?[\t,;]?""",
    re.IGNORECASE,
)
_NUMBERED = re.compile(r"""[\s"]*(\d\d?)"?[\s,;]""")
_MARKDOWN = re.compile(r"^\s*(?:(?:```|~~~).*|[\s|:=-]*[-=]{3}[\s|:=-]*)$|\*\*|`")
_CELLS, _DIVIDERS = re.compile(r"[\t,;]"), re.compile(r"[|/]")
_COUNT = re.compile(r"\W*(\d\d?)(?: +(?:cards?|kort|unseen|unknown|left|ukjente))*\W*", re.I)


@dataclass(frozen=True)
class Group:
    line: int
    cards: tuple[str, ...]
    label: str = ""  # as it was typed
    count: int | None = None  # what the text says, in place of cards
    cells: tuple[str, ...] = ()  # of a spreadsheet's line, with `-` for each that is empty


@dataclass
class Board:
    labelled: dict[str, Group] = field(default_factory=dict)
    rows: list[Group] = field(default_factory=list)
    blank_lines: list[int] = field(default_factory=list)
    typed: dict[str, str] = field(default_factory=dict)  # by card

    @property
    def groups(self) -> list[Group]:
        return sorted([*self.labelled.values(), *self.rows], key=lambda group: group.line)

    def word_for(self, label: str) -> str:
        """The person's own, or one that goes with their other labels."""
        typed = {name: group.label for name, group in self.labelled.items()}
        peers = {STOCK: "Talon:", WASTE: "Foundations:"}
        is_peers = any(word.capitalize() in peers.values() for word in typed.values())
        return typed.get(label) or (peers.get(label, label) if is_peers else label)


def split_board(text: str, first_line: int = 1) -> Board:
    raw = text.rstrip("\x1a").splitlines()
    lines = _without_numbering(_upright([_bare(line) for line in raw]))
    spelling = Spelling([_DIVIDERS.sub(" ", _without_name(line)) for line in lines])
    board = Board(typed=spelling.typed)
    board.blank_lines = [at for at, line in enumerate(raw, first_line) if not line.strip()]
    for number, line in enumerate(lines, first_line):
        try:
            if found := _labelled(spelling, number, line):
                if found[0] in board.labelled:
                    raise MalformedInput(f"a second {found[1].label} line; give one board a file")
                board.labelled[found[0]] = found[1]
            elif board.groups or not _is_title(spelling, line):
                board.rows += _groups(spelling, number, line)
        except MalformedInput as error:
            raise MalformedInput(f"line {number}: {error}") from None
    if not board.groups:
        raise MalformedInput("the board is empty: it has no line of cards")
    _take_piles_from_under_their_labels(board)
    _settle_counts(board)
    return board


def _bare(line: str) -> str:
    """Without a comment, brackets or Markdown, whose table becomes a spreadsheet's."""
    line = _MARKDOWN.sub("", plain(line).partition("#")[0])
    if line.lstrip().startswith("|"):
        line = line.strip().removeprefix("|").removesuffix("|").replace("|", "\t")
    return re.sub(r"[][()]", " ", re.sub(r"^(\s*\d\d?)\)", r"\1:", line))


def _upright(lines: list[str]) -> list[str]:
    """A spreadsheet whose labels head its columns is turned on its side."""
    for at, line in enumerate(lines):
        heads = _CELLS.split(line)
        if any(re.fullmatch(rf'{_LABEL}[\s"]*', head, re.IGNORECASE) for head in heads[1:]):
            if any(re.search(r"\b[2-9JQKA][CDHS]\b", head) for head in heads):
                break
            grid = zip_longest(*map(_CELLS.split, lines[at:]), fillvalue="")
            return [*lines[:at], *(" ".join(column) for column in grid)]
    return lines


def _without_numbering(lines: list[str]) -> list[str]:
    """Takes away a heading of 1, 2, 3 …, and such numbers or dashes before every line."""

    def is_heading(line: str) -> bool:
        found = re.findall(r"\w+", re.sub(f"(?i)column|{_LINE_WORDS}", " ", line))
        return len(found) > 5 and found == [str(at) for at in range(1, len(found) + 1)]

    lines = ["" if is_heading(line) else line for line in lines]
    numbers = {at: found for at, line in enumerate(lines) if (found := _NUMBERED.match(line))}
    if len(numbers) > 3 and [int(n[1]) for n in numbers.values()] == [*range(1, len(numbers) + 1)]:
        return [
            f":{line[numbers[at].end() :]}" if at in numbers else line
            for at, line in enumerate(lines)
        ]
    # A dash before a card is a bullet, unless some other dash shows that they are gaps.
    listed = [re.sub(r"^\s*- +(?=\S)", "* ", line) for line in lines]
    is_list = sum(line.startswith("* ") for line in listed) > 3
    has_gaps = any(re.search(r"\s-+(\s|$)", line[1:].strip()) for line in listed)
    return listed if is_list and not has_gaps else lines


def _without_name(line: str) -> str:
    while named := _LINE_NAME.match(line):
        line = line[named.end() :]
    return line


def _labelled(spelling: Spelling, number: int, line: str) -> tuple[str, Group] | None:
    if not (found := _LABELLED.match(_without_name(line))):
        return None
    typed, name, colon, rest = found.groups()
    label, said = _LABELS[name.casefold()], spelling.words(_DIVIDERS.sub(" ", rest))
    count = label == STOCK and _COUNT.fullmatch(rest)
    if count and not (len(said) == 1 and not spelling.has_suits and spelling.cards_in(said[0])):
        return label, Group(number, (UNSEEN,) * int(count[1]), f"{typed}:")
    if not colon and not _is_cards(spelling, said):  # a title, such as "Hole in One"
        return None
    return label, Group(number, spelling.cards(said), f"{typed}:", int(count[1]) if count else None)


def _is_cards(spelling: Spelling, said: list[str]) -> bool:
    """Even with a slip among them."""
    return not said or 2 * sum(spelling.cards_in(word) is not None for word in said) > len(said)


def _count_in(spelling: Spelling, said: list[str]) -> int | None:
    """Of the cards that follow. With no suits, one stands alone on its line."""
    is_number = re.fullmatch(r"(1[5-9]|[2-5]\d):?", said[0])
    return int(is_number[1]) if is_number and (spelling.has_suits or len(said) == 1) else None


def _is_title(spelling: Spelling, line: str) -> bool:
    said = spelling.words(_DIVIDERS.sub(" ", _without_name(line)))
    is_count = len(said) == 1 and _count_in(spelling, said)
    return not (said and _is_cards(spelling, said)) and not is_count and line.strip() != ":"


def _groups(spelling: Spelling, number: int, line: str) -> list[Group]:
    rest = _without_name(line)
    if unknown := re.match(r"\s*([^\W\d][\w ]*):", rest):
        raise MalformedInput(f"{quoted(unknown[1])} is not a label: use Stock, Waste or Hole")
    if re.fullmatch(r"\s*:\W*|.*\d\W*", line) and not spelling.words(rest):  # an empty column
        return [Group(number, (GONE,))]
    groups = []
    cells = [spelling.words(cell) for cell in _CELLS.split(rest)]
    is_divided = any(len(cell) > 1 for cell in cells)
    for part in _DIVIDERS.split(_CELLS.sub("|", rest) if is_divided else rest):
        said = spelling.words(part)
        if said and (count := _count_in(spelling, said)):
            groups.append(Group(number, spelling.cards_in(said.pop(0)) or (), count=count))
        by_word = [spelling.cards([word]) for word in said]
        if all(len(cards) == 1 for cards in by_word):
            by_word = [spelling.cards(said)] * bool(said)
        groups += [Group(number, cards) for cards in by_word]
    if len(groups) == 1 and len(cells) > 1 and len(groups[0].cards) == sum(map(len, cells)):
        held = iter(groups[0].cards)
        return [replace(groups[0], cells=tuple(next(held) if cell else GONE for cell in cells))]
    return groups


def _take_piles_from_under_their_labels(board: Board) -> None:
    """Where no label has cards beside it. An empty stock has a waste card on the next label."""
    if any(group.cards for group in board.labelled.values()):
        return
    for label, group in board.labelled.items():
        if under := next((row for row in board.rows if row.line == group.line + 1), None):
            board.rows.remove(under)
            board.labelled[label] = replace(under, label=group.label)


def _settle_counts(board: Board) -> None:
    """With no suits a number could be cards. The stock's is a count if that makes up the deck."""
    written = sum(card != GONE for group in board.groups for card in group.cards)
    stock = board.labelled.get(STOCK)
    if stock and stock.count and written - len(stock.cards) + stock.count == len(DECK):
        board.labelled[STOCK] = replace(stock, cards=(UNSEEN,) * stock.count)
    elif not board.labelled:
        board.rows = [replace(row, cards=()) if row.count else row for row in board.rows]
    board.rows = [row for row in board.rows if row.cards or not board.labelled]
