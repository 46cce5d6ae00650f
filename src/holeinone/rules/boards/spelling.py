"""The cards in what people type."""

import re

from holeinone.rules.cards import RANKS, SUITS, UNSEEN, read_card, spell, words

GONE = "-"
ZERO = "0"  # a ten to some programs, and an unseen card to others

_RANK_WORDS = (
    *("ace ess", "two deuce to toer", "three tre treer", "four fire firer", "five fem femmer"),
    *("six seks sekser", "seven sju syv sjuer syver", "eight åtte åtter", "nine ni nier"),
    *("ten ti tier", "jack knave knekt kn", "queen dame dronning", "king konge"),
)
_SUIT_WORDS = (
    *("clubs club kløver klover ♣ ♧", "diamonds diamond ruter ♦ ♢"),
    *("hearts heart hjerter ♥ ♡", "spades spade spar ♠ ♤"),
)
_LETTERS = {
    word: letter
    for letters, names in ((RANKS, _RANK_WORDS), (SUITS, _SUIT_WORDS))
    for letter, some in zip(letters, names, strict=True)
    for word in some.split()
}
_NAMED_RANK = "|".join(" ".join(_RANK_WORDS).split())
_RANK, _SUIT = rf"{_NAMED_RANK}|1[0-4]|[0-9ATJQKDE]", "|".join(" ".join(_SUIT_WORDS).split())
_IN_WORDS = re.compile(
    rf"(?<!\w)(?:(?:the )?({_RANK})[ _-]*(?:of[ _-]+|i +)?({_SUIT})|({_SUIT})[ -]*({_RANK})"
    rf"|({_NAMED_RANK}))(?!\w)",
    re.IGNORECASE,
)
# In Norwegian a queen is D, an ace E and a jack Kn.
_OTHER_RANKS = {"D": "Q", "E": "A", "KN": "J"}
_NUMBERS = {"1": "A", "11": "J", "12": "Q", "13": "K", "14": "A"}
_ONE_CARD = re.compile(rf"(1[1-4]?|KN|D|E)([{SUITS}]?)|([{SUITS}])(1[1-4]?|KN|D|E)")
_SUITED = re.compile(rf"[{RANKS}0][{SUITS}]|[{SUITS}][{RANKS}]")
_SUITED_WORD = re.compile(rf"(?:{_SUITED.pattern}|\?\?|XX|--)+")
_SUITLESS_WORD = re.compile(rf"[{RANKS}0?X-]+")
_PLACEHOLDERS = {"??": UNSEEN, "?": UNSEEN, "XX": UNSEEN, "X": UNSEEN, "-": GONE, "--": GONE}


class Spelling:
    """What a word means depends on the whole board: `12` may be a queen, or a count."""

    def __init__(self, lines: list[str]) -> None:
        self.typed = dict[str, str]()  # how each card was first written
        found = [spell(word) for line in lines for word in self.words(line)]
        has_letters = any(re.fullmatch(f"[{SUITS}]?[JQK][{SUITS}]?", word) for word in found)
        is_glued = any(len(word) > 3 and _SUITLESS_WORD.fullmatch(word) for word in found)
        self.has_numbers = not (has_letters or is_glued)
        found = list(map(self._usual, found))
        suited = sum(len(_SUITED.findall(word)) for word in found if _SUITED_WORD.fullmatch(word))
        bare = (word for word in found if _SUITLESS_WORD.fullmatch(word))
        self.has_suits = suited >= sum(letter in RANKS for word in bare for letter in word)

    def words(self, text: str) -> list[str]:
        """A card in words becomes one."""
        return words(_IN_WORDS.sub(self._abridged, text))

    def _abridged(self, found: re.Match[str]) -> str:
        rank, suit = found[1] or found[4] or found[5], found[2] or found[3] or ""
        card = "".join(_LETTERS.get(part.casefold(), part) for part in (rank, suit))
        self.typed.setdefault(card, found[0])
        return card

    def _usual(self, spelt: str) -> str:
        if not (found := _ONE_CARD.fullmatch(spelt)):
            return spelt.replace("–", GONE).replace("—", GONE)
        rank, suit = found[1] or found[4], found[2] or found[3] or ""
        return (_OTHER_RANKS | (_NUMBERS if self.has_numbers else {})).get(rank, rank) + suit

    def cards_in(self, word: str) -> tuple[str, ...] | None:
        """Each is a card's name, its rank alone, `??`, `-` or `0`."""
        spelt = self._usual(spell(word))
        if spelt in _PLACEHOLDERS or spelt == ZERO:
            return (_PLACEHOLDERS.get(spelt, ZERO),)
        if _SUITED_WORD.fullmatch(spelt) and _SUITED.search(spelt):
            cards = tuple(map(_suited, re.findall("..", spelt)))
            if len(cards) == 1:
                self.typed.setdefault(cards[0], self.typed.get(word, word))
            return cards if self.has_suits else tuple(c if c == UNSEEN else c[0] for c in cards)
        if not self.has_suits and _SUITLESS_WORD.fullmatch(spelt):
            return tuple(_PLACEHOLDERS.get(letter, letter) for letter in spelt)
        return None

    def cards(self, found: list[str]) -> tuple[str, ...]:
        return tuple(card for word in found for card in self.cards_in(word) or [read_card(word)])


def _suited(pair: str) -> str:
    if pair in _PLACEHOLDERS:
        return _PLACEHOLDERS[pair]
    return pair[::-1] if pair[0] in SUITS else pair.replace(ZERO, "T")
