"""A card is its two-letter name, such as `TH`."""

import re
import unicodedata
from typing import TypeAlias

from holeinone.rules.errors import MalformedInput, quoted

Card: TypeAlias = str

RANKS = "A23456789TJQK"
SUITS = "CDHS"
DECK: tuple[Card, ...] = tuple(rank + suit for rank in RANKS for suit in SUITS)
UNSEEN: Card = "??"
RANK_OF: dict[Card, int] = {card: RANKS.index(card[0]) for card in DECK}

# Phones follow a suit symbol with a variation selector; web pages carry zero-width marks.
_INVISIBLE = "\ufe0e\ufe0f\u200b\u200e\u200f\u2060\ufeff"
_SUIT_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2)
_VISIBLE_ONLY = str.maketrans("", "", _INVISIBLE)
_SEPARATORS = re.compile(r"""[\s,;"'“”‘’]+""")


def plain(text: str) -> str:
    """The text without invisible marks, and with wide letters and odd spaces made ordinary."""
    return unicodedata.normalize("NFKC", text).translate(_VISIBLE_ONLY)


def words(text: str) -> list[str]:
    return [word for word in _SEPARATORS.split(plain(text)) if word]


def spell(word: str) -> str:
    """The word as a card would be spelt, whether or not it is one."""
    return plain(word).strip().upper().translate(_SUIT_LETTERS).replace("10", "T")


def read_card(word: str) -> Card:
    card = spell(word)
    if card not in RANK_OF:
        raise MalformedInput(
            f"{quoted(word)} is not a card: write a rank ({RANKS}) and a suit ({SUITS}), as in TH"
        )
    return card


def rank(card: Card) -> int:
    """From 1 for an ace to 13 for a king."""
    return 1 + RANK_OF[card if card in RANK_OF else read_card(card)]
