"""Cards, counts and figures as each language says them.

A count is always a word, and a figure always has digits. No sentence should hold both.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from holeinone.rules.cards import RANK_OF, RANKS, SUITS, Card
from holeinone.rules.errors import MalformedInput, quoted

LANGUAGES = ("en", "nb")

Phrase = tuple[str, str]  # in each of `LANGUAGES`

_CARD = ("the {rank} of {suit}", "{suit} {rank}")
_SUITS = ("clubs diamonds hearts spades", "kløver ruter hjerter spar")
_RANKS = (
    "ace two three four five six seven eight nine ten jack queen king",
    "ess to tre fire fem seks sju åtte ni ti knekt dame konge",
)
_ONE_OF_RANK = (
    "an ace,a two,a three,a four,a five,a six,a seven,an eight,a nine,a ten,a jack,a queen,a king",
    "et ess,en toer,en treer,en firer,en femmer,en sekser,en sjuer,en åtter,en nier,en tier,"
    "en knekt,en dame,en konge",
)
_ALL_OF_RANK = (  # in the definite form
    "aces twos threes fours fives sixes sevens eights nines tens jacks queens kings",
    "essene toerne treerne firerne femmerne sekserne sjuerne åtterne nierne tierne knektene"
    " damene kongene",
)
# Only cards are counted alone, and in Norwegian those are neuter.
_UNITS = (
    "none one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    " sixteen seventeen eighteen nineteen",
    "ingen ett to tre fire fem seks sju åtte ni ti elleve tolv tretten fjorten femten seksten"
    " sytten atten nitten",
)
_TENS = ("twenty thirty forty fifty", "tjue tretti førti femti")


def check_language(language: str) -> str:
    if language not in LANGUAGES:
        raise MalformedInput(f"there is no language {quoted(language)}: choose en or nb")
    return language


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def rounded(value: float, digits: int) -> Decimal:
    """As the page rounds it, so that a figure in words agrees with the one beside it."""
    return Decimal(repr(value)).quantize(Decimal(10) ** -digits, ROUND_HALF_UP)


@dataclass(frozen=True)
class Words:
    language: str

    def __post_init__(self) -> None:
        check_language(self.language)

    def pick(self, phrase: Phrase) -> str:
        return phrase[LANGUAGES.index(self.language)]

    def card(self, card: Card) -> str:
        if card not in RANK_OF:
            return ""
        rank, suit = RANK_OF[card], SUITS.index(card[1])
        names = {"rank": self.pick(_RANKS).split()[rank], "suit": self.pick(_SUITS).split()[suit]}
        return self.pick(_CARD).format(**names)

    def count(self, number: int) -> str:
        units = self.pick(_UNITS).split()
        if number < len(units):
            return units[number]
        tens, unit = self.pick(_TENS).split()[number // 10 - 2], number % 10
        return tens + self.pick((f"-{units[unit]}", units[unit].replace("ett", "en"))) * (unit > 0)

    def cards(self, number: int, kind: tuple[Phrase, Phrase] | None = None) -> str:
        """`kind` is an adjective for one card, and for several."""
        noun = self.pick(("card" if number == 1 else "cards", "kort"))
        count = self.count(number) if number else self.pick(("no", "ingen"))
        return " ".join(filter(None, (count, kind and self.pick(kind[number != 1]), noun)))

    def any_of(self, ranks: str) -> str:
        *first, last = [self.pick(_ONE_OF_RANK).split(",")[RANKS.index(r)] for r in ranks or "A"]
        return self.pick((" or ", " eller ")).join(filter(None, (", ".join(first), last)))

    def all_of(self, cards: Sequence[Card]) -> str:
        """Cards of one rank: by name if there is one, and else as "the two sixes"."""
        if len(cards) < 2:
            return self.card(cards[0]) if cards else ""
        plural = self.pick(_ALL_OF_RANK).split()[RANK_OF[cards[0]]]
        return f"{self.pick(('the', 'de'))} {self.count(len(cards))} {plural}"

    def figure(self, value: float, digits: int = 1) -> str:
        return str(abs(rounded(value, digits))).replace(".", self.pick((".", ",")))

    def percent(self, share: float) -> str:
        """Never rounds a doubt to 0% or 100%."""
        shown = ">99" if 0.995 <= share < 1 - 1e-6 else "<1" if 0 < share < 0.005 else ""
        return (shown or self.figure(100 * share, 0)) + self.pick(("%", "\N{NO-BREAK SPACE}%"))
