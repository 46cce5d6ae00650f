"""Reads a reason as a player would, and recounts every word of it on the table.

It shares no code with the coach. The English is parsed, and a clause that it does not know is a
fault. The Norwegian must name the same cards, counts and figures.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from benchmarks.recount import DRAW, FACE_DOWN, RANKS, Table, goes_on

_SMALL = (
    "none one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    " sixteen seventeen eighteen nineteen"
).split()
_NUMBERS = {word: number for number, word in enumerate(_SMALL)} | {
    f"{ten}-{_SMALL[unit]}".removesuffix("-none"): 20 + 10 * at + unit
    for at, ten in enumerate(("twenty", "thirty", "forty"))
    for unit in range(10)
}
_RANK_NAMES = dict(zip(["ace", *_SMALL[2:11], "jack", "queen", "king"], RANKS, strict=True))
_RANK = "|".join(_RANK_NAMES)
_SUITS = "clubs|diamonds|hearts|spades"
_PARTS = {
    "C": r"([A2-9TJQK][CDHS])",
    "N": r"#(\d+)",
    "NEEDY": r"([A2-9TJQK][CDHS]|the #\d+ [A2-9TJQK]s|it)",
    "CARDS": r" (?:face-up |face-down )?cards?",
    "VS": r"(?: with your run| if you draw instead| if you play on| after the other run"
    r"| after your run)?",
    "IF": r"(?:if (.+) comes next \(#(\d+) of the #(\d+) unseen cards\)|whatever comes next),"
    r" you can",
    "RUN": r"(?:the|your) run from ([A2-9TJQK][CDHS])(?: to ([A2-9TJQK][CDHS]))?",
    "WHO": r"(?:the other run|playing on|drawing instead)",
}

_NB_SMALL = (
    "ingen ett to tre fire fem seks sju åtte ni ti elleve tolv tretten fjorten femten seksten"
    " sytten atten nitten"
).split()
_NB_NUMBERS = {word: number for number, word in enumerate(_NB_SMALL)} | {
    ten + ["", "en", *_NB_SMALL[2:10]][unit]: 20 + 10 * at + unit
    for at, ten in enumerate(("tjue", "tretti", "førti"))
    for unit in range(10)
}
_NB_RANKS = dict(zip(["ess", *_NB_SMALL[2:11], "knekt", "dame", "konge"], RANKS, strict=True))
_NB_SUITS = {"kløver": "C", "ruter": "D", "hjerter": "H", "spar": "S"}
_NB_NOUNS = "ess toer treer firer femmer sekser sjuer åtter nier tier knekt dame konge".split()


class Untrue(Exception):
    pass


@dataclass(frozen=True)
class Pair:
    """Two whole runs from one table, each with its chance of winning and its strokes."""

    ours: tuple[str, ...]
    theirs: tuple[str, ...]
    figures: tuple[Sequence[float], Sequence[float]] | None
    is_own: bool = False  # the player played `theirs`


def faults(table: Table, pairs: Sequence[Pair], english: str, norwegian: str) -> list[str]:
    """`pairs` are the runs that the reason compares, in the order that it speaks of them."""
    text, found = _coded(english), []
    if sorted(_marks(text)) != sorted(_marks(_coded_norwegian(norwegian))):
        found.append("the two languages differ")
    for sentence in (*re.split(r"(?<=\.) ", text), *re.split(r"(?<=\.) ", norwegian)):
        words = _coded_norwegian(sentence) if sentence in norwegian else sentence
        if "#" in words and re.search(r"(?<![#\w])\d+(?![CDHSs?\d])", words):
            found.append(f"digits and number words are mixed: {sentence}")
    reader = _Reader(table, list(pairs))
    for clause in re.split(r"[.:](?: |$)", text)[:-1]:
        try:
            reader.read(clause)
        except (Untrue, ValueError) as error:
            found.append(f"{clause}: {error}")
    after = table.after(*pairs[0].ours[:-1])
    is_left = pairs[0].ours[-1] == DRAW and after.playable
    if is_left and not any(f"keep {card}" in text for card in after.playable):
        found.append("it does not name the card that is left")
    return found


def _coded(english: str) -> str:
    """Cards as `TH`, ranks as `T?` or `Ts`, and counts as `#10`."""
    text = english.lower()
    text = re.sub(
        rf"the ({_RANK}) of ({_SUITS})", lambda m: _RANK_NAMES[m[1]] + m[2][0].upper(), text
    )
    text = re.sub(rf"\b({_RANK})e?s\b", lambda m: f"{_RANK_NAMES[m[1]]}s", text)
    text = re.sub(rf"\ban? ({_RANK})\b", lambda m: f"{_RANK_NAMES[m[1]]}?", text)
    return re.sub(r"[a-z-]+", lambda m: f"#{_NUMBERS[m[0]]}" if m[0] in _NUMBERS else m[0], text)


def _coded_norwegian(norwegian: str) -> str:
    text = re.sub(r"(\d),(\d)", r"\1.\2", norwegian.lower())
    text = re.sub(r"ingen (enkel|annen|kort kan)|på én gang", "", text).replace("én", "ett")
    cards = rf"\b({'|'.join(_NB_SUITS)}) ({'|'.join(_NB_RANKS)})\b"
    text = re.sub(cards, lambda m: _NB_RANKS[m[2]] + _NB_SUITS[m[1]], text)
    for rank, noun in zip(RANKS, _NB_NOUNS, strict=True):
        text = re.sub(
            rf"\b{noun}e?ne\b", f"{rank}s", re.sub(rf"\be[nt] {noun}\b", f"{rank}?", text)
        )
    return re.sub(r"\w+", lambda m: f"#{_NB_NUMBERS[m[0]]}" if m[0] in _NB_NUMBERS else m[0], text)


def _marks(text: str) -> list[str]:
    return re.findall(r"#\d+|\b[A2-9TJQK](?:[CDHSs]\b|\?)|\d+(?:\.\d)?", text)


def _require(is_true: object, otherwise: object = "not so") -> None:
    if not is_true:
        raise Untrue(str(otherwise))


def _same(said: str | int | None, counted: object) -> None:
    _require(str(said) == str(counted), f"it is {counted}, not {said}")


_Check = Callable[..., None]
_CLAUSES: list[tuple[re.Pattern[str], _Check]] = []


def _reads(pattern: str) -> Callable[[_Check], _Check]:
    def register(check: _Check) -> _Check:
        whole = re.sub(r"<(\w+)>", lambda m: _PARTS[m[1]], pattern)
        _CLAUSES.append((re.compile(whole.replace("this ", "this (?:also )?")), check))
        return check

    return register


class _Side:
    """One run, from where the two part."""

    def __init__(self, fork: Table, moves: tuple[str, ...]) -> None:
        self.moves, self.table = moves, fork.after(*moves)
        self.cards = [move for move in moves if move != DRAW]
        self.turned = self.table.free.count(FACE_DOWN)

    @property
    def in_sight(self) -> int:
        return len(self.cards) + (self.table.longest(self.cards[-1]) if self.turned else 0)


class _Reader:
    def __init__(self, table: Table, pairs: list[Pair]) -> None:
        self.table, self.pairs = table, pairs

    def read(self, clause: str) -> None:
        for pattern, check in _CLAUSES:
            if match := pattern.fullmatch(clause):
                return check(self, *match.groups())
        raise Untrue("this clause is not known")

    def _begin(self, last: str | None, ours: str, theirs: str | None) -> None:
        self.pair = pair = self.pairs.pop(0)
        both = zip(pair.ours, pair.theirs, strict=False)
        shared = [move for move, _ in takewhile(lambda two: two[0] == two[1], both)]
        self.fork = self.table.after(*shared)
        self.ours, self.theirs = (
            _Side(self.fork, run[len(shared) :]) for run in (pair.ours, pair.theirs)
        )
        _same(last, shared[-1] if shared else None)
        _same(ours, self.ours.moves[0])
        _same(theirs or self.theirs.moves[0], self.theirs.moves[0])

    def _named(self, first: str, end: str | None, is_alone: object) -> None:
        """A bare card stands for the longest run from it, unless it is the player's own."""
        _same(first, self.theirs.cards[0])
        if end or is_alone:
            _same(end or first, self.theirs.cards[-1])
        elif not self.pair.is_own:
            _same(self.theirs.in_sight, 1 + self.fork.after(first).longest(first))

    @_reads("no card can be played, so draw")
    def _stuck(self) -> None:
        _require(not self.table.playable and self.pairs[0].ours == (DRAW,))

    @_reads("play <C>")
    def _forced(self, card: str) -> None:
        _same(card, self.pairs[0].ours[0])

    @_reads("there is no other run")
    def _no_other(self) -> None:
        run, waiting = self.pairs[0].ours, [self.table]
        while waiting:
            now = waiting.pop()
            onward = [] if FACE_DOWN in now.free else now.playable
            _require(onward or now.slots == self.table.after(*run).slots)
            waiting += map(now.after, onward)

    @_reads(r"(?:after <C>, )?(take|open with) <C>(, .*)")
    def _take(self, last: str | None, verb: str, card: str, rest: str) -> None:
        self._begin(last, card, None)
        _require(verb == "take" or self.fork.top is None)
        for part in re.split(r", (?=not |or |though )", rest)[1:]:
            self.read(part)

    @_reads(r"(?:not|or) (?:<C>( alone)?|<RUN>)")
    def _rival(self, card: str | None, alone: str | None, first: str, end: str | None) -> None:
        self._named(card or first, end, alone)

    @_reads(r"though (?:<C> alone|<RUN>) (is longer|digs closer to the hole card|turns up more)")
    def _though(self, alone: str | None, first: str, end: str | None, claim: str) -> None:
        self._named(alone or first, end, alone)
        ours, theirs = self.ours, self.theirs
        if claim == "is longer":
            _require(theirs.in_sight > ours.in_sight)
        elif claim == "turns up more":
            _require(theirs.turned > ours.turned)
        else:
            _require(theirs.table.over_face_down[0] < ours.table.over_face_down[0])

    @_reads(r"though that leaves <NEEDY> only <N><CARDS> to go on")
    def _spends(self, needy: str, count: str) -> None:
        rank = self._rank_of(needy, self.ours.table)
        _same(count, len(self.ours.table.partners(rank)))
        _require(len(self.theirs.table.partners(rank)) > int(count))

    @_reads(r"(?:after <C>, )?play <C>(?: before you draw|, or keep it and draw)")
    def _play(self, last: str | None, card: str) -> None:
        self._begin(last, card, DRAW)

    @_reads(r"(?:after <C>, )?draw,? and keep <C>(?:, or play on)?")
    def _keep(self, last: str | None, card: str) -> None:
        self._begin(last, DRAW, card)

    def _gaps(self) -> tuple[float, float]:
        assert self.pair.figures
        (our_win, our_strokes), (their_win, their_strokes) = self.pair.figures
        return their_strokes - our_strokes, our_win - their_win

    @_reads("they are as good as equal|it is close, and no simple reason decides it")
    def _equal(self) -> None:
        strokes, win = self._gaps()
        _require(abs(strokes) < 0.3 and abs(win) < 0.015, (strokes, win))

    @_reads("this run clears the table")
    def _clears(self) -> None:
        _require(not self.ours.table.cards)

    @_reads(r"this clears <N><CARDS>(?:, against <N><VS>| at no cost)")
    def _length(self, ours: str, theirs: str | None) -> None:
        _same(ours, len(self.ours.cards))
        _same(theirs or 0, self.theirs.in_sight)
        _require(int(ours) > int(theirs or 0) and not self.theirs.turned)

    @_reads(
        r"this starts a run of <N> face-up cards, against <N><VS>,"
        r" counting on after a card turns up"
    )
    def _packed(self, ours: str, theirs: str) -> None:
        _same(f"{ours} {theirs}", f"{self.ours.in_sight} {self.theirs.in_sight}")
        _require(int(ours) > int(theirs) and (self.ours.turned or self.theirs.turned))

    @_reads(r"this turns up (?:the hole card|<N><CARDS>(?: at once)?(?:, against <N><VS>)?)")
    def _turns(self, ours: str | None, theirs: str | None) -> None:
        _same(f"{ours or 1} {theirs or 0}", f"{self.ours.turned} {self.theirs.turned}")
        _require(self.ours.turned > self.theirs.turned)
        _require(bool(ours) != self.table.game.startswith("hole-in-one"))

    @_reads(r"this leaves <N><CARDS> over the hole card, against <N><VS>")
    def _digs(self, ours: str, theirs: str) -> None:
        counted = (side.table.cards_over(0) for side in (self.ours, self.theirs))
        _same(f"{ours} {theirs}", " ".join(map(str, counted)))
        _require(int(ours) < int(theirs) and self.table.slots[0] == FACE_DOWN)

    @_reads(r"this leaves <N><CARDS> #1 move from turning up, against <N><VS>")
    def _near(self, ours: str, theirs: str) -> None:
        counted = (side.table.over_face_down.count(1) for side in (self.ours, self.theirs))
        _same(f"{ours} {theirs}", " ".join(map(str, counted)))
        _require(int(ours) > int(theirs))

    def _coming(self, ranks: str | None, count: str, among: str) -> list[tuple[int, int]]:
        """For each card that is named: the longest run on our table, and on theirs."""
        _require(self.ours.moves[-1] == self.theirs.moves[-1] == DRAW)
        unseen = self.table.unseen
        named = re.findall(r"(\w)\?", ranks) if ranks else [card[0] for card in unseen]
        if ranks:
            _same(f"{count} {among}", f"{sum(card[0] in named for card in unseen)} {len(unseen)}")
            _require(set(named) <= {card[0] for card in unseen})
        return [(self.ours.table.longest(r), self.theirs.table.longest(r)) for r in named]

    @_reads(r"<IF> play (at least )?<N>( face-up)? cards?, against (?:at most )?<N><VS>")
    def _next(self, *said: str) -> None:
        *condition, is_uneven, ours, face_up, theirs = said
        lengths = self._coming(*condition)
        _same(ours, min(mine for mine, _ in lengths))
        _same(theirs, max(yours for _, yours in lengths))
        _require(int(ours) > int(theirs) and (is_uneven or len(set(lengths)) == 1))
        _require(face_up or FACE_DOWN not in self.table.slots)

    @_reads(r"<IF> clear the table, but not<VS>")
    def _finish(self, *condition: str) -> None:
        _require(FACE_DOWN not in self.theirs.table.slots)
        for mine, yours in self._coming(*condition):
            _require(mine == len(self.ours.table.cards) and yours < len(self.theirs.table.cards))

    @_reads(
        r"(?:<N> of the|all) <N> unseen cards would then start a run(?: of at least <N><CARDS>)?,"
        r" against <N>(?: of them)?<VS>"
    )
    def _fits(self, ours: str | None, among: str, least: str | None, theirs: str) -> None:
        lengths = self._coming(None, "", "")
        counted = [sum(pair[side] >= int(least or 1) for pair in lengths) for side in (0, 1)]
        ours = ours or among
        _same(f"{ours} {theirs} {among}", f"{counted[0]} {counted[1]} {len(lengths)}")
        _require(int(ours) > int(theirs))

    def _rank_of(self, needy: str, table: Table) -> str:
        """It must be every face-up card of its rank that is left."""
        several = re.fullmatch(r"the #(\d+) (\w)s", needy)
        rank = several[2] if several else needy[0]
        _same(several[1] if several else 1, len(table.of_rank(rank)))
        _require(several or needy in table.cards)
        return rank

    def _kept(self, card: str | None) -> str:
        card = card or self.theirs.cards[0]
        _require(card in self.ours.table.cards and card in self.theirs.cards)
        return card

    @_reads(r"(?:this keeps <C>,|it is) (?:#1 of <N> cards left for <NEEDY> to go on)")
    def _one_of(self, card: str | None, count: str, needy: str) -> None:
        rank = self._rank_of(needy, self.ours.table)
        partners = self.ours.table.partners(rank)
        _same(count, len(partners))
        _require(self._kept(card) in partners)
        _require(len(self.theirs.table.partners(rank)) < len(partners))

    @_reads(r"(?:this keeps <C>,|it is) the last card that <NEEDY> can go on")
    def _last(self, card: str | None, needy: str) -> None:
        self._one_of(card, "1", needy)

    @_reads(r"(?:this keeps <C>, which )?(?:the hole|a face-down) card may have to go on(?: it)?")
    def _wanted(self, card: str | None) -> None:
        top = self._kept(card)[0]
        _require(FACE_DOWN in self.ours.table.slots)
        _require(any(goes_on(self.table.game, each[0], top) for each in self.table.unseen))

    @_reads(
        r"<NEEDY> ha(?:s|ve) (?:nothing|only <N><CARDS>) left to go on<VS>"
        r"(?:, so the game cannot be won|, and buries <N><CARDS> for good)?"
    )
    def _stranded(self, needy: str, count: str | None, under: str | None) -> None:
        table, needy = self.theirs.table, self.ours.moves[0] if needy == "it" else needy
        rank = self._rank_of(needy, table)
        _same(count or 0, len(table.partners(rank)))
        _require(int(count or 0) < len(table.of_rank(rank)))
        if under:
            _same(under, table.cards_under(needy))

    @_reads(
        r"this gets rid of <C>, (?:#1 of <NEEDY>, )?which would have only <N><CARDS> left to go on"
    )
    def _scarce(self, card: str, needy: str | None, count: str) -> None:
        _require(card in self.ours.cards and card in self.theirs.table.cards)
        _same(self._rank_of(needy or card, self.theirs.table), card[0])
        _same(count, len(self.theirs.table.partners(card[0])))

    @_reads(r"this frees <C> in time, for <NEEDY> ha(?:s|ve) only <N><CARDS> left to go on")
    def _frees(self, card: str, needy: str, count: str) -> None:
        _require(card in self.ours.table.free and card not in self.theirs.table.free)
        _require(card in self.theirs.table.cards)
        _same(self._rank_of(card if needy == "it" else needy, self.ours.table), card[0])
        _same(count, len(self.ours.table.partners(card[0])))

    @_reads(r"<C> lies on <N><CARDS>, and <C> on <N>")
    def _covers(self, card: str, ours: str, other: str, theirs: str) -> None:
        self._lifts(card, ours)
        _require(other in self.theirs.cards and other not in self.ours.cards)
        _same(theirs, self.table.cards_under(other))

    @_reads(r"this lifts <C> off <N><CARDS>")
    def _lifts(self, card: str, count: str) -> None:
        _require(card in self.ours.cards and card not in self.theirs.cards)
        _same(count, self.table.cards_under(card))

    @_reads(r"<WHO> costs (?:([\d.]+) strokes)?(?: and )?(?:(\d+) points? of winning chance)?")
    def _costs(self, strokes: str | None, points: str | None) -> None:
        more, less = self._gaps()
        _require(abs(float(strokes or 0) - more) <= 0.0501 or (more < 0 and not strokes), more)
        _require(abs(int(points or 0) - 100 * less) <= 0.501 or (less < 0 and not points), less)

    @_reads(r"<WHO> would save ([\d.]+) strokes, but it wins less often")
    def _riskier(self, strokes: str) -> None:
        more, less = self._gaps()
        _require(abs(float(strokes) + more) <= 0.0501 and less > 0)

    @_reads(r"<WHO> throws away the win")
    def _loses(self) -> None:
        _require(self._gaps()[1] > 0.999)

    @_reads("the coach has no simple reason, only its figures")
    def _claims_nothing(self) -> None:
        _require(self.pair.figures)

    @_reads(
        r"([\d.]+) strokes and [<>]?(\d+)% wins, against ([\d.]+) strokes and [<>]?(\d+)% wins<VS>"
    )
    def _evidence(self, *said: str) -> None:
        for at, (win, strokes) in enumerate(self.pair.figures or ()):
            _require(abs(float(said[2 * at]) - strokes) <= 0.0501, strokes)
            _require(abs(int(said[2 * at + 1]) - 100 * win) <= 1, win)
