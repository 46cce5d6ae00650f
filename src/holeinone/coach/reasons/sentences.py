"""A reason in words, in English and in Norwegian."""

from collections.abc import Iterator

from holeinone.coach.reasons.reason import Fact, Reason
from holeinone.coach.words import Phrase, Words, capitalised, rounded
from holeinone.rules.moves import DRAW

_NOTABLE_STROKES, _NOTABLE_WIN, _NOTABLE_SAVING = 0.5, 0.03, 0.3

# Each has two forms: at the start of a run, and after the moves that both runs share.
_CHOICES: dict[str, tuple[Phrase, Phrase]] = {
    "take": (
        ("Take {card}", "Ta {card}"),
        ("After {last}, take {card}", "Etter {last} tar du {card}"),
    ),
    "play": (
        ("Play {card} before you draw", "Spill {card} før du snur"),
        ("After {last}, play {card} before you draw", "Etter {last} spiller du {card} før du snur"),
    ),
    "keep": (
        ("Draw, and keep {other}", "Snu kort, og behold {other}"),
        ("After {last}, draw, and keep {other}", "Etter {last} snur du og beholder {other}"),
    ),
    "take.equal": (
        (
            "Take {card}, or {rival}: they are as good as equal.",
            "Ta {card} eller {rival}: Det er omtrent like bra.",
        ),
        (
            "After {last}, take {card}, or {rival}: they are as good as equal.",
            "Etter {last} kan du ta {card} eller {rival}: Det er omtrent like bra.",
        ),
    ),
    "play.equal": (
        (
            "Play {card}, or keep it and draw: they are as good as equal.",
            "Spill {card}, eller behold kortet og snu: Det er omtrent like bra.",
        ),
        (
            "After {last}, play {card}, or keep it and draw: they are as good as equal.",
            "Etter {last} kan du spille {card} eller snu: Det er omtrent like bra.",
        ),
    ),
    "keep.equal": (
        (
            "Draw and keep {other}, or play on: they are as good as equal.",
            "Snu og behold {other}, eller spill videre: Det er omtrent like bra.",
        ),
        (
            "After {last}, draw and keep {other}, or play on: they are as good as equal.",
            "Etter {last} kan du snu og beholde {other}, eller spille videre: Det er omtrent like"
            " bra.",
        ),
    ),
}
_PHRASES: dict[str, Phrase] = {
    "forced.draw": ("No card can be played, so draw.", "Ingen kort kan spilles, så snu et nytt."),
    "forced.play": (
        "Play {card}: there is no other run.",
        "Spill {card}: Det finnes ingen annen sekvens.",
    ),
    "open": ("Open with {card}", "Åpne med {card}"),
    # The rival, as a thing to take and as a run.
    "rival.card": ("{other}", "{other}"),
    "rival.span": ("the run from {other} to {end}", "sekvensen fra {other} til {end}"),
    "rival.alone": ("{other} alone", "bare {other}"),
    "run.card": ("the run from {other}", "sekvensen fra {other}"),
    "run.own": ("your run from {other}", "sekvensen din fra {other}"),
    "not": (", not {rival}", ", ikke {rival}"),
    "though.longer": (", though {run} is longer", ", selv om {run} er lengre"),
    "though.deeper.hole": (
        ", though {run} digs closer to the hole card",
        ", selv om {run} graver nærmere det skjulte kortet",
    ),
    "though.deeper.several": (", though {run} turns up more", ", selv om {run} avdekker mer"),
    "though.spends": (
        ", not {rival}, though that leaves {needy} only {partners} to go on",
        ", ikke {rival}, selv om {needy} da har bare {partners} å legges på",
    ),
    # The rival's side of a count, and of a statement.
    "against.take": ("", ""),
    "against.own": (" with your run", " med din sekvens"),
    "against.play": (" if you draw instead", " hvis du snur i stedet"),
    "against.keep": (" if you play on", " hvis du spiller videre"),
    "after.take": (" after the other run", " etter den andre sekvensen"),
    "after.own": (" after your run", " etter din sekvens"),
    "after.play": (" if you draw instead", " hvis du snur i stedet"),
    "after.keep": (" if you play on", " hvis du spiller videre"),
    "subject.take": ("the other run", "den andre sekvensen"),
    "subject.own": ("your run", "din sekvens"),
    "subject.play": ("drawing instead", "å snu i stedet"),
    "subject.keep": ("playing on", "å spille videre"),
    "also": ("also ", "også "),
    "if": (
        "if {ranks} comes next ({count} of the {among} unseen cards), you can",
        "kommer det {ranks} ({count} av de {among} usette kortene), kan du",
    ),
    "if.any": ("whatever comes next, you can", "uansett hva som kommer, kan du"),
    "clears": ("this run clears the table", "denne sekvensen tømmer bordet"),
    "length": (
        "this {also}clears {ours}, against {theirs}{against}",
        "da fjerner du {also}{ours}, mot {theirs}{against}",
    ),
    "length.free": (
        "this {also}clears {ours} at no cost",
        "da fjerner du {also}{ours} uten å bruke et slag",
    ),
    "sight": (
        "this {also}starts a run of {ours_face_up}, against {theirs}{against}, counting on after a"
        " card turns up",
        "da får du {also}en sekvens på {ours_face_up}, mot {theirs}{against}, når du teller videre"
        " etter avdekkingen",
    ),
    "turns.hole": (
        "this {also}turns up the hole card",
        "da avdekker du {also}det skjulte kortet",
    ),
    "turns": (
        "this {also}turns up {ours_face_down}, against {theirs}{against}",
        "da avdekker du {also}{ours_face_down}, mot {theirs}{against}",
    ),
    "turns.free": ("this {also}turns up {ours_face_down}", "da avdekker du {also}{ours_face_down}"),
    "turns.both": (
        "this {also}turns up {ours} at once, against {theirs}{against}",
        "da avdekker du {also}{ours} på én gang, mot {theirs}{against}",
    ),
    "digs": (
        "this {also}leaves {ours} over the hole card, against {theirs}{against}",
        "da ligger det {also}{ours} over det skjulte kortet, mot {theirs}{against}",
    ),
    "near": (
        "this {also}leaves {ours_face_down} one move from turning up, against {theirs}{against}",
        "da er {also}{ours_face_down} bare ett trekk fra å bli avdekket, mot {theirs}{against}",
    ),
    "next": (
        "{if} play {ours_next}, against {theirs}{against}",
        "{if} spille {ours_next}, mot {theirs}{against}",
    ),
    "next.uneven": (
        "{if} play at least {ours_next}, against {at_most}{theirs}{against}",
        "{if} spille minst {ours_next}, mot {at_most}{theirs}{against}",
    ),
    "finish": ("{if} clear the table, but not{after}", "{if} tømme bordet, men ikke{after}"),
    "so_many": ("{ours} of the {among} unseen cards", "{ours} av de {among} usette kortene"),
    "so_many.all": ("all {among} unseen cards", "alle de {among} usette kortene"),
    "ready": (
        "{so_many} would then start a run of at least {least},"
        " against {theirs_count} of them{against}",
        "da lar {so_many} deg spille minst {least} på rad, mot {theirs_count} av dem{against}",
    ),
    "fits": (
        "{so_many} would then start a run, against {theirs}{against}",
        "da gir {so_many} deg noe å spille, mot {theirs_count} av dem{against}",
    ),
    "kept": (
        "this {also}keeps {card}, one of {ours} left for {needy} to go on",
        "da sparer du {also}{card}, ett av {ours} som {needy} fortsatt kan legges på",
    ),
    "kept.last": (
        "this {also}keeps {card}, the last card that {needy} can go on",
        "da sparer du {also}{card}, det siste kortet som {needy} kan legges på",
    ),
    "kept.it": (
        "it is one of {ours} left for {needy} to go on",
        "det er ett av {ours} som {needy} fortsatt kan legges på",
    ),
    "kept.last.it": (
        "it is the last card that {needy} can go on",
        "det er det siste kortet som {needy} kan legges på",
    ),
    "wanted": (
        "this {also}keeps {card}, which {hidden} may have to go on",
        "da sparer du {also}{card}, som {hidden} kanskje må legges på",
    ),
    "wanted.it": ("{hidden} may have to go on it", "{hidden} må kanskje legges på det"),
    "hidden.hole": ("the hole card", "det skjulte kortet"),
    "hidden.several": ("a face-down card", "et skjult kort"),
    "stranded": (
        "{needy} {has} only {theirs_cards} left to go on{after}{so}",
        "{needy} har bare {theirs_cards} igjen å legges på{after}{so}",
    ),
    "stranded.wholly": (
        "{needy} {has} nothing left to go on{after}{so}",
        "{needy} har ingenting igjen å legges på{after}{so}",
    ),
    "so.lost": (", so the game cannot be won", ", og da kan ikke kabalen gå opp"),
    "so.buries": (", and buries {under} for good", ", og sperrer da {under} inne for godt"),
    "scarce": (
        "this {also}gets rid of {card}, which would have only {theirs_cards} left to go on",
        "da blir du {also}kvitt {card}, som ellers har bare {theirs_cards} igjen å legges på",
    ),
    "scarce.several": (
        "this {also}gets rid of {card}, one of {needy}, which would have only {theirs_cards} left"
        " to go on",
        "da blir du {also}kvitt {card}, {one} av {needy}, som ellers har bare {theirs_cards} igjen"
        " å legges på",
    ),
    "frees": (
        "this {also}frees {card} in time, for {needy_again} {has} only {ours} left to go on",
        "da frigjør du {also}{card} i tide, for det er bare {ours} igjen som"
        " {needy_again} kan legges på",
    ),
    "covers": (
        "{card} lies on {ours}, and {other} on {theirs}",
        "{card} sperrer for {ours}, og {other} for {theirs}",
    ),
    "covers.alone": (
        "this {also}lifts {card} off {ours}",
        "da fjerner du {also}{card}, som sperrer for {ours}",
    ),
    "close": (
        "It is close, and no simple reason decides it.",
        "Det er jevnt, og ingen enkel grunn avgjør.",
    ),
    "evidence": (
        "The coach has no simple reason, only its figures: {strokes} strokes and {win} wins,"
        " against {their_strokes} strokes and {their_win} wins{after}.",
        "Treneren har ingen enkel grunn, bare tallene: {strokes} slag og {win} vinnersjanse, mot"
        " {their_strokes} slag og {their_win}{after}.",
    ),
    "costs": ("{subject} costs {costs}.", "{subject} koster {costs}."),
    "costs.strokes": ("{cost} strokes", "{cost} slag"),
    "costs.point": ("1 point of winning chance", "1 prosentpoeng vinnersjanse"),
    "costs.points": ("{points} points of winning chance", "{points} prosentpoeng vinnersjanse"),
    "loses": ("{subject} throws away the win.", "{subject} koster deg seieren."),
    "riskier": (
        "{subject} would save {cost} strokes, but it wins less often.",
        "{subject} sparer {cost} slag, men gir færre seiere.",
    ),
}
_FACE_UP = (("face-up", "synlig"), ("face-up", "synlige"))
_FACE_DOWN = (("face-down", "skjult"), ("face-down", "skjulte"))


def sentence(reason: Reason, language: str = "en") -> str:
    return " ".join(_Teller(reason, Words(language)).sentences())


class _Teller:
    def __init__(self, reason: Reason, words: Words) -> None:
        self.reason, self.words = reason, words
        is_draw = reason.rival[:1] == (DRAW,)
        self.choice = "keep" if reason.draws_early else "play" if is_draw else "take"
        self.side = "own" if reason.naming == "own" and self.choice == "take" else self.choice

    def say(self, key: str, **values: str) -> str:
        return self.words.pick(_PHRASES[key]).format(**values)

    def sentences(self) -> Iterator[str]:
        reason = self.reason
        if reason.verdict == "forced":
            card = self.words.card(reason.run[0])
            yield self.say("forced.play" if card else "forced.draw", card=card)
        elif reason.verdict == "equal":
            yield self._choice(f"{self.choice}.equal")
        elif reason.facts:
            first, *more = (self._fact(fact, at) for at, fact in enumerate(reason.facts))
            yield f"{self._lead()}: {self.words.pick((first, capitalised(first)))}."
            yield from (f"{capitalised(each)}." for each in more)
            yield from () if reason.stopping else self._price()
        else:
            yield f"{self._lead()}."
            yield from [self._evidence()] if reason.figures else []
        if reason.stopping:
            yield from _Teller(reason.stopping, self.words).sentences()

    def _names(self) -> dict[str, str]:
        reason, card = self.reason, self.words.card
        rival = [move for move in reason.rival if move != DRAW] or [""]
        names = {"card": card(reason.run[0]), "other": card(rival[0]), "end": card(rival[-1])}
        names["last"] = card(reason.shared[-1]) if reason.shared else ""
        span = "rival.span" if len(rival) > 1 else "rival.alone"
        is_span = reason.naming == "span"
        names["rival"] = self.say(span if is_span else "rival.card", **names)
        return {**names, "run": self.say(span if is_span else f"run.{reason.naming}", **names)}

    def _choice(self, key: str) -> str:
        return self.words.pick(_CHOICES[key][bool(self.reason.shared)]).format(**self._names())

    def _lead(self) -> str:
        reason, names = self.reason, self._names()
        if self.choice != "take":
            return self._choice(self.choice)
        lead = self.say("open", **names) if reason.is_opening else self._choice("take")
        if not reason.concession:
            return lead + self.say("not", **names)
        fact, words = reason.concession, self.words
        key = f"though.{fact.kind}" + f".{reason.hidden}" * (fact.kind == "deeper")
        counts = {"needy": words.all_of(fact.needy), "partners": words.cards(fact.ours)}
        return lead + self.say(key, **names, **counts)

    def _fact(self, fact: Fact, place: int) -> str:
        words, reason = self.words, self.reason
        count, among = words.count(fact.count), words.count(fact.among)
        condition = "if.any" if fact.count == fact.among else "if"
        bare, needy = words.count(fact.theirs), words.all_of(fact.needy)
        in_sight = None if reason.hidden == "none" else _FACE_UP
        it = words.pick(("it", "kortet"))
        is_just_named = not place and self.choice == "play"
        values = {
            "also": self.say("also") * place,
            "against": self.say(f"against.{self.side}"),
            "after": self.say(f"after.{self.side}"),
            "ours": words.cards(fact.ours),
            "theirs_count": bare,
            "so_many": self.say(
                f"so_many{'.all' * (fact.ours == fact.among)}",
                ours=words.count(fact.ours),
                among=among,
            ),
            "least": words.cards(fact.count, in_sight),
            "ours_next": words.cards(fact.ours, in_sight),
            "ours_face_up": words.cards(fact.ours, _FACE_UP),
            "ours_face_down": words.cards(fact.ours, _FACE_DOWN),
            "theirs": words.pick((bare, words.cards(fact.theirs))) if fact.theirs else bare,
            "theirs_cards": words.cards(fact.theirs),
            "at_most": words.pick(("at most ", "høyst ")) * (fact.theirs > 0),
            "card": words.card(fact.card),
            "other": words.card(fact.other),
            "needy": it if is_just_named and fact.needy == reason.run[:1] else needy,
            "one": "ett" if fact.card.startswith("A") else "én",
            "needy_again": needy if len(fact.needy) > 1 else it,
            "has": "has" if len(fact.needy) == 1 else "have",
            "hidden": self.say("hidden.hole" if reason.hidden == "hole" else "hidden.several"),
            "if": self.say(condition, ranks=words.any_of(fact.ranks), count=count, among=among),
            "so": self._consequence(fact) if fact.kind == "stranded" else "",
        }
        return self.say(fact.kind + self._variant(fact, place), **values)

    def _variant(self, fact: Fact, place: int) -> str:
        is_named = not place and self.choice == "keep" and fact.card == self.reason.rival[0]
        variants = {
            "length": ".free" * (self.choice == "play"),
            "turns": ".both" if fact.theirs else ".free" * (self.choice == "play"),
            "next": ".uneven" * (not fact.is_even),
            "kept": ".last" * (fact.ours == 1) + ".it" * is_named,
            "wanted": ".it" * is_named,
            "stranded": ".wholly" * (not fact.theirs),
            "scarce": ".several" * (len(fact.needy) > 1),
            "covers": ".alone" * (not fact.other),
        }
        is_hole = fact.kind == "turns" and self.reason.hidden == "hole"
        return ".hole" if is_hole else variants.get(fact.kind, "")

    def _consequence(self, fact: Fact) -> str:
        if self.reason.figures and self.reason.figures[0].win >= 0.01:
            return self.say("so.lost")
        return self.say("so.buries", under=self.words.cards(fact.count)) if fact.count else ""

    def _costs(self) -> tuple[float, float]:
        assert self.reason.figures
        ours, theirs = self.reason.figures
        return theirs.strokes - ours.strokes, ours.win - theirs.win

    def _price(self) -> Iterator[str]:
        """A review gives the price of the player's own run beside the reason."""
        if self.reason.naming == "own" or not self.reason.figures:
            return
        (strokes, win), words = self._costs(), self.words
        subject, cost = capitalised(self.say(f"subject.{self.side}")), words.figure(strokes)
        points = rounded(100 * win, 0)
        if win > 0.999:
            yield self.say("loses", subject=subject)
        elif strokes <= -_NOTABLE_SAVING:
            yield self.say("riskier", subject=subject, cost=cost)
        elif strokes >= _NOTABLE_STROKES or win >= _NOTABLE_WIN:
            costs = [self.say("costs.strokes", cost=cost)] * (rounded(strokes, 1) > 0)
            key = "costs.point" if points == 1 else "costs.points"
            costs += [self.say(key, points=str(points))] * (points > 0)
            yield self.say(
                "costs", subject=subject, costs=words.pick((" and ", " og ")).join(costs)
            )

    def _evidence(self) -> str:
        assert self.reason.figures
        (strokes, win), (ours, theirs), words = self._costs(), self.reason.figures, self.words
        if abs(strokes) < _NOTABLE_SAVING and win < _NOTABLE_WIN / 2:
            return self.say("close")
        return self.say(
            "evidence",
            strokes=words.figure(ours.strokes),
            win=words.percent(ours.win),
            their_strokes=words.figure(theirs.strokes),
            their_win=words.percent(theirs.win),
            after=self.say(f"after.{self.side}"),
        )
